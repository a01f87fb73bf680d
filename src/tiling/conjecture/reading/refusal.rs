//! What is said of words that have no meaning, or several. A reading on offer is always the pupil's own claim.

use std::ops::Range;

use super::cut::Cut;
use super::mending::{self, Attempt, Meaning};
use super::spelling::Spelling;
use super::stem::Stem;
use super::text::{Phrases, Text};
use super::{Trouble, Understood, Unread, ending, understood, vocabulary};
use crate::diagnostic::{Diagnostic, quoted};
use crate::tiling::conjecture::claim::{Claim, Fact, Prop};
use crate::tiling::conjecture::grammar;
use crate::tiling::conjecture::grammar::Care;

const MOST_READINGS: usize = 8;
const SOME_NUMBER_OF_PENNIES: Phrases = &[
    "odd|even number|amount of pennies|pennys|coins|holes|missing|removed|deleted",
    "odd|even number|amount of squares|cells is|are? missing|removed|deleted",
    "more|fewer|less than #|one|two|three|four pennies|pennys|coins|holes",
];

fn unread(error: Diagnostic, readings: Vec<String>, trouble: Trouble, understood: Understood) -> Box<Unread> {
    let error = readings.iter().fold(error, |error, reading| error.hint(format!("\"{reading}\"")));
    Box::new(Unread { error: error.with_readings(readings), trouble, understood, at_face_value: None })
}

pub fn past_limit(error: Diagnostic) -> Box<Unread> {
    unread(error, Vec::new(), Trouble::PastLimit, Understood::default())
}

pub fn only_some_game(text: &Text, index: usize) -> Box<Unread> {
    let error = pointing(text, index..index + 1, "may mean only some game, so no one game could refute the claim");
    let trouble = Trouble::Hedge(text.typed(index..index + 1));
    unread(error.hint("say what always happens, and when"), Vec::new(), trouble, Understood::default())
}

pub fn number_for_a_penny(text: &Text, kept: &[usize], index: usize, stem: Option<&Stem>) -> Box<Unread> {
    let error = pointing(text, index..index + 1, "seems to be a penny, and a penny has no one number")
        .hint("say what is odd or even: its row, its column, or x1 + y1");
    let understood = Understood { conditions: Vec::new(), ..understood::parts(text, kept, stem) };
    unread(error, Vec::new(), Trouble::SeveralMeanings, understood)
}

pub fn near_a_place(text: &Text, words: Range<usize>) -> Box<Unread> {
    let trouble = Trouble::MisplacedWord(text.typed(words.start..words.start + 1));
    let error = pointing(text, words, "does not tell which squares are meant");
    unread(error.hint("name the squares, as in \"on a2 and b1\""), Vec::new(), trouble, Understood::default())
}

pub fn circular(text: &Text) -> Box<Unread> {
    let error = Diagnostic::new(format!("{} says what it is to win, and not when", quoted(text.source.trim())));
    unread(error.hint("say where the pennies must be"), Vec::new(), Trouble::Unfinished, Understood::default())
}

/// For words whose `usual` meaning is false, where another is true.
pub fn rivals(text: &Text, kept: &[usize], usual: &Claim, rivals: &[Claim], stem: Option<&Stem>) -> Box<Unread> {
    let readings = [usual].into_iter().chain(rivals).map(Claim::to_string).collect();
    let understood = Understood { conditions: Vec::new(), ..understood::parts(text, kept, stem) };
    unread(several_ways(text, rivals.len() + 1), readings, Trouble::SeveralMeanings, understood)
}

fn several_ways(text: &Text, count: usize) -> Diagnostic {
    Diagnostic::new(format!("{} can be read in {count} ways; type the one that was meant", quoted(text.source.trim())))
}

pub fn ending(text: &Text, kept: &[usize], completions: Vec<Meaning>) -> Box<Unread> {
    let error =
        Diagnostic::new(format!("{} does not say who wins; type the whole sentence", quoted(text.source.trim())));
    unread(error, offered(&completions), Trouble::Ending, understood::parts(text, kept, None))
}

/// For several meanings, or one that rests on a doubtful mend.
pub fn in_doubt(text: &Text, kept: &[usize], meanings: &[Meaning], stem: Option<&Stem>) -> Box<Unread> {
    let understood = understood::parts(text, kept, stem);
    let first = &meanings[0];
    let is_disputed = |mend: &&super::text::Mend| !mend.is_sure || meanings.iter().any(|it| !it.mends.contains(mend));
    let Some(mend) = first.mends.iter().find(is_disputed) else {
        return unread(several_ways(text, meanings.len()), offered(meanings), Trouble::SeveralMeanings, understood);
    };
    // A slip must not lead a pupil to the other winner, the converse or the opposite.
    let agree = meanings.iter().all(|meaning| outline(&meaning.claim) == outline(&first.claim));
    let error = pointing(text, mend.words.clone(), "is misspelled, and it is not clear which word was meant");
    let readings = if agree { offered(meanings) } else { Vec::new() };
    unread(error, readings, Trouble::UnknownWord(text.typed(mend.words.clone())), understood)
}

/// Who wins, which way the claim runs, and which of its sides are denied.
pub fn outline(claim: &Claim) -> Vec<[Option<(bool, bool)>; 2]> {
    let side = |prop: &Prop| (prop.mentions(&Fact::PaperclipsWin), matches!(prop, Prop::Not(_)));
    claim.directions().iter().map(|it| [it.premise.as_ref().map(side), Some(side(&it.conclusion))]).collect()
}

pub fn reason_or_condition(text: &Text, cut: &Cut, meaning: &Meaning) -> Box<Unread> {
    let outcome = meaning.sentence.trim_end_matches(['.', '!', '?']);
    let as_condition = mending::attempt(text, &cut.reason, Stem::new(&format!("{outcome} if")).as_ref(), Care::Strict);
    let place = cut.reason[0]..cut.reason[cut.reason.len() - 1] + 1;
    let error = pointing(text, place, "is given as a reason, but the claim does not say when it holds")
        .hint("say when with \"if\", or say \"always\"");
    let conditions = match &ending::conditions(text, &cut.reason)[..] {
        [condition] => vec![condition.to_string()],
        _ => Vec::new(),
    };
    let understood = Understood { conditions, ..understood::parts(text, &cut.claim, None) };
    let readings = offered(&as_condition.meanings);
    let trouble = if readings.is_empty() { Trouble::Unfinished } else { Trouble::SeveralMeanings };
    unread(error, readings, trouble, understood)
}

pub fn no_meaning(text: &Text, kept: &[usize], attempt: &Attempt, stem: Option<&Stem>) -> Box<Unread> {
    let (mut error, trouble) = fault(text, kept, attempt);
    if error.hints().is_empty() {
        error = error.hint("say who wins and when, in other words");
    }
    let error = error.command_hint("`pennyclip check --vocabulary` lists all that is understood");
    unread(error, Vec::new(), trouble, understood::parts(text, kept, stem))
}

/// Points at a hedge, or else at a word that is not known, or else where the reading stopped.
pub fn fault(text: &Text, kept: &[usize], attempt: &Attempt) -> (Diagnostic, Trouble) {
    let typed = |index: usize| text.typed(index..index + 1);
    let point = |index: usize, fault: &str| pointing(text, index..index + 1, fault);
    let spelled = text.spelled(kept, &attempt.mends);
    let is_mended = |index: usize| attempt.mends.iter().any(|mend| mend.words.contains(&index));
    let is_unknown = |&index: &usize| match text.words[index].spelling {
        Spelling::Known => false,
        Spelling::Slip(_) => attempt.stopped_at == Some(index),
        Spelling::Unknown => !is_mended(index) && attempt.stopped_at.is_some_and(|stop| stop <= index),
    };
    let is_misspelled_hedge = |&index: &usize| {
        let is_hedge = |word: &str| word.len() > 5 && grammar::hedge(word).is_some();
        text.words[index].guesses().iter().any(|guess| is_hedge(&guess.word))
    };
    let hedge = grammar::hedge(&spelled.words).and_then(|place| spelled.origins.get(place.start).copied());

    if let Some(index) = hedge.or_else(|| kept.iter().copied().find(is_misspelled_hedge)) {
        let error = point(index, "leaves room for exceptions here, so no one game could refute the claim");
        (error.hint("say what always happens, and when"), Trouble::Hedge(typed(index)))
    } else if let Some(place) = text.find(kept, SOME_NUMBER_OF_PENNIES) {
        let error =
            point(kept[place.start], "leaves the number of pennies open, and a claim is checked with one number");
        (error.hint("name a number from one to four"), Trouble::MisplacedWord(typed(kept[place.start])))
    } else if let Some(index) = kept.iter().copied().find(is_unknown) {
        (point(index, "is not a word that claims can use"), Trouble::UnknownWord(typed(index)))
    } else if let Some(index) = attempt.stopped_at {
        let mut error = point(index, "is not understood in this place");
        if ["x", "y"].contains(&&*text.words[index].plain) {
            error = error.hint("the pennies are at (x1, y1) and (x2, y2)");
        }
        (error, Trouble::MisplacedWord(typed(index)))
    } else if let Some(&last) = text.trimmed_at_end(kept).last() {
        (point(last, "leaves the sentence unfinished"), Trouble::Unfinished)
    } else {
        (Diagnostic::new("there are no words to read"), Trouble::Unfinished)
    }
}

fn pointing(text: &Text, words: Range<usize>, fault: &str) -> Diagnostic {
    let place = text.place(words.clone());
    Diagnostic::new(format!("{} {fault}", quoted(&text.typed(words)))).at(None, &text.source, place.start, place.len())
}

/// Each meaning in the pupil's words where they have no other, and otherwise as it is restated.
fn offered(meanings: &[Meaning]) -> Vec<String> {
    let wording = |meaning: &Meaning| {
        let reading = if meaning.is_alone { meaning.sentence.clone() } else { meaning.claim.to_string() };
        let is_accepted =
            super::limits::check(&reading).is_ok() && vocabulary::meanings(&reading, Care::Strict).claims.len() == 1;
        is_accepted.then_some(reading)
    };
    meanings.iter().take(MOST_READINGS).filter_map(wording).collect()
}
