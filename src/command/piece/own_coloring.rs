//! A pupil's own coloring, as the page writes it, and whether it proves that there is no cover.

use super::limits::require_decidable;
use crate::budget::Budget;
use crate::command::Failure;
use crate::diagnostic::Diagnostic;
use crate::plain_text::letter;
use crate::storyboard::{self, diagram::Step};
use crate::tiling::board::Board;
use crate::tiling::piece::Piece;
use crate::tiling::piece::coloring::{Colors, Judgment, MOST_COLORS, Rule, judge};
use crate::tiling::proof::Game;
use crate::wording::{Wording, say};

pub struct OwnColoring {
    pub game: Game,
    pub piece: Piece,
    pub colors: Colors,
    judgment: Judgment,
}

impl OwnColoring {
    /// `rows` are from the top and parted by `/`, with a letter from A for each square and a dot for each gap.
    pub fn judge(game: Game, piece: Piece, rows: &str, budget: &dyn Budget) -> Result<Self, Failure> {
        require_decidable(&game.board)?;
        let colors = read_colors(&game.board, rows)?;
        let judgment = judge(&game.free, piece, &colors, budget)?;
        Ok(Self { game, piece, colors, judgment })
    }

    /// `None` if the budget ran out.
    pub fn is_proof(&self) -> Option<bool> {
        match self.judgment {
            Judgment::Proves(_) | Judgment::NoMixAddsUp(_) => Some(true),
            Judgment::Escapes(_) => Some(false),
            Judgment::Unknown => None,
        }
    }

    pub fn headline(&self, wording: &Wording) -> String {
        let status = match &self.judgment {
            Judgment::Proves(proof) if proof.counting.rule == Rule::Area => "area",
            Judgment::Proves(_) | Judgment::NoMixAddsUp(_) => "proves",
            Judgment::Escapes(_) => "escapes",
            Judgment::Unknown => "unknown",
        };
        say!(wording, "own-coloring-headline", status = status)
    }

    /// The counting argument, or what escapes it. There is at least one.
    pub fn steps(&self, wording: &Wording) -> Vec<Step> {
        storyboard::piece::judgment(&self.game, self.piece, &self.colors, &self.judgment, wording)
    }
}

fn read_colors(board: &Board, rows: &str) -> Result<Colors, Diagnostic> {
    let rows: Vec<Vec<char>> = rows.trim().split('/').rev().map(|row| row.chars().collect()).collect();
    let mut is_whole =
        rows.len() == usize::from(board.height()) && rows.iter().all(|row| row.len() == usize::from(board.width()));
    let colors = Colors::from_fn(board, |square| {
        let written = rows.get(usize::from(square.y) - 1).and_then(|row| row.get(usize::from(square.x) - 1));
        let color = (0..MOST_COLORS).find(|&color| written == Some(&letter(color)));
        is_whole &= color.is_some();
        color.unwrap_or(0)
    });
    if is_whole {
        return Ok(colors);
    }
    let error = format!("the coloring does not give each square a letter from A to {}", letter(MOST_COLORS - 1));
    Err(Diagnostic::new(error).hint("give its rows from the top, as in ABC/BCA"))
}
