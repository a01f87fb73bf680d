//! Pieces other than the paperclip. Each has an outline and a gap all round, so no tint is needed to tell them apart.

use std::collections::{HashMap, HashSet};

use super::Look;
use super::grid::Grid;
use super::paint::tint;
use super::pieces::{Brush, SQUARE};
use crate::scene::{Ink, Path, Point, Scene, point};
use crate::storyboard::diagram::{Diagram, Finish, Mark};
use crate::tiling::board::Square;
use crate::tiling::board::polyomino::extent;
use crate::tiling::piece::{Piece, Placement};

/// How far inside its squares a piece's edge runs, and the radius of its corners.
const INSET: f32 = 3.8;
const TURN: f32 = 5.5;
const TINTS: usize = 5;
/// The squares of the piece that is shown beside a board, as a share of the board's and at most in points.
const SAMPLE_SHARE: f32 = 0.55;
const SAMPLE_SIDES: (f32, f32) = (9.0, 20.0);

pub fn draw(brush: &mut Brush, finish: Finish, pieces: &[Placement], grid: Grid) {
    let (theme, heavier) = (brush.look.theme, grid.zoom.sqrt());
    let outline = |squares: &Placement| outline(squares, INSET * heavier, |square| grid.center(square));
    let all = || pieces.iter().map(outline).collect::<Path>();
    let edge = theme.ink.line(1.7 * heavier);
    match finish {
        Finish::Varied => {
            let tints = tints(pieces);
            for number in 0..TINTS {
                let alike = pieces.iter().zip(&tints).filter(|&(_, &tint)| tint == number);
                let ink = tint(&theme, number).unwrap_or(Ink::WHITE);
                brush.scene.shape(alike.map(|(squares, _)| outline(squares)).collect(), ink, edge);
            }
        }
        // With no tints, they are as black as the penny that they stand in for.
        Finish::Earlier => brush.scene.shape(all(), theme.shade.unwrap_or(theme.ink), edge),
        Finish::Fresh => {
            brush.scene.shape(all(), tint(&theme, 1).unwrap_or(Ink::WHITE), theme.ink.line(2.4 * heavier));
            if theme.shade.is_none() {
                stipple(brush, &grid.centers(&pieces.concat()));
            }
        }
        Finish::Crowded if theme.shade.is_none() => brush.scene.shape(all(), Ink::WHITE, edge),
        Finish::Clear | Finish::Crowded => brush.scene.stroke(all(), theme.ink.line(2.6 * heavier)),
    }
}

/// `board` with one piece at its right, to show what it is to be covered with. `corner` is that of its squares.
pub fn beside(board: Scene, corner: Point, piece: Piece, side: f32, look: &Look) -> Scene {
    let upright = piece.orientations().into_iter().min_by_key(|squares| extent(squares).0).unwrap_or_default();
    let (columns, rows) = extent(&upright);
    let side = (SAMPLE_SHARE * side).clamp(SAMPLE_SIDES.0, SAMPLE_SIDES.1);
    let center = |square: Square| point(f32::from(square.x) - 0.5, f32::from(rows - square.y) + 0.5) * SQUARE;
    let (mut sample, reach) = (Scene::default(), point(SQUARE, SQUARE) * 0.5);
    let squares = upright.iter().map(|&square| Path::rectangle(center(square) - reach, center(square) + reach, 0.0));
    sample.shape(squares.collect(), look.theme.plain.pale, look.theme.muted.line(1.2));
    sample.stroke(Path::polygon(&corners(&upright, 0.0, center)), look.theme.ink.line(3.2));

    let (left, size) = (board.width + 0.3 * side, point(columns.into(), rows.into()) * side);
    let mut scene = Scene::new(left + size.x + 0.3 * side, board.height.max(corner.y + size.y + 0.3 * side));
    scene.place(board, Point::default(), 1.0);
    scene.place(sample, point(left, corner.y), side / SQUARE);
    scene
}

/// Dots all over each square, clear of a piece's edge.
fn stipple(brush: &mut Brush, centers: &[Point]) {
    const PLACES: [f32; 3] = [-10.0, 0.0, 10.0];
    let (offsets, radius) = (PLACES.map(|x| PLACES.map(|y| point(x, y))).concat(), 1.3 * brush.zoom.sqrt());
    let dots = centers.iter().flat_map(|&at| offsets.iter().map(move |&offset| Path::circle(at + offset, radius)));
    brush.scene.fill(dots.collect(), brush.look.theme.ink);
}

/// The squares under pieces that are filled in. Between two of them, a line of the board would only add clutter.
pub fn hidden(diagram: &Diagram, look: &Look) -> HashSet<Square> {
    let mut hidden = HashSet::new();
    for mark in &diagram.marks {
        match mark {
            Mark::Pieces(Finish::Clear, _) => {}
            Mark::Pieces(Finish::Crowded, _) if look.theme.shade.is_some() => {}
            Mark::Pieces(_, pieces) => hidden.extend(pieces.iter().flatten()),
            _ => {}
        }
    }
    hidden
}

fn outline(squares: &[Square], inset: f32, center: impl Fn(Square) -> Point) -> Path {
    Path::rounded(&corners(squares, inset, center), TURN, true)
}

/// Walks round a piece with the piece on the left. It is too small to have a hole.
fn corners(squares: &[Square], inset: f32, center: impl Fn(Square) -> Point) -> Vec<Point> {
    // On the page, in the order of `Square::around`.
    const OUTWARD: [Point; 4] = [point(1.0, 0.0), point(0.0, -1.0), point(-1.0, 0.0), point(0.0, 1.0)];
    const RIGHT: usize = 0;
    let Some(&start) = squares.iter().max() else { return Vec::new() };
    let (mut square, mut side, mut corners) = (start, RIGHT, Vec::new());
    let reach = SQUARE / 2.0 - inset;
    loop {
        let forward = (side + 1) % 4;
        let ahead = square.around()[forward];
        if !squares.contains(&ahead) {
            corners.push(center(square) + (OUTWARD[side] + OUTWARD[forward]) * reach);
            side = forward;
        } else if squares.contains(&ahead.around()[side]) {
            corners.push(center(ahead) + (OUTWARD[side] - OUTWARD[forward]) * reach);
            (square, side) = (ahead.around()[side], (side + 3) % 4);
        } else {
            square = ahead;
        }
        if (square, side) == (start, RIGHT) {
            return corners;
        }
    }
}

/// A tint for each piece that its neighbors lack, where there is one, and the least used of those.
fn tints(pieces: &[Placement]) -> Vec<usize> {
    let (mut on, mut uses) = (HashMap::new(), [0; TINTS]);
    let choose = |squares: &Placement| {
        let beside: Vec<usize> = squares.iter().flat_map(|s| s.around()).filter_map(|s| on.get(&s).copied()).collect();
        let tint = (0..TINTS).min_by_key(|tint| (beside.contains(tint), uses[*tint])).unwrap_or(0);
        uses[tint] += 1;
        on.extend(squares.iter().map(|&square| (square, tint)));
        tint
    };
    pieces.iter().map(choose).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_outline_encloses_just_its_squares() {
        for squares in Piece::ALL.into_iter().flat_map(Piece::orientations) {
            let corners = corners(&squares, 0.0, |s| point(f32::from(s.x), -f32::from(s.y)) * SQUARE);
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let area: f32 = sides.map(|(a, b)| (a.y * b.x - a.x * b.y) / 2.0).sum();
            assert_eq!(area, squares.len() as f32 * SQUARE * SQUARE, "{squares:?}");
        }
    }
}
