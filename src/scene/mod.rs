//! Pictures as plain shapes and text, and the writers that turn them into files.
//!
//! Knows no game. A [`Scene`] leaves no question open, so its formats cannot disagree.

pub mod font;
mod font_file;
mod format;
mod ink;
mod length;
mod lines;
mod number;
mod parts;
mod path;
pub mod pdf;
mod png;
mod shapes;
pub mod structure;
pub mod svg;
#[cfg(test)]
mod tests;
mod text;
mod tikz;
mod typeset;

pub use font::{Face, Fonts};
pub use font_file::FontFile;
pub use format::{Format, Writer};
pub use ink::{Ink, Stroke};
pub use length::{Length, MILLIMETER};
pub use lines::line_breaks;
pub use path::{Path, Point, Segment, point};
pub use png::Stencils;
pub use shapes::{Item, Scene};
pub use text::{Align, Lettering, Text, TextStyle};
