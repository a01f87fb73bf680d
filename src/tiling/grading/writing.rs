//! What a sheet holds besides games: conjectures, reasons, and the teacher's readings and comments.

use super::cell::is_blank;
pub use super::columns::Kind;
use super::columns::{Column, Columns};
use super::entry::Author;

pub struct Conjecture {
    pub author: Author,
    pub board: Option<String>,
    pub text: String,
    /// The start of the sentence, where the sheet gives one.
    pub stem: Option<String>,
    /// Where it stands, if it is a cell of a table.
    pub row: Option<InRow>,
}

#[derive(Clone)]
pub struct InRow {
    pub line: usize,
    /// Whoever comes before its author on the sheet, and so whom a ditto points to.
    pub author_above: Option<Author>,
}

/// A cell that goes with a conjecture or a group.
pub struct Jotting {
    pub author: Author,
    pub kind: Kind,
    pub text: String,
    /// The place in the sheet's list of the conjecture that is beside it.
    pub beside: Option<usize>,
}

/// The jottings of one row. `conjectures` has the column of each conjecture in it, with its place in the sheet's list.
pub fn jottings(columns: &Columns, cells: &[String], conjectures: &[(usize, usize)], author: &Author) -> Vec<Jotting> {
    let mut jottings = Vec::new();
    for (i, (column, text)) in columns.0.iter().zip(cells).enumerate().filter(|(_, (_, text))| !is_blank(text)) {
        let &Column::Jotting(kind) = column else { continue };
        let asking = columns.all(Column::Conjecture);
        let nearest = asking.iter().rev().find(|&&other| other < i).or(asking.first());
        let beside = conjectures.iter().find(|(column, _)| Some(column) == nearest).map(|&(_, place)| place);
        jottings.push(Jotting { author: author.clone(), kind, text: text.clone(), beside });
    }
    jottings
}
