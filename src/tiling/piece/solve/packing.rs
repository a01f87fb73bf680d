//! A good try at a board that has no cover, for showing what is left over. It need not be the best.

use std::collections::BTreeMap;

use super::sweep::{Front, Sweep};
use crate::tiling::board::Board;
use crate::tiling::piece::shape::{Piece, Placement};

/// Squares times the fronts that are kept at each. Plenty for the best try on a board of a class's size.
const MOST_FRONTS_IN_ALL: usize = 30_000;
/// The choice that leaves the first square bare.
const SKIP: u64 = 1;

/// The way to a front that leaves the fewest squares bare.
#[derive(Clone, Copy, Default)]
struct Way {
    bare: usize,
    from: Front,
    choice: u64,
}

/// Pieces that do not overlap. There are none if the board is too wide to sweep.
pub fn good_try(free: &Board, piece: Piece) -> Vec<Placement> {
    let Some(sweep) = Sweep::new(free, piece) else { return Vec::new() };
    let mut reached = vec![BTreeMap::<u64, Way>::new(); sweep.end() + 1];
    reached[0].insert(0, Way::default());
    for place in 0..sweep.end() {
        let mut best: Vec<(usize, u64)> = reached[place].iter().map(|(&covered, way)| (way.bare, covered)).collect();
        best.sort_unstable();
        for (bare, covered) in best.into_iter().take(MOST_FRONTS_IN_ALL.div_ceil(sweep.end())) {
            let from = Front { place, covered };
            for &choice in sweep.choices(from).iter().chain([&SKIP]) {
                let Some(next) = sweep.after(from, choice) else { continue };
                let way = Way { bare: bare + usize::from(choice == SKIP), from, choice };
                let known = reached[next.place].entry(next.covered).or_insert(way);
                if way.bare < known.bare {
                    *known = way;
                }
            }
        }
    }
    let (mut pieces, mut front) = (Vec::new(), Front { place: sweep.end(), covered: 0 });
    while let Some(way) = reached[front.place].get(&front.covered).filter(|_| front.place > 0) {
        if way.choice != SKIP {
            pieces.push(sweep.placement(way.from, way.choice));
        }
        front = way.from;
    }
    pieces
}
