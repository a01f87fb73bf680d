//! The widths that a match's figures share, so that their rounds line up.

/// Of a page's content. A page fits on A4 and on Letter.
pub const WIDTH: f32 = 500.0;
/// The room for the names of the score sheet's rows, which charts leave too.
pub const LABELS: f32 = 56.0;
