//! One sentence that runs on from a cell into a later one.

use super::said::{Group, Said, all_reasons};
use crate::command::check;
use crate::diagnostic::quoted;
use crate::tiling::grading::{cell, shorthand};

const JOINTS: [&str; 9] = ["or", "and", "but", "otherwise", "else", "unless", "except", "because", "nor"];

/// Joins each sentence that runs on into a later cell, and says so.
pub fn join(group: &mut Group, stem: Option<&str>) -> Vec<String> {
    let mut notes = Vec::new();
    for next in std::mem::take(&mut group.conjectures) {
        let Some(start) = group.conjectures.last_mut().filter(|start| runs_on(start, &next, stem)) else {
            group.conjectures.push(next);
            continue;
        };
        let (first, second) = (quoted(&start.text), quoted(&next.text));
        notes.push(format!("{}: {first} and {second} were read as one sentence.", group.name));
        start.text = sentence(start, &next);
        start.reading = start.reading.take().or(next.reading);
        start.reason = all_reasons(&[start.reason.take(), next.reason]);
        start.row = next.row;
    }
    notes
}

fn sentence(start: &Said, next: &Said) -> String {
    format!("{} {}", start.text.trim_end_matches(['.', '…', ' ']), next.text.trim_start_matches(['.', '…', ' ']))
}

fn runs_on(start: &Said, next: &Said, usual_stem: Option<&str>) -> bool {
    let is_apart = start.stem != next.stem
        || (start.reading.is_some() && next.reading.is_some())
        || [start, next].iter().any(|it| shorthand::is_ditto(&it.text) || shorthand::pointed_to(&it.text).is_some());
    let Some(lines) = next.lines_below(start).filter(|_| !is_apart) else { return false };
    let reads = |text: &str| check::understand(text, start.stem.as_deref().or(usual_stem)).is_ok();
    let is_joint = |word: Option<&String>| word.is_some_and(|word| JOINTS.contains(&&**word));
    if is_joint(cell::runs(&start.text).last()) {
        return true;
    }
    if is_joint(cell::runs(&next.text).first()) {
        // "But paperclips win if they touch" can stand alone.
        return check::understand(&next.text, None).is_err();
    }
    let is_unbroken = lines == 1 && next.text.starts_with(char::is_lowercase) && !start.text.ends_with(['.', '!', '?']);
    is_unbroken && !(reads(&start.text) && reads(&next.text)) && reads(&sentence(start, next))
}
