//! Proofs for a game with another piece.

mod coloring;
mod examples;
mod golomb;
mod marks;
mod proof;
mod survey;

pub use marks::{answer_marks, bare};
pub use proof::proof;
pub use survey::{in_one_picture, map};
