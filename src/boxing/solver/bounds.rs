//! The margin each player can force from here on, even if always made to show their move first.
//!
//! Knows nothing about the lead or about mixes. A round's table covers every pair of prospects, and is worked out from
//! the next round's with sixteen of the first player's prospects side by side, in loops that the compiler vectorizes.

use super::prospects::{MOST_MOVES, Prospect};
use crate::boxing::position::{KNOCKOUT, Swings};
use crate::budget::Budget;
use rayon::prelude::*;
use std::array::from_fn;

const LANES: usize = 16;
type Lanes = [u8; LANES];

/// How a margin of 0 is stored. Every vector instruction set can compare unsigned bytes.
const LEVEL: u8 = 128;

/// The margin of a knockout. The points of the other rounds can neither cancel it nor push it out of a byte.
const DECISIVE: i8 = 90;

/// One round's table: a row for each prospect of the first player, holding two bytes for each of the second's.
pub struct Bounds {
    bytes: Vec<u8>,
    /// The length of a row, padded to whole lanes.
    width: usize,
}

/// What a round does to a later margin in each lane: a knockout replaces it, and any other swing adds to it.
#[derive(Clone, Copy, Default)]
struct Effect {
    keep: Lanes,
    add: Lanes,
}

impl Bounds {
    /// The table for when no round is left.
    pub fn last(firsts: usize, seconds: usize) -> Self {
        let width = (2 * seconds).next_multiple_of(LANES);
        Self { bytes: vec![LEVEL; firsts * width], width }
    }

    /// The table for the round before this one, unless the budget is spent.
    pub fn before(
        &self,
        firsts: &[Prospect],
        seconds: &[Prospect],
        swings: &Swings,
        budget: &dyn Budget,
    ) -> Option<Self> {
        let width = (2 * seconds.len()).next_multiple_of(LANES);
        let mut bytes = vec![0; firsts.len() * width];
        let scratch = || (Vec::new(), vec![[0; LANES]; width]);
        let blocks = bytes.par_chunks_mut(LANES * width).zip(firsts.par_chunks(LANES));
        blocks.try_for_each_init(scratch, |(later, now), (rows, firsts)| {
            let effects = self.gather(firsts, swings, later);
            for (second, pair) in seconds.iter().zip(now.as_chunks_mut().0) {
                back_up(second, &effects, later, pair);
            }
            for (index, tile) in now.as_chunks_mut().0.iter_mut().enumerate() {
                transpose(tile);
                for (lane, row) in rows.chunks_exact_mut(width).enumerate() {
                    row.as_chunks_mut().0[index] = tile[lane];
                }
            }
            (!budget.is_spent()).then_some(())
        })?;
        Some(Self { bytes, width })
    }

    /// The least and the most that the first player's further margin can be made.
    #[inline]
    pub fn get(&self, first: usize, second: usize) -> [i32; 2] {
        let [least, most] = self.bytes.as_chunks().0[first * (self.width / 2) + second];
        [i32::from(least) - i32::from(LEVEL), i32::from(most) - i32::from(LEVEL)]
    }

    /// Turns the rows that `firsts` move to into lanes, in `later[move][byte of the row]`, and gives each move's
    /// effect against each cell. A prospect with fewer moves than the others repeats its last, which changes no bound.
    fn gather(&self, firsts: &[Prospect], swings: &Swings, later: &mut Vec<Vec<Lanes>>) -> Vec<[Effect; 17]> {
        let count = firsts.iter().map(Prospect::count).max().unwrap_or(0);
        later.resize_with(count, || vec![[0; LANES]; self.width]);
        let gather_move = |(index, columns): (usize, &mut Vec<Lanes>)| {
            let steps: [_; LANES] = from_fn(|lane| {
                let first = &firsts[lane.min(firsts.len() - 1)];
                first.step(index.min(first.count() - 1))
            });
            let rows = steps.map(|(_, next)| self.bytes[next * self.width..][..self.width].as_chunks().0);
            for (index, tile) in columns.as_chunks_mut().0.iter_mut().enumerate() {
                for (lane, lanes) in tile.iter_mut().enumerate() {
                    *lanes = rows[lane][index];
                }
                transpose(tile);
            }
            from_fn(|reply| Effect::of(steps.map(|(cell, _)| swings[cell][reply])))
        };
        later.iter_mut().enumerate().map(gather_move).collect()
    }
}

/// The maximin of the lower bounds and the minimax of the upper bounds that the moves lead to.
///
/// They are built in place and out of line, where the compiler vectorizes them even at level 2.
#[inline(never)]
fn back_up(second: &Prospect, effects: &[[Effect; 17]], later: &[Vec<Lanes>], [least, most]: &mut [Lanes; 2]) {
    (*least, *most) = ([0; LANES], [u8::MAX; LANES]);
    let mut ceilings = [[0; LANES]; MOST_MOVES];
    let ceilings = &mut ceilings[..second.count()];
    for (own, effects) in effects.iter().enumerate() {
        let (later, mut floor) = (later[own].as_chunks::<2>().0, [u8::MAX; LANES]);
        for (index, ceiling) in ceilings.iter_mut().enumerate() {
            let (cell, next) = second.step(index);
            let ([low, high], Effect { keep, add }) = (&later[next], &effects[cell]);
            lanewise(&mut floor, |floor, lane| floor.min((low[lane] & keep[lane]).wrapping_add(add[lane])));
            lanewise(ceiling, |ceiling, lane| ceiling.max((high[lane] & keep[lane]).wrapping_add(add[lane])));
        }
        lanewise(least, |least, lane| least.max(floor[lane]));
    }
    for ceiling in ceilings {
        lanewise(most, |most, lane| most.min(ceiling[lane]));
    }
}

impl Effect {
    fn of(swings: [i8; LANES]) -> Self {
        let knockout = |swing: i8| LEVEL.wrapping_add_signed(swing.signum() * DECISIVE);
        Self {
            keep: swings.map(|swing| if swing.abs() == KNOCKOUT { 0 } else { u8::MAX }),
            add: swings.map(|swing| if swing.abs() == KNOCKOUT { knockout(swing) } else { swing as u8 }),
        }
    }
}

#[inline(always)]
fn lanewise(lanes: &mut Lanes, update: impl Fn(u8, usize) -> u8) {
    for (lane, value) in lanes.iter_mut().enumerate() {
        *value = update(*value, lane);
    }
}

/// A perfect shuffle rotates the eight bits of each byte's index by one, so four of them swap row and column.
fn transpose(tile: &mut [Lanes; LANES]) {
    let mut spare = [[0; LANES]; LANES];
    for _ in 0..2 {
        shuffle(tile, &mut spare);
        shuffle(&spare, tile);
    }
}

/// Kept out of line, where the compiler sees a plain interleaving loop to vectorize.
#[inline(never)]
fn shuffle(tile: &[Lanes; LANES], shuffled: &mut [Lanes; LANES]) {
    let (top, bottom) = tile.as_flattened().split_at(LANES * LANES / 2);
    for ((pair, &a), &b) in shuffled.as_flattened_mut().as_chunks_mut().0.iter_mut().zip(top).zip(bottom) {
        *pair = [a, b];
    }
}
