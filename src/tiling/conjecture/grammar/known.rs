//! Every word that the rules know.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::{lexicon, phrases};

static KNOWN: LazyLock<BTreeSet<&str>> = LazyLock::new(|| {
    let phrases = phrases::all().chain(super::paraphrase::PARAPHRASES.iter().map(|entry| entry.1));
    let patterns = phrases.flatten().flat_map(|pattern| pattern.split([' ', '|', '_', '?']));
    let synonyms = lexicon::SYNONYMS.iter().flat_map(|(own, others)| own.split(' ').chain(others.split(' ')));
    let idioms = lexicon::IDIOMS.iter().flat_map(|(_, runs)| runs.iter().flat_map(|run| run.split(' ')));
    let words = patterns
        .chain(synonyms)
        .chain(idioms)
        .chain([lexicon::LIGHT, lexicon::GLUE].concat())
        .chain(lexicon::NUMBER_WORDS);
    words.chain(["|", "single"]).filter(|word| !["", "A"].contains(word)).collect()
});

pub fn all() -> impl Iterator<Item = &'static str> {
    KNOWN.iter().copied()
}

pub fn is_known(word: &str) -> bool {
    KNOWN.contains(word)
}
