//! Tries every way to mend a claim's slips, and gathers all the meanings that come out.

use super::spelling::{self, Spelling};
use super::stem::Stem;
use super::text::{Mend, Phrases, Text};
use super::vocabulary;
use crate::tiling::conjecture::claim::Claim;
use crate::tiling::conjecture::grammar::Care;

/// How many characters the grammars are given in all, over the spellings of one claim.
const MOST_WORK: usize = 40_000;
/// How many words of the vocabulary may stand for others that sound the same.
const MOST_SWAPS: usize = 3;

/// Words of the vocabulary that are wrong only together, and what they stand for.
const PAIRS: &[(Phrases, &str)] = &[
    (&["the are"], "they are"),
    (&["the were"], "they were"),
    (&["the the"], "the"),
    (&["if if"], "if"),
    (&["on on"], "on"),
    (&["in in"], "in"),
    (&["are are"], "are"),
    (&["they they"], "they"),
    (&["must of"], "must have"),
    (&["next too"], "next to"),
    (&["any were|wear"], "anywhere"),
    (&["were ever"], "wherever"),
];

pub struct Meaning {
    pub claim: Claim,
    pub mends: Vec<Mend>,
    /// The sentence that the grammar read.
    pub sentence: String,
    /// Whether that sentence has no other meaning.
    pub is_alone: bool,
    pub is_sure: bool,
}

#[derive(Default)]
pub struct Attempt {
    /// No two are the same.
    pub meanings: Vec<Meaning>,
    /// With no meaning, the mends with which a grammar got furthest.
    pub mends: Vec<Mend>,
    /// And the word of the text that it stopped at. `None` if the words ran out.
    pub stopped_at: Option<usize>,
    pub is_exhausted: bool,
}

/// Reads the `kept` words of `text`, with as few sound-alikes swapped as give a meaning.
pub fn attempt(text: &Text, kept: &[usize], stem: Option<&Stem>, care: Care) -> Attempt {
    let kept = stem.map_or(kept, |stem| stem.ending(text, kept));
    let mut search = Search { text, kept, stem, care, work: 0, furthest: None, attempt: Attempt::default() };
    search.read(&[]);
    if search.is_done() || kept.is_empty() {
        return search.attempt;
    }
    let slips = slips(text, kept);
    let swaps = swaps(text, kept);
    let is_hopeless = kept.iter().any(|index| {
        text.words[*index].spelling == Spelling::Unknown
            && search.attempt.stopped_at == Some(*index)
            && !slips.iter().flatten().any(|mend| mend.words.contains(index))
    });
    for count in 0..=if is_hopeless { 0 } else { MOST_SWAPS } {
        search.with_swaps(&swaps, count, &slips, &mut Vec::new());
        if search.is_done() || search.work > MOST_WORK {
            break;
        }
    }
    // A spelling that was never tried might have meant something else.
    search.attempt.is_exhausted |= search.work > MOST_WORK && !search.attempt.meanings.is_empty();
    search.attempt
}

/// For each misspelled word, its possible mends.
fn slips(text: &Text, kept: &[usize]) -> Vec<Vec<Mend>> {
    let is_fragment = |index: usize| !spelling::is_real(&text.words[index].plain) || text.words[index].plain.len() == 1;
    let (mut slips, mut next) = (Vec::new(), 0);
    for &index in kept {
        if index < next {
            continue;
        }
        let is_unknown = |index: usize| text.words[index].spelling != Spelling::Known && is_fragment(index);
        let mut mends = guesses(text, index);
        if let Some(whole) = joined(text, kept, index).filter(|_| is_unknown(index) || is_unknown(index + 1)) {
            // "Ar e" may also be two words with a slip in each.
            let choices = |index: usize| match guesses(text, index) {
                _ if text.words[index].spelling == Spelling::Known => vec![(text.typed(index..index + 1), true)],
                mends => mends.into_iter().map(|mend| (mend.meant, mend.is_sure)).collect(),
            };
            mends = Vec::new();
            for (first, is_first_sure) in choices(index) {
                mends.extend(choices(index + 1).into_iter().map(|(second, is_sure)| Mend {
                    words: index..index + 2,
                    meant: format!("{first} {second}"),
                    is_sure: is_first_sure && is_sure,
                }));
            }
            mends.insert(0, whole);
            next = index + 2;
        }
        if !mends.is_empty() {
            slips.push(mends);
        }
    }
    slips
}

fn guesses(text: &Text, index: usize) -> Vec<Mend> {
    let mend = |guess: &spelling::Guess| Mend {
        words: index..index + 1,
        meant: with_apostrophe(&guess.word),
        is_sure: guess.is_sure,
    };
    text.words[index].guesses().iter().map(mend).collect()
}

/// The vocabulary has no apostrophes, but a pupil is shown the mend.
fn with_apostrophe(word: &str) -> String {
    let stems = ["ca", "wo", "do", "does", "did", "is", "are", "was", "were", "has", "have", "could", "would"];
    match word.strip_suffix("nt").filter(|stem| stems.contains(stem)) {
        Some(stem) => format!("{stem}n't"),
        None if word == "theyre" => "they're".into(),
        None => word.into(),
    }
}

/// A word that a stray space has split.
fn joined(text: &Text, kept: &[usize], index: usize) -> Option<Mend> {
    let second = text.words.get(index + 1).filter(|_| kept.contains(&(index + 1)))?;
    let whole = format!("{}{}", text.words[index].plain, second.plain);
    spelling::is_known(&whole).then(|| Mend { words: index..index + 2, meant: with_apostrophe(&whole), is_sure: true })
}

const KEPT_OFF: Phrases = &["stay|stays|keep|keeps|kept|is|are|be|them|it|penny|pennies|theyre off"];

/// Mends of words that may well be right as they stand.
fn swaps(text: &Text, kept: &[usize]) -> Vec<Mend> {
    let mut swaps = Vec::new();
    for (at, &index) in kept.iter().enumerate().filter(|(_, index)| text.words[**index].spelling == Spelling::Known) {
        let mend =
            |length: usize, meant: &str| Mend { words: index..index + length, meant: meant.into(), is_sure: true };
        // "They stay off black" would lose its denial.
        let is_away = at > 0 && text.longest(&kept[at - 1..], KEPT_OFF).is_some();
        // "Are there two squares ...?" is spelled rightly, and asks for some game.
        let is_asking =
            index > 0 && ["is there", "are there"].contains(&&*text.typed(index - 1..index + 1).to_lowercase());
        swaps.extend(
            spelling::sound_alikes(&text.words[index].plain)
                .filter(|_| !is_asking && !is_away)
                .map(|meant| mend(1, meant)),
        );
        let pairs = PAIRS.iter().filter(|(typed, _)| text.longest(&kept[at..], typed).is_some());
        swaps.extend(pairs.filter(|_| kept.contains(&(index + 1))).map(|(_, meant)| mend(2, meant)));
        swaps.extend(joined(text, kept, index).filter(|mend| mend.meant.len() > 4));
    }
    swaps
}

struct Search<'a> {
    text: &'a Text,
    kept: &'a [usize],
    stem: Option<&'a Stem>,
    care: Care,
    work: usize,
    furthest: Option<usize>,
    attempt: Attempt,
}

impl Search<'_> {
    fn is_done(&self) -> bool {
        !self.attempt.meanings.is_empty() || self.attempt.is_exhausted
    }

    fn must_stop(&self) -> bool {
        self.work > MOST_WORK || self.attempt.is_exhausted
    }

    fn with_swaps(&mut self, swaps: &[Mend], count: usize, slips: &[Vec<Mend>], chosen: &mut Vec<Mend>) {
        if count == 0 {
            return self.with_slips(slips, chosen);
        }
        for (at, swap) in swaps.iter().enumerate() {
            if !self.must_stop() && !chosen.iter().any(|mend| overlap(mend, swap)) {
                chosen.push(swap.clone());
                self.with_swaps(&swaps[at + 1..], count - 1, slips, chosen);
                chosen.pop();
            }
        }
    }

    fn with_slips(&mut self, slips: &[Vec<Mend>], chosen: &mut Vec<Mend>) {
        match slips {
            [] if chosen.is_empty() => {}
            [] => self.read(chosen),
            [mends, rest @ ..] if chosen.iter().any(|mend| overlap(mend, &mends[0])) => self.with_slips(rest, chosen),
            [mends, rest @ ..] => {
                for mend in mends {
                    if !self.must_stop() {
                        chosen.push(mend.clone());
                        self.with_slips(rest, chosen);
                        chosen.pop();
                    }
                }
            }
        }
    }

    fn read(&mut self, mends: &[Mend]) {
        let mut mends = mends.to_vec();
        mends.sort_by_key(|mend| mend.words.start);
        let spelled = self.text.spelled(self.kept, &mends);
        let (sentence, offset) = match self.stem {
            Some(stem) => stem.around(&spelled.words),
            None => (spelled.words, 0),
        };
        self.work += sentence.len();
        let parsed = vocabulary::meanings(&sentence, self.care);
        self.attempt.is_exhausted |= parsed.is_exhausted;

        let stopped_at =
            parsed.stopped_at.and_then(|place| spelled.origins.get(place.start.saturating_sub(offset)).copied());
        let reach = Some(stopped_at.unwrap_or(usize::MAX));
        if reach > self.furthest {
            (self.furthest, self.attempt.stopped_at, self.attempt.mends) = (reach, stopped_at, mends.clone());
        }
        let (is_alone, is_sure) = (parsed.claims.len() == 1, mends.iter().all(|mend| mend.is_sure));
        for claim in parsed.claims {
            let meaning = Meaning { claim, mends: mends.clone(), sentence: sentence.clone(), is_alone, is_sure };
            match self.attempt.meanings.iter_mut().find(|known| known.claim == meaning.claim) {
                Some(known) if meaning.is_likelier_than(known, self.text) => *known = meaning,
                Some(_) => {}
                None => self.attempt.meanings.push(meaning),
            }
        }
    }
}

impl Meaning {
    /// Whether these are our own words for the claim, which mean nothing else.
    pub fn is_restatement(&self) -> bool {
        self.sentence == self.claim.to_string()
    }

    /// Of two spellings that mean the same, the one to tell the pupil.
    fn is_likelier_than(&self, other: &Self, text: &Text) -> bool {
        let cost = |meaning: &Self| {
            let slips = |mend: &Mend| strsim::damerau_levenshtein(&text.typed(mend.words.clone()), &mend.meant);
            (!meaning.is_sure, meaning.mends.iter().map(slips).sum::<usize>())
        };
        cost(self) < cost(other)
    }
}

fn overlap(one: &Mend, other: &Mend) -> bool {
    one.words.start < other.words.end && other.words.start < one.words.end
}
