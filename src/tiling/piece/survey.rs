//! Every placement of some pennies on one board: how many leave a cover by the piece, and where the last penny may go.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::coloring::Sieve;
use super::proof::has_cover;
use super::shape::Piece;
use crate::budget::Budget;
use crate::tiling::board::polyomino::turned;
use crate::tiling::board::{Board, Square};
use crate::tiling::certificate::Flaw;
use crate::tiling::proof::Game;

pub struct Survey {
    /// The placements that leave a cover, in order, each in the order of its squares.
    pub covered: Vec<Vec<Square>>,
}

/// Where one more penny leaves a cover, beside those that are `fixed`.
pub struct Map {
    pub fixed: Vec<Square>,
    pub covered: Vec<Square>,
    pub uncovered: Vec<Square>,
}

/// The fewest pennies, at least one, that leave a multiple of the piece's squares.
pub fn fitting_pennies(board: &Board, piece: Piece) -> usize {
    (board.size() + piece.size() - 1) % piece.size() + 1
}

impl Survey {
    /// `None` if the budget runs out.
    pub fn take(board: &Board, piece: Piece, pennies: usize, budget: &dyn Budget) -> Result<Option<Self>, Flaw> {
        if board.size() % piece.size() != pennies % piece.size() {
            return Ok(Some(Self { covered: Vec::new() }));
        }
        // A piece may be turned and flipped, so placements that are images of each other have one winner.
        let size = (board.width(), board.height());
        let ways: Vec<u8> =
            (0..8).filter(|&way| board.squares().all(|s| board.contains(turned(s, way, size)))).collect();
        let images = |placed: &[Square]| -> Vec<Vec<Square>> {
            let image = |&way: &u8| {
                let mut image: Vec<Square> = placed.iter().map(|&square| turned(square, way, size)).collect();
                image.sort_unstable();
                image
            };
            ways.iter().map(image).collect()
        };
        let mut squares: Vec<Square> = board.squares().collect();
        squares.sort_unstable();
        let mut firsts = Vec::new();
        each_placement(&squares, pennies, &mut Vec::new(), &mut |placed| {
            if images(placed).iter().all(|image| placed <= image) {
                firsts.push(placed.to_vec());
            }
        });

        let (sieve, done) = (Sieve::new(board, piece), AtomicU64::new(0));
        let decide = |placed: &Vec<Square>| {
            budget.progress(done.fetch_add(1, Ordering::Relaxed), firsts.len() as u64);
            if sieve.rules_out(placed) {
                return Ok(Some(false));
            }
            has_cover(&Game::new(board.clone(), placed.clone()), piece, budget)
        };
        let Some(answers) = firsts.par_iter().map(decide).collect::<Result<Option<Vec<bool>>, Flaw>>()? else {
            return Ok(None);
        };
        let won = firsts.iter().zip(answers).filter(|&(_, has_cover)| has_cover);
        let mut covered: Vec<Vec<Square>> = won.flat_map(|(placed, _)| images(placed)).collect();
        covered.sort_unstable();
        covered.dedup();
        Ok(Some(Self { covered }))
    }

    /// `fixed` are all the pennies but one.
    pub fn map(&self, board: &Board, fixed: &[Square]) -> Map {
        let leaves_a_cover = |last: &Square| {
            let mut placed = [fixed, &[*last]].concat();
            placed.sort_unstable();
            self.covered.binary_search(&placed).is_ok()
        };
        let (covered, uncovered) = board.without(fixed).squares().partition(leaves_a_cover);
        Map { fixed: fixed.into(), covered, uncovered }
    }
}

fn each_placement(squares: &[Square], pennies: usize, placed: &mut Vec<Square>, visit: &mut dyn FnMut(&[Square])) {
    if placed.len() == pennies {
        return visit(placed);
    }
    for (index, &square) in squares.iter().enumerate().take((squares.len() + placed.len() + 1).saturating_sub(pennies))
    {
        placed.push(square);
        each_placement(&squares[index + 1..], pennies, placed, visit);
        placed.pop();
    }
}
