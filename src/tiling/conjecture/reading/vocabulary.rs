//! What the grammars know, and the one way to ask them both.

use std::collections::BTreeSet;

use crate::tiling::board::Board;
use crate::tiling::conjecture::claim::{Fact, Scope};
use crate::tiling::conjecture::grammar::{self, Care, Parsed};
use crate::tiling::conjecture::textbook;

/// Things that a claim can say, for the vocabulary list.
pub const CONDITIONS: [&str; 22] = [
    "they are on the same color",
    "they are on different colors",
    "they are in the same row",
    "they are in the same column",
    "they are next to each other",
    "they are corner to corner",
    "they are on the same diagonal",
    "they are in opposite corners",
    "they are more than 3 apart",
    "they are an odd distance apart",
    "they are 2 rows apart",
    "both pennies are on dark squares",
    "neither penny is on the edge",
    "at least one penny is in a corner",
    "exactly one penny is in the top row",
    "one penny is on light and the other is on dark",
    "a square is cut off",
    "the same number of dark and light squares remain",
    "the board is balanced",
    "the board has a circuit",
    "the empty board can be covered",
    "x1 + y1 + x2 + y2 is odd",
];

/// Sample conditions, and every word that the grammars know.
pub fn vocabulary() -> (&'static [&'static str], BTreeSet<&'static str>) {
    (&CONDITIONS, &grammar::vocabulary() | &textbook::vocabulary())
}

/// Whether a word may say something of a game, in either voice.
pub fn is_of_the_game(word: &str) -> bool {
    grammar::is_known(word) || textbook::is_weighty(word)
}

/// Every meaning of correctly spelled words, in a pupil's voice or else in a textbook's.
pub fn meanings(text: &str, care: Care) -> Parsed {
    let pupils = grammar::meanings(text, care);
    if !pupils.claims.is_empty() || pupils.is_exhausted {
        return textbook::of_a_bare_board(text)
            .unwrap_or_else(|| on_a_named_chessboard(text, with_no_pennies(text, pupils)));
    }
    if care == Care::Lenient {
        let claims = textbook::glosses(text).map_or(Vec::new(), |glosses| grammar::gist::meanings(text, &glosses));
        return if claims.is_empty() {
            pupils
        } else {
            with_no_pennies(text, Parsed { claims, stopped_at: None, is_exhausted: false })
        };
    }
    let textbooks = textbook::meanings(text);
    let got_further = match (&pupils.stopped_at, &textbooks.stopped_at) {
        (Some(one), Some(other)) => other.start > one.start,
        _ => false,
    };
    if !textbooks.claims.is_empty() || got_further { textbooks } else { pupils }
}

/// "A board that is not balanced has no tiling" removes nothing from it.
fn with_no_pennies(text: &str, mut parsed: Parsed) -> Parsed {
    let text = text.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    let is_bare =
        has(&["tile", "tiling"]) && !has(&["penn", "coin", "remov", "delet", "missing", "mutilat", "hole", "always"]);
    for claim in parsed.claims.iter_mut().filter(|claim| is_bare && claim.pennies.is_none()) {
        let directions = claim.directions();
        let facts: Vec<&Fact> =
            directions.iter().flat_map(|it| it.facts()).filter(|it| **it != Fact::PaperclipsWin).collect();
        if !facts.is_empty() && facts.iter().all(|fact| matches!(fact, Fact::Board(_))) {
            claim.pennies = Some(0);
        }
    }
    parsed
}

/// To the pupils' grammar a chessboard is just a board. With no other size given, it is the 8x8 one.
fn on_a_named_chessboard(text: &str, mut parsed: Parsed) -> Parsed {
    let text = text.to_lowercase();
    if text.split(|c: char| !c.is_alphabetic()).any(|word| ["chessboard", "checkerboard"].contains(&word)) {
        for claim in &mut parsed.claims {
            claim.scope.get_or_insert_with(|| Scope::One("8x8".into(), Board::rectangle(8, 8)));
        }
    }
    parsed
}
