//! `draw`: one figure for a teacher's own document.

mod drawn;
mod panel;
mod pieces;
mod puzzles;
mod request;
mod typed;

pub use drawn::{Drawn, DrawnBoard, Kind};
pub use panel::Panel;
pub use request::{Draw, MAX_BOARDS};
pub use typed::{MAX_RECORDED, TypedPanel};
