//! Finds covers, obstructions and circuits.
//!
//! Nothing here is trusted: every answer passes through `certificate` on its way out.

pub mod circuit;
pub mod count;
pub mod induction;
pub mod last_penny;
pub mod matching;
pub mod numbered;
pub mod placements;
#[cfg(test)]
pub mod samples;
pub mod small;
