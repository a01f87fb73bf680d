//! The end of a sentence whose start is on the worksheet, such as "they are on the same color".

use super::cut::Cut;
use super::mending::{self, Meaning};
use super::phrases::IN_EVERY_GAME;
use super::stem::{LINKS, Stem};
use super::text::{Phrases, Text};
use crate::tiling::conjecture::claim::{Claim, Fact, Prop};
use crate::tiling::conjecture::grammar::Care;

/// Words by which a pupil says that every game is meant.
pub const SWEEPING: Phrases =
    &["always|never|every_time|every_game|every_board|any_board|all_boards|no_matter|wherever"];

pub const WINNING: Phrases = &["win|wins|won|lose|loses|loose|looses|lost|works|impossible|possible"];

/// Whether the claim names a winner and nothing else.
pub fn has_no_condition(claim: &Claim) -> bool {
    !claim.is_of_some_game() && claim.directions().iter().all(|direction| direction.facts() == [&Fact::PaperclipsWin])
}

/// Words that a rule for every game would not use, whatever a grammar made of them.
const SOME_GAME: Phrases = &[
    "can|could still|also? lose|loose",
    "can|could still? win|work even if|when|with|though",
    "can|could still fail|be",
    "even if|when|with|though .. can|could win|work",
    "dont|not both|all have|need to",
    "there is|was a|one|some game|case|time",
    "theres a|one|some game|case|time",
    "isnt|not true that .. always",
    "only one|1 of_them|of_the_pennies|penny? needs|has|must",
];

/// In "paperclips can win on 5x5", the word that may mean only that some game is won. A question, and a textbook's
/// "can be tiled", are about every game.
pub fn only_some_game(claim: &Claim, text: &Text, kept: &[usize]) -> Option<usize> {
    let every: Phrases = &["any|every|all|anywhere|everywhere|whichever|whatever|however|regardless|matter"];
    let textbook: Phrases = &["remove|removed|delete|deleted|missing|cut|tile|tiled|tiling|domino|dominoes|dominos"];
    let promises_a_cover = claim.directions().iter().all(|it| it.conclusion == Prop::Is(Fact::PaperclipsWin));
    let is_open = has_no_condition(claim) && promises_a_cover && claim.pennies != Some(0);
    // "Pennies win. It depends on the colors" is no claim about every game.
    if let Some(found) = text.find(&text.all(), &["depends|depending"]).filter(|_| has_no_condition(claim)) {
        return Some(found.start);
    }
    let is_asked = text.source.contains('?') || text.longest(kept, &["can|could|is"]).is_some();
    let may_be_of_some = !is_asked && !text.has(kept, textbook) && !text.has(kept, &["still be covered|done|filled"]);
    if let Some(found) = text.find(kept, SOME_GAME).filter(|_| may_be_of_some && !claim.is_of_some_game()) {
        return Some(kept[found.start]);
    } else if !is_open || is_asked || [SWEEPING, every, textbook].into_iter().any(|phrases| text.has(kept, phrases)) {
        return None;
    }
    text.find(kept, &["can|could|possible|way"]).map(|found| kept[found.start])
}

pub fn names_a_winner(text: &Text, kept: &[usize]) -> bool {
    text.has(kept, WINNING)
}

/// Whether the claim is a bare condition, which no pupil means to be so in every game.
pub fn is_ending(claim: &Claim, text: &Text, kept: &[usize]) -> bool {
    let is_of_pennies = claim.directions().iter().any(|direction| direction.conclusion.is_a_condition());
    is_bare(claim) && is_of_pennies && !text.has(kept, SWEEPING) && !text.has(&text.all(), IN_EVERY_GAME)
}

impl Prop {
    /// Whether it says where the pennies are, and not who wins.
    pub fn is_a_condition(&self) -> bool {
        !self.mentions(&Fact::PaperclipsWin) && self.atoms().iter().any(|fact| !fact.is_about_the_board())
    }
}

/// "The board is balanced" and "pennies win" are claims, unless a stem was waiting for them.
pub fn could_finish_a_stem(claim: &Claim, text: &Text, kept: &[usize]) -> bool {
    let is_bare = is_bare(claim) && !text.has(&text.all(), IN_EVERY_GAME);
    is_bare || (has_no_condition(claim) && !text.has(kept, SWEEPING))
}

fn is_bare(claim: &Claim) -> bool {
    claim.directions().iter().all(|it| it.premise.is_none() && !it.conclusion.mentions(&Fact::PaperclipsWin))
}

/// The meanings of the words as a condition.
pub fn conditions(text: &Text, kept: &[usize]) -> Vec<Prop> {
    completed(text, kept, "pennies win if").iter().filter_map(|meaning| premise(&meaning.claim)).collect()
}

/// An ending completed for each winner, or nothing if the words are no ending.
pub fn completions(text: &Text, cuts: &[Cut]) -> Vec<Meaning> {
    let of_cut = |cut: &Cut| {
        let words = text.trimmed(&cut.claim);
        let stems: &[&str] = match text.longest(words, LINKS) {
            Some(_) => &["pennies win", "paperclips win"],
            None => &["pennies win if", "paperclips win if", "pennies win exactly when", "paperclips win exactly when"],
        };
        let first = completed(text, words, stems[0]);
        if first.is_empty() || names_a_winner(text, words) {
            return None;
        }
        Some(first.into_iter().chain(stems[1..].iter().flat_map(|stem| completed(text, words, stem))).collect())
    };
    cuts.iter().find_map(of_cut).unwrap_or_default()
}

fn completed(text: &Text, kept: &[usize], stem: &str) -> Vec<Meaning> {
    let attempt = mending::attempt(text, kept, Stem::new(stem).as_ref(), Care::Strict);
    let names_winner_once = |meaning: &Meaning| {
        let count = |facts: Vec<&Fact>| facts.into_iter().filter(|&fact| *fact == Fact::PaperclipsWin).count();
        meaning.claim.parts.len() == 1 && meaning.claim.directions().iter().all(|it| count(it.facts()) == 1)
    };
    attempt.meanings.into_iter().filter(|meaning| !attempt.is_exhausted && names_winner_once(meaning)).collect()
}

fn premise(claim: &Claim) -> Option<Prop> {
    claim.directions().into_iter().next()?.premise
}
