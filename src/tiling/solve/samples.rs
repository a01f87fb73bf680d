//! Boards for the solvers' tests.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::tiling::board::{Board, Color, Pair, Square};

/// A seeded source of boards.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Each square is kept with the same chance.
    pub fn scatter(&mut self, width: u16, height: u16, chance: f64) -> Board {
        Board::from_fn(width, height, |_| self.0.random_bool(chance))
    }

    /// A rectangle less about `count` squares, with as many dark left as light.
    pub fn holes(&mut self, width: u16, height: u16, count: usize) -> Board {
        let board = Board::rectangle(width, height);
        let mut squares: Vec<Square> = board.squares().collect();
        squares.shuffle(&mut self.0);
        let kept = (board.size() - count) / 2;
        let spare = |color| squares.iter().copied().filter(move |square| square.color() == color).skip(kept);
        board.without(&spare(Color::Dark).chain(spare(Color::Light)).collect::<Vec<_>>())
    }

    /// A blob that has a circuit, grown by pushing edges of that circuit outward.
    pub fn grown(&mut self, side: u16, size: usize) -> Board {
        let frame = Board::rectangle(side, side);
        let middle = side / 2;
        let block = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| Square::new(middle + x, middle + y));
        let mut edges: Vec<_> = (0..4).map(|index| [block[index], block[(index + 1) % 4]]).collect();
        let mut taken = vec![false; frame.slots().len()];
        for &square in &block {
            taken[frame.slot(square)] = true;
        }
        let mut count = 4;
        while count < size && !edges.is_empty() {
            let [a, b] = edges.swap_remove(self.0.random_range(0..edges.len()));
            let mut beside = a.around().into_iter().zip(b.around());
            let is_free = |square| frame.contains(square) && !taken[frame.slot(square)];
            if let Some((c, d)) = beside.find(|&(c, d)| is_free(c) && is_free(d)) {
                (taken[frame.slot(c)], taken[frame.slot(d)]) = (true, true);
                edges.extend([[a, c], [c, d], [d, b]]);
                count += 2;
            }
        }
        Board::from_fn(side, side, |square| taken[frame.slot(square)])
    }
}

/// Tries every paperclip on the first square.
pub fn covers_by_brute_force(free: &Board) -> Vec<Vec<Pair>> {
    let Some(first) = free.squares().next() else { return vec![Vec::new()] };
    let mut covers = Vec::new();
    for clip in free.neighbors(first).map(|other| [first, other]) {
        covers.extend(covers_by_brute_force(&free.without(&clip)).into_iter().map(|rest| [vec![clip], rest].concat()));
    }
    covers
}

/// The cells of a polyomino, in the least of its eight positions.
pub type Shape = Vec<(i16, i16)>;

/// Every polyomino that adding one cell makes.
pub fn one_larger(shape: &Shape) -> impl Iterator<Item = Shape> + '_ {
    let beside = shape.iter().flat_map(|&(x, y)| [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
    beside.filter(|cell| !shape.contains(cell)).filter_map(|cell| {
        let position = |turn: u8| {
            let flip = |value: i16, bit: u8| if turn & bit == 0 { value } else { -value };
            let cells = shape.iter().chain([&cell]).map(|&(x, y)| (flip(x, 1), flip(y, 2)));
            let cells: Shape = cells.map(|(x, y)| if turn & 4 == 0 { (x, y) } else { (y, x) }).collect();
            let (left, low) = cells.iter().fold((i16::MAX, i16::MAX), |(a, b), &(x, y)| (a.min(x), b.min(y)));
            let mut cells: Shape = cells.iter().map(|&(x, y)| (x - left, y - low)).collect();
            cells.sort_unstable();
            cells
        };
        (0..8).map(position).min()
    })
}

pub fn polyomino(shape: &Shape) -> Board {
    let (right, top) = shape.iter().fold((0, 0), |(a, b), &(x, y)| (x.max(a), y.max(b)));
    Board::from_fn(right as u16 + 1, top as u16 + 1, |s| shape.contains(&(s.x as i16 - 1, s.y as i16 - 1)))
}
