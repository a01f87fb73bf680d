//! The conditions of a claim: its facts, and how many pennies are on which squares.

use std::ops::Range;

use super::lexicon::{BREAKS, LINKS, WINNING};
use super::piece::{HowMany, Kind, Stretch};
use super::subject::{self, REMAINING, places_pennies};
use crate::tiling::conjecture::claim::{Comparison, Fact, Logic, Place, Prop, Relation, Scope, Spot, Who};
use crate::tiling::conjecture::grammar::pennies::is_one_square;

const PLACING: &[&str] = &["on", "in", "at", "along", "is", "next", "beside", "adjacent", "touch"];

pub struct Condition {
    pub prop: Prop,
    pub words: Range<usize>,
}

/// "Two ... on black corners". With no spots, it only counts the pennies.
struct Group {
    how_many: HowMany,
    spots: Vec<Spot>,
    words: Range<usize>,
}

/// In order. `None` unless the words bear out the number of pennies that the parser supposes.
pub fn conditions(stretch: &Stretch, is_counted: bool) -> Option<Vec<Condition>> {
    let count = stretch.parser.setting.count();
    let (placed, counting): (Vec<Group>, Vec<Group>) =
        groups(stretch)?.into_iter().partition(|it| !it.spots.is_empty());
    let mut conditions = Vec::new();
    for (place, piece) in stretch.pieces.iter().enumerate() {
        if let Kind::Fact(prop) = &piece.kind {
            let prop = subject::settled(stretch, place, prop)?;
            conditions.push(Condition { prop, words: piece.words.clone() });
        }
    }
    let mut is_total_said = is_counted;
    for group in &counting {
        match group.how_many {
            HowMany::Number(1) if count == 1 && !is_counted && !may_be_all(stretch, 1) => return None,
            HowMany::Number(said) | HowMany::Exactly(said) if said == count => is_total_said = true,
            // "One is above the other."
            HowMany::Number(1) | HowMany::Rest if count == 2 && !conditions.is_empty() && stretch.has(&["other"]) => {}
            // A sum that is even "for both" is each penny's own.
            HowMany::All if count == 2 && !stretch.has(&["sum", "add", "total"]) => {}
            _ => return None,
        }
    }
    let has_rest = counting.iter().any(|it| it.how_many == HowMany::Rest);
    let (shares, wholes): (Vec<Group>, Vec<Group>) =
        placed.into_iter().partition(|it| matches!(it.how_many, HowMany::Number(_) | HowMany::Rest));
    let is_shared_out = shares.iter().map(|it| size(it, &shares, count)).sum::<u8>() == count;
    let is_implied = conditions.iter().any(|it| {
        implies_a_count(&it.prop, count) && stretch.says(it.words.clone(), &["each", "every", "all", "four", "4"])
    });
    let is_borne_out = count == 2 || is_total_said || is_implied || (is_shared_out && may_be_all(stretch, count));
    if !is_borne_out {
        return None;
    }
    let is_a_game = stretch.has(&["SOMETIMES", "NOTALWAYS"]) && stretch.has(WINNING);
    let is_mentioned =
        is_total_said || is_a_game || stretch.has(&["pennies", "penny", "they", "them", "take", "both", "put"]);
    // With a board named and no word of pennies, the bare board may be meant.
    let is_bare = !is_mentioned && (conditions.is_empty() || stretch.parser.setting.scope.is_some());
    let is_of_some = stretch.has(&["SOMETIMES", "NOTALWAYS"]) && !stretch.has(&["take"]);
    if is_bare || (conditions.is_empty() && shares.is_empty() && wholes.is_empty() && !is_total_said && !is_of_some) {
        return None;
    }
    match &shares[..] {
        [] => {}
        [first, .., last] | [first @ last] if is_shared_out => {
            conditions.push(Condition { prop: shared_out(&shares, count)?, words: first.words.start..last.words.end });
        }
        // "One of them is in a corner" allows for more, but "one is on black" may not.
        [one] if one.how_many == HowMany::Number(1) && count == 2 && !is_a_color(&one.spot()) => {
            let is_one_of_two = is_total_said || has_rest || stretch.has(&["them"]) || !stretch.has(&["take"]);
            (is_one_of_two && !may_be_all(stretch, 1) || is_total_said).then_some(())?;
            conditions.push(one.condition(Fact::Pennies(Who::AtLeastOne, one.spot())));
        }
        _ => return None,
    }
    for group in wholes {
        conditions.push(group.condition(of_so_many(group.how_many, group.spot(), count)?));
    }
    conditions.sort_by_key(|condition| condition.words.start);
    // Squares that are removed from a named board may be any number, unless something tells.
    let is_open = stretch.parser.setting.scope.is_some() && stretch.has(&["take"]) && !is_total_said;
    let is_told = !is_open || conditions.iter().any(|it| places_pennies(&it.prop));
    (is_told && !is_doubtful(&conditions, count)).then_some(conditions)
}

/// Corners that are "next to each other" share a side of the board, and squares "next to a corner" may share one.
fn is_doubtful(conditions: &[Condition], count: u8) -> bool {
    let facts = || conditions.iter().flat_map(|it| it.prop.atoms());
    let are_all =
        |place| facts().any(|fact| matches!(fact, Fact::Pennies(Who::Both, spot) if spot.atoms().contains(&&place)));
    let are_near = facts().any(|fact| {
        use Relation::{Above, Adjacent, Beside, CornerToCorner, Touching};
        matches!(fact, Fact::Pair(Adjacent | Above | Beside | CornerToCorner | Touching))
    });
    let are_corners = are_all(Place::Corner)
        || facts().any(|it| matches!(it, Fact::Pair(Relation::OppositeCorners | Relation::AdjacentCorners)));
    let has =
        |relations: &[Relation]| facts().any(|it| matches!(it, Fact::Pair(relation) if relations.contains(relation)));
    // "Diagonally above" is in no one column.
    let is_askew = has(&[Relation::Diagonal])
        && has(&[Relation::SameColumn, Relation::SameRow, Relation::Above, Relation::Beside]);
    is_askew
        || (are_corners && are_near)
        || (are_all(Place::NextToCorner) && count > 1 && !facts().any(|it| *it == Fact::CornerTrapped))
}

fn groups(stretch: &Stretch) -> Option<Vec<Group>> {
    let mut groups: Vec<Group> = Vec::new();
    for (place, piece) in stretch.pieces.iter().enumerate() {
        let (gap, words) = (stretch.gap(place), piece.words.clone());
        if !matches!(piece.kind, Kind::HowMany(_) | Kind::Spot(_)) {
            continue;
        }
        let before = place.checked_sub(1).map(|place| &stretch.pieces[place].kind);
        // "Two steps from a corner" and "two black squares remain" place no penny.
        let is_related = matches!(before, Some(Kind::Fact(_) | Kind::Spot(_)))
            && stretch.says(gap.clone(), &["to", "from", "of", "by"])
            && !stretch.says(gap.clone(), &[BREAKS, LINKS, &["take", "and"]].concat());
        let next = (words.end..).find(|&at| !["square", "is", "that"].contains(&stretch.word(at)))?;
        let is_left = |at: usize| REMAINING.contains(&stretch.word(at));
        if is_related
            || is_elsewhere(stretch, place)
            || (is_left(next) && !stretch.says(next + 1..next + 2, &["board", "square", "part"]))
            || gap.clone().next_back().is_some_and(is_left)
        {
            return None;
        }
        match &piece.kind {
            Kind::HowMany(how_many) => groups.push(Group { how_many: *how_many, spots: Vec::new(), words }),
            Kind::Spot(spot) => place_spot(stretch, place, spot, &mut groups)?,
            _ => {}
        }
    }
    Some(groups)
}

/// Whether the words before a count or a spot make it no place for a penny, as in "by a corner" and "all but two".
fn is_elsewhere(stretch: &Stretch, place: usize) -> bool {
    let (piece, gap) = (&stretch.pieces[place], stretch.gap(place));
    let mut lead = gap.clone().rev().filter(|&at| stretch.parser.solid(at) == at).map(|at| stretch.word(at));
    match (lead.next(), lead.next(), &piece.kind) {
        (Some("leave"), ..) | (Some("but"), Some("all" | "any"), _) | (Some("by"), _, Kind::Spot(_)) => true,
        (Some("left"), _, Kind::Spot(_)) if stretch.says(gap.clone(), &["of"]) => true,
        // Only what is removed is "from" the place where it was.
        (.., Kind::Spot(_)) => stretch.says(gap.start..piece.words.start + 1, &["from"]) && !stretch.has(&["take"]),
        _ => false,
    }
}

/// Adds a spot to the group before it, or starts one for the pennies that it must be said of.
fn place_spot(stretch: &Stretch, place: usize, spot: &Spot, groups: &mut Vec<Group>) -> Option<()> {
    let (gap, words) = (stretch.gap(place), stretch.pieces[place].words.clone());
    let is_parted = stretch.says(gap.clone(), &[BREAKS, LINKS, &["and", "or", "but", "whose"]].concat());
    let is_placed = stretch.says(gap.start..words.start + 1, PLACING);
    // "In odd rows and odd columns".
    let crosses = |last: &Group| {
        last.how_many == HowMany::All
            && gap.len() == 1
            && stretch.says(last.words.clone(), &["row"])
            && stretch.says(words.clone(), &["column"])
            && stretch.word(gap.start) == "and"
    };
    let is_placed = is_placed || groups.last().is_some_and(crosses);
    let open = groups.last_mut().filter(|last| last.words.end == gap.start && (!is_parted || crosses(last)));
    match open {
        // "Two squares, a1 and b2."
        Some(last) if is_one_square(spot) && last.spots.is_empty() && last.how_many != HowMany::Number(1) => {
            let is_one = last.how_many == HowMany::Rest;
            if is_one {
                groups.pop();
            }
            groups.push(Group { how_many: HowMany::Number(1), spots: vec![spot.clone()], words });
        }
        Some(last) if last.spots.is_empty() || gap.is_empty() || is_placed => {
            // "Black white" is no one square.
            (!(is_a_color(spot) && last.spots.iter().any(is_a_color))).then_some(())?;
            last.words = (if last.spots.is_empty() { words.start } else { last.words.start })..words.end;
            last.spots.push(spot.clone());
        }
        _ if is_one_square(spot) => {
            groups.push(Group { how_many: HowMany::Number(1), spots: vec![spot.clone()], words })
        }
        _ => {
            let is_plural = |at: usize| ["pennies", "they", "them", "both"].contains(&stretch.word(at));
            let is_of_all = stretch.parser.setting.count() == 1
                || (stretch.words.start..words.start).any(is_plural)
                || groups.iter().any(|it| it.spots.is_empty() && it.how_many != HowMany::Number(1));
            let follows_a_list =
                groups.last().is_some_and(|last| !last.spots.is_empty() && last.how_many != HowMany::All);
            let is_second_color = is_a_color(spot) && groups.iter().any(|it| it.spots.iter().any(is_a_color));
            let is_alone = stretch.parser.setting.count() == 1;
            (is_placed && is_of_all && (!follows_a_list || is_alone) && !is_second_color).then_some(())?;
            groups.push(Group { how_many: HowMany::All, spots: vec![spot.clone()], words });
        }
    }
    Some(())
}

impl Group {
    fn spot(&self) -> Spot {
        Spot::joined(true, self.spots.iter().cloned())
    }

    fn condition(&self, fact: Fact) -> Condition {
        Condition { prop: Logic::Is(fact), words: self.words.clone() }
    }
}

/// How many pennies a share has. "The other" is one of two, or all that are left of more.
fn size(group: &Group, shares: &[Group], count: u8) -> u8 {
    let said = |group: &Group| if let HowMany::Number(said) = group.how_many { said } else { 0 };
    match group.how_many {
        HowMany::Number(said) => said,
        _ if shares.len() == 1 => 1,
        _ => count.saturating_sub(shares.iter().map(said).sum()).max(1),
    }
}

/// Whether squares that are named one after another, and come to `count`, are all that there are.
fn may_be_all(stretch: &Stretch, count: u8) -> bool {
    let is_odd_board = match &stretch.parser.setting.scope {
        Some(Scope::One(_, board)) => board.size() % 2 == 1,
        scope => matches!(scope, Some(Scope::OddRectangles | Scope::OddSquares)),
    };
    let has_more = stretch.has(&["pennies", "they", "them", "other", "another", "both"]);
    let is_open = stretch.pieces.iter().any(|piece| piece.kind == Kind::HowMany(HowMany::Rest));
    if count == 1 { !has_more && (is_odd_board || stretch.has(&["take"])) } else { !is_open }
}

fn implies_a_count(prop: &Prop, count: u8) -> bool {
    matches!(prop, Logic::Is(Fact::Count(Comparison::Equal, said, _)) if *said == count || 2 * said == count)
}

fn shared_out(shares: &[Group], count: u8) -> Option<Prop> {
    let named = |group: &Group| match group.spots[..] {
        [Logic::Is(Place::At(x, y))] => Some((x, y)),
        _ => None,
    };
    let squares = shares.iter().map(named).collect::<Option<Vec<_>>>().filter(|all| all.len() == usize::from(count));
    Some(Logic::Is(match (shares, squares) {
        ([all], _) => Fact::Pennies(Who::Both, all.spot()),
        (_, Some(squares)) => Fact::Taken(squares),
        ([one, other], _) if count == 2 => Fact::OneEach(one.spot(), other.spot()),
        ([one, other], _) if are_opposite(&one.spot(), &other.spot()) => {
            Fact::Count(Comparison::Equal, size(one, shares, count), one.spot())
        }
        _ => return None,
    }))
}

fn of_so_many(how_many: HowMany, spot: Spot, count: u8) -> Option<Fact> {
    Some(match how_many {
        HowMany::All => Fact::Pennies(Who::Both, spot),
        HowMany::None => Fact::Pennies(Who::Neither, spot),
        // "Exactly two black squares are removed" may be all that are.
        HowMany::Exactly(said) | HowMany::AtLeast(said) if said > count || count == 1 => return None,
        HowMany::Exactly(1) => Fact::Pennies(Who::ExactlyOne, spot),
        HowMany::AtLeast(1) => Fact::Pennies(Who::AtLeastOne, spot),
        HowMany::Exactly(said) => Fact::Count(Comparison::Equal, said, spot),
        HowMany::AtLeast(said) => Fact::Count(Comparison::AtLeast, said, spot),
        HowMany::Number(_) | HowMany::Rest => return None,
    })
}

fn is_a_color(spot: &Spot) -> bool {
    use Place::{Dark, EvenColumn, EvenRow, Majority, Minority, OddColumn, OddRow};
    matches!(spot.atoms()[..], [Dark | Majority | Minority | EvenRow | OddRow | EvenColumn | OddColumn])
}

fn are_opposite(one: &Spot, other: &Spot) -> bool {
    let colors = [Logic::Is(Place::Majority), Logic::Is(Place::Minority)];
    *one == other.clone().negated() || (one != other && colors.contains(one) && colors.contains(other))
}
