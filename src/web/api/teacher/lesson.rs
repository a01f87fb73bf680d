//! The Lessons view's questions. The typesetting is done by a [`Press`], which is handed in.

use serde::{Deserialize, Serialize};

use super::file::File;
use super::flags::Flags;
use crate::budget::Budget;
use crate::command::Failure;
use crate::command::discussion::Discussion;
use crate::diagnostic::Diagnostic;
use crate::figure::Look;
use crate::input;
use crate::web::api::reply::{Reply, Result};

/// Makes what needs Typst. Lessons hold pages of this layer's, so they cannot be imported here.
pub trait Press: Send + Sync {
    /// The built-in lessons, once for each of their languages.
    fn shelf(&self) -> Vec<Shelved>;

    fn preview(&self, draft: &Draft, part: Part, look: &Look, budget: &dyn Budget) -> Result<Preview>;

    fn lesson(&self, draft: &Draft, look: &Look, budget: &dyn Budget) -> Result<Made>;

    /// A file for each format; none if there is nothing to discuss.
    fn slides(&self, discussion: &Discussion, look: &Look) -> Result<Vec<File>>;
}

#[derive(Serialize)]
pub struct Shelved {
    pub name: String,
    pub language: String,
    pub title: String,
    pub subtitle: String,
    pub text: String,
    pub pictures: Vec<File>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// Of its file.
    pub name: String,
    pub text: String,
    /// Its pictures, and any other files that it names.
    #[serde(default)]
    pub files: Vec<File>,
    /// Those of `lesson`.
    #[serde(default)]
    pub choices: Flags,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Previewing {
    lesson: Draft,
    part: Part,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Worksheet,
    Key,
    Slides,
}

#[derive(Serialize)]
pub struct Preview {
    pub title: String,
    /// As SVG.
    pub pages: Vec<String>,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Made {
    pub files: Vec<File>,
    pub figures: Vec<File>,
    /// All of those, with the lesson's own text and the files that it read.
    pub zip: File,
    pub notes: Vec<String>,
}

/// A mistake in a lesson is an answer, which the page shows at its line.
#[derive(Serialize)]
struct Mistaken {
    mistake: Mistake,
}

#[derive(Serialize)]
struct Mistake {
    line: Option<u32>,
    message: String,
    place: Option<String>,
    hints: Vec<String>,
}

#[derive(Serialize)]
pub struct Text {
    text: String,
}

impl Previewing {
    pub fn answer(&self, press: &dyn Press, look: &Look, budget: &dyn Budget) -> Result<Reply> {
        reply(press.preview(&self.lesson, self.part, look, budget))
    }
}

impl Draft {
    pub(super) fn build(&self, press: &dyn Press, look: &Look, budget: &dyn Budget) -> Result<Reply> {
        reply(press.lesson(self, look, budget))
    }
}

fn reply(made: Result<impl Serialize>) -> Result<Reply> {
    match made {
        Ok(made) => Reply::json(&made),
        // The hints about flags are for the lesson's own commands.
        Err(Failure::BadInput(error)) => Reply::json(&Mistaken { mistake: Mistake::new(&error.for_command_line()) }),
        Err(failure) => Err(failure),
    }
}

impl Mistake {
    fn new(error: &Diagnostic) -> Self {
        let (message, hints) = (error.message().into(), error.hints().into());
        Self { line: error.lesson_line(), message, place: error.pointer(), hints }
    }
}

/// A file's text, in whatever encoding it was saved.
pub fn text(file: &File) -> Result<Text> {
    Ok(Text { text: input::text(&file.bytes).map_err(|error| error.within(&input::label(&file.name)))? })
}
