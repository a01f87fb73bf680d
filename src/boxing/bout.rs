//! A match, as far as it has been played. Every round in one is legal.

use std::cmp::Ordering;

use super::position::{Cell, NOWHERE, Position, ROUNDS, Walk};
use super::{Grid, Number, Rules};

#[derive(Clone, Debug)]
pub struct Bout {
    pub rules: Rules,
    pub names: [String; 2],
    pub grids: [Grid; 2],
    rounds: Vec<Round>,
}

#[derive(Clone, Copy, Debug)]
pub struct Round {
    pub cells: [Cell; 2],
    pub values: [Number; 2],
    pub points: [u8; 2],
    /// The score and the players' places once this round is over.
    pub score: [u8; 2],
    pub walks: [Walk; 2],
    pub is_knockout: bool,
}

impl Bout {
    pub fn new(rules: Rules, grids: [Grid; 2]) -> Self {
        Self { rules, names: ["Red".into(), "Blue".into()], grids, rounds: Vec::new() }
    }

    /// Plays a round of legal moves. Once both players are trapped, the rest are played out as 0 against 0.
    pub fn play(&mut self, cells: [Cell; 2]) {
        let (before, score) = (self.position().walks, self.score());
        assert!(!self.is_finished() && [0, 1].iter().all(|&p| before[p].allows(cells[p])), "an illegal round");
        let values = [0, 1].map(|p| self.grids[p].at(cells[p]));
        let (points, walks) = (self.rules.points(values), [0, 1].map(|p| before[p].then(cells[p])));
        let (score, is_knockout) = ([0, 1].map(|p| score[p] + points[p]), self.rules.is_knockout(values));
        self.rounds.push(Round { cells, values, points, score, walks, is_knockout });
        if !self.is_finished() && walks.iter().all(|walk| walk.is_trapped()) {
            self.play([NOWHERE; 2]);
        }
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The match as it stood after `count` rounds.
    pub fn until(&self, count: usize) -> Self {
        Self { rounds: self.rounds[..count].into(), ..self.clone() }
    }

    pub fn position(&self) -> Position {
        self.position_after(self.rounds.len())
    }

    pub fn position_after(&self, count: usize) -> Position {
        let lead = |round: &Round| round.score[0].cast_signed() - round.score[1].cast_signed();
        self.rounds[..count].last().map_or(Position::START, |round| Position { walks: round.walks, lead: lead(round) })
    }

    pub fn score(&self) -> [u8; 2] {
        self.rounds.last().map_or([0, 0], |round| round.score)
    }

    /// The player with more points, if either has.
    pub fn leader(&self) -> Option<usize> {
        ahead(self.score())
    }

    pub fn is_knockout(&self) -> bool {
        self.rounds.last().is_some_and(|round| round.is_knockout)
    }

    pub fn is_finished(&self) -> bool {
        self.is_knockout() || self.rounds.len() == ROUNDS
    }

    /// `None` for a draw, or for a match in progress.
    pub fn winner(&self) -> Option<usize> {
        let last = self.rounds.last().filter(|_| self.is_finished())?;
        if last.is_knockout { last.winner() } else { ahead(last.score) }
    }

    /// 1 if the first player has won, -1 if the second has, else 0.
    pub fn result(&self) -> f64 {
        match self.winner() {
            Some(0) => 1.0,
            Some(_) => -1.0,
            None => 0.0,
        }
    }
}

impl Round {
    pub fn winner(&self) -> Option<usize> {
        ahead(self.points)
    }

    pub fn margin(&self) -> Number {
        self.values[0].difference(self.values[1])
    }

    pub fn is_knockdown(&self) -> bool {
        self.points.contains(&2)
    }
}

pub fn ahead([first, second]: [u8; 2]) -> Option<usize> {
    match first.cmp(&second) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}
