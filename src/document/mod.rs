//! Pages and slides as values, and their writers. Knows no game, and nothing written asks the network for anything.

pub mod beside;
mod content;
pub mod deck;
pub mod docx;
pub mod extent;
pub mod fit;
pub mod formula;
pub mod html;
pub mod markup;
mod office;
pub mod pages;
pub mod pdf;
pub mod picture;
pub mod pptx;
mod slide_controls;
pub mod slideshow;
pub mod stepper;
mod stepping;

pub use content::{Captioned, Footnote, Inline, Lettered, Prose, Style, Table, is_backward, plain};
pub use formula::Formula;
pub use picture::Picture;
