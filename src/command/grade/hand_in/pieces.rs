//! Marks games with another piece, and colorings.

use super::file::{Colored, PieceGame};
use crate::budget::{Budget, Effort};
use crate::command::Failure;
use crate::command::circuit::board_title;
use crate::command::piece::{OwnColoring, require_decidable};
use crate::diagnostic::{Diagnostic, quoted};
use crate::input::NoFiles;
use crate::plain_text::letter;
use crate::storyboard::{self, diagram::Step};
use crate::tiling::board::{Square, notation, penny};
use crate::tiling::piece::{self, Piece, PieceProof};
use crate::tiling::proof::Game;
use crate::wording::{Wording, say};

/// How often one search may ask to go on, so that one hard game cannot use up a class's time.
const MOST_EFFORT: usize = 20_000;

pub enum PieceWork {
    Game { proof: PieceProof, says_covered: bool },
    Coloring(OwnColoring),
}

impl PieceWork {
    pub fn of_game(work: &PieceGame, budget: &dyn Budget) -> Result<Self, Failure> {
        let says_covered = match work.winner.as_str() {
            "paperclips" => true,
            "pennies" => false,
            other => return Err(Diagnostic::new(format!("{} is not a winner", quoted(other))).into()),
        };
        let proof = piece::prove(read_game(&work.board, &work.pennies)?, work.piece.parse()?, &briefly(budget))?;
        Ok(Self::Game { proof, says_covered })
    }

    pub fn of_coloring(work: &Colored, budget: &dyn Budget) -> Result<Self, Failure> {
        let game = read_game(&work.board, &work.pennies)?;
        OwnColoring::judge(game, work.piece.parse()?, &work.colors, &briefly(budget)).map(Self::Coloring)
    }

    pub fn kind(&self) -> &'static str {
        if matches!(self, Self::Game { .. }) { "pieces" } else { "coloring" }
    }

    /// A coloring that proves nothing is a try, and the pupil never said that it was more. So it is not wrong.
    pub fn is_right(&self) -> Option<bool> {
        match self {
            Self::Game { proof, says_covered } => Some(proof.has_cover()? == *says_covered),
            Self::Coloring(own) => own.is_proof().filter(|&is_proof| is_proof),
        }
    }

    pub fn text(&self, wording: &Wording) -> String {
        match self {
            Self::Game { proof, says_covered } => {
                let (game, said) =
                    (title(&proof.game, proof.piece, wording), wording.cover_headline(Some(*says_covered)));
                say!(wording, "hand-in-pieces", game = game, said = said)
            }
            Self::Coloring(OwnColoring { game, piece, colors, .. }) => {
                let board = &game.board;
                let shown = |square| if board.contains(square) { letter(colors.of(square)) } else { '.' };
                let row = |y| (1..=board.width()).map(|x| shown(Square::new(x, y))).collect::<String>();
                let rows: Vec<String> = (1..=board.height()).rev().map(row).collect();
                say!(wording, "hand-in-coloring", game = title(game, *piece, wording), rows = rows.join(" / "))
            }
        }
    }

    pub fn reason(&self, wording: &Wording) -> String {
        match self {
            Self::Game { .. } if self.is_right() == Some(true) => say!(wording, "hand-in-claim-mark", mark = "right"),
            Self::Game { proof, .. } => {
                let (headline, reason) = (wording.cover_headline(proof.has_cover()), wording.piece_reason(proof));
                say!(wording, "pieces-headline-and-reason", headline = headline, reason = reason)
            }
            Self::Coloring(own) => own.headline(wording),
        }
    }

    /// The answer to a game that was got wrong, or what escapes a coloring.
    pub fn picture(&self, wording: &Wording) -> Option<Step> {
        match self {
            Self::Game { proof, .. } if self.is_right() == Some(false) => {
                Some(storyboard::piece::in_one_picture(proof, wording))
            }
            Self::Coloring(own) if own.is_proof() == Some(false) => own.steps(wording).into_iter().next(),
            _ => None,
        }
    }
}

fn read_game(board: &str, pennies: &[String]) -> Result<Game, Diagnostic> {
    let board = notation::read(board, &NoFiles)?.board;
    require_decidable(&board)?;
    let pennies = penny::place(&board, &[pennies.join(" ")])?;
    Ok(Game::new(board, pennies))
}

fn briefly(budget: &dyn Budget) -> impl Budget {
    let effort = Effort::new(MOST_EFFORT);
    move || effort.is_spent() || budget.is_spent()
}

fn title(Game { board, pennies, .. }: &Game, piece: Piece, wording: &Wording) -> String {
    let (board, squares) = (board_title(board, wording), wording.all_of(pennies));
    let game = say!(wording, "game-title", board = board, count = pennies.len(), squares = squares);
    say!(wording, "pieces-game-title", game = game, pieces = wording.pieces(piece, 2))
}
