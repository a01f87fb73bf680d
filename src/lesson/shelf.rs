//! The lessons that are built in.

use crate::diagnostic::Result;
use crate::input::{Files, NoFiles};
use crate::wording::Language;

/// Each is the file of that name in lessons/, and its twin in the folder of each translation.
macro_rules! lessons {
    ($($file:literal),*) => {
        &[$(Lesson {
            file: $file,
            english: include_str!(concat!("../../lessons/", $file)),
            translations: &[("es", include_str!(concat!("../../lessons/es/", $file)))],
        }),*]
    };
}

macro_rules! pictures {
    ($($path:literal),*) => { &[$(($path, include_str!(concat!("../../lessons/", $path)))),*] };
}

/// In the order of teaching.
const LESSONS: &[Lesson] = lessons!(
    "pennies-vs-paperclips.md",
    "induction.md",
    "redux.md",
    "circuits.md",
    "paper-boxing.md",
    "more-pennies.md",
    "trominoes.md"
);
/// A lesson names one without its folder, so no two may share a name.
const PICTURES: &[(&str, &str)] = pictures!("districts.svg", "grades.svg", "es/distritos.svg", "es/notas.svg");

struct Lesson {
    file: &'static str,
    english: &'static str,
    /// By language tag.
    translations: &'static [(&'static str, &'static str)],
}

impl Lesson {
    fn named(name: &str) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.name().eq_ignore_ascii_case(name))
    }

    fn name(&self) -> &'static str {
        self.file.trim_end_matches(".md")
    }

    fn translation(&self, language: &Language) -> Option<&'static str> {
        self.translations.iter().find(|(tag, _)| Some(*tag) == language.tag.as_deref()).map(|(_, text)| *text)
    }

    fn files(&self, text: &'static str) -> Vec<(&'static str, &'static str)> {
        [(self.file, text)].into_iter().chain(pictures().filter(|(name, _)| text.contains(name))).collect()
    }
}

fn pictures() -> impl Iterator<Item = (&'static str, &'static str)> {
    PICTURES.iter().map(|&(path, text)| (path.rsplit_once('/').map_or(path, |(_, name)| name), text))
}

pub struct Shelf;

impl Shelf {
    pub fn names() -> impl Iterator<Item = &'static str> {
        LESSONS.iter().map(Lesson::name)
    }

    /// The lesson's own file, then the pictures that it shows, each by name.
    /// It is in `language`, or in English if it is not translated.
    pub fn files(name: &str, language: Option<&Language>) -> Option<Vec<(&'static str, &'static str)>> {
        let lesson = Lesson::named(name)?;
        Some(lesson.files(language.and_then(|language| lesson.translation(language)).unwrap_or(lesson.english)))
    }

    /// Each lesson in each language that it has, English first: the language's tag, and the [files](Self::files).
    pub fn all() -> impl Iterator<Item = (&'static str, Vec<(&'static str, &'static str)>)> {
        LESSONS.iter().flat_map(|lesson| {
            let texts = [("en", lesson.english)].into_iter().chain(lesson.translations.iter().copied());
            texts.map(|(tag, text)| (tag, lesson.files(text)))
        })
    }

    /// What to tell a teacher who asks for a lesson in a language that we have, but that it is not in.
    pub fn note(name: &str, language: Option<&Language>) -> Option<String> {
        let (language, lesson) = (language?, Lesson::named(name)?);
        let wording =
            language.wording.as_ref().filter(|it| !it.is_english() && lesson.translation(language).is_none())?;
        Some(format!("This lesson has no translation for {}, so its own text stays English.", wording.name()))
    }
}

impl Files for Shelf {
    fn exists(&self, name: &str) -> bool {
        self.read(name).is_ok()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let lessons = LESSONS.iter().map(|lesson| (lesson.file, lesson.english));
        let found = lessons.chain(pictures()).find(|(file, _)| *file == name);
        found.map_or_else(|| NoFiles.read(name), |(_, text)| Ok(text.as_bytes().into()))
    }
}
