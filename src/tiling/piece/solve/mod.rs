//! Finds and counts covers. What is found here is checked elsewhere.

pub mod bricks;
pub mod count;
pub mod numbered;
pub mod packing;
mod search;
mod searched;
mod sweep;
mod tightest;

pub use search::Search;
pub use searched::Searched;
