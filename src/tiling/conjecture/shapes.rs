//! Finds the connected boards that fit a statement. Turned and mirrored boards are one board.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::cases::{Case, Pennies};
use super::claim::{Fact, Prop};
use super::table::Table;
use crate::budget::Budget;
use crate::diagnostic::Result;
use crate::tiling::board::{Board, Square, polyomino};

/// Something true or false of a board with no pennies on it.
pub struct Statement(pub Prop);

impl std::fmt::Display for Statement {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// How many boards of `size` squares fit, and the most compact `shown` of them.
pub fn find(
    size: usize,
    statement: Option<&Statement>,
    shown: usize,
    budget: &dyn Budget,
) -> Result<(u64, Vec<Board>)> {
    // A width or a count of dark squares depends on how the board lies, and any way will do.
    let is_oriented =
        statement.is_some_and(|statement| statement.0.atoms().iter().any(|fact| !matches!(fact, Fact::Board(_))));
    let doubt = OnceLock::new();
    let fitting = |squares: &[Square]| {
        let lying = |way| {
            squares.iter().map(|&square| polyomino::turned(square, way, polyomino::extent(squares))).collect::<Vec<_>>()
        };
        (0..if is_oriented { 8 } else { 1 }).map(lying).find(|squares| {
            let case = Case { table: &Table::new(squares, None), pennies: Pennies::new(&[]), paperclips_win: false };
            let fits = statement.is_none_or(|statement| case.meets(&statement.0));
            if let Err(error) = case.table.require_sound() {
                doubt.get_or_init(|| error);
            }
            fits
        })
    };
    let best = |mut boards: Vec<Board>| {
        boards.sort_by_cached_key(|board| (board.width() + board.height(), board.height(), board.to_string()));
        boards.truncate(shown);
        boards
    };
    let done = AtomicU64::new(0);
    let share = |share| {
        let mut boards = Vec::new();
        polyomino::each(size, share, &mut |squares| {
            boards.extend(
                polyomino::is_representative(squares)
                    .then(|| fitting(squares))
                    .flatten()
                    .map(|squares| Board::around(&squares)),
            );
        });
        budget.progress(done.fetch_add(1, Ordering::Relaxed) + 1, polyomino::SHARES as u64);
        (boards.len() as u64, best(boards))
    };
    let found = (0..polyomino::SHARES)
        .into_par_iter()
        .map(share)
        .reduce(Default::default, |a, b| (a.0 + b.0, best([a.1, b.1].concat())));
    doubt.into_inner().map_or(Ok(found), Err)
}
