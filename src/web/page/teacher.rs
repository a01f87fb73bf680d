//! What a page holds for the teacher: scripts, style, words and the built-in lessons.

use serde::Serialize;
use serde_json::{Value, json};

use crate::web::api::teacher::Shelved;
use crate::wording::Wording;

macro_rules! scripts {
    ($($name:literal),*) => { concat!("{\n", $(include_str!(concat!("assets/teacher/", $name)),)* "}\n") };
}

/// In a block of their own, so that their names cannot clash with the pupils' scripts.
pub const TEACHER: &str = scripts!(
    "given.js",
    "kept.js",
    "files.js",
    "controls.js",
    "figure-board.js",
    "figure-options.js",
    "figures.js",
    "marking-columns.js",
    "marking-settle.js",
    "marking-results.js",
    "marking-downloads.js",
    "marking.js",
    "drafts.js",
    "shelf.js",
    "editor.js",
    "lesson-options.js",
    "lesson-desk.js",
    "lessons.js",
    "views.js"
);

/// `TeachersData` in teacher/replies.js.
#[derive(Serialize)]
pub struct TeachersData {
    wording: Value,
    style: &'static str,
    /// The tag and name of each that pupils' papers can be in.
    languages: Vec<[String; 2]>,
    /// Held in the page, so that they can be listed before Typst is fetched.
    lessons: Vec<Shelved>,
}

impl TeachersData {
    pub fn new(lessons: Vec<Shelved>) -> Self {
        let wording = json!(Wording::default().for_script("teacher-"));
        let languages = Wording::all().iter().map(|it| [it.language(), it.name()]).collect();
        Self { wording, languages, style: include_str!("assets/teacher/teacher.css"), lessons }
    }
}
