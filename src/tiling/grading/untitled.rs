//! Tables with no headings that are known: the columns are found from what is in them.

use std::collections::BTreeMap;

use super::cell::{self, Telling, closes_bracket, is_number, opens_bracket};
use super::columns::{Column, Columns, Part};
use crate::input::table::Row;

/// The columns that most rows point to, each game being two squares or more and then a winner.
pub fn columns(rows: &[Row]) -> Option<Columns> {
    let mut votes = BTreeMap::<Vec<Column>, usize>::new();
    for guess in rows.iter().filter_map(|row| guess(&row.cells)) {
        *votes.entry(guess).or_default() += 1;
    }
    // A row with cells left empty votes for every fuller layout that it fits.
    let support = |layout: &[Column]| -> usize {
        let fits = |other: &[Column]| {
            other.len() <= layout.len() && other.iter().zip(layout).all(|(a, b)| a == b || *a == Column::Untitled)
        };
        votes.iter().filter(|(other, _)| fits(other)).map(|(_, count)| count).sum()
    };
    votes.keys().take(100).max_by_key(|layout| support(layout)).cloned().map(Columns)
}

fn guess(cells: &[String]) -> Option<Vec<Column>> {
    let (mut columns, mut start) = (Vec::new(), 0);
    for (i, text) in cells.iter().enumerate() {
        if cell::winner(text, Telling::Winner).is_ok()
            && let Some(mut before) = less_a_square(&cells[start..i]).and_then(less_a_square)
        {
            // A further square must be written as the last one is, since "A1" may name a group and 1,2 a game.
            let mut pennies = 2;
            let style = |text: &String| (text.ends_with(')'), text.starts_with(char::is_lowercase), text.contains(','));
            while before
                .last()
                .is_some_and(|last| style(last) == style(&cells[i - 1]) && style(last) != Default::default())
                && let Some(fewer) = less_a_square(before)
            {
                (before, pennies) = (fewer, pennies + 1);
            }
            columns.extend(leading(before));
            columns.extend(vec![Column::Penny(Part::Whole); pennies]);
            columns.push(Column::Outcome(Telling::Winner));
            start = i + 1;
        }
    }
    let after = cells[start..].join(" ");
    if start > 0 && cell::words(&after).iter().filter(|word| !is_number(word)).count() > 3 {
        columns.push(Column::Conjecture);
    } else if cells.get(start).is_some_and(|text| is_board(text)) {
        columns.push(Column::Board);
    }
    (start > 0).then_some(columns)
}

/// `cells` without the square at their end, which may lie across two.
fn less_a_square(cells: &[String]) -> Option<&[String]> {
    match cells {
        [rest @ .., x, y] if (opens_bracket(x) && closes_bracket(y)) || (is_number(x) && is_number(y)) => Some(rest),
        [rest @ .., last] if cell::is_square(last) => Some(rest),
        _ => None,
    }
}

/// What comes before a game: its number, its board and its group.
fn leading(cells: &[String]) -> Vec<Column> {
    let mut columns = Vec::new();
    for text in cells.iter().rev() {
        let words = cell::words(text);
        let is_label = words.first().is_some_and(|word| ["ex", "example", "game"].contains(&&**word));
        let column = match words.len() {
            0 if text.is_empty() => Column::Untitled,
            _ if is_board(text) => Column::Board,
            3.. if words.iter().take(3).all(|word| is_number(word)) => Column::Timestamp,
            _ if (is_label || is_number(text.trim_end_matches('.'))) && !columns.contains(&Column::Game) => {
                Column::Game
            }
            _ => Column::Group,
        };
        columns.push(column);
    }
    columns.reverse();
    columns
}

pub fn is_board(text: &str) -> bool {
    let is_size = matches!(&cell::words(text)[..], [width, .., height] if is_number(width) && is_number(height));
    let is_worded = text.contains(['x', 'X', '×']) || text.contains("by");
    (is_size && is_worded)
        || super::spanish::board(text).is_some_and(|word| word.parse::<crate::tiling::board::Board>().is_ok())
        || crate::tiling::board::named::board(&text.to_lowercase()).is_some_and(|board| board.is_ok())
}
