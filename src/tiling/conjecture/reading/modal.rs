//! "Can win if", which may be said of every such game or of just some.
//!
//! "Can be covered" has no such doubt: that a cover exists is the verdict on one game.

use std::ops::Range;

use super::cut::Cut;
use super::ending::WINNING;
use super::text::{Phrases, Text};
use crate::tiling::conjecture::claim::{Claim, Fact, Part};

const CAN_WIN: Phrases = &[
    "can|could|able_to still|also|really|actually|even|easily|just|definitely? win|beat|stop|work|be_beaten|be_the_winner",
    "possible|a_way|a_chance for_the_paperclips|for_paperclips|for_the_clips|for_clips|for_you|for_them? to win|beat",
];
/// What is denied of some game is denied of all.
const OF_EVERY_GAME: Phrases = &[
    "nobody|noone|no_one|nothing|never|not|isnt|arent|wont_be|not_be|always|always_be can|could|able|possible|a_way",
    "no way|chance",
    "dont|not think",
    "win|beat|work|paperclips|clips|them every|each|all_the time|game",
];

fn place(text: &Text) -> Option<Range<usize>> {
    let words = text.all();
    text.find(&words, CAN_WIN).filter(|_| !text.has(&words, OF_EVERY_GAME))
}

/// `cut` without the "can" of "pennies can win if", which no grammar passes over.
pub fn without_can(text: &Text, cut: &Cut) -> Option<Cut> {
    let can = place(text)?.start;
    let is_conditional = text.has(&cut.claim, &["if|when|whenever|unless|as_long_as"]);
    let claim = cut.claim.iter().copied().filter(|&index| index != can).collect();
    (is_conditional && text.has(&[can], &["can|could"])).then(|| Cut { claim, ..cut.clone() })
}

/// The statement that has the "can", as it would be meant of just some game.
pub fn of_some_game(text: &Text, claim: &Claim) -> Option<Claim> {
    let wins_before = (0..place(text)?.start).filter(|&index| text.has(&[index], WINNING)).count();
    let (main, given) = match claim.parts.get(wins_before).or(claim.parts.last())? {
        Part::Always(main) => (main, None),
        Part::If(main, given) | Part::Iff(main, given, None) => (main, Some(given.clone())),
        _ => return None,
    };
    let parts = vec![Part::Sometimes(main.clone(), given)];
    (main.atoms() == [&Fact::PaperclipsWin]).then(|| Claim { parts, ..claim.clone() })
}
