//! Play's question about a game with another piece, and the pieces that the page offers.

use serde::{Deserialize, Serialize};

use super::figures::Image;
use super::playable::read_game;
use super::reply::Result;
use crate::budget::Budget;
use crate::command::squares;
use crate::diagnostic::Diagnostic;
use crate::figure::Look;
use crate::storyboard::diagram::Diagram;
use crate::storyboard::piece::answer_marks;
use crate::tiling::board::{Board, Square};
use crate::tiling::piece::{self, Piece, PieceProof, PieceVerdict, Placement};
use crate::tiling::proof::Game;
use crate::wording::Wording;

/// `Shape` in replies.js.
#[derive(Serialize)]
pub struct Shape {
    name: String,
    rows: &'static str,
    one: String,
    many: String,
}

pub fn shapes(wording: &Wording) -> Vec<Shape> {
    let shape = |piece: Piece| Shape {
        name: piece.to_string(),
        rows: piece.rows(),
        one: wording.pieces(piece, 1),
        many: wording.pieces(piece, 2),
    };
    Piece::ALL.map(shape).into()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PiecesLaid {
    board: String,
    piece: String,
    pennies: String,
    /// In the order that they were laid, each with `:` between its squares.
    #[serde(default)]
    laid: String,
    /// A hint may take several searches, so it comes only when asked for.
    #[serde(default)]
    hint: bool,
}

/// For the squares that the pennies and the pieces laid leave free.
#[derive(Serialize)]
pub struct Prospect {
    /// `None` if the search ran out of time.
    has_cover: Option<bool>,
    reason: String,
    /// The board with the cover or the coloring, and no pennies.
    picture: Image,
    hint: Option<Hint>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Hint {
    Lay {
        squares: Placement,
    },
    Lift {
        squares: Placement,
    },
    /// The game has no cover, whatever is lifted.
    Look,
    Unknown,
}

impl PiecesLaid {
    pub fn answer(&self, look: &Look, budget: &dyn Budget) -> Result<Prospect> {
        let (start, piece) = (read_game(&self.board, &self.pennies)?, self.piece.parse()?);
        let laid = read_laid(&self.laid, &start, piece)?;
        let after =
            |count: usize| Game::new(start.board.clone(), [start.pennies.clone(), laid[..count].concat()].concat());
        let rest = piece::prove(after(laid.len()), piece, budget)?;
        let hint = if self.hint { hint(&rest, &laid, after, budget)? } else { None };
        let diagram = Diagram { shaded: false, ..Diagram::new(&start.board, answer_marks(&rest)) };
        let (reason, picture) = (look.wording.piece_reason(&rest), Image::of_board(&diagram, look));
        Ok(Prospect { has_cover: rest.has_cover(), reason, picture, hint })
    }
}

fn read_laid(text: &str, game: &Game, piece: Piece) -> Result<Vec<Placement>> {
    let (on, mut free, mut laid) = (game.diagram([]), game.free.clone(), Vec::new());
    for word in text.split_whitespace() {
        let squares = squares::read(word, &on, "piece")?;
        if Piece::made_of(&squares) != Some(piece) || !squares.iter().all(|&square| free.contains(square)) {
            let error = Diagnostic::new(format!("piece {} is no {piece} on free squares", laid.len() + 1));
            return Err(error.hint("give each piece's squares, as in 1,1:2,1:1,2").into());
        }
        free = free.without(&squares);
        laid.push(squares);
    }
    Ok(laid)
}

/// `after` gives the game with the first so many pieces down.
fn hint(
    rest: &PieceProof,
    laid: &[Placement],
    after: impl Fn(usize) -> Game,
    budget: &dyn Budget,
) -> Result<Option<Hint>> {
    match &rest.verdict {
        PieceVerdict::Covered(cover, _) => {
            return Ok(tightest(&rest.game.free, cover.pieces()).map(|squares| Hint::Lay { squares }));
        }
        PieceVerdict::Unknown => return Ok(Some(Hint::Unknown)),
        PieceVerdict::Colored(_) | PieceVerdict::Exhausted => {}
    }
    // From the last, since fuller boards are decided sooner.
    for (count, squares) in laid.iter().enumerate().rev() {
        match piece::has_cover(&after(count), rest.piece, budget)? {
            Some(true) => return Ok(Some(Hint::Lift { squares: squares.clone() })),
            Some(false) if !budget.is_spent() => {}
            _ => return Ok(Some(Hint::Unknown)),
        }
    }
    Ok(Some(Hint::Look))
}

/// The piece of a cover that is most hemmed in.
fn tightest(free: &Board, pieces: &[Placement]) -> Option<Placement> {
    let room = |&square: &Square| free.neighbors(square).count();
    pieces.iter().min_by_key(|squares| squares.iter().map(room).sum::<usize>()).cloned()
}
