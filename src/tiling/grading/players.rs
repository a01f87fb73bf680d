//! Winners that are given by a pupil's name, beside columns that say who played which side.

use super::cell::{self, Telling};
use super::columns::Column;
use super::entry::Cells;
use super::heading::PUPIL;
use super::layout::{ColumnReading, Layout};
use crate::plain_text::is_in;

/// Whom a winner's cell names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Named {
    NoPupil,
    /// The pupil who played paperclips, or else pennies.
    Player {
        paperclips: bool,
    },
    /// It may mean either side.
    Unclear,
}

/// Whom `winner` names in game `n` of `row`.
fn named(layout: &Layout, n: usize, row: &[String], winner: &str) -> Named {
    let name = name_in(winner);
    let played = |paperclips| {
        let all = layout.all(|it| it.role == Column::Player { paperclips });
        let own = if all.len() == layout.games.len() { &all[n..=n] } else { &all[..] };
        own.iter().any(|&i| is_called(&row[i], &name))
    };
    match (played(true), played(false)) {
        (true, true) => Named::Unclear,
        (false, false) => Named::NoPupil,
        (paperclips, _) => Named::Player { paperclips },
    }
}

/// As `named`, but unclear where the name may as well be a side's. `above` has the last thing written in each column.
pub fn named_for_sure(
    layout: &Layout,
    n: usize,
    row: &[String],
    above: &[String],
    winner: &str,
    names_sides: bool,
) -> Named {
    let side = cell::winner(winner, Telling::Winner).ok().map(|(paperclips, _)| paperclips);
    let name = name_in(winner);
    let has_namesake = |i: usize| is_called(if cell::is_blank(&row[i]) { &above[i] } else { &row[i] }, &name);
    let lists_pupils = |it: &ColumnReading| {
        it.role == Column::Name
            || side.is_some_and(|side| it.role == Column::Player { paperclips: !side })
            || (it.role.is_unused() && cell::words(&it.heading.text).iter().any(|word| is_in(word, PUPIL)))
    };
    match named(layout, n, row, winner) {
        Named::Player { paperclips } if names_sides && side == Some(!paperclips) => Named::Unclear,
        Named::NoPupil if side.is_some() && could_be_a_name(&name) => {
            if layout.all(lists_pupils).into_iter().any(has_namesake) { Named::Unclear } else { Named::NoPupil }
        }
        found => found,
    }
}

/// A pupil may be called Penny or Clip. "Pennies" or "B" under a player's heading tells which side they took.
fn could_be_a_name(words: &[String]) -> bool {
    matches!(words, [word] if word.len() > 2 && !word.ends_with('s'))
}

/// Whether any winner in `rows` is given as a side, and not by a pupil's name.
pub fn names_sides(layout: &Layout, rows: &[Vec<String>]) -> bool {
    let names_a_side = |n, row: &[String]| {
        let (winner, _) = Cells::of(layout, n, row).outcome();
        cell::winner(&winner, Telling::Winner).is_ok() && named(layout, n, row, &winner) == Named::NoPupil
    };
    rows.iter().any(|row| (0..layout.games.len()).any(|n| names_a_side(n, row)))
}

fn name_in(winner: &str) -> Vec<String> {
    cell::words(winner).into_iter().filter(|word| !is_in(word, "won wins win")).collect()
}

/// Whether `name` is all or part of what is in a cell of names. An initial alone may as well be Player A or B.
fn is_called(names: &str, name: &[String]) -> bool {
    let words = cell::words(names);
    let is_part = || name.concat().chars().count() > 1 && words.windows(name.len()).any(|part| part == name);
    !name.is_empty() && (words == name || is_part())
}
