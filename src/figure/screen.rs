//! Boards for a web page to point at, and the pieces that it lays on them.

use super::pieces::Brush;
pub use super::pieces::SQUARE;
use super::{Look, board, key, paint};
use crate::scene::{Point, Scene, point};
use crate::storyboard::diagram::{Diagram, Paint, Step, Tag, Tone};
use crate::tiling::piece::coloring::MOST_COLORS;

/// With squares of [`SQUARE`], and where their top left corner is.
pub fn board(diagram: &Diagram, look: &Look) -> (Scene, Point) {
    board::draw(diagram, SQUARE, 10.0, look)
}

/// A square of each color that a pupil can paint with, centered on the origin.
pub fn colors(look: &Look) -> Vec<Scene> {
    let square = |color| {
        let (mut brush, at) = (Brush::new(look), [Point::default()]);
        paint::ground(&mut brush, Paint::color(color), &at);
        paint::labels(&mut brush, Paint::color(color), &at);
        brush.scene
    };
    (0..MOST_COLORS).map(square).collect()
}

pub fn key(step: &Step, look: &Look) -> Option<Scene> {
    (!step.key.is_empty()).then(|| key::draw(&step.key, 260.0, look.regular(look.theme.ink, 13.0), look))
}

/// Each by name, centered on the origin. A paperclip lies flat.
pub fn pieces(look: &Look) -> Vec<(&'static str, Scene)> {
    let (at, ends) = (Point::default(), [[point(-SQUARE / 2.0, 0.0), point(SQUARE / 2.0, 0.0)]]);
    let piece = |name, draw: &dyn Fn(&mut Brush)| {
        let mut brush = Brush::new(look);
        draw(&mut brush);
        (name, brush.scene)
    };
    let clip = |name, tone| {
        piece(name, &|brush| {
            brush.tiles(tone, &ends);
            brush.wires(&ends);
        })
    };
    let tag = |name, tag| piece(name, &|brush| brush.tag(tag, at, None));
    vec![
        piece("penny", &|brush| brush.penny(at)),
        clip("clip", Tone::Plain),
        clip("hint", Tone::Second),
        tag("stuck", Tag::Stuck),
        tag("partner", Tag::Partner),
    ]
}
