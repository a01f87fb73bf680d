//! A claim in the pupils' language, made from its meaning.
//!
//! English is left to the claim's own restatement, which must read back. A translation need not.

use super::{Wording, say};
use crate::tiling::conjecture::claim::{
    Claim, Comparison, Direction, Expr, Fact, Logic, Operator, Part, Place, Prop, Quality, Quantity, Relation, Scope,
    Spot, Who,
};

impl Wording {
    /// As the worksheets put it, with "exactly when".
    pub(crate) fn claim_for_a_child(&self, claim: &Claim) -> String {
        if self.is_english() { claim.for_a_child() } else { self.claim(claim) }
    }

    pub(crate) fn claim(&self, claim: &Claim) -> String {
        if self.is_english() {
            return claim.to_string();
        }
        let restater = Restater { wording: self, pennies: claim.penny_count() };
        let mut text = claim.parts.iter().map(|part| restater.part(part)).collect::<Vec<_>>().join("; ");
        if restater.pennies != 2 {
            text = say!(self, "restated-with", count = restater.pennies, claim = text);
        }
        match &claim.scope {
            Some(scope) => restater.on(scope, text),
            None => text,
        }
    }

    /// One of the implications that a claim makes.
    pub(crate) fn direction(&self, direction: &Direction) -> String {
        if self.is_english() {
            return direction.to_string();
        }
        let restater = Restater { wording: self, pennies: direction.pennies };
        match &direction.premise {
            Some(premise) => restater.if_then(premise, restater.prop(&direction.conclusion)),
            None => restater.always(&direction.conclusion),
        }
    }

    /// A condition on a board, or on a game of two pennies.
    pub(crate) fn condition(&self, condition: &Prop) -> String {
        if self.is_english() { condition.to_string() } else { Restater { wording: self, pennies: 2 }.prop(condition) }
    }
}

struct Restater<'a> {
    wording: &'a Wording,
    pennies: u8,
}

impl Restater<'_> {
    fn on(&self, scope: &Scope, claim: String) -> String {
        let wording = self.wording;
        let scope = match scope {
            Scope::Rectangles => "rectangles",
            Scope::Strips => "strips",
            Scope::Connected => "connected",
            Scope::OddRectangles => "odd-rectangles",
            Scope::EvenArea => "even-area",
            Scope::AnyRectangles => "any-rectangles",
            Scope::SquareBoards => "square-boards",
            Scope::EvenSquares => "even-squares",
            Scope::OddSquares => "odd-squares",
            Scope::TwoRows => "two-rows",
            Scope::One(name, _) => {
                return say!(wording, "restated-on-board", name = wording.board_name(name), claim = claim);
            }
        };
        say!(wording, "restated-on", scope = scope, claim = claim)
    }

    fn part(&self, part: &Part) -> String {
        let wording = self.wording;
        match part {
            Part::Always(main) => self.always(main),
            Part::If(main, other) => say!(wording, "restated-if", main = self.prop(main), other = self.prop(other)),
            Part::OnlyIf(main, other) => {
                say!(wording, "restated-only-if", main = self.prop(main), other = self.prop(other))
            }
            Part::Iff(main, other, given) => {
                let both_ways =
                    say!(wording, "restated-exactly-when", main = self.prop(main), other = self.prop(other));
                match given {
                    Some(given) => self.if_then(given, both_ways),
                    None => both_ways,
                }
            }
            Part::Sometimes(main, None) => say!(wording, "restated-some-game", fact = self.prop(main)),
            Part::Sometimes(main, Some(given)) => {
                say!(wording, "restated-some-game-where", given = self.prop(given), fact = self.prop(main))
            }
        }
    }

    fn always(&self, main: &Prop) -> String {
        if main.atoms() == [&Fact::PaperclipsWin] {
            say!(self.wording, "restated-always", outcome = self.prop(main))
        } else {
            say!(self.wording, "restated-every-game", fact = self.prop(main))
        }
    }

    fn if_then(&self, premise: &Prop, conclusion: String) -> String {
        say!(self.wording, "restated-if-then", premise = self.prop(premise), conclusion = conclusion)
    }

    fn prop(&self, prop: &Prop) -> String {
        let item = |item: &Prop| match item {
            Logic::All(_) | Logic::Any(_) | Logic::Is(Fact::OneEach(..)) => format!("({})", self.prop(item)),
            _ => self.prop(item),
        };
        match prop {
            Logic::Is(fact) => self.fact(fact, false),
            Logic::Not(inner) => match &**inner {
                Logic::Is(fact) => self.fact(fact, true),
                _ => say!(self.wording, "restated-not", fact = self.prop(inner)),
            },
            Logic::All(items) => self.and(items.iter().map(item)),
            Logic::Any(items) => self.or(items.iter().map(item)),
        }
    }

    fn and(&self, items: impl Iterator<Item = String>) -> String {
        items.reduce(|a, b| say!(self.wording, "restated-and", first = a, second = b)).unwrap_or_default()
    }

    fn or(&self, items: impl Iterator<Item = String>) -> String {
        items.reduce(|a, b| say!(self.wording, "restated-or", first = a, second = b)).unwrap_or_default()
    }

    fn fact(&self, fact: &Fact, is_denied: bool) -> String {
        let (wording, sense) = (self.wording, if is_denied { "not" } else { "so" });
        // For a fact whose denial has no words of its own.
        let as_a_whole = |fact: String| if is_denied { say!(wording, "restated-not", fact = fact) } else { fact };
        match fact {
            Fact::PaperclipsWin => say!(wording, "restated-paperclips-win", sense = sense),
            Fact::CutOff => say!(wording, "part-cut-off", sense = sense),
            Fact::CornerTrapped => say!(wording, "part-corner-trapped", sense = sense),
            Fact::Split => say!(wording, "restated-split", sense = sense),
            Fact::OddPart => say!(wording, "part-odd-part", sense = sense),
            Fact::FreeCircuit => say!(wording, "restated-free-circuit", sense = sense),
            Fact::EvenlyLeft => say!(wording, "part-evenly-left", sense = sense),
            Fact::Covered => say!(wording, "restated-covered", sense = sense),
            Fact::Board(Quality::Balanced) => say!(wording, "part-balanced", sense = sense),
            Fact::Board(Quality::Circuit) => say!(wording, "part-circuit", sense = sense),
            Fact::Board(Quality::Coverable) => say!(wording, "restated-coverable", sense = sense),
            Fact::Board(Quality::Hole) => say!(wording, "restated-hole", sense = sense),
            Fact::Board(Quality::ColorRule) => say!(wording, "restated-color-rule", sense = sense),
            Fact::Board(Quality::Rectangle) => say!(wording, "restated-rectangle", sense = sense),
            Fact::Pair(Relation::SameColor) if self.pennies <= 2 => say!(wording, "part-same-color", sense = sense),
            Fact::Pair(relation) if self.pennies <= 2 || !relation.is_sameness() => self.pair(*relation, sense),
            Fact::Pair(relation) | Fact::EveryPair(relation) => self.pair(*relation, &format!("all-{sense}")),
            Fact::SomePair(relation) => self.pair(*relation, &format!("many-{sense}")),
            Fact::Pennies(who, spot) => as_a_whole(self.placed(*who, spot)),
            Fact::OneEach(one, other) => {
                as_a_whole(say!(wording, "restated-one-each", one = self.spot(one), other = self.spot(other)))
            }
            Fact::Count(Comparison::Unequal, count, spot) => {
                self.fact(&Fact::Count(Comparison::Equal, *count, spot.clone()), !is_denied)
            }
            Fact::Count(Comparison::Equal, 0, spot) => as_a_whole(self.placed(Who::Neither, spot)),
            Fact::Count(comparison, count, spot) => {
                let (comparison, place) = (names(*comparison).0, self.spot(spot));
                as_a_whole(say!(wording, "restated-count", comparison = comparison, count = *count, place = place))
            }
            Fact::Taken(squares) => {
                let listed = wording.all_of(squares.iter().map(|(x, y)| format!("({x},{y})")));
                as_a_whole(say!(wording, "restated-taken", count = squares.len(), squares = listed))
            }
            Fact::Compare(left, comparison, right) => as_a_whole(self.compared(left, *comparison, right)),
            Fact::Multiple(number, 2) => say!(wording, "restated-even", sense = sense, number = self.number(number)),
            Fact::Multiple(number, factor) => {
                say!(wording, "restated-multiple", sense = sense, number = self.number(number), factor = *factor)
            }
            Fact::Odd(number) => say!(wording, "restated-odd", sense = sense, number = self.number(number)),
        }
    }

    fn pair(&self, relation: Relation, sense: &str) -> String {
        let relation = match relation {
            Relation::SameColor => "same-color",
            Relation::SameRow => "same-row",
            Relation::SameColumn => "same-column",
            Relation::Adjacent => "adjacent",
            Relation::CornerToCorner => "corner-to-corner",
            Relation::Diagonal => "diagonal",
            Relation::OppositeCorners => "opposite-corners",
            Relation::AdjacentCorners => "adjacent-corners",
            Relation::Knight => "knight",
            Relation::Above => "above",
            Relation::Beside => "beside",
            Relation::SameEdge => "same-edge",
            Relation::OppositeEdges => "opposite-edges",
            Relation::LongDiagonal => "long-diagonal",
            Relation::Touching => "touching",
        };
        say!(self.wording, "restated-pair", sense = sense, relation = relation)
    }

    fn placed(&self, who: Who, spot: &Spot) -> String {
        if let (Who::Both, Logic::Not(inner)) = (who, spot)
            && **inner != Logic::Is(Place::Dark)
        {
            return self.placed(Who::Neither, inner);
        }
        let who = match (who, self.pennies) {
            (Who::Second, _) => "second",
            (Who::Neither, _) => "none",
            (_, 1) => "only",
            (Who::First, _) => "first",
            (Who::Both, 2) => "both",
            (Who::Both, _) => "every",
            (Who::AtLeastOne, _) => "at-least-one",
            (Who::ExactlyOne, _) => "exactly-one",
        };
        say!(self.wording, "restated-pennies", who = who, place = self.spot(spot))
    }

    fn spot(&self, spot: &Spot) -> String {
        // Bare, a denial could be taken to cover the places after it.
        let item = |item: &Spot| match item {
            Logic::Not(inner) if **inner != Logic::Is(Place::Dark) => format!("({})", self.spot(item)),
            _ => self.spot(item),
        };
        match spot {
            Logic::Is(place) => self.place(*place),
            Logic::Not(inner) if **inner == Logic::Is(Place::Dark) => {
                say!(self.wording, "restated-place", place = "light")
            }
            Logic::Not(inner) => say!(self.wording, "restated-elsewhere", place = self.spot(inner)),
            Logic::All(items) => format!("({})", self.and(items.iter().map(item))),
            Logic::Any(items) => format!("({})", self.or(items.iter().map(item))),
        }
    }

    fn place(&self, place: Place) -> String {
        let place = match place {
            Place::Row(row) => return say!(self.wording, "restated-in-row", row = row),
            Place::Column(column) => return say!(self.wording, "restated-in-column", column = column),
            Place::At(x, y) => return say!(self.wording, "restated-at", square = format!("({x},{y})")),
            Place::Dark => "dark",
            Place::Edge => "edge",
            Place::Corner => "corner",
            Place::TopRow => "top-row",
            Place::RightColumn => "right-column",
            Place::Middle => "middle",
            Place::TopLeft => "top-left",
            Place::TopRight => "top-right",
            Place::BottomLeft => "bottom-left",
            Place::BottomRight => "bottom-right",
            Place::NextToCorner => "next-to-corner",
            Place::Majority => "majority",
            Place::Minority => "minority",
            Place::EvenRow => "even-row",
            Place::OddRow => "odd-row",
            Place::EvenColumn => "even-column",
            Place::OddColumn => "odd-column",
            Place::LeftHalf => "left-half",
            Place::RightHalf => "right-half",
            Place::TopHalf => "top-half",
            Place::BottomHalf => "bottom-half",
        };
        say!(self.wording, "restated-place", place = place)
    }

    fn compared(&self, left: &Expr, comparison: Comparison, right: &Expr) -> String {
        let is_worded = matches!(left, Expr::Quantity(quantity) if quantity_name(*quantity).is_some());
        let (left, (word, sign), right) = (self.number(left), names(comparison), self.number(right));
        if is_worded {
            say!(self.wording, "restated-compare", left = left, comparison = word, right = right)
        } else {
            format!("{left} {sign} {right}")
        }
    }

    /// Brackets go round every inner operation, but for a run of sums such as x1 + y1 + x2.
    fn number(&self, number: &Expr) -> String {
        let operand = |inner: &Expr| match inner {
            Expr::Binary(_, Operator::Min | Operator::Max, _) => self.number(inner),
            Expr::Binary(..) | Expr::Negative(_) => format!("({})", self.number(inner)),
            _ => self.number(inner),
        };
        let is_sum = |it: &Expr| matches!(it, Expr::Binary(_, Operator::Plus | Operator::Minus, _));
        match number {
            Expr::Quantity(quantity) if let Some(name) = quantity_name(*quantity) => {
                say!(self.wording, "restated-quantity", quantity = name)
            }
            Expr::Number(_) | Expr::Quantity(_) => number.to_string(),
            Expr::Negative(inner) => format!("-{}", operand(inner)),
            Expr::Abs(inner) => format!("|{}|", self.number(inner)),
            Expr::Binary(left, operator, right) => {
                let sign = match operator {
                    Operator::Min => return format!("min({}, {})", self.number(left), self.number(right)),
                    Operator::Max => return format!("max({}, {})", self.number(left), self.number(right)),
                    Operator::Mod => return format!("({} mod {})", operand(left), operand(right)),
                    Operator::Plus => "+",
                    Operator::Minus => "-",
                    Operator::Times => "×",
                    Operator::Over => "/",
                    Operator::Power => "^",
                };
                let left = if is_sum(number) && is_sum(left) { self.number(left) } else { operand(left) };
                format!("{left} {sign} {}", operand(right))
            }
        }
    }
}

/// Its key in a message, and its sign in a formula.
fn names(comparison: Comparison) -> (&'static str, &'static str) {
    match comparison {
        Comparison::Equal => ("equal", "="),
        Comparison::Unequal => ("unequal", "!="),
        Comparison::Less => ("less", "<"),
        Comparison::AtMost => ("at-most", "<="),
        Comparison::More => ("more", ">"),
        Comparison::AtLeast => ("at-least", ">="),
    }
}

/// `None` for a coordinate, which is the same in every language.
fn quantity_name(quantity: Quantity) -> Option<&'static str> {
    Some(match quantity {
        Quantity::X1 | Quantity::Y1 | Quantity::X2 | Quantity::Y2 => return None,
        Quantity::Distance => "distance",
        Quantity::FreeDark => "free-dark",
        Quantity::FreeLight => "free-light",
        Quantity::DarkPennies => "dark-pennies",
        Quantity::LightPennies => "light-pennies",
        Quantity::Width => "width",
        Quantity::Height => "height",
        Quantity::Squares => "squares",
        Quantity::Dark => "dark",
        Quantity::Light => "light",
    })
}
