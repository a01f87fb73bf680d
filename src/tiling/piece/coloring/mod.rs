//! Proofs by coloring: color the board, see what any one piece covers, and count.

mod argument;
mod census;
mod colors;
mod counting;
mod find;
mod judge;
mod linear;
mod mix;
mod modular;
mod pattern;
mod sieve;
mod simplex;
mod small;
mod weights;

pub use argument::ColoringProof;
pub use census::{Census, Kind};
pub use colors::Colors;
pub use counting::Rule;
pub use find::{by_pattern, by_weights};
pub use judge::{Escape, Judgment, MOST_COLORS, judge};
pub use pattern::{Lines, Pattern};
pub use sieve::Sieve;
