//! The covers in a fixed order, so that any one can be had by its number.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::sweep::{Front, Sweep};
use crate::tiling::board::Board;
use crate::tiling::piece::shape::{Piece, Placement};

/// The most squares on such a board. Every front is kept, where counting keeps only those ahead.
pub const MOST_SQUARES: usize = 144;

pub struct Numbered {
    sweep: Sweep,
    /// For each place, how many ways each front there can be finished.
    finishes: Vec<FxHashMap<u64, u128>>,
}

impl Numbered {
    /// `None` if the board is past the limits for counting, or its covers are too many to number.
    pub fn new(free: &Board, piece: Piece) -> Option<Self> {
        let sweep = Sweep::new(free, piece)?;
        let mut numbered = Self { finishes: vec![FxHashMap::default(); sweep.end() + 1], sweep };
        numbered.count(Front::default())?;
        Some(numbered)
    }

    /// The cover with this number, counted from 0, if there are so many.
    pub fn cover(&self, number: &BigUint) -> Option<Vec<Placement>> {
        let (mut number, mut front, mut pieces) = (u128::try_from(number).ok()?, Front::default(), Vec::new());
        while front.place < self.sweep.end() {
            let (choice, next) = self.sweep.choices(front).iter().find_map(|&choice| {
                let next = self.sweep.after(front, choice)?;
                let ways = self.finishes[next.place][&next.covered];
                if number < ways {
                    return Some((choice, next));
                }
                number -= ways;
                None
            })?;
            pieces.push(self.sweep.placement(front, choice));
            front = next;
        }
        (number == 0).then_some(pieces)
    }

    fn count(&mut self, front: Front) -> Option<u128> {
        if let Some(&ways) = self.finishes[front.place].get(&front.covered) {
            return Some(ways);
        }
        let mut ways = 1u128;
        if front.place < self.sweep.end() {
            ways = 0;
            for index in 0..self.sweep.choices(front).len() {
                if let Some(next) = self.sweep.after(front, self.sweep.choices(front)[index]) {
                    ways = ways.checked_add(self.count(next)?)?;
                }
            }
        }
        self.finishes[front.place].insert(front.covered, ways);
        Some(ways)
    }
}
