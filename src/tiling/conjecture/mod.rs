//! Students' claims: read from classroom English, restated, and tested on families of boards.
//!
//! A claim is read one way or not at all. Knows nothing about how a counterexample is drawn.

mod cases;
pub mod claim;
mod findings;
mod grammar;
mod judge;
mod logic;
mod penny_count;
pub mod reading;
mod restate;
mod search;
pub mod shapes;
mod table;
mod textbook;
mod topic;
mod turning;
mod work;

pub use claim::Claim;
pub use findings::{Example, Findings, Reach, Tested, Warning};
#[cfg(test)]
pub use reading::read;
pub use reading::{read_statement, vocabulary};
pub use search::{Parting, holds_on, search, speaks_of, tell_apart};
pub use shapes::Statement;
pub use work::{is_large, require_checkable};

pub use crate::tiling::board::family::Family;

#[cfg(test)]
mod meaning_tests;
#[cfg(test)]
mod tests;
