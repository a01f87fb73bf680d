//! What a Paper Boxing question needs solved, so that whoever asks may find it once for many questions.

use crate::boxing::Bout;
use crate::boxing::position::{Cell, KNOCKOUT, Position, Swings};
use crate::boxing::solver::{Solution, Solver};
use crate::budget::Budget;
use crate::command::Failure;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub swings: Swings,
    /// Each follows from the one before.
    pub positions: Vec<Position>,
    /// Whether each player will go on by best play. With neither, no later round will be asked about.
    pub perfect: [bool; 2],
}

impl Line {
    /// The round that is about to be played.
    pub fn next_round(bout: &Bout, perfect: [bool; 2]) -> Self {
        Self { swings: bout.rules.swings(&bout.grids), positions: vec![bout.position()], perfect }
    }

    /// Every round so far, and the next if there is one.
    pub fn whole(bout: &Bout) -> Self {
        let count = bout.rounds().len() + usize::from(!bout.is_finished());
        let positions = (0..count).map(|played| bout.position_after(played)).collect();
        Self { positions, ..Self::next_round(bout, [false; 2]) }
    }

    /// Best play in each position.
    pub fn solve(&self, budget: &dyn Budget) -> Result<Vec<Solution>, Failure> {
        let Some(&first) = self.positions.first() else { return Ok(Vec::new()) };
        let solver = Solver::new(&self.swings, first, budget).ok_or_else(Failure::stopped)?;
        Ok(self.positions.iter().map(|&position| solver.solve(position)).collect())
    }

    /// The positions that may be asked about one round after `position`, whose best play is `solution`.
    pub fn sequels(&self, position: Position, solution: &Solution) -> Vec<Position> {
        if self.perfect == [false; 2] {
            return Vec::new();
        }
        let [firsts, seconds] = [0, 1].map(|player| -> Vec<Cell> {
            let shares = solution.moves[player].iter().zip(&solution.mixes[player]);
            shares.filter(|&(_, &share)| share > 0.0 || !self.perfect[player]).map(|(&cell, _)| cell).collect()
        });
        let play = |(first, second): (Cell, Cell)| {
            let swing = self.swings[usize::from(first)][usize::from(second)];
            let walks = [position.walks[0].then(first), position.walks[1].then(second)];
            (swing.abs() != KNOCKOUT).then(|| Position { walks, lead: position.lead + swing })
        };
        firsts.iter().flat_map(|&first| seconds.iter().map(move |&second| (first, second))).filter_map(play).collect()
    }
}
