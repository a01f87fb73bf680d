//! Whose game a row is, and on what board: from its own cells, from those above, or from a line such as "Group 3".

use super::Reader;
use crate::plain_text::capitalized;
use crate::plain_text::is_in;
use crate::tiling::grading::cell::{self, is_blank, is_number};
use crate::tiling::grading::columns::Column;
use crate::tiling::grading::entry::Author;
use crate::tiling::grading::heading::{self, Heading};
use crate::tiling::grading::shorthand::is_ditto;
use crate::tiling::grading::writing::Conjecture;
use crate::tiling::grading::{stem, untitled};

impl Reader {
    pub(super) fn group_columns(&self, n: usize) -> Vec<usize> {
        let groups = self.columns_for(Column::Group, n);
        if groups.is_empty() { self.columns_for(Column::Name, n) } else { groups }
    }

    pub(super) fn is_form(&self, cells: &[String]) -> bool {
        self.columns.all(Column::Timestamp).iter().any(|&i| cells[i].contains(|c: char| c.is_ascii_digit()))
    }

    /// Whether the row leaves its group to be read from the row above, as a merged cell does.
    pub(super) fn continues(&self, n: usize, cells: &[String]) -> bool {
        let columns = self.group_columns(n);
        !self.is_form(cells)
            && !columns.is_empty()
            && columns.iter().all(|&i| is_blank(&cells[i]) || is_ditto(&cells[i]))
    }

    pub(super) fn author(&self, n: usize, cells: &[String]) -> Author {
        let row = if self.continues(n, cells) { &self.above } else { cells };
        let filled = |role| self.columns_for(role, n).into_iter().filter(|&i| !is_blank(&row[i]));
        let parts: Vec<&str> = filled(Column::Name)
            .filter(|&i| self.layout.columns[i].heading.is_part_of_name())
            .map(|i| &*row[i])
            .collect();
        let name =
            if parts.is_empty() { filled(Column::Name).next().map(|i| row[i].clone()) } else { Some(parts.join(" ")) };
        let group = filled(Column::Group).next().map(|i| row[i].clone()).or(name.filter(|name| name != "anonymous"));

        let class = |i: usize| {
            let is_same = !self.is_form(cells) && (is_blank(&cells[i]) || is_ditto(&cells[i]));
            let text = if is_same { &self.above[i] } else { &cells[i] };
            (!is_blank(text)).then(|| class_name(&self.layout.columns[i].heading.text, text))
        };
        let classes: Vec<String> = self.columns_for(Column::Class, n).into_iter().filter_map(class).collect();
        Author {
            class: if classes.is_empty() { self.class.clone() } else { Some(classes.join(" ")) },
            group: group.map(|text| group_name(&text)).or_else(|| self.group.clone()),
        }
    }

    pub(super) fn board_of(&self, n: usize, cells: &[String]) -> Option<String> {
        let is_same = |i: usize| is_ditto(&cells[i]) || (is_blank(&cells[i]) && self.continues(n, cells));
        self.board_in(n, |i| if is_same(i) { &self.above[i] } else { &cells[i] }).or_else(|| self.board.clone())
    }

    pub(super) fn board_in<'a>(&self, n: usize, cell: impl Fn(usize) -> &'a String) -> Option<String> {
        let first = |role| self.columns_for(role, n).into_iter().map(&cell).find(|text| !is_blank(text));
        let size = first(Column::Width).zip(first(Column::Height));
        first(Column::Board)
            .cloned()
            .or(size.map(|(width, height)| format!("{}x{}", cell::whole(width), cell::whole(height))))
    }

    /// Takes in a line such as "Group 3", "Board: 6x6" or "Conjecture: ...". Says whether it was one.
    pub(super) fn labels(&mut self, cells: &[String], joint: &str) -> bool {
        let cells: Vec<&str> = cells.iter().map(String::as_str).filter(|text| !text.is_empty()).collect();
        let (mut rest, mut found) = (&cells[..], false);
        while let [first, after @ ..] = rest {
            let (label, value) =
                first.split_once(':').map_or((*first, ""), |(label, value)| (label, value.trim_matches(['*', ' '])));
            let words = cell::words(label);
            let is_bare = words.len() <= 3 && !words.iter().any(|word| is_number(word));
            let column = Heading::read(label).column;
            // Under a Group column, "Team A" with more beside it is a row of the table.
            let is_label = is_bare && (first.contains(':') || words.len() == 1 || column == Column::Conjecture);
            rest = after;
            let stem = stem::within(label);
            if stem.is_some() || (column == Column::Conjecture && is_label) {
                self.stem = stem.or(self.stem.take());
                self.state([value].iter().chain(after).copied(), joint);
                return true;
            }
            let value = match (value, after) {
                ("", [next, others @ ..]) if is_label && !next.contains(':') => {
                    rest = others;
                    next
                }
                _ => value,
            };
            let is_title = cells.len() == 1 && words.len() <= 3;
            match column {
                Column::Name if is_label && self.is_group_new => {}
                Column::Group | Column::Name if is_label && !is_blank(value) => self.set_group(value),
                Column::Class if is_label && !is_blank(value) => self.class = Some(class_name(label, value)),
                Column::Class if is_title && words.len() > 1 => {
                    self.class = Some(label.trim_matches(['#', ' ']).into())
                }
                Column::Board if is_label && !is_blank(value) => self.board = Some(value.into()),
                Column::Group if is_title && words.len() == 2 && words[0] != "table" => {
                    self.set_group(label.trim_start_matches(['#', ' ']));
                }
                _ if is_title && untitled::is_board(first) => self.board = Some(first.trim_matches(['#', ' ']).into()),
                _ if found => continue,
                _ => return false,
            }
            found = true;
        }
        found
    }

    /// Takes in a conjecture that is written outside the table.
    pub(super) fn state<'a>(&mut self, parts: impl Iterator<Item = &'a str>, joint: &str) {
        let text = parts.filter(|part| !is_blank(part)).collect::<Vec<_>>().join(joint);
        let blank = vec![String::new(); self.columns.0.len()];
        let (author, board) = (self.author(0, &blank), self.board_of(0, &blank));
        let stem = stem::within(&text);
        self.awaits_conjecture = text.is_empty() || stem.is_some();
        self.stem = stem.or(self.stem.take());
        if !self.awaits_conjecture {
            self.sheet.conjectures.push(Conjecture { author, board, text, stem: self.stem.clone(), row: None });
        }
    }

    pub(super) fn set_group(&mut self, name: &str) {
        self.is_group_new = true;
        self.group = Some(group_name(name));
        self.above.fill(String::new());
        self.register.forget_row();
    }
}

fn group_name(text: &str) -> String {
    if is_number(cell::whole(text)) { format!("Group {}", cell::whole(text)) } else { text.chars().take(80).collect() }
}

/// A bare number takes its noun from the heading, as "Period 2".
fn class_name(heading: &str, text: &str) -> String {
    let is_a_class = |word: &String| is_in(&cell::words(word).concat(), heading::CLASS);
    let noun = cell::runs(heading).into_iter().rfind(is_a_class);
    let text = cell::whole(text);
    if is_number(text) {
        format!("{} {text}", capitalized(noun.as_deref().unwrap_or("class")))
    } else {
        format!("{text:.40}")
    }
}
