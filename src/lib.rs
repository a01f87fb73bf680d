//! Picture proofs for Pennies vs Paperclips.

mod board;
mod budget;
mod certificate;
mod diagnostic;
mod solve;
