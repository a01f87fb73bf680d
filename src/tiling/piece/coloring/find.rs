//! Finds the simplest coloring proof that it can: a pattern if one serves, else weights.

use petgraph::unionfind::UnionFind;

use super::argument::ColoringProof;
use super::census::Census;
use super::colors::Colors;
use super::counting::Counting;
use super::pattern::{self, Pattern};
use super::weights;
use crate::budget::Budget;
use crate::tiling::board::{Board, Square};
use crate::tiling::certificate::Flaw;
use crate::tiling::piece::shape::Piece;
use crate::tiling::proof::Game;

/// Weights that repeat are sought in blocks of these sides, on a board of any size.
const PERIODS: [u16; 5] = [2, 3, 4, 5, 6];
/// The most free squares that get a weight each. The work grows with the cube of their number, or faster.
const MOST_SQUARES_WEIGHED: usize = 225;

/// A proof by the number of squares, by a part that is cut off, or by a regular pattern.
pub fn by_pattern(game: &Game, piece: Piece) -> Result<Option<ColoringProof>, Flaw> {
    let argued = |(pattern, colors): (Pattern, Colors)| {
        let census = Census::of(&game.free, piece, &colors);
        let counting = match pattern {
            Pattern::Stranded | Pattern::Region => Counting::with(&census, vec![0, 1])?,
            _ => Counting::of_squares(&census)?,
        };
        Some((pattern, colors, census, counting))
    };
    let obvious = if game.free.size().is_multiple_of(piece.size()) {
        cut_off(game, piece)
    } else {
        Some((Pattern::Plain, Colors::from_fn(&game.board, |_| 0)))
    };
    let simplest = obvious.and_then(argued).or_else(|| {
        let regular = pattern::regular(&game.board, piece.size() as u16).into_iter().filter_map(argued);
        regular.min_by_key(|(_, _, census, counting)| {
            (census.kinds.len() > 1, counting.difficulty().0, census.kinds.len())
        })
    });
    simplest
        .map(|(pattern, colors, census, counting)| ColoringProof::check(&game.free, pattern, colors, census, counting))
        .transpose()
}

/// A proof by weights, for a board whose area is a multiple of the piece's.
pub fn by_weights(game: &Game, piece: Piece, budget: &dyn Budget) -> Result<Option<ColoringProof>, Flaw> {
    let (board, free) = (&game.board, &game.free);
    let repeating = |period: u16| Colors::from_fn(board, |s| usize::from(s.x % period + period * (s.y % period)));
    let mut classes = Vec::from(PERIODS.map(repeating));
    if free.size() <= MOST_SQUARES_WEIGHED {
        let squares: Vec<Square> = free.squares().collect();
        classes.push(Colors::from_fn(board, |square| squares.iter().position(|&it| it == square).unwrap_or(0)));
    }
    let mut found = Vec::new();
    for classes in classes {
        for counting in weights::countings(&Census::of(free, piece, &classes), budget) {
            found.extend(by_value(game, piece, |square| counting.values[classes.of(square)]));
        }
    }
    let simplest = found.into_iter().min_by_key(|(_, census, counting)| weights::difficulty(census, counting));
    simplest
        .map(|(colors, census, counting)| ColoringProof::check(free, Pattern::Weights, colors, census, counting))
        .transpose()
}

/// The argument with one color for each value. Of two values, the rarer is shaded and simply counted.
fn by_value(game: &Game, piece: Piece, value: impl Fn(Square) -> i64) -> Option<(Colors, Census, Counting)> {
    let mut values: Vec<i64> = game.free.squares().map(&value).collect();
    values.sort_unstable();
    values.dedup();
    if values.len() == 2 && 2 * game.free.squares().filter(|&s| value(s) == values[0]).count() < game.free.size() {
        values.reverse();
    }
    let blank = if values.len() == 2 { 0 } else { values.iter().position(|&it| it == 0).unwrap_or(0) };
    let colors = Colors::from_fn(&game.board, |square| {
        let color = values.iter().position(|&it| it == value(square));
        color.filter(|_| game.free.contains(square)).unwrap_or(blank)
    });
    let census = Census::of(&game.free, piece, &colors);
    let counting = Counting::with(&census, if values.len() == 2 { vec![0, 1] } else { values })?;
    Some((colors, census, counting))
}

/// Shades the squares that no piece covers, or else the smallest part that no piece leaves and no pieces fill.
fn cut_off(game: &Game, piece: Piece) -> Option<(Pattern, Colors)> {
    let free: &Board = &game.free;
    let mut parts = UnionFind::<usize>::new(free.slots().len());
    for placement in piece.placements(free) {
        for &square in &placement {
            parts.union(free.slot(placement[0]), free.slot(square));
        }
    }
    let part = |square: Square| parts.find(free.slot(square));
    let mut sizes = vec![0usize; free.slots().len()];
    for square in free.squares() {
        sizes[part(square)] += 1;
    }
    let unfilled = free.squares().map(part).filter(|&it| !sizes[it].is_multiple_of(piece.size()));
    let smallest = unfilled.min_by_key(|&it| sizes[it])?;
    Some(if sizes[smallest] == 1 {
        (Pattern::Stranded, Colors::from_fn(&game.board, |square| (sizes[part(square)] == 1).into()))
    } else {
        (Pattern::Region, Colors::from_fn(&game.board, |square| (part(square) == smallest).into()))
    })
}
