//! A board with its numbered axes and everything on it, at a size that fits its space.

use super::marks;
use super::pieces::{Brush, SQUARE};
use super::theme::Theme;
use crate::board::{Board, Color, Square};
use crate::draw::{Align, Path, Point, Scene, point};
use crate::proof::diagram::{Diagram, Mark};

/// Where squares are, and how much detail the printed size can hold.
#[derive(Clone, Copy)]
pub struct Grid {
    rows: u16,
    /// How many times larger than usual a thing must be drawn to stay readable.
    pub zoom: f32,
}

impl Grid {
    pub fn center(self, square: Square) -> Point {
        point(f32::from(square.x) - 0.5, f32::from(self.rows) - f32::from(square.y) + 0.5) * SQUARE
    }

    pub fn centers(self, squares: &[Square]) -> Vec<Point> {
        squares.iter().map(|&square| self.center(square)).collect()
    }

    /// Whether a number on every square could still be read.
    pub fn is_roomy(self) -> bool {
        self.zoom < 1.5
    }
}

/// Draws `diagram` with squares of `side` points. The margin is the same on every side, so the board is centered.
pub fn draw(diagram: &Diagram, side: f32, theme: &Theme) -> Scene {
    let board = &diagram.board;
    let grid = Grid { rows: board.height(), zoom: (24.0 / side).max(1.0) };
    let mut brush = Brush::new(theme);
    squares(&mut brush, board, grid, diagram.marks.iter().any(|mark| matches!(mark, Mark::Graph)));
    for mark in &diagram.marks {
        marks::draw(&mut brush, mark, board, grid);
    }
    for &penny in &diagram.pennies {
        brush.penny(grid.center(penny));
    }
    marks::locate(&mut brush, &diagram.pennies, grid, theme.copper.strong);

    let label = theme.muted.regular((0.3 * side).clamp(10.0, 13.0));
    let margin = label.width(&board.height().max(10).to_string()) + 0.6 * label.size + 0.08 * side;
    let size = point(f32::from(board.width()), f32::from(board.height())) * side;
    let mut scene = Scene::new(size.x + 2.0 * margin, size.y + 2.0 * margin);
    let place = |square| point(margin, margin) + grid.center(square) * (side / SQUARE);
    let gap = 0.5 * label.size + 0.08 * side;
    for x in ticks(board.width(), side, label.width(&board.width().to_string()) + 3.0) {
        let at = point(place(Square::new(x, 1)).x, margin + size.y + gap + 0.36 * label.size);
        scene.text(&x.to_string(), at, Align::Center, label);
    }
    for y in ticks(board.height(), side, 1.2 * label.size) {
        scene.text(&y.to_string(), point(margin - gap, place(Square::new(1, y)).y), Align::Right, label);
    }
    scene.place(brush.scene, point(margin, margin), side / SQUARE);
    scene
}

/// The columns or rows to number, so that labels `room` wide do not touch.
fn ticks(count: u16, side: f32, room: f32) -> impl Iterator<Item = u16> {
    let step = [1, 5, 10, 20].into_iter().find(|&step| f32::from(step) * side >= room * 1.1).unwrap_or(50);
    (1..=count).filter(move |&n| n % step == 0 || (n == 1 && f32::from(step - 1) * side >= room))
}

/// The squares, their shading and the outline. Under a graph the inner lines would only confuse.
fn squares(brush: &mut Brush, board: &Board, grid: Grid, under_graph: bool) {
    let theme = brush.theme;
    if !(under_graph && theme.shade.is_none()) {
        let dark: Vec<Square> = board.squares().filter(|square| square.color() == Color::Dark).collect();
        brush.dark_squares(&grid.centers(&dark));
    }
    let (mut inner, mut outer) = (Vec::new(), Vec::new());
    for square in board.squares() {
        for next in square.around() {
            let (here, there) = (grid.center(square), grid.center(next));
            let reach = (there - here).across() * 0.5;
            let side = Path::line(here.halfway(there) - reach, here.halfway(there) + reach);
            if !board.contains(next) {
                outer.push(side);
            } else if square < next {
                inner.push(side);
            }
        }
    }
    holes(brush, board, grid);
    if !under_graph {
        brush.scene.stroke(inner.into_iter().collect(), theme.rule.line(0.7));
    }
    brush.scene.stroke(outer.into_iter().collect(), theme.ink.line(1.8 * grid.zoom.sqrt()));
}

/// A hole has the shape and the color of a light square, so it is filled in.
fn holes(brush: &mut Brush, board: &Board, grid: Grid) {
    let reach = point(SQUARE, SQUARE) * 0.5;
    let block = |square| Path::rectangle(grid.center(square) - reach, grid.center(square) + reach, 0.0);
    brush.scene.fill(board.holes().into_iter().map(block).collect(), brush.theme.muted);
}
