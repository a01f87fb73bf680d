//! Reads the voice of textbooks, in which squares are removed from a board and dominoes tile the rest.
//!
//! Words and idioms become concepts, and the concepts fill three slots in any order: the board, what is removed, and
//! the verdict with its link to the conditions. A concept that fits no slot, or fills one twice, stops the reading.

mod aside;
mod board;
mod classes;
mod clauses;
mod concept;
mod concession;
mod conditions;
mod context;
mod facts;
mod family;
mod fillers;
mod finder;
mod glosses;
mod idle;
mod inflection;
mod letters;
mod lexicon;
mod link;
mod mention;
mod ordinal;
mod orientation;
mod paraphrase;
mod pattern;
mod phrase;
mod places;
mod searches;
mod size;
mod story;
mod strips;
mod text;
mod tokens;
mod verdict;

use std::collections::BTreeSet;

use super::claim::{Claim, Fact, Logic, Quality};
use super::grammar::Parsed;
pub use aside::{asides, is_weighty};
use concept::Concept;
pub use glosses::glosses;
use text::{Stopped, Text};

const MAX_CHARACTERS: usize = 1000;

/// The claims that `text` may mean. There are two if it matters which side of the board was named first.
pub fn meanings(text: &str) -> Parsed {
    if text.chars().count() > MAX_CHARACTERS {
        return Parsed { claims: Vec::new(), stopped_at: None, is_exhausted: true };
    }
    match claims(text) {
        Ok(claims) => Parsed { claims, stopped_at: None, is_exhausted: false },
        Err(stopped_at) => Parsed { claims: Vec::new(), stopped_at, is_exhausted: false },
    }
}

/// The meanings of "a 2 by n board can be tiled", which puts no pennies on it. A pupil's "always" would speak of games.
pub fn of_a_bare_board(text: &str) -> Option<Parsed> {
    let lower = text.to_lowercase();
    let is_in_voice = ["domino", "tile", "tiling"].iter().any(|word| lower.contains(word)) && !lower.contains("always");
    let parsed = is_in_voice.then(|| meanings(text))?;
    (parsed.claims.first()?.pennies == Some(0) || lower.contains("mutilated ch")).then_some(parsed)
}

/// Every word that this reader knows.
pub fn vocabulary() -> BTreeSet<&'static str> {
    let idioms = lexicon::idioms().map(|(_, notation)| *notation);
    let classes = classes::CLASSES.iter().map(|(_, notation)| *notation);
    let synonyms = tokens::SYNONYMS.iter().map(|(_, others)| *others);
    idioms.chain(classes).chain(synonyms).chain([tokens::NUMBERS, tokens::TENS]).flat_map(pattern::words).collect()
}

fn claims(text: &str) -> Result<Vec<Claim>, Stopped> {
    let text = Text::read(text)?;
    let verdict = verdict::read(&text)?;
    let mut removed = conditions::read(&text, mention::read(&text)?)?;
    let link = link::read(&text, &verdict, &removed.conditions)?;
    let setting = board::read(&text, &verdict, &link, &mut removed)?;

    let is_whole = removed.count == Some(0);
    let covered = if is_whole { Fact::Board(Quality::Coverable) } else { Fact::PaperclipsWin };
    let tells_of_a_removal = |&at: &usize| text.at(at) == Concept::Remove || text.says(at, &["remain", "remains"]);
    if is_whole && let Some(at) = (0..text.len()).find(tells_of_a_removal) {
        return Err(text.stopped(at));
    }
    let part = link.part(Logic::Is(covered).negated_if(verdict.is_denied), removed.conditions).ok_or(None)?;
    let pennies = removed.count.map(|count| count as u8);
    Ok(setting.into_iter().map(|scope| Claim { scope, pennies, parts: vec![part.clone()] }).collect())
}

#[cfg(test)]
mod tests;
