//! The lines of a lesson file, and the complaints and notes that point into them.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use crate::command::Failure;
use crate::diagnostic::{Diagnostic, Result, quoted};
use crate::input;

const MAX_BYTES: usize = 200_000;
/// The commonest fate in a note.
pub const PASSED_OVER: &str = "Passed over, as another tool's markup";
pub const KEPT_OFF: &str = "Kept off the worksheet, and printed in the key";
const LIKE_AN_ANSWER: &str = "CHECK BEFORE PRINTING. This looks like an answer, and is on the pupils' worksheet";
const LIKE_A_NOTE: &str =
    "CHECK BEFORE PRINTING. This looks meant for the teacher, and is on the pupils' worksheet and the slides";
/// Each warning, with the block that heeds it.
const WARNINGS: [(&str, &str); 2] = [(LIKE_AN_ANSWER, "answer"), (LIKE_A_NOTE, "notes")];

pub struct Source {
    label: String,
    pub text: String,
    line_ends: Vec<usize>,
    /// What is not printed as it was typed, with its line, under what became of it.
    noted: RefCell<BTreeMap<String, BTreeSet<(usize, String)>>>,
}

impl Source {
    pub fn new(name: &str, bytes: &[u8]) -> Result<Self> {
        let label = input::label(name);
        let text = input::text(bytes).map_err(|error| error.within(&label))?;
        if text.len() > MAX_BYTES {
            let error = Diagnostic::new(format!("{label} is past the limit of {} kB for a lesson", MAX_BYTES / 1000));
            return Err(error.hint("split it into several lessons, and keep pictures in files of their own"));
        }
        let line_ends = text.match_indices('\n').map(|(at, _)| at).collect();
        Ok(Self { label, text, line_ends, noted: RefCell::default() })
    }

    /// The number of the line that holds the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }

    /// Records what became of something `typed`, which the teacher would else have to find out on paper.
    pub fn note(&self, line: usize, fate: &str, typed: &str) {
        self.noted.borrow_mut().entry(fate.into()).or_default().insert((line, typed.trim().into()));
    }

    pub fn warn_of_answer(&self, line: usize, typed: &str) {
        self.note(line, LIKE_AN_ANSWER, typed);
    }

    pub fn warn_of_private(&self, line: usize, typed: &str) {
        self.note(line, LIKE_A_NOTE, typed);
    }

    /// Records that a command in a quote was printed, since it met with `error`.
    pub fn note_not_run(&self, line: usize, error: &Diagnostic, typed: &str) {
        self.note(line, &format!("Printed as code, since it cannot be run ({})", error.message()), typed);
    }

    /// One for each fate, in the order of the file but for a warning, which comes first.
    pub fn notes(&self) -> Vec<String> {
        let noted = self.noted.borrow();
        let mut fates = Vec::from_iter(noted.iter());
        let block = |fate: &str| WARNINGS.iter().find(|(warning, _)| *warning == fate).map(|(_, block)| block);
        fates.sort_by_key(|(fate, things)| (block(fate).is_none(), things.first()));
        let note = |(fate, things): (&String, &BTreeSet<(usize, String)>)| {
            let mut lines: Vec<(&str, Vec<String>)> = Vec::new();
            let mut places = BTreeMap::new();
            for (line, typed) in things {
                let place = *places.entry(typed).or_insert(lines.len());
                if place == lines.len() {
                    lines.push((typed, Vec::new()));
                }
                lines[place].1.push(line.to_string());
            }
            let named = |(typed, lines): &(&str, Vec<String>)| {
                format!("{} ({} {})", quoted(typed), if lines.len() == 1 { "line" } else { "lines" }, lines.join(", "))
            };
            let note = format!("{fate}: {}.", lines.iter().map(named).collect::<Vec<_>>().join(", "));
            match block(fate) {
                Some(block) => {
                    format!(
                        "{note} To keep it off, put a line of `::: {block}` above it, and `:::` under all that goes with it."
                    )
                }
                None => note,
            }
        };
        fates.into_iter().map(note).collect()
    }

    pub fn refuse(&self, line: usize, complaint: &str, hint: &str) -> Diagnostic {
        self.blame(line, "", Diagnostic::new(complaint).hint(hint))
    }

    /// Places `error` on `line`, under `culprit` if that is there.
    pub fn blame(&self, line: usize, culprit: &str, error: Diagnostic) -> Diagnostic {
        let text = self.text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let culprit = if !culprit.is_empty() && text.contains(culprit) { culprit } else { text.trim() };
        let start = text.find(culprit).map_or(0, |at| text[..at].chars().count());
        error.or_at(Some(line), text, start, culprit.chars().count()).within(&self.place(line)).on_lesson_line(line)
    }

    /// The same for a command that failed, which knows the word at fault.
    pub fn blame_command(&self, line: usize, failure: Failure) -> Failure {
        failure.map(|error| self.blame(line, error.clone().culprit().unwrap_or_default(), error))
    }

    pub fn place(&self, line: usize) -> String {
        format!("{}, line {line}", self.label)
    }
}
