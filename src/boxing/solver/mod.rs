//! Exact values and optimal mixes for Paper Boxing.
//!
//! Knows the grids and the rules only as a table of [`Swings`].
//!
//! Inner loops avoid `zip` and `map` on arrays, which are not inlined without link-time optimization.

mod bounds;
mod chances;
mod margins;
mod matrix;
mod memo;
mod prospects;
mod round;
mod search;
mod table;
#[cfg(test)]
mod tests;

use super::position::{Cell, KNOCKOUT, Position, Swings};
use crate::budget::Budget;
use matrix::Matrix;
use rayon::prelude::*;
use search::Search;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Best play from one position, and from all that can follow it.
pub struct Solver {
    swings: Swings,
    search: Search,
}

/// Best play in one round.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// P(first wins) - P(second wins), within 1e-6.
    pub value: f64,
    pub moves: [Vec<Cell>; 2],
    /// The value after each pair of moves, the first player's move first.
    pub payoffs: Vec<Vec<f64>>,
    /// One optimal mix for each player. There may be others.
    pub mixes: [Vec<f64>; 2],
}

impl Solver {
    /// Solves the match from `from`, unless the budget is spent first.
    pub fn new(swings: &Swings, from: Position, budget: &dyn Budget) -> Option<Self> {
        budget.stage("bounding the margins");
        let solver = Self { swings: *swings, search: Search::new(swings, from, budget)? };

        // Two rounds ahead there are enough positions to keep the threads busy and the progress moving.
        budget.stage("weighing the guesses");
        let ahead: Vec<_> = solver.sequels(from).into_iter().flat_map(|next| solver.sequels(next)).collect();
        let done = AtomicU64::new(0);
        ahead.par_iter().try_for_each(|&position| {
            solver.search.value(position, budget)?;
            budget.progress(done.fetch_add(1, Relaxed) + 1, ahead.len() as u64);
            Some(())
        })?;
        Some(solver)
    }

    /// Best play in any position that can follow the solver's first, by however poor moves.
    ///
    /// # Panics
    ///
    /// May panic if the position cannot follow.
    pub fn solve(&self, position: Position) -> Solution {
        let moves = position.walks.map(|walk| walk.moves());
        let payoff = |first, second| match self.play(position, first, second) {
            Ok(next) => self.search.value(next, &|| false).expect("there is no deadline"),
            Err(knockout) => f64::from(knockout.signum()),
        };
        let row = |&first: &Cell| moves[1].iter().map(|&second| payoff(first, second)).collect();
        let payoffs: Vec<Vec<f64>> = moves[0].par_iter().map(row).collect();
        let (value, mixes) = Matrix::from_rows(&payoffs).solve();
        Solution { value, moves, payoffs, mixes }
    }

    /// The position after one round, or the swing of a knockout.
    fn play(&self, position: Position, first: Cell, second: Cell) -> Result<Position, i8> {
        let swing = self.swings[usize::from(first)][usize::from(second)];
        if swing.abs() == KNOCKOUT {
            return Err(swing);
        }
        let walks = [position.walks[0].then(first), position.walks[1].then(second)];
        Ok(Position { walks, lead: position.lead + swing })
    }

    fn sequels(&self, position: Position) -> Vec<Position> {
        let [firsts, seconds] = position.walks.map(|walk| walk.moves());
        let pairs = firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| (first, second)));
        pairs.filter_map(|(first, second)| self.play(position, first, second).ok()).collect()
    }
}

impl Solution {
    /// Whether some optimal mix of `player` plays `moves[player][index]`.
    ///
    /// A small bonus for the move raises the player's value exactly when some optimal mix plays it, and then every
    /// optimal mix of the new game does. The bonus outweighs the rounding in the payoffs, so ties count as ties.
    pub fn is_playable(&self, player: usize, index: usize) -> bool {
        const BONUS: f64 = 1e-6;
        if self.mixes[player][index] > 0.0 {
            return true;
        }
        let mut payoffs = self.payoffs.clone();
        if player == 0 {
            for payoff in &mut payoffs[index] {
                *payoff += BONUS;
            }
        } else {
            for row in &mut payoffs {
                row[index] -= BONUS;
            }
        }
        Matrix::from_rows(&payoffs).solve().1[player][index] > 0.0
    }
}
