//! The same game with another piece in place of the paperclip: covers, counts and coloring proofs.
//!
//! Shares boards with the main game, which knows nothing of this module. Knows no sentence and no picture.

mod certificate;
pub mod coloring;
mod golomb;
mod names;
mod proof;
mod shape;
pub mod solve;
mod spelling;
mod survey;
#[cfg(test)]
mod tests;

pub use certificate::Cover;
pub use golomb::{Golomb, Round};
pub use proof::{MOST_SQUARES, PieceProof, PieceVerdict, has_cover, prove};
pub use shape::{Piece, Placement};
pub use survey::{Map, Survey, fitting_pennies};
