//! All that a counting argument can use: the colors of the free squares, and those under any one piece.

use std::collections::BTreeMap;

use super::colors::Colors;
use crate::tiling::board::Board;
use crate::tiling::piece::shape::{Piece, Placement};

#[derive(Clone, Debug)]
pub struct Census {
    pub piece: Piece,
    /// How many free squares have each color.
    pub totals: Vec<usize>,
    pub kinds: Vec<Kind>,
}

/// The ways to lay the piece that cover the same colors.
#[derive(Clone, Debug)]
pub struct Kind {
    /// The colors under the piece, in order, a color once for each of its squares.
    pub colors: Vec<usize>,
    pub placements: Vec<Placement>,
}

impl Census {
    pub fn of(free: &Board, piece: Piece, colors: &Colors) -> Self {
        let mut kinds = BTreeMap::<Vec<usize>, Vec<Placement>>::new();
        for placement in piece.placements(free) {
            let mut under: Vec<usize> = placement.iter().map(|&square| colors.of(square)).collect();
            under.sort_unstable();
            kinds.entry(under).or_default().push(placement);
        }
        let kinds = kinds.into_iter().map(|(colors, placements)| Kind { colors, placements }).collect();
        Self { piece, totals: colors.tally(free.squares()), kinds }
    }

    /// The same counts, which are then cheap to copy.
    pub(super) fn without_placements(&self) -> Self {
        let kinds = self.kinds.iter().map(|kind| Kind { colors: kind.colors.clone(), placements: Vec::new() });
        Self { piece: self.piece, totals: self.totals.clone(), kinds: kinds.collect() }
    }

    pub fn squares(&self) -> usize {
        self.totals.iter().sum()
    }

    /// How many pieces a cover would have, rounded down.
    pub fn pieces(&self) -> usize {
        self.squares() / self.piece.size()
    }

    /// What the free squares add up to, when each color is worth its value.
    pub fn total(&self, values: &[i64]) -> i64 {
        self.totals.iter().zip(values).map(|(&squares, value)| squares as i64 * value).sum()
    }
}

impl Kind {
    /// What the squares under one piece add up to, when each color is worth its value.
    pub fn score(&self, values: &[i64]) -> i64 {
        self.colors.iter().map(|&color| values[color]).sum()
    }
}
