//! Values for the colors that rule out a cover, by linear programming and by modular arithmetic.

use std::collections::BTreeSet;

use super::census::Census;
use super::counting::Counting;
use super::linear::{self, Relaxed};
use super::{modular, small};
use crate::budget::Budget;

/// The arguments by size and by remainders that are found.
pub fn countings(census: &Census, budget: &dyn Budget) -> Vec<Counting> {
    let mut found = Vec::new();
    if let Some(Relaxed::RuledOut(values)) = linear::relax(census, budget) {
        found.extend(small::values(census, &values, budget));
        found.push(values);
    }
    found.extend(modular::values(census, budget));
    found.into_iter().filter_map(|values| Counting::with(census, values)).collect()
}

/// Orders arguments from the easiest to follow: few values, then small ones, on few squares.
pub fn difficulty(census: &Census, counting: &Counting) -> (usize, i64, usize) {
    let different: BTreeSet<i64> = counting.values.iter().copied().collect();
    let largest = different.iter().map(|value| value.abs()).max().unwrap_or(0);
    let weighed = census.totals.iter().zip(&counting.values).filter(|&(_, &value)| value != 0);
    (different.len(), largest, weighed.map(|(squares, _)| squares).sum())
}
