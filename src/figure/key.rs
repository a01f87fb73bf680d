//! The key under a step: each symbol beside its meaning.

use super::Look;
use super::marks::{CIRCUIT_WIDTH, FORCED_WIDTH, PATH_WIDTH};
use super::paint;
use super::pieces::{Brush, SQUARE};
use crate::scene::{Align, Path, Point, Scene, TextStyle, point};
use crate::storyboard::diagram::{Symbol, Tone};
use crate::tiling::board::Color;

/// Sets `entries` in as many columns as fit in `width`, reading down each column.
pub fn draw(entries: &[(Symbol, String)], width: f32, style: TextStyle, look: &Look) -> Scene {
    let scale = style.size * 1.55 / SQUARE;
    let symbol_width = entries.iter().map(|(symbol, _)| span(*symbol)).fold(0.0, f32::max) * scale;
    let indent = symbol_width + 0.45 * style.size;
    let column = indent + entries.iter().map(|(_, text)| style.width(text)).fold(0.0, f32::max) + 1.2 * style.size;
    let columns = (((width + 1.2 * style.size) / column) as usize).max(1);
    let (rows, pitch) = (entries.len().div_ceil(columns), 1.6 * style.size);

    let mut scene = Scene::new(width, rows as f32 * pitch);
    for (i, (symbol, text)) in entries.iter().enumerate() {
        let at = point((i / rows) as f32 * column, ((i % rows) as f32 + 0.5) * pitch);
        scene.place(sample(*symbol, look), at + point(symbol_width / 2.0, 0.0), scale);
        scene.text(text, at + point(indent, 0.0), Align::Left, style);
    }
    scene
}

fn span(symbol: Symbol) -> f32 {
    match symbol {
        Symbol::Path(_) | Symbol::Clip(_) | Symbol::Game(_) => 72.0,
        Symbol::Forced | Symbol::Loop | Symbol::Leap => 44.0,
        Symbol::PenniesWin | Symbol::PaperclipsWin => 32.0,
        Symbol::Square(_) | Symbol::Paint(_) | Symbol::Hole | Symbol::Moment(_) | Symbol::Tag(_) => 32.0,
    }
}

/// The symbol, centered on the origin.
fn sample(symbol: Symbol, look: &Look) -> Scene {
    let (mut brush, center) = (Brush::new(look), Point::default());
    let line = |half: f32| Path::line(point(-half, 0.0), point(half, 0.0));
    match symbol {
        Symbol::Square(color) => {
            if color == Color::Dark {
                brush.dark_squares(&[center]);
            }
            brush.scene.stroke(Path::rectangle(point(-20.0, -20.0), point(20.0, 20.0), 0.0), look.theme.ink.line(2.0));
            return brush.scene.scaled(0.72);
        }
        Symbol::Paint(color) => {
            brush.zoom = 1.25;
            paint::ground(&mut brush, color, &[center]);
            paint::labels(&mut brush, color, &[center]);
            brush.scene.stroke(Path::rectangle(point(-20.0, -20.0), point(20.0, 20.0), 0.0), look.theme.ink.line(2.0));
            return brush.scene.scaled(0.85);
        }
        Symbol::Hole => {
            brush.scene.fill(Path::rectangle(point(-15.0, -15.0), point(15.0, 15.0), 0.0), look.theme.muted)
        }
        Symbol::Moment(number) => brush.badge(&number.to_string(), center, Tone::Plain, true, 1.25),
        Symbol::Path(tone) => {
            brush.scene.stroke(line(34.0), brush.edge(tone, PATH_WIDTH));
            brush.badge("1", center, tone, false, 1.15);
        }
        Symbol::Clip(tone) => {
            let clip = [[point(-20.0, 0.0), point(20.0, 0.0)]];
            brush.tiles(tone, &clip);
            brush.wires(&clip);
        }
        Symbol::Game(tone) => {
            brush.zoom = 2.0;
            brush.games(tone, &[[point(-30.0, 0.0), point(30.0, 0.0)]]);
        }
        Symbol::Tag(tag) => brush.tag(tag, center, None),
        Symbol::PenniesWin => brush.small_pennies(&[center]),
        Symbol::PaperclipsWin => brush.small_clips(&[center]),
        Symbol::Forced => brush.scene.stroke(line(18.0), look.theme.ink.line(FORCED_WIDTH)),
        Symbol::Leap => brush.leaps(&[[point(-18.0, 0.0), point(18.0, 0.0)]]),
        Symbol::Loop => {
            let ring = Path::rectangle(point(-17.0, -12.0), point(17.0, 12.0), 8.0);
            brush.scene.stroke(ring, look.theme.first.strong.line(CIRCUIT_WIDTH));
        }
    }
    brush.scene
}
