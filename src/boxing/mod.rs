//! Paper Boxing: grids, rules, bouts, the exact solver and strategies.
//!
//! Knows nothing about how a match is drawn.

pub mod position;
pub mod solver;
