//! A board under test. What is costly to know about it is worked out once, if asked.

use std::cell::{Cell, OnceCell, RefCell};

use super::claim::{Place, Quality, Relation, Scope, Spot};
use crate::diagnostic::{Diagnostic, cause};
use crate::tiling::board::{Board, Color, Square, graph, polyomino};
use crate::tiling::solve::circuit::{self, Search};

/// A search for a circuit gives up after asking this often whether to. Counting keeps answers repeatable.
const CIRCUIT_PATIENCE: u32 = 20_000;

pub struct Table<'a> {
    pub squares: &'a [Square],
    pub size: (u16, u16),
    pub dark: usize,
    board: OnceCell<Board>,
    qualities: [OnceCell<bool>; 6],
    pieces: OnceCell<usize>,
    /// Each square with two neighbors or fewer, and those neighbors.
    exposed: OnceCell<Vec<(Square, [Option<Square>; 2])>>,
    /// The slots not yet reached and those to go on from, kept so that a case allocates nothing.
    flood: RefCell<(Vec<bool>, Vec<usize>)>,
    pub doubt: Cell<Option<Doubt>>,
}

/// What makes a table's answers unsound.
#[derive(Clone, Copy)]
pub enum Doubt {
    Circuit,
    Number,
}

/// The pieces that the free squares fall into.
#[derive(Default)]
pub struct Parts {
    pub count: usize,
    pub has_odd: bool,
}

impl<'a> Table<'a> {
    /// `board` saves building one from `squares`, when the caller has it.
    pub fn new(squares: &'a [Square], board: Option<&Board>) -> Self {
        Self {
            squares,
            size: polyomino::extent(squares),
            dark: squares.iter().filter(|square| square.color() == Color::Dark).count(),
            board: board.cloned().map_or_else(OnceCell::new, OnceCell::from),
            pieces: OnceCell::new(),
            flood: RefCell::default(),
            qualities: Default::default(),
            exposed: OnceCell::new(),
            doubt: Cell::new(None),
        }
    }

    pub fn board(&self) -> &Board {
        self.board.get_or_init(|| Board::around(self.squares))
    }

    pub fn is_in(&self, scope: &Scope) -> bool {
        let (width, height) = self.size;
        let is_rectangle = self.is_rectangle() && width > 1 && height > 1;
        let even_sides = u8::from(width % 2 == 0) + u8::from(height % 2 == 0);
        match scope {
            Scope::Rectangles => is_rectangle && even_sides == 2,
            Scope::Strips => is_rectangle && even_sides == 2 && height == 2,
            Scope::Connected => true,
            Scope::OddRectangles => is_rectangle && even_sides == 0,
            Scope::EvenArea => is_rectangle && even_sides > 0,
            Scope::AnyRectangles => is_rectangle,
            Scope::SquareBoards => is_rectangle && width == height,
            Scope::EvenSquares => is_rectangle && width == height && even_sides == 2,
            Scope::OddSquares => is_rectangle && width == height && even_sides == 0,
            Scope::TwoRows => is_rectangle && height == 2,
            Scope::One(_, board) => board.size() == self.squares.len() && board == self.board(),
        }
    }

    fn is_rectangle(&self) -> bool {
        self.squares.len() == usize::from(self.size.0) * usize::from(self.size.1)
    }

    pub fn has(&self, quality: Quality) -> bool {
        *self.qualities[quality as usize].get_or_init(|| match quality {
            Quality::Balanced => 2 * self.dark == self.squares.len(),
            Quality::Rectangle => self.is_rectangle(),
            Quality::Hole => !self.board().holes().is_empty(),
            Quality::ColorRule => {
                let mut obeys = true;
                self.each_case(2, |case| {
                    obeys &= case.paperclips_win == (case.pennies[0].color() != case.pennies[1].color());
                });
                obeys
            }
            Quality::Coverable => self.paperclips_win(&[]),
            Quality::Circuit => self.has(Quality::Balanced) && self.has_circuit(&[]),
        })
    }

    /// To be asked once its cases have been judged.
    pub fn require_sound(&self) -> Result<(), Diagnostic> {
        let (fault, hint) = match self.doubt.get() {
            None => return Ok(()),
            Some(Doubt::Circuit) => ("the search for a circuit on this board reached its limit", "use a smaller board"),
            Some(Doubt::Number) => (
                "a number in the formula passes the limit of exact arithmetic",
                "use smaller boards, or smaller powers",
            ),
        };
        Err(Diagnostic::new(format!("{fault}, so there is no verdict"))
            .because(cause!("complaint-check-too-large"))
            .hint(hint))
    }

    /// Whether a circuit passes through every square that the pennies leave.
    pub fn has_circuit(&self, pennies: &[Square]) -> bool {
        let is_free = |square: &Square| !pennies.contains(square);
        let is_dead_end = |square: &Square| self.board().neighbors(*square).filter(is_free).count() < 2;
        if self.squares.len() == pennies.len()
            || self.squares.iter().copied().filter(is_free).any(|it| is_dead_end(&it))
        {
            return false;
        }
        let asked = std::sync::atomic::AtomicU32::new(0);
        let search = circuit::search(&self.board().without(pennies), &|| {
            asked.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > CIRCUIT_PATIENCE
        });
        if matches!(search, Ok(Search::Unknown) | Err(_)) {
            self.doubt.set(Some(Doubt::Circuit));
        }
        matches!(search, Ok(Search::Found(_)))
    }

    fn exposed(&self) -> &[(Square, [Option<Square>; 2])] {
        let with_neighbors = |&square: &Square| {
            let mut neighbors = self.board().neighbors(square);
            let two = [neighbors.next(), neighbors.next()];
            neighbors.next().is_none().then_some((square, two))
        };
        self.exposed.get_or_init(|| self.squares.iter().filter_map(with_neighbors).collect())
    }

    /// Whether a free square that `is_wanted` has no free neighbor.
    pub fn cuts_off(&self, pennies: &[Square], is_wanted: impl Fn(Square) -> bool) -> bool {
        let is_penny = |square: &Square| pennies.contains(square);
        let is_open = |square: &Square| !is_penny(square) && is_wanted(*square);
        let is_shut_in = |square: &Square| self.board().neighbors(*square).all(|next| is_penny(&next));
        let mut beside_a_penny = pennies.iter().flat_map(|&penny| self.board().neighbors(penny));
        self.exposed().iter().any(|(square, beside)| beside.iter().flatten().all(is_penny) && is_open(square))
            || (pennies.len() > 2 && beside_a_penny.any(|square| is_shut_in(&square) && is_open(&square)))
    }

    pub fn pieces(&self) -> usize {
        *self.pieces.get_or_init(|| graph::pieces(self.board()))
    }

    pub fn parts(&self, pennies: &[Square]) -> Parts {
        let (board, mut parts) = (self.board(), Parts::default());
        let (unreached, open) = &mut *self.flood.borrow_mut();
        board.slots().clone_into(unreached);
        for &penny in pennies {
            unreached[board.slot(penny)] = false;
        }
        for &start in self.squares {
            let mut size = 0;
            open.push(board.slot(start));
            while let Some(slot) = open.pop() {
                if std::mem::take(&mut unreached[slot]) {
                    size += 1;
                    open.extend([slot + 1, slot - 1, slot + board.stride(), slot - board.stride()]);
                }
            }
            parts.count += usize::from(size > 0);
            parts.has_odd |= size % 2 == 1;
        }
        parts
    }

    pub fn is_corner(&self, square: Square) -> bool {
        !matches!(square.around().map(|next| self.board().contains(next)), [true, _, true, _] | [_, true, _, true])
    }

    pub fn is_on(&self, spot: &Spot, square: Square) -> bool {
        let (Square { x, y }, (width, height)) = (square, self.size);
        let light = self.squares.len() - self.dark;
        let colors = || if square.color() == Color::Dark { (self.dark, light) } else { (light, self.dark) };
        spot.holds(&|place| match *place {
            Place::Dark => square.color() == Color::Dark,
            Place::Edge => self.board().neighbors(square).count() < 4,
            Place::Corner => self.is_corner(square),
            Place::TopRow => y == height,
            Place::RightColumn => x == width,
            Place::Row(row) => u32::from(y) == row,
            Place::Column(column) => u32::from(x) == column,
            Place::At(column, row) => (u32::from(x), u32::from(y)) == (column, row),
            Place::LeftHalf => 2 * x <= width,
            Place::RightHalf => 2 * x > width + 1,
            Place::BottomHalf => 2 * y <= height,
            Place::TopHalf => 2 * y > height + 1,
            Place::Middle => (2 * x).abs_diff(width + 1) <= 1 && (2 * y).abs_diff(height + 1) <= 1,
            Place::TopLeft => (x, y) == (1, height),
            Place::TopRight => (x, y) == (width, height),
            Place::BottomLeft => (x, y) == (1, 1),
            Place::BottomRight => (x, y) == (width, 1),
            Place::NextToCorner => self.board().neighbors(square).any(|next| self.is_corner(next)),
            Place::Majority => matches!(colors(), (own, other) if own > other),
            Place::Minority => matches!(colors(), (own, other) if own < other),
            Place::EvenRow => y % 2 == 0,
            Place::OddRow => y % 2 == 1,
            Place::EvenColumn => x % 2 == 0,
            Place::OddColumn => x % 2 == 1,
        })
    }

    #[inline]
    pub fn relates(&self, relation: Relation, a: Square, b: Square) -> bool {
        let (across, up, (width, height)) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y), self.size);
        match relation {
            Relation::SameColor => (across + up) % 2 == 0,
            Relation::SameRow => up == 0,
            Relation::SameColumn => across == 0,
            Relation::Adjacent => across + up == 1,
            Relation::CornerToCorner => (across, up) == (1, 1),
            Relation::Diagonal => across == up,
            Relation::OppositeCorners => (across + 1, up + 1) == self.size,
            Relation::AdjacentCorners => (across + 1, up + 1) != self.size && self.is_corner(a) && self.is_corner(b),
            Relation::Knight => matches!((across, up), (1, 2) | (2, 1)),
            Relation::Above => (across, up) == (0, 1),
            Relation::Beside => (across, up) == (1, 0),
            Relation::SameEdge => {
                (across == 0 && (a.x == 1 || a.x == width)) || (up == 0 && (a.y == 1 || a.y == height))
            }
            Relation::LongDiagonal => {
                let is_on = |line: &dyn Fn(u32, u32) -> bool| [a, b].iter().all(|it| line(it.x.into(), it.y.into()));
                width == height && (is_on(&|x, y| x == y) || is_on(&|x, y| x + y == u32::from(width) + 1))
            }
            Relation::Touching => across.max(up) == 1,
            Relation::OppositeEdges => (across > 0 && across + 1 == width) || (up > 0 && up + 1 == height),
        }
    }
}
