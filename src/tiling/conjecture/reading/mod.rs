//! What became of a pupil's words: the claim that they make, or why they could not be read.
//!
//! The grammars take correctly spelled claims. All that comes before them is here: chatter and reasons are set aside,
//! slips are mended and endings are completed, each only where that leaves one meaning.

mod cases;
mod chatter;
mod cut;
mod ending;
mod example;
mod limits;
mod mending;
mod modal;
mod nonsense;
mod phrases;
mod reason;
mod refusal;
mod rival;
mod spelling;
mod statement;
mod stem;
mod story;
mod text;
mod understood;
mod vocabulary;

use super::claim::Claim;
use super::grammar::Care;
use crate::diagnostic::Diagnostic;
use crate::tiling::proof::Side;
use cut::Cut;
use mending::{Attempt, Meaning};
pub use statement::read_statement;
use stem::Stem;
use text::Text;
pub use vocabulary::vocabulary;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub claim: Claim,
    pub mends: Vec<Respelling>,
    pub reason: Option<Reason>,
    /// Stretches that say nothing about the game, such as "we think that".
    pub set_aside: Vec<String>,
    /// The start of a sentence that the words were taken to finish.
    pub stem: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Respelling {
    pub typed: String,
    pub meant: String,
}

/// What followed "because". It is kept, and not checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub words: String,
    /// Whether it is the usual wrong proof: the colors are equal, so a cover exists.
    pub trusts_equal_colors: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unread {
    /// For the teacher. It holds the readings on offer.
    pub error: Diagnostic,
    pub trouble: Trouble,
    pub understood: Understood,
    /// For words that have a usual meaning, which a pupil may not have intended.
    pub at_face_value: Option<Reading>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// A condition that names no winner, as the end of a sentence does.
    Ending,
    SeveralMeanings,
    UnknownWord(String),
    MisplacedWord(String),
    /// A word such as "usually", which no one game could refute.
    Hedge(String),
    Unfinished,
    PastLimit,
    /// Found by the caller, which knows the languages that pupils are taught in.
    OtherLanguage,
}

/// The parts of an unread claim that were clear, from which a pupil can build the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Understood {
    pub winner: Option<Side>,
    pub link: Option<Link>,
    /// Each as it is restated.
    pub conditions: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    If,
    OnlyIf,
    ExactlyWhen,
}

/// Reads a claim, for a caller that wants only its meaning.
#[cfg(test)]
pub fn read(text: &str) -> Result<Claim, Diagnostic> {
    understand(text, None).map(|reading| reading.claim).map_err(|unread| unread.error)
}

/// Reads `text`. If it is only the end of a sentence, `stem` is put before it.
pub fn understand(text: &str, stem: Option<&str>) -> Result<Reading, Box<Unread>> {
    limits::check(text).and_then(|()| stem.map_or(Ok(()), limits::check)).map_err(refusal::past_limit)?;
    let text = Text::new(text);
    let cuts = cuts(&text);
    let alone = first_with_meaning(&text, &cuts, None);
    let is_whole = |meaning: &Meaning| !ending::could_finish_a_stem(&meaning.claim, &text, &alone.cut.claim);

    let stem = stem.and_then(Stem::new).filter(|_| !alone.attempt.meanings.iter().any(is_whole));
    if let Some(stem) = &stem {
        let completed = first_with_meaning(&text, &cuts, Some(stem));
        if !completed.attempt.meanings.is_empty() || !ending::names_a_winner(&text, &alone.cut.claim) {
            return completed.settled(&text, Some(stem));
        }
    }
    if alone.attempt.meanings.iter().all(|meaning| ending::is_ending(&meaning.claim, &text, &alone.cut.claim)) {
        let completions = ending::completions(&text, &cuts);
        if !completions.is_empty() || !alone.attempt.meanings.is_empty() {
            return Err(refusal::ending(&text, &alone.cut.claim, completions));
        }
    }
    alone.settled(&text, None)
}

/// The ways to part the claim from the words around it. Where two have a meaning, the earlier is taken.
fn cuts(text: &Text) -> Vec<Cut> {
    let mut whole = Cut::whole(text);
    if let Some(place) = text.find(&whole.claim, phrases::IN_EVERY_GAME) {
        // Every claim is about every game.
        whole.claim.drain(place);
    }
    let tidy = chatter::set_aside(text, whole.clone());
    let with_reasons = reason::cuts(text, &tidy).into_iter().map(|cut| chatter::set_aside(text, cut));
    let mut cuts: Vec<Cut> = [tidy.clone()].into_iter().chain(with_reasons).collect();
    if tidy != whole {
        // Words that a grammar reads are chatter only if the claim means the same without them.
        let read = |cut: &Cut| vocabulary::meanings(&text.spelled(&cut.claim, &[]).words, Care::Strict).claims;
        let as_typed = read(&whole);
        let is_needed = !as_typed.is_empty() && as_typed != read(&tidy);
        cuts.insert(if is_needed { 0 } else { cuts.len() }, whole);
    }
    if let Some(bare) = chatter::without_asides(text).filter(|bare| cuts.iter().all(|cut| cut.claim != bare.claim)) {
        cuts.extend([vec![bare.clone()], reason::cuts(text, &bare)].concat());
    }
    let without_story = story::set_aside(text, &cuts[0]);
    let without_examples = example::set_aside(text, without_story.as_ref().unwrap_or(&cuts[0]));
    for bare in without_story.into_iter().chain(without_examples) {
        let with_reasons = reason::cuts(text, &bare).into_iter().map(|cut| chatter::set_aside(text, cut)).collect();
        cuts.extend([vec![bare], with_reasons].concat());
    }
    let without_can: Vec<Cut> = cuts.iter().filter_map(|cut| modal::without_can(text, cut)).collect();
    cuts.extend(without_can.into_iter().map(|cut| Cut { is_plain: false, ..cut }));
    cuts
}

/// What the grammars made of one cut.
struct Tried<'a> {
    cut: &'a Cut,
    attempt: Attempt,
}

/// A lenient reading is taken only where there is no strict one, and it has just one meaning.
fn first_with_meaning<'a>(text: &Text, cuts: &'a [Cut], stem: Option<&Stem>) -> Tried<'a> {
    let strict = first_read(text, cuts, stem, Care::Strict);
    if !strict.attempt.meanings.is_empty() || strict.attempt.is_exhausted {
        return strict;
    }
    let lenient = first_read(text, cuts, stem, Care::Lenient);
    let is_clear = matches!(&lenient.attempt.meanings[..], [meaning] if meaning.is_sure);
    if is_clear && !lenient.attempt.is_exhausted { lenient } else { strict }
}

/// With no meaning anywhere, the cut that leaves the fewest words to blame.
fn first_read<'a>(text: &Text, cuts: &'a [Cut], stem: Option<&Stem>, care: Care) -> Tried<'a> {
    let tried = |cut: &'a Cut| Tried { cut, attempt: mending::attempt(text, &cut.claim, stem, care) };
    let mut best = tried(&cuts[0]);
    for cut in &cuts[1..] {
        if !best.attempt.meanings.is_empty() || best.attempt.is_exhausted {
            break;
        }
        let next = tried(cut);
        if !next.attempt.meanings.is_empty() || (cut.is_plain && cut.claim.len() < best.cut.claim.len()) {
            best = next;
        }
    }
    best
}

impl Tried<'_> {
    fn settled(self, text: &Text, stem: Option<&Stem>) -> Result<Reading, Box<Unread>> {
        let Self { cut, attempt } = self;
        let meaning = match &attempt.meanings[..] {
            _ if attempt.is_exhausted => return Err(refusal::past_limit(limits::tangled())),
            [] => return Err(refusal::no_meaning(text, &cut.claim, &attempt, stem)),
            [meaning] if meaning.is_sure => meaning,
            meanings => return Err(refusal::in_doubt(text, &cut.claim, meanings, stem)),
        };
        limits::check_parts(&meaning.claim).map_err(refusal::past_limit)?;
        if reason::may_be_the_condition(text, cut, &meaning.claim) {
            return Err(refusal::reason_or_condition(text, cut, meaning));
        }
        if let Some(index) = ending::only_some_game(&meaning.claim, text, &cut.claim) {
            return Err(refusal::only_some_game(text, index));
        }
        let listed = cases::mended(meaning);
        let doubt = doubt(text, cut, meaning, stem, listed.is_some());
        let or_for_and = listed.is_some().then(|| Respelling { typed: "and".into(), meant: "or".into() });
        let claim = listed.unwrap_or_else(|| meaning.claim.clone());
        let respelling =
            |mend: &text::Mend| Respelling { typed: text.typed(mend.words.clone()), meant: mend.meant.clone() };
        let reading = Reading {
            mends: meaning.mends.iter().map(respelling).chain(or_for_and).collect(),
            reason: reason::kept(text, cut, &claim),
            claim,
            set_aside: cut.chatter.iter().map(|words| text.typed(words.clone())).collect(),
            stem: stem.map(|stem| stem.shown.clone()),
        };
        match doubt {
            Some(unread) => Err(Box::new(Unread { at_face_value: Some(reading), ..*unread })),
            None => Ok(reading),
        }
    }
}

/// Why a pupil may have meant something other than the one `meaning` that the grammars found.
fn doubt(text: &Text, cut: &Cut, meaning: &Meaning, stem: Option<&Stem>, is_mended: bool) -> Option<Box<Unread>> {
    if let Some(index) = nonsense::number_for_a_penny(text, &cut.claim, &meaning.claim) {
        return Some(refusal::number_for_a_penny(text, &cut.claim, index, stem));
    }
    if let Some(words) = nonsense::near_a_place(text, &cut.claim, &meaning.claim) {
        return Some(refusal::near_a_place(text, words));
    }
    if nonsense::is_circular(&meaning.sentence, &meaning.claim) {
        return Some(refusal::circular(text));
    }
    let rivals = if is_mended { Vec::new() } else { rival::that_hold(text, meaning) };
    (!rivals.is_empty()).then(|| refusal::rivals(text, &cut.claim, &meaning.claim, &rivals, stem))
}

#[cfg(test)]
mod fairness_tests;
#[cfg(test)]
mod tests;
