//! Every word that the gist knows.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::cues;
use super::lexicon::{IDIOMS, IDLE, SMALL, SYNONYMS};
use crate::tiling::conjecture::grammar::known as rules;

static OWN: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let lists = [IDLE, SMALL].into_iter().chain(SYNONYMS.iter().flat_map(|&(own, others)| [own, others]));
    let idioms = IDIOMS.iter().flat_map(|(own, phrase)| phrase.iter().chain([own]));
    let words = lists.chain(idioms.copied()).flat_map(|words| words.split([' ', '|', '?']));
    words.flat_map(|word| word.split('_')).chain(cues::words()).chain(["_"]).collect()
});

/// The words that it has beside those of the rules.
pub fn vocabulary() -> impl Iterator<Item = &'static str> {
    OWN.iter().copied().filter(|word| word.starts_with(|c: char| c.is_ascii_lowercase()))
}

pub fn is_known(word: &str) -> bool {
    is_known_word(word) || word.contains(|c: char| c.is_ascii_digit())
}

/// Not counting numbers, sizes and the names of squares.
pub fn is_known_word(word: &str) -> bool {
    OWN.contains(word) || rules::is_known(word) || word == "A"
}
