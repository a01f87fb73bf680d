//! Words with a usual meaning and a second, honest one.
//!
//! Both are tried on a few small boards. The pupil is asked which was meant only where the usual meaning is false and
//! the other is true, so that nobody who may be right is told otherwise, and nobody is asked in vain.

use super::mending::Meaning;
use super::text::{Phrases, Text};
use super::{cases, modal};
use crate::budget::Unlimited;
use crate::tiling::board::Board;
use crate::tiling::conjecture::claim::{Claim, Expr, Fact, Logic, Part, Place, Prop, Quantity, Scope, Who};
use crate::tiling::conjecture::{Family, Findings, search};

/// A named board with more games than this has small ones tried in its place.
const MOST_GAMES: usize = 5000;

/// "Two squares apart" may count the squares between. "Two steps apart" and "a distance of 2" cannot.
const SQUARES_APART: Phrases = &[
    "#|of|more|less|fewer square|squares|space|spaces|box|boxes|cell|cells|tile|tiles|spot|spots|place|places apart|away|from",
    "#|of|more|less|fewer row|rows|column|columns apart|away|from",
    "one|1 apart|away",
];

type Change = fn(&Fact) -> Option<Fact>;

/// Words that may mean another fact than the usual one.
const OTHER_FACTS: [(Phrases, Change); 2] = [(SQUARES_APART, with_a_gap), (&["a|the corner"], by_the_same_corner)];

/// The other meanings that would make the pupil right, where the usual one makes them wrong.
pub fn that_hold(text: &Text, meaning: &Meaning) -> Vec<Claim> {
    let claim = &meaning.claim;
    if meaning.is_restatement() {
        return Vec::new();
    }
    let of_some_game = modal::of_some_game(text, claim);
    let said = OTHER_FACTS.into_iter().filter(|(words, _)| text.has(&text.all(), words));
    let reworded: Vec<Claim> = said.filter_map(|(_, change)| changed(claim, change)).collect();
    let listed = cases::as_listed(meaning);
    if of_some_game.is_none() && reworded.is_empty() && listed.is_empty() {
        return Vec::new();
    }
    let Some((board, findings)) = refuted_on(claim) else { return Vec::new() };
    let holds = |other: &Claim| tried(other, &board).is_some_and(|it| it.failures == 0 && it.is_tested());
    // On some ragged board, pennies win from nearly anywhere.
    let is_of_pennies = |other: &Claim| matches!(other.parts[..], [Part::Sometimes(Logic::Not(_), _)]);
    let of_some_game = of_some_game.filter(|other| holds(other) || (is_of_pennies(other) && other.scope.is_none()));
    // An "and" is in doubt only if no game meets it, or if it alone brought in more pennies.
    let is_never_met = findings.directions.iter().any(|tested| tested.borne_out + tested.failures == 0);
    let listed = listed.into_iter().filter(|other| is_never_met || other.penny_count() < claim.penny_count());
    of_some_game.into_iter().chain(reworded.into_iter().chain(listed).filter(holds)).collect()
}

fn refuted_on(claim: &Claim) -> Option<(Board, Findings)> {
    let pennies = claim.penny_count();
    let is_small = |board: &Board| board.size().saturating_pow(pennies.into()) <= MOST_GAMES;
    let boards = match &claim.scope {
        Some(Scope::One(_, board)) if is_small(board) => vec![board.clone()],
        Some(Scope::Strips | Scope::TwoRows) => vec![Board::rectangle(6 + u16::from(pennies % 2), 2)],
        _ if pennies % 2 == 1 => vec![Board::rectangle(5, 5)],
        _ if pennies > 2 => vec![Board::rectangle(4, 4)],
        _ => vec![Board::rectangle(4, 4), Board::rectangle(6, 6)],
    };
    boards.into_iter().find_map(|board| tried(claim, &board).filter(|it| it.failures > 0).map(|it| (board, it)))
}

fn tried(claim: &Claim, board: &Board) -> Option<Findings> {
    search(&Claim { scope: None, ..claim.clone() }, &Family::One(board.clone()), &Unlimited).ok()
}

/// `claim`, with `change` made to each fact that it applies to. `None` if that is none of them.
fn changed(claim: &Claim, change: Change) -> Option<Claim> {
    let prop = |prop: &Prop| changed_prop(prop, change);
    let part = |part: &Part| match part {
        Part::Always(main) => Part::Always(prop(main)),
        Part::If(main, other) => Part::If(prop(main), prop(other)),
        Part::OnlyIf(main, other) => Part::OnlyIf(prop(main), prop(other)),
        Part::Iff(main, other, given) => Part::Iff(prop(main), prop(other), given.as_ref().map(prop)),
        Part::Sometimes(main, given) => Part::Sometimes(prop(main), given.as_ref().map(prop)),
    };
    Some(Claim { parts: claim.parts.iter().map(part).collect(), ..claim.clone() }).filter(|other| other != claim)
}

fn changed_prop(prop: &Prop, change: Change) -> Prop {
    match prop {
        Logic::Is(fact) => change(fact).map_or_else(|| prop.clone(), Logic::Is),
        Logic::Not(inner) => changed_prop(inner, change).negated(),
        Logic::All(items) | Logic::Any(items) => {
            Prop::joined(matches!(prop, Logic::All(_)), items.iter().map(|item| changed_prop(item, change)))
        }
    }
}

/// A count of squares, rows or columns, taken as those between the pennies.
fn with_a_gap(fact: &Fact) -> Option<Fact> {
    use Quantity::{Distance, X1, X2, Y1, Y2};
    let is_a_span = |expr: &Expr| [Expr::Quantity(Distance), Expr::gap(X1, X2), Expr::gap(Y1, Y2)].contains(expr);
    match fact {
        Fact::Compare(span, sign, Expr::Number(count)) if is_a_span(span) => {
            Some(Fact::Compare(span.clone(), *sign, Expr::Number(count + 1.0)))
        }
        Fact::Odd(span) if is_a_span(span) => Some(Fact::Multiple(span.clone(), 2)),
        Fact::Multiple(span, 2) if is_a_span(span) => Some(Fact::Odd(span.clone())),
        _ => None,
    }
}

fn by_the_same_corner(fact: &Fact) -> Option<Fact> {
    (*fact == Fact::Pennies(Who::Both, Logic::Is(Place::NextToCorner))).then_some(Fact::CornerTrapped)
}
