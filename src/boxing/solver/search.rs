//! The value of a position, by a depth-first search of the positions that the bounds leave open.
//!
//! Knows nothing about mixes or threads, but any number of threads may search at once.

use super::bounds::Bounds;
use super::chances::{Chances, members};
use super::memo::{Memo, WIN};
use super::prospects::{self, Layer, MOST_MOVES, Prospect};
use super::round::Round;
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
        let [least, most] = self.bounds[depth].get(places[0], places[1]).map(|margin| (node.lead + margin).signum());
        let value = if least == most { least * WIN } else { self.recall(node, budget)? };
        Some(f64::from(value) / f64::from(WIN))
    }

    fn recall(&self, node: Node, budget: &dyn Budget) -> Option<i32> {
        let key = self.key(node);
        self.memo.get(key).or_else(|| self.expand(node, budget).inspect(|&value| self.memo.set(key, value)))
    }

    /// Solves one round as a matrix game.
    ///
    /// Much of the time goes in waiting for memory. So the bounds are read for all the moves in a loop of their own,
    /// with no branch on what they hold, and the waits overlap.
    fn expand(&self, node: Node, budget: &dyn Budget) -> Option<i32> {
        if self.bounds.len() - node.depth > ASKING_ROUNDS && budget.is_spent() {
            return None;
        }
        let [first, second] = self.prospects(node);
        let play = |row: usize, column: usize| {
            let ((a, next_a), (b, next_b)) = (first.step(row), second.step(column));
            let swing = i32::from(self.swings[a][b]);
            (swing, Node { depth: node.depth + 1, places: [next_a, next_b], lead: node.lead + swing })
        };

        let bounds = &self.bounds[node.depth + 1];
        let mut margins = [[[0; 2]; MOST_MOVES]; MOST_MOVES];
        for (row, margins) in margins[..first.count()].iter_mut().enumerate() {
            for (column, margins) in margins[..second.count()].iter_mut().enumerate() {
                *margins = bounds.get(first.step(row).1, second.step(column).1);
            }
        }
        let mut chances = Chances::default();
        for (row, margins) in margins[..first.count()].iter().enumerate() {
            for (column, margins) in margins[..second.count()].iter().enumerate() {
                let (swing, next) = play(row, column);
                let leads = if swing.abs() == i32::from(KNOCKOUT) {
                    [swing; 2]
                } else {
                    [next.lead + margins[0], next.lead + margins[1]]
                };
                chances.note(row, column, leads);
            }
        }

        let [rows, columns] = chances.contenders([first.count(), second.count()]);
        let find = |row, column| self.recall(play(row, column).1, budget);
        let mut round = Round { moves: [rows, columns], payoffs: [[[0; 2]; MOST_MOVES]; MOST_MOVES], find };
        for row in members(rows) {
            for column in members(columns) {
                let [worst, best] = chances.outcomes(row, column);
                round.payoffs[row][column] = [worst * WIN, best * WIN];
            }
        }
        round.value()
    }

    fn prospects(&self, node: Node) -> [&Prospect; 2] {
        let prospect = |player: usize| &self.layers[player][node.depth].prospects[node.places[player]];
        [prospect(0), prospect(1)]
    }

    /// Leaves out the round, on which the value does not depend.
    fn key(&self, node: Node) -> u64 {
        let [first, second] = self.prospects(node);
        u64::from(first.id) << 22 | u64::from(second.id) << 8 | (node.lead + 128) as u64
    }
}

/// Whoever can still move has stepped in every round, so the longer walk tells the round.
fn rounds_left(position: Position) -> usize {
    position.walks.iter().fold(ROUNDS, |left, walk| left.min(walk.visited.count_zeros() as usize))
}
