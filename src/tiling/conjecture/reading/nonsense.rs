//! Meanings that a grammar can give to words, but that no pupil intends.

use std::ops::Range;

use super::text::{Phrases, Text};
use crate::tiling::conjecture::claim::{Claim, Expr, Fact, Place};

const PLAIN_VERDICTS: Phrases = &["win|wins|won|lose|loses|lost|loose|looses"];

/// These put a penny near a place, and not on it.
const NEAR_A_PLACE: Phrases = &[
    "left|right of a|the corner|middle|center|centre",
    "opposite|diagonal|diagonally|across to|from? a|the corner|middle|center|centre",
    "touch|touches|touching a|the corner|middle|center|centre",
];

/// The "one" of "one is odd", which stands for a penny and was taken for the number.
pub fn number_for_a_penny(text: &Text, kept: &[usize], claim: &Claim) -> Option<usize> {
    let is_of_a_number = |fact: &Fact| matches!(fact, Fact::Odd(Expr::Number(_)) | Fact::Multiple(Expr::Number(_), _));
    let has_one = claim.directions().iter().any(|it| it.facts().into_iter().any(is_of_a_number));
    text.find(kept, &["one|1|two|2 is|are|odd|even"]).filter(|_| has_one).map(|found| kept[found.start])
}

/// Whether the condition is the verdict in other words, as in "pennies win if two squares are left". Said in the very
/// same words, it is checked, and found to repeat itself.
pub fn is_circular(sentence: &str, claim: &Claim) -> bool {
    let text = Text::new(sentence);
    let verdicts = text.all().into_iter().filter(|&index| text.has(&[index], PLAIN_VERDICTS)).count();
    let directions = claim.directions();
    let is_all_verdicts =
        directions.iter().all(|it| it.premise.is_some() && it.facts().iter().all(|it| **it == Fact::PaperclipsWin));
    is_all_verdicts && verdicts < 2
}

/// The words of "left of the middle" or "diagonal to a corner", which no fact of `claim` can say.
pub fn near_a_place(text: &Text, kept: &[usize], claim: &Claim) -> Option<Range<usize>> {
    let found = text.find(kept, NEAR_A_PLACE)?;
    let says_it = |fact: &Fact| match fact {
        Fact::CornerTrapped => true,
        Fact::Pennies(_, spot) => {
            spot.atoms().iter().any(|it| matches!(it, Place::NextToCorner | Place::Majority | Place::Minority))
        }
        _ => false,
    };
    let is_said = claim.directions().iter().any(|it| it.facts().into_iter().any(says_it));
    // "Diagonal from the corner to the other corner" tells how the pennies lie.
    let is_named_twice = text.has(&kept[found.end..], &["to a|the other|opposite? corner"]);
    (!is_said && !is_named_twice).then(|| kept[found.start]..kept[found.end - 1] + 1)
}
