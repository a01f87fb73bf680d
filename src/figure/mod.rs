//! Turns diagrams and storyboards into scenes. All geometry and color is settled here.

mod board;
mod key;
mod marks;
mod pieces;
mod step;
mod theme;

pub use step::{steps, strip};
pub use theme::Theme;

use crate::board::Board;
use crate::diagnostic::{Diagnostic, Result};

/// The most columns, and the most rows, of a board that is drawn.
pub const MAX_SIDE: u16 = 100;

pub fn can_draw(board: &Board) -> bool {
    board.width().max(board.height()) <= MAX_SIDE
}

pub fn require_drawable(board: &Board) -> Result<()> {
    let error = Diagnostic::new(format!("the board is past the limit of {MAX_SIDE}x{MAX_SIDE} for figures"));
    if can_draw(board) { Ok(()) } else { Err(error.hint("draw a smaller board")) }
}
