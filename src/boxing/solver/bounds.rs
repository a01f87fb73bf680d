//! The margin each player can force from here on, even if always made to show their move first.
//!
//! Knows nothing about the lead or about mixes. A round's table covers every pair of prospects, and is worked out from
//! the next round's with sixteen of the first player's prospects side by side.

use super::margins::{self, DECISIVE, LEVEL, UNPACKED};
use super::prospects::{MOST_MOVES, Prospect};
use super::table::{self, Table};
use crate::boxing::position::{KNOCKOUT, Swings};
use crate::budget::Budget;
use rayon::prelude::*;
use std::array::from_fn;
use wide::u8x16;

const LANES: usize = 16;
type Lanes = u8x16;
type Tile = [Lanes; LANES];

/// One round's table: a row for each prospect of the first player, holding packed margins for each of the second's.
pub struct Bounds {
    bytes: Table,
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
        let mut bytes = table::of_zeros(firsts * width);
        bytes.fill(margins::pack(Lanes::splat(LEVEL), Lanes::splat(LEVEL)).to_array()[0]);
        Self { bytes, width }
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
        let mut bytes = table::of_zeros(firsts.len() * width);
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
        let effects: [[Lanes; MOVES]; 17] = from_fn(|reply| {
            from_fn(|own| Lanes::from_array(from_fn(|lane| effect(swings[steps[own][lane].0][reply]))))
        });

        // The rows that the moves lead to are turned into lanes, by the second player's prospect and then by move.
        scratch.resize(self.width * MOVES, Default::default());
        let later = scratch.as_chunks_mut::<MOVES>().0;
        let (pieces, mut tile) = (self.bytes.as_chunks().0, Tile::default());
        for (index, columns) in later.chunks_exact_mut(LANES).enumerate() {
            for (own, steps) in steps.iter().enumerate() {
                for lane in 0..LANES {
                    tile[lane] = Lanes::from_array(pieces[steps[lane].1 * (self.width / LANES) + index]);
                }
                transpose(&mut tile);
                for place in 0..LANES {
                    columns[place][own] = margins::unpack(tile[place]);
                }
            }
        }

        let width = seconds.len().next_multiple_of(LANES);
        for (index, seconds) in seconds.chunks(LANES).enumerate() {
            for (place, second) in seconds.iter().enumerate() {
                tile[place] = back_up(second, &effects, later);
            }
            transpose(&mut tile);
            for (lane, row) in rows.chunks_exact_mut(width).enumerate() {
                row.as_chunks_mut().0[index] = tile[lane].to_array();
            }
        }
    }
}

/// What a round adds to a later margin, with wrapping.
fn effect(swing: i8) -> u8 {
    (if swing.abs() == KNOCKOUT { swing.signum() * DECISIVE } else { swing }).cast_unsigned()
}

/// The maximin of the lower bounds and the minimax of the upper bounds that the moves lead to, packed.
#[inline(always)]
fn back_up<const MOVES: usize>(
    second: &Prospect,
    effects: &[[Lanes; MOVES]; 17],
    later: &[[[Lanes; 2]; MOVES]],
) -> Lanes {
    let (mut floors, mut most) = ([Lanes::MAX; MOVES], Lanes::MAX);
    for index in 0..second.count() {
        let (cell, next) = second.step(index);
        let (later, effects, mut ceiling) = (&later[next], &effects[cell], Lanes::MIN);
        for own in 0..MOVES {
            let [low, high] = later[own];
            floors[own] = floors[own].min(low + effects[own]);
            ceiling = ceiling.max(high + effects[own]);
        }
        most = most.min(ceiling);
    }
    margins::pack(floors.into_iter().fold(Lanes::MIN, Lanes::max), most)
}

/// A perfect shuffle rotates the eight bits of each byte's index by one, so four of them swap row and column.
#[inline(always)]
fn transpose(tile: &mut Tile) {
    for _ in 0..4 {
        let before = *tile;
        for row in 0..LANES / 2 {
            tile[2 * row] = Lanes::interleave_low(before[row], before[row + LANES / 2]);
            tile[2 * row + 1] = Lanes::interleave_high(before[row], before[row + LANES / 2]);
        }
    }
}
