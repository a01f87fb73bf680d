//! Proofs: which argument settles a game, with its checked certificate.
//!
//! Knows nothing about how an argument is worded or drawn.

mod argument;
pub mod census;
mod game;
mod map;
mod method;
pub mod survey;
mod unproved;

pub use argument::{Argument, Proof};
pub use game::{Game, Side};
pub use map::Map;
pub use method::{Method, cut, decide, prove, prove_along};
pub use unproved::{Misfit, Unproved};
