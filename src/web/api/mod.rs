//! The page's questions, and their typed replies. Touches no socket, file or clock.

mod account;
mod body;
mod boxing;
mod builder;
mod claim;
mod coloring;
mod explore;
mod figures;
mod line;
#[cfg(test)]
mod piece_tests;
mod pieces;
pub(super) mod play;
mod playable;
mod question;
mod reply;
mod size;
pub mod teacher;
#[cfg(test)]
mod tests;
mod work;

pub use builder::Parts;
pub use line::Line;
pub use pieces::{Shape, shapes};
pub use playable::{MAX_SIDE, require_playable};
pub use question::{Question, Weight};
pub use reply::{Reply, Result, refusal};
pub use size::asks_for_a_large_figure;
pub use work::{Challenge, Rung, rungs, sketchpad};
