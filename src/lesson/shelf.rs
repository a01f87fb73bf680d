//! The lessons that are built in.

use crate::diagnostic::Result;
use crate::input::{Files, NoFiles};

macro_rules! shipped {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../lessons/", $name)))),*] };
}

/// In the order of teaching.
const LESSONS: &[(&str, &str)] =
    shipped!("pennies-vs-paperclips.md", "induction.md", "redux.md", "circuits.md", "paper-boxing.md");
const PICTURES: &[(&str, &str)] = shipped!("districts.svg", "grades.svg");

pub struct Shelf;

impl Shelf {
    pub fn names() -> impl Iterator<Item = &'static str> {
        LESSONS.iter().map(|(file, _)| file.trim_end_matches(".md"))
    }

    /// The lesson's own file, then the pictures that it shows, each by name.
    pub fn files(name: &str) -> Option<Vec<(&'static str, &'static str)>> {
        let lesson = LESSONS.iter().find(|(file, _)| file.trim_end_matches(".md").eq_ignore_ascii_case(name))?;
        Some([lesson].into_iter().chain(PICTURES.iter().filter(|(file, _)| lesson.1.contains(file))).copied().collect())
    }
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
