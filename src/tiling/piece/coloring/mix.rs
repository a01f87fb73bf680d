//! Whole numbers of pieces of each kind whose colors add up to the board's, wherever the pieces would lie.

use rustc_hash::FxHashSet;

use super::census::Census;
use crate::budget::Budget;

const STEPS_PER_QUESTION: usize = 1024;
/// About 100 MB. Past this no more are remembered, which costs only time.
const MOST_DEAD_ENDS: usize = 1_000_000;

pub enum Mix {
    /// How many pieces of each kind.
    Found(Vec<usize>),
    /// Every mix was tried.
    Impossible,
    Stopped,
}

/// Keeps most of `guess`, a mix in fractions, and seeks the rest; then keeps less and less, and at last nothing.
pub fn search(census: &Census, guess: &[f64], budget: &dyn Budget) -> Mix {
    let mut search = Search { census, budget, times: Vec::new(), dead_ends: FxHashSet::default(), steps: 0 };
    let mut given_up = 0;
    loop {
        search.times = guess.iter().map(|&times| (times as usize).saturating_sub(given_up)).collect();
        search.times.resize(census.kinds.len(), 0);
        let keeps_nothing = search.times.iter().all(|&times| times == 0);
        let mut kept = census.kinds.iter().zip(&search.times).flat_map(|(kind, &n)| std::iter::repeat_n(kind, n));
        if let Some(rest) = kept.try_fold(census.totals.clone(), |rest, kind| less(&rest, &kind.colors)) {
            match search.finish(rest) {
                None => return Mix::Stopped,
                Some(true) => return Mix::Found(search.times),
                Some(false) if keeps_nothing => return Mix::Impossible,
                Some(false) => {}
            }
        }
        given_up = 2 * given_up + 1;
    }
}

struct Search<'a> {
    census: &'a Census,
    budget: &'a dyn Budget,
    times: Vec<usize>,
    dead_ends: FxHashSet<Vec<usize>>,
    steps: usize,
}

impl Search<'_> {
    /// Whether pieces can be added to `times` that use up `rest`, the squares left of each color.
    fn finish(&mut self, rest: Vec<usize>) -> Option<bool> {
        let Some(scarcest) = (0..rest.len()).filter(|&color| rest[color] > 0).min_by_key(|&color| rest[color]) else {
            return Some(true);
        };
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_QUESTION) && self.budget.is_spent() {
            return None;
        }
        for (index, kind) in self.census.kinds.iter().enumerate().filter(|(_, kind)| kind.colors.contains(&scarcest)) {
            if let Some(next) = less(&rest, &kind.colors).filter(|next| !self.dead_ends.contains(next))
                && self.finish(next)?
            {
                self.times[index] += 1;
                return Some(true);
            }
        }
        if self.dead_ends.len() < MOST_DEAD_ENDS {
            self.dead_ends.insert(rest);
        }
        Some(false)
    }
}

fn less(rest: &[usize], colors: &[usize]) -> Option<Vec<usize>> {
    let mut rest = rest.to_vec();
    for &color in colors {
        rest[color] = rest[color].checked_sub(1)?;
    }
    Some(rest)
}
