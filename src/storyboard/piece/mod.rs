//! Proofs for a game with another piece.

mod coloring;
mod examples;
mod golomb;
mod judgment;
mod marks;
mod proof;
mod survey;
#[cfg(test)]
mod tests;

pub use judgment::judgment;
pub use marks::{answer_marks, bare};
pub use proof::proof;
pub use survey::{in_one_picture, map};
