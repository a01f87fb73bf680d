//! Turns diagrams and storyboards into scenes. All geometry and color is settled here.

mod axes;
mod board;
pub mod boxing;
mod chart;
pub mod feedback;
pub mod gallery;
mod grid;
pub mod key;
mod labels;
pub mod life_size;
mod look;
mod marks;
mod paint;
pub mod panel;
pub mod paper;
mod pieces;
mod polyomino;
pub mod record;
pub mod screen;
pub mod sheet;
mod step;
mod theme;
mod type_area;

pub use look::Look;
pub use step::steps;
pub use theme::ThemeName;
pub use type_area::{TextSize, TypeArea};

use crate::diagnostic::{Diagnostic, Result};
use crate::tiling::board::Board;

/// The most columns, and the most rows, of a board that is drawn.
pub const MAX_SIDE: u16 = 100;

pub fn can_draw(board: &Board) -> bool {
    board.width().max(board.height()) <= MAX_SIDE
}

pub fn require_drawable(board: &Board) -> Result<()> {
    let error = Diagnostic::new(format!("the board is past the limit of {MAX_SIDE}x{MAX_SIDE} for figures"));
    if can_draw(board) { Ok(()) } else { Err(error.hint("draw a smaller board")) }
}
