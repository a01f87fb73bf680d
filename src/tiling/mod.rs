//! Pennies vs Paperclips: boards, certificates, solvers, proofs, conjectures and the marking of games.
//!
//! Works in values. Knows nothing about how a result is worded or drawn.

pub mod board;
pub mod certificate;
pub mod conjecture;
pub mod grading;
pub mod piece;
pub mod proof;
pub mod solve;
pub mod verify;
