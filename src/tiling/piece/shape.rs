//! The pieces of up to five squares, and the ways to lay one.

use std::fmt;

use crate::tiling::board::polyomino::{extent, turned};
use crate::tiling::board::{Board, Square};

/// The squares under one piece, row by row from the lower left.
pub type Placement = Vec<Square>;

/// A piece of one to five squares, which may be turned and flipped. It is parsed from a name, such as `L-tromino`,
/// or from rows, such as `##/#.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    letter: char,
    rows: &'static str,
}

impl Piece {
    pub(crate) const MOST_SQUARES: usize = 5;
    pub(crate) const DOMINO: Self = Self::new('I', "##");
    pub(crate) const L_TROMINO: Self = Self::new('L', "#./##");

    /// Every piece, the smallest first.
    pub(crate) const ALL: [Self; 21] = [
        Self::new('I', "#"),
        Self::DOMINO,
        Self::new('I', "###"),
        Self::L_TROMINO,
        Self::new('I', "####"),
        Self::new('L', "#../###"),
        Self::new('O', "##/##"),
        Self::new('S', ".##/##."),
        Self::new('T', "###/.#."),
        Self::new('F', ".##/##./.#."),
        Self::new('I', "#####"),
        Self::new('L', "#.../####"),
        Self::new('N', "##../.###"),
        Self::new('P', "##./###"),
        Self::new('T', "###/.#./.#."),
        Self::new('U', "#.#/###"),
        Self::new('V', "#../#../###"),
        Self::new('W', "#../##./.##"),
        Self::new('X', ".#./###/.#."),
        Self::new('Y', ".#../####"),
        Self::new('Z', "##./.#./.##"),
    ];

    const fn new(letter: char, rows: &'static str) -> Self {
        Self { letter, rows }
    }

    /// The number of its squares.
    pub fn size(self) -> usize {
        self.rows.matches('#').count()
    }

    /// The letter that it looks like. A straight piece is an I, and the square an O.
    pub(crate) fn letter(self) -> char {
        self.letter
    }

    /// Its rows from the top, parted by `/`.
    pub fn rows(self) -> &'static str {
        self.rows
    }

    /// The piece by itself, as it is usually drawn.
    pub(crate) fn board(self) -> Board {
        Board::from_rows(self.rows)
    }

    /// The piece that `squares` make, however it lies.
    pub(crate) fn made_of(squares: &[Square]) -> Option<Self> {
        let shape = in_the_corner(squares);
        Self::ALL.into_iter().find(|piece| piece.size() == shape.len() && piece.orientations().contains(&shape))
    }

    /// Its different turns and flips, each against the lower left corner.
    pub(crate) fn orientations(self) -> Vec<Placement> {
        let squares: Vec<Square> = self.board().squares().collect();
        let size = extent(&squares);
        let mut orientations = Vec::new();
        for way in 0..8 {
            let shape = in_the_corner(&squares.iter().map(|&square| turned(square, way, size)).collect::<Vec<_>>());
            if !orientations.contains(&shape) {
                orientations.push(shape);
            }
        }
        orientations
    }

    /// Every way to lay it on `free`.
    pub(crate) fn placements(self, free: &Board) -> Vec<Placement> {
        let orientations = self.orientations();
        let mut placements = Vec::new();
        for first in free.squares() {
            for shape in orientations.iter().filter(|shape| shape[0].x <= first.x) {
                let moved = shape.iter().map(|s| Square::new(s.x + first.x - shape[0].x, s.y + first.y - 1));
                if moved.clone().all(|square| free.contains(square)) {
                    placements.push(moved.collect());
                }
            }
        }
        placements
    }
}

/// The same shape slid to the first row and column, in the order of a placement.
pub(super) fn in_the_corner(squares: &[Square]) -> Placement {
    let left = squares.iter().map(|square| square.x).min().unwrap_or(0);
    let bottom = squares.iter().map(|square| square.y).min().unwrap_or(0);
    let slid = |s: &Square| Square::new((s.x - left).saturating_add(1), (s.y - bottom).saturating_add(1));
    let mut shape: Placement = squares.iter().map(slid).collect();
    shape.sort_unstable_by_key(|square| (square.y, square.x));
    shape
}

/// The name that it is parsed from.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let family = FAMILIES[self.size() - 1];
        match self.letter {
            _ if self.size() <= 2 => f.write_str(family),
            'I' => write!(f, "straight-{family}"),
            'O' => write!(f, "square-{family}"),
            letter => write!(f, "{letter}-{family}"),
        }
    }
}

/// What pieces of one to five squares are called.
pub(super) const FAMILIES: [&str; Piece::MOST_SQUARES] = ["monomino", "domino", "tromino", "tetromino", "pentomino"];
