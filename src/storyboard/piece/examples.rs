//! A few pieces on a colored board, to stand for all the ways to lay one.

use std::cmp::Reverse;

use crate::tiling::board::{Board, Square};
use crate::tiling::piece::Placement;
use crate::tiling::piece::coloring::{ColoringProof, Kind};

const MOST: usize = 4;

/// Pieces that lie apart, and that differ in what they cover or in which way they lie.
pub fn choose(board: &Board, proof: &ColoringProof) -> Vec<Placement> {
    let values = &proof.counting.values;
    // Doubled, so that the middle of an even side is a whole number.
    let middle = Square::new(board.width() + 1, board.height() + 1);
    let off_center = |squares: &Placement| squares.iter().map(|s| middle.distance(Square::new(2 * s.x, 2 * s.y))).max();
    let mut chosen: Vec<(&Kind, &Placement)> = Vec::new();
    while chosen.len() < MOST {
        let gap = |squares: &Placement| {
            let taken = chosen.iter().flat_map(|(_, other)| other.iter());
            let gaps = taken.flat_map(|a| squares.iter().map(|b| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))));
            gaps.min().unwrap_or(u16::MAX)
        };
        let merit = |&(kind, squares): &(&Kind, &Placement)| {
            let is_new_score = chosen.iter().all(|(other, _)| other.score(values) != kind.score(values));
            let is_new_way = chosen.iter().all(|(_, other)| !lie_alike(squares, other));
            // Among numbers, a piece on zeros alone shows nothing.
            let is_telling = proof.counting.is_plain() || kind.colors.iter().any(|&color| values[color] != 0);
            let is_wanted = is_telling && if is_new_score { gap(squares) > 0 } else { is_new_way && gap(squares) > 1 };
            is_wanted.then(|| {
                let score = Reverse(kind.score(values));
                (is_new_score, score, gap(squares) > 1, is_new_way, Reverse(off_center(squares)))
            })
        };
        let all = proof.census.kinds.iter().flat_map(|kind| kind.placements.iter().map(move |squares| (kind, squares)));
        let best = all.filter_map(|example| Some((merit(&example)?, example))).max_by_key(|&(merit, _)| merit);
        let Some((_, example)) = best else { break };
        chosen.push(example);
    }
    chosen.into_iter().map(|(_, squares)| squares.clone()).collect()
}

fn lie_alike(a: &Placement, b: &Placement) -> bool {
    a.iter().zip(b).all(|(s, t)| s.x + b[0].x == t.x + a[0].x && s.y + b[0].y == t.y + a[0].y)
}
