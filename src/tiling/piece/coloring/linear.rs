//! Whether the colors could add up if pieces came in fractions. If not, Farkas's lemma gives values that show it.
//!
//! The program is solved in floating point, so its values are rounded and tested in whole numbers.

use super::census::Census;
use super::counting::gcd;
use super::simplex::{self, Solution};
use crate::budget::Budget;

/// Values are tried at each scale up to this, and from then on at doubled ones.
const SMALL_SCALES: u32 = 24;
const DOUBLINGS: u32 = 16;
const ROUNDING_ERROR: f64 = 1e-6;

pub enum Relaxed {
    /// A value for each color. Every piece totals 0 or more, and the board less.
    RuledOut(Vec<i64>),
    /// About how many pieces of each kind add up to the board's colors.
    Possible(Vec<f64>),
}

/// `None` if the budget ran out, or rounding spoiled the answer.
pub fn relax(census: &Census, budget: &dyn Budget) -> Option<Relaxed> {
    // The program asks for as many copies of the board as pieces can make, give or take one copy of each color.
    // Its dual asks for the values whose sizes add up to least over the squares, which leaves most of them 0.
    let (colors, boards) = (census.totals.len(), census.kinds.len());
    let mut rows = vec![vec![0.0; boards + 1]; colors];
    for (column, kind) in census.kinds.iter().enumerate() {
        for &color in &kind.colors {
            rows[color][column] += 1.0;
        }
    }
    for (row, &total) in rows.iter_mut().zip(&census.totals) {
        row[boards] = -(total as f64);
    }
    let opposites: Vec<Vec<f64>> = rows.iter().map(|row| row.iter().map(|entry| -entry).collect()).collect();
    rows.extend(opposites);
    let bounds = census.totals.iter().chain(&census.totals).map(|&total| total.max(1) as f64);
    match simplex::maximize(boards, rows, bounds, budget)? {
        Solution::Unbounded(ray) => Some(Relaxed::Possible(ray[..boards].iter().map(|it| it / ray[boards]).collect())),
        Solution::Best { prices } => {
            let values: Vec<f64> = (0..colors).map(|color| prices[color] - prices[colors + color]).collect();
            whole(census, &values).map(Relaxed::RuledOut)
        }
    }
}

/// Small whole numbers in about the proportions of `values`. Rounding up keeps every piece at 0 or more.
fn whole(census: &Census, values: &[f64]) -> Option<Vec<i64>> {
    let largest = values.iter().fold(ROUNDING_ERROR, |largest, value| value.abs().max(largest));
    let mut scales = (1..SMALL_SCALES).chain((0..DOUBLINGS).map(|doublings| SMALL_SCALES << doublings));
    scales.find_map(|scale| {
        let rounded = values.iter().map(|value| (value / largest * f64::from(scale) - ROUNDING_ERROR).ceil() as i64);
        let mut values: Vec<i64> = rounded.collect();
        lower(census, &mut values);
        if census.total(&values) >= 0 || census.kinds.iter().any(|kind| kind.score(&values) < 0) {
            return None;
        }
        let common = values.iter().fold(0, |common, &value| gcd(common, value));
        Some(values.iter().map(|value| value / common).collect())
    })
}

/// Takes back what rounding up added to a positive value, where no piece needs it.
fn lower(census: &Census, values: &mut [i64]) {
    for color in 0..values.len() {
        if values[color] > 0 {
            values[color] -= 1;
            if census.kinds.iter().any(|kind| kind.colors.contains(&color) && kind.score(values) < 0) {
                values[color] += 1;
            }
        }
    }
}
