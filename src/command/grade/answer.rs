//! The part of a group's feedback that answers its conjecture.

use super::claims::Conjecture;
use super::class::Label;
use crate::figure::feedback::Block;
use crate::plain_text::capitalized;
use crate::tiling::conjecture::reading::Trouble;
use crate::wording::{Wording, say};

pub fn blocks(conjecture: &Conjecture, wording: &Wording) -> Vec<Block> {
    let mut blocks = vec![
        Block::Heading(say!(wording, "feedback-conjecture")),
        Block::Text(say!(wording, "feedback-quotation", words = conjecture.text.as_str())),
    ];
    blocks.extend(conjecture.reason_apart.iter().map(|reason| self::reason(reason, wording)));
    let Some(response) = &conjecture.response else {
        let [headline, why, question] = unread(conjecture.trouble.as_ref(), wording);
        blocks.extend([Block::Verdict(headline, why), Block::Question(say!(wording, "feedback-next"), question)]);
        return blocks;
    };
    blocks.extend(how_it_was_read(conjecture, wording).map(Block::Aside));
    blocks.push(Block::Verdict(response.headline(wording), response.verdict(wording)));
    if let Some(mut step) = response.game_step(wording) {
        if let Some(label) = &conjecture.own_counterexample {
            step.title = match label {
                Label::Number(number) => say!(wording, "feedback-replay-number", number = number.trim_end_matches('.')),
                Label::Place(_) => say!(wording, "feedback-replay-place", game = label.in_words(wording)),
                Label::Words(words) => say!(wording, "feedback-replay-words", game = words.as_str()),
            };
        }
        blocks.push(Block::Game(step));
    }
    blocks.push(Block::Question(say!(wording, "feedback-next"), response.question(wording)));
    blocks.extend(response.four_penny_step(wording).map(Block::Game));
    blocks
}

pub fn reason(words: &str, wording: &Wording) -> Block {
    Block::Text(say!(wording, "feedback-reason", words = words))
}

/// `None` when it would only repeat their words.
fn how_it_was_read(conjecture: &Conjecture, wording: &Wording) -> Option<String> {
    let reading = conjecture.reading.as_ref()?;
    let claim = capitalized(&wording.claim_for_a_child(&reading.claim));
    if conjecture.teachers_reading.is_some() {
        return Some(say!(wording, "feedback-teacher-read-as", claim = claim));
    }
    if claim.eq_ignore_ascii_case(conjecture.text.trim_end_matches('.')) {
        return None;
    }
    let mut sentences = vec![say!(wording, "feedback-read-as", claim = claim)];
    for mend in &reading.mends {
        sentences.push(say!(wording, "feedback-respelled", typed = mend.typed.as_str(), meant = mend.meant.as_str()));
    }
    if !reading.set_aside.is_empty() {
        let quoted = reading.set_aside.iter().map(|words| say!(wording, "feedback-quotation", words = words.as_str()));
        sentences.push(say!(wording, "feedback-set-aside", quotations = wording.all_of(quoted)));
    }
    if let Some(reason) = &reading.reason {
        sentences.push(say!(wording, "feedback-reason-kept", words = reason.words.as_str()));
    }
    Some(sentences.join(" "))
}

/// A headline, the cause, and a question. The readings on offer are for the teacher: one could give the answer away.
fn unread(trouble: Option<&Trouble>, wording: &Wording) -> [String; 3] {
    let headline = say!(wording, "feedback-unread-headline");
    let ask_again = say!(wording, "feedback-ask-again");
    match trouble {
        Some(Trouble::Ending) => [
            say!(wording, "feedback-ending-headline"),
            say!(wording, "feedback-ending"),
            say!(wording, "feedback-ask-whose-win"),
        ],
        Some(Trouble::Hedge(word)) => {
            [headline, say!(wording, "feedback-hedge", word = word.as_str()), say!(wording, "feedback-ask-for-always")]
        }
        Some(Trouble::UnknownWord(word)) => {
            [headline, say!(wording, "feedback-unknown-word", word = word.as_str()), ask_again]
        }
        Some(Trouble::OtherLanguage) => {
            [headline, say!(wording, "feedback-other-language"), say!(wording, "feedback-ask-to-try-it")]
        }
        Some(Trouble::SeveralMeanings) => [headline, say!(wording, "feedback-several-meanings"), ask_again],
        _ => [headline, say!(wording, "feedback-unread"), ask_again],
    }
}
