//! One sheet, as the games and conjectures written on it. Cells are found here, and judged in `marking`.

mod reader;

use super::cell::{self};
use super::choice::Choice;
use super::entry::Entry;
use super::layout::{Basis, ColumnReading, Layout};
use super::shape;
use super::work::WorkEntry;
use super::writing::{Conjecture, Jotting};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::Page;
use crate::input::table::{self, Separator};
use crate::tiling::verify::notation;
use reader::read_table;

#[derive(Default)]
pub struct Sheet {
    /// How the columns of each table were read. While one has a question, the entries rest on a guess.
    pub layouts: Vec<Layout>,
    pub entries: Vec<Entry>,
    pub work: Vec<WorkEntry>,
    pub conjectures: Vec<Conjecture>,
    pub jottings: Vec<Jotting>,
    pub notes: Vec<String>,
    /// Whether some row's cells do not stand under their headings.
    is_ragged: bool,
}

/// Reads `page` with whichever separator makes the most sense of it.
pub fn read_page(page: &Page, choices: &[Choice]) -> Result<Sheet> {
    let mut best: Option<Sheet> = None;
    for table in table::readings(page)? {
        let separator = table.separator;
        // Cutting sound cells at their spaces could only make a winner of a part of what was written.
        if separator.is_spaces() && best.as_ref().is_some_and(Sheet::is_sound) {
            break;
        }
        let sheet = read_table(table, choices);
        if separator == Separator::Mark(b'\t') && sheet.is_sound() {
            best = Some(sheet);
            break;
        }
        if best.as_ref().is_none_or(|best| sheet.merit() > best.merit()) {
            best = Some(sheet);
        }
    }
    if !best.as_ref().is_some_and(Sheet::has_headed_game)
        && let Some(fault) = table::readings(page)?.find_map(|table| shape::fault(&table.rows))
    {
        match &mut best {
            Some(sheet) if sheet.entries.is_empty() && sheet.size() > 0 => sheet.notes.push(fault.message().into()),
            _ => return Err(fault),
        }
    }
    best.filter(|sheet| sheet.size() > 0).ok_or_else(|| {
        Diagnostic::new("no game or conjecture is written here")
            .hint("fill in a row for each game, such as (1,4), (4,2), paperclips, under Penny 1, Penny 2 and Winner")
    })
}

impl Sheet {
    /// The first thing that the teacher must settle before the games can be marked.
    pub fn question(&self) -> Option<Diagnostic> {
        self.layouts.iter().find_map(|layout| Some(layout.question.as_ref()?.refusal(layout)))
    }

    fn size(&self) -> usize {
        self.entries.len() + self.work.len() + self.conjectures.len()
    }

    /// Whether it is a table with headings, in which the cells of the games are where those say.
    fn is_sound(&self) -> bool {
        let placed = self.entries.iter().filter(|entry| entry.pennies.iter().any(|text| cell::is_square(text)));
        let has_outcome =
            |layout: &Layout| layout.line.is_some() && layout.columns.iter().any(|it| it.role.is_outcome());
        !self.is_ragged && self.layouts.iter().any(has_outcome) && 2 * placed.count() > self.entries.len()
    }

    /// Whether a game can be read, with pennies that were not just picked for looking like squares, as ids do.
    fn has_headed_game(&self) -> bool {
        let is_headed = |it: &ColumnReading| it.role.is_penny() && matches!(it.basis, Basis::Heading | Basis::Chosen);
        let is_game = |entry: &Entry| entry.pennies.iter().any(|text| cell::is_square(text)) && has_winner(entry);
        self.layouts.iter().any(|layout| layout.columns.iter().any(is_headed)) && self.entries.iter().any(is_game)
    }

    fn merit(&self) -> (bool, usize, bool) {
        let sense = |entry: &Entry| {
            let squares = entry.pennies.iter().filter(|text| cell::is_square(text)).count();
            if has_winner(entry) { squares + 1 } else { squares }
        };
        let sense = self
            .entries
            .iter()
            .map(sense)
            .chain(self.work.iter().map(|it| notation::count_squares(&it.cell.text)))
            .sum();
        let is_survey = self.entries.is_empty() && !self.conjectures.is_empty();
        let has_headings = self.layouts.iter().any(|layout| layout.line.is_some());
        (has_headings && (sense > 0 || is_survey || !self.work.is_empty()), sense, is_survey)
    }
}

fn has_winner(entry: &Entry) -> bool {
    cell::winner(&entry.winner, entry.telling).is_ok() || cell::yes_or_no(&entry.winner).is_some()
}
