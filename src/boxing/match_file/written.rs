//! What both kinds of match file are read into.

use crate::boxing::strategy::Strategy;
use crate::boxing::{Number, Rules};

/// More notes than this on one file would not be read.
pub const MOST_NOTES: usize = 5;

/// A match as it was written down, not yet checked.
#[derive(Default)]
pub struct Written {
    pub rules: Rules,
    pub players: Vec<Player>,
    pub notes: Vec<String>,
}

#[derive(Default)]
pub struct Player {
    pub name: String,
    pub numbers: Vec<Number>,
    /// Whether they were JSON numbers, which keep only about 16 digits.
    pub may_be_rounded: bool,
    pub moves: Vec<String>,
    pub computer: Option<Strategy>,
}
