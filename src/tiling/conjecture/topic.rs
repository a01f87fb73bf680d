//! What a claim talks about.

use super::claim::{Claim, Direction, Fact, Logic, Place, Quality, Relation, Spot};
use crate::tiling::proof::Side;

impl Claim {
    /// The player of whom it says only what they need, as "pennies win only if ..." does.
    pub(crate) fn says_what_is_needed_by(&self) -> Option<Side> {
        let [direction] = &self.directions()[..] else { return None };
        let premise = direction.premise.as_ref().filter(|premise| premise.atoms() == [&Fact::PaperclipsWin])?;
        Some(Side::winning(matches!(premise, Logic::Is(_))))
    }

    /// Whether its author has noticed the shading, so that speaking of it gives nothing away.
    pub(crate) fn speaks_of_colors(&self) -> bool {
        self.directions().iter().flat_map(Direction::facts).any(|fact| match fact {
            Fact::EvenlyLeft => true,
            Fact::Pair(pair) | Fact::EveryPair(pair) | Fact::SomePair(pair) => *pair == Relation::SameColor,
            Fact::Board(quality) => matches!(quality, Quality::Balanced | Quality::ColorRule),
            Fact::Pennies(_, spot) | Fact::Count(.., spot) => is_a_color(spot),
            Fact::OneEach(one, other) => is_a_color(one) || is_a_color(other),
            _ => false,
        })
    }
}

fn is_a_color(spot: &Spot) -> bool {
    spot.atoms().into_iter().any(|place| matches!(place, Place::Dark | Place::Majority | Place::Minority))
}
