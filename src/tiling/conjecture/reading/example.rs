//! An example that a pupil gives of a condition, as in "side by side, like a1 and b1, ...".
//!
//! It is set aside only when the whole cannot be read, and the pupil is shown it.

use super::cut::Cut;
use super::spelling;
use super::text::{Phrases, Text};

const OPENINGS: Phrases =
    &[",|(|-|. like|eg|e_._g_.|e_._g|for_example|for_instance|such_as|its_like|it_is_like|just_like|as_in"];
/// An example has none of these, which would make it a part of the claim.
const CLAIMING: Phrases = &[
    "if|when|whenever|unless|except|only|but|or|then|so|least|most|more|less|fewer|under|over",
    "win|wins|won|lose|loses|lost|work|works|possible|impossible|can|cover|covered|tiled|board|grid",
];

/// `cut` without its first example, if it has one.
pub fn set_aside(text: &Text, cut: &Cut) -> Option<Cut> {
    let words = &cut.claim;
    let opening = text.find(words, OPENINGS).filter(|opening| opening.start > 0)?;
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
    bare.chatter.push(words[opening.start + 1]..words[end - 1] + 1);
    bare.chatter.sort_by_key(|words| words.start);
    bare.claim.drain(opening.start..(end + usize::from(is_bracketed)).min(words.len()));
    Some(bare)
}
