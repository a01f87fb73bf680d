//! The shape of a board: which squares it has.

use std::cmp::Ordering;
use std::fmt;

use serde::{Serialize, Serializer};

use super::square::{Color, Square};
use crate::diagnostic::{Diagnostic, cause};

/// The most columns, and the most rows, that a board may have.
pub const MAX_SIDE: u16 = 2000;

/// A set of squares inside a bounding rectangle.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    width: u16,
    height: u16,
    /// One entry a slot: see [`Board::slot`].
    present: Vec<bool>,
    dark: usize,
    light: usize,
}

impl Board {
    /// The squares of a `width` by `height` rectangle that `keep` accepts.
    pub(crate) fn from_fn(width: u16, height: u16, mut keep: impl FnMut(Square) -> bool) -> Self {
        let mut board = Self { width, height, present: Vec::new(), dark: 0, light: 0 };
        let stride = board.stride();
        board.present = vec![false; stride * (usize::from(height) + 2)];
        let mut tally = [0, 0];
        for y in 1..height + 1 {
            for x in 1..width + 1 {
                let (slot, kept) = (usize::from(y) * stride + usize::from(x), keep(Square::new(x, y)));
                board.present[slot] = kept;
                tally[slot % 2] += usize::from(kept);
            }
        }
        [board.dark, board.light] = tally;
        board
    }

    pub(crate) fn rectangle(width: u16, height: u16) -> Self {
        Self::from_fn(width, height, |_| true)
    }

    /// A board from our own `#` and `.` rows, top first and parted by `/`.
    pub(crate) fn from_rows(rows: &str) -> Self {
        let rows: Vec<&[u8]> = rows.split('/').map(str::as_bytes).collect();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        Self::from_fn(width as u16, rows.len() as u16, |s| {
            rows[rows.len() - usize::from(s.y)].get(usize::from(s.x) - 1) == Some(&b'#')
        })
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Whether `square` is on the board, and not in a gap.
    pub fn contains(&self, square: Square) -> bool {
        square.x <= self.width && square.y <= self.height && self.present[self.slot(square)]
    }

    /// Every square, row by row from the lower left.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        (1..self.height + 1)
            .flat_map(|y| (1..self.width + 1).map(move |x| Square::new(x, y)))
            .filter(|&square| self.present[self.slot(square)])
    }

    pub(crate) fn size(&self) -> usize {
        self.dark + self.light
    }

    pub(crate) fn count(&self, color: Color) -> usize {
        match color {
            Color::Dark => self.dark,
            Color::Light => self.light,
        }
    }

    /// The color with more squares, if the board is not balanced.
    pub(crate) fn majority(&self) -> Option<Color> {
        match self.dark.cmp(&self.light) {
            Ordering::Greater => Some(Color::Dark),
            Ordering::Less => Some(Color::Light),
            Ordering::Equal => None,
        }
    }

    pub(crate) fn is_rectangle(&self) -> bool {
        self.size() == usize::from(self.width) * usize::from(self.height)
    }

    pub(crate) fn neighbors(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        square.around().into_iter().filter(|&next| self.contains(next))
    }

    /// The board less `taken`, in the same rectangle so that coordinates and colors stay.
    pub(crate) fn without(&self, taken: &[Square]) -> Self {
        let mut rest = self.clone();
        for &square in taken {
            if rest.contains(square) {
                rest.present[self.slot(square)] = false;
                match square.color() {
                    Color::Dark => rest.dark -= 1,
                    Color::Light => rest.light -= 1,
                }
            }
        }
        rest
    }

    /// The gaps that squares enclose on every side.
    pub(crate) fn holes(&self) -> Vec<Square> {
        let mut closed = self.present.clone();
        let (stride, mut open) = (self.stride(), vec![0usize]);
        while let Some(slot) = open.pop() {
            if closed.get(slot) == Some(&false) {
                closed[slot] = true;
                open.extend([slot + 1, slot + stride, slot.wrapping_sub(1), slot.wrapping_sub(stride)]);
            }
        }
        (0..closed.len()).filter(|&slot| !closed[slot]).map(|slot| self.square_at(slot)).collect()
    }

    /// The rows as `#` and `.`, top first.
    pub(crate) fn rows(&self) -> impl Iterator<Item = String> + '_ {
        (1..=self.height).rev().map(|y| {
            let row = &self.present[self.slot(Square::new(1, y))..][..usize::from(self.width)];
            row.iter().map(|&present| if present { '#' } else { '.' }).collect()
        })
    }

    /// A square's place in a flat table with an empty border, so that its neighbors are at ±1 and
    /// ±stride with no bounds to test. The stride is odd, which makes the dark slots the even ones.
    pub(crate) fn slot(&self, square: Square) -> usize {
        usize::from(square.y) * self.stride() + usize::from(square.x)
    }

    pub(crate) fn square_at(&self, slot: usize) -> Square {
        let (slot, stride) = (slot as u32, self.stride() as u32);
        Square::new((slot % stride) as u16, (slot / stride) as u16)
    }

    pub(crate) fn stride(&self) -> usize {
        (usize::from(self.width) + 2) | 1
    }

    /// Whether each slot holds a square.
    pub(crate) fn slots(&self) -> &[bool] {
        &self.present
    }
}

/// The rows from the top, parted by `/`: the form that a board is parsed from.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().collect::<Vec<_>>().join("/"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

pub(super) fn too_large(what: &str) -> Diagnostic {
    Diagnostic::new(format!("{what} is past the limit of {MAX_SIDE}x{MAX_SIDE}"))
        .because(cause!("complaint-board-too-large", most = MAX_SIDE))
        .hint(format!("use at most {MAX_SIDE} columns and {MAX_SIDE} rows"))
}
