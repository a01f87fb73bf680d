//! Reads off a flow that is stuck why the squares cannot all have two edges.

use std::collections::HashSet;

use super::loops::Loops;
use crate::tiling::board::graph::Graph;
use crate::tiling::board::{Board, Square};

/// How many squares of each color to start from.
const MOST_ROOTS: usize = 16;

/// The smallest of several shortages on a balanced board, given as many edges as its squares can have.
pub fn find(board: &Board, open: &Graph, loops: &Loops) -> Vec<Square> {
    let lacking = |color| open.squares().filter(move |&slot| slot % 2 == color && loops.used.degree(slot) < 2);
    let mut smallest: Option<Vec<usize>> = None;
    for root in [0, 1].into_iter().flat_map(|color| lacking(color).take(MOST_ROOTS)) {
        let limit = smallest.as_ref().map_or(usize::MAX, Vec::len);
        smallest = rivals(open, &loops.used, root, limit).or(smallest);
    }
    let mut slots = smallest.unwrap_or_default();
    slots.sort_unstable();
    slots.into_iter().map(|slot| board.square_at(slot)).collect()
}

/// `root`, the squares whose edges it could take over, those whose edges they could, and so on, if they are fewer than
/// `limit`. Every edge that their neighbors can give them is in use, and `root` still lacks one.
fn rivals(open: &Graph, used: &Graph, root: usize, limit: usize) -> Option<Vec<usize>> {
    let (mut slots, mut seen) = (vec![root], HashSet::from([root]));
    let mut head = 0;
    while let Some(&slot) = slots.get(head) {
        head += 1;
        for full in open.beyond(slot, open.sides(slot).less(used.sides(slot))) {
            slots.extend(used.beyond(full, used.sides(full)).filter(|&rival| seen.insert(rival)));
        }
        if slots.len() >= limit {
            return None;
        }
    }
    Some(slots)
}
