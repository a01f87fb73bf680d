//! Every connected board of a given size, by Redelmeier's method.

use super::shape::Board;
use super::square::Square;

pub const MAX_SQUARES: u16 = 14;

/// The work of one size is cut into this many shares, for threads and for showing progress.
pub const SHARES: usize = 256;

const STRIDE: usize = 32;
const ORIGIN: usize = STRIDE + STRIDE / 2;

/// Calls `visit` with each board of `size` squares in share `share`. Over all shares, each board
/// comes once in each orientation, with its lowest row and leftmost column at 1.
pub fn each(size: usize, share: usize, visit: &mut dyn FnMut(&[Square])) {
    // Squares before the origin start as seen, which makes the origin the first square of every board.
    let seen = std::array::from_fn(|slot| slot <= ORIGIN);
    let mut growth =
        Growth { size, share, forks: 0, seen, slots: Vec::new(), squares: Vec::new(), untried: vec![ORIGIN], visit };
    growth.grow(0);
}

struct Growth<'a> {
    size: usize,
    share: usize,
    forks: usize,
    seen: [bool; STRIDE * (MAX_SQUARES as usize + 3)],
    slots: Vec<usize>,
    squares: Vec<Square>,
    untried: Vec<usize>,
    visit: &'a mut dyn FnMut(&[Square]),
}

impl Growth<'_> {
    fn grow(&mut self, first: usize) {
        let end = self.untried.len();
        for next in first..end {
            if self.slots.len() + 1 == self.size.min(7) {
                self.forks += 1;
                if self.forks % SHARES != self.share {
                    continue;
                }
            }
            let slot = self.untried[next];
            self.slots.push(slot);
            if self.slots.len() == self.size {
                let left = self.slots.iter().map(|slot| slot % STRIDE).min().unwrap_or(0);
                self.squares.clear();
                self.squares.extend(
                    self.slots
                        .iter()
                        .map(|slot| Square::new((slot % STRIDE - left + 1) as u16, (slot / STRIDE) as u16)),
                );
                (self.visit)(&self.squares);
            } else {
                for beside in [slot + 1, slot + STRIDE, slot - 1, slot - STRIDE] {
                    if !std::mem::replace(&mut self.seen[beside], true) {
                        self.untried.push(beside);
                    }
                }
                self.grow(next + 1);
                for slot in self.untried.drain(end..) {
                    self.seen[slot] = false;
                }
            }
            self.slots.pop();
        }
    }
}

pub fn extent(squares: &[Square]) -> (u16, u16) {
    squares.iter().fold((0, 0), |(width, height), square| (width.max(square.x), height.max(square.y)))
}

/// One of the eight turns and mirror images of a square in a `width` by `height` rectangle.
pub fn turned(square: Square, way: u8, (width, height): (u16, u16)) -> Square {
    let x = if way & 1 == 0 { square.x } else { width + 1 - square.x };
    let y = if way & 2 == 0 { square.y } else { height + 1 - square.y };
    if way & 4 == 0 { Square::new(x, y) } else { Square::new(y, x) }
}

/// Whether this is the one orientation that stands for its shape. It is never taller than it is wide.
pub fn is_representative(squares: &[Square]) -> bool {
    stands_for(squares, extent(squares)) > 0
}

/// How many different orientations its shape has, if this is the one that stands for them, and otherwise 0.
pub fn stands_for(squares: &[Square], size: (u16, u16)) -> u64 {
    if size.0 < size.1 {
        return 0;
    }
    let bits = |way| {
        squares.iter().map(|&square| turned(square, way, size)).fold(0u128, |bits, s| bits | 1 << (s.y * size.0 + s.x))
    };
    let (own, mut symmetries) = (bits(0), 1);
    for other in (1..if size.0 == size.1 { 8 } else { 4 }).map(bits) {
        if other < own {
            return 0;
        }
        symmetries += u64::from(other == own);
    }
    8 / symmetries
}

impl Board {
    /// The board of a few squares, from (1,1) to the farthest of them.
    pub(crate) fn around(squares: &[Square]) -> Self {
        let (width, height) = extent(squares);
        Self::from_fn(width, height, |square| squares.contains(&square))
    }
}

#[test]
fn counts_are_as_published() {
    let count = |size| {
        let mut counts = (0, 0);
        for share in 0..SHARES {
            each(size, share, &mut |squares| counts = (counts.0 + 1, counts.1 + u32::from(is_representative(squares))));
        }
        counts
    };
    let (fixed, free): (Vec<u32>, Vec<u32>) = (1..=12).map(count).unzip();
    // OEIS A001168 and A000105.
    assert_eq!(fixed, [1, 2, 6, 19, 63, 216, 760, 2725, 9910, 36446, 135268, 505861]);
    assert_eq!(free, [1, 1, 2, 5, 12, 35, 108, 369, 1285, 4655, 17073, 63600]);
}
