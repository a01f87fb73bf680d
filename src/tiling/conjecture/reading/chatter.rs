//! Words that say nothing about the game. Only listed phrases are set aside, and the asides of a textbook.

use super::cut::Cut;
use super::phrases::{CLOSERS, LABELS, OPENERS, SENTENCES, TAGS};
use super::text::{Phrases, Text};
use crate::tiling::conjecture::textbook;

const BULLETS: Phrases = &["-|*|•|–|—|·|◦|▪|>", "(? #|a|b|c|d|i|ii|iii )", "# ."];

pub fn set_aside(text: &Text, mut cut: Cut) -> Cut {
    while let Some(chatter) = next_stretch(text, &cut.claim) {
        let shown = text.trimmed(&chatter);
        if shown.iter().any(|&index| !text.words[index].is_sign()) {
            cut.chatter.push(shown[0]..shown[shown.len() - 1] + 1);
        }
        cut.claim.retain(|index| !chatter.contains(index));
    }
    cut.chatter.sort_by_key(|words| words.start);
    cut.chatter.dedup_by(|next, before| {
        let is_joined = next.start == before.end;
        before.end = if is_joined { next.end } else { before.end };
        is_joined
    });
    cut
}

/// Without the sentences and brackets that only set a textbook's scene. `None` if there are none.
pub fn without_asides(text: &Text) -> Option<Cut> {
    let mut cut = Cut::whole(text);
    for characters in textbook::asides(&text.source) {
        let is_inside = |index: &usize| characters.contains(&text.words[*index].place.start);
        let words: Vec<usize> = cut.claim.iter().copied().filter(is_inside).collect();
        // A slip for "not" weighs as much as "not" does.
        let mut guesses = words.iter().flat_map(|&index| text.words[index].guesses());
        if guesses.any(|guess| textbook::is_weighty(&guess.word)) {
            continue;
        }
        if let [first, .., last] | [first @ last] = text.trimmed(&words) {
            cut.chatter.push(*first..last + 1);
        }
        cut.claim.retain(|index| !words.contains(index));
    }
    (!cut.claim.is_empty() && cut.claim.len() < text.words.len()).then(|| set_aside(text, cut))
}

fn next_stretch(text: &Text, kept: &[usize]) -> Option<Vec<usize>> {
    let is_cheer = |&index: &usize| text.words[index].plain.chars().all(is_cheerful_emoji);
    let is_quoted = kept.len() > 2 && [kept[0], kept[kept.len() - 1]].iter().all(|&it| is_quote(text, it));
    if let Some(&emoji) = [kept.first(), kept.last()].into_iter().flatten().find(|index| is_cheer(index)) {
        return Some(vec![emoji]);
    } else if is_quoted {
        return Some(vec![kept[0], kept[kept.len() - 1]]);
    } else if let Some(length) = opener(text, kept) {
        return Some(kept[..length].into());
    }
    let sentences = text.sentences(kept);
    for (at, sentence) in sentences.iter().enumerate() {
        let words = text.trimmed_at_end(sentence);
        let is_all = |phrases| text.matches(words, phrases).contains(&words.len());
        if sentences.len() > 1 && [SENTENCES, CLOSERS, TAGS, LABELS].into_iter().any(is_all) {
            return Some(sentence.to_vec());
        }
        let links_sentences = text.longest(words, &["so|therefore|hence|thus"]).is_some();
        if let Some(length) = text.longest(words, OPENERS).filter(|_| at > 0 && !links_sentences) {
            return Some(with_pauses(text, sentence, length).into());
        } else if let Some(closer) = closer(text, words) {
            return Some(closer.into());
        }
    }
    // A run of marks such as "?!!" says no more than its first.
    let marks = &kept[text.trimmed_at_end(kept).len()..];
    (marks.len() > 1 && !marks.iter().all(|&index| text.words[index].is("."))).then(|| marks[1..].into())
}

/// How many words at the start are chatter.
fn opener(text: &Text, kept: &[usize]) -> Option<usize> {
    let is_before = |length: usize, test: &dyn Fn(usize) -> bool| kept.get(length).is_some_and(|&index| test(index));
    let is_spaced = |index: usize| text.words[index - 1].place.end < text.words[index].place.start;
    // The minus of "-x1" is no bullet.
    let starts_words = |index: usize| is_spaced(index) || text.words[index].plain.chars().all(char::is_alphabetic);
    let bullet = text.longest(kept, BULLETS).filter(|&length| is_before(length, &starts_words));
    let label = text.longest(kept, LABELS).filter(|&length| is_before(length, &|it| text.words[it].is_pause()));
    let length = [bullet, label, text.longest(kept, OPENERS)].into_iter().flatten().max()?;
    Some(with_pauses(text, kept, length).len()).filter(|&length| length < kept.len())
}

fn with_pauses<'a>(text: &Text, kept: &'a [usize], length: usize) -> &'a [usize] {
    let is_pause = |&&index: &&usize| {
        let is_minus = text.words[index].is("-") && text.words.get(index + 1).is_some_and(|next| next.has_digit());
        text.words[index].is_pause() && !is_minus
    };
    &kept[..length + kept[length..].iter().take_while(is_pause).count()]
}

/// The chatter at the end of a sentence, with the comma or brackets that set it off.
fn closer<'a>(text: &Text, words: &'a [usize]) -> Option<&'a [usize]> {
    (1..words.len()).find_map(|at| {
        let rest = match &words[at..] {
            [open, inside @ .., close] if text.words[*open].is("(") && text.words[*close].is(")") => inside,
            rest => rest,
        };
        let before = text.trimmed_at_end(&words[..at]).len();
        let is_set_off = before < at || rest.len() < words.len() - at;
        let is_all = |phrases| text.matches(rest, phrases).contains(&rest.len());
        // After a colon, "right" may be where a penny goes.
        let follows_the_outcome = text.has(&words[at - 1..at], &["win|wins|lose|loses|work|works|possible|impossible"]);
        let is_tag = (is_set_off || follows_the_outcome) && !text.words[words[at - 1]].is(":") && is_all(TAGS);
        (before > 0 && (is_all(CLOSERS) || is_tag)).then(|| &words[before..])
    })
}

fn is_quote(text: &Text, index: usize) -> bool {
    ["\"", "“", "”"].contains(&&*text.words[index].plain)
}

/// Faces and cheers. A cross, a thumb down or a colored square may be part of the claim.
fn is_cheerful_emoji(character: char) -> bool {
    matches!(character, '😀'..='🙄' | '🤩'..='🤯') || "🤔🤓🤗🤣🥳🥰🙌👍👏🎉🎊✨⭐🌟🔥💯💪💡❤☺".contains(character)
}
