//! The colorings that a person would try.

use super::colors::Colors;
use crate::tiling::board::{Board, Square};

/// How a coloring was made. In two colors, color 1 is the shaded one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// One color, since the number of squares settles it.
    Plain,
    /// The squares that no piece can cover are shaded.
    Stranded,
    /// A part of the board that no piece leaves is shaded.
    Region,
    Checkers,
    /// The lines take this many colors in turn.
    Stripes(Lines, u16),
    /// A checkerboard of blocks of two by two, moved this far left and down.
    Blocks(u16, u16),
    /// One square is shaded in each block of `gap` by `gap`, starting from `first`.
    Dots {
        gap: u16,
        first: Square,
    },
    /// Worked out by arithmetic, with a color for each value.
    Weights,
    /// A pupil's.
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    Columns,
    Rows,
    /// Diagonals that go up to the right.
    Rising,
    Falling,
}

/// The regular patterns for a piece of `size` squares, the most familiar first.
pub(super) fn regular(board: &Board, size: u16) -> Vec<(Pattern, Colors)> {
    let mut patterns = Vec::new();
    let mut add = |pattern, color: &dyn Fn(Square) -> u16| {
        patterns.push((pattern, Colors::from_fn(board, |square| color(square).into())));
    };
    add(Pattern::Checkers, &|s| (s.x + s.y + 1) % 2);
    add(Pattern::Stripes(Lines::Columns, 2), &|s| s.x % 2);
    add(Pattern::Stripes(Lines::Rows, 2), &|s| s.y % 2);
    for colors in 3..=size.max(3) {
        add(Pattern::Stripes(Lines::Falling, colors), &|s| (s.x + s.y - 2) % colors);
        add(Pattern::Stripes(Lines::Rising, colors), &|s| (s.x - 1 + (colors - 1) * (s.y - 1)) % colors);
        add(Pattern::Stripes(Lines::Columns, colors), &|s| (s.x - 1) % colors);
        add(Pattern::Stripes(Lines::Rows, colors), &|s| (s.y - 1) % colors);
    }
    for (left, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        add(Pattern::Blocks(left, down), &|s| ((s.x - 1 + left) / 2 + (s.y - 1 + down) / 2 + 1) % 2);
    }
    for gap in 2..=size {
        for first in Board::rectangle(gap, gap).squares() {
            add(Pattern::Dots { gap, first }, &|s| (s.x % gap == first.x % gap && s.y % gap == first.y % gap).into());
        }
    }
    patterns
}
