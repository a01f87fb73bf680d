//! `prove --piece`: a cover, or why there is none.

use super::limits::require_decidable;
use super::text;
use crate::budget::Budget;
use crate::command::circuit::board_title;
use crate::command::report::{Field, Report};
use crate::command::{Failure, Figures, Outcome};
use crate::diagnostic::Diagnostic;
use crate::figure::{self, Look};
use crate::plain_text::letter;
use crate::storyboard;
use crate::tiling::board::Square;
use crate::tiling::piece::coloring::{ColoringProof, Pattern};
use crate::tiling::piece::{self, Golomb, Piece, PieceProof, PieceVerdict};
use crate::tiling::proof::{Game, Method, Proof};
use crate::wording::{Wording, say};

pub struct ProveCover {
    pub game: Game,
    pub piece: Piece,
    pub method: Method,
}

impl ProveCover {
    pub fn run(self, budget: &dyn Budget) -> Result<PieceProof, Failure> {
        require_decidable(&self.game.board)?;
        let misfit = match self.method {
            Method::Auto => None,
            Method::Induction if Golomb::of(&self.game, self.piece).is_some() => None,
            Method::Induction => Some(
                "Golomb's induction needs L-trominoes, one penny, and a square board whose side is 2, 4, 8, 16, 32 or 64",
            ),
            Method::Circuit | Method::Matching => Some("circuits and matchings prove only games with dominoes"),
        };
        if let Some(misfit) = misfit {
            return Err(Diagnostic::new(misfit)
                .command_hint("leave out --method for a proof that fits this game")
                .into());
        }
        Ok(piece::prove(self.game, self.piece, budget)?)
    }
}

impl Outcome for PieceProof {
    fn report(&self, wording: &Wording) -> Report {
        let (method, cover, coloring) = match &self.verdict {
            PieceVerdict::Covered(cover, None) => ("cover", Some(cover), None),
            PieceVerdict::Covered(cover, Some(_)) => ("induction", Some(cover), None),
            PieceVerdict::Colored(coloring) => ("coloring", None, Some(&**coloring)),
            PieceVerdict::Exhausted => ("search", None, None),
            PieceVerdict::Unknown => ("unknown", None, None),
        };
        let certificate = coloring.map(ColoringProof::certificate);
        Report::default()
            .given("board", &self.game.board)
            .given("pennies", &self.game.pennies[..])
            .given("piece", self.piece)
            .found("winner", self.winner())
            .found("reason", wording.piece_reason(self))
            .found("method", method)
            .found("tiling", cover)
            .found("coloring", certificate.map(|it| weights(it.weights().iter().copied(), it.modulus())))
            .found("colors", coloring.map(|coloring| colors(&self.game, coloring)))
    }

    fn text(&self, wording: &Wording) -> String {
        let headline = wording.cover_headline(self.has_cover());
        format!("{headline}.\n{}\n\n{}", wording.piece_reason(self), text::proof(self, wording))
    }

    fn notes(&self, _wording: &Wording) -> Vec<String> {
        match self.verdict {
            PieceVerdict::Unknown => vec!["The search ran out of time. --time-limit gives it longer.".into()],
            _ => Vec::new(),
        }
    }

    fn figures(&self, look: &Look, _columns: Option<usize>) -> Result<Figures, Failure> {
        let (Game { board, pennies, .. }, wording) = (&self.game, &look.wording);
        if !figure::can_draw(board) {
            return Ok(Figures::past_the_limit());
        }
        let (board, squares) = (board_title(board, wording), wording.all_of(pennies));
        let game = say!(wording, "game-title", board = board, count = pennies.len(), squares = squares);
        let title = say!(wording, "pieces-game-title", game = game, pieces = wording.pieces(self.piece, 2));
        let (headline, reason) = (wording.cover_headline(self.has_cover()), wording.piece_reason(self));
        let summary = say!(wording, "pieces-headline-and-reason", headline = headline, reason = reason);
        Ok(Figures::of_steps(&storyboard::piece::proof(self, wording), look).on_a_page(title, summary))
    }
}

/// The main game, asked for by its piece. A program that loops over pieces finds `piece` and `coloring` here too.
pub struct AsAPiece(pub Proof);

impl Outcome for AsAPiece {
    fn report(&self, wording: &Wording) -> Report {
        // A paperclip on a stuck square also covers one of its neighbors, so it totals 0 or more.
        let coloring = self.0.verdict.obstruction().map(|stuck| {
            let weighed = |squares: &[Square], weight| squares.iter().map(|&it| (it, weight)).collect::<Vec<_>>();
            weights([weighed(stuck.squares(), -1), weighed(stuck.neighbors(), 1)].concat(), None)
        });
        self.0.report(wording).given("piece", Piece::DOMINO).found("coloring", coloring)
    }

    fn text(&self, wording: &Wording) -> String {
        self.0.text(wording)
    }

    fn notes(&self, wording: &Wording) -> Vec<String> {
        self.0.notes(wording)
    }

    fn figures(&self, look: &Look, columns: Option<usize>) -> Result<Figures, Failure> {
        self.0.figures(look, columns)
    }
}

fn weights(weights: impl IntoIterator<Item = (Square, i64)>, modulus: Option<u32>) -> Report {
    let entry = |(square, weight): (Square, i64)| Field::List(vec![square.x.into(), square.y.into(), weight.into()]);
    Report::default().found("weights", Field::list(weights.into_iter().map(entry))).found("modulus", modulus)
}

/// The coloring as it is drawn and counted.
fn colors(game: &Game, proof: &ColoringProof) -> Report {
    let pattern = match proof.pattern {
        Pattern::Plain => "area",
        Pattern::Stranded => "stranded",
        Pattern::Region => "region",
        Pattern::Checkers => "checkers",
        Pattern::Stripes(..) => "stripes",
        Pattern::Blocks(..) => "blocks",
        Pattern::Dots { .. } => "dots",
        Pattern::Weights | Pattern::Given => "weights",
    };
    let class = |(color, &value): (usize, &i64)| {
        let squares: Vec<Square> = game.free.squares().filter(|&square| proof.colors.of(square) == color).collect();
        let is_lettered = matches!(proof.pattern, Pattern::Stripes(_, 3..));
        Report::default()
            .found("letter", is_lettered.then(|| letter(color).to_string()))
            .found("value", value)
            .found("count", squares.len())
            .found("squares", &squares[..])
    };
    Report::default()
        .found("pattern", pattern)
        .found("classes", Field::list(proof.counting.values.iter().enumerate().map(class)))
        .found("pieces", proof.counting.pieces)
        .found("total", proof.counting.total)
}
