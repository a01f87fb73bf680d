//! The flags that make `count` draw.

use clap::Args;

use super::numbers::at_least_one;
use crate::command::covers::{DrawCovers, Which};
use crate::command::piece::{CountCovers, DrawPieceCovers};
use crate::tiling::proof::Game;

#[derive(Args)]
#[group(skip)]
pub struct CoverWords {
    /// Draw every cover, up to 300
    #[arg(long)]
    all: bool,
    /// Draw every cover of a board of two rows, in two groups by how it ends, to show the Fibonacci rule
    #[arg(long)]
    grouped: bool,
    /// Draw this many different covers, picked at random with the same chance for each
    #[arg(long, value_name = "N", value_parser = at_least_one, conflicts_with_all = ["all", "grouped"])]
    sample: Option<std::num::NonZeroUsize>,
    /// Another seed gives another sample
    #[arg(long, default_value_t = 1, requires = "sample")]
    seed: u64,
}

impl CoverWords {
    pub fn are_drawn(&self) -> bool {
        self.all || self.grouped || self.sample.is_some()
    }

    pub fn of(&self, game: Game) -> DrawCovers {
        DrawCovers { game, which: self.which() }
    }

    pub fn of_pieces(&self, count: CountCovers) -> DrawPieceCovers {
        DrawPieceCovers { count, which: self.which() }
    }

    fn which(&self) -> Which {
        match self.sample {
            Some(size) => Which::Sample { size: size.get(), seed: self.seed },
            None if self.grouped => Which::Grouped,
            None => Which::All,
        }
    }
}
