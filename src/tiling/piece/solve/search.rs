//! Looks for a cover in two ways by turns, each for twice as long as before.
//!
//! Covering the tightest square first soon finds most covers, and any trouble in one corner. A sweep that remembers
//! its dead ends is far quicker at trying everything.

use rustc_hash::FxHashSet;

use super::searched::Searched;
use super::sweep::{Front, Sweep};
use super::tightest::Tightest;
use crate::budget::Budget;
use crate::tiling::board::Board;
use crate::tiling::piece::shape::{Piece, Placement};

/// The pieces laid in the first round, beyond one for each square.
const FIRST_STEPS: usize = 200;
/// A sweep's step takes a small part of the time of the other search's.
const SWEEP_STEPS_PER_STEP: usize = 100;
const SWEEP_STEPS_PER_QUESTION: usize = 16_384;
/// About 40 MB. Past this they are forgotten, which costs only time.
const MOST_DEAD_ENDS: usize = 3_000_000;

/// A search that can be stopped and taken up again.
pub struct Search {
    tightest: Tightest,
    sweep: Option<SweepSearch>,
    steps: usize,
}

impl Search {
    pub fn new(free: &Board, piece: Piece) -> Self {
        let sweep = Sweep::new(free, piece).map(SweepSearch::new);
        Self { tightest: Tightest::new(free, piece), sweep, steps: FIRST_STEPS + free.size() }
    }

    pub fn run(&mut self, rounds: usize, budget: &dyn Budget) -> Searched {
        for _ in 0..rounds {
            let mut searched = self.tightest.run(self.steps, budget);
            if let (Searched::Stopped, Some(sweep)) = (&searched, &mut self.sweep) {
                searched = sweep.run(self.steps.saturating_mul(SWEEP_STEPS_PER_STEP), budget);
            }
            if !matches!(searched, Searched::Stopped) || budget.is_spent() {
                return searched;
            }
            self.steps = self.steps.saturating_mul(2);
        }
        Searched::Stopped
    }
}

struct SweepSearch {
    sweep: Sweep,
    /// The fronts on the way here, each with how many of its choices have been tried.
    path: Vec<(Front, usize)>,
    /// For each place, the fronts from which no cover can be finished.
    dead_ends: Vec<FxHashSet<u64>>,
    remembered: usize,
}

impl SweepSearch {
    fn new(sweep: Sweep) -> Self {
        let dead_ends = vec![FxHashSet::default(); sweep.end() + 1];
        Self { sweep, path: vec![(Front::default(), 0)], dead_ends, remembered: 0 }
    }

    fn run(&mut self, steps: usize, budget: &dyn Budget) -> Searched {
        for step in 0..steps {
            if step.is_multiple_of(SWEEP_STEPS_PER_QUESTION) && budget.is_spent() {
                break;
            }
            let Some((front, tried)) = self.path.last_mut() else { return Searched::Exhausted };
            let front = *front;
            if front.place == self.sweep.end() {
                return Searched::Found(self.laid());
            }
            let next = self.sweep.choices(front)[*tried..].iter().find_map(|&choice| {
                *tried += 1;
                self.sweep.after(front, choice).filter(|next| !self.dead_ends[next.place].contains(&next.covered))
            });
            match next {
                Some(next) => self.path.push((next, 0)),
                None => self.give_up(front),
            }
        }
        Searched::Stopped
    }

    fn give_up(&mut self, front: Front) {
        self.path.pop();
        self.remembered += 1;
        if self.remembered > MOST_DEAD_ENDS {
            self.dead_ends.fill(FxHashSet::default());
            self.remembered = 0;
        }
        self.dead_ends[front.place].insert(front.covered);
    }

    fn laid(&self) -> Vec<Placement> {
        let chosen = self.path.iter().filter(|&&(_, tried)| tried > 0);
        chosen.map(|&(front, tried)| self.sweep.placement(front, self.sweep.choices(front)[tried - 1])).collect()
    }
}
