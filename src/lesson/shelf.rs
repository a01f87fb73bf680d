//! The lessons that are built in.

use crate::diagnostic::Result;
use crate::input::{Files, NoFiles};
use crate::wording::Language;

macro_rules! shipped {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../lessons/", $name)))),*] };
}

/// In the order of teaching.
const LESSONS: &[(&str, &str)] =
    shipped!("pennies-vs-paperclips.md", "induction.md", "redux.md", "circuits.md", "paper-boxing.md");
/// Each is in the folder of its language's tag, as `es/redux.md` is.
const TRANSLATED: &[(&str, &str)] = shipped!();
const PICTURES: &[(&str, &str)] = shipped!("districts.svg", "grades.svg");

pub struct Shelf;

impl Shelf {
    pub fn names() -> impl Iterator<Item = &'static str> {
        LESSONS.iter().map(|(file, _)| file.trim_end_matches(".md"))
    }

    /// The lesson's own file, then the pictures that it shows, each by name.
    /// It is in `language`, or in English if it is not translated.
    pub fn files(name: &str, language: Option<&Language>) -> Option<Vec<(&'static str, &'static str)>> {
        let &(file, english) = english(name)?;
        let text = language.and_then(|language| translation(file, language)).unwrap_or(english);
        Some(
            [(file, text)]
                .into_iter()
                .chain(PICTURES.iter().copied().filter(|(file, _)| text.contains(file)))
                .collect(),
        )
    }

    /// What to tell a teacher who asks for a lesson in a language that we have, but that it is not in.
    pub fn note(name: &str, language: Option<&Language>) -> Option<String> {
        let (language, (file, _)) = (language?, english(name)?);
        let wording =
            language.wording.as_ref().filter(|it| !it.is_english() && translation(file, language).is_none())?;
        Some(format!("This lesson has no translation for {}, so its own text stays English.", wording.name()))
    }
}

fn english(name: &str) -> Option<&'static (&'static str, &'static str)> {
    LESSONS.iter().find(|(file, _)| file.trim_end_matches(".md").eq_ignore_ascii_case(name))
}

fn translation(file: &str, language: &Language) -> Option<&'static str> {
    let path = format!("{}/{file}", language.tag.as_ref()?);
    TRANSLATED.iter().find(|(known, _)| *known == path).map(|(_, text)| *text)
}

impl Files for Shelf {
    fn exists(&self, name: &str) -> bool {
        self.read(name).is_ok()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let found = LESSONS.iter().chain(PICTURES).find(|(file, _)| *file == name);
        found.map_or_else(|| NoFiles.read(name), |(_, text)| Ok(text.as_bytes().into()))
    }
}
