//! Small values in place of the linear program's, by annealing.
//!
//! The program keeps the sum of the values' sizes low, but its fractions can call for large whole numbers.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::census::Census;
use crate::budget::Budget;

/// The ranges to try, the simplest first.
const RANGES: [(i64, i64); 3] = [(-1, 1), (-2, 2), (-3, 3)];
const SWEEPS: u32 = 1200;
/// The odds against a step that makes things worse by one, in the first sweep and in the last.
const ODDS: (u32, u32) = (6, 150);

/// Values smaller than `known` under which, too, every piece totals 0 or more and the board less.
pub fn values(census: &Census, known: &[i64], budget: &dyn Budget) -> Option<Vec<i64>> {
    let largest = known.iter().map(|value| value.abs()).max()?;
    let mut ranges = RANGES.into_iter().filter(|&(_, most)| most < largest);
    ranges.find_map(|range| Trial::new(census).anneal(range, budget))
}

struct Trial<'a> {
    census: &'a Census,
    /// For each color, the kinds that cover it, once for each such square.
    covering: Vec<Vec<usize>>,
    values: Vec<i64>,
    scores: Vec<i64>,
    total: i64,
    /// How far below 0 the kinds are, all together.
    shortfall: i64,
}

impl<'a> Trial<'a> {
    fn new(census: &'a Census) -> Self {
        let mut covering = vec![Vec::new(); census.totals.len()];
        for (index, kind) in census.kinds.iter().enumerate() {
            for &color in &kind.colors {
                covering[color].push(index);
            }
        }
        let (values, scores) = (vec![0; census.totals.len()], vec![0; census.kinds.len()]);
        Self { census, covering, values, scores, total: 0, shortfall: 0 }
    }

    fn anneal(mut self, (least, most): (i64, i64), budget: &dyn Budget) -> Option<Vec<i64>> {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        for sweep in (0..SWEEPS).take_while(|_| !budget.is_spent()) {
            let odds = ODDS.0 + (ODDS.1 - ODDS.0) * sweep / SWEEPS * sweep / SWEEPS;
            for color in 0..self.values.len() {
                let step = if random.random() { 1 } else { -1 };
                if !(least..=most).contains(&(self.values[color] + step)) {
                    continue;
                }
                let before = self.total + self.shortfall;
                self.change(color, step);
                if !(before..self.total + self.shortfall).all(|_| random.random_ratio(1, odds)) {
                    self.change(color, -step);
                }
                if self.proves() {
                    return Some(self.tidied());
                }
            }
        }
        None
    }

    fn proves(&self) -> bool {
        self.shortfall == 0 && self.total < 0
    }

    fn change(&mut self, color: usize, step: i64) {
        self.values[color] += step;
        self.total += step * self.census.totals[color] as i64;
        for &kind in &self.covering[color] {
            self.shortfall += self.scores[kind].min(0) - (self.scores[kind] + step).min(0);
            self.scores[kind] += step;
        }
    }

    /// Moves values toward 0, singly and in pairs, for as long as they still prove it.
    fn tidied(mut self) -> Vec<i64> {
        loop {
            let used: Vec<usize> = (0..self.values.len()).filter(|&color| self.values[color] != 0).collect();
            let mut is_tidier = false;
            for &first in &used {
                is_tidier |= self.shrinks(&[first]) || used.iter().any(|&second| self.shrinks(&[first, second]));
            }
            if !is_tidier {
                return self.values;
            }
        }
    }

    fn shrinks(&mut self, colors: &[usize]) -> bool {
        let mut steps = Vec::new();
        for &color in colors {
            steps.push((color, -self.values[color].signum()));
            self.change(color, -self.values[color].signum());
        }
        if self.proves() && steps.iter().all(|&(_, step)| step != 0) {
            return true;
        }
        for (color, step) in steps {
            self.change(color, -step);
        }
        false
    }
}
