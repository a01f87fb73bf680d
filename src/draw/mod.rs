//! Pictures as plain shapes and text, and the writers that turn them into files.
//!
//! Knows no game. A [`Scene`] leaves no question open, so its formats cannot disagree.

pub mod font;
mod number;
mod path;
mod scene;
pub mod svg;

pub use font::Face;
pub use path::{Path, Point, Segment, point};
pub use scene::{Align, Ink, Item, Scene, Stroke, Text, Type};
