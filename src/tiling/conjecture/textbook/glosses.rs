//! Plain words for the textbooks' own, for a reader that does not know them.

use std::ops::Range;

use super::concept::{Concept, Kind};
use super::phrase::Phrase;
use super::text::phrases;
use super::{searches, tokens};

/// Stock phrases with these words may ask for one case only.
const SEEKING: [&str; 8] = ["find", "give", "exhibit", "construct", "produce", "example", "counterexample", "ever"];

/// Characters of `text` with their plain words. A stock phrase becomes `_`. `None` if it claims nothing.
pub fn glosses(text: &str) -> Option<Vec<(Range<usize>, String)>> {
    let tokens = tokens::tokens(text);
    if searches::find(&tokens).is_some() {
        return None;
    }
    let phrases = phrases(text);
    let shares_its_words = |at: usize| {
        let own = phrases[at].characters();
        phrases
            .iter()
            .enumerate()
            .any(|(other, it)| other != at && it.characters().start < own.end && own.start < it.characters().end)
    };
    let own = (0..phrases.len()).filter(|&at| !shares_its_words(at));
    let stretches = own.filter_map(|at| Some((phrases[at].characters(), plain(&phrases[at])?)));
    let removals = tokens.into_iter().filter(|token| token.word.starts_with("remov"));
    Some(stretches.chain(removals.map(|token| (token.characters, "take".into()))).collect())
}

fn plain(phrase: &Phrase) -> Option<String> {
    let has = |words: &[&str]| words.iter().any(|word| phrase.has(word));
    let words = match phrase.concept {
        Concept::Filler if !has(&SEEKING) || has(&["prove", "for"]) => "_",
        Concept::Suppose => "_",
        Concept::Dominoes => {
            return Some(phrase.domino_count().map_or("paperclips".into(), |count| format!("{count} paperclips")));
        }
        Concept::Remove if !has(&["without", "except", "apart", "lose", "loses", "lost", "losing"]) => "take",
        Concept::Tile if has(&["may"]) => "can covered",
        Concept::Tile if has(&["tiled", "covered", "into", "packed"]) => "covered",
        Concept::Tile if has(&["tile"]) => "cover",
        Concept::Tile if has(&["tiling", "tilings", "covering", "coverings", "matching", "tessellation"]) => "solution",
        Concept::Rest if phrase.numbers().all(|count| count > 4) => {
            return Some(phrase.numbers().next().map_or("rest".into(), |count| format!("rest {count} square")));
        }
        Concept::Board(Kind::Unsaid) if phrase.size().is_none() && phrase.is_changed() => "rest",
        Concept::Square | Concept::Squares if !has(&["hole", "holes", "i", "x", "a", "r"]) => "square",
        _ => return None,
    };
    Some(words.into())
}
