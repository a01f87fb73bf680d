//! `boards`: the boards that fit a statement, on a contact sheet.

use super::report::{Field, Report};
use super::{Failure, Figure, Figures, Outcome, Role};
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::figure::{Look, sheet};
use crate::plain_text::capitalized;
use crate::storyboard::diagram::{Coordinates, Diagram};
use crate::tiling::board::{Board, polyomino};
use crate::tiling::conjecture::{Statement, shapes};
use crate::wording::{Wording, say};

pub struct FindBoards {
    pub squares: u64,
    pub statement: Option<Statement>,
    /// How many to show, the most compact first.
    pub show: u8,
}

pub struct BoardsFound {
    request: FindBoards,
    count: u64,
    shown: Vec<Board>,
}

impl FindBoards {
    pub fn run(self, budget: &dyn Budget) -> Result<BoardsFound, Failure> {
        let (squares, most) = (self.squares, polyomino::MAX_SQUARES);
        if squares > most.into() {
            let error = Diagnostic::new(format!("boards of {squares} squares are past the limit of {most}"));
            return Err(error.hint("give a smaller number").into());
        }
        let (count, shown) = shapes::find(squares as usize, self.statement.as_ref(), self.show.into(), budget)?;
        Ok(BoardsFound { request: self, count, shown })
    }
}

impl BoardsFound {
    pub fn title(&self, wording: &Wording) -> String {
        say!(wording, "boards-found", count = self.count, squares = self.request.squares)
    }

    pub fn summary(&self, wording: &Wording) -> String {
        let mut sentences = Vec::new();
        if let Some(statement) = &self.request.statement {
            sentences.push(format!("{}.", capitalized(&wording.condition(&statement.0))));
        }
        sentences.push(say!(wording, "boards-turned-alike"));
        if self.count > self.shown.len() as u64 {
            sentences.push(say!(wording, "boards-most-compact", count = self.shown.len()));
        }
        sentences.join(" ")
    }

    fn list(&self) -> String {
        (1..).zip(&self.shown).map(|(number, board)| format!("{number:>4}  \"{board}\"\n")).collect()
    }
}

impl Outcome for BoardsFound {
    fn report(&self, _wording: &Wording) -> Report {
        Report::default()
            .given("read_as", self.request.statement.as_ref().map(ToString::to_string))
            .found("count", self.count)
            .found("boards", Field::list(&self.shown))
    }

    fn text(&self, wording: &Wording) -> String {
        format!("{}.\n{}\n{}", self.title(wording), self.summary(wording), self.list())
    }

    fn figures(&self, look: &Look, columns: Option<usize>) -> Result<Figures, Failure> {
        let usual_columns = match self.shown.len() {
            0 => return Ok(Figures::default()),
            1..=12 => None,
            13..=35 => Some(5),
            _ => Some(8),
        };
        let panel = |(number, board): (usize, &Board)| {
            (Diagram { coordinates: Coordinates::None, ..Diagram::new(board, []) }, Some(number.to_string()))
        };
        let panels: Vec<_> = (1..).zip(&self.shown).map(panel).collect();
        let (title, summary) = (self.title(&look.wording), self.summary(&look.wording));
        let scene = sheet::grid(&panels, columns.or(usual_columns), look.captions.then_some((&title, &summary)), look);
        let scene = scene.described(&title, format!("{summary} {}", self.list()));
        Ok(Figures::of([Figure::new(Role::Main, "boards", scene)]))
    }
}
