//! An "and" that lists cases, as in "both on black and both on white".

use super::mending::Meaning;
use super::text::{Mend, Text};
use super::vocabulary;
use crate::tiling::conjecture::claim::{Claim, Fact, Logic, Prop, Who};
use crate::tiling::conjecture::grammar::Care;

/// The words are read again for each, so they are few.
const MOST_JOINTS: usize = 4;

/// The claim with "or" for "and", if it puts both pennies on one color and on the other.
pub fn mended(meaning: &Meaning) -> Option<Claim> {
    if !joins_cases(&meaning.claim) {
        return None;
    }
    let mut claims = as_listed(meaning);
    claims.retain(|claim| !joins_cases(claim));
    claims.pop().filter(|last| claims.iter().all(|claim| claim == last))
}

/// What the words mean with "or" for each "and" in turn. An "and" in our own wording is meant as it stands.
pub fn as_listed(meaning: &Meaning) -> Vec<Claim> {
    let is_joined = |prop: &&Prop| matches!(prop, Logic::All(_));
    let directions = meaning.claim.directions();
    let mut joined = directions.iter().flat_map(|it| it.premise.iter().chain([&it.conclusion])).filter(is_joined);
    if meaning.is_restatement() || joined.all(|prop| meaning.sentence.contains(&prop.to_string())) {
        return Vec::new();
    }
    let text = Text::new(&meaning.sentence);
    let with_or = |index: usize| {
        let mend = Mend { words: index..index + 1, meant: "or".into(), is_sure: true };
        let words = text.spelled(&text.all(), &[mend]).words;
        let mut readings = [Care::Strict, Care::Lenient].into_iter().map(|care| vocabulary::meanings(&words, care));
        readings.find(|it| !it.claims.is_empty()).and_then(|mut it| it.claims.pop().filter(|_| it.claims.is_empty()))
    };
    let ands = text.all().into_iter().filter(|&index| ["and", "&"].contains(&&*text.words[index].plain));
    ands.take(MOST_JOINTS).filter_map(with_or).collect()
}

fn joins_cases(claim: &Claim) -> bool {
    claim.directions().iter().flat_map(|it| it.premise.iter().chain([&it.conclusion])).any(|prop| match prop {
        Logic::All(items) => items.iter().any(|one| items.iter().any(|other| are_cases(one, other))),
        _ => false,
    })
}

fn are_cases(one: &Prop, other: &Prop) -> bool {
    match (one, other) {
        (Logic::Is(Fact::Pennies(Who::Both, one)), Logic::Is(Fact::Pennies(Who::Both, other))) => {
            *one == other.clone().negated()
        }
        _ => false,
    }
}
