//! The layers of a diagram: graph, circuit, paths, paperclips, counts and windows.

use super::grid::Grid;
use super::pieces::{Brush, SQUARE};
use super::{paint, polyomino};
use crate::scene::{Ink, Path, Point, point};
use crate::storyboard::diagram::{Mark, Tone};
use crate::tiling::board::{Board, Color, Pair, Square};

/// On a board of more squares than this, only every tenth square of a path is numbered.
const MOST_NUMBERED: usize = 256;
/// The radius of the corners of a path.
const TURN: f32 = 12.0;
pub const CIRCUIT_WIDTH: f32 = 5.5;
pub const FORCED_WIDTH: f32 = 5.0;
pub const PATH_WIDTH: f32 = 4.5;

pub fn draw(brush: &mut Brush, mark: &Mark, board: &Board, grid: Grid) {
    let look = brush.look;
    let route = |squares: &[Square], closed| Path::rounded(&grid.centers(squares), TURN, closed);
    let ends = |pairs: &[Pair]| -> Vec<[Point; 2]> { pairs.iter().map(|pair| pair.map(|s| grid.center(s))).collect() };
    let heavier = grid.zoom.sqrt();
    match mark {
        Mark::Graph => graph(brush, board, grid),
        Mark::Loop(ring) => {
            brush
                .route(Path::polygon(&grid.centers(ring)), look.theme.first.strong.line(1.4 * CIRCUIT_WIDTH * heavier));
            dots(brush, ring, grid);
        }
        Mark::Circuit(tour) => brush.route(route(tour, true), look.theme.first.strong.line(CIRCUIT_WIDTH * heavier)),
        Mark::Trace(tour) => brush.scene.stroke(route(tour, true), look.theme.muted.line(1.2)),
        Mark::Moments { tour, moments } => draw_moments(brush, tour, moments, grid),
        Mark::Path(tone, path) => {
            let mut line = brush.edge(*tone, PATH_WIDTH * heavier);
            line.dash = line.dash.map(|dash| dash.map(|length| length * grid.zoom));
            brush.scene.stroke(route(path, false), Ink::WHITE.line(line.width));
            brush.route(route(path, false), line);
            count(brush, *tone, path, if board.size() > MOST_NUMBERED { 10 } else { 1 }, grid);
        }
        Mark::Band(tone, path) => band(brush, *tone, &grid.centers(path)),
        Mark::Clips(tone, clips) => {
            brush.tiles(*tone, &ends(clips));
            brush.wires(&ends(clips));
        }
        Mark::Wires(clips) => brush.wires(&ends(clips)),
        Mark::Count(tone, squares) => count(brush, *tone, squares, 1, grid),
        Mark::Tags(tag, squares) => {
            let is_counted = grid.is_roomy() && (2..100).contains(&squares.len());
            for (number, &square) in (1usize..).zip(squares) {
                brush.tag(*tag, grid.center(square), is_counted.then_some(number));
            }
            locate(brush, squares, grid, look.theme.ink);
        }
        Mark::LineCounts(tag, lines, squares) => {
            for &square in squares {
                brush.tag(*tag, grid.center(square), Some(*lines));
            }
        }
        Mark::PenniesWin(squares) => brush.small_pennies(&grid.centers(squares)),
        Mark::PaperclipsWin(squares) => brush.small_clips(&grid.centers(squares)),
        Mark::Games(tone, games) => brush.games(*tone, &ends(games)),
        Mark::Forced(edges) => {
            let lines = ends(edges).into_iter().map(|[a, b]| Path::line(a, b)).collect();
            brush.route(lines, look.theme.ink.line(FORCED_WIDTH * heavier));
            dots(brush, edges.as_flattened(), grid);
        }
        Mark::Lines(tone, lines) => {
            let line = |squares: &Vec<Square>| match &squares[..] {
                [first, ring @ ..] if ring.len() >= 4 && ring.last() == Some(first) => route(ring, true),
                _ => route(squares, false),
            };
            let stroke = look.theme.hue(*tone).strong.line(CIRCUIT_WIDTH * heavier);
            let stroke = if *tone == Tone::Second { stroke.dashed(9.0 * heavier, 9.0 * heavier) } else { stroke };
            brush.route(lines.iter().map(line).collect(), stroke);
        }
        Mark::Leaps(leaps) => brush.leaps(&ends(leaps)),
        Mark::Window(corners) => brush.route(frame(*corners, grid), look.theme.first.strong.line(4.0 * heavier)),
        Mark::OddRun(ends) => brush.route(frame(*ends, grid), look.theme.alert.strong.line(3.0 * heavier)),
        // `labels` draws these over everything else.
        Mark::Label(..) | Mark::Arrow(_) => {}
        Mark::Paint(color, squares) if grid.is_roomy() => paint::labels(brush, *color, &grid.centers(squares)),
        // `board` lays a color under its lines, and the sample at its side.
        Mark::Paint(..) | Mark::Sample(_) => {}
        Mark::Pieces(finish, pieces) => polyomino::draw(brush, *finish, pieces, grid),
        Mark::Blocks(blocks) => {
            let walls = blocks.iter().map(|&corners| frame(corners, grid)).collect();
            brush.scene.stroke(walls, look.theme.second.strong.line(2.6 * heavier));
        }
        Mark::OldWindow(corners) => {
            brush.scene.stroke(frame(*corners, grid), Ink::WHITE.line(3.0));
            brush.scene.stroke(frame(*corners, grid), look.theme.first.strong.line(2.5 * heavier).dashed(6.0, 4.0));
        }
    }
}

/// On a large board, rings a few squares so that the eye can find them.
pub fn locate(brush: &mut Brush, squares: &[Square], grid: Grid, ink: Ink) {
    if grid.is_vast && squares.len() <= 6 {
        let rings = squares.iter().map(|&square| Path::circle(grid.center(square), 18.0 * grid.zoom)).collect();
        brush.route(rings, ink.line(2.5 * grid.zoom));
    }
}

fn graph(brush: &mut Brush, board: &Board, grid: Grid) {
    let edges = board.squares().flat_map(|a| board.neighbors(a).filter(move |&b| a < b).map(move |b| (a, b)));
    let lines = edges.map(|(a, b)| Path::line(grid.center(a), grid.center(b))).collect();
    brush.scene.stroke(lines, brush.look.theme.muted.line(1.4));
    dots(brush, &board.squares().collect::<Vec<_>>(), grid);
}

fn dots(brush: &mut Brush, squares: &[Square], grid: Grid) {
    let ink = brush.look.theme.ink;
    for (color, fill) in [(Color::Dark, ink), (Color::Light, Ink::WHITE)] {
        let dots = squares.iter().filter(|s| s.color() == color).map(|&s| Path::circle(grid.center(s), 5.0)).collect();
        brush.scene.shape(dots, fill, ink.line(1.4));
    }
}

fn draw_moments(brush: &mut Brush, tour: &[Square], moments: &[(u8, Square)], grid: Grid) {
    let steps: Vec<[Point; 2]> =
        tour.iter().zip(tour.iter().cycle().skip(1)).map(|(&a, &b)| [grid.center(a), grid.center(b)]).collect();
    let is_badge = |at: Point| moments.iter().any(|&(_, square)| grid.center(square) == at);
    for run in steps.chunk_by(|[a, b], [c, d]| *b - *a == *d - *c).filter(|run| run.len() >= 2) {
        let [from, to] = run[if grid.is_general { 1 } else { run.len() / 2 }];
        if !(is_badge(from) && is_badge(to)) {
            brush.arrowhead(from, to, brush.look.theme.first.strong);
        }
    }
    let zoom = grid.zoom.min(1.2 + f32::from(grid.thickness) / 10.0);
    let mut taken: Vec<Point> = Vec::new();
    for (number, square) in moments {
        // Enlarged badges would hide each other, so a crowded one slides along the circuit.
        let start = tour.iter().position(|other| other == square).unwrap_or(0);
        let is_clear = |at: &Point| taken.iter().all(|&other| (other - *at).length() >= 25.0 * zoom);
        let at = tour[start..].iter().map(|&s| grid.center(s)).find(is_clear).unwrap_or(grid.center(*square));
        brush.badge(&number.to_string(), at, Tone::Plain, true, zoom);
        taken.push(at);
    }
}

/// Numbers the first square, every `stride`th and the last, which stands out. Numbers too small to read are left out.
fn count(brush: &mut Brush, tone: Tone, squares: &[Square], stride: usize, grid: Grid) {
    for (number, &square) in (1..).zip(squares) {
        let is_last = number == squares.len();
        if grid.is_roomy() && (is_last || number == 1 || number % stride == 0) {
            let zoom = if stride > 1 { 1.45 } else { grid.zoom.min(1.2) };
            brush.badge(&number.to_string(), grid.center(square), tone, is_last, zoom);
        } else if stride == 1 {
            brush.badge("", grid.center(square), tone, true, 0.6);
        }
    }
}

fn band(brush: &mut Brush, tone: Tone, centers: &[Point]) {
    const HALF: f32 = 13.5;
    let [first, second, ..] = centers[..] else {
        let (look, edge) = (brush.look, brush.edge(tone, 1.5));
        return brush.scene.shape(
            centers.iter().map(|&at| Path::circle(at, HALF)).collect(),
            look.theme.hue(tone).pale,
            edge,
        );
    };
    let (last, before) = (centers[centers.len() - 1], centers[centers.len() - 2]);
    // Out along one side and back along the other, so that the edge can be dashed.
    let mut spine = centers.to_vec();
    spine[0] = first + (first - second).unit() * (SQUARE / 2.0 - 4.0);
    spine[centers.len() - 1] = last + (last - before).unit() * (SQUARE / 2.0 - 4.0);
    let mut outline = Vec::new();
    for _ in 0..2 {
        for (i, &here) in spine.iter().enumerate() {
            let into = (i > 0).then(|| (here - spine[i - 1]).unit());
            let out = spine.get(i + 1).map(|&next| (next - here).unit());
            match (into, out) {
                (Some(a), Some(b)) if (a - b).length() < 0.1 => {}
                _ => outline.push(here + (into.unwrap_or_default() + out.unwrap_or_default()).across() * HALF),
            }
        }
        spine.reverse();
    }
    let edge = brush.edge(tone, 1.5);
    brush.scene.shape(Path::rounded(&outline, 10.0, true), brush.look.theme.hue(tone).pale, edge);
}

fn frame([a, b]: Pair, grid: Grid) -> Path {
    let reach = point(SQUARE, SQUARE) * 0.5;
    let (top_left, bottom_right) = (Square::new(a.x.min(b.x), a.y.max(b.y)), Square::new(a.x.max(b.x), a.y.min(b.y)));
    Path::rectangle(grid.center(top_left) - reach, grid.center(bottom_right) + reach, 1.5)
}
