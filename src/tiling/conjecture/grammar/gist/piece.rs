//! The pieces of a claim, and the small words between them.

use std::ops::Range;

use crate::tiling::conjecture::claim::{Prop, Spot};
use crate::tiling::conjecture::grammar::parser::Parser;

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub kind: Kind,
    pub words: Range<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Fact(Prop),
    HowMany(HowMany),
    Spot(Spot),
    /// True if paperclips win.
    Verdict(bool),
    /// "Can" or "cannot", apart from its verb.
    Modal(bool),
    /// "Cover" or "covered", apart from its modal.
    Covering,
    /// A count that must agree with the board.
    Squares(usize),
    Paperclips(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HowMany {
    Number(u8),
    Exactly(u8),
    AtLeast(u8),
    All,
    None,
    /// "The other", or "the others".
    Rest,
}

/// Some words of a claim, with their pieces.
pub struct Stretch<'a> {
    pub parser: &'a Parser<'a>,
    pub pieces: &'a [Piece],
    pub words: Range<usize>,
}

impl Stretch<'_> {
    pub fn word(&self, at: usize) -> &str {
        self.parser.word(at)
    }

    pub fn says(&self, range: Range<usize>, words: &[&str]) -> bool {
        self.parser.says(range.start, range.end, words)
    }

    pub fn has(&self, words: &[&str]) -> bool {
        self.says(self.words.clone(), words)
    }

    /// The small words before the piece at `place`, or after the last piece.
    pub fn gap(&self, place: usize) -> Range<usize> {
        let start = place.checked_sub(1).map_or(self.words.start, |before| self.pieces[before].words.end);
        start..self.pieces.get(place).map_or(self.words.end, |piece| piece.words.start)
    }

    /// Where in `range` any of `words` stands outside the pieces.
    pub fn loose(&self, range: Range<usize>, words: &[&str]) -> Vec<usize> {
        let is_loose = |at: &usize| !self.pieces.iter().any(|piece| piece.words.contains(at));
        range.filter(|&at| words.contains(&self.word(at))).filter(is_loose).collect()
    }

    /// Where the last of `words` before `at` stands outside the pieces.
    pub fn last_before(&self, at: usize, words: &[&str]) -> Option<usize> {
        self.loose(self.words.start..at, words).pop()
    }
}
