//! Figures of Paper Boxing. One player is round and solid, the other square and dashed.

mod bars;
pub mod charts;
mod fold;
pub mod grid;
mod page;
pub mod pages;
pub mod plain;
mod players;
mod score_sheet;
pub mod timeline;
mod widths;
