//! The answer to a child's claim: a verdict, one game to try, and one next question.
//!
//! Feedback pages, the page and lesson slides all speak through it. It holds no counts, which are for the teacher.

mod games;
mod responder;
#[cfg(test)]
mod tests;
mod words;

pub use games::{TOO_SMALL, own_counterexample};
pub use responder::{Asked, Responder};
pub use words::picture;

use crate::diagnostic::Diagnostic;
use crate::tiling::conjecture::Family;
use crate::tiling::conjecture::claim::Direction;
use crate::tiling::proof::{Proof, Side};

#[derive(Clone, Debug)]
pub struct Response {
    pub judgement: Judgement,
    /// The boards that the verdict speaks of: where the claim is true, or else where it is not.
    pub boards: Vec<Family>,
    /// A game that the claim gets wrong; failing that, one that it leaves out; failing that, one that it gets right.
    pub game: Option<Proof>,
    /// The place of `game` among the group's own, if it is one of them.
    pub own_game: Option<usize>,
    /// Four pennies that leave equal colors and no cover, for a reason that trusts equal colors.
    pub four_pennies: Option<Proof>,
    pennies: u8,
    speaks_of_colors: bool,
    /// For an "only if", the player that it speaks of, so that the answer speaks of the same one.
    needer: Option<Side>,
    explains: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    /// True, and it names the winner of every game.
    Right,
    /// True, and it finds every win of this player, but it does not say that there are no others.
    HalfSaid(Side),
    /// True, but it leaves games out.
    Incomplete,
    /// Of the things that it says, one is true and one is not.
    OneWayOnly {
        holds: Box<Direction>,
        fails: Box<Direction>,
    },
    NotAlways,
    /// True on a board in hand, but not on another.
    FailsElsewhere,
    /// A claim about some game, and a game shows it.
    Happens,
    /// A claim about some game, and none on these boards shows it. One on another board may.
    NeverHappens,
    /// No game fits it.
    Untested,
    /// It would hold whoever won.
    NamesNoWinner,
    NotChecked(Diagnostic),
}

impl Judgement {
    /// Its name in JSON, in every language.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::HalfSaid(_) => "half_said",
            Self::Incomplete => "incomplete",
            Self::OneWayOnly { .. } => "one_way_only",
            Self::NotAlways => "not_always",
            Self::FailsElsewhere => "fails_elsewhere",
            Self::Happens => "happens",
            Self::NeverHappens => "never_happens",
            Self::Untested => "untested",
            Self::NamesNoWinner => "names_no_winner",
            Self::NotChecked(_) => "not_checked",
        }
    }
}
