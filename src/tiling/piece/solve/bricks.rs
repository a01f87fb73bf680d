//! A large board is often a wall of small rectangles, which a search piece by piece is slow to find.

use super::count::covers;
use super::search::Search;
use super::searched::Searched;
use crate::budget::Budget;
use crate::tiling::board::{Board, Square};
use crate::tiling::piece::shape::{Piece, Placement};

/// The Y-pentomino's smallest rectangle, 10x5, is the largest of any piece's.
const LONGEST_SIDE: u16 = 10;
const LARGEST_BRICK: usize = 50;
const ROUNDS: usize = 3;

/// Lays the smallest rectangle that the piece covers wherever it fits in a grid, and seeks a cover of the rest.
pub fn cover(free: &Board, piece: Piece, budget: &dyn Budget) -> Option<Vec<Placement>> {
    let sizes = Board::rectangle(LONGEST_SIDE, LONGEST_SIDE);
    let mut bricks: Vec<Board> = sizes.squares().map(|size| Board::rectangle(size.x, size.y)).collect();
    bricks.retain(|brick| brick.size() <= LARGEST_BRICK);
    bricks.sort_by_key(Board::size);
    let has_cover = |brick: &Board| covers(brick, piece, budget).is_some_and(|count| count.bits() > 0);
    let flat = bricks.into_iter().find(has_cover)?;
    let upright = Board::rectangle(flat.height(), flat.width());
    [flat, upright].iter().find_map(|brick| wall(free, piece, brick, budget))
}

fn wall(free: &Board, piece: Piece, brick: &Board, budget: &dyn Budget) -> Option<Vec<Placement>> {
    let search = |board: &Board| match Search::new(board, piece).run(ROUNDS, budget) {
        Searched::Found(pieces) => Some(pieces),
        Searched::Exhausted | Searched::Stopped => None,
    };
    let (in_a_brick, mut pieces) = (search(brick)?, Vec::<Placement>::new());
    for left in (0..free.width()).step_by(brick.width().into()) {
        for below in (0..free.height()).step_by(brick.height().into()) {
            let moved = |square: Square| Square::new(left + square.x, below + square.y);
            if brick.squares().all(|square| free.contains(moved(square))) {
                pieces.extend(in_a_brick.iter().map(|squares| squares.iter().copied().map(moved).collect()));
            }
        }
    }
    pieces.extend(search(&free.without(&pieces.concat()))?);
    Some(pieces)
}
