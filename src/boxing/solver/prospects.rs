//! One player's possible futures, round by round, with walks that have the same future merged.
//!
//! Knows nothing about the numbers or the opponent.

use crate::boxing::position::{Cell, NEIGHBORS, NOWHERE, Walk};
use rustc_hash::FxHashMap;

pub const MOST_MOVES: usize = 8;

/// All that a walk's future depends on, one bit a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Outlook {
    steps: u16,
    reachable: u16,
}

/// The walks of one round that share an outlook.
#[derive(Clone, Copy)]
pub struct Prospect {
    /// The same in every round that has this outlook, and below 2^14.
    pub id: u16,
    count: u8,
    cells: [Cell; MOST_MOVES],
    /// Where each move leads in the next round's layer.
    next: [u16; MOST_MOVES],
}

/// The prospects of one round.
#[derive(Default)]
pub struct Layer {
    pub prospects: Vec<Prospect>,
    places: FxHashMap<Outlook, u16>,
}

/// A layer for now and one after each of `rounds` more.
///
/// Prospects that follow the same one are mostly adjacent, unless `by_count` groups them by their number of moves.
pub fn layers(from: Walk, rounds: usize, by_count: bool) -> Vec<Layer> {
    let mut ids = FxHashMap::default();
    let mut layers: Vec<Layer> = Vec::new();
    let mut outlooks = vec![Outlook::of(from)];
    for _ in 0..=rounds {
        let mut layer = Layer { prospects: Vec::new(), places: outlooks.iter().copied().zip(0..).collect() };
        let sequels: Vec<_> = outlooks.iter().map(|outlook| outlook.moves()).collect();
        let mut places = FxHashMap::default();
        let mut following: Vec<_> = sequels.iter().flatten().map(|&(_, next)| next).collect();
        following.retain(|&next| places.insert(next, 0).is_none());
        if by_count {
            following.sort_by_key(|next| next.steps.count_ones());
        }
        places.extend(following.iter().copied().zip(0..));

        for (outlook, moves) in outlooks.into_iter().zip(sequels) {
            let fresh = ids.len() as u16;
            let id = *ids.entry(outlook).or_insert(fresh);
            let mut prospect = Prospect { id, count: moves.len() as u8, cells: [0; _], next: [0; _] };
            for (index, (cell, next)) in moves.into_iter().enumerate() {
                (prospect.cells[index], prospect.next[index]) = (cell, places[&next]);
            }
            layer.prospects.push(prospect);
        }
        layers.push(layer);
        outlooks = following;
    }
    layers
}

impl Layer {
    pub fn place(&self, walk: Walk) -> usize {
        usize::from(*self.places.get(&Outlook::of(walk)).expect("the walk follows from the solver's first position"))
    }
}

impl Prospect {
    /// How many moves there are: one, to nowhere, when trapped.
    #[inline]
    pub fn count(&self) -> usize {
        usize::from(self.count).min(MOST_MOVES)
    }

    /// The cell that a move steps to, and its place in the next layer.
    #[inline]
    pub fn step(&self, index: usize) -> (usize, usize) {
        (usize::from(self.cells[index]), usize::from(self.next[index]))
    }
}

impl Outlook {
    fn of(walk: Walk) -> Self {
        Self::at(walk.at, !walk.visited)
    }

    fn at(cell: Cell, free: u16) -> Self {
        let steps = NEIGHBORS[usize::from(cell)] & free;
        let mut reachable = steps;
        loop {
            // The masks keep a sideways shift from wrapping to another row.
            let wide = reachable | (reachable & 0x7777) << 1 | (reachable & 0xeeee) >> 1;
            let grown = (wide | wide << 4 | wide >> 4) & free;
            if grown == reachable {
                return Self { steps, reachable };
            }
            reachable = grown;
        }
    }

    fn moves(self) -> Vec<(Cell, Self)> {
        if self.steps == 0 {
            return vec![(NOWHERE, self)];
        }
        let cells = (0..16).filter(|cell| self.steps >> cell & 1 == 1);
        cells.map(|cell| (cell, Self::at(cell, self.reachable & !(1 << cell)))).collect()
    }
}
