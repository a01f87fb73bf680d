//! How a search for a cover ends.

use crate::tiling::piece::shape::Placement;

pub enum Searched {
    Found(Vec<Placement>),
    /// Every way was tried.
    Exhausted,
    Stopped,
}
