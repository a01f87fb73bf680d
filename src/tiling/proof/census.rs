//! Every placement of some number of pennies on one board, counted by their colors.
//!
//! At most one way to share the pennies between the colors leaves the free squares *balanced*, with as many dark as
//! light. Pennies win all the other placements, so only the balanced ones are tried.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use num_bigint::BigUint;
use rayon::prelude::*;

use crate::budget::Budget;
use crate::tiling::board::{Board, Color, Square};
use crate::tiling::certificate::Flaw;
use crate::tiling::solve::last_penny;
use crate::tiling::solve::placements::Placements;

/// The losses listed of each kind.
const MOST_LISTED: usize = 5;

pub struct Census {
    /// From the most pennies on dark squares to the fewest.
    pub splits: Vec<Split>,
    /// What became of the balanced placements.
    pub tally: Tally,
}

/// The placements with so many pennies on each color.
pub struct Split {
    pub dark: usize,
    pub light: usize,
    pub placements: usize,
    pub is_balanced: bool,
}

#[derive(Default)]
pub struct Tally {
    pub won: Games,
    /// Lost with a free square that has no free neighbor.
    pub cut_off: Games,
    /// Lost all the same.
    pub crowded: Games,
}

#[derive(Default)]
pub struct Games {
    pub count: usize,
    /// The first few.
    pub examples: Vec<Vec<Square>>,
}

/// The ways to choose `some` of `all`.
pub fn choices(all: usize, some: usize) -> BigUint {
    (0..some).fold(BigUint::from(1u8), |ways, taken| ways * all.saturating_sub(taken) / (taken + 1))
}

impl Census {
    /// `None` if the budget runs out, or if there are too many placements to count.
    pub fn take(board: &Board, pennies: usize, budget: &dyn Budget) -> Result<Option<Self>, Flaw> {
        let (darks, lights) = (board.count(Color::Dark), board.count(Color::Light));
        let mut splits = Vec::new();
        for (dark, light) in (0..=pennies).rev().zip(0..).filter(|&(dark, light)| dark <= darks && light <= lights) {
            let Ok(placements) = usize::try_from(choices(darks, dark) * choices(lights, light)) else {
                return Ok(None);
            };
            splits.push(Split { dark, light, placements, is_balanced: darks - dark == lights - light });
        }
        let tally = match splits.iter().find(|split| split.is_balanced) {
            Some(split) if pennies == 1 => Some(Walk::new(board, split, budget).only_penny()?),
            Some(split) => Walk::new(board, split, budget).all(),
            None => Some(Tally::default()),
        };
        Ok(tally.map(|tally| Self { splits, tally }))
    }

    pub fn placements(&self) -> usize {
        self.splits.iter().map(|split| split.placements).sum()
    }

    pub fn balanced(&self) -> Option<&Split> {
        self.splits.iter().find(|split| split.is_balanced)
    }

    /// The balanced placements that pennies win.
    pub fn exceptions(&self) -> usize {
        self.tally.cut_off.count + self.tally.crowded.count
    }

    pub fn paperclip_wins(&self, split: &Split) -> usize {
        if split.is_balanced { self.tally.won.count } else { 0 }
    }
}

impl Games {
    fn add(&mut self, pennies: &[Square]) {
        self.count += 1;
        if self.examples.len() < MOST_LISTED {
            let mut pennies = pennies.to_vec();
            pennies.sort_unstable();
            self.examples.push(pennies);
        }
    }

    fn and(mut self, later: Self) -> Self {
        self.examples.extend(later.examples);
        self.examples.truncate(MOST_LISTED);
        Self { count: self.count + later.count, ..self }
    }
}

impl Tally {
    fn and(self, later: Self) -> Self {
        Self {
            won: self.won.and(later.won),
            cut_off: self.cut_off.and(later.cut_off),
            crowded: self.crowded.and(later.crowded),
        }
    }
}

/// Goes through the balanced placements. Once all pennies but two are down, one table decides the rest.
struct Walk<'a> {
    board: &'a Board,
    split: &'a Split,
    budget: &'a dyn Budget,
    /// The dark ones, then the light. A placement takes them in this order.
    squares: Vec<Square>,
    /// Those with no neighbor, even before any penny is down.
    islands: Vec<Square>,
}

impl<'a> Walk<'a> {
    fn new(board: &'a Board, split: &'a Split, budget: &'a dyn Budget) -> Self {
        let mut squares: Vec<Square> = board.squares().collect();
        squares.sort_by_key(|square| square.color() == Color::Light);
        let islands = board.squares().filter(|&square| board.neighbors(square).next().is_none()).collect();
        Self { board, split, budget, squares, islands }
    }

    fn pennies(&self) -> usize {
        self.split.dark + self.split.light
    }

    fn all(&self) -> Option<Tally> {
        if self.pennies() == 2 {
            return self.after(&mut Vec::new(), 0);
        }
        let done = AtomicU64::new(0);
        let starting_on = |first: usize| {
            let tally = self.after(&mut vec![self.squares[first]], first + 1)?;
            let count = (tally.won.count + tally.cut_off.count + tally.crowded.count) as u64;
            self.budget.progress(done.fetch_add(count, Ordering::Relaxed) + count, self.split.placements as u64);
            Some(tally)
        };
        self.places(0, 0).into_par_iter().map(starting_on).try_reduce(Tally::default, |a, b| Some(a.and(b)))
    }

    /// The places in `squares`, from `start` on, that leave room for the pennies of its color that follow this one.
    fn places(&self, penny: usize, start: usize) -> Range<usize> {
        let darks = self.board.count(Color::Dark);
        if penny < self.split.dark {
            start..darks + penny + 1 - self.split.dark
        } else {
            start.max(darks)..self.squares.len() + penny + 1 - self.pennies()
        }
    }

    /// Every way to go on from `placed`, with squares from `start` on.
    fn after(&self, placed: &mut Vec<Square>, start: usize) -> Option<Tally> {
        let mut tally = Tally::default();
        if self.budget.is_spent() {
            return None;
        }
        if placed.len() + 2 == self.pennies() {
            self.last_two(placed, start, &mut tally);
            return Some(tally);
        }
        for place in self.places(placed.len(), start) {
            placed.push(self.squares[place]);
            tally = tally.and(self.after(placed, place + 1)?);
            placed.pop();
        }
        Some(tally)
    }

    fn only_penny(&self) -> Result<Tally, Flaw> {
        let (winners, mut tally) = (last_penny::decide(self.board)?, Tally::default());
        for &only in winners.paperclips_win() {
            self.enter(&[only], true, &mut tally);
        }
        for &only in winners.pennies_win().iter().filter(|only| Some(only.color()) == self.board.majority()) {
            self.enter(&[only], false, &mut tally);
        }
        Ok(tally)
    }

    fn last_two(&self, placed: &[Square], start: usize, tally: &mut Tally) {
        let (table, next) = (Placements::new(&self.board.without(placed)), placed.len());
        let mut pennies = [placed, &[Square::new(0, 0); 2]].concat();
        for place in self.places(next, start) {
            pennies[next] = self.squares[place];
            for &last in &self.squares[self.places(next + 1, place + 1)] {
                pennies[next + 1] = last;
                self.enter(&pennies, table.wins(pennies[next], last), tally);
            }
        }
    }

    fn enter(&self, pennies: &[Square], paperclips_win: bool, tally: &mut Tally) {
        if paperclips_win {
            tally.won.add(pennies);
        } else if self.cuts_off_a_square(pennies) {
            tally.cut_off.add(pennies);
        } else {
            tally.crowded.add(pennies);
        }
    }

    fn cuts_off_a_square(&self, pennies: &[Square]) -> bool {
        let beside = pennies.iter().flat_map(|&penny| self.board.neighbors(penny));
        let mut suspects = self.islands.iter().copied().chain(beside).filter(|square| !pennies.contains(square));
        suspects.any(|square| self.board.neighbors(square).all(|neighbor| pennies.contains(&neighbor)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Unlimited;
    use crate::tiling::solve::samples::{Random, covers_by_brute_force};

    /// Placements, balanced ones, and those of them won, cut off and crowded.
    fn counts(board: &Board, pennies: usize) -> [usize; 5] {
        let census = Census::take(board, pennies, &Unlimited).unwrap().unwrap();
        let Tally { won, cut_off, crowded } = &census.tally;
        [census.placements(), census.balanced().map_or(0, |it| it.placements), won.count, cut_off.count, crowded.count]
    }

    fn brute_force(board: &Board, pennies: usize) -> [usize; 5] {
        let (squares, mut counts) = (board.squares().collect::<Vec<_>>(), [0; 5]);
        for set in (0u32..1 << squares.len()).filter(|set| set.count_ones() as usize == pennies) {
            let taken: Vec<Square> = (0..squares.len()).filter(|i| set >> i & 1 == 1).map(|i| squares[i]).collect();
            let free = board.without(&taken);
            counts[0] += 1;
            if free.majority().is_none() {
                let is_cut = free.squares().any(|square| free.neighbors(square).count() == 0);
                let lost = if is_cut { 3 } else { 4 };
                counts[1] += 1;
                counts[if covers_by_brute_force(&free).is_empty() { lost } else { 2 }] += 1;
            }
        }
        counts
    }

    #[test]
    fn random_boards_agree_with_brute_force() {
        let (mut random, mut crowded) = (Random::new(5), 0);
        for round in 0..120 {
            let board = random.scatter(2 + round % 4, 1 + round % 3, 0.85);
            for pennies in 1..=6 {
                let expected = brute_force(&board, pennies);
                assert_eq!(counts(&board, pennies), expected, "{board} with {pennies}");
                crowded += usize::from(expected[4] > 0);
            }
        }
        assert!(crowded > 20, "{crowded}");
    }

    #[test]
    fn a_spent_budget_stops_it() {
        assert!(Census::take(&Board::rectangle(6, 6), 4, &|| true).unwrap().is_none());
    }
}
