//! The teacher's questions: figures, marking and lessons. Files travel in the question and the reply, as base64.

mod columns;
mod figure;
mod file;
mod flags;
mod lesson;
mod marking;
mod results;
mod style;
#[cfg(test)]
mod tests;

pub use file::{File, Folder};
pub use lesson::{Draft, Made, Part, Press, Preview, Shelved};

use super::body::fields;
use super::reply::{Reply, Result};
use crate::budget::Budget;
use crate::diagnostic::{Diagnostic, quoted};
use crate::figure::Look;

pub enum Job {
    Figure(figure::Drawing),
    Marking(marking::Marking),
    Feedback(marking::Feedback),
    Discussion(marking::Marking),
    Text(File),
    Preview(lesson::Previewing),
    Lesson(Draft),
}

impl Job {
    pub const NAMES: [&str; 7] = [
        "teacher-figure",
        "teacher-marking",
        "teacher-feedback",
        "teacher-discussion",
        "teacher-text",
        "teacher-preview",
        "teacher-lesson",
    ];

    /// Whether the question of this name typesets, and so can be answered only with a [`Press`].
    pub fn needs_documents(name: &str) -> bool {
        matches!(name, "teacher-discussion" | "teacher-preview" | "teacher-lesson")
    }

    pub fn read(name: &str, body: &[u8]) -> Result<Self> {
        Ok(match name {
            "teacher-figure" => Self::Figure(fields(body)?),
            "teacher-marking" => Self::Marking(fields(body)?),
            "teacher-feedback" => Self::Feedback(fields(body)?),
            "teacher-discussion" => Self::Discussion(fields(body)?),
            "teacher-text" => Self::Text(fields(body)?),
            "teacher-preview" => Self::Preview(fields(body)?),
            "teacher-lesson" => Self::Lesson(fields(body)?),
            _ => return Err(Diagnostic::new(format!("{} is not a question", quoted(name))).into()),
        })
    }

    pub fn answer(
        &self,
        press: Option<&dyn Press>,
        look: &Look,
        budget: &dyn Budget,
        brief: &dyn Budget,
    ) -> Result<Reply> {
        let press = press.ok_or_else(|| Diagnostic::new("this part of pennyclip cannot typeset lessons or slides"));
        match self {
            Self::Figure(drawing) => Reply::json(&drawing.answer(look, brief)?),
            Self::Marking(marking) => Reply::json(&marking.answer(budget)?),
            Self::Feedback(feedback) => feedback.answer(look, budget),
            Self::Discussion(marking) => Reply::json(&marking.slides(press?, look, budget)?),
            Self::Text(file) => Reply::json(&lesson::text(file)?),
            Self::Preview(previewing) => previewing.answer(press?, look, budget),
            Self::Lesson(draft) => draft.build(press?, look, budget),
        }
    }
}
