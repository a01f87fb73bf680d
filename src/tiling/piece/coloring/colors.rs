//! A color for each square of a board.

use crate::tiling::board::{Board, Square};

/// Colors are numbered from 0. The squares under pennies have them too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colors {
    board: Board,
    by_slot: Vec<usize>,
    count: usize,
}

impl Colors {
    pub fn from_fn(board: &Board, mut color: impl FnMut(Square) -> usize) -> Self {
        let mut by_slot = vec![0; board.slots().len()];
        for square in board.squares() {
            by_slot[board.slot(square)] = color(square);
        }
        let count = by_slot.iter().max().map_or(1, |last| last + 1);
        Self { board: board.clone(), by_slot, count }
    }

    /// The color of a square of the board.
    pub fn of(&self, square: Square) -> usize {
        self.by_slot[self.board.slot(square)]
    }

    /// One more than the highest color.
    pub fn count(&self) -> usize {
        self.count
    }

    /// How many of `squares` have each color.
    pub fn tally(&self, squares: impl IntoIterator<Item = Square>) -> Vec<usize> {
        let mut tally = vec![0; self.count];
        for square in squares {
            tally[self.of(square)] += 1;
        }
        tally
    }
}
