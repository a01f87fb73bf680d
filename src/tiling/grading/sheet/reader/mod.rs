//! Goes down a table row by row, and gathers its games, conjectures and work.

mod labels;
mod register;

use super::Sheet;
use crate::diagnostic::quoted;
use crate::input::table::{Row, Separator, Table};
use crate::plain_text::is_in;
use crate::plain_text::listed;
use crate::tiling::grading::cell::{self, Telling, is_blank, is_number};
use crate::tiling::grading::choice::Choice;
use crate::tiling::grading::columns::{Column, Columns, Part};
use crate::tiling::grading::entry::{Cells, Entry};
use crate::tiling::grading::layout::{ColumnReading, Layout};
use crate::tiling::grading::players::{self, Named};
use crate::tiling::grading::sections::{Section, sections};
use crate::tiling::grading::shorthand::is_ditto;
use crate::tiling::grading::work::{self, WorkEntry};
use crate::tiling::grading::writing::{self, Conjecture, InRow};
use crate::tiling::grading::{choice, spacing, stem};
use crate::tiling::proof::Side;
use register::Register;

pub fn read_table(mut table: Table, choices: &[Choice]) -> Sheet {
    let (is_prose, separator) = (table.separator == Separator::Space, table.separator);
    if is_prose {
        for row in &mut table.rows {
            row.cells = spacing::phrases(&row.cells);
        }
    }
    let mut reader = Reader { is_prose, ..Reader::default() };
    for section in sections(&table.rows, is_prose, choices) {
        reader.sheet.is_ragged |= section.is_lined_up_by_eye(separator);
        let Section { line, headings, rows } = section;
        let suggested =
            Columns(headings.iter().map(|heading| heading.work.map_or(heading.column, Column::Work)).collect());
        let mut fitted: Vec<Vec<String>> = rows.iter().map(|row| suggested.fit(&row.cells, separator)).collect();
        // Titles, labels and totals say nothing about the columns that they happen to lie in.
        let has_square = |cells: &Vec<String>| cells.iter().any(|text| cell::squares(text).is_some());
        if suggested.0.iter().all(|column| !matches!(column, Column::Penny(Part::X))) && fitted.iter().any(has_square) {
            let has_words = |cells: &Vec<String>| {
                suggested.0.iter().zip(cells).skip(1).any(|(column, text)| {
                    (column.holds_sentences() || matches!(column, Column::Work(_))) && !is_blank(text)
                })
            };
            let is_full = |cells: &Vec<String>| cells.iter().filter(|text| !is_blank(text)).count() > 2;
            fitted.retain(|cells| has_square(cells) || has_words(cells) || is_full(cells));
        }
        reader.start(Layout::choose(line, headings, &fitted, choices));
        reader.names_sides = players::names_sides(&reader.layout, &fitted);
        let written = reader.sheet.size();
        for row in rows {
            reader.row(row, separator);
        }
        let is_used = reader.sheet.size() > written;
        if is_used && !reader.layout.columns.is_empty() {
            reader.sheet.layouts.push(reader.layout.clone());
        }
    }
    reader.finish()
}

#[derive(Default)]
struct Reader {
    sheet: Sheet,
    layout: Layout,
    columns: Columns,
    /// The last thing written in each column of this table.
    above: Vec<String>,
    /// From lines such as "Group: 3" and "Board: 6x6".
    group: Option<String>,
    class: Option<String>,
    board: Option<String>,
    /// From a line such as "Conjecture: Pennies win when ...".
    stem: Option<String>,
    /// Whether no game has been read under these headings yet.
    is_at_top: bool,
    /// Whether any sentence would be cut into cells.
    is_prose: bool,
    /// Whether the last line was "Conjecture:" and no more.
    awaits_conjecture: bool,
    /// Whether a group has been named since the last game, so that a line of names only lists its members.
    is_group_new: bool,
    /// Whether any winner in this table is given as a side, and not by a pupil's name.
    names_sides: bool,
    register: Register,
    skipped: Vec<usize>,
    /// Lines with words in the margin, after the winner.
    overrun: Vec<usize>,
    /// Lines of a form export that name no group, though it asks for one.
    nameless: Vec<usize>,
    /// A note on an ignored column that may name groups: it precedes games that have none, and it changes.
    unknown_groups: Option<String>,
}

impl Reader {
    fn start(&mut self, layout: Layout) {
        let columns = layout.roles();
        // A second table under the same headings goes on with the same group.
        if layout.headings() != self.layout.headings() || columns.0.len() != self.above.len() {
            self.above = vec![String::new(); columns.0.len()];
        }
        self.register.forget_row();
        (self.layout, self.columns, self.is_at_top, self.awaits_conjecture) = (layout, columns, true, false);
    }

    fn finish(self) -> Sheet {
        let Self { mut sheet, skipped, overrun, nameless, unknown_groups, register, .. } = self;
        if sheet.layouts.iter().any(|layout| layout.line.is_none()) {
            sheet
                .notes
                .push("no headings were recognized, so each game was read as its pennies, then its winner".into());
        }
        for layout in &sheet.layouts {
            for i in layout.all(ColumnReading::may_be_pennies) {
                let flag = choice::flag(Column::Penny(Part::Whole), i, &layout.headings());
                let note = format!("a column of squares was not used; if they are pennies, add {flag}");
                if !sheet.notes.contains(&note) {
                    sheet.notes.push(note);
                }
            }
        }
        if !skipped.is_empty() {
            sheet.notes.push(format!("no game was found on {}", lines(&skipped)));
        }
        if !overrun.is_empty() {
            sheet.notes.push(format!("the words after the winner on {} were not read", lines(&overrun)));
        }
        if !nameless.is_empty() {
            sheet.notes.push(format!("no group is named on {}, so those games stand apart", lines(&nameless)));
        }
        sheet.notes.extend(unknown_groups);
        sheet.notes.extend(register.notes());
        sheet
    }

    fn row(&mut self, row: &Row, separator: Separator) {
        let joint = separator.joint();
        let awaits_conjecture = std::mem::take(&mut self.awaits_conjecture);
        let Some(cells) = self.in_full(row.line, self.columns.fit(&row.cells, separator)) else { return };
        let work = work::cells(&self.layout, &cells);
        // Pennies with no winner only say which game the work beside them is for.
        let is_game = |n: usize, entry: &Entry| !is_blank(&entry.winner) || work.iter().all(|cell| cell.place != n);
        let entries: Vec<Entry> = (0..self.layout.games.len())
            .filter_map(|n| self.entry(n, row.line, &cells).filter(|entry| is_game(n, entry)))
            .collect();
        if self.is_at_top && !entries.is_empty() && entries.iter().all(is_instruction) && !self.is_form(&cells) {
            return self.skipped.push(row.line);
        }
        let has_square = entries.iter().flat_map(|entry| &entry.pennies).any(|text| cell::is_square(text))
            || work.iter().any(|cell| cell.text.contains(|c: char| c.is_ascii_digit()));
        let is_response =
            self.columns.0.iter().zip(&cells).skip(1).any(|(column, text)| column.holds_sentences() && !is_blank(text));
        if !has_square && !is_response && self.labels(&row.cells, joint) {
            return;
        }
        if awaits_conjecture && !has_square && row.cells.iter().any(|text| text.contains(char::is_alphabetic)) {
            return self.state(row.cells.iter().map(String::as_str), joint);
        }
        if !entries.is_empty() {
            (self.is_group_new, self.is_at_top) = (false, false);
        }
        if self.layout.line.is_none() && entries.is_empty() && self.sheet.entries.is_empty() {
            return;
        }
        let said = self.columns.all(Column::Conjecture);
        let mut places = Vec::new();
        for (n, &i) in said.iter().enumerate().filter(|&(_, &i)| !is_blank(&cells[i])) {
            let n = if said.len() == self.layout.games.len() { n } else { 0 };
            let (author, board) = (self.author(n, &cells), self.board_of(n, &cells));
            let stem = stem::within(&self.layout.columns[i].heading.text).or_else(|| self.stem.clone());
            places.push((i, self.sheet.conjectures.len()));
            let row = Some(InRow { line: row.line, author_above: self.register.author_above() });
            self.sheet.conjectures.push(Conjecture { author, board, text: cells[i].clone(), stem, row });
        }
        let jottings = writing::jottings(&self.columns, &cells, &places, &self.author(0, &cells));
        let has_words = !places.is_empty() || !jottings.is_empty() || !work.is_empty();
        for cell in work {
            let (author, board) = (self.author(cell.place, &cells), self.board_of(cell.place, &cells));
            let board_above = self.board_in(cell.place, |i| &self.above[i]);
            self.sheet.work.push(WorkEntry { line: row.line, author, board, board_above, cell });
        }
        self.sheet.jottings.extend(jottings);
        let is_unplayed = row.cells.iter().all(|text| is_blank(text) || is_number(text))
            || self.columns.0.iter().zip(&cells).any(|(column, text)| *column == Column::Game && is_number(text));
        if entries.is_empty() && !has_words && !is_unplayed && !self.layout.games.is_empty() {
            self.skipped.push(row.line);
        }
        if entries.iter().any(|entry| entry.author.group.is_none()) {
            self.notice_no_group(row.line, &cells);
        }
        let has_margin =
            separator == Separator::Gutter || (separator == Separator::Space && !spacing::has_condition(row));
        if has_margin && !entries.is_empty() && self.runs_past_winner(row, &cells) {
            self.overrun.push(row.line);
        }
        self.sheet.entries.extend(entries);
        self.remember(cells);
    }

    fn runs_past_winner(&self, row: &Row, cells: &[String]) -> bool {
        let last_column = self.columns.0.iter().zip(cells).rfind(|(column, _)| **column != Column::Untitled);
        let last_written = row.cells.iter().rfind(|text| !is_blank(text));
        last_column.zip(last_written).is_some_and(|((column, winner), last)| {
            column.is_outcome() && !winner.is_empty() && !winner.ends_with(last)
        })
    }

    fn notice_no_group(&mut self, line: usize, cells: &[String]) {
        if !self.group_columns(0).is_empty() {
            return self.nameless.push(line);
        }
        let changes = |&i: &usize| !is_blank(&cells[i]) && !["", &cells[i]].contains(&&*self.above[i]);
        let before_games = |&i: &usize| self.layout.games[0].iter().any(|&column| i < column);
        let column = self.layout.all(ColumnReading::is_open).into_iter().filter(before_games).find(changes);
        if let (None, Some(i)) = (&self.unknown_groups, column) {
            let headings = self.layout.headings();
            let (heading, flag) = (quoted(headings[i]), choice::flag(Column::Group, i, &headings));
            self.unknown_groups =
                Some(format!("the games count as one group's; if the column {heading} names groups, add {flag}"));
        }
    }

    fn remember(&mut self, cells: Vec<String>) {
        for (above, text) in self.above.iter_mut().zip(cells).filter(|(_, text)| !is_blank(text) && !is_ditto(text)) {
            *above = text;
        }
    }

    /// The game in the `n`th table of a row, if one is written there.
    fn entry(&self, n: usize, line: usize, cells: &[String]) -> Option<Entry> {
        let own = Cells::of(&self.layout, n, cells);
        let (game, pennies, (mut winner, telling)) = (own.game(), own.pennies(), own.outcome());
        let named = match telling {
            Telling::Winner | Telling::Loser => {
                players::named_for_sure(&self.layout, n, cells, &self.above, &winner, self.names_sides)
            }
            _ => Named::NoPupil,
        };
        if let Named::Player { paperclips } = named {
            let says_won = cell::words(&winner).iter().any(|word| is_in(word, "won wins win"));
            winner = format!("{}{}", Side::winning(paperclips).word(), if says_won { " won" } else { "" });
        }
        let filled = pennies.iter().chain([&winner]).filter(|text| !is_blank(text)).count();
        let is_total = cells.iter().take(2).any(|text| text.to_lowercase().starts_with("total"));
        let is_loose = self.is_prose || (self.layout.line.is_none() && self.sheet.entries.is_empty());
        let is_game = pennies.iter().any(|text| cell::is_square(text))
            || (filled > 0 && is_number(&game))
            || (!is_loose && !is_total && (filled > 1 || cell::winner(&winner, telling).is_ok()));
        is_game.then(|| Entry {
            line,
            author: self.author(n, cells),
            board: self.board_of(n, cells),
            board_above: self.board_in(n, |i| &self.above[i]),
            game,
            pennies,
            winner,
            telling,
            is_winner_unclear: named == Named::Unclear,
        })
    }

    /// Games side by side have such a column each, or share them all.
    fn columns_for(&self, wanted: Column, n: usize) -> Vec<usize> {
        let all = self.columns.all(wanted);
        let is_spread = all.last().zip(self.layout.games.first()).is_some_and(|(last, game)| *last > game[0]);
        if all.len() == self.layout.games.len() && is_spread { vec![all[n]] } else { all }
    }
}

fn lines(lines: &[usize]) -> String {
    format!("{} {}", if lines.len() == 1 { "line" } else { "lines" }, listed(lines, "and"))
}

/// Whether what stands in a game's place tells pupils what to write there, as a second row of headings does.
fn is_instruction(entry: &Entry) -> bool {
    let is_words = |text: &String| {
        text.contains(char::is_alphabetic) && !text.starts_with('=') && !cell::is_square(text) && !cell::is_date(text)
    };
    entry.pennies.iter().any(is_words)
        && entry.pennies.iter().all(|text| is_words(text) || is_blank(text))
        && !is_number(&entry.game)
        && cell::winner(&entry.winner, entry.telling).is_err()
}
