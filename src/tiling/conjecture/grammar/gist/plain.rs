//! Puts the gist's own words in the place of others that say the same.

use std::ops::Range;

use super::lexicon::{IDIOMS, SYNONYMS};
use super::{known, neighbors};
use crate::tiling::conjecture::grammar::context::Setting;
use crate::tiling::conjecture::grammar::parser::Parser;
use crate::tiling::conjecture::grammar::words::Token;

/// Characters of the text, and plain words that say the same.
pub type Gloss = (Range<usize>, String);

const MARKS: [&str; 3] = ["SOMETIMES", "NOTALWAYS", "TAKEN"];
/// A stock phrase of known words is taken for one only if it is this long.
const SHORTEST_STOCK_PHRASE: usize = 3;

pub fn words(tokens: Vec<Token>, text: &str, glosses: &[Gloss]) -> Vec<Token> {
    let chars: Vec<char> = text.to_lowercase().chars().collect();
    let typed = |token: &Token| chars.get(token.start..token.end).map_or(String::new(), String::from_iter);
    let mut tokens = tokens;
    // "Why can't you ...?" holds that you cannot, where "can't you ...?" holds that you can.
    if let Some(why) = tokens.windows(3).position(|three| three[0].word == "why" && three[2].word == "not") {
        tokens[why + 2].word = "never".into();
    }
    let mut tokens = glossed(tokens, glosses);
    tokens.dedup_by(|token, before| typed(token) == "ones" && typed(before) == "ones");
    let has_a_size = tokens.iter().any(|token| token.word.contains('x') && !known::is_known_word(&token.word));
    let mut follows_a_board = false;
    for token in &mut tokens {
        let own = match typed(token).as_str() {
            "ones" => Some("square"),
            "having" => Some("has"),
            "gone" => Some("take"),
            "holes" => Some("take square"),
            "minus" if follows_a_board => Some("take"),
            "blocked" => Some("take"),
            "diagonals" => Some("diagonals"),
            "chessboard" | "checkerboard" if !has_a_size => Some("8x8 board"),
            _ => SYNONYMS.iter().find(|(_, others)| others.split(' ').any(|it| it == token.word)).map(|it| it.0),
        };
        token.word = own.map_or(token.word.clone(), String::from);
        follows_a_board = token.word.ends_with("board");
    }
    let tokens = rewritten(&tokens, |_, at| Some((at + 1, tokens[at].word.clone())));
    let tokens = rewritten(&tokens, idiom);
    let tokens = rewritten(&tokens, neighbors::plain);
    // Marks that bear on the whole claim go to its end, where they part no phrase.
    let (marks, mut tokens): (Vec<Token>, Vec<Token>) =
        tokens.into_iter().partition(|token| MARKS.contains(&&*token.word));
    tokens.extend(marks.into_iter().map(|mark| Token { word: mark.word.replace("TAKEN", "take"), ..mark }));
    tokens
}

fn glossed(mut tokens: Vec<Token>, glosses: &[Gloss]) -> Vec<Token> {
    for (characters, words) in glosses {
        let start = tokens.partition_point(|token| token.start < characters.start);
        let end = tokens.partition_point(|token| token.start < characters.end);
        let end = end.max(start);
        let is_strange = tokens[start..end].iter().any(|token| !known::is_known(&token.word));
        if is_strange || (end - start >= SHORTEST_STOCK_PHRASE && words != "take") {
            let whole = Token { word: words.clone(), start: characters.start, ..tokens[end - 1].clone() };
            tokens.splice(start..end, [whole]);
        }
    }
    tokens
}

/// `tokens`, with other words for each stretch that `find` gives the end of.
fn rewritten(tokens: &[Token], find: impl Fn(&Parser, usize) -> Option<(usize, String)>) -> Vec<Token> {
    let blank = Setting::default();
    let parser = Parser::new(tokens, &blank, false);
    let (mut plain, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let (end, words) = find(&parser, at).unwrap_or((at + 1, tokens[at].word.clone()));
        let whole = Token { start: tokens[at].start, ..tokens[end - 1].clone() };
        plain.extend(words.split_whitespace().map(|word| Token { word: word.into(), ..whole.clone() }));
        at = end;
    }
    plain
}

fn idiom(parser: &Parser, at: usize) -> Option<(usize, String)> {
    let mut found = Vec::new();
    for (words, phrase) in IDIOMS {
        let opens_here = |pattern: &&&'static str| {
            parser.solid(at) == at || pattern.split([' ', '|']).next() == Some(parser.word(at))
        };
        for pattern in phrase.iter().filter(opens_here) {
            found.extend(parser.one(at, std::slice::from_ref(pattern)).into_iter().map(|end| (end, *words)));
        }
    }
    found.into_iter().rev().max_by_key(|&(end, _)| end).map(|(end, words)| (end, words.into()))
}
