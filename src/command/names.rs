//! `names`: the named boards, and what each one teaches.

use super::report::{Field, Report};
use super::{Outcome, board_text};
use crate::diagnostic::Diagnostic;
use crate::plain_text::counted;
use crate::tiling::board::Board;
use crate::tiling::board::named::NAMED;
use crate::wording::Wording;

pub struct Names(Vec<(&'static str, Board)>);

pub fn run() -> Result<Names, Diagnostic> {
    NAMED.iter().map(|named| Ok((named.name, named.name.parse()?))).collect::<Result<_, _>>().map(Names)
}

impl Outcome for Names {
    fn report(&self, wording: &Wording) -> Report {
        let entry = |(name, board): &(&'static str, Board)| {
            Report::default().found("name", *name).found("lesson", wording.board_lesson(name)).found("board", board)
        };
        Report::default().found("names", Field::list(self.0.iter().map(entry)))
    }

    fn text(&self, wording: &Wording) -> String {
        let entry = |(name, board): &(&str, Board)| {
            let size = counted(board.size(), "square");
            format!("{name} ({size})\n{}\n{}", wording.board_lesson(name), board_text::plain(board, wording))
        };
        self.0.iter().map(entry).collect::<Vec<_>>().join("\n")
    }
}
