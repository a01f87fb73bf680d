//! `count`: the exact number of covers.

use num_bigint::BigUint;

use super::limits::require_at_most;
use super::report::{Field, Report};
use super::{Failure, Outcome, board_text};
use crate::budget::Budget;
use crate::tiling::proof::Game;
use crate::tiling::solve::count::covers;
use crate::wording::{Wording, say};

/// As many as 64x64 has.
const MOST_SQUARES: usize = 4096;
/// Past this, nobody takes in a number's size at a glance.
const MOST_DIGITS_AT_A_GLANCE: usize = 15;

pub struct Count {
    pub game: Game,
}

pub struct Counted {
    pub game: Game,
    pub covers: BigUint,
}

impl Count {
    pub fn run(self, budget: &dyn Budget) -> Result<Counted, Failure> {
        require_at_most(MOST_SQUARES, &self.game.board, "counting covers")
            .map_err(|error| error.command_hint("`pennyclip prove` tells whether a larger board has a cover"))?;
        budget.stage("counting covers");
        Ok(Counted { covers: covers(&self.game.free), game: self.game })
    }
}

impl Counted {
    pub fn sentence(&self, wording: &Wording) -> String {
        let digits = self.covers.to_string();
        let size = match u8::try_from(&self.covers) {
            Ok(0) => "none",
            Ok(1) => "single",
            _ if digits.len() > MOST_DIGITS_AT_A_GLANCE => "huge",
            _ => "several",
        };
        say!(
            wording,
            "count-of-covers",
            board = wording.board(&self.game.board),
            pennies = self.game.pennies.len(),
            squares = wording.all_of(&self.game.pennies),
            size = size,
            covers = wording.number(&digits),
            digits = digits.len().to_string()
        )
    }
}

impl Outcome for Counted {
    fn report(&self, _wording: &Wording) -> Report {
        Report::default()
            .given("board", &self.game.board)
            .given("pennies", &self.game.pennies[..])
            .found("tilings", Field::LargeCount(self.covers.to_string()))
    }

    fn text(&self, wording: &Wording) -> String {
        let advice = if self.covers == BigUint::ZERO { " `pennyclip prove` shows why." } else { "" };
        format!(
            "{}{advice}\n\n{}",
            self.sentence(wording),
            board_text::game(&self.game.board, &self.game.pennies, wording)
        )
    }
}
