//! One command, from its words to an answer with figures.
//!
//! Touches no file, clock or terminal: those arrive in a [`Context`].

mod board_text;
pub mod circuit;
pub mod names;
pub mod prove;

use crate::board::{Board, Reading, graph, notation};
use crate::budget::Budget;
use crate::certificate::Flaw;
use crate::diagnostic::Diagnostic;
use crate::draw::Scene;
use crate::figure::{self, Theme};
use crate::input::Files;
use crate::proof::Unproved;
use crate::proof::diagram::Step;

pub struct Context<'a> {
    pub files: &'a dyn Files,
    pub budget: &'a dyn Budget,
    /// How to draw; `None` when no figures are wanted.
    pub theme: Option<Theme>,
}

/// What a command found: `report` for programs, `text` and `notes` for people.
pub struct Answer<R> {
    pub report: R,
    pub text: String,
    pub notes: Vec<String>,
    pub figures: Vec<Figure>,
    /// The heading and summary of a page that steps through the figures, if they are steps.
    pub page: Option<(String, String)>,
}

pub struct Figure {
    /// The file name, less its extension.
    pub name: String,
    pub scene: Scene,
}

#[derive(Debug)]
pub enum Failure {
    BadInput(Diagnostic),
    /// The input was sound, and something else went wrong.
    Other(Diagnostic),
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::BadInput(diagnostic)
    }
}

impl From<Flaw> for Failure {
    fn from(flaw: Flaw) -> Self {
        let error = Diagnostic::new(format!("an answer failed its own check, so it is withheld: {flaw}"));
        Self::Other(error.hint("this is a fault in pennyclip; please report it with the command that you ran"))
    }
}

impl From<Unproved> for Failure {
    fn from(unproved: Unproved) -> Self {
        match unproved {
            Unproved::DoesNotApply(diagnostic) => diagnostic.into(),
            Unproved::Flawed(flaw) => flaw.into(),
        }
    }
}

impl Context<'_> {
    /// Reads a BOARD, with a note on anything that makes it unlike the boards of the game.
    fn board(&self, word: &str) -> Result<Reading, Diagnostic> {
        let mut reading = notation::read(word, self.files)?;
        if reading.board.size() % 2 == 1 {
            reading.notes.push("The board has an odd number of squares; the game is meant for an even number.".into());
        }
        if let pieces @ 2.. = graph::pieces(&reading.board) {
            reading.notes.push(format!("The board is in {pieces} separate pieces."));
        }
        Ok(reading)
    }

    /// The theme to draw `board` in, if figures are wanted and it is small enough. Says so if it is not.
    fn theme_for(&self, board: &Board, notes: &mut Vec<String>) -> Option<Theme> {
        if self.theme.is_some() && !figure::can_draw(board) {
            notes.push(format!(
                "No figures were drawn: the board is past the limit of {0}x{0} for figures.",
                figure::MAX_SIDE
            ));
            return None;
        }
        self.theme
    }
}

/// Steps as figures whose names sort in order.
fn numbered(steps: &[Step], theme: &Theme) -> Vec<Figure> {
    let digits = steps.len().to_string().len().max(2);
    let name = |number, step: &Step| format!("step-{number:0digits$}-{}", step.name);
    (1..)
        .zip(steps)
        .zip(figure::steps(steps, theme))
        .map(|((number, step), scene)| Figure { name: name(number, step), scene })
        .collect()
}
