//! What stands round a board: numbered axes, and braces that give sizes.

use super::Look;
use crate::scene::{Align, Face, Path, Point, Scene, TextStyle, point};
use crate::storyboard::diagram::{Coordinates, Diagram, Mark};
use crate::wording::say;

/// In ems, from the board to its labels, and the height of a label.
const LABEL_GAP: f32 = 0.45;
const DIGIT_HEIGHT: f32 = 0.72;
/// In ems, from one row of labels to the next.
const ROW: f32 = 1.1;
/// How much of its square's width a label may take.
const LABEL_SHARE: f32 = 0.88;
/// In squares, how far a heavy line on the board's edge reaches beyond it.
const OVERHANG: f32 = 0.06;
/// In points, the clear space round a figure.
const EDGE: f32 = 2.0;

/// A scene with room for the board, and the place for the board's top left corner.
pub fn draw(diagram: &Diagram, side: f32, label: TextStyle, look: &Look) -> (Scene, Point) {
    let (columns, rows) = (diagram.board.width(), diagram.board.height());
    let size = point(f32::from(columns), f32::from(rows)) * side;
    let (gap, rim) = (LABEL_GAP * label.size + OVERHANG * side, EDGE + OVERHANG * side);
    let [across, up] = [(0, columns), (1, rows)].map(|(axis, count)| labels(diagram, axis, count));
    let widest = |labels: &[(u16, String)]| labels.iter().map(|(_, text)| label.width(text)).fold(0.0, f32::max);

    // Drawn about the board's own corner, and moved once the margins are known.
    let mut inner = Scene::default();
    // Large print sets long labels in two rows, rather than make them small.
    let is_long = |text: &str| label.width(text) > LABEL_SHARE * side;
    let is_staggered =
        diagram.general.is_general() && look.area.is_large_print() && across.iter().any(|(_, text)| is_long(text));
    let (squares, drop) = if is_staggered { (2.0, ROW * label.size) } else { (1.0, 0.0) };
    let low = if diagram.general.is_general() {
        label.sized(label.size * (LABEL_SHARE * squares * side / widest(&across)).min(1.0))
    } else {
        label
    };
    let thinned = |labels: &[(u16, String)], room: f32| -> Vec<(f32, String)> {
        let step = [1, 2, 5, 10, 20].into_iter().find(|&step| f32::from(step) * side >= room).unwrap_or(50);
        let is_kept = |n: u16| {
            diagram.general.is_general() || n.is_multiple_of(step) || (n == 1 && f32::from(step - 1) * side >= room)
        };
        labels
            .iter()
            .filter(|(n, _)| is_kept(*n))
            .map(|(n, text)| ((f32::from(*n) - 0.5) * side, text.clone()))
            .collect()
    };
    let is_algebra = diagram.general.is_general();
    for (x, text) in thinned(&across, widest(&across) + 0.35 * label.size) {
        let is_lowered = is_long(&text) && (((size.x - x) / side) as u16) % 2 == 1;
        let drop = if is_lowered { drop } else { 0.0 };
        formula(
            &mut inner,
            &text,
            point(x, size.y + gap + drop + DIGIT_HEIGHT / 2.0 * label.size),
            Align::Center,
            low,
            is_algebra,
        );
    }
    for (y, text) in thinned(&up, 1.15 * label.size) {
        formula(&mut inner, &text, point(-gap, size.y - y), Align::Right, label, is_algebra);
    }
    let (mut left, mut below) = (rim, rim);
    if diagram.coordinates != Coordinates::None {
        (left, below) = (gap + widest(&up) + rim, gap + DIGIT_HEIGHT * label.size + rim);
    }
    let (mut right, mut above) = (left.min(2.0 * label.size), below);
    below += drop;

    let style = look.regular(look.theme.ink, 1.15 * label.size);
    let (depth, reach) = (0.8 * style.size, 2.2 * style.size + rim);
    // `count` is the part of `text` that may be algebra.
    let mut brace = |from: Point, to: Point, text: &str, count: &str, align| {
        let out = (to - from).unit().across();
        inner.stroke(curly(from, to, depth), look.theme.ink.line(0.08 * style.size));
        let clear = if align == Align::Center { 0.75 } else { 0.35 } * style.size;
        let (mut at, style) =
            (from.halfway(to) + out * (depth + clear), style.fitted(text, size.x.max(style.width(count))));
        if text != count {
            let half = (style.width(text) / 2.0).min(size.x / 2.0);
            at.x = at.x.clamp(half, size.x - half);
        }
        formula(&mut inner, text, at, align, style, text.starts_with(count) && count.contains(char::is_alphabetic));
    };
    // Each brace on a side stands beyond the last.
    let (mut over, mut under) = (gap, below.max(gap));
    for mark in &diagram.marks {
        let Mark::OddRun([first, last]) = mark else { continue };
        let count = diagram.general.span(0, first.x, last.x);
        let text = say!(
            look.wording,
            "figure-odd-run",
            count = &count,
            size = if first == last { "single" } else { "several" }
        );
        let (from, to) = (f32::from(first.x - 1) * side, f32::from(last.x) * side);
        if first.y == rows {
            brace(point(to, -over), point(from, -over), &text, &count, Align::Center);
            over += reach;
            above = over;
        } else {
            brace(point(from, size.y + under), point(to, size.y + under), &text, &count, Align::Center);
            under += reach;
            below = under;
        }
    }
    if diagram.braces {
        let (y, x) = (size.y + under, size.x + gap);
        let (width, height) = (diagram.general.span(0, 1, columns), diagram.general.span(1, 1, rows));
        brace(point(0.0, y), point(size.x, y), &width, &width, Align::Center);
        brace(point(x, size.y), point(x, 0.0), &height, &height, Align::Left);
        (below, right) = (y - size.y + reach, gap + depth + 0.35 * style.size + style.width(&height) + 2.0 * rim);
        for mark in &diagram.marks {
            let Mark::Window([a, b]) = mark else { continue };
            let (first, last) = (a.x.min(b.x), a.x.max(b.x));
            let at = |column: u16| point(f32::from(column) * side, -over);
            let width = diagram.general.span(0, first, last);
            brace(at(last), at(first - 1), &width, &width, Align::Center);
            above = over + reach;
        }
    }
    let (mut scene, corner) = (Scene::new(left + size.x + right, above + size.y + below), point(left, above));
    scene.place(inner, corner, 1.0);
    (scene, corner)
}

fn labels(diagram: &Diagram, axis: usize, count: u16) -> Vec<(u16, String)> {
    let label = |n| match diagram.coordinates {
        Coordinates::None => None,
        Coordinates::Letters if axis == 0 && !diagram.general.is_general() => Some(letters(n)),
        _ => diagram.general.label(axis, n),
    };
    (1..=count).filter_map(|n| Some((n, label(n)?))).collect()
}

/// a to z, then aa, as in a spreadsheet.
fn letters(n: u16) -> String {
    if n == 0 { String::new() } else { format!("{}{}", letters((n - 1) / 26), char::from(b'a' + ((n - 1) % 26) as u8)) }
}

/// Sets `text`; in algebra its letters are italic.
fn formula(scene: &mut Scene, text: &str, at: Point, align: Align, style: TextStyle, is_algebra: bool) {
    let Some(start) = text.find(char::is_alphabetic).filter(|_| is_algebra) else {
        return scene.text(text, at, align, style);
    };
    let italic = TextStyle { face: Face::Italic, ..style };
    let parts = [(&text[..start], style), (&text[start..=start], italic), (&text[start + 1..], style)];
    let mut pen = at - point(style.width(text) * align.share(), 0.0);
    for (part, style) in parts {
        let lead = style.width(part) - style.width(part.trim_start());
        scene.text(part.trim_start(), pen + point(lead, 0.0), Align::Left, style);
        pen.x += style.width(part);
    }
}

/// A brace from `from` to `to` whose point is `depth` to the right of the way it runs.
fn curly(from: Point, to: Point, depth: f32) -> Path {
    let (ahead, length) = ((to - from).unit(), (to - from).length());
    let bend = (depth * 0.7).min(length / 4.0);
    let at = |along: f32, out: f32| from + ahead * along + ahead.across() * (out * depth);
    let (mut path, middle) = (Path::default(), length / 2.0);
    path.turn(at(0.0, 0.0), at(0.0, 0.5), at(bend, 0.5));
    path.turn(at(middle - bend, 0.5), at(middle, 0.5), at(middle, 1.0));
    path.turn(at(middle, 1.0), at(middle, 0.5), at(middle + bend, 0.5));
    path.turn(at(length - bend, 0.5), at(length, 0.5), at(length, 0.0));
    path
}
