//! What the cells of a column are like, whatever its heading says.

use super::cell::{self, Telling};
use super::shorthand::is_ditto;
use super::untitled::is_board;
use crate::tiling::verify::notation;

/// How many of a column's cells are looked at.
const SAMPLE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Holds {
    Nothing,
    Text,
    Sentences,
    Numbers,
    /// As a spreadsheet makes of squares, and as points are.
    Decimals,
    Times,
    Boards,
    YesOrNo,
    /// A and B, which name the players and much else.
    Letters,
    Players,
    Squares,
    SeveralSquares,
}

impl Holds {
    /// The commonest kind of cell. A tie goes to the kind that says more.
    pub fn of<'a>(cells: impl Iterator<Item = &'a String>) -> Self {
        let filled = cells.filter(|text| !cell::is_blank(text) && !is_ditto(text)).take(SAMPLE);
        let mut kinds: Vec<Self> = filled.map(|text| Self::of_cell(text)).collect();
        kinds.sort_unstable();
        kinds.chunk_by(PartialEq::eq).max_by_key(|run| run.len()).map_or(Self::Nothing, |run| run[0])
    }

    pub fn of_cell(text: &str) -> Self {
        let words = cell::words(text);
        if cell::yes_or_no(text).is_some() {
            Self::YesOrNo
        } else if cell::winner(text, Telling::Winner).is_ok() {
            if words.concat().len() <= 2 { Self::Letters } else { Self::Players }
        } else if is_time(text) {
            Self::Times
        } else if cell::is_number(cell::whole(text)) {
            Self::Numbers
        } else if let Some(squares) = cell::squares(text) {
            if squares.len() == 1 { Self::Squares } else { Self::SeveralSquares }
        } else if cell::is_square(text) {
            Self::Decimals
        } else if text.len() < 40 && is_board(text) {
            Self::Boards
        } else if words.iter().filter(|word| !cell::is_number(word)).count() > 3 {
            Self::Sentences
        } else {
            Self::Text
        }
    }

    pub fn is_squares(self) -> bool {
        matches!(self, Self::Squares | Self::SeveralSquares)
    }

    pub fn is_players(self) -> bool {
        matches!(self, Self::Players | Self::Letters)
    }
}

/// A date with a time of day. A workbook keeps one as days since 1900.
fn is_time(text: &str) -> bool {
    let is_day_count = text.parse().is_ok_and(|days: f64| (30_000.0..70_000.0).contains(&days) && days.fract() > 0.0);
    let numbers = cell::words(text).iter().filter(|word| cell::is_number(word)).count();
    is_day_count || (numbers >= 4 && text.contains(':') && !text.contains('(') && text.len() < 40)
}

/// Whether a column is one of squares, if it is filled at all. "Cover" may as well stand over yes and no.
pub fn may_be_work<'a>(cells: impl Iterator<Item = &'a String>) -> bool {
    let is_work = |text: &String| {
        (text.contains(|c: char| c.is_ascii_digit()) || notation::count_squares(text) > 0)
            && !matches!(Holds::of_cell(text), Holds::Numbers | Holds::Players | Holds::Letters | Holds::YesOrNo)
    };
    let filled: Vec<&String> = cells.filter(|text| !cell::is_blank(text)).collect();
    filled.is_empty() || filled.into_iter().any(is_work)
}
