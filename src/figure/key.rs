//! The key under a step: each symbol beside its meaning.

use super::Look;
use super::marks::{CIRCUIT_WIDTH, FORCED_WIDTH, PATH_WIDTH};
use super::paint;
use super::pieces::{Brush, SQUARE};
use crate::scene::{Align, Path, Point, Scene, TextStyle, point};
use crate::storyboard::diagram::{Symbol, Tone};
use crate::tiling::board::Color;

/// Sets `entries` in as many columns as fit in `width`, reading down each column. One too long for a line is wrapped.
pub fn draw(entries: &[(Symbol, String)], width: f32, style: TextStyle, look: &Look) -> Scene {
    let (square, pitch) = sizes(entries, look);
    let scale = style.size * square / SQUARE;
    let symbol_width = entries.iter().map(|(symbol, _)| span(*symbol)).fold(0.0, f32::max) * scale;
    let indent = symbol_width + 0.45 * style.size;
    let column = indent + entries.iter().map(|(_, text)| style.width(text)).fold(0.0, f32::max) + 1.2 * style.size;
    let columns = (((width + 1.2 * style.size) / column) as usize).max(1);
    let (rows, pitch) = (entries.len().div_ceil(columns).max(1), pitch * style.size);

    let mut scene = Scene::new(width, 0.0);
    for (number, entries) in entries.chunks(rows).enumerate() {
        let mut at = point(number as f32 * column, pitch / 2.0);
        for (symbol, text) in entries {
            scene.place(sample(*symbol, look), at + point(symbol_width / 2.0, 0.0), scale);
            let lines = style.fonts.wrap(text, style.face, (width - indent) / style.size);
            for (index, line) in lines.iter().enumerate() {
                if index > 0 {
                    at.y += 1.2 * style.size;
                }
                scene.text(line, at + point(indent, 0.0), Align::Left, style);
            }
            at.y += pitch;
        }
        scene.height = scene.height.max(at.y - pitch / 2.0);
    }
    scene
}

/// In ems, the side of a symbol's square and the height of a row. Large print needs the number in a badge large too.
fn sizes(entries: &[(Symbol, String)], look: &Look) -> (f32, f32) {
    let needs = |(symbol, _): &(Symbol, String)| -> (f32, f32) {
        match symbol {
            Symbol::Path(_) if look.area.is_large_print() => (2.4, 2.1),
            Symbol::Moment(_) if look.area.is_large_print() => (2.15, 1.7),
            _ => (1.55, 1.6),
        }
    };
    entries.iter().map(needs).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Item;

    #[test]
    fn a_long_entry_stays_inside_and_pushes_the_next_down() {
        let look = Look::default();
        let style = look.regular(look.theme.ink, 13.0);
        let entries = [(Symbol::Hole, "many words ".repeat(8)), (Symbol::PenniesWin, "last".into())];
        let scene = draw(&entries, 260.0, style, &look);
        let mut foot = 0.0;
        for item in &scene.items {
            let Item::Text(text) = item else { continue };
            assert!(text.at.x + style.width(&text.content) <= scene.width && text.at.y >= foot + style.size);
            foot = text.at.y;
        }
        assert!(foot > 4.0 * style.size && foot < scene.height);
    }
}
