//! Every placement on one board, set against the color rule: paperclips win exactly when the pennies
//! are on different colors.

use std::cmp::Reverse;

use crate::tiling::board::{Board, Color, Square};
use crate::tiling::solve::placements::Placements;

/// The exceptions listed in each direction.
const MOST_LISTED: usize = 5;
/// The squares tried as a first penny. Each costs a pass over the board.
const MOST_TRIED: usize = 200;

pub struct Survey<'a> {
    board: &'a Board,
    squares: Vec<Square>,
    placements: Placements,
    pub paperclip_wins: usize,
    /// Pennies on different colors, which the rule gives to paperclips.
    pub different: Direction,
    /// Pennies on the same color, which the rule gives to pennies.
    pub same: Direction,
}

/// One half of the color rule.
pub struct Direction {
    pub placements: usize,
    pub exceptions: usize,
    /// The first few exceptions, row by row from the lower left.
    pub examples: Vec<[Square; 2]>,
}

/// The colors under the two pennies.
#[derive(Clone, Copy)]
enum Colors {
    Different,
    Same,
}

impl<'a> Survey<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (placements, squares) = (Placements::new(board), board.squares().collect::<Vec<_>>());
        let paperclip_wins = placements.paperclip_wins();
        // A cover needs equal counts, so on one board its pennies are always alike or always different.
        let same_wins = if board.majority().is_some() { paperclip_wins } else { 0 };
        let direction = |colors: Colors, count, exceptions: usize| {
            let pairs = squares.iter().enumerate().flat_map(|(i, &a)| squares[i + 1..].iter().map(move |&b| [a, b]));
            let broken = pairs.filter(|&[a, b]| match colors {
                Colors::Different => a.color() != b.color() && !placements.wins(a, b),
                Colors::Same => a.color() == b.color() && placements.wins(a, b),
            });
            Direction { placements: count, exceptions, examples: broken.take(exceptions.min(MOST_LISTED)).collect() }
        };
        let all = board.size() * board.size().saturating_sub(1) / 2;
        let mixed = board.count(Color::Dark) * board.count(Color::Light);
        let different = direction(Colors::Different, mixed, mixed - (paperclip_wins - same_wins));
        let same = direction(Colors::Same, all - mixed, same_wins);
        Self { board, squares, placements, paperclip_wins, different, same }
    }

    pub fn exceptions(&self) -> usize {
        self.different.exceptions + self.same.exceptions
    }

    /// A first penny whose map is rich both in exceptions and in wins for paperclips; failing that, the middle.
    pub fn telling_first(&self) -> Option<Square> {
        let middle = Square::new(self.board.width().div_ceil(2), self.board.height().div_ceil(2));
        // An odd step meets both colors.
        let spread = self.squares.iter().step_by(self.squares.len().div_ceil(MOST_TRIED) | 1);
        let suspects = [&self.different, &self.same].into_iter().flat_map(|half| half.examples.as_flattened());
        spread.chain(suspects).copied().max_by_key(|&first| {
            let (mut exceptions, mut wins) = (0, 0);
            for &second in self.squares.iter().filter(|&&second| second != first) {
                let is_covered = self.placements.wins(first, second);
                wins += usize::from(is_covered);
                exceptions += usize::from(is_covered == (first.color() == second.color()));
            }
            (exceptions.min(wins), exceptions > 0, wins, Reverse((first.distance(middle), first)))
        })
    }
}
