//! Finds best play in Paper Boxing for a whole class, solving each match once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::book::Book;
use super::lane::{Lane, Ticket, locked};
use super::refusal::Refusal;
use super::sharing::Sharing;
use crate::boxing::position::{Position, ROUNDS};
use crate::boxing::solver::{Solution, Solver};
use crate::budget::Budget;
use crate::command::Failure;
use crate::web::api::Line;

/// After so many rounds, what is left of a match is a small job.
const OPENING_ROUNDS: usize = 4;

const MOST_MATCHES: usize = 200;
/// Each takes less than a kilobyte.
const MOST_POSITIONS: usize = 60_000;

pub struct Solves {
    /// One at a time, since each takes every core and most of the server's memory.
    pub openings: Arc<Lane>,
    pub endings: Arc<Lane>,
    sharing: Sharing<Line, Vec<Solution>>,
    book: Arc<Mutex<Book>>,
    pub(super) solve: Arc<Solve>,
}

/// Best play along a line, and in any other positions that are worth keeping.
type Solve = dyn Fn(&Line, &dyn Budget) -> Option<HashMap<Position, Solution>> + Send + Sync;

impl Solves {
    pub fn new() -> Self {
        Self {
            openings: Arc::new(Lane::for_solves(1)),
            endings: Arc::new(Lane::for_solves(2)),
            sharing: Sharing::new(),
            book: Arc::new(Mutex::new(Book::new(MOST_MATCHES, MOST_POSITIONS))),
            solve: Arc::new(|line, budget| solve_while(line, is_opening, budget)),
        }
    }

    /// Best play in each position of `line`.
    pub async fn best_play(&self, mut line: Line, ticket: Option<Ticket>) -> Result<Vec<Solution>, Refusal> {
        let mut solutions = take_known(&self.book, &mut line);
        let Some(&first) = line.positions.first() else { return Ok(solutions) };
        let lane = if is_opening(first) { &self.openings } else { &self.endings }.clone();
        let (key, book, solve) = (line.clone(), self.book.clone(), self.solve.clone());
        let job = move |budget: &dyn Budget, _: &dyn Budget| -> Result<Vec<Solution>, Failure> {
            // A job that was ahead in the queue may have been about the same match.
            let mut solutions = take_known(&book, &mut line);
            if !line.positions.is_empty() {
                let solved = solve(&line, budget).ok_or_else(Failure::stopped)?;
                solutions.extend(line.positions.iter().map(|position| solved[position].clone()));
                locked(&book).note(&line.swings, solved);
            }
            Ok(solutions)
        };
        solutions.extend(self.sharing.run(key, ticket, move |party| async move { lane.run(&party, job).await }).await?);
        Ok(solutions)
    }
}

/// Leaves in `line` only what has still to be solved.
fn take_known(book: &Mutex<Book>, line: &mut Line) -> Vec<Solution> {
    let known = locked(book).recall(&line.swings, &line.positions);
    line.positions.drain(..known.len());
    known
}

fn is_opening(position: Position) -> bool {
    let rounds_left = position.walks.iter().map(|walk| walk.visited.count_zeros() as usize).min();
    rounds_left > Some(ROUNDS - OPENING_ROUNDS)
}

/// A solver is too large to keep. So while it is at hand, it also solves each position that `is_costly` and that the
/// match can come to, and the pupil does not queue again.
pub(super) fn solve_while(
    line: &Line,
    is_costly: impl Fn(Position) -> bool,
    budget: &dyn Budget,
) -> Option<HashMap<Position, Solution>> {
    let solver = Solver::new(&line.swings, *line.positions.first()?, budget)?;
    let (mut solved, mut unsolved) = (HashMap::new(), line.positions.clone());
    while let Some(position) = unsolved.pop() {
        if budget.is_spent() {
            return None;
        }
        solved.entry(position).or_insert_with(|| {
            let solution = solver.solve(position);
            unsolved.extend(line.sequels(position, &solution).into_iter().filter(|&next| is_costly(next)));
            solution
        });
    }
    Some(solved)
}
