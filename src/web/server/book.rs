//! Best play in the Paper Boxing matches that were asked about last.

use std::collections::{HashMap, VecDeque};

use crate::boxing::position::{Position, Swings};
use crate::boxing::solver::Solution;

pub struct Book {
    /// The one that was used last is at the back.
    matches: VecDeque<(Swings, HashMap<Position, Solution>)>,
    most_matches: usize,
    most_positions: usize,
}

impl Book {
    pub fn new(most_matches: usize, most_positions: usize) -> Self {
        Self { matches: VecDeque::new(), most_matches, most_positions }
    }

    /// Best play in as many of `positions` as are known, from the first on.
    pub fn recall(&mut self, swings: &Swings, positions: &[Position]) -> Vec<Solution> {
        let Some(known) = self.take(swings) else { return Vec::new() };
        let solutions = positions.iter().map_while(|position| known.get(position).cloned()).collect();
        self.matches.push_back((*swings, known));
        solutions
    }

    pub fn note(&mut self, swings: &Swings, solved: HashMap<Position, Solution>) {
        let mut known = self.take(swings).unwrap_or_default();
        known.extend(solved);
        self.matches.push_back((*swings, known));
        while self.matches.len() > self.most_matches || self.positions() > self.most_positions {
            self.matches.pop_front();
        }
    }

    fn positions(&self) -> usize {
        self.matches.iter().map(|(_, known)| known.len()).sum()
    }

    fn take(&mut self, swings: &Swings) -> Option<HashMap<Position, Solution>> {
        let place = self.matches.iter().position(|(other, _)| other == swings)?;
        self.matches.remove(place).map(|(_, known)| known)
    }
}
