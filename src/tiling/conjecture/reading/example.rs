//! An example that a pupil gives of a condition, as in "side by side, like a1 and b1, ...".
//!
//! It is set aside only when the whole cannot be read, and the pupil is shown it.

use super::cut::Cut;
use super::spelling;
use super::text::{Phrases, Text};

const OPENINGS: Phrases = &[
    ",|(|-|. like|its_like|it_is_like|just_like|as_in",
    ",|(|-|.? eg|eg_.|e_._g_.|e_._g|for_example|for_instance|such_as :|,?",
];
/// An example has none of these, which would make it a part of the claim.
const CLAIMING: Phrases = &[
    "if|when|whenever|unless|except|only|but|or|then|so|least|most|more|less|fewer|under|over",
    "win|wins|won|lose|loses|lost|work|works|possible|impossible|can|cover|covered|tiled|board|grid",
];

/// `cut` without its first example, if it has one.
pub fn set_aside(text: &Text, cut: &Cut) -> Option<Cut> {
    let words = &cut.claim;
    // A bare "like" has other uses, except before a square's name.
    let is_a_square = |name: &str| {
        name.starts_with(char::is_alphabetic) && name.get(1..).is_some_and(|row| row.parse::<u8>().is_ok())
    };
    let like = words.windows(2).position(|two| text.words[two[0]].is("like") && is_a_square(&text.words[two[1]].plain));
    let opening = text.find(words, OPENINGS).or(like.map(|at| at..at + 1)).filter(|opening| opening.start > 0)?;
    let is_bracketed = text.words[words[opening.start]].is("(");
    let mut depth = 0;
    let ends = |&index: &usize| {
        let word = &text.words[index];
        depth += i32::from(word.is("(")) - i32::from(word.is(")"));
        if is_bracketed { depth < 0 } else { depth == 0 && word.is_pause() }
    };
    let end = words[opening.end..].iter().position(ends).map_or(words.len(), |length| opening.end + length);
    let example = &words[opening.end..end];
    let weighs = |&index: &usize| {
        let word = &text.words[index];
        let is_a_size = word.has_digit() && word.plain.contains('x') || word.is("by");
        is_a_size
            || spelling::is_negation(&word.plain)
            || word.guesses().iter().any(|it| spelling::is_negation(&it.word))
    };
    if example.is_empty() || text.has(example, CLAIMING) || example.iter().any(weighs) {
        return None;
    }
    let mut bare = cut.clone();
    let first = opening.start + usize::from(text.words[words[opening.start]].is_sign());
    bare.chatter.push(words[first]..words[end - 1] + 1);
    bare.chatter.sort_by_key(|words| words.start);
    bare.claim.drain(opening.start..(end + usize::from(is_bracketed)).min(words.len()));
    Some(bare)
}
