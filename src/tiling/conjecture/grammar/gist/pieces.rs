//! Parts the words into as few pieces as can be.

use super::piece::{HowMany, Kind, Piece};
use super::{cues, lexicon};
use crate::tiling::conjecture::claim::{Fact, Logic, Place, Prop, Scope, Spot};
use crate::tiling::conjecture::grammar::outcome::wins;
use crate::tiling::conjecture::grammar::parser::{Found, Parser, distinct, from_each, mapped, meant};
use crate::tiling::conjecture::grammar::phrases as say;

/// With more partings than this that are as good as each other, the words are too loose to be read.
const MOST_PARTINGS: usize = 32;

/// How many pieces a parting has, and then how many words it passes over.
type Cost = (usize, usize);

pub fn best_partings(parser: &Parser) -> Vec<Vec<Piece>> {
    let length = parser.tokens.len();
    // For the words from each place on.
    let mut best: Vec<Option<(Cost, Vec<Vec<Piece>>)>> = vec![None; length + 1];
    best[length] = Some(((0, 0), vec![Vec::new()]));
    for at in (0..length).rev() {
        let mut ways = Vec::new();
        if let Some(((pieces, passed), partings)) = best[at + 1].as_ref().filter(|_| lexicon::is_small(parser, at)) {
            ways.extend(partings.iter().map(|parting| ((*pieces, passed + 1), parting.clone())));
        }
        for (end, kind) in distinct(kinds(parser, at)) {
            let Some(((pieces, passed), partings)) = &best[end] else { continue };
            let start = parser.solid(at).min(end - 1);
            let piece = Piece { kind, words: start..end };
            let cost = (pieces + 1, passed + start - at);
            ways.extend(partings.iter().map(|rest| (cost, [std::slice::from_ref(&piece), rest].concat())));
        }
        let Some(least) = ways.iter().map(|way| way.0).min() else {
            if best[at + 1..].iter().all(Option::is_none) {
                return Vec::new();
            }
            continue;
        };
        let partings = distinct(ways.into_iter().filter(|way| way.0 == least).map(|way| way.1).collect());
        if partings.len() > MOST_PARTINGS {
            return Vec::new();
        }
        best[at] = Some((least, partings));
    }
    best.swap_remove(0).map_or(Vec::new(), |(_, partings)| partings)
}

/// Every piece that starts at `at`.
fn kinds(parser: &Parser, at: usize) -> Found<Kind> {
    let mut found = mapped(facts(parser, at), Kind::Fact);
    found.extend(mapped(parser.spot(at, true), Kind::Spot));
    found.extend(mapped(winners(parser, at), Kind::Verdict));
    found.extend(counts(parser, at));
    found.extend(mapped(middle_of_a_side(parser, at), Kind::Spot));
    found.retain(|&(end, _)| !parser.says(at, end, lexicon::LINKS));
    found.extend(cues::pieces(parser, at));
    match (parser.word(at), parser.word(at + 1)) {
        ("can", "not" | "never") => found.push((at + 2, Kind::Modal(false))),
        ("can", _) => found.push((at + 1, Kind::Modal(true))),
        ("cover" | "covered", _) => found.push((at + 1, Kind::Covering)),
        ("not", _) if parser.setting.count() == 1 => {
            found.extend(mapped(parser.spot(at + 1, true), |spot| Kind::Spot(spot.negated())));
        }
        _ => {}
    }
    found.retain(|&(end, _)| end > at);
    found
}

fn facts(parser: &Parser, at: usize) -> Found<Prop> {
    let mut found = [parser.relation(at), parser.gap(at), parser.deed(at)].concat();
    // "Two of each color" are four.
    let number = (0..at).rfind(|&at| parser.solid(at) == at && !["square", "pennies"].contains(&parser.word(at)));
    if parser.word(parser.solid(at)) == "each"
        && number.and_then(|at| parser.whole_number(at)).is_some_and(|it| it.1 > 1)
    {
        found.clear();
    }
    // To "block a square" may be to put a penny on it.
    found.retain(|&(end, _)| !parser.says(at, end, &["block"]) || parser.says(at, end, &["off", "corner"]));
    found.extend([parser.about_squares(at), parser.about_colors_left(at), parser.about_lines(at)].concat());
    let is_of_the_board = |prop: &Prop| prop.atoms().iter().all(|fact| matches!(fact, Fact::Board(_)));
    found.extend(
        parser.about_board(at).into_iter().filter(|(end, it)| is_of_the_board(it) && parser.says(at, *end, &["board"])),
    );
    found.extend(parser.four_corners(parser.one(at, say::EVERY_CORNER)));
    // Out of their usual places, these words do not tell what is the same, or what is in a line.
    found.retain(|&(end, _)| !(at..end).all(|at| lexicon::is_small(parser, at) || lexicon::is_vague(parser.word(at))));
    if parser.word(at) == "not" && parser.word(at.wrapping_sub(1)) != "can" {
        let denied = from_each(parser.maybe(&[at + 1], say::BOTH_WORD), |at| facts(parser, at));
        let is_simple = |prop: &Prop| matches!(prop, Logic::Is(Fact::Pair(_) | Fact::Split | Fact::CornerTrapped));
        found.extend(mapped(denied.into_iter().filter(|it| is_simple(&it.1)).collect(), Prop::negated));
    }
    found
}

/// Only an odd square has one on each side.
fn middle_of_a_side(parser: &Parser, at: usize) -> Found<Spot> {
    let Some(Scope::One(_, board)) = &parser.setting.scope else { return Vec::new() };
    if board.width() != board.height() || board.width().is_multiple_of(2) {
        return Vec::new();
    }
    let middle = u32::from(board.width().div_ceil(2));
    let lines = Spot::joined(false, [Place::Row(middle), Place::Column(middle)].map(Logic::Is));
    meant(parser.one(at, &["middle|center square? of side|edge"]), Spot::joined(true, [Logic::Is(Place::Edge), lines]))
}

/// Verdicts that name a player. True if the paperclips win.
fn winners(parser: &Parser, at: usize) -> Found<bool> {
    let outcomes = parser.single_outcome(at).into_iter().filter(|(_, it)| !it.has_only && !it.needs_condition);
    let mut found: Found<Prop> = outcomes.map(|(end, outcome)| (end, outcome.prop)).collect();
    if parser.says(0, parser.tokens.len(), &["SOMETIMES"]) {
        found.extend(parser.possible_outcome(at));
    }
    let settled = mapped(found, |prop| prop.settled(&Fact::PaperclipsWin));
    let named = settled.into_iter().filter(|&(end, _)| parser.says(at, end, lexicon::WINNING));
    named.map(|(end, prop)| (end, prop == wins(true))).collect()
}

/// Whether a number stands where it could count pennies, and not steps, rows or games.
fn may_count_pennies(parser: &Parser, at: usize) -> bool {
    const NOUNS: &[&str] = &["pennies", "penny", "square", "take", "corner", "dark", "light"];
    const KINDS: &[&str] =
        &["edge", "center", "middle", "inside", "interior", "same", "different", "opposite", "adjacent", "diagonal"];
    const GOING_ON: &[&str] =
        &["on", "in", "at", "is", "of", "put", "sit", "from", "and", "must", "has", "always", "never", ",", ".", ""];
    let (before, next) = (parser.before(at), parser.word(at + 1));
    let follows_a_number = before == "and" && parser.whole_number(at.wrapping_sub(2)).is_some();
    match parser.whole_number(at) {
        Some((_, 1)) => true,
        _ if NOUNS.contains(&next) => true,
        _ if KINDS.contains(&next) => parser.says(at + 2, at + 5, NOUNS) && !parser.tokens[at + 1].is_plural,
        _ => {
            GOING_ON.contains(&next)
                && !follows_a_number
                && !["in", "on", "row", "column", "win", "lose"].contains(&before)
        }
    }
}

fn counts(parser: &Parser, at: usize) -> Found<Kind> {
    let number = |at, kind: fn(u8) -> HowMany| {
        let small = parser.whole_number(at).filter(|&(_, count)| (1..=4).contains(&count));
        Vec::from_iter(small.map(|(end, count)| (end, kind(count as u8))))
    };
    let mut found = match parser.word(at) {
        "both" => vec![(at + 1, HowMany::All)],
        "neither" | "none" => vec![(at + 1, HowMany::None)],
        "other" | "another" => [vec![(at + 1, HowMany::Rest)], number(at + 1, HowMany::Number)].concat(),
        "exactly" | "only" => number(at + 1, HowMany::Exactly),
        "least" => number(at + 1, HowMany::AtLeast),
        _ if parser.solid(at) == at && may_count_pennies(parser, at) => number(at, HowMany::Number),
        _ => Vec::new(),
    };
    found.extend(meant(parser.one(at, say::NO_PENNY), HowMany::None));
    let mut found = mapped(found, Kind::HowMany);
    if let Some((end, count)) = parser.whole_number(at).filter(|_| parser.solid(at) == at) {
        if parser.word(end) == "paperclips" {
            return vec![(end, Kind::Paperclips(count as usize))];
        } else if count > 4 && (parser.word(end) == "square" || parser.word(at.wrapping_sub(1)) == "rest") {
            found.push((end, Kind::Squares(count as usize)));
        }
    }
    found
}
