//! A board with its numbered axes and everything on it, at a size that fits its space.

use super::Look;
use super::grid::Grid;
use super::pieces::{Brush, SQUARE};
use super::{axes, labels, marks, paint, polyomino};
use crate::scene::{Ink, Path, Point, Scene, point};
use crate::storyboard::diagram::{Diagram, Mark};
use crate::tiling::board::{Board, Color, Square};

/// In points, a board's longer side: what suits a page, and what it may grow to.
const USUAL_BOARD: f32 = 360.0;
const LARGEST_BOARD: f32 = 880.0;
/// In points, the side below which squares shrink only to keep within [`LARGEST_BOARD`].
const SMALL_SQUARE: f32 = 22.0;
pub const LARGEST_SQUARE: f32 = 60.0;

/// Squares shrink to keep the page small, until they would be too small to read; then the page grows.
pub fn square_side(columns: u16, rows: u16) -> f32 {
    let longest = f32::from(columns.max(rows));
    (USUAL_BOARD / longest).clamp(SMALL_SQUARE, LARGEST_SQUARE).min(LARGEST_BOARD / longest)
}

/// Draws `diagram` with squares of `side` points and labels of at least `smallest` points.
/// Also gives the top left corner of the squares.
pub fn draw(diagram: &Diagram, side: f32, smallest: f32, look: &Look) -> (Scene, Point) {
    let board = &diagram.board;
    let grid = Grid::new(diagram, side);
    let mut brush = Brush { zoom: grid.zoom, ..Brush::new(look) };
    squares(&mut brush, diagram, grid);
    let (frames, marks): (Vec<&Mark>, _) =
        diagram.marks.iter().partition(|mark| matches!(mark, Mark::Window(_) | Mark::OddRun(_)));
    for mark in marks {
        marks::draw(&mut brush, mark, board, grid);
    }
    omissions(&mut brush, diagram, grid);
    for frame in frames {
        marks::draw(&mut brush, frame, board, grid);
    }
    for &penny in &diagram.pennies {
        brush.penny(grid.center(penny));
    }
    marks::locate(&mut brush, &diagram.pennies, grid, look.theme.ink);
    labels::inside(&mut brush, diagram, grid);

    let size = (0.3 * side).min(13.0).max(smallest);
    let (mut scene, corner) = axes::draw(diagram, side, look.regular(look.theme.muted, size), look);
    scene.place(brush.scene, corner, side / SQUARE);
    if let Some(piece) = diagram.piece() {
        scene = polyomino::beside(scene, corner, piece, side, look);
    }
    labels::around(scene, corner, diagram, side, 1.15 * size, look)
}

/// Blanks the omitted columns and rows of a general board, and sets dots in their place.
fn omissions(brush: &mut Brush, diagram: &Diagram, grid: Grid) {
    let size = point(f32::from(diagram.board.width()), f32::from(diagram.board.height())) * SQUARE;
    let (ink, [columns, rows]) = (brush.look.theme.ink, diagram.general.omitted());
    let across = columns.map(|x| (grid.center(Square::new(x.start, 1)).x - SQUARE / 2.0, point(1.0, 0.0), size.y));
    let down = rows.map(|y| (grid.center(Square::new(1, y.end - 1)).y - SQUARE / 2.0, point(0.0, 1.0), size.x));
    let breaks: Vec<(f32, Point, f32)> = across.into_iter().chain(down).collect();
    let at = |&(start, ahead, _): &(f32, Point, f32), along: f32, over: f32| {
        ahead * (start + along) + point(ahead.y, ahead.x) * over
    };
    for cut in &breaks {
        brush
            .scene
            .fill(Path::rectangle(at(cut, 0.5, -4.0), at(cut, 2.0 * SQUARE - 0.5, cut.2 + 4.0), 0.0), Ink::WHITE);
    }
    for cut in &breaks {
        let edges = [0.0, cut.2].map(|over| Path::line(at(cut, 0.0, over), at(cut, 2.0 * SQUARE, over)));
        brush.scene.stroke(edges.into_iter().collect(), ink.line(1.8).dashed(5.0, 4.375));
        let lanes = if breaks.len() == 2 {
            vec![2.0 * SQUARE, cut.2 - 2.0 * SQUARE]
        } else if diagram.marks.iter().any(|mark| matches!(mark, Mark::OddRun(_))) {
            // The forced paperclips go on along each row.
            vec![SQUARE / 2.0, cut.2 - SQUARE / 2.0]
        } else {
            vec![cut.2 / 2.0]
        };
        let dots = lanes
            .into_iter()
            .flat_map(|over| [-13.0, 0.0, 13.0].map(|along| Path::circle(at(cut, SQUARE + along, over), 2.8)));
        brush.scene.fill(dots.collect(), ink);
    }
}

/// The squares, their shading and the outline. Under a graph, lines and hatching give way to its edges.
fn squares(brush: &mut Brush, diagram: &Diagram, grid: Grid) {
    let (look, board) = (brush.look, &diagram.board);
    let under_graph = diagram.marks.iter().any(|mark| matches!(mark, Mark::Graph));
    if diagram.shaded && !(under_graph && look.theme.shade.is_none()) {
        let dark: Vec<Square> = board.squares().filter(|square| square.color() == Color::Dark).collect();
        brush.dark_squares(&grid.centers(&dark));
    }
    let hidden = polyomino::hidden(diagram, look);
    for mark in &diagram.marks {
        if let Mark::Paint(color, squares) = mark {
            let seen: Vec<Square> = squares.iter().copied().filter(|square| !hidden.contains(square)).collect();
            paint::ground(brush, *color, &grid.centers(&seen));
        }
    }
    let (mut inner, mut outer) = (Vec::new(), Vec::new());
    for square in board.squares() {
        for next in square.around() {
            let (here, there) = (grid.center(square), grid.center(next));
            let reach = (there - here).across() * 0.5;
            let side = [here.halfway(there) - reach, here.halfway(there) + reach];
            if !board.contains(next) {
                outer.push(side);
            } else if square < next && !(hidden.contains(&square) && hidden.contains(&next)) {
                inner.push(side);
            }
        }
    }
    holes(brush, board, grid);
    if !(under_graph && diagram.shaded && look.theme.shade.is_some()) {
        brush.scene.stroke(
            Path::joined(inner),
            if diagram.shaded { look.theme.rule } else { look.theme.muted }
                .line(if under_graph { 0.35 } else { 0.7 } * grid.zoom.min(1.5)),
        );
    }
    brush.scene.stroke(Path::joined(outer), look.theme.ink.line(1.8 * grid.zoom.sqrt()));
}

/// A hole has the shape and the color of a light square, so it is filled in.
fn holes(brush: &mut Brush, board: &Board, grid: Grid) {
    let reach = point(SQUARE, SQUARE) * 0.5;
    let block = |square| Path::rectangle(grid.center(square) - reach, grid.center(square) + reach, 0.0);
    brush.scene.fill(board.holes().into_iter().map(block).collect(), brush.look.theme.muted);
}
