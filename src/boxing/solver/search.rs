//! The value of a position, by a depth-first search of the positions that the bounds leave open.
//!
//! Knows nothing about mixes or threads, but any number of threads may search at once.

use super::bounds::Bounds;
use super::matrix::Matrix;
use super::memo::{Memo, WIN};
use super::prospects::{self, Layer, MOST_MOVES};
use crate::boxing::position::{KNOCKOUT, Position, ROUNDS, Swings};
use crate::budget::Budget;

/// Positions with this many rounds left are few enough, and slow enough, to ask the budget at each.
const ASKING_ROUNDS: usize = 11;

pub struct Search {
    swings: Swings,
    /// Each player's prospects, by rounds since the first position.
    layers: [Vec<Layer>; 2],
    /// Likewise by rounds since the first position.
    bounds: Vec<Bounds>,
    memo: Memo,
}

/// A position, with each walk as a place in its layer.
#[derive(Clone, Copy)]
struct Node {
    depth: usize,
    places: [usize; 2],
    lead: i32,
}

impl Search {
    pub fn new(swings: &Swings, from: Position, budget: &dyn Budget) -> Option<Self> {
        let rounds = rounds_left(from);
        // The bounds take the first player's prospects in blocks, at the cost of the one with the most moves.
        let (firsts, seconds) = rayon::join(
            || prospects::layers(from.walks[0], rounds, true),
            || prospects::layers(from.walks[1], rounds, false),
        );
        let sizes: Vec<_> = firsts.iter().zip(&seconds).map(|(a, b)| (a.prospects.len(), b.prospects.len())).collect();
        let pairs: usize = sizes.iter().map(|(a, b)| a * b).sum();

        let mut bounds = vec![Bounds::last(sizes[rounds].0, sizes[rounds].1)];
        let mut done = 0;
        for depth in (0..rounds).rev() {
            let later = &bounds[bounds.len() - 1];
            bounds.push(later.before(&firsts[depth].prospects, &seconds[depth].prospects, swings, budget)?);
            done += sizes[depth].0 * sizes[depth].1;
            budget.progress(done as u64, pairs as u64);
        }
        bounds.reverse();
        Some(Self { swings: *swings, layers: [firsts, seconds], bounds, memo: Memo::with_room_for(pairs) })
    }

    /// The value of a position that follows the first, unless the budget is spent.
    pub fn value(&self, position: Position, budget: &dyn Budget) -> Option<f64> {
        if position.walks.iter().all(|walk| walk.is_trapped()) {
            return Some(position.lead.signum().into());
        }
        let depth = self.bounds.len() - 1 - rounds_left(position);
        let places = [0, 1].map(|player| self.layers[player][depth].place(position.walks[player]));
        let node = Node { depth, places, lead: position.lead.into() };
        let [least, most] = self.outcomes(node);
        let value = if least == most { least * WIN } else { self.recall(node, budget)? };
        Some(f64::from(value) / f64::from(WIN))
    }

    /// The worst and the best outcome for the first player that the bounds allow: -1, 0 or 1.
    fn outcomes(&self, node: Node) -> [i32; 2] {
        self.bounds[node.depth].get(node.places[0], node.places[1]).map(|margin| (node.lead + margin).signum())
    }

    fn recall(&self, node: Node, budget: &dyn Budget) -> Option<i32> {
        let [first, second] = [0, 1].map(|player| self.layers[player][node.depth].prospects[node.places[player]].id);
        let key = u64::from(first) << 22 | u64::from(second) << 8 | (node.lead + 128) as u64;
        if let Some(value) = self.memo.get(key) {
            return Some(value);
        }
        let value = self.expand(node, budget)?;
        self.memo.set(key, value);
        Some(value)
    }

    fn expand(&self, node: Node, budget: &dyn Budget) -> Option<i32> {
        if self.bounds.len() - node.depth > ASKING_ROUNDS && budget.is_spent() {
            return None;
        }
        let [first, second] = [0, 1].map(|player| &self.layers[player][node.depth].prospects[node.places[player]]);
        let mut matrix =
            Matrix { rows: first.count(), columns: second.count(), payoffs: [[0.0; MOST_MOVES]; MOST_MOVES] };
        for row in 0..first.count() {
            for column in 0..second.count() {
                let ((a, next_a), (b, next_b)) = (first.step(row), second.step(column));
                let swing = i32::from(self.swings[a][b]);
                let next = Node { depth: node.depth + 1, places: [next_a, next_b], lead: node.lead + swing };
                let [least, most] =
                    if swing.abs() == i32::from(KNOCKOUT) { [swing.signum(); 2] } else { self.outcomes(next) };
                let value = if least == most { least * WIN } else { self.recall(next, budget)? };
                matrix.payoffs[row][column] = f64::from(value) / f64::from(WIN);
            }
        }
        Some((matrix.value() * f64::from(WIN)).round() as i32)
    }
}

/// Whoever can still move has stepped in every round, so the longer walk tells the round.
fn rounds_left(position: Position) -> usize {
    position.walks.iter().fold(ROUNDS, |left, walk| left.min(walk.visited.count_zeros() as usize))
}
