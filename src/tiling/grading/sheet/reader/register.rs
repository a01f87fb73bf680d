//! Takes a register's shorthand out of a row before its work is read, and tells the teacher what was done.
//!
//! A ditto under a conjecture stays, since what it repeats may have been written on any of a group's rows.

use super::{Reader, lines};
use crate::diagnostic::quoted;
use crate::plain_text::listed;
use crate::tiling::grading::cell::is_blank;
use crate::tiling::grading::columns::Column;
use crate::tiling::grading::entry::Author;
use crate::tiling::grading::shorthand::{is_ditto, is_no_work};

#[derive(Default)]
pub struct Register {
    /// The row just above, with its dittos followed.
    previous: Vec<String>,
    /// Its author, and the one before.
    authors: [Option<Author>; 2],
    /// Each cell that stood in place of work, and whose it was.
    passed_over: Vec<String>,
    followed: Vec<usize>,
    /// Lines with a ditto under nothing.
    unclear: Vec<usize>,
}

impl Register {
    pub fn forget_row(&mut self) {
        self.previous.clear();
    }

    pub fn author_above(&self) -> Option<Author> {
        self.authors[1].clone()
    }

    pub fn notes(mut self) -> Vec<String> {
        let mut notes = Vec::new();
        if !self.passed_over.is_empty() {
            notes.push(format!("passed over, as no work: {}", listed(self.passed_over, "and")));
        }
        self.followed.dedup();
        if !self.followed.is_empty() {
            notes.push(format!("a ditto was read as the cell above it on {}", lines(&self.followed)));
        }
        self.unclear.dedup();
        if !self.unclear.is_empty() {
            let lines = lines(&self.unclear);
            notes.push(format!(
                "a ditto has nothing to repeat on {lines}, so its game or comment was left out; write it in full"
            ));
        }
        notes
    }
}

fn holds_work(column: Column) -> bool {
    column.is_penny() || column.is_outcome() || matches!(column, Column::Conjecture | Column::Work(_))
}

fn is_copied(column: Column) -> bool {
    column.is_penny() || column.is_outcome() || matches!(column, Column::Jotting(_))
}

impl Reader {
    /// The row as it would be with no shorthand; `None` if it only says that there is no work.
    pub(super) fn in_full(&mut self, line: usize, mut cells: Vec<String>) -> Option<Vec<String>> {
        let (columns, author) = (self.columns.0.clone(), self.author(0, &cells));
        // Whoever fills in a form cannot see the row above.
        if self.is_form(&cells) {
            (self.register.previous, self.register.authors) = Default::default();
        }
        let register = &mut self.register;
        if register.authors[0].as_ref() != Some(&author) {
            register.authors = [Some(author.clone()), register.authors[0].take()];
        }
        let mut unclear = Vec::new();
        for (i, &column) in columns.iter().enumerate() {
            let above = register.previous.get(i).filter(|above| !is_blank(above) && !is_ditto(above));
            match above {
                _ if !is_ditto(&cells[i]) => {}
                Some(above) if is_copied(column) || (column == Column::Conjecture && is_no_work(above)) => {
                    cells[i].clone_from(above);
                    register.followed.push(line);
                }
                _ if is_copied(column) => unclear.push(i),
                _ => {}
            }
        }
        register.previous.clone_from(&cells);

        let may_say_so = |i: &usize| !matches!(columns[*i], Column::Group | Column::Name | Column::Player { .. });
        let marks: Vec<usize> = (0..cells.len()).filter(may_say_so).filter(|&i| is_no_work(&cells[i])).collect();
        let has_work = (0..cells.len()).any(|i| holds_work(columns[i]) && !is_blank(&cells[i]) && !marks.contains(&i));
        let is_idle = !has_work && columns.iter().any(|&column| holds_work(column));
        let dropped: Vec<usize> = marks.into_iter().filter(|&i| is_idle || columns[i] == Column::Conjecture).collect();
        if let Some(&i) = dropped.first() {
            let whose = author.group.map(|name| format!("{name}, ")).unwrap_or_default();
            register.passed_over.push(format!("{} ({whose}line {line})", quoted(&cells[i])));
        }
        for &i in &dropped {
            cells[i].clear();
        }
        if is_idle && !dropped.is_empty() {
            self.remember(cells);
            return None;
        }

        for i in unclear {
            register.unclear.push(line);
            let game = self.layout.games.iter().find(|game| game.contains(&i));
            for &other in game.into_iter().flatten().chain([&i]).filter(|&&other| is_copied(columns[other])) {
                cells[other].clear();
            }
        }
        Some(cells)
    }
}
