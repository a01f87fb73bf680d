//! Claims in plain words that read back to the same meaning.

use std::fmt::{self, Display, Formatter};

use super::claim::{
    Claim, Comparison, Direction, Expr, Fact, Logic, Operator, Part, Place, Prop, Quality, Quantity, Relation, Scope,
    Spot, Who,
};

const IFF: &str = "if and only if";

impl Claim {
    /// As the worksheets put it, with "exactly when".
    pub(crate) fn for_a_child(&self) -> String {
        self.restated("exactly when")
    }

    fn restated(&self, iff: &str) -> String {
        let pennies = self.penny_count();
        let scope = self.scope.iter().map(|scope| format!("on {scope}, "));
        let count = (pennies != 2).then(|| format!("with {}, ", number_of_pennies(pennies)));
        let parts = self.parts.iter().map(|it| part(it, pennies, iff)).collect::<Vec<_>>().join("; ");
        scope.chain(count).chain([parts]).collect()
    }
}

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.restated(IFF))
    }
}

impl Display for Scope {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rectangles => "even rectangles",
            Self::Strips => "a 2k by 2 board",
            Self::Connected => "connected boards",
            Self::OddRectangles => "odd rectangles",
            Self::EvenArea => "rectangles with an even number of squares",
            Self::AnyRectangles => "rectangles of any size",
            Self::SquareBoards => "square boards",
            Self::EvenSquares => "even square boards",
            Self::OddSquares => "odd square boards",
            Self::TwoRows => "boards with two rows",
            Self::One(name, _) => return write!(f, "the {name} board"),
        })
    }
}

impl Display for Part {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&part(self, 2, IFF))
    }
}

impl Display for Direction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let said = |it| prop(it, self.pennies);
        match &self.premise {
            Some(premise) => write!(f, "if {}, then {}", said(premise), said(&self.conclusion)),
            None => f.write_str(&part(&Part::Always(self.conclusion.clone()), self.pennies, IFF)),
        }
    }
}

impl Display for Prop {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&prop(self, 2))
    }
}

pub(super) fn number_of_pennies(count: u8) -> String {
    match count {
        0 => "no pennies".into(),
        1 => "one penny".into(),
        2..=4 => format!("{} pennies", ["two", "three", "four"][usize::from(count) - 2]),
        _ => format!("{count} pennies"),
    }
}

fn part(part: &Part, pennies: u8, iff: &str) -> String {
    let said = |it| prop(it, pennies);
    match part {
        Part::Always(main) if main.atoms() == [&Fact::PaperclipsWin] => said(main).replace(" win", " always win"),
        // Without these words it would be read as the end of a sentence.
        Part::Always(main) if main.is_a_condition() => format!("in every game, {}", said(main)),
        Part::Always(main) => said(main),
        Part::If(main, other) => format!("{} if {}", said(main), said(other)),
        Part::OnlyIf(main, other) => format!("{} only if {}", said(main), said(other)),
        Part::Iff(main, other, None) => format!("{} {iff} {}", said(main), said(other)),
        Part::Iff(main, other, Some(given)) => {
            format!("if {}, then {} {iff} {}", said(given), said(main), said(other))
        }
        Part::Sometimes(main, None) => format!("in some game, {}", said(main)),
        Part::Sometimes(main, Some(given)) => format!("in some game where {}, {}", said(given), said(main)),
    }
}

/// As it is said of a game with this many pennies.
pub(super) fn prop(whole: &Prop, pennies: u8) -> String {
    let item = |item: &Prop| match item {
        Logic::All(_) | Logic::Any(_) | Logic::Is(Fact::OneEach(..) | Fact::Taken(_)) => {
            format!("({})", prop(item, pennies))
        }
        _ => prop(item, pennies),
    };
    match whole {
        Logic::Is(fact) => affirmed(fact, pennies),
        Logic::Not(inner) => match &**inner {
            Logic::Is(fact) if let Some([_, denial]) = phrases(fact, pennies) => denial,
            _ => format!("not ({})", prop(inner, pennies)),
        },
        Logic::All(items) => items.iter().map(item).collect::<Vec<_>>().join(" and "),
        Logic::Any(items) => items.iter().map(item).collect::<Vec<_>>().join(" or "),
    }
}

/// What two pennies are, and what they are if not.
fn related(relation: Relation) -> [&'static str; 2] {
    match relation {
        Relation::SameColor => ["on the same color", "on different colors"],
        Relation::SameRow => ["in the same row", "in different rows"],
        Relation::SameColumn => ["in the same column", "in different columns"],
        Relation::Adjacent => ["side by side", "not side by side"],
        Relation::CornerToCorner => ["corner to corner", "not corner to corner"],
        Relation::Diagonal => ["on the same diagonal", "not on the same diagonal"],
        Relation::OppositeCorners => ["in opposite corners", "not in opposite corners"],
        Relation::AdjacentCorners => ["in adjacent corners", "not in adjacent corners"],
        Relation::Knight => ["a knight's move apart", "not a knight's move apart"],
        Relation::Above => ["side by side in a column", "not side by side in a column"],
        Relation::Beside => ["side by side in a row", "not side by side in a row"],
        Relation::SameEdge => ["on the same edge", "not on the same edge"],
        Relation::LongDiagonal => ["on the same long diagonal", "not on the same long diagonal"],
        Relation::Touching => ["touching by a side or a corner", "not touching by a side or a corner"],
        Relation::OppositeEdges => ["on opposite edges", "not on opposite edges"],
    }
}

/// A fact and its denial, where the denial has words of its own.
fn phrases(fact: &Fact, pennies: u8) -> Option<[String; 2]> {
    let pair = match fact {
        Fact::PaperclipsWin => ["paperclips win", "pennies win"],
        Fact::CutOff => ["a square is cut off", "no square is cut off"],
        Fact::CornerTrapped => ["a corner is trapped", "no corner is trapped"],
        Fact::Split => ["the pennies split the board", "the pennies do not split the board"],
        Fact::OddPart => ["some part has an odd number of squares", "no part has an odd number of squares"],
        Fact::FreeCircuit => ["the free squares have a circuit", "the free squares have no circuit"],
        Fact::EvenlyLeft => {
            ["the same number of dark and light squares remain", "different numbers of dark and light squares remain"]
        }
        Fact::Covered => ["the board can be covered", "the board cannot be covered"],
        Fact::Board(Quality::Balanced) => ["the board is balanced", "the board is not balanced"],
        Fact::Board(Quality::Circuit) => ["the board has a circuit", "the board has no circuit"],
        Fact::Board(Quality::Coverable) => ["the empty board can be covered", "the empty board cannot be covered"],
        Fact::Board(Quality::Hole) => ["the board has a hole", "the board has no hole"],
        Fact::Board(Quality::ColorRule) => ["the board obeys the color rule", "the board does not obey the color rule"],
        Fact::Board(Quality::Rectangle) => ["the board is a rectangle", "the board is not a rectangle"],
        Fact::Pair(relation) if pennies <= 2 || !relation.is_sameness() => {
            return Some(related(*relation).map(|words| format!("the pennies are {words}")));
        }
        Fact::Pair(relation) | Fact::EveryPair(relation) => {
            let [words, _] = related(*relation);
            return Some(["all", "not all"].map(|all| format!("the pennies are {all} {words}")));
        }
        Fact::SomePair(relation) => {
            let [words, _] = related(*relation);
            return Some(["some", "no"].map(|some| format!("{some} two pennies are {words}")));
        }
        Fact::Multiple(expr, 2) => return Some(["", "not "].map(|not| format!("{expr} is {not}even"))),
        Fact::Multiple(expr, factor) => {
            return Some(["", "not "].map(|not| format!("{expr} is {not}a multiple of {factor}")));
        }
        Fact::Odd(expr) => return Some(["", "not "].map(|not| format!("{expr} is {not}odd"))),
        Fact::Pennies(..) | Fact::OneEach(..) | Fact::Count(..) | Fact::Taken(_) | Fact::Compare(..) => return None,
    };
    Some(pair.map(String::from))
}

fn subject(who: Who, pennies: u8) -> &'static str {
    match (who, pennies) {
        (Who::Second, _) => "the second penny is",
        (Who::Neither, 2) => "neither penny is",
        (Who::Neither, _) => "no penny is",
        (_, 1) => "the penny is",
        (Who::First, _) => "the first penny is",
        (Who::Both, 2) => "both pennies are",
        (Who::Both, _) => "every penny is",
        (Who::AtLeastOne, _) => "at least one penny is",
        (Who::ExactlyOne, _) => "exactly one penny is",
    }
}

fn affirmed(fact: &Fact, pennies: u8) -> String {
    use Expr::Quantity as Of;
    match fact {
        // "Both are not" could mean "not both are".
        Fact::Pennies(Who::Both, Logic::Not(inner)) if pennies != 1 && **inner != Logic::Is(Place::Dark) => {
            format!("{} {}", subject(Who::Neither, pennies), spot(inner))
        }
        Fact::Pennies(who, place) => format!("{} {}", subject(*who, pennies), spot(place)),
        Fact::Count(Comparison::Equal, 0, place) => affirmed(&Fact::Pennies(Who::Neither, place.clone()), pennies),
        Fact::Count(Comparison::Unequal, count, place) => {
            format!("not ({})", affirmed(&Fact::Count(Comparison::Equal, *count, place.clone()), pennies))
        }
        Fact::Count(comparison, count, place) => {
            let bound = ["exactly", "", "fewer than", "at most", "more than", "at least"][*comparison as usize];
            let counted = if *count == 0 { "0 pennies".into() } else { number_of_pennies(*count) };
            format!("{bound} {counted} {} {}", if *count == 1 { "is" } else { "are" }, spot(place))
        }
        Fact::Taken(squares) => {
            let squares: Vec<String> = squares.iter().map(|(x, y)| format!("({x},{y})")).collect();
            let opening = if squares.len() == 1 { "there is a penny" } else { "there are pennies" };
            format!("{opening} at {}", squares.join(" and "))
        }
        Fact::Compare(Of(Quantity::DarkPennies), Comparison::Equal, Of(Quantity::LightPennies)) => {
            "as many pennies are on dark as on light".into()
        }
        Fact::Compare(Of(Quantity::DarkPennies), Comparison::More, Of(Quantity::LightPennies)) => {
            "more pennies are on dark than on light".into()
        }
        Fact::Compare(Of(Quantity::LightPennies), Comparison::More, Of(Quantity::DarkPennies)) => {
            "more pennies are on light than on dark".into()
        }
        Fact::OneEach(one, other) => format!("one penny is {} and the other is {}", spot(one), spot(other)),
        Fact::Compare(left, comparison, right) => {
            let is_worded = left.to_string().starts_with("the ");
            let signs = if is_worded {
                ["is", "is not", "is less than", "is at most", "is more than", "is at least"]
            } else {
                ["=", "!=", "<", "<=", ">", ">="]
            };
            // A bare `mod` on the right would read as a congruence.
            let right = if matches!(comparison, Comparison::Equal | Comparison::Unequal) {
                operand(right, 1)
            } else {
                right.to_string()
            };
            format!("{left} {} {right}", signs[*comparison as usize])
        }
        _ => phrases(fact, pennies).map(|[affirmed, _]| affirmed).unwrap_or_default(),
    }
}

fn spot(place: &Spot) -> String {
    match place {
        Logic::Is(Place::Dark) => "on dark".into(),
        Logic::Is(Place::Edge) => "on the edge".into(),
        Logic::Is(Place::Corner) => "in a corner".into(),
        Logic::Is(Place::TopRow) => "in the top row".into(),
        Logic::Is(Place::RightColumn) => "in the last column".into(),
        Logic::Is(Place::Row(y)) => format!("in row {y}"),
        Logic::Is(Place::Column(x)) => format!("in column {x}"),
        Logic::Is(Place::At(x, y)) => format!("at ({x},{y})"),
        Logic::Is(Place::LeftHalf) => "in the left half".into(),
        Logic::Is(Place::RightHalf) => "in the right half".into(),
        Logic::Is(Place::TopHalf) => "in the top half".into(),
        Logic::Is(Place::BottomHalf) => "in the bottom half".into(),
        Logic::Is(Place::Middle) => "in the very middle".into(),
        Logic::Is(Place::TopLeft) => "in the top left corner".into(),
        Logic::Is(Place::TopRight) => "in the top right corner".into(),
        Logic::Is(Place::BottomLeft) => "in the bottom left corner".into(),
        Logic::Is(Place::BottomRight) => "in the bottom right corner".into(),
        Logic::Is(Place::NextToCorner) => "next to a corner".into(),
        Logic::Is(Place::Majority) => "on the majority color".into(),
        Logic::Is(Place::Minority) => "on the minority color".into(),
        Logic::Is(Place::EvenRow) => "in an even row".into(),
        Logic::Is(Place::OddRow) => "in an odd row".into(),
        Logic::Is(Place::EvenColumn) => "in an even column".into(),
        Logic::Is(Place::OddColumn) => "in an odd column".into(),
        Logic::Not(inner) if **inner == Logic::Is(Place::Dark) => "on light".into(),
        Logic::Not(inner) => format!("not {}", spot(inner)),
        Logic::All(items) | Logic::Any(items) => {
            let item =
                |item: &Spot| if spot(item).starts_with("not ") { format!("({})", spot(item)) } else { spot(item) };
            format!(
                "({})",
                items.iter().map(item).collect::<Vec<_>>().join(if matches!(place, Logic::All(_)) {
                    " and "
                } else {
                    " or "
                })
            )
        }
    }
}

/// How tightly an expression holds together. Readers disagree about `mod`, so it is always bracketed.
fn grip(expr: &Expr) -> u8 {
    match expr {
        Expr::Binary(_, Operator::Mod, _) => 0,
        Expr::Binary(_, Operator::Plus | Operator::Minus, _) | Expr::Negative(_) => 1,
        Expr::Binary(_, Operator::Times | Operator::Over, _) => 2,
        Expr::Binary(_, Operator::Power, _) => 3,
        _ => 4,
    }
}

fn operand(expr: &Expr, least: u8) -> String {
    if grip(expr) < least { format!("({expr})") } else { expr.to_string() }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Quantity(quantity) => f.write_str(match quantity {
                Quantity::X1 => "x1",
                Quantity::Y1 => "y1",
                Quantity::X2 => "x2",
                Quantity::Y2 => "y2",
                Quantity::Distance => "the distance",
                Quantity::FreeDark => "the number of free dark squares",
                Quantity::FreeLight => "the number of free light squares",
                Quantity::DarkPennies => "the number of pennies on dark",
                Quantity::LightPennies => "the number of pennies on light",
                Quantity::Width => "the width",
                Quantity::Height => "the height",
                Quantity::Squares => "the number of squares",
                Quantity::Dark => "the number of dark squares on the board",
                Quantity::Light => "the number of light squares on the board",
            }),
            Self::Negative(inner) => write!(f, "-{}", operand(inner, 4)),
            Self::Abs(inner) => write!(f, "abs({inner})"),
            Self::Binary(left, Operator::Min, right) => write!(f, "min({left}, {right})"),
            Self::Binary(left, Operator::Max, right) => write!(f, "max({left}, {right})"),
            Self::Binary(left, operator, right) => {
                let (before, after) = if matches!(operator, Operator::Mod | Operator::Power) {
                    (4, 4)
                } else {
                    (grip(self), grip(self) + 1)
                };
                write!(
                    f,
                    "{} {} {}",
                    operand(left, before),
                    ["+", "-", "*", "/", "mod", "^"][*operator as usize],
                    operand(right, after)
                )
            }
        }
    }
}
