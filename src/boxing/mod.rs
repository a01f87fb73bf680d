//! Paper Boxing: grids, rules, bouts, the exact solver and strategies.
//!
//! Knows nothing about how a match is drawn or put into words.

mod bout;
mod grid;
pub mod lone_grid;
pub mod match_file;
pub mod moves;
mod number;
pub mod position;
pub mod review;
mod rules;
pub mod solver;
pub mod story;
pub mod strategy;
mod swings;
pub mod tournament;

pub use bout::{Bout, Round};
pub use grid::{Grid, NamedGrid};
pub use number::Number;
pub use rules::{Rules, Variation};
