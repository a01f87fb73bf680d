//! Decides a game with another piece, and has its certificate checked.

use super::certificate::Cover;
use super::coloring::{self, ColoringProof};
use super::golomb::Golomb;
use super::shape::Piece;
use super::solve::{Search, Searched, bricks};
use crate::budget::Budget;
use crate::tiling::certificate::Flaw;
use crate::tiling::proof::{Game, Side};

/// The largest board to decide: as many squares as 64x64 has.
pub const MOST_SQUARES: usize = 4096;
/// Most covers are found in these first rounds of the search, which cost less than seeking weights does.
const ROUNDS_BEFORE_WEIGHTS: usize = 3;

/// Who wins a game with another piece, and why.
#[derive(Clone, Debug)]
pub struct PieceProof {
    pub(crate) game: Game,
    pub(crate) piece: Piece,
    pub(crate) verdict: PieceVerdict,
}

#[derive(Clone, Debug)]
pub enum PieceVerdict {
    /// With the induction that made it, if one did.
    Covered(Cover, Option<Golomb>),
    Colored(Box<ColoringProof>),
    /// Every way was tried and none covers the board. No coloring was found, so there is no certificate.
    Exhausted,
    /// The budget ran out.
    Unknown,
}

impl PieceProof {
    /// Whether the pieces can cover the free squares. `None` if the budget ran out first.
    pub fn has_cover(&self) -> Option<bool> {
        match self.verdict {
            PieceVerdict::Covered(..) => Some(true),
            PieceVerdict::Colored(_) | PieceVerdict::Exhausted => Some(false),
            PieceVerdict::Unknown => None,
        }
    }

    /// The player who covers is still called paperclips.
    pub(crate) fn winner(&self) -> Option<Side> {
        self.has_cover().map(Side::winning)
    }
}

pub fn prove(game: Game, piece: Piece, budget: &dyn Budget) -> Result<PieceProof, Flaw> {
    Ok(PieceProof { verdict: verdict(&game, piece, budget)?, game, piece })
}

/// Whether there is a cover, or `None` if the budget ran out. Quicker than `prove`, since it seeks no simple reason.
pub fn has_cover(game: &Game, piece: Piece, budget: &dyn Budget) -> Result<Option<bool>, Flaw> {
    if !game.free.size().is_multiple_of(piece.size()) {
        return Ok(Some(false));
    }
    let mut search = Search::new(&game.free, piece);
    let mut searched = search.run(1, budget);
    if matches!(searched, Searched::Stopped) {
        if coloring::by_pattern(game, piece)?.is_some() {
            return Ok(Some(false));
        }
        searched = search.run(usize::MAX, budget);
    }
    match searched {
        Searched::Found(pieces) => Cover::check(&game.free, piece, pieces).map(|_| Some(true)),
        Searched::Exhausted => Ok(Some(false)),
        Searched::Stopped => Ok(None),
    }
}

fn verdict(game: &Game, piece: Piece, budget: &dyn Budget) -> Result<PieceVerdict, Flaw> {
    if let Some(golomb) = Golomb::of(game, piece) {
        return Ok(PieceVerdict::Covered(Cover::check(&game.free, piece, golomb.trominoes())?, Some(golomb)));
    }
    if let Some(proof) = coloring::by_pattern(game, piece)? {
        return Ok(PieceVerdict::Colored(Box::new(proof)));
    }
    budget.stage("looking for a cover");
    let mut search = Search::new(&game.free, piece);
    let mut searched = search.run(ROUNDS_BEFORE_WEIGHTS, budget);
    if matches!(searched, Searched::Stopped) {
        searched = bricks::cover(&game.free, piece, budget).map_or(searched, Searched::Found);
    }
    if !matches!(searched, Searched::Found(_)) {
        budget.stage("looking for a coloring");
        if let Some(proof) = coloring::by_weights(game, piece, budget)? {
            return Ok(PieceVerdict::Colored(Box::new(proof)));
        }
    }
    if matches!(searched, Searched::Stopped) {
        budget.stage("trying every way");
        searched = search.run(usize::MAX, budget);
    }
    Ok(match searched {
        Searched::Found(pieces) => PieceVerdict::Covered(Cover::check(&game.free, piece, pieces)?, None),
        Searched::Exhausted => PieceVerdict::Exhausted,
        Searched::Stopped => PieceVerdict::Unknown,
    })
}
