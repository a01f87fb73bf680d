//! Squares that cannot all be given two lines, as a circuit would give them.

use std::collections::BTreeMap;

use super::flaw::{Flaw, require, require_distinct};
use crate::tiling::board::{Board, Color, Square};

/// Squares of one color that need more lines than their neighbors can take. By Ore's theorem, a balanced board has
/// one exactly when it cannot be split into closed loops.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortage {
    squares: Vec<Square>,
    neighbors: Vec<(Square, usize)>,
}

impl Shortage {
    pub fn check(board: &Board, squares: Vec<Square>) -> Result<Self, Flaw> {
        require_distinct(board, &squares)?;
        require(squares.iter().all(|square| square.color() == squares[0].color()), || "the colors are mixed".into())?;
        let mut touches = BTreeMap::new();
        for neighbor in squares.iter().flat_map(|&square| board.neighbors(square)) {
            *touches.entry(neighbor).or_insert(0) += 1;
        }
        let neighbors = touches.into_iter().map(|(neighbor, count)| (neighbor, usize::min(count, 2))).collect();
        let shortage = Self { squares, neighbors };
        require(shortage.available() < shortage.needed(), || "the neighbors can take every line".into())?;
        Ok(shortage)
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub fn color(&self) -> Color {
        self.squares[0].color()
    }

    /// The neighbors that can take just so many lines: one for each of the squares that they touch, but two at most.
    pub fn neighbors_taking(&self, lines: usize) -> Vec<Square> {
        self.neighbors.iter().filter(|neighbor| neighbor.1 == lines).map(|neighbor| neighbor.0).collect()
    }

    pub fn needed(&self) -> usize {
        2 * self.squares.len()
    }

    pub fn available(&self) -> usize {
        self.neighbors.iter().map(|neighbor| neighbor.1).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::super::flaw::squares;
    use super::*;

    #[test]
    fn no_set_of_squares_is_short_on_a_board_with_a_circuit() {
        let board = Board::rectangle(4, 3);
        let all: Vec<Square> = board.squares().collect();
        for set in 0..1 << all.len() {
            let forged = (0..all.len()).filter(|place| set >> place & 1 == 1).map(|place| all[place]).collect();
            assert!(Shortage::check(&board, forged).is_err(), "{set:b}");
        }
    }

    #[test]
    fn a_shortage_is_counted_and_cannot_be_padded() {
        let board = Board::rectangle(3, 3);
        let check = |places: &[(u16, u16)]| Shortage::check(&board, squares(places));
        let shortage = check(&[(1, 1), (3, 1), (2, 2), (1, 3), (3, 3)]).unwrap();
        assert_eq!((shortage.needed(), shortage.available()), (10, 8));
        assert!(check(&[(1, 1), (3, 1), (1, 3), (3, 3)]).is_err());
        for padding in [(1, 1), (5, 5), (2, 1)] {
            assert!(check(&[(1, 1), (3, 1), (1, 3), (3, 3), padding]).is_err(), "{padding:?}");
        }
    }
}
