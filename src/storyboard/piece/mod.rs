//! Proofs for a game with another piece.

mod coloring;
mod examples;
mod golomb;
mod marks;
mod proof;

pub use marks::{answer_marks, bare};
pub use proof::proof;
