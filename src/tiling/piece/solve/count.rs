//! Counts covers exactly, by carrying along a sweep the number of ways to reach each front.

use std::ops::AddAssign;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

pub use super::sweep::breadth;
use super::sweep::{Front, Sweep};
use crate::budget::Budget;
use crate::tiling::board::Board;
use crate::tiling::piece::shape::Piece;

/// The most squares on a board whose covers are counted.
pub const MOST_SQUARES: usize = 400;

/// The greatest `breadth` of such a board. The number of fronts grows by a factor with each square of it.
pub fn most_breadth(piece: Piece) -> usize {
    match piece.size() {
        ..=3 => 16,
        4 => 12,
        _ => 10,
    }
}

/// The number of ways to cover `free`. `None` if the budget ran out, or the board is far past `most_breadth`.
pub fn covers(free: &Board, piece: Piece, budget: &dyn Budget) -> Option<BigUint> {
    if !free.size().is_multiple_of(piece.size()) {
        return Some(BigUint::ZERO);
    }
    let sweep = Sweep::new(free, piece)?;
    // Each piece is laid in one of its orientations, so this bounds every number on the way.
    let orientations = piece.orientations().len() as u128;
    match orientations.checked_pow((free.size() / piece.size()) as u32) {
        Some(_) => count::<u128>(&sweep, budget).map(BigUint::from),
        None => count(&sweep, budget),
    }
}

fn count<Ways>(sweep: &Sweep, budget: &dyn Budget) -> Option<Ways>
where
    Ways: Clone + Default + From<u8> + for<'a> AddAssign<&'a Ways>,
{
    let mut reached: Vec<FxHashMap<u64, Ways>> = vec![FxHashMap::default(); sweep.end() + 1];
    reached[0].insert(0, Ways::from(1));
    for place in 0..sweep.end() {
        if budget.is_spent() {
            return None;
        }
        budget.progress(place as u64, sweep.end() as u64);
        for (covered, ways) in std::mem::take(&mut reached[place]) {
            let front = Front { place, covered };
            for next in sweep.choices(front).iter().filter_map(|&choice| sweep.after(front, choice)) {
                *reached[next.place].entry(next.covered).or_default() += &ways;
            }
        }
    }
    Some(reached[sweep.end()].remove(&0).unwrap_or_default())
}
