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
use crate::diagnostic::{Diagnostic, Result};
use crate::document::pdf::{self, Typeset};
use crate::document::{docx, plain, pptx, slideshow};
use crate::input::{self, Files};
use crate::scene::font::Fonts;
use crate::scene::{Format, Scene, Writer};
use crate::threads::join;
use crate::web::page::Engine;
use crate::wording::Wording;
use compose::Composed;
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

pub struct Built {
    pub report: Report,
    pub documents: Bundle,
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

/// With an `engine`, play.html is the whole lesson.
pub fn build(
    name: &str,
    bytes: &[u8],
    choices: &Choices,
    surroundings: &Surroundings,
    engine: Option<&Engine>,
) -> std::result::Result<Built, Failure> {
    let Composed { worksheet, key, deck, handout, scenes, forms, boards, screen, fonts, look, mut notes } =
        compose(name, bytes, choices, surroundings)?;
    let (title, groups, fonts) = (plain(&deck.title), worksheet.booklets.len(), &fonts);
    let (((worksheet, key), slides), (powerpoint, word, figures)) = join(
        || {
            let papers = || join(|| pdf::pages(&worksheet, fonts), || pdf::pages(&key, fonts));
            join(papers, || pdf::slides(handout.as_ref().unwrap_or(&deck), fonts))
        },
        || (pptx::write(&deck, &look.fonts), [&worksheet, &key].map(docx::write), write(&scenes, choices)),
    );
    let placed = |error: Diagnostic| error.within(&input::label(name));
    let (worksheet, key, slides) = (worksheet.map_err(placed)?, key.map_err(placed)?, slides.map_err(placed)?);
    let report = Report {
        title,
        groups,
        worksheet_pages: worksheet.pages,
        key_pages: key.pages,
        slides: deck.slides.len() + 1,
        on_screen: engine.is_some(),
    };
    let mut documents = Bundle::new();
    for (name, Typeset { bytes, notes: own, .. }) in
        [("worksheet.pdf", worksheet), ("key.pdf", key), ("slides.pdf", slides)]
    {
        notes.extend(own.into_iter().map(|note| format!("{name}: {note}")));
        documents.push((name.into(), bytes));
    }
    for (name, file) in ["worksheet.docx", "key.docx"].into_iter().zip(word) {
        documents.push((name.into(), file.map_err(placed)?));
    }
    documents.push(("slides.html".into(), slideshow::write(&deck, fonts, &look.wording).into()));
    documents.push(("slides.pptx".into(), powerpoint.map_err(placed)?));
    let on_screen = screen.files(&boards, &look, engine, &mut notes)?;
    documents.extend(on_screen.into_iter().map(|(name, text)| (name.into(), text.into())));
    Ok(Built { report, documents, figures: figures?, forms, notes })
}

fn write(scenes: &[(String, Scene)], choices: &Choices) -> Result<Bundle> {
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
