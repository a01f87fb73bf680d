//! One board with an optional caption: the figure that goes into a teacher's own document.

use super::board::{LARGEST_SQUARE, square_side};
use super::{Look, board};
use crate::scene::{Align, Scene, point};
use crate::storyboard::diagram::Diagram;

/// The smallest label, in points, that survives a photocopier.
const SMALLEST: f32 = 7.0;
/// In points, the least room for a caption, unless a width was asked for.
const CAPTION_WIDTH: f32 = 130.0;

/// A figure laid out for the size asked for, so that small ones keep readable labels.
pub fn alone(diagram: &Diagram, caption: Option<&str>, look: &Look) -> Scene {
    let caption = caption.filter(|_| look.captions);
    let mut side = square_side(diagram.board.width(), diagram.board.height()).min(40.0);
    let mut scene = draw(diagram, caption, side, if look.width.is_some() { 0.0 } else { CAPTION_WIDTH }, look);
    // Margins do not grow in step with the squares, so the right size is found by homing in.
    for _ in 0..4 {
        let Some(scale) = look.scale_for(&scene) else { break };
        side = (side * scale).clamp(1.0, LARGEST_SQUARE);
        scene = draw(diagram, caption, side, 0.0, look);
    }
    scene
}

/// The board with squares of `side`, over its caption, in a scene at least `narrowest` wide if it has one.
pub fn draw(diagram: &Diagram, caption: Option<&str>, side: f32, narrowest: f32, look: &Look) -> Scene {
    let (board, _) = board::draw(diagram, side, look.small(SMALLEST), look);
    let Some(caption) = caption else { return board };
    let width = board.width.max(narrowest);
    let style = look.regular(look.theme.ink, look.small_print(caption_size(width)));
    let (mut scene, top) = (Scene::new(width, 0.0), board.height + 0.2 * style.size);
    let corner = point((width - board.width) / 2.0, 0.0);
    scene.place(board, corner, 1.0);
    scene.height = top + scene.paragraph(caption, point(4.0, top), width - 8.0, Align::Center, style) + 3.0;
    scene
}

/// A caption grows more slowly than its figure, so that a small one stays readable and a large one stays modest.
fn caption_size(width: f32) -> f32 {
    const BASE: f32 = 4.5;
    const WIDTH_PER_POINT: f32 = 45.0;
    const FOOTNOTE: f32 = 8.5;
    const HEADING: f32 = 20.0;
    (BASE + width / WIDTH_PER_POINT).clamp(FOOTNOTE, HEADING)
}
