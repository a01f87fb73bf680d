//! One Markdown file to a worksheet, its key and slides.
//!
//! The file is read as [`markdown`] into an [`outline`], its commands are worked out into [`item`]s, and those are laid out for
//! [`paper`] and for [`slides`]. Like a request, it touches no file or clock of its own.

mod activity;
mod blocks;
mod call;
mod claims;
mod compose;
pub mod discussion;
mod documents;
mod extras;
mod fields;
mod footnotes;
mod front_matter;
mod illustration;
mod item;
mod letters;
mod load;
mod markdown;
mod order;
mod outline;
mod paper;
mod pieces;
mod press;
mod resolve;
mod screen;
mod settings;
mod shape;
mod shelf;
mod slides;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod work;

use std::time::Duration;

use serde::Serialize;
use strum::VariantArray;

pub use compose::compose;
pub use press::Typesetter;
pub use settings::Choices;
pub use shelf::Shelf;

use crate::budget::Budget;
use crate::command::Failure;
use crate::diagnostic::Result;
use crate::document::{pdf, plain};
use crate::input::{self, Files};
use crate::scene::font::Fonts;
use crate::scene::{Format, Scene, Writer};
use crate::web::page::Engine;
use crate::wording::Wording;
use compose::Composed;
use documents::Keep;
use settings::Settings;
use source::Source;

const FIGURE_DPI: u16 = 300;

pub struct Surroundings<'a> {
    /// The files that the lesson may name.
    pub files: &'a dyn Files,
    /// A fresh budget for one command, with its time limit if it has one.
    pub budget: &'a dyn Fn(Option<Duration>) -> Box<dyn Budget>,
    /// For the characters that the built-in fonts lack. A lesson may add its own.
    pub fonts: Fonts,
    /// For a lesson that names no language of ours.
    pub wording: Wording,
}

/// Files by name.
type Bundle = Vec<(String, Vec<u8>)>;

pub struct Built<Kept> {
    pub report: Report,
    pub documents: Vec<Kept>,
    pub figures: Bundle,
    /// For the user to fill in.
    pub forms: Vec<(String, String)>,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Report {
    pub title: String,
    pub groups: usize,
    pub worksheet_pages: usize,
    pub key_pages: usize,
    pub slides: usize,
    /// Whether play.html is the whole lesson, and not just its boards.
    pub on_screen: bool,
}

/// A lesson's title and subtitle.
pub fn titles(name: &str, bytes: &[u8]) -> Result<[String; 2]> {
    let settings = Settings::read(&Source::new(name, bytes)?, &Choices::default())?;
    Ok([plain(&settings.title), plain(&settings.subtitle)])
}

/// With an `engine`, play.html is the whole lesson. Each document goes to `keep`, so that a large class's need not all
/// be held at once.
pub fn build<Kept: Send>(
    name: &str,
    bytes: &[u8],
    choices: &Choices,
    surroundings: &Surroundings,
    engine: Option<&Engine>,
    keep: Keep<Kept>,
) -> std::result::Result<Built<Kept>, Failure> {
    let (lesson, label) = (compose(name, bytes, choices, surroundings)?, input::label(name));
    if lesson.is_heavy() {
        // On Typst's threads throughout, since a thread can reuse only the memory that it has freed itself.
        return pdf::with_room(|| Ok(write_all(lesson, &label, choices, engine, keep)))?;
    }
    write_all(lesson, &label, choices, engine, keep)
}

fn write_all<Kept>(
    lesson: Composed,
    label: &str,
    choices: &Choices,
    engine: Option<&Engine>,
    keep: Keep<Kept>,
) -> std::result::Result<Built<Kept>, Failure> {
    let (figures, mut of_screen) = (figures(&lesson.scenes, choices)?, Vec::new());
    let on_screen = lesson.screen.files(&lesson.boards, &lesson.look, engine, &mut of_screen)?;
    let on_screen = on_screen.into_iter().map(|(name, text)| keep(name, text.into()));
    let on_screen = on_screen.collect::<std::result::Result<Vec<_>, _>>()?;
    let documents = documents::write(&lesson, label, keep)?;

    let report = Report {
        title: plain(&lesson.deck.title),
        groups: lesson.worksheet.booklets.len(),
        worksheet_pages: documents[0].pages,
        key_pages: documents[1].pages,
        slides: lesson.deck.slides.len() + 1,
        on_screen: engine.is_some(),
    };
    let mut notes = lesson.notes;
    notes.extend(documents.iter().flat_map(|document| document.notes.clone()).chain(of_screen));
    let documents = documents.into_iter().map(|document| document.kept).chain(on_screen).collect();
    Ok(Built { report, documents, figures, forms: lesson.forms, notes })
}

fn figures(scenes: &[(String, Scene)], choices: &Choices) -> Result<Bundle> {
    let mut files = Bundle::new();
    for &format in Format::VARIANTS.iter().filter(|format| choices.format.contains(format)) {
        for (name, scene) in scenes {
            files.push((
                format!("{name}.{}", format.extension()),
                Writer { format, dpi: FIGURE_DPI, lettering: None }.write(scene)?,
            ));
        }
    }
    Ok(files)
}
