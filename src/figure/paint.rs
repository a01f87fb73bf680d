//! The squares of a coloring. A letter, a number or hatching says what the tint says.

use super::pieces::{Brush, SQUARE};
use super::theme::Theme;
use crate::plain_text::{letter, signed};
use crate::scene::{Align, Ink, Path, Point, point};
use crate::storyboard::diagram::Paint;

/// Pale enough to write on, and of different lightness for color-blind readers.
const COLORS: [u32; 6] = [0xfff1b8, 0x9fc9ee, 0xf6bfcb, 0xb4e0c1, 0xcfc0ea, 0xe4e7eb];
const GRAYS: [u32; 6] = [0xffffff, 0xb4b4b4, 0xe0e0e0, 0xc8c8c8, 0xf0f0f0, 0xa0a0a0];

/// One of the tints that tell colors, or pieces, apart. In black and white there are none.
pub fn tint(theme: &Theme, number: usize) -> Option<Ink> {
    let tints = if theme.is_in_color { COLORS } else { GRAYS };
    theme.shade.map(|_| Ink::hex(tints[number % tints.len()]))
}

/// What goes under the board's lines.
pub fn ground(brush: &mut Brush, paint: Paint, centers: &[Point]) {
    let number = match paint {
        Paint::White | Paint::Value(0) => return,
        Paint::Shaded => 1,
        Paint::Color { color, .. } => color,
        Paint::Value(..0) => 1,
        Paint::Value(_) if brush.look.theme.is_in_color => 0,
        Paint::Value(_) => return,
    };
    let reach = point(SQUARE, SQUARE) * 0.5;
    match tint(&brush.look.theme, number) {
        Some(ink) => {
            brush.scene.fill(centers.iter().map(|&at| Path::rectangle(at - reach, at + reach, 0.0)).collect(), ink);
        }
        None if is_hatched(paint) => brush.dark_squares(centers),
        None => {}
    }
}

/// Where there are no tints.
fn is_hatched(paint: Paint) -> bool {
    matches!(paint, Paint::Shaded | Paint::Color { is_hatched: true, .. } | Paint::Value(..0))
}

/// The letter or the number in each square.
pub fn labels(brush: &mut Brush, paint: Paint, centers: &[Point]) {
    let (look, size) = (brush.look, 16.0 * brush.zoom.min(1.3));
    let (label, style) = match paint {
        Paint::White | Paint::Shaded => return,
        Paint::Color { color, .. } => (letter(color).to_string(), look.regular(look.theme.ink, size)),
        Paint::Value(0) => ("0".into(), look.regular(look.theme.muted, 0.75 * size)),
        Paint::Value(value) => (signed(value), look.bold(look.theme.ink, size)),
    };
    if look.theme.shade.is_none() && is_hatched(paint) {
        // So that the hatching does not run through it.
        let radius = 0.3 * size + style.width(&label).min(0.68 * SQUARE) / 2.0;
        brush.scene.fill(centers.iter().map(|&at| Path::circle(at, radius)).collect(), Ink::WHITE);
    }
    for &at in centers {
        brush.scene.text(&label, at, Align::Center, style.fitted(&label, 0.68 * SQUARE));
    }
}
