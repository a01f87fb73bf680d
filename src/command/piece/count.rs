//! `count --piece`: the exact number of covers.

use num_bigint::BigUint;

use super::limits::require_sweepable;
use crate::budget::Budget;
use crate::command::report::{Field, Report};
use crate::command::{Failure, Outcome, board_text};
use crate::tiling::piece::Piece;
use crate::tiling::piece::solve::count::covers;
use crate::tiling::proof::Game;
use crate::wording::{Wording, say};

pub struct CountCovers {
    pub game: Game,
    pub piece: Piece,
}

pub struct CoversCounted {
    pub game: Game,
    pub piece: Piece,
    pub covers: BigUint,
}

impl CountCovers {
    pub fn run(self, budget: &dyn Budget) -> Result<CoversCounted, Failure> {
        let Self { game, piece } = self;
        require_sweepable(&game.board, piece, "counting covers by")?;
        budget.stage("counting covers");
        let covers = covers(&game.free, piece, budget).ok_or_else(Failure::stopped)?;
        Ok(CoversCounted { game, piece, covers })
    }
}

impl CoversCounted {
    pub fn sentence(&self, wording: &Wording) -> String {
        let size = match u8::try_from(&self.covers) {
            Ok(0) => "none",
            Ok(1) => "single",
            _ => "several",
        };
        say!(
            wording,
            "pieces-count-of-covers",
            board = wording.board(&self.game.board),
            pennies = self.game.pennies.len(),
            squares = wording.all_of(&self.game.pennies),
            size = size,
            covers = wording.number(&self.covers),
            pieces = wording.pieces(self.piece, 2)
        )
    }
}

impl Outcome for CoversCounted {
    fn report(&self, _wording: &Wording) -> Report {
        Report::default()
            .given("board", &self.game.board)
            .given("pennies", &self.game.pennies[..])
            .given("piece", self.piece)
            .found("tilings", Field::LargeCount(self.covers.to_string()))
    }

    fn text(&self, wording: &Wording) -> String {
        let advice = if self.covers == BigUint::ZERO { " `pennyclip prove` looks for the reason." } else { "" };
        let board = board_text::game(&self.game.board, &self.game.pennies, wording);
        format!("{}{advice}\n\n{board}", self.sentence(wording))
    }
}
