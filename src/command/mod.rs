//! Each command as a typed request that runs to a typed result.
//!
//! A result's text, JSON and figures are made from it afterwards, through [`Outcome`]. Nothing here knows a flag's
//! spelling, opens a file of its own, or reads a clock.

pub mod analyze;
mod board_text;
pub mod boards;
pub mod boxing;
pub mod census;
pub mod check;
pub mod circuit;
pub mod count;
pub mod covers;
pub mod discussion;
pub mod draw;
mod failure;
mod figures;
pub mod grade;
mod limits;
pub mod names;
mod outcome;
pub mod piece;
pub mod prove;
mod reader;
pub mod record;
pub mod report;
pub mod squares;
pub mod verify;

pub use failure::Failure;
pub use figures::{Figure, Figures, Role};
pub use outcome::{Outcome, TextFile};
pub use reader::Reader;
