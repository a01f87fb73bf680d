//! What a pupil calls the things that a teacher names by an English word.

use super::{Wording, say};
use crate::boxing::NamedGrid;
use crate::boxing::strategy::Strategy;
use crate::choice::Choice;

impl Wording {
    /// For a BOARD word such as `ring` or `aztec:3`. Any other is left as it is.
    pub(crate) fn board_name(&self, word: &str) -> String {
        let (name, order) = word.split_at(word.find(':').unwrap_or(word.len()));
        say!(self, "name-of-board", name = name) + order
    }

    /// A sheet that gives a bare 3 names Group 3. Any other name is the group's own.
    pub(crate) fn group_name(&self, name: &str) -> String {
        match name.rsplit_once("Group ") {
            Some((class, number)) if number.parse::<u32>().is_ok() => {
                class.to_string() + &say!(self, "worksheet-group", number = number)
            }
            _ => name.into(),
        }
    }

    pub(crate) fn strategy_name(&self, strategy: Strategy) -> String {
        say!(self, "name-of-strategy", name = strategy.name())
    }

    pub(crate) fn grid_name(&self, grid: NamedGrid) -> String {
        say!(self, "name-of-grid", name = grid.word())
    }

    /// For players who give no names.
    pub(crate) fn player_names(&self) -> [String; 2] {
        [say!(self, "page-setup-first-name"), say!(self, "page-setup-second-name")]
    }
}
