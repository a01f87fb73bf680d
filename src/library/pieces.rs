//! The game with another piece in place of the paperclip.

use super::games::game;
use super::pictures::{Picture, Style, pictures};
use crate::budget::{Budget, Unlimited};
use crate::command::Failure;
use crate::command::piece::{CountCovers, ProveCover, require_decidable};
use crate::diagnostic::Diagnostic;
use crate::storyboard;
use crate::tiling::board::{Board, Square};
use crate::tiling::piece::coloring::{Colors, Escape, Judgment, MOST_COLORS, judge};
use crate::tiling::piece::{Piece, PieceProof, PieceVerdict};
use crate::tiling::proof::Method;
use crate::wording::Wording;

/// Decides whether copies of `piece` can cover `board` less its `pennies`, searching until `budget` is spent.
///
/// ```
/// use pennyclip::{Square, Unlimited, prove_piece};
///
/// let proof = prove_piece(&"8x8".parse()?, &[Square::new(1, 1)], "straight-tromino".parse()?, &Unlimited)?;
/// assert_eq!(proof.has_cover(), Some(false));
/// assert!(proof.weights().is_some());
/// # Ok::<(), pennyclip::Diagnostic>(())
/// ```
///
/// # Errors
///
/// A penny has no square of its own, or the board is past the limit of 4,096 squares.
pub fn prove_piece(
    board: &Board,
    pennies: &[Square],
    piece: Piece,
    budget: &dyn Budget,
) -> Result<PieceProof, Diagnostic> {
    Ok(ProveCover { game: game(board, pennies)?, piece, method: Method::Auto }.run(budget)?)
}

/// The number of covers by `piece`, in decimal.
///
/// # Errors
///
/// A penny has no square of its own, or the board is past a limit: 400 squares, and along its shorter way 16 squares
/// for trominoes, 12 for tetrominoes or 10 for pentominoes.
pub fn count_piece_covers(board: &Board, pennies: &[Square], piece: Piece) -> Result<String, Diagnostic> {
    Ok(CountCovers { game: game(board, pennies)?, piece }.run(&Unlimited)?.covers.to_string())
}

/// The steps of `proof`.
///
/// # Errors
///
/// The board is past the limit of 100x100 for figures.
pub fn piece_pictures(proof: &PieceProof, style: &Style) -> Result<Vec<Picture>, Diagnostic> {
    pictures(&proof.game.board, style, |wording| storyboard::piece::proof(proof, wording))
}

impl PieceProof {
    /// The squares of each piece, if a cover was found.
    pub fn cover(&self) -> Option<&[Vec<Square>]> {
        if let PieceVerdict::Covered(cover, _) = &self.verdict { Some(cover.pieces()) } else { None }
    }

    /// The weights that rule out a cover, if some were found. A square that is not listed weighs 0.
    ///
    /// With no [`modulus`](Self::modulus), every way to lay the piece totals 0 or more, and the free squares less.
    pub fn weights(&self) -> Option<&[(Square, i64)]> {
        if let PieceVerdict::Colored(proof) = &self.verdict { Some(proof.certificate().weights()) } else { None }
    }

    /// With one, every way to lay the piece has weights that total a multiple of it, and the free squares do not.
    pub fn modulus(&self) -> Option<u32> {
        if let PieceVerdict::Colored(proof) = &self.verdict { proof.certificate().modulus() } else { None }
    }

    /// The finding, explained.
    pub fn reason(&self) -> String {
        Wording::default().piece_reason(self)
    }
}

/// Whether counting the colors of a coloring shows that there is no cover.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColoringVerdict {
    /// It does, for this reason.
    Proves(String),
    /// It does not.
    Escapes {
        /// Placements that, each taken so many times, would together cover just the colors of the free squares.
        mix: Vec<(Vec<Square>, usize)>,
        /// A placement of a rare kind, without which a count of squares would have been a proof.
        culprit: Option<Vec<Square>>,
    },
    /// The budget ran out.
    Unknown,
}

/// Judges the coloring that gives each square the `color` from 0 to 5.
///
/// ```
/// use pennyclip::{ColoringVerdict, Square, Unlimited, judge_coloring};
///
/// let checkers = |square: Square| usize::from(square.x + square.y) % 2;
/// let verdict = judge_coloring(&"10x10".parse()?, &[], "T-tetromino".parse()?, checkers, &Unlimited)?;
/// assert!(matches!(verdict, ColoringVerdict::Proves(_)));
/// # Ok::<(), pennyclip::Diagnostic>(())
/// ```
///
/// # Errors
///
/// As for [`prove_piece`], or a color is past 5.
pub fn judge_coloring(
    board: &Board,
    pennies: &[Square],
    piece: Piece,
    color: impl Fn(Square) -> usize,
    budget: &dyn Budget,
) -> Result<ColoringVerdict, Diagnostic> {
    let game = game(board, pennies)?;
    require_decidable(board)?;
    let colors = Colors::from_fn(board, |square| color(square).min(MOST_COLORS));
    if colors.count() > MOST_COLORS {
        let error = Diagnostic::new(format!("the coloring is past the limit of {MOST_COLORS} colors"));
        return Err(error.hint(format!("number the colors from 0 to {}", MOST_COLORS - 1)));
    }
    Ok(match judge(&game.free, piece, &colors, budget).map_err(Failure::from)? {
        Judgment::Proves(proof) => ColoringVerdict::Proves(Wording::default().coloring_reason(&proof)),
        Judgment::NoMixAddsUp(census) => ColoringVerdict::Proves(Wording::default().no_mix(&census)),
        Judgment::Escapes(Escape { census, mix, culprit }) => {
            let example = |kind: usize| census.kinds[kind].placements[0].clone();
            let used = mix.into_iter().enumerate().filter(|&(_, times)| times > 0);
            let mix = used.map(|(kind, times)| (example(kind), times)).collect();
            ColoringVerdict::Escapes { mix, culprit: culprit.map(example) }
        }
        Judgment::Unknown => ColoringVerdict::Unknown,
    })
}
