//! Words that mean something only by what stands before or after them.

use super::{known, lexicon};
use crate::tiling::conjecture::grammar::parser::Parser;

const OPENINGS: &[&str] = &["", ".", ",", ":", ";", "_", "that", "so"];

/// Where such words end, if some start at `at`, and the plain ones that stand for them.
pub fn plain(parser: &Parser, at: usize) -> Option<(usize, String)> {
    let (length, words) = of_squares(parser, at).or_else(|| of_reach(parser, at)).or_else(|| of_links(parser, at))?;
    Some((at + length, words.into()))
}

fn of_squares(parser: &Parser, at: usize) -> Option<(usize, &'static str)> {
    let (before, next) = (parser.before(at), parser.word(at + 1));
    let is_definite = ["the", "both", "neither", "either", "each", "other", "from"].contains(&before)
        || (["two", "2"].contains(&before) && parser.before(at - 1) == "the");
    Some(match parser.word(at) {
        "take" if next == "square" && is_definite => {
            (2, if parser.tokens[at + 1].is_plural { "pennies TAKEN" } else { "penny TAKEN" })
        }
        "a" | "an" | "any" | "every" | "single" if counts_one(parser, at) => (1 + usize::from(next == "single"), "1"),
        "single" if ["one", "1"].contains(&before) => (1, ""),
        "one" | "1" if ["dark", "light"].contains(&before) && !is_a_name(next) && next != "on" => (1, "square"),
        "one" if next == "can" && OPENINGS.contains(&before) => (1, "you"),
        "every" if next == "pair" => (3, "two"),
        "pair" if next == "of" && parser.whole_number(at.wrapping_sub(1)).is_none() => (2, "two"),
        "hole" if ["one", "1", "the", "other", "each", "neither"].contains(&before) => (1, "penny TAKEN"),
        "block" if parser.whole_number(at + 1).is_some() && !parser.says(at, parser.tokens.len(), &["off"]) => {
            (1, "take")
        }
        "other" if next == "color" => (2, the_other_color(parser, at)?),
        "other" if [",", ".", ""].contains(&next) && parser.before(at - 1) == "of" => (1, the_other_color(parser, at)?),
        // "Two rows and one column apart."
        "row"
            if next == "and"
                && parser.amount(at + 2).iter().any(|it| !parser.one(it.0, &["column apart|away"]).is_empty()) =>
        {
            (1, "row apart")
        }
        "right"
            if ["next", "beside", "adjacent"].contains(&next) && !["the", "or", "top", "bottom"].contains(&before) =>
        {
            (1, "directly")
        }
        // "Its neighbors" are squares, and say nothing of how two pennies lie.
        "neighbor" if parser.tokens[at].is_plural && before == "is" && parser.before(at - 1) == "it" => (1, "UNCLEAR"),
        "common" if ["a", "one"].contains(&before) && ["row", "column", "diagonal", "color"].contains(&next) => {
            (1, "same")
        }
        "nothing" if next == "is" && ["on", "in"].contains(&parser.word(at + 2)) => (1, "no penny"),
        "rest" if next == "is" && ["odd", "even"].contains(&parser.word(at + 2)) && ends_a_clause(parser, at + 3) => {
            (1, "number of free square")
        }
        "if" if next == "take" && ends_a_clause(parser, at + 2) => (2, "TAKEN"),
        "two" | "2" if before == "the" && parser.before(at - 1) == "between" => (1, ""),
        "only" | "single" if before == "the" && next == "penny" => (1, ""),
        "like" if before == "color" && parser.before(at - 1) == "same" => (1, "as"),
        // Whatever stands in "me and ..." is a person.
        "i" if OPENINGS.contains(&before) && next == "and" && !known::is_known(parser.word(at + 2)) => (3, "i"),
        word if OPENINGS.contains(&before) && next == "and" && parser.word(at + 2) == "i" && !known::is_known(word) => {
            (3, "i")
        }
        "against" if parser.whole_number(at + 1).is_some() => (1, "with"),
        "left" if next == "between" => (1, ""),
        "touch" if next == "the" && ["side", "edge"].contains(&parser.word(at + 2)) => (3, "on the edge"),
        "whether"
            if parser.says(at, parser.tokens.len(), &["or"])
                && !parser.says(at, parser.tokens.len(), &["not"])
                && parser.says(0, at, lexicon::WINNING) =>
        {
            (1, "if")
        }
        // Pennies "in a square" may make one.
        "square" if before == "a" && parser.before(at - 1) == "in" && ends_a_clause(parser, at + 1) => (1, "UNCLEAR"),
        "step" if before == "you" && !parser.offset(at + 1).is_empty() => (1, ""),
        _ => return None,
    })
}

/// Words that tell whether every game is meant.
fn of_reach(parser: &Parser, at: usize) -> Option<(usize, &'static str)> {
    let (before, next) = (parser.before(at), parser.word(at + 1));
    let says_later = |words: &[&str]| parser.says(at + 1, parser.tokens.len(), words);
    let is_a_board = |word: &str| {
        ["board", "rectangle"].contains(&word) || word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('x')
    };
    Some(match parser.word(at) {
        "any" | "every" | "all" | "each" if next == "board" || next == "rectangle" => (1, "EVERYBOARD"),
        "some" if OPENINGS.contains(&before) && is_a_board(next) => (1, "SOMETIMES a"),
        "not" if OPENINGS.contains(&before) && ["every", "all"].contains(&next) => (2, "NOTALWAYS"),
        "ever" if is_asked(parser, at) => (1, "SOMETIMES"),
        // "There are two squares whose removal ...", but not "if there are two squares between them".
        "there" if !is_supposed(parser, at) && says_later(&["whose", "that"]) && opens_with_a_number(parser, at) => {
            (1, "SOMETIMES")
        }
        "exists" | "any" if before == "there" && parser.whole_number(at + 1).is_some() => (1, ""),
        // "You can remove two squares and still cover it" may be said of some two, or of any.
        "can"
            if chooses(parser, at)
                && !says_later(&["any", "every"])
                && (next == "you" || says_later(&["that", "make"])) =>
        {
            (1, "SOMETIMES")
        }
        _ => return None,
    })
}

fn of_links(parser: &Parser, at: usize) -> Option<(usize, &'static str)> {
    let (before, next) = (parser.before(at), parser.word(at + 1));
    let is_of_some_game = parser.says(0, parser.tokens.len(), &["SOMETIMES"]);
    Some(match parser.word(at) {
        "even" if is_of_some_game && ["if", "though", "with"].contains(&next) => (2, "if"),
        "but" if is_of_some_game => (1, "and"),
        // "I don't think it can" denies only what follows, but "I don't think it always can" leaves room for some games.
        "i" if is_doubt(parser, at)
            && !parser.says(at, parser.tokens.len(), &["always", "every", "any", "all", "only"]) =>
        {
            return doubted(parser, at + 4).map(|(length, words)| (4 + length, words));
        }
        // "They may be removed without preventing a tiling" is said of every such game.
        "can" | "may" if next == "is" && parser.word(at + 2) == "take" && is_harmless(parser, at) => (1, ""),
        "HARMLESS" => (1, "so it is coverable"),
        "should" if next == "_" => (1, ""),
        "should" if before.is_empty() && parser.says(at, parser.tokens.len(), &[","]) => (1, "if"),
        _ => return None,
    })
}

fn is_harmless(parser: &Parser, can: usize) -> bool {
    parser.says(can, parser.tokens.len(), &["HARMLESS"]) && !parser.says(0, can, &["some", "there", "SOMETIMES"])
}

fn is_doubt(parser: &Parser, at: usize) -> bool {
    ["do", "not", "think"].iter().zip(at + 1..).all(|(word, at)| parser.word(at) == *word)
}

/// The denial of a verdict that starts at `at`.
fn doubted(parser: &Parser, at: usize) -> Option<(usize, &'static str)> {
    Some(match [0, 1, 2].map(|step| parser.word(at + step)) {
        [_, _, "not" | "never"] => return None,
        ["it", "is", "possible"] => (3, "it is impossible"),
        ["it", "will", "work"] => (3, "it will not work"),
        ["it", "work", _] => (2, "it will not work"),
        ["it", "can", _] => (2, "it can not"),
        ["you", "can", _] => (2, "you can not"),
        ["paperclips", "can", _] => (2, "paperclips can not"),
        _ => return None,
    })
}

fn ends_a_clause(parser: &Parser, at: usize) -> bool {
    ["", ".", ",", "then"].contains(&parser.word(at))
}

fn is_a_name(word: &str) -> bool {
    ["square", "penny", "corner", "dark", "light", "edge", "center", "middle", "take", "not"].contains(&word)
}

/// As the "a" of "remove a black square" does, and that of "both are in a corner" does not.
fn counts_one(parser: &Parser, at: usize) -> bool {
    let names = || (at + 1..).take_while(|&at| is_a_name(parser.word(at)) || parser.word(at) == "single");
    let is_single = names().any(|at| ["square", "penny", "corner"].contains(&parser.word(at)));
    let is_plural = names().any(|at| parser.tokens[at].is_plural);
    let before = ["", "take", "with", "and", "if", "put", ",", ".", "that", "of", "_", "board"];
    let is_there = parser.before(at) == "is" && parser.word(at + 1) == "penny";
    is_single && !is_plural && (before.contains(&parser.before(at)) || is_there)
}

/// The color that is not the one named before `at`.
fn the_other_color(parser: &Parser, at: usize) -> Option<&'static str> {
    let named: Vec<&str> = (0..at)
        .filter_map(|at| match (parser.word(at), parser.word(at + 1)) {
            ("dark", _) => Some("light"),
            ("light", _) => Some("dark"),
            ("corner" | "majority", "color") => Some("minority color"),
            _ => None,
        })
        .collect();
    named.first().copied().filter(|_| named.len() == 1)
}

/// "Can pennies ever win?"
fn is_asked(parser: &Parser, ever: usize) -> bool {
    let opens =
        |at: usize| OPENINGS.contains(&parser.before(at)) && ["can", "is", "do", "will"].contains(&parser.word(at));
    (0..ever).rfind(|&at| opens(at)).is_some_and(|start| !parser.says(start, ever, &["if", "not", "never", "no"]))
}

fn opens_with_a_number(parser: &Parser, there: usize) -> bool {
    let number = (there + 1..).find(|&at| !["exists", "is", "any"].contains(&parser.word(at)));
    number.and_then(|at| parser.whole_number(at)).is_some()
}

fn is_supposed(parser: &Parser, at: usize) -> bool {
    let start = (0..at).rfind(|&at| parser.word(at) == ".").unwrap_or(0);
    parser.says(start, at, &[lexicon::LINKS, &["and", "or", "not", "no"]].concat())
}

fn chooses(parser: &Parser, can: usize) -> bool {
    let verb = (can + 1..).find(|&at| !["you", "i", "is", "really"].contains(&parser.word(at)));
    let places =
        |at: usize| ["take", "put"].contains(&parser.word(at)) && parser.word(parser.solid(at + 1)) != "paperclips";
    let is_of_a_piece = parser.says(can.saturating_sub(2), can, &["bishop", "knight", "rook", "king", "paperclips"]);
    verb.is_some_and(places) && !is_of_a_piece
}
