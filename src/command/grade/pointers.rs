//! Conjectures that only point to another, as "ditto" and "same as Group 2" do.

use super::roster;
use super::said::{Group, Said};
use crate::command::check;
use crate::diagnostic::quoted;
use crate::plain_text::unaccented;
use crate::tiling::grading::{cell, shorthand};

/// Gives each the words that it points to, where there is one reading, and says so.
pub fn follow(groups: &mut [Group], stem: Option<&str>) -> Vec<String> {
    for group in groups.iter_mut() {
        // Under the group's own words, a ditto adds nothing.
        let is_repeat = |(place, said): (usize, &Said)| {
            let is_own = |earlier: &Said| earlier.stem == said.stem && said.lines_below(earlier) > Some(0);
            shorthand::is_ditto(&said.text) && said.reading.is_none() && group.conjectures[..place].iter().any(is_own)
        };
        let mut repeats = Vec::from_iter(group.conjectures.iter().enumerate().map(is_repeat)).into_iter();
        group.conjectures.retain(|_| repeats.next() == Some(false));
        for said in &mut group.conjectures {
            said.points_nowhere = is_pointer(said, stem);
        }
    }
    let mut waiting = Vec::new();
    for (own, group) in groups.iter().enumerate() {
        for (place, said) in group.conjectures.iter().enumerate().filter(|(_, said)| said.points_nowhere) {
            waiting.extend(target(groups, own, said).map(|target| ((own, place), target)));
        }
    }
    // One pointer may lead to another. Those in a ring are never followed.
    let mut notes = Vec::new();
    while let Some(next) = waiting.iter().position(|&(_, (group, at))| !groups[group].conjectures[at].points_nowhere) {
        let ((own, place), (group, at)) = waiting.remove(next);
        let Said { text, reading, .. } = groups[group].conjectures[at].clone();
        let (name, typed) = (&groups[own].name, quoted(&groups[own].conjectures[place].text));
        notes.push(format!("{name}: {typed} was read as the conjecture of {}, {}.", groups[group].name, quoted(&text)));
        let said = &mut groups[own].conjectures[place];
        (said.text, said.reading, said.points_nowhere) = (text, reading, false);
    }
    notes
}

fn is_pointer(said: &Said, stem: Option<&str>) -> bool {
    let is_no_claim = || check::understand(&said.text, said.stem.as_deref().or(stem)).is_err();
    said.reading.is_none()
        && (shorthand::is_ditto(&said.text) || (shorthand::pointed_to(&said.text).is_some() && is_no_claim()))
}

/// The group that `said` points to, and the place of the one conjecture of theirs that it can mean.
fn target(groups: &[Group], own: usize, said: &Said) -> Option<(usize, usize)> {
    let called = |name: &str| only(groups, |group| roster::key(&unaccented(&group.name)) == roster::key(name));
    let group = if shorthand::is_ditto(&said.text) {
        // After "Pennies win when", the word "same" may be about the colors.
        let may_be_an_ending = said.stem.is_some() && cell::runs(&said.text).last().is_some_and(|word| word == "same");
        called(&unaccented(said.group_above.as_ref().filter(|_| !may_be_an_ending)?))?
    } else {
        let name = shorthand::pointed_to(&said.text)?;
        let has_name = |group: &Group| cell::runs(&unaccented(&group.name)).windows(name.len()).any(|it| it == name);
        only(groups, has_name).or_else(|| called(&name.concat()).filter(|_| name.len() > 1))?
    };
    let theirs = &groups[group].conjectures;
    // Half of a rule in two cells is not the rule.
    let is_all = group != own && theirs.len() <= groups[own].conjectures.len();
    only(theirs, |it| is_all && it.stem == said.stem).map(|place| (group, place))
}

fn only<T>(items: &[T], test: impl Fn(&T) -> bool) -> Option<usize> {
    let mut places = (0..items.len()).filter(|&place| test(&items[place]));
    places.next().filter(|_| places.next().is_none())
}
