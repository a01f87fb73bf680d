//! Winners, circuits and counts.

use crate::budget::{Budget, Unlimited};
use crate::command::circuit::{FindCircuit, Searched};
use crate::command::count::Count;
use crate::command::prove::Prove;
use crate::diagnostic::Diagnostic;
use crate::tiling::board::{self, Board, Square, penny};
use crate::tiling::proof::{Game, Method, Proof};
use crate::tiling::solve::circuit::Search;
use crate::wording::Wording;

impl Board {
    /// The board of just these squares. They keep their columns and rows, and so their colors.
    ///
    /// ```
    /// use pennyclip::{Board, Square};
    ///
    /// let tee = Board::from_squares([(1, 2), (2, 2), (3, 2), (2, 1)].map(|(x, y)| Square::new(x, y)))?;
    /// assert_eq!(tee.to_string(), "###/.#.");
    /// # Ok::<(), pennyclip::Diagnostic>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no square, or a column or row is not from 1 to 2000.
    pub fn from_squares(squares: impl IntoIterator<Item = Square>) -> Result<Self, Diagnostic> {
        let squares: std::collections::HashSet<Square> = squares.into_iter().collect();
        let allowed = 1..=board::MAX_SIDE;
        if let Some(square) = squares.iter().filter(|it| !allowed.contains(&it.x) || !allowed.contains(&it.y)).min() {
            let error = Diagnostic::new(format!("the square {square} cannot be on a board"));
            return Err(error.hint(format!("columns and rows run from 1 to the limit of {}", board::MAX_SIDE)));
        }
        match squares.iter().map(|it| it.x).max().zip(squares.iter().map(|it| it.y).max()) {
            Some((width, height)) => Ok(Self::from_fn(width, height, |square| squares.contains(&square))),
            None => Err(Diagnostic::new("the board has no squares").hint("give at least one")),
        }
    }
}

/// Decides the game with `pennies` on `board`.
///
/// The search for a circuit gives way to a matching after ten seconds, or without the `clock` feature after a fixed
/// amount of work.
///
/// # Errors
///
/// A penny has no square of its own, or `method` does not apply to this game.
pub fn prove(board: &Board, pennies: &[Square], method: Method) -> Result<Proof, Diagnostic> {
    #[cfg(feature = "clock")]
    let budget = {
        let deadline = std::time::Instant::now() + std::time::Duration::from_secs(10);
        move || std::time::Instant::now() >= deadline
    };
    #[cfg(not(feature = "clock"))]
    let budget = crate::budget::Effort::for_a_circuit(board.size());
    prove_within(board, pennies, method, &budget)
}

/// As [`prove`], but the search for a circuit lasts until `budget` is spent. The winner is decided either way.
///
/// # Errors
///
/// As for [`prove`].
pub fn prove_within(
    board: &Board,
    pennies: &[Square],
    method: Method,
    budget: &dyn Budget,
) -> Result<Proof, Diagnostic> {
    Ok(Prove { game: game(board, pennies)?, method }.run(budget)?)
}

/// The number of covers, in decimal, since it can have hundreds of digits.
///
/// ```
/// assert_eq!(pennyclip::count_covers(&"8x8".parse()?, &[])?, "12988816");
/// # Ok::<(), pennyclip::Diagnostic>(())
/// ```
///
/// # Errors
///
/// A penny has no square of its own, or the board is past the limit of 4,096 squares.
pub fn count_covers(board: &Board, pennies: &[Square]) -> Result<String, Diagnostic> {
    Ok(Count { game: game(board, pennies)? }.run(&Unlimited)?.covers.to_string())
}

/// Seeks a circuit through every square of `board` until `budget` is spent.
///
/// # Errors
///
/// Only if a circuit that was found fails its check, which would be a fault in this crate.
pub fn find_circuit(board: &Board, budget: &dyn Budget) -> Result<CircuitSearch, Diagnostic> {
    Ok(CircuitSearch(FindCircuit { board: board.clone() }.run(budget)?))
}

/// What became of a search for a circuit.
#[derive(Debug)]
pub struct CircuitSearch(pub(super) Searched);

impl CircuitSearch {
    /// Whether the board has a circuit, or `None` if the budget ran out first.
    pub fn has_circuit(&self) -> Option<bool> {
        match self.0.search {
            Search::Unknown => None,
            _ => Some(self.squares().is_some()),
        }
    }

    /// The circuit's squares in order, if one was found.
    pub fn squares(&self) -> Option<&[Square]> {
        if let Search::Found(circuit) = &self.0.search { Some(circuit.squares()) } else { None }
    }

    /// The finding, explained.
    pub fn reason(&self) -> String {
        Wording::default().circuit_reason(&self.0.board, &self.0.search)
    }
}

pub(super) fn game(board: &Board, pennies: &[Square]) -> Result<Game, Diagnostic> {
    penny::check(board, pennies)?;
    Ok(Game::new(board.clone(), pennies.into()))
}
