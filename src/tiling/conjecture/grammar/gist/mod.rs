//! Reads words that follow no rule of the grammars, by their gist.
//!
//! The words are parted into pieces: facts, counts, kinds of square and verdicts. A piece is a phrase that the rules
//! know, or a set of cue words in any order. Between pieces stand only small words, which tell how they are linked.
//! Every other word must belong to a piece, and the words are read only if all the best partings mean the same.

mod cues;
mod groups;
mod known;
mod lexicon;
mod link;
mod neighbors;
mod piece;
mod pieces;
mod plain;
mod subject;
mod verdict;

use super::context::Setting;
use super::parser::{Parser, distinct};
use super::{learner, loose, paraphrase, words};
use crate::tiling::conjecture::claim::{Claim, Part, Scope};
pub use known::vocabulary;
use piece::{Kind, Piece, Stretch};
use plain::Gloss;

pub fn meanings(text: &str, glosses: &[Gloss]) -> Vec<Claim> {
    let tokens = plain::words(words::tokens(text), text, glosses);
    let tokens = paraphrase::plainer(learner::in_usual_order(words::ideas_of(tokens)), text);
    let (setting, tokens) = Setting::split_from(&tokens);
    if setting.shortest_side.is_some() || !tokens.iter().all(|token| known::is_known(&token.word)) {
        return Vec::new();
    }
    let counts = setting.pennies.map_or(vec![2, 1, 3, 4], |count| vec![count]);
    let mut claims = Vec::new();
    for count in counts {
        let supposed = Setting { pennies: Some(count), ..setting.narrowed() };
        let parser = Parser::new(&tokens, &supposed, false);
        for pieces in pieces::best_partings(&parser) {
            let whole = Stretch { parser: &parser, pieces: &pieces, words: 0..tokens.len() };
            claims.extend(claim(&whole, setting.pennies.is_some()));
        }
        if parser.is_exhausted() {
            return Vec::new();
        }
    }
    distinct(claims)
}

fn claim(whole: &Stretch, is_counted: bool) -> Option<Claim> {
    let parts = rule(whole, is_counted).map(|part| vec![part]).or_else(|| two_rules(whole, is_counted))?;
    let count = whole.parser.setting.count();
    let claim = Claim { scope: scope(whole)?, pennies: Some(count).filter(|&count| count != 2), parts };
    let is_loose = whole.pieces.iter().any(|piece| whole.says(piece.words.clone(), loose::WORDS));
    let is_safe = !is_loose || (!claim.is_of_some_game() && loose::is_cautious(&claim));
    (is_safe && !loose::is_hollow(&claim) && claim.require_meaning().is_ok()).then_some(claim)
}

fn rule(stretch: &Stretch, is_counted: bool) -> Option<Part> {
    link::part(stretch, &verdict::read(stretch)?, groups::conditions(stretch, is_counted)?)
}

/// "Same color is impossible and different colors work."
fn two_rules(whole: &Stretch, is_counted: bool) -> Option<Vec<Part>> {
    let halves = (1..whole.pieces.len()).filter_map(|at| {
        let joint = whole.gap(at).find(|&at| [".", ";", ",", "and", "but"].contains(&whole.word(at)))?;
        let half = |pieces, words| rule(&Stretch { parser: whole.parser, pieces, words }, is_counted);
        match (half(&whole.pieces[..at], 0..joint)?, half(&whole.pieces[at..], joint + 1..whole.words.end)?) {
            (Part::If(one, first), Part::If(other, second)) if one == other.clone().negated() => {
                Some(vec![Part::If(one, first), Part::If(other, second)])
            }
            _ => None,
        }
    });
    let [parts] = <[_; 1]>::try_from(distinct(halves.collect())).ok()?;
    Some(parts)
}

/// The boards that are meant. `None` if that is in doubt, or if a count of squares or paperclips does not fit them.
fn scope(whole: &Stretch) -> Option<Option<Scope>> {
    let Setting { scope, .. } = whole.parser.setting;
    let (count, removes) = (usize::from(whole.parser.setting.count()), whole.has(&["take"]));
    let squares = if let Some(Scope::One(_, board)) = scope { Some(board.size()) } else { None };
    let fits = |piece: &Piece| match piece.kind {
        Kind::Squares(said) => squares == Some(said) || squares == Some(said + count),
        Kind::Paperclips(said) => squares == Some(2 * said + count),
        _ => true,
    };
    let is_oriented = || {
        let is_named = |at| whole.word(at).ends_with(|c: char| c.is_ascii_digit()) && whole.word(at).len() > 1;
        whole.has(lexicon::ORIENTED) || whole.words.clone().any(is_named) || whole.has(&["("])
    };
    match scope {
        _ if !whole.pieces.iter().all(fits) => None,
        // A textbook names the rows first, and a pupil the columns.
        Some(Scope::One(_, board)) if removes && board.width() != board.height() && is_oriented() => None,
        // "An m by n board" may take for granted that the squares can be paired.
        Some(Scope::AnyRectangles | Scope::SquareBoards) if removes => None,
        _ => Some(scope.clone()),
    }
}

#[cfg(test)]
mod tests;
