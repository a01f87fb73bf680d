//! Checks certificates against a board.
//!
//! Knows nothing about how they were found or how they are drawn. The fields of each checked type
//! are private, so holding one means that its check passed.

mod circuit;
pub(super) mod flaw;
mod last_penny;
mod no_circuit;
mod shortage;
mod verdict;

pub use circuit::Circuit;
pub use flaw::Flaw;
pub use last_penny::{Evidence, LastPenny};
pub use no_circuit::{Barrier, CheckedBarrier, Clash};
pub use shortage::Shortage;
pub use verdict::{Obstruction, Tiling, Verdict};
