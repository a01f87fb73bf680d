//! Backtracking that always covers the square with the fewest ways left, in a fresh order on each run.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::searched::Searched;
use crate::budget::Budget;
use crate::tiling::board::Board;
use crate::tiling::piece::shape::{Piece, Placement};

const STEPS_PER_QUESTION: usize = 256;

pub struct Tightest {
    placements: Vec<Placement>,
    /// For each placement, the numbers of its squares.
    under: Vec<Vec<usize>>,
    /// For each square, the placements on it.
    over: Vec<Vec<usize>>,
    /// For each placement, how many of its squares are covered.
    blocked: Vec<u8>,
    /// For each square, how many placements on it are not blocked.
    ways: Vec<u8>,
    is_covered: Vec<bool>,
    random: ChaCha8Rng,
}

/// One square's turn: the placement that is on it, and those still to try.
struct Turn {
    laid: Option<usize>,
    untried: Vec<usize>,
}

impl Tightest {
    pub fn new(free: &Board, piece: Piece) -> Self {
        let mut numbers = vec![0; free.slots().len()];
        for (number, square) in free.squares().enumerate() {
            numbers[free.slot(square)] = number;
        }
        let placements = piece.placements(free);
        let under: Vec<Vec<usize>> =
            placements.iter().map(|squares| squares.iter().map(|&s| numbers[free.slot(s)]).collect()).collect();
        let mut over = vec![Vec::new(); free.size()];
        for (placement, squares) in under.iter().enumerate() {
            for &square in squares {
                over[square].push(placement);
            }
        }
        Self {
            blocked: vec![0; placements.len()],
            ways: over.iter().map(|placements| placements.len() as u8).collect(),
            is_covered: vec![false; free.size()],
            random: ChaCha8Rng::seed_from_u64(0),
            placements,
            under,
            over,
        }
    }

    /// Starts afresh, and stops after `steps` pieces have been laid or lifted.
    pub fn run(&mut self, steps: usize, budget: &dyn Budget) -> Searched {
        let mut turns = Vec::new();
        let searched = self.search(&mut turns, steps, budget);
        for placement in turns.iter().filter_map(|turn| turn.laid) {
            self.lift(placement);
        }
        searched
    }

    fn search(&mut self, turns: &mut Vec<Turn>, steps: usize, budget: &dyn Budget) -> Searched {
        for step in 0..steps {
            if step.is_multiple_of(STEPS_PER_QUESTION) && budget.is_spent() {
                break;
            }
            if turns.last().is_none_or(|turn| turn.laid.is_some()) {
                let bare = (0..self.ways.len()).filter(|&square| !self.is_covered[square]);
                let Some(square) = bare.min_by_key(|&square| self.ways[square]) else {
                    let laid = turns.iter().filter_map(|turn| turn.laid);
                    return Searched::Found(laid.map(|placement| self.placements[placement].clone()).collect());
                };
                turns.push(Turn { laid: None, untried: self.choices(square) });
            }
            let Some(turn) = turns.last_mut() else { break };
            turn.laid = turn.untried.pop();
            if let Some(placement) = turn.laid {
                self.lay(placement);
                continue;
            }
            turns.pop();
            match turns.last_mut().and_then(|turn| turn.laid.take()) {
                Some(placement) => self.lift(placement),
                None => return Searched::Exhausted,
            }
        }
        Searched::Stopped
    }

    /// The placements left for `square`. Those that fit most snugly come last, to be tried first.
    fn choices(&mut self, square: usize) -> Vec<usize> {
        let mut choices: Vec<usize> = self.over[square].iter().copied().filter(|&it| self.blocked[it] == 0).collect();
        choices.sort_by_cached_key(|&placement| {
            let room: u32 = self.under[placement].iter().map(|&square| u32::from(self.ways[square])).sum();
            std::cmp::Reverse(room * self.random.random_range(100..150u32))
        });
        choices
    }

    fn lay(&mut self, placement: usize) {
        for &square in &self.under[placement] {
            self.is_covered[square] = true;
            for &other in &self.over[square] {
                self.blocked[other] += 1;
                if self.blocked[other] == 1 {
                    for &square in &self.under[other] {
                        self.ways[square] -= 1;
                    }
                }
            }
        }
    }

    fn lift(&mut self, placement: usize) {
        for &square in &self.under[placement] {
            self.is_covered[square] = false;
            for &other in &self.over[square] {
                self.blocked[other] -= 1;
                if self.blocked[other] == 0 {
                    for &square in &self.under[other] {
                        self.ways[square] += 1;
                    }
                }
            }
        }
    }
}
