//! A first look at a class's sheets, for a teacher who confirms their columns before anything is marked.

use super::class::Class;
use super::request::Grade;
use crate::command::Failure;
use crate::diagnostic::Diagnostic;
use crate::input::Files;
use crate::tiling::grading::layout::Layout;

pub struct Survey {
    /// Each table, after the name of its file or sheet.
    pub layouts: Vec<(String, Layout)>,
    /// Why each file or sheet was left out.
    pub unread: Vec<Diagnostic>,
    pub has_sheets: bool,
    /// Whether there is a game or a piece of work whose board nothing gives.
    pub lacks_board: bool,
    /// Whether that is so of them all.
    pub needs_board: bool,
}

impl Survey {
    pub fn of(grade: &Grade, files: &dyn Files) -> Result<Self, Failure> {
        let mut class = Class::default();
        let sheets = class.open(&grade.sheets, &grade.columns, files)?;
        let (mut layouts, mut names_a_board) = (Vec::new(), Vec::new());
        for (source, sheet) in &sheets {
            layouts.extend(sheet.layouts.iter().map(|layout| (source.label(), layout.clone())));
            names_a_board.extend(sheet.entries.iter().map(|it| it.board.is_some() || it.board_above.is_some()));
            names_a_board.extend(sheet.work.iter().map(|it| it.board.is_some() || it.board_above.is_some()));
        }
        let lacks_board = grade.board.is_none() && names_a_board.contains(&false);
        let needs_board = lacks_board && !names_a_board.contains(&true);
        Ok(Self { layouts, unread: class.unread, has_sheets: !sheets.is_empty(), lacks_board, needs_board })
    }

    /// Whether nothing is left that only the teacher can say.
    pub fn is_settled(&self) -> bool {
        self.has_sheets && !self.needs_board && self.layouts.iter().all(|(_, layout)| layout.question.is_none())
    }
}
