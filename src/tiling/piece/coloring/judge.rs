//! Judges a pupil's coloring.
//!
//! It proves that there is no cover exactly when no whole numbers of pieces, each covering colors that a piece can
//! cover, add up to the colors of the free squares. So it is turned down only with such a mix in hand.

use super::argument::ColoringProof;
use super::census::Census;
use super::colors::Colors;
use super::counting::Counting;
use super::linear::{self, Relaxed};
use super::mix::{self, Mix};
use super::pattern::Pattern;
use super::weights;
use crate::budget::Budget;
use crate::tiling::board::Board;
use crate::tiling::certificate::Flaw;
use crate::tiling::piece::shape::Piece;

/// The most colors to offer a pupil, with the uncolored squares as one. More are judged rightly, but slowly.
pub const MOST_COLORS: usize = 6;

#[derive(Clone, Debug)]
pub enum Judgment {
    /// It proves it, by this count.
    Proves(Box<ColoringProof>),
    /// It proves it, though by no single count: every mix of these kinds was tried, and none adds up.
    NoMixAddsUp(Census),
    Escapes(Escape),
    /// The budget ran out.
    Unknown,
}

/// Why counting these colors does not rule out a cover.
#[derive(Clone, Debug)]
pub struct Escape {
    pub census: Census,
    /// For each kind in the census, how many such pieces. Together they cover as many of each color as are free.
    pub mix: Vec<usize>,
    /// A kind, rarer than the rest together, without which a count of squares would have been a proof.
    pub culprit: Option<usize>,
}

pub fn judge(free: &Board, piece: Piece, colors: &Colors, budget: &dyn Budget) -> Result<Judgment, Flaw> {
    let census = Census::of(free, piece, colors);
    let counting = Counting::of_squares(&census).or_else(|| {
        weights::countings(&census, budget).into_iter().min_by_key(|counting| weights::difficulty(&census, counting))
    });
    if let Some(counting) = counting {
        let proof = ColoringProof::check(free, Pattern::Given, colors.clone(), census, counting)?;
        return Ok(Judgment::Proves(Box::new(proof)));
    }
    let guess = match linear::relax(&census, budget) {
        Some(Relaxed::Possible(guess)) => guess,
        _ => Vec::new(),
    };
    Ok(match mix::search(&census, &guess, budget) {
        Mix::Found(mix) => Judgment::Escapes(Escape { culprit: culprit(&census), census, mix }),
        Mix::Impossible => Judgment::NoMixAddsUp(census),
        Mix::Stopped => Judgment::Unknown,
    })
}

fn culprit(census: &Census) -> Option<usize> {
    let ways = |index: usize| census.kinds[index].placements.len();
    let all: usize = (0..census.kinds.len()).map(ways).sum();
    let is_needed = |index: usize| {
        let mut others = census.without_placements();
        others.kinds.remove(index);
        Counting::of_squares(&others).is_some()
    };
    let rare = (0..census.kinds.len()).filter(|&index| 2 * ways(index) < all);
    rare.filter(|&index| is_needed(index)).min_by_key(|&index| ways(index))
}
