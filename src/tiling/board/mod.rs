//! Boards: sets of squares colored like a chessboard.
//!
//! Knows nothing about who wins or how a board is drawn.

pub mod family;
pub mod general;
pub mod graph;
pub mod named;
pub mod notation;
mod number;
pub mod penny;
pub mod polyomino;
mod rows;
mod shape;
mod square;

pub use rows::Reading;
pub(super) use rows::read_inline;
pub use shape::{Board, MAX_SIDE};
pub use square::{Color, Pair, Square};
