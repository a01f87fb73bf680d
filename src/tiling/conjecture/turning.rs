//! Which claims say the same of a board however it is turned or mirrored, which may swap its colors.

use super::claim::{Claim, Direction, Fact, Place, Quantity, Relation, Scope, Spot, Who};

impl Claim {
    /// When in doubt, no.
    pub(super) fn survives_turning(&self) -> bool {
        matches!(self.scope, None | Some(Scope::Connected))
            && self.directions().iter().flat_map(Direction::facts).all(|fact| survives(fact, self.penny_count()))
    }
}

fn survives(fact: &Fact, pennies: u8) -> bool {
    match fact {
        Fact::PaperclipsWin
        | Fact::Covered
        | Fact::CutOff
        | Fact::CornerTrapped
        | Fact::Split
        | Fact::OddPart
        | Fact::FreeCircuit
        | Fact::EvenlyLeft
        | Fact::Board(_) => true,
        Fact::Pair(relation) | Fact::EveryPair(relation) | Fact::SomePair(relation) => relation_survives(*relation),
        Fact::Pennies(Who::First | Who::Second, _) | Fact::Taken(_) => false,
        Fact::Pennies(_, spot) | Fact::Count(_, _, spot) => spot_survives(spot),
        Fact::OneEach(one, other) => pennies == 2 && spot_survives(one) && spot_survives(other),
        Fact::Compare(..) | Fact::Multiple(..) | Fact::Odd(_) => {
            (fact.quantities().iter()).all(|&it| it == Quantity::Squares || (it == Quantity::Distance && pennies == 2))
        }
    }
}

fn relation_survives(relation: Relation) -> bool {
    match relation {
        Relation::SameRow | Relation::SameColumn | Relation::Above | Relation::Beside => false,
        Relation::SameColor
        | Relation::Adjacent
        | Relation::CornerToCorner
        | Relation::Diagonal
        | Relation::OppositeCorners
        | Relation::AdjacentCorners
        | Relation::Knight
        | Relation::SameEdge
        | Relation::OppositeEdges
        | Relation::LongDiagonal
        | Relation::Touching => true,
    }
}

fn spot_survives(spot: &Spot) -> bool {
    use Place::{Corner, Edge, Majority, Middle, Minority, NextToCorner};
    spot.atoms().iter().all(|place| matches!(place, Edge | Corner | Middle | NextToCorner | Majority | Minority))
}
