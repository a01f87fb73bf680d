//! Who is said to win, from the pieces that speak of it.

use std::ops::Range;

use super::lexicon::{BREAKS, LINKS};
use super::piece::{Kind, Stretch};

pub struct Verdict {
    pub paperclips_win: bool,
    /// From its main piece to its last.
    pub words: Range<usize>,
}

/// `None` unless every piece that speaks of the winner says the same, with no condition between them.
pub fn read(stretch: &Stretch) -> Option<Verdict> {
    let mut verdict: Option<Verdict> = None;
    // "Can ..." or "is it possible ...", which waits for its verb.
    let mut waiting: Option<(usize, bool)> = None;
    let mut is_closed = false;
    for (place, piece) in stretch.pieces.iter().enumerate() {
        let start = piece.words.start;
        let says = match piece.kind {
            Kind::Modal(can) if waiting.is_none() && opens_a_clause(stretch, place) => {
                waiting = Some((place, can));
                continue;
            }
            Kind::Modal(_) => return None,
            Kind::Covering => {
                let possible = verdict.take_if(|it| stretch.says(it.words.clone(), &["possible", "impossible"]));
                let (from, can) = match (waiting.take(), possible) {
                    (Some((modal, can)), None) => (stretch.pieces[modal].words.start, can),
                    (None, Some(possible)) => (possible.words.start, possible.paperclips_win),
                    (None, None) if stretch.has(&["SOMETIMES"]) => (start, true),
                    _ => return None,
                };
                is_closed = false;
                stretch.loose(from..start, &[".", ";", "if"]).is_empty().then_some(can)?
            }
            Kind::Verdict(paperclips_win) if !is_of_the_pennies(stretch, place) => {
                // "Can pennies ever win?"
                waiting.take_if(|&mut (modal, can)| {
                    can && (modal + 1 == place || stretch.word(start) == "covered") && stretch.has(&["SOMETIMES"])
                });
                paperclips_win
            }
            Kind::Verdict(_) => return None,
            _ => {
                is_closed |= verdict.is_some() && matches!(piece.kind, Kind::Fact(_) | Kind::Spot(_));
                continue;
            }
        };
        match &mut verdict {
            None => verdict = Some(Verdict { paperclips_win: says, words: piece.words.clone() }),
            Some(earlier) if earlier.paperclips_win != says || is_closed => return None,
            Some(earlier) if !stretch.loose(earlier.words.end..start, LINKS).is_empty() => return None,
            Some(earlier) => earlier.words.end = piece.words.end,
        }
    }
    verdict.filter(|_| waiting.is_none())
}

/// As the "can" of a question does, or of "you can". After "if" or "when", it is of something else.
fn opens_a_clause(stretch: &Stretch, place: usize) -> bool {
    let start = stretch.pieces[place].words.start;
    let opening = stretch.last_before(start, BREAKS).map_or(stretch.words.start, |at| at + 1);
    (opening..start).all(|at| ["you", "i", "it", "paperclips", "that", "_"].contains(&stretch.word(at)))
}

/// In "pennies get stuck" and "it works for pennies", nothing is said of a cover.
fn is_of_the_pennies(stretch: &Stretch, place: usize) -> bool {
    let words = &stretch.pieces[place].words;
    let subject = stretch.gap(place).rev().find(|&at| stretch.parser.solid(at) == at);
    let is_subject = subject.is_some_and(|at| ["pennies", "penny", "A"].contains(&stretch.word(at)));
    let is_for_them = stretch.word(words.end) == "for" && stretch.says(words.end..words.end + 3, &["pennies", "A"]);
    let is_alone = place == 0 || !stretch.loose(stretch.gap(place), BREAKS).is_empty();
    !stretch.says(words.clone(), super::lexicon::WINNING) && (is_for_them || (is_subject && is_alone))
}
