//! Finds a Hamiltonian circuit, or shows that there is none.
//!
//! The stages run from cheap to thorough, and the first with an answer ends the search. None depends
//! on the clock except to give up, so a board always gets the same circuit.

mod backtrack;
mod barrier;
mod choices;
mod clash;
mod comb;
mod flow;
mod loops;
mod repair;
mod sat;
mod shortage;
mod stop;
#[cfg(test)]
mod tests;

pub use barrier::barrier;
pub use comb::moments;

use std::collections::HashSet;

use crate::budget::Budget;
use crate::tiling::board::graph::Sides;
use crate::tiling::board::{Board, Pair, Square};
use crate::tiling::certificate::{CheckedBarrier, Circuit, Flaw, Shortage};
use choices::Choices;
use loops::Loops;
use stop::Stop;

/// What a search for a circuit came to.
#[derive(Clone, Debug)]
pub enum Search {
    /// One of our own starts at the leftmost square of the top row and runs clockwise.
    Found(Circuit),
    /// None, with a simple reason to draw.
    Barred(CheckedBarrier),
    /// None: the squares cannot even be split into closed loops.
    NoLoops(Shortage),
    /// None: a complete search ruled everything out.
    Exhausted,
    /// The budget ran out.
    Unknown,
}

/// The comb and the simple reasons need no search, so they are given whatever the budget.
pub fn search(board: &Board, budget: &dyn Budget) -> Result<Search, Flaw> {
    search_through(board, &[], budget)
}

/// A search among the circuits that use all of `lines`, each between two squares of `board` that share a side.
pub fn search_through(board: &Board, lines: &[Pair], budget: &dyn Budget) -> Result<Search, Flaw> {
    if let Some(tour) = comb::comb(board).filter(|tour| uses(tour, lines)) {
        return Circuit::check(board, tour).map(Search::Found);
    }
    budget.stage("looking for a simple reason");
    if let Some(reason) = barrier(board)? {
        return Ok(Search::Barred(reason));
    }

    budget.stage("splitting the board into loops");
    let mut choices = Choices::new(board);
    for &[from, to] in lines {
        let (slot, other) = (board.slot(from), board.slot(to));
        let side = Sides::ALL.iter().find(|side| side.of(slot, board.stride()) == other);
        if side.is_none_or(|side| choices.choose(slot, side, true).is_err()) {
            return Ok(Search::Exhausted);
        }
    }
    let mut loops = Loops::blocks(&choices);
    match flow::fit(&mut loops, &choices, budget) {
        Ok(()) => {}
        Err(Stop::Impossible) if lines.is_empty() => {
            return Shortage::check(board, shortage::find(board, choices.open(), &loops)).map(Search::NoLoops);
        }
        Err(Stop::Impossible) => return Ok(Search::Exhausted),
        Err(Stop::Spent) => return Ok(Search::Unknown),
    }
    match join(choices, loops, budget) {
        Ok(circuit) => Circuit::check(board, circuit.tour(board)).map(Search::Found),
        Err(Stop::Impossible) => Ok(Search::Exhausted),
        Err(Stop::Spent) => Ok(Search::Unknown),
    }
}

fn uses(tour: &[Square], lines: &[Pair]) -> bool {
    let mut unused: HashSet<Pair> = lines.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
    for (&a, &b) in tour.iter().zip(tour.iter().cycle().skip(1)) {
        if unused.is_empty() {
            break;
        }
        unused.remove(&[a.min(b), a.max(b)]);
    }
    unused.is_empty()
}

/// Turns loops that cover the board into a single one.
fn join(mut choices: Choices, mut loops: Loops, budget: &dyn Budget) -> Result<Loops, Stop> {
    choices.settle_all()?;
    if choices.size() <= backtrack::MOST_SQUARES {
        budget.stage("trying paths");
        if let Some(circuit) = backtrack::search(&choices, &loops, backtrack::MOST_NODES, budget)? {
            return Ok(circuit);
        }
    }
    budget.stage("joining loops");
    flow::fit(&mut loops, &choices, budget)?;
    if repair::join(&mut loops, &choices, repair::GLANCE, budget)? {
        return Ok(loops);
    }
    flow::tighten(&mut loops, &mut choices, budget)?;
    // Where the formula would not fit in memory, rerouting is all there is to spend the budget on.
    let patience = if choices.size() > sat::MOST_SQUARES { usize::MAX } else { repair::PATIENCE };
    if repair::join(&mut loops, &choices, patience, budget)? {
        return Ok(loops);
    }
    budget.stage("checking every possibility");
    sat::search(&choices, &loops, budget)
}
