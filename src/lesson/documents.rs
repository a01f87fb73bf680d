//! Writes a composed lesson as each of its files.

use super::compose::Composed;
use crate::command::Failure;
use crate::diagnostic::Result;
use crate::document::pdf::{self, Typeset};
use crate::document::{docx, pptx, slideshow};
use crate::threads;

/// Takes a finished file by its name, and gives whatever the caller wants to know it by.
pub type Keep<'a, Kept> = &'a mut (dyn FnMut(&str, Vec<u8>) -> std::result::Result<Kept, Failure> + Send);

type Writer = fn(&Composed) -> Result<Typeset>;

/// In the order that they are listed.
const DOCUMENTS: [(&str, Writer); 7] = [
    ("worksheet.pdf", |it| pdf::pages(&it.worksheet, &it.fonts)),
    ("key.pdf", |it| pdf::pages(&it.key, &it.fonts)),
    ("slides.pdf", |it| pdf::slides(it.handout.as_ref().unwrap_or(&it.deck), &it.fonts)),
    ("worksheet.docx", |it| docx::write(&it.worksheet).map(unpaged)),
    ("key.docx", |it| docx::write(&it.key).map(unpaged)),
    ("slides.html", |it| Ok(unpaged(slideshow::write(&it.deck, &it.fonts, &it.look.wording).into()))),
    ("slides.pptx", |it| pptx::write(&it.deck, &it.look.fonts).map(unpaged)),
];

pub struct Document<Kept> {
    pub kept: Kept,
    /// Of a PDF.
    pub pages: usize,
    pub notes: Vec<String>,
}

/// The worksheet's PDF comes first, and then the key's. `label` names the lesson in a complaint.
pub fn write<Kept>(
    lesson: &Composed,
    label: &str,
    keep: Keep<Kept>,
) -> std::result::Result<Vec<Document<Kept>>, Failure> {
    let make = |(_, write): &(&str, Writer)| write(lesson).map_err(|error| error.within(label));
    let mut hand_over = |name: &str, Typeset { bytes, pages, notes }| {
        let notes = notes.iter().map(|note| format!("{name}: {note}")).collect();
        keep(name, bytes).map(|kept| Document { kept, pages, notes })
    };
    if !lesson.is_heavy() {
        let made = threads::each(&DOCUMENTS, make).into_iter().collect::<Result<Vec<_>>>()?;
        return DOCUMENTS.iter().zip(made).map(|((name, _), made)| hand_over(name, made)).collect();
    }
    // One at a time, and Typst's last, since the memory that it has used is not given back.
    let mut documents = Vec::new();
    for document in DOCUMENTS.iter().rev() {
        documents.insert(0, hand_over(document.0, make(document)?)?);
    }
    Ok(documents)
}

fn unpaged(bytes: Vec<u8>) -> Typeset {
    Typeset { bytes, pages: 0, notes: Vec::new() }
}
