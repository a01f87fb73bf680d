//! One rule that is written in several cells, and so must be judged as a whole.

use super::claims::Conjecture;
use super::said::{Said, all_reasons};
use crate::command::Failure;
use crate::command::check::response::Judgement;
use crate::diagnostic::quoted;
use crate::plain_text::{capitalized, listed};
use crate::tiling::conjecture::reading::Reading;
use crate::tiling::grading::stem::are_for_each_player;

/// A conjecture as it was written, and as it was judged.
pub type Judged = (Said, Conjecture);

/// Puts one conjecture in place of the halves that a row asks for, and in place of true rules that say more together
/// than any does alone. Else a group would be told that it left out what it wrote in the next cell.
pub fn judge_together(
    mut judged: Vec<Judged>,
    mut judge: impl FnMut(Said, Reading) -> Result<Judged, Failure>,
    mut note: impl FnMut(String),
) -> Result<Vec<Judged>, Failure> {
    let mut merge = |judged: &mut Vec<Judged>, places: &[usize], least: u8| {
        let parts: Vec<&Judged> = places.iter().map(|&place| &judged[place]).collect();
        let Some((said, reading)) = joined(&parts) else { return Ok(()) };
        let reworded = said.reading.clone();
        let whole = judge(said, reading)?;
        // A teacher who has reworded the whole has taken it as one.
        if merit(&whole.1) >= least || whole.0.reading != reworded {
            let texts = listed(parts.iter().map(|(said, _)| quoted(&said.text)), "and");
            note(format!("{texts} were judged together, as one rule."));
            for &place in places[1..].iter().rev() {
                judged.remove(place);
            }
            judged[places[0]] = whole;
        }
        Ok::<_, Failure>(())
    };
    let mut first = 0;
    while let Some((said, _)) = judged.get(first) {
        let is_other_half = |&other: &usize| {
            let (other, _) = &judged[other];
            other.lines_below(said) == Some(0) && are_for_each_player(said.stem.as_deref(), other.stem.as_deref())
        };
        if let Some(second) = (first + 1..judged.len()).find(is_other_half) {
            merge(&mut judged, &[first, second], FALSE)?;
        }
        first += 1;
    }
    let is_partial = |&place: &usize| {
        let (said, conjecture) = &judged[place];
        !said.keeps_to_board && [INCOMPLETE, HALF_SAID].contains(&merit(conjecture))
    };
    let partial: Vec<usize> = (0..judged.len()).filter(is_partial).collect();
    if let [_, _, ..] = partial[..] {
        let best = partial.iter().map(|&place| merit(&judged[place].1)).fold(INCOMPLETE, u8::max);
        merge(&mut judged, &partial, best + 1)?;
    }
    Ok(judged)
}

const FALSE: u8 = 1;
const INCOMPLETE: u8 = 2;
const HALF_SAID: u8 = 3;

/// How much of the truth it tells.
fn merit(conjecture: &Conjecture) -> u8 {
    match conjecture.response.as_ref().map(|response| &response.judgement) {
        None | Some(Judgement::NotChecked(_)) => 0,
        Some(Judgement::Incomplete) => INCOMPLETE,
        Some(Judgement::HalfSaid(_)) => HALF_SAID,
        Some(Judgement::Right) => HALF_SAID + 1,
        Some(_) => FALSE,
    }
}

/// The parts as whole sentences, and the claim that makes them all. Each keeps the meaning that it had alone.
fn joined(parts: &[&Judged]) -> Option<(Said, Reading)> {
    let readings: Vec<&Reading> = parts.iter().map(|(_, it)| it.reading.as_ref()).collect::<Option<_>>()?;
    let mut claim = readings[0].claim.clone();
    let is_alike = |it: &&Reading| {
        !it.claim.is_of_some_game() && it.claim.scope == claim.scope && it.claim.penny_count() == claim.penny_count()
    };
    if !readings.iter().all(is_alike) {
        return None;
    }
    claim.parts = readings.iter().flat_map(|it| it.claim.parts.clone()).collect();
    let reading = Reading {
        claim,
        mends: readings.iter().flat_map(|it| it.mends.clone()).collect(),
        reason: readings.iter().find_map(|it| it.reason.clone()),
        set_aside: readings.iter().flat_map(|it| it.set_aside.clone()).collect(),
        stem: None,
    };
    let sentences = |words: fn(&Said) -> &str| {
        let whole = |((said, _), reading): (&&Judged, &&Reading)| {
            let start = reading.stem.as_ref().map(|stem| format!("{stem} ")).unwrap_or_default();
            capitalized(&format!("{start}{}.", words(said).trim_end_matches(['.', '!'])))
        };
        parts.iter().zip(&readings).map(whole).collect::<Vec<_>>().join(" ")
    };
    let said = Said {
        text: sentences(|said| &said.text),
        reading: parts.iter().any(|(said, _)| said.reading.is_some()).then(|| sentences(Said::words)),
        reason: all_reasons(&Vec::from_iter(parts.iter().map(|(said, _)| said.reason.clone()))),
        stem: None,
        ..parts[0].0.clone()
    };
    Some((said, reading))
}
