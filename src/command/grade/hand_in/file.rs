//! The format, which docs/json.md describes.

use serde::Deserialize;
use serde_json::Value;

use super::key::{MarkingKey, VERSION};
use crate::command::grade::source::Source;
use crate::diagnostic::{Diagnostic, Result, quoted};

pub enum Read {
    HandIn(HandIn),
    Key(MarkingKey),
}

#[derive(Deserialize)]
pub struct HandIn {
    pub lesson: String,
    pub name: String,
    /// Tells one browser's work from another's.
    #[serde(default)]
    pub tag: String,
    /// In ISO 8601, and so in order as text.
    #[serde(default)]
    pub saved: String,
    pub tasks: Vec<Task>,
}

#[derive(Deserialize)]
pub struct Task {
    /// `None` for what was done outside the tasks.
    pub number: Option<u16>,
    #[serde(default)]
    pub question: String,
    /// Each a [`Work`]. They are read one by one, so that one which cannot be read costs no other.
    pub work: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Work {
    Writing { text: String },
    Table { rows: Vec<Vec<String>> },
    Board(OnBoard),
    Pieces(PieceGame),
    Coloring(Colored),
    Conjecture { text: String, stem: Option<String>, board: Option<String> },
    Claim(Opinion),
    Order { lines: Vec<String>, order: String },
    Gomory { order: String },
    Match { r#match: Value },
}

/// A game, work on it, or both.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OnBoard {
    pub label: String,
    pub board: String,
    pub pennies: Vec<String>,
    pub winner: Option<String>,
    pub circuit: String,
    pub cover: String,
    pub stuck: String,
    /// Words for a drawing that is not put forward to be marked.
    pub sketch: String,
}

/// A game with another piece. The player who covers is still called paperclips.
#[derive(Deserialize)]
pub struct PieceGame {
    pub board: String,
    pub piece: String,
    pub pennies: Vec<String>,
    pub winner: String,
}

#[derive(Deserialize)]
pub struct Colored {
    pub board: String,
    pub piece: String,
    pub pennies: Vec<String>,
    pub colors: String,
}

/// Whether the pupil thinks that the teacher's claim holds.
#[derive(Deserialize)]
pub struct Opinion {
    pub claim: String,
    pub board: String,
    #[serde(default)]
    pub on: Vec<String>,
    pub holds: bool,
}

/// `None` if `text` is some other kind of file.
pub fn read(text: &str) -> Option<Result<Read>> {
    let is_ours = text.trim_start().starts_with(['{', '[']) && text.contains("\"pennyclip\"");
    is_ours.then(|| parse(text))
}

fn parse(text: &str) -> Result<Read> {
    let damaged = |error: serde_json::Error| {
        Diagnostic::new(format!("this file from a lesson on screen was cut short or changed: {error}"))
            .hint("have it saved again from play.html, where the work is still kept")
    };
    let value: Value = serde_json::from_str(text).map_err(damaged)?;
    if value["version"].as_u64().is_some_and(|version| version > VERSION) {
        let error = Diagnostic::new(format!("this file is of version {}, from a newer pennyclip", value["version"]));
        return Err(error.hint("mark it with the pennyclip that built the lesson"));
    }
    match value["pennyclip"].as_str() {
        Some("hand-in") => serde_json::from_value(value).map(Read::HandIn).map_err(damaged),
        Some("marking-key") => serde_json::from_value(value).map(Read::Key).map_err(damaged),
        _ => Err(Diagnostic::new("this JSON is not one file that a pupil handed in")
            .hint("give each file as play.html saved it")),
    }
}

/// Of the files that one pupil saved, the last. Namesakes at two browsers stay apart, each with its tag.
pub fn latest(all: Vec<(Source, HandIn)>, notes: &mut Vec<String>) -> Vec<(Source, HandIn)> {
    let name = |file: &HandIn| file.name.trim().to_lowercase();
    let is_namesake = |a: &HandIn, b: &HandIn| a.lesson == b.lesson && name(a) == name(b);
    let mut kept: Vec<(Source, HandIn)> = Vec::new();
    for mut next in all {
        let Some(twin) = kept.iter_mut().find(|(_, file)| is_namesake(file, &next.1) && file.tag == next.1.tag) else {
            kept.push(next);
            continue;
        };
        if next.1.saved > twin.1.saved {
            std::mem::swap(twin, &mut next);
        }
        notes.push(format!("Passed over {}: {} is the same work, saved no earlier.", next.0.label(), twin.0.label()));
    }
    let has_namesake = |file: &HandIn| kept.iter().filter(|(_, other)| is_namesake(file, other)).count() > 1;
    let shared: Vec<bool> = kept.iter().map(|(_, file)| !name(file).is_empty() && has_namesake(file)).collect();
    for ((source, file), _) in kept.iter_mut().zip(shared).filter(|(_, is_shared)| *is_shared) {
        let apart = format!("{:.60} ({:.8})", file.name.trim(), file.tag);
        notes.push(format!(
            "{}: {} also handed in from another browser, so this work is under {}.",
            source.label(),
            quoted(file.name.trim()),
            quoted(&apart)
        ));
        file.name = apart;
    }
    kept
}
