//! How the columns were read, for the teacher to check.

use std::rc::Rc;

use super::source::Source;
use crate::command::report::{Field, Report};
use crate::diagnostic::{Diagnostic, Result, quoted};
use crate::plain_text::{counted, listed, table};
use crate::tiling::grading::cell::Telling;
use crate::tiling::grading::choice::{self, Choice};
use crate::tiling::grading::columns::{Column, Kind, letters};
use crate::tiling::grading::contents::Holds;
use crate::tiling::grading::layout::{Basis, ColumnReading, Layout};

type Layouts = [(Rc<Source>, Layout)];

/// A choice need not fit every sheet, but one that fits none is a slip.
pub fn require_found(choices: &[Choice], layouts: &Layouts) -> Result<()> {
    let is_lost = |choice: &&Choice| layouts.iter().all(|(_, layout)| choice.find(&layout.headings()).is_empty());
    let lost = choices.iter().filter(|choice| choice.under.is_none()).find(is_lost);
    let (Some(lost), Some((_, layout))) = (lost, layouts.first()) else { return Ok(()) };
    let all = shown(layout).map(|(i, column)| name(i, column));
    Err(Diagnostic::new(format!("{} does not name one column", quoted(&lost.column)))
        .hint(format!("give a heading or a letter; the columns are {}", listed(all, "and"))))
}

pub fn report(layouts: &Layouts) -> Field {
    Field::list(layouts.iter().map(|(source, layout)| {
        let column = |(i, column): (usize, &ColumnReading)| {
            Report::default()
                .found("letter", letters(i))
                .found("heading", column.heading.text.clone())
                .found("holds", <&str>::from(column.holds))
                .found("role", column.role.word())
                .found("basis", <&str>::from(column.basis))
                .found("game", game_of(layout, i))
        };
        Report::default()
            .found("file", source.file.clone())
            .found("sheet", source.sheet.clone())
            .found("line", layout.line)
            .found("columns", Field::list(shown(layout).map(column)))
    }))
}

/// A teacher's own mark book may have comments that no pupil should see.
pub fn printed_comments(layouts: &Layouts) -> Vec<String> {
    let mut notes: Vec<(String, String)> = Vec::new();
    for (_, layout) in layouts {
        for i in layout.all(|it| is_comment(it.role) && it.holds != Holds::Nothing) {
            let (column, flag) = (name(i, &layout.columns[i]), choice::flag(Column::Other, i, &layout.headings()));
            let example = layout.examples[i].first().map(|text| format!(", such as {},", quoted(text)));
            let note = format!(
                "CHECK BEFORE PRINTING. The comments in column {column}{} are printed on the pupils' pages. \
                 To keep them off, ignore that column: {flag}",
                example.unwrap_or_default()
            );
            if notes.iter().all(|(known, _)| *known != flag) {
                notes.push((flag, note));
            }
        }
    }
    notes.into_iter().map(|(_, note)| note).collect()
}

fn is_comment(role: Column) -> bool {
    matches!(role, Column::Jotting(Kind::Comment | Kind::TeachersComment))
}

/// Tables that were read alike are shown once.
pub fn text(layouts: &Layouts) -> Vec<String> {
    let mut readings: Vec<(Vec<String>, Vec<&Source>)> = Vec::new();
    for (source, layout) in layouts {
        let lines = lines(layout);
        match readings.iter_mut().find(|(known, _)| *known == lines) {
            Some((_, sources)) if sources.contains(&&**source) => {}
            Some((_, sources)) => sources.push(source),
            None => readings.push((lines, vec![source])),
        }
    }
    let mut text = Vec::new();
    for (lines, sources) in readings {
        let others =
            if sources.len() > 1 { format!(" and {}", counted(sources.len() - 1, "other")) } else { String::new() };
        text.extend([String::new(), format!("Columns of {}{others} (--column changes them):", sources[0].label())]);
        text.extend(lines.iter().map(|line| format!("  {line}")));
    }
    text
}

fn lines(layout: &Layout) -> Vec<String> {
    let (unused, used): (Vec<_>, Vec<_>) = shown(layout).partition(|(_, column)| column.role.is_unused());
    let row = |&(i, column): &(usize, &ColumnReading)| {
        let mut role = match column.role {
            Column::Outcome(Telling::PaperclipsWon) => "yes means that paperclips won".into(),
            Column::Outcome(Telling::PenniesWon) => "yes means that pennies won".into(),
            role if is_comment(role) => format!("{}, printed on the pupils' pages", role.word()),
            role => String::from(role.word()),
        };
        if let Some(game) = game_of(layout, i).filter(|_| layout.games.len() > 1) {
            role += &format!(", game {game}");
        }
        if column.basis == Basis::Contents {
            role += ", going by its cells";
        }
        vec![name(i, column), role]
    };
    let mut lines: Vec<String> = table(&used.iter().map(row).collect::<Vec<_>>()).lines().map(String::from).collect();
    let (bookkeeping, unused): (Vec<_>, Vec<_>) =
        unused.into_iter().partition(|(_, it)| it.basis == Basis::Bookkeeping);
    let mut names: Vec<String> = Vec::new();
    for (i, column) in unused {
        let why = match column.basis {
            Basis::Empty => " (empty)",
            Basis::Prediction => " (a prediction)",
            _ => "",
        };
        names.push(name(i, column) + why);
    }
    if !bookkeeping.is_empty() {
        let all: Vec<String> = bookkeeping.iter().map(|&(i, _)| letters(i)).collect();
        names.push(format!("points and other bookkeeping ({})", all.join(", ")));
    }
    if !names.is_empty() {
        lines.push(format!("Not used: {}", names.join(", ")));
    }
    lines
}

/// Those that have a heading or a cell.
fn shown(layout: &Layout) -> impl Iterator<Item = (usize, &ColumnReading)> {
    layout.columns.iter().enumerate().filter(|(_, it)| !it.heading.text.is_empty() || it.holds != Holds::Nothing)
}

fn name(index: usize, column: &ColumnReading) -> String {
    match &*column.heading.text {
        "" => letters(index),
        heading => format!("{} {}", letters(index), quoted(heading)),
    }
}

/// Which of a row's games the column belongs to, from 1.
fn game_of(layout: &Layout, index: usize) -> Option<usize> {
    let role = layout.columns[index].role;
    let is_played = role.is_penny() || role.is_outcome() || role == Column::Game;
    layout.games.iter().position(|game| is_played && game.contains(&index)).map(|game| game + 1)
}
