//! The refusal of a board that is too large for a job with another piece.

use crate::command::limits::require_at_most;
use crate::diagnostic::{Diagnostic, Result};
use crate::tiling::board::Board;
use crate::tiling::piece::solve::count::{self, breadth, most_breadth};
use crate::tiling::piece::{MOST_SQUARES, Piece};
use crate::wording::Wording;

pub fn require_decidable(board: &Board) -> Result<()> {
    require_at_most(MOST_SQUARES, board, "pieces other than the domino")
}

/// For a `job` that may have to try every way, such as "counting covers by".
pub fn require_sweepable(board: &Board, piece: Piece, job: &str) -> Result<()> {
    let job = format!("{job} {}", Wording::default().pieces(piece, 2));
    let to_prove = "`pennyclip prove` tells whether a larger board has a cover";
    require_at_most(count::MOST_SQUARES, board, &job).map_err(|error| error.command_hint(to_prove))?;
    let (breadth, most) = (breadth(board), most_breadth(piece));
    if breadth <= most {
        return Ok(());
    }
    let error = Diagnostic::new(format!("a board {breadth} squares across is past the limit of {most} for {job}"));
    Err(error.hint(format!("use at most {most} rows, or at most {most} columns")).command_hint(to_prove))
}
