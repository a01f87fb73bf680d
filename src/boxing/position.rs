//! Where the players stand, with no knowledge of the numbers on their grids.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// A square of a grid, counted row by row from START, which is 0.
pub type Cell = u8;

/// What a trapped player steps to. It is worth 0.
pub const NOWHERE: Cell = 16;

pub const ROUNDS: usize = 15;

/// The swing of a round that ends the match: beyond any lead.
pub const KNOCKOUT: i8 = 100;

/// The first player's points less the second's, for each pair of cells; ±[`KNOCKOUT`] for a knockout.
pub type Swings = [[i8; 17]; 17];

/// One player's place, and the cells behind them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Walk {
    pub at: Cell,
    /// One bit a cell, START and `at` included.
    pub visited: u16,
}

/// All that best play depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub walks: [Walk; 2],
    /// The first player's score less the second's.
    pub lead: i8,
}

/// The cells a king's move from each cell, one bit each.
pub const NEIGHBORS: [u16; 16] = {
    let mut table = [0; 16];
    let mut pair: usize = 0;
    while pair < 256 {
        let (a, b) = (pair / 16, pair % 16);
        if a != b && (a / 4).abs_diff(b / 4) <= 1 && (a % 4).abs_diff(b % 4) <= 1 {
            table[a] |= 1 << b;
        }
        pair += 1;
    }
    table
};

impl Walk {
    pub const START: Self = Self { at: 0, visited: 1 };

    /// The cells that can be stepped to, in order. A trapped player has none.
    pub fn steps(self) -> impl Iterator<Item = Cell> {
        let mut open = NEIGHBORS[usize::from(self.at)] & !self.visited;
        std::iter::from_fn(move || {
            let cell = (open != 0).then(|| open.trailing_zeros() as Cell)?;
            open &= open - 1;
            Some(cell)
        })
    }

    pub fn is_trapped(self) -> bool {
        self.steps().next().is_none()
    }

    /// The steps, or just [`NOWHERE`] when trapped.
    pub fn moves(self) -> Vec<Cell> {
        if self.is_trapped() { vec![NOWHERE] } else { self.steps().collect() }
    }

    /// Whether `cell` is one of the [`moves`](Self::moves).
    pub fn allows(self, cell: Cell) -> bool {
        if cell == NOWHERE { self.is_trapped() } else { self.steps().any(|step| step == cell) }
    }

    pub fn then(self, cell: Cell) -> Self {
        if cell == NOWHERE { self } else { Self { at: cell, visited: self.visited | 1 << cell } }
    }

    /// The most steps that can still be taken.
    pub fn longest(self) -> usize {
        // One more than the answer for each walk, once it is known. No grid or rule changes it.
        static KNOWN: [AtomicU8; 16 << 16] = [const { AtomicU8::new(0) }; _];
        let known = &KNOWN[usize::from(self.visited) << 4 | usize::from(self.at)];
        if let Some(most) = known.load(Relaxed).checked_sub(1) {
            return most.into();
        }
        let (unvisited, mut most) = (self.visited.count_zeros() as usize, 0);
        for cell in self.steps() {
            most = most.max(1 + self.then(cell).longest());
            if most == unvisited {
                break;
            }
        }
        known.store(most as u8 + 1, Relaxed);
        most
    }
}

impl Position {
    pub const START: Self = Self { walks: [Walk::START; 2], lead: 0 };
}

#[test]
fn paths_are_counted_as_published() {
    fn count(walk: Walk, steps: usize) -> u64 {
        if steps == 0 { 1 } else { walk.steps().map(|cell| count(walk.then(cell), steps - 1)).sum() }
    }
    // OEIS A063000.
    let published = [3, 15, 75, 322, 1184, 3814, 10918, 27772, 61734, 116966, 183256, 228016, 211502, 128994, 37948];
    assert_eq!(std::array::from_fn(|i| count(Walk::START, i + 1)), published);
}

#[test]
fn remembered_longest_paths_are_those_of_a_full_search() {
    fn check(walk: Walk) -> usize {
        let most = walk.steps().map(|cell| 1 + check(walk.then(cell))).max().unwrap_or(0);
        assert_eq!([walk.longest(), walk.longest()], [most; 2], "{walk:?}");
        most
    }
    assert_eq!(check([5, 6, 9].into_iter().fold(Walk::START, Walk::then)), 12);
    assert_eq!(check([1, 5, 9, 13].into_iter().fold(Walk::START, Walk::then)), 8);
}
