//! A teacher's own labels and arrows. A short label goes in its square, and any other outside, with a pointer.

use super::Look;
use super::grid::Grid;
use super::pieces::{Brush, SQUARE};
use crate::scene::{Align, Ink, Path, Point, Scene, TextStyle, point};
use crate::storyboard::diagram::{Diagram, Mark};
use crate::tiling::board::Square;

/// The most characters that a square has room for.
const MOST_INSIDE: usize = 3;
/// In squares, from the middle of a square: to the rim of a penny, and to a pointer that must pass what is there.
const RIM: f32 = 0.42;
const ASIDE: f32 = 0.36;
/// In ems: the room that a label may take before it wraps, the gap between two, and the slant of a pointer.
const ROOM: (f32, f32) = (6.0, 16.0);
const GAP: f32 = 0.9;
const SLANT: f32 = 1.0;

struct Label<'a> {
    square: Square,
    words: &'a str,
    is_inside: bool,
}

fn labels(diagram: &Diagram, grid: Grid) -> Vec<Label<'_>> {
    let mut labels: Vec<Label> = Vec::new();
    for mark in &diagram.marks {
        let Mark::Label(square, words) = mark else { continue };
        let is_taken = diagram.pennies.contains(square) || labels.iter().any(|it| it.square == *square && it.is_inside);
        let is_inside = words.chars().count() <= MOST_INSIDE && !is_taken && grid.is_roomy();
        labels.push(Label { square: *square, words, is_inside });
    }
    labels
}

/// The arrows, and the labels that fit in their squares.
pub fn inside(brush: &mut Brush, diagram: &Diagram, grid: Grid) {
    let (look, labels) = (brush.look, labels(diagram, grid));
    let inside = || labels.iter().filter(|label| label.is_inside);
    let is_taken = |square: Square| diagram.pennies.contains(&square) || inside().any(|it| it.square == square);
    for mark in &diagram.marks {
        let Mark::Arrow(squares) = mark else { continue };
        let mut points = grid.centers(squares);
        let last = points.len() - 1;
        let ends = [(0, 1), (last, last - 1)].map(|(end, next)| {
            let clear = if is_taken(squares[end]) { RIM * SQUARE } else { 0.0 };
            points[end] + (points[next] - points[end]).unit() * clear
        });
        [points[0], points[last]] = ends;
        arrow(&mut brush.scene, &points, 2.6 * grid.zoom.sqrt(), look.theme.alert.strong);
    }
    for label in inside() {
        let at = grid.center(label.square);
        let style = look.bold(look.theme.ink, 17.0 * grid.zoom.min(1.25)).fitted(label.words, 0.75 * SQUARE);
        let reach = point((style.width(label.words) / 2.0 + 3.0).max(0.62 * style.size), 0.62 * style.size);
        // So that hatching, lines and paperclips do not run through it.
        if look.theme.shade.is_none() || diagram.marks.iter().any(|it| !matches!(it, Mark::Label(..) | Mark::Arrow(_)))
        {
            brush.scene.fill(Path::rectangle(at - reach, at + reach, 6.0), Ink::WHITE);
        }
        brush.scene.text(label.words, at, Align::Center, style);
    }
}

/// `board` with the other labels in a row above it and a row below. `corner` is that of its squares, before and after.
pub fn around(board: Scene, corner: Point, diagram: &Diagram, side: f32, size: f32, look: &Look) -> (Scene, Point) {
    let grid = Grid::new(diagram, side);
    let all = labels(diagram, grid);
    let mut outside: Vec<&Label> = all.iter().filter(|label| !label.is_inside).collect();
    if outside.is_empty() {
        return (board, corner);
    }
    outside.sort_by_key(|label| label.square.x);
    let (above, below): (Vec<&Label>, _) = outside.iter().partition(|it| 2 * it.square.y > diagram.board.height());
    let style = look.regular(look.theme.ink, size);
    let center = |label: &Label| corner + grid.center(label.square) * (side / SQUARE);

    // Drawn about the board's own corner, and moved once the margins are known.
    let (mut low, mut high) = (Point::default(), point(board.width, board.height));
    let (width, height) = (board.width, board.height);
    let mut inner = Scene::default();
    inner.place(board, Point::default(), 1.0);
    for (row, edge, out) in [(above, 0.0, -1.0), (below, height, 1.0)] {
        let room = (width / row.len().max(1) as f32 - GAP * size).clamp(ROOM.0 * size, ROOM.1 * size);
        let blocks: Vec<Scene> = row.iter().map(|label| block(label.words, room, style)).collect();
        let tip = |(place, label): (usize, &&Label)| {
            let is_in_the_way = |other: Square| {
                other.x == label.square.x && (f32::from(label.square.y) - f32::from(other.y)) * out > 0.0
            };
            let others = diagram.pennies.iter().copied().chain(all.iter().map(|it| it.square));
            let shares_its_column = row[..place].iter().any(|other| other.square.x == label.square.x);
            // Below the board it must pass the column's number.
            let is_aside = out > 0.0 || shares_its_column || others.into_iter().any(is_in_the_way);
            let across = if !is_aside {
                0.0
            } else if out < 0.0 && !shares_its_column {
                -ASIDE
            } else {
                ASIDE
            };
            let has_penny = diagram.pennies.contains(&label.square);
            center(label) + point(across, out * if has_penny && !is_aside { RIM } else { 0.15 }) * side
        };
        let tips: Vec<Point> = row.iter().enumerate().map(tip).collect();
        let middles = spread(&tips, &blocks, width, GAP * size);
        for ((block, tip), middle) in blocks.into_iter().zip(tips).zip(middles) {
            // Straight, where the label has not been pushed past its square.
            let reach = (block.width / 2.0 - 0.2 * size).max(0.0);
            let foot = point(tip.x.clamp(middle - reach, middle + reach), edge + out * SLANT * size);
            arrow(&mut inner, &[foot, point(tip.x, edge), tip], 0.1 * size, look.theme.ink);
            let top = if out < 0.0 { foot.y - block.height } else { foot.y };
            let (near, far) =
                (point(middle - block.width / 2.0, top), point(middle + block.width / 2.0, top + block.height));
            (low, high) = (point(low.x.min(near.x), low.y.min(near.y)), point(high.x.max(far.x), high.y.max(far.y)));
            inner.place(block, near, 1.0);
        }
    }
    let mut scene = Scene::new(high.x - low.x, high.y - low.y);
    scene.place(inner, Point::default() - low, 1.0);
    (scene, corner - low)
}

/// `words` in centered lines, in a scene no wider than they are.
fn block(words: &str, room: f32, style: TextStyle) -> Scene {
    let lines = style.fonts.wrap(words, style.face, room / style.size);
    let width = lines.iter().map(|line| style.width(line)).fold(0.0, f32::max) + 0.3 * style.size;
    let mut scene = Scene::new(width, (lines.len() as f32 + 0.1) * style.leading());
    for (number, line) in lines.iter().enumerate() {
        scene.text(line, point(width / 2.0, (number as f32 + 0.5) * style.leading()), Align::Center, style);
    }
    scene
}

/// The middle of each block: over its tip where it can be, clear of the others, and within `width` if they all fit.
fn spread(tips: &[Point], blocks: &[Scene], width: f32, gap: f32) -> Vec<f32> {
    let total = blocks.iter().map(|block| block.width + gap).sum::<f32>() - gap;
    let spill = ((total - width) / 2.0).max(0.0);
    let (mut middles, mut edge) = (Vec::new(), -spill);
    for (tip, block) in tips.iter().zip(blocks) {
        let middle = tip.x.max(edge + block.width / 2.0);
        edge = middle + block.width / 2.0 + gap;
        middles.push(middle);
    }
    edge = width + spill;
    for (middle, block) in middles.iter_mut().zip(blocks).rev() {
        *middle = middle.min(edge - block.width / 2.0);
        edge = *middle - block.width / 2.0 - gap;
    }
    middles
}

/// A line through `points` with a head at the last, and a white edge to part it from what it crosses.
fn arrow(scene: &mut Scene, points: &[Point], width: f32, ink: Ink) {
    let [.., before, tip] = *points else { return };
    let ahead = (tip - before).unit();
    let base = tip - ahead * (4.4 * width);
    let head = Path::polygon(&[tip, base + ahead.across() * (2.0 * width), base - ahead.across() * (2.0 * width)]);
    let mut shaft = points.to_vec();
    shaft[points.len() - 1] = base;
    let shaft = Path::rounded(&shaft, 3.0 * width, false);
    scene.stroke(shaft.clone(), Ink::WHITE.line(2.3 * width));
    scene.stroke(head.clone(), Ink::WHITE.line(1.3 * width));
    scene.stroke(shaft, ink.line(width));
    scene.fill(head, ink);
}
