//! What a slide shows, before it is placed.

use crate::document::{Prose, Table};
use crate::lesson::illustration::Illustration;

/// What is on show between two clicks.
#[derive(Clone, Default)]
pub struct State {
    /// Shown before, and kept above `prose` if there is room.
    pub context: Vec<Prose>,
    pub prose: Vec<Prose>,
    pub visual: Visual,
    /// How many of the last paragraphs were written after the picture or table, and so must not stand over it.
    pub after: usize,
    /// Whether it adds to the state before it, or steps on from it, on the same slide.
    pub follows: bool,
    /// Whether it ends an answer, so that what comes next starts a slide.
    pub is_closed: bool,
    pub notes: Vec<Prose>,
}

#[derive(Clone, Default)]
pub enum Visual {
    #[default]
    None,
    Illustrations(Vec<Illustration>),
    Table(Table),
}
