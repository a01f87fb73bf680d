//! Families of boards to test a claim on.

use std::fmt;

use super::number::whole_number;
use super::shape::Board;
use super::{notation, polyomino};
use crate::diagnostic::{self, Diagnostic, Result, cause, quoted};
use crate::input::Files;
use crate::plain_text::{counted, grouped};

const MAX_SQUARES: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Family {
    /// Both sides even, and at most this.
    Rectangles(u16),
    /// Two rows, and an even width of at most this.
    Strips(u16),
    /// Connected, with this many squares or fewer by twos, in every orientation. See [`Family::fitted`].
    Connected(u16),
    /// Both sides odd, from 3 to this.
    Odd(u16),
    /// Sides from 2 to this, at least one of them even.
    EvenArea(u16),
    EvenSquares(u16),
    OddSquares(u16),
    /// Two rows, and any width from 2 to this.
    TwoRows(u16),
    One(Board),
}

impl Family {
    /// The two families whose difference the lesson turns on.
    pub fn lesson() -> [Self; 2] {
        [Self::Rectangles(8), Self::Connected(10)]
    }

    /// The same two for any number of pennies: boards that leave an even number of squares.
    pub fn usual(pennies: u8) -> [Self; 2] {
        if pennies.is_multiple_of(2) { Self::lesson() } else { [Self::Odd(7), Self::Connected(9)] }
    }

    /// With connected boards cut down to those on which the pennies leave an even number of squares.
    pub fn fitted(&self, pennies: u8) -> Self {
        match *self {
            Self::Connected(most) => {
                let most = most.min(polyomino::MAX_SQUARES);
                Self::Connected(most - (most + u16::from(pennies)) % 2)
            }
            _ => self.clone(),
        }
    }

    pub fn read(word: &str, files: &dyn Files) -> Result<Self> {
        const NAMES: [&str; 8] =
            ["rectangles", "strips", "connected", "odd", "even-area", "even-squares", "odd-squares", "two-rows"];
        let lower = word.to_lowercase();
        let (name, size) = lower.split_once(':').unwrap_or((&lower, ""));
        let (family, least, most): (fn(u16) -> Self, u32, u32) = match name.trim() {
            "rectangles" | "rectangle" => (|size| Self::Rectangles(size / 2 * 2), 2, 40),
            "strips" | "strip" => (|size| Self::Strips(size / 2 * 2), 2, 400),
            "connected" => (Self::Connected, 2, polyomino::MAX_SQUARES.into()),
            "odd" => (|size| Self::Odd((size - 1) | 1), 3, 39),
            "even-area" => (|size| Self::EvenArea(size.min(30)), 2, 30),
            "even-squares" => (|size| Self::EvenSquares(size / 2 * 2), 2, 40),
            "odd-squares" => (|size| Self::OddSquares((size - 1) | 1), 3, 39),
            "two-rows" => (|size| Self::TwoRows(size.min(200)), 2, 200),
            _ => {
                let board = notation::read(word, files).map_err(|error| match diagnostic::nearest(name, NAMES) {
                    Some(name) => error.hint(format!("did you mean `{name}:8`?")),
                    None => error,
                })?;
                return Self::One(board.board).checked();
            }
        };
        let refuse = |fault: String| {
            Err(Diagnostic::new(format!("{} {fault}", quoted(word)))
                .hint(format!("write from {name}:{least} to {name}:{most}")))
        };
        match whole_number(size).filter(|&size| size >= least) {
            None => refuse(format!("needs a size of at least {least}")),
            // One more than the limit rounds down to it.
            Some(size) if size > most + 1 => refuse(format!("is past the limit of {most}")),
            Some(size) => Ok(family(size as u16)),
        }
    }

    pub fn checked(self) -> Result<Self> {
        match &self {
            Self::One(board) if board.size() > MAX_SQUARES => {
                let error = Diagnostic::new(format!(
                    "the board is past the limit of {} squares for a claim",
                    grouped(MAX_SQUARES)
                ));
                Err(error.hint("use a smaller board"))
            }
            Self::One(board) if board.size() < 2 => Err(Diagnostic::new("the board has no room for two pennies")
                .because(cause!("complaint-no-room"))
                .hint("use a larger board")),
            _ => Ok(self),
        }
    }

    /// How many squares its boards have, if they are too many to list.
    pub fn connected_sizes(&self, pennies: u8) -> Vec<usize> {
        let Self::Connected(most) = self.fitted(pennies) else { return Vec::new() };
        let least = if pennies == 0 { 2 } else { pennies };
        (usize::from(least)..=usize::from(most)).step_by(2).collect()
    }

    /// The boards, for the families that are short enough to list.
    pub fn listed(&self) -> Vec<Board> {
        let rectangles = |most: u16, is_wanted: fn(u16, u16) -> bool| {
            let sizes = (2..=most).flat_map(|width| (2..=most).map(move |height| (width, height)));
            sizes.filter(|&(width, height)| is_wanted(width, height)).map(|(w, h)| Board::rectangle(w, h)).collect()
        };
        match self {
            &Self::Rectangles(most) => rectangles(most, |width, height| width % 2 == 0 && height % 2 == 0),
            &Self::Strips(most) => rectangles(most, |width, height| width % 2 == 0 && height == 2),
            &Self::Odd(most) => rectangles(most, |width, height| width % 2 == 1 && height % 2 == 1),
            &Self::EvenArea(most) => rectangles(most, |width, height| width % 2 == 0 || height % 2 == 0),
            &Self::EvenSquares(most) => rectangles(most, |width, height| width == height && width % 2 == 0),
            &Self::OddSquares(most) => rectangles(most, |width, height| width == height && width % 2 == 1),
            &Self::TwoRows(most) => rectangles(most, |_, height| height == 2),
            Self::Connected(_) => Vec::new(),
            Self::One(board) => vec![board.clone()],
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rectangles(most) => write!(f, "even rectangles up to {most}x{most}"),
            Self::Strips(most) => write!(f, "two-row boards up to {most}x2"),
            Self::Connected(most) => write!(f, "connected boards of up to {most} squares"),
            Self::Odd(most) => write!(f, "odd rectangles up to {most}x{most}"),
            Self::EvenArea(most) => write!(f, "rectangles with an even side, up to {most}x{most}"),
            Self::EvenSquares(most) => write!(f, "even square boards up to {most}x{most}"),
            Self::OddSquares(most) => write!(f, "odd square boards up to {most}x{most}"),
            Self::TwoRows(most) => write!(f, "two-row boards of any width up to {most}x2"),
            Self::One(board) if board.is_rectangle() => write!(f, "the {}x{} board", board.width(), board.height()),
            Self::One(board) => write!(f, "this board of {}", counted(board.size(), "square")),
        }
    }
}
