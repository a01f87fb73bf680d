//! The board taken square by square along its length, always covering the first bare square.
//!
//! All that matters of the pieces laid so far is which of the next few squares they cover, so many ways of
//! beginning share one front.

use crate::tiling::board::{Board, Square};
use crate::tiling::piece::shape::{Piece, Placement};

pub struct Sweep {
    squares: Vec<Square>,
    /// For each square, the placements that start there. Bit `n` is the square `n` places on.
    starting: Vec<Vec<u64>>,
}

/// How far a sweep has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Front {
    /// The first bare square.
    pub place: usize,
    /// The squares from there on that are covered.
    pub covered: u64,
}

impl Sweep {
    /// `None` if the board is so wide that a piece reaches past the bits of a front.
    pub fn new(free: &Board, piece: Piece) -> Option<Self> {
        let mut squares: Vec<Square> = free.squares().collect();
        let (longest_row, longest_column) = longest_lines(free);
        if longest_column < longest_row {
            squares.sort_unstable();
        }
        let mut places = vec![0; free.slots().len()];
        for (place, &square) in squares.iter().enumerate() {
            places[free.slot(square)] = place;
        }
        let mut starting = vec![Vec::new(); squares.len()];
        for placement in piece.placements(free) {
            let places = placement.iter().map(|&square| places[free.slot(square)]);
            let first = places.clone().min()?;
            let bits: Option<u64> = places.map(|place| 1u64.checked_shl((place - first) as u32)).sum();
            starting[first].push(bits?);
        }
        Some(Self { squares, starting })
    }

    /// The place of the front that has covered everything.
    pub fn end(&self) -> usize {
        self.squares.len()
    }

    /// The placements that start at the first bare square, whether or not they fit.
    pub fn choices(&self, front: Front) -> &[u64] {
        &self.starting[front.place]
    }

    /// The front after laying `choice`, unless that overlaps.
    pub fn after(&self, front: Front, choice: u64) -> Option<Front> {
        if front.covered & choice != 0 {
            return None;
        }
        let covered = front.covered | choice;
        let passed = covered.trailing_ones();
        Some(Front { place: front.place + passed as usize, covered: covered.checked_shr(passed).unwrap_or(0) })
    }

    pub fn placement(&self, front: Front, choice: u64) -> Placement {
        (0..64).filter(|bit| choice >> bit & 1 == 1).map(|bit| self.squares[front.place + bit]).collect()
    }
}

/// The most squares that a sweep has to cross at once.
pub fn breadth(board: &Board) -> usize {
    let (longest_row, longest_column) = longest_lines(board);
    longest_row.min(longest_column)
}

/// The most squares in any row, and in any column.
fn longest_lines(board: &Board) -> (usize, usize) {
    let mut rows = vec![0; usize::from(board.height()) + 1];
    let mut columns = vec![0; usize::from(board.width()) + 1];
    for square in board.squares() {
        rows[usize::from(square.y)] += 1;
        columns[usize::from(square.x)] += 1;
    }
    (rows.into_iter().max().unwrap_or(0), columns.into_iter().max().unwrap_or(0))
}
