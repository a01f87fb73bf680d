//! The two certificates that name a winner. Knows nothing about how they were found.

use serde::Serialize;

use super::shape::{Piece, Placement, in_the_corner};
use crate::tiling::board::{Board, Square};
use crate::tiling::certificate::flaw::{Flaw, require, require_all, require_distinct};

/// Pieces that cover every free square once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Cover(Vec<Placement>);

/// A whole number on each free square, such that no cover can add up.
///
/// The pieces of a cover would share out the board's total among them. With no modulus, every way to lay the piece
/// totals 0 or more, yet the board totals less. With one, every way totals a multiple of it, yet the board does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coloring {
    weights: Vec<(Square, i64)>,
    modulus: Option<u32>,
}

impl Cover {
    /// Checks `pieces` against `free`, the board less its pennies.
    pub fn check(free: &Board, piece: Piece, mut pieces: Vec<Placement>) -> Result<Self, Flaw> {
        require_all(free, &pieces.concat())?;
        let orientations = piece.orientations();
        for squares in &mut pieces {
            require(orientations.contains(&in_the_corner(squares)), || format!("{} is no {piece}", listed(squares)))?;
            squares.sort_unstable_by_key(|square| (square.y, square.x));
        }
        pieces.sort_unstable_by_key(|squares| (squares[0].y, squares[0].x));
        Ok(Self(pieces))
    }

    pub fn pieces(&self) -> &[Placement] {
        &self.0
    }
}

impl Coloring {
    /// Checks `weights` against every way to lay `piece` on `free`. A square that is not listed weighs 0.
    pub fn check(
        free: &Board,
        piece: Piece,
        mut weights: Vec<(Square, i64)>,
        modulus: Option<u32>,
    ) -> Result<Self, Flaw> {
        require(modulus.is_none_or(|modulus| modulus >= 2), || "a modulus must be 2 or more".into())?;
        require_distinct(free, &weights.iter().map(|&(square, _)| square).collect::<Vec<_>>())?;
        // Wide enough that no total can wrap round.
        let mut by_slot = vec![0i128; free.slots().len()];
        for &(square, weight) in &weights {
            by_slot[free.slot(square)] = weight.into();
        }
        let is_possible = |total: i128| modulus.map_or(total >= 0, |modulus| total % i128::from(modulus) == 0);
        for squares in piece.placements(free) {
            let total = squares.iter().map(|&square| by_slot[free.slot(square)]).sum();
            require(is_possible(total), || format!("the piece on {} totals {total}", listed(&squares)))?;
        }
        let total = by_slot.iter().sum();
        require(!is_possible(total), || format!("the free squares total {total}, as a cover could"))?;
        weights.retain(|&(_, weight)| weight != 0);
        Ok(Self { weights, modulus })
    }

    /// The squares whose weight is not 0.
    pub fn weights(&self) -> &[(Square, i64)] {
        &self.weights
    }

    pub fn modulus(&self) -> Option<u32> {
        self.modulus
    }
}

fn listed(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}
