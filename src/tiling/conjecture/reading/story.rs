//! A pupil's own story round a claim, in any words: "Our table tried it all lesson, and ...".
//!
//! A stretch is story if it speaks of people or of the class, and has no word that could bear on the game or take
//! the claim back. It is set aside only when the whole cannot be read, and the pupil is shown it.

use super::cut::Cut;
use super::text::{Phrases, Text, Word};
use super::{chatter, spelling, vocabulary};
use crate::plain_text::is_in;

const PEOPLE: &str = "i im ive we weve me us my our miss sir mr mrs ms teacher partner friend friends group team table \
    class period lesson homework sorry thanks thank please hi hello everyone everybody says said thinks reckons";

/// Words that the grammars know, but that a story may use too.
const EVERYDAY: &str = "a an the this that thats it its is was were are be been am do does did done has have had \
    get got will would can could and so to of for with at in on by from about up out all both as also too just really \
    very lot lots many some more again now time times go goes went try tries tried trying test tested testing play \
    played playing game games beat won lost found find think he she him his her they them their you your how what who \
    which why see saw made make took keep kept losing winning round around after before every each way ages long hard easy good well fine ok okay \
    like idea rule guess answer strategy true right sure yes chess people one two three four five six seven eight nine ten eleven twelve";

/// Words that the grammars do not know, but that doubt or withdraw a claim.
const DOUBTS: &str = "wrong wrongly false untrue incorrect mistake mistaken joke joking kidding jk lie lying lied \
    disagree disagrees disagreed doubt doubts doubted deny denies nah nope thought used ignore forget scratch back \
    reverse backwards instead meant rarely seldom hardly barely almost nearly luck lucky unlucky cheat cheated version \
    disproved disprove refuted counterexample exception exceptions however although though but occasionally \
    normally generally typically mainly frequently ordinarily";

const OPINIONS: &str = "bad best worst evil key trick secret matter matters important special tricky weird something \
    pattern trouble problem";

/// Where an opening story hands over to the claim.
const HANDOVERS: Phrases = &["and|so|that|,|:|-|think|thinks|say|says|said|reckon|reckons|believe|believes"];
/// Where a closing story starts.
const ASIDES: Phrases = &[",|-|(|and"];

/// `cut` without its stories, if it has any.
pub fn set_aside(text: &Text, cut: &Cut) -> Option<Cut> {
    let mut bare = cut.clone();
    while let Some(story) = next(text, &bare.claim) {
        let shown = text.trimmed(&story);
        bare.chatter.push(shown[0]..shown[shown.len() - 1] + 1);
        bare.claim.retain(|index| !story.contains(index));
    }
    (bare != *cut).then(|| chatter::set_aside(text, bare))
}

fn next(text: &Text, kept: &[usize]) -> Option<Vec<usize>> {
    let sentences = text.sentences(kept);
    let story = sentences.iter().find_map(|&sentence| {
        if is_story(text, sentence) || is_a_preview(text, sentence, kept) {
            return (sentences.len() > 1).then_some(sentence);
        }
        let words = text.trimmed_at_end(sentence);
        let is_at = |at: usize, phrases| text.longest(&words[at..], phrases).is_some();
        let mut openings = (1..words.len()).rev().filter(|&end| is_at(end - 1, HANDOVERS)).map(|end| &words[..end]);
        let mut closings = (1..words.len()).filter(|&start| is_at(start, ASIDES)).map(|start| &words[start..]);
        // "I go first and ..." and "..., and I won" are part of the claim.
        let plays = |part: &[usize]| text.has(part, &["go|goes|beat|won|lost|can|could|will|would|do|did|done"]);
        let is_beside = |part: &&[usize]| is_story(text, part) && !plays(part);
        let heading = || (1..words.len()).map(|end| &words[..end]).find(|part| is_a_heading(text, part));
        let dismissal = || (1..words.len()).map(|end| &words[..end]).find(|part| is_a_dismissal(text, part, kept));
        openings.find(is_beside).or_else(|| closings.find(is_beside)).or_else(heading).or_else(dismissal)
    });
    story.map(<[usize]>::to_vec)
}

/// "In conclusion," or "Quick one:". One that opens as "on redux," does may name a board.
fn is_a_heading(text: &Text, words: &[usize]) -> bool {
    text.has(&words[words.len() - 1..], &[",|:"])
        && !text.trimmed(words).is_empty()
        && text.longest(words, &["on|with|for|using|at|by|from|after|before"]).is_none()
        && !text.has(words, &["#|go|goes|beat|won|lost|can|could|will|would|do|did|done"])
        && !words.iter().any(|&index| is_weighty(&text.words[index]))
}

/// "Corners don't matter,", before a claim that says in full what does.
fn is_a_dismissal(text: &Text, words: &[usize], kept: &[usize]) -> bool {
    const ENDING: Phrases = &["dont|doesnt|didnt|isnt|arent|not|never really? matter|matters|important ,|;|-|:"];
    let later = &kept[kept.partition_point(|index| Some(index) <= words.last())..];
    text.find(words, ENDING).is_some_and(|ending| ending.end == words.len())
        && !text.has(words, &["if|when|whenever|unless|on|with|for|win|wins|#"])
        && !words.iter().any(|&index| text.words[index].has_digit())
        && text.has(later, &["if|when|whenever", "as long as"])
}

/// "I think corners are bad.", before a claim that says in full what is so of corners.
fn is_a_preview(text: &Text, sentence: &[usize], kept: &[usize]) -> bool {
    let later = &kept[kept.partition_point(|index| Some(index) <= sentence.last())..];
    let stem = |index: &usize| text.words[*index].plain.trim_end_matches('s');
    let comes_again = |index: &usize| later.iter().any(|other| stem(other) == stem(index));
    let is_an_opinion = |index: &usize| is_in(&text.words[*index].plain, OPINIONS);
    sentence.iter().any(is_an_opinion)
        && text.has(later, &["if|when|whenever"])
        && sentence.iter().all(|index| {
            let word = &text.words[*index];
            is_an_opinion(index) || !is_weighty(word) || (comes_again(index) && !spelling::is_negation(&word.plain))
        })
}

fn is_story(text: &Text, words: &[usize]) -> bool {
    let is_name = |&index: &usize| {
        let word = &text.words[index];
        let is_capital = text.typed(index..index + 1).starts_with(char::is_uppercase);
        is_capital
            && word.plain.len() > 2
            && !word.has_digit()
            && !spelling::is_real(&word.plain)
            && word.guesses().is_empty()
    };
    let has_people = words.iter().any(|index| is_in(&text.words[*index].plain, PEOPLE) || is_name(index));
    let is_a_remark = text.longest(text.trimmed(words), &["this|that one|game? was|took"]).is_some();
    // "I can do it" tells who wins.
    let tells_the_outcome = text.has(words, &["can|could|will|would .. do|done|beat|go|make|get it?", "did it"]);
    (has_people || is_a_remark) && !tells_the_outcome && !words.iter().any(|&index| is_weighty(&text.words[index]))
}

fn is_weighty(word: &Word) -> bool {
    if word.is_sign() {
        return !word.is_pause() && !["(", ")"].contains(&&*word.plain);
    } else if word.has_digit() {
        return word.plain.parse::<u32>().is_err();
    }
    let weighs = |word: &str| {
        let is_harmless = is_in(word, EVERYDAY) || is_in(word, PEOPLE);
        is_in(word, DOUBTS) || spelling::is_negation(word) || (vocabulary::is_of_the_game(word) && !is_harmless)
    };
    weighs(&word.plain) || word.guesses().iter().any(|guess| guess.word.replace('\'', "").split(' ').any(weighs))
}
