//! The margin each player can force from here on, even if always made to show their move first.
//!
//! Knows nothing about the lead or about mixes. A round's table covers every pair of prospects, and is worked out from
//! the next round's with sixteen of the first player's prospects side by side, in loops that the compiler vectorizes.

use super::margins::{self, DECISIVE, LEVEL, UNPACKED};
use super::prospects::{MOST_MOVES, Prospect};
use crate::boxing::position::{KNOCKOUT, Swings};
use crate::budget::Budget;
use rayon::prelude::*;
use std::array::from_fn;

const LANES: usize = 16;
type Lanes = [u8; LANES];
type Tile = [Lanes; LANES];

/// One round's table: a row for each prospect of the first player, holding packed margins for each of the second's.
pub struct Bounds {
    bytes: Vec<u8>,
    /// The length of a row, padded to whole lanes.
    width: usize,
}

/// Up to sixteen rows of a table in the making.
struct Block<'a> {
    firsts: &'a [Prospect],
    seconds: &'a [Prospect],
    swings: &'a Swings,
    rows: &'a mut [u8],
}

impl Bounds {
    /// The table for when no round is left.
    pub fn last(firsts: usize, seconds: usize) -> Self {
        let width = seconds.next_multiple_of(LANES);
        Self { bytes: vec![margins::pack(LEVEL, LEVEL); firsts * width], width }
    }

    /// The table for the round before this one, unless the budget is spent.
    pub fn before(
        &self,
        firsts: &[Prospect],
        seconds: &[Prospect],
        swings: &Swings,
        budget: &dyn Budget,
    ) -> Option<Self> {
        let width = seconds.len().next_multiple_of(LANES);
        let mut bytes = vec![0; firsts.len() * width];
        let blocks = bytes.par_chunks_mut(LANES * width).zip(firsts.par_chunks(LANES));
        blocks.try_for_each_init(Vec::new, |scratch, (rows, firsts)| {
            // With the number of moves fixed, the running bounds stay in registers.
            let fill = match firsts.iter().map(Prospect::count).max().unwrap_or(1) {
                1 => Self::fill::<1>,
                2 => Self::fill::<2>,
                3 => Self::fill::<3>,
                4 => Self::fill::<4>,
                5 => Self::fill::<5>,
                6 => Self::fill::<6>,
                _ => Self::fill::<MOST_MOVES>,
            };
            fill(self, Block { firsts, seconds, swings, rows }, scratch);
            (!budget.is_spent()).then_some(())
        })?;
        Some(Self { bytes, width })
    }

    /// The least and the most that the first player's further margin can be made.
    #[inline]
    pub fn get(&self, first: usize, second: usize) -> [i32; 2] {
        let [least, most] = UNPACKED[usize::from(self.bytes[first * self.width + second])];
        [least.into(), most.into()]
    }

    /// Works out a block of the round before. A prospect with fewer than `MOVES` repeats its last, which changes no bound.
    fn fill<const MOVES: usize>(&self, Block { firsts, seconds, swings, rows }: Block, scratch: &mut Vec<[Lanes; 2]>) {
        let steps: [[_; LANES]; MOVES] = from_fn(|own| {
            from_fn(|lane| {
                let first = &firsts[lane.min(firsts.len() - 1)];
                first.step(own.min(first.count() - 1))
            })
        });
        let effects: [[Lanes; MOVES]; 17] =
            from_fn(|reply| from_fn(|own| from_fn(|lane| effect(swings[steps[own][lane].0][reply]))));

        // The rows that the moves lead to are turned into lanes, by the second player's prospect and then by move.
        scratch.resize(self.width * MOVES, [[0; LANES]; 2]);
        let later = scratch.as_chunks_mut::<MOVES>().0;
        let pieces = self.bytes.as_chunks().0;
        let [mut tile, mut least, mut most] = [Tile::default(); 3];
        for (index, columns) in later.chunks_exact_mut(LANES).enumerate() {
            for (own, steps) in steps.iter().enumerate() {
                for (lane, lanes) in tile.iter_mut().enumerate() {
                    *lanes = pieces[steps[lane].1 * (self.width / LANES) + index];
                }
                transpose(&mut tile);
                unpack(&tile, &mut least, &mut most);
                for (place, column) in columns.iter_mut().enumerate() {
                    column[own] = [least[place], most[place]];
                }
            }
        }

        let width = seconds.len().next_multiple_of(LANES);
        for (index, seconds) in seconds.chunks(LANES).enumerate() {
            for (place, second) in seconds.iter().enumerate() {
                back_up(second, &effects, later, &mut least[place], &mut most[place]);
            }
            pack(&least, &most, &mut tile);
            transpose(&mut tile);
            for (lane, row) in rows.chunks_exact_mut(width).enumerate() {
                row.as_chunks_mut().0[index] = tile[lane];
            }
        }
    }
}

/// What a round adds to a later margin, with wrapping.
fn effect(swing: i8) -> u8 {
    (if swing.abs() == KNOCKOUT { swing.signum() * DECISIVE } else { swing }).cast_unsigned()
}

/// The maximin of the lower bounds and the minimax of the upper bounds that the moves lead to.
///
/// This and the functions below work in place and out of line, where the compiler vectorizes them even at level 2.
#[inline(never)]
fn back_up<const MOVES: usize>(
    second: &Prospect,
    effects: &[[Lanes; MOVES]; 17],
    later: &[[[Lanes; 2]; MOVES]],
    least: &mut Lanes,
    most: &mut Lanes,
) {
    (*least, *most) = ([0; LANES], [u8::MAX; LANES]);
    let mut floors = [[u8::MAX; LANES]; MOVES];
    for index in 0..second.count() {
        let (cell, next) = second.step(index);
        let (later, effects, mut ceiling) = (&later[next], &effects[cell], [0; LANES]);
        for (own, floor) in floors.iter_mut().enumerate() {
            let ([low, high], add) = (&later[own], &effects[own]);
            lanewise(floor, |floor, lane| floor.min(low[lane].wrapping_add(add[lane])));
            lanewise(&mut ceiling, |ceiling, lane| ceiling.max(high[lane].wrapping_add(add[lane])));
        }
        lanewise(most, |most, lane| most.min(ceiling[lane]));
    }
    for floor in &floors {
        lanewise(least, |least, lane| least.max(floor[lane]));
    }
}

#[inline(always)]
fn lanewise(lanes: &mut Lanes, update: impl Fn(u8, usize) -> u8) {
    for (lane, value) in lanes.iter_mut().enumerate() {
        *value = update(*value, lane);
    }
}

#[inline(never)]
fn pack(least: &Tile, most: &Tile, tile: &mut Tile) {
    let (least, most) = (least.as_flattened(), most.as_flattened());
    for (index, packed) in tile.as_flattened_mut().iter_mut().enumerate() {
        *packed = margins::pack(least[index], most[index]);
    }
}

#[inline(never)]
fn unpack(tile: &Tile, least: &mut Tile, most: &mut Tile) {
    let (least, most) = (least.as_flattened_mut(), most.as_flattened_mut());
    for (index, &packed) in tile.as_flattened().iter().enumerate() {
        (least[index], most[index]) = (margins::least(packed), margins::most(packed));
    }
}

/// A perfect shuffle rotates the eight bits of each byte's index by one, so four of them swap row and column.
fn transpose(tile: &mut Tile) {
    let mut spare = Tile::default();
    for _ in 0..2 {
        shuffle(tile, &mut spare);
        shuffle(&spare, tile);
    }
}

#[inline(never)]
fn shuffle(tile: &Tile, shuffled: &mut Tile) {
    let (top, bottom) = tile.as_flattened().split_at(LANES * LANES / 2);
    for ((pair, &a), &b) in shuffled.as_flattened_mut().as_chunks_mut().0.iter_mut().zip(top).zip(bottom) {
        *pair = [a, b];
    }
}
