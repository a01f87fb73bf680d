//! What a fact is said of: the pennies, or the squares that are left.

use super::piece::{Kind, Stretch};
use crate::tiling::conjecture::claim::{Comparison, Expr, Fact, Logic, Place, Prop, Quantity, Relation, Who};

pub const REMAINING: &[&str] = &["remain", "left", "free", "empty", "uncovered"];

/// The fact of the piece at `place`, as the words round it mean it. `None` if it is said of something else.
pub fn settled(stretch: &Stretch, place: usize, prop: &Prop) -> Option<Prop> {
    match (places_pennies(prop), is_taken(stretch, place)) {
        (true, _) if !is_of_the_pennies(stretch, place) || is_a_whole_line(stretch, place) => None,
        (false, true) => of_the_colors_taken(prop, stretch.parser.setting.count()),
        _ => Some(prop.clone()),
    }
}

pub fn places_pennies(prop: &Prop) -> bool {
    prop.atoms().into_iter().any(|fact| match fact {
        Fact::Compare(..) | Fact::Multiple(..) | Fact::Odd(_) => {
            fact.quantities().iter().any(|it| !matches!(it, Quantity::FreeDark | Quantity::FreeLight))
        }
        Fact::CutOff | Fact::CornerTrapped | Fact::Split | Fact::OddPart | Fact::FreeCircuit | Fact::EvenlyLeft => {
            false
        }
        _ => true,
    })
}

/// In "the squares that are left are the same color", it is not the pennies that are.
fn is_of_the_pennies(stretch: &Stretch, place: usize) -> bool {
    let (gap, end) = (stretch.gap(place), stretch.pieces[place].words.end);
    // "The corners are left empty", and "the same color as the top left square".
    let is_left = stretch.word(end) == "is" && REMAINING.contains(&stretch.word(end + 1));
    let next = stretch.pieces.get(place + 1).filter(|next| stretch.parser.solid(end) >= next.words.start);
    if is_left || (stretch.word(end - 1) == "as" && next.is_some_and(|next| matches!(next.kind, Kind::Spot(_)))) {
        return false;
    }
    let subjects = [REMAINING, &["rest", "paperclips", "pennies", "penny", "take"]].concat();
    let subject = (gap.start..stretch.pieces[place].words.end).rfind(|&at| subjects.contains(&stretch.word(at)));
    match (subject.map(|at| stretch.word(at)), place.checked_sub(1).map(|place| &stretch.pieces[place].kind)) {
        (Some("left"), _) => subject.is_some_and(|at| at >= gap.end),
        (Some("rest" | "paperclips"), _) => stretch.says(gap, &["they", "them"]),
        (Some(word), _) => !REMAINING.contains(&word),
        (None, Some(Kind::Fact(before))) => places_pennies(before) || stretch.says(gap, &["they", "them"]),
        (None, _) => true,
    }
}

/// To remove "the main diagonal" is to remove all its squares.
fn is_a_whole_line(stretch: &Stretch, place: usize) -> bool {
    let words = stretch.pieces[place].words.clone();
    let mut lead = stretch.gap(place).rev().filter(|&at| stretch.parser.solid(at) == at).map(|at| stretch.word(at));
    let is_removed =
        lead.find(|word| !["it", "their"].contains(word)) == Some("take") && stretch.word(words.start) != "from";
    let is_counted = stretch.pieces.iter().any(|piece| matches!(piece.kind, Kind::HowMany(_)));
    (is_removed || stretch.word(stretch.parser.solid(words.end)) == "take")
        && !is_counted
        && !stretch.has(&["square", "corner", "penny", "pennies", "they", "them"])
}

/// In "more black squares than white are removed", it is not the squares left that are counted.
fn is_taken(stretch: &Stretch, place: usize) -> bool {
    let words = &stretch.pieces[place].words;
    let is_a_count = stretch.says(words.clone(), &["dark", "light", "color", "MOREDARK", "MORELIGHT"]);
    let next = (words.end..).find(|&at| !["square", "is"].contains(&stretch.word(at))).unwrap_or(words.end);
    let around = stretch.gap(place).end.saturating_sub(2).max(stretch.gap(place).start)..next + 1;
    is_a_count && stretch.says(around, &["take", "put", "pennies"]) && !stretch.says(words.clone(), REMAINING)
}

/// What a count of colors says of two pennies. A game that refutes that refutes it for any number.
fn of_the_colors_taken(prop: &Prop, count: u8) -> Option<Prop> {
    let both = |spot| Logic::Is(Fact::Pennies(Who::Both, spot));
    let dark = Logic::Is(Place::Dark);
    match prop {
        _ if count != 2 => None,
        Logic::Is(Fact::EvenlyLeft) => Some(Logic::Is(Fact::Pair(Relation::SameColor)).negated()),
        Logic::Not(inner) => of_the_colors_taken(inner, count).map(Prop::negated),
        Logic::Is(Fact::Compare(Expr::Quantity(more), Comparison::More, Expr::Quantity(_))) => {
            Some(both(dark.negated_if(*more == Quantity::FreeLight)))
        }
        _ => None,
    }
}
