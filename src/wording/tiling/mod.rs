//! What is said of boards, proofs and circuits, outside the steps of a proof.

mod board;
mod circuit;
mod piece;
mod reason;
mod survey;
mod unproved;
mod verify;
