//! The regular patterns of one board, worked out once, for ruling out many placements of pennies quickly.

use super::census::Census;
use super::colors::Colors;
use super::counting::Counting;
use super::pattern;
use crate::tiling::board::{Board, Square};
use crate::tiling::piece::shape::Piece;

pub struct Sieve(Vec<(Colors, Census)>);

impl Sieve {
    pub fn new(board: &Board, piece: Piece) -> Self {
        let with_census = |(_, colors)| {
            let census = Census::of(board, piece, &colors).without_placements();
            (colors, census)
        };
        Self(pattern::regular(board, piece.size() as u16).into_iter().map(with_census).collect())
    }

    /// A rule that every piece obeys on the bare board still holds among pennies, so only the totals change.
    pub fn rules_out(&self, pennies: &[Square]) -> bool {
        self.0.iter().any(|(colors, census)| {
            let mut census = census.clone();
            for &penny in pennies {
                census.totals[colors.of(penny)] -= 1;
            }
            Counting::of_squares(&census).is_some()
        })
    }
}
