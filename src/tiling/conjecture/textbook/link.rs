//! Which conditions the verdict is linked to, and in which direction. The other conditions are taken as given.

use std::ops::Range;

use super::concept::Concept::{self, *};
use super::concept::Link as Word;
use super::conditions::Condition;
use super::text::{Stopped, Text};
use super::verdict::Verdict;
use crate::tiling::conjecture::claim::{Fact, Part, Prop, Relation};

pub struct Linked {
    direction: Direction,
    /// The phrases that hold the linked conditions.
    pub clause: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    /// The verdict holds wherever all the conditions do.
    Given,
    Unless,
    /// The verdict holds exactly where the linked conditions do not.
    Except,
    /// The verdict holds only where the linked conditions do.
    Needs,
    Both,
}

pub fn read(text: &Text, verdict: &Verdict, conditions: &[Condition]) -> Result<Linked, Stopped> {
    let sentence = verdict.sentence.clone();
    let links = text.all(0..text.len(), |concept| matches!(concept, Link(_)));
    let strong: Vec<usize> = links.iter().copied().filter(|&at| text.at(at) != Link(Word::If)).collect();
    let stray = strong.get(1).or(strong.iter().find(|at| !sentence.contains(at)));
    let late = conditions.iter().map(|condition| &condition.at).chain(&links).find(|&&at| at >= sentence.end);
    // "Suppose that it can be tiled. Show that ..."
    let is_all_asserted = conditions.iter().all(|condition| condition.at < sentence.end || condition.is_asserted);
    if late.is_some()
        && links.is_empty()
        && is_all_asserted
        && text.phrase(sentence.start).is_supposed
        && text.skip(text.sentence(sentence.end + 1).end, &[Stop]) == text.len()
        && !text.phrase(sentence.end + 1).is_supposed
    {
        return Ok(Linked { direction: Direction::Needs, clause: sentence.end..text.len() });
    }
    // In "A iff B when C", C may limit the whole or only B.
    let nested = strong.first().and_then(|&first| links.iter().find(|&&at| at > first));
    if let Some(&at) = stray.or(late).or(nested) {
        return Err(text.stopped(at));
    }
    let reader = Reader { text, verdict: verdict.at, sentence: sentence.clone(), conditions };
    let ifs = links.iter().copied().filter(|at| sentence.contains(at) && !strong.contains(at));
    let converse = ifs.clone().find_map(|at| Some((at, reader.consequence(at)?)));

    let linked = match (strong.first(), converse) {
        (Some(&at), None) => reader.strong(at).ok_or_else(|| text.stopped(at))?,
        (None, Some((_, clause))) if ifs.clone().count() == 1 => Linked { direction: Direction::Needs, clause },
        (_, Some((at, _))) => return Err(text.stopped(at)),
        (None, None) => reader.unlinked()?,
    };
    // Beside another condition, "even if" may add nothing to it, or narrow it.
    if let Some(&even) = links.iter().find(|&&at| text.says(at, &["even"])) {
        let clause = even..if even < verdict.at { reader.clause_end(even) } else { sentence.end };
        let is_alone = links.len() == 1 && conditions.iter().all(|condition| clause.contains(&condition.at));
        if !is_alone || linked.direction != Direction::Given || text.has(0..text.len(), Otherwise) {
            return Err(text.stopped(even));
        }
    }
    let Some(otherwise) = text.find(0..text.len(), |concept| concept == Otherwise) else { return Ok(linked) };
    let is_opposite = text.says(otherwise, &["converse", "conversely", "versa"])
        || text.says(otherwise, &["not", "no", "never", "impossible", "untileable"]) != verdict.is_denied;
    // "But if they have the same color" is "otherwise" only after the one condition that they have not.
    let are_alike = Prop::Is(Fact::Pair(Relation::SameColor)).negated_if(text.says(otherwise, &["same"]));
    let is_the_other_case =
        !text.says(otherwise, &["color", "colors"]) || matches!(conditions, [condition] if condition.prop == are_alike);
    let is_last = otherwise > verdict.at && text.skip(otherwise + 1, &[Stop]) >= text.len();
    // In "when two squares go, it can be tiled if ..., and not otherwise", the first clause is given.
    let mut ifs = ifs.collect::<Vec<_>>();
    if matches!(ifs[..], [first, second] if first < verdict.at && verdict.at < second) {
        ifs.remove(0);
    }
    match (ifs.first().copied(), ifs.get(1)) {
        (Some(at), None) if linked.direction == Direction::Given && is_opposite && is_the_other_case && is_last => {
            let end = if at < verdict.at { reader.clause_end(at) } else { sentence.end };
            Ok(Linked { direction: Direction::Both, clause: at..end })
        }
        _ => Err(text.stopped(otherwise)),
    }
}

struct Reader<'a> {
    text: &'a Text,
    verdict: usize,
    sentence: Range<usize>,
    conditions: &'a [Condition],
}

impl Reader<'_> {
    /// The first thing in `range` that is asserted of the squares or of the board's sides.
    fn assertion(&self, mut range: Range<usize>) -> Option<usize> {
        range.find(|&at| {
            let is_of_sides = matches!(self.text.at(at), Sides(_)) && self.text.says(at, &["is", "are"]);
            is_of_sides || self.conditions.iter().any(|condition| condition.at == at && condition.is_asserted)
        })
    }

    /// Where a clause ends that starts at `link`, before the verdict.
    fn clause_end(&self, link: usize) -> usize {
        let mark = |wanted: Concept| self.text.all(link..self.verdict, |concept| concept == wanted).pop();
        mark(Then).or(mark(Comma)).unwrap_or(self.verdict)
    }

    /// If the verdict is what the "if" at `link` supposes, the clause that is said to follow from it.
    fn consequence(&self, link: usize) -> Option<Range<usize>> {
        let (text, Range { start, end }) = (self.text, self.sentence.clone());
        if link > self.verdict || text.has(link..self.verdict, Then) {
            return None;
        }
        let next_link = text.find(self.verdict..end, |concept| matches!(concept, Link(_))).unwrap_or(end);
        let after = self.verdict..next_link;
        if let Some(then) = text.find(after.clone(), |concept| concept == Then) {
            return Some(then..end);
        }
        let is_closed = text.has(link..self.verdict, Comma);
        let comma = text.find(after.clone(), |concept| concept == Comma);
        if let Some(assertion) = self.assertion(after.clone()) {
            return Some(comma.filter(|&comma| comma < assertion).unwrap_or(assertion)..end);
        }
        if let Some(comma) = comma.filter(|&comma| !is_closed && text.has(comma..after.end, Remove)) {
            return Some(comma..end);
        }
        let says_something =
            |concept| matches!(concept, Remove | Sides(_) | Left(_) | Comma) || concept.is_description();
        let is_preceded = text.find(start..link, says_something).is_some();
        (is_preceded && !is_closed && self.assertion(link..self.verdict).is_none()).then_some(start..link)
    }

    fn strong(&self, link: usize) -> Option<Linked> {
        let (text, Range { start, end }) = (self.text, self.sentence.clone());
        let Link(word) = text.at(link) else { return None };
        let direction = match word {
            Word::If | Word::Sufficient => Direction::Given,
            Word::OnlyIf | Word::Necessary => Direction::Needs,
            Word::Iff | Word::NecessaryAndSufficient => Direction::Both,
            Word::Unless => Direction::Unless,
            Word::Except => Direction::Except,
        };
        let linked = |clause| Some(Linked { direction, clause });
        if matches!(word, Word::Necessary | Word::Sufficient | Word::NecessaryAndSufficient) {
            // The verdict must be the thing that the condition is needed for.
            let purpose = text.find(start..self.verdict, |concept| concept == For)?;
            let is_that = text.find(self.verdict..end, |concept| concept == IsThat);
            return match is_that {
                _ if link > self.verdict => linked(link..end),
                _ if purpose < link => None,
                Some(is_that) => linked(is_that..end),
                None => linked(self.assertion(start..link).unwrap_or(start)..link),
            };
        }
        if link > self.verdict {
            return linked(link..end);
        }
        match (self.assertion(start..link), word) {
            (None, Word::Unless | Word::Except | Word::OnlyIf) if link == start => linked(link..self.clause_end(link)),
            (Some(assertion), Word::Iff) if self.assertion(link..end).is_none() => linked(assertion..link),
            _ => None,
        }
    }

    /// With no link, or only "if", all is given. But "for a tiling to exist, they must ..." is a need.
    fn unlinked(&self) -> Result<Linked, Stopped> {
        let (text, Range { start, end }) = (self.text, self.sentence.clone());
        let is_must = |&at: &usize| {
            let next = text.at(text.skip(at + 1, &[Be, Not, From, Both, A]));
            // "Must they be ... for a tiling to exist?"
            let purpose = text.find(at..self.verdict.max(at), |concept| concept == For);
            let is_asked = purpose.is_some_and(|purpose| (at..purpose).any(|at| text.at(at).is_description()));
            text.at(at) == Must && (is_asked || next.is_description() || matches!(next, Left(_)))
        };
        if let Some(must) = (0..text.len()).find(is_must) {
            let is_aim = self.verdict == start && text.says(start, &["to"]);
            let has_purpose = self.sentence.contains(&must) && (is_aim || text.has(start..self.verdict, For));
            let clause = must..if must < self.verdict { self.verdict } else { end };
            return if has_purpose {
                Ok(Linked { direction: Direction::Needs, clause })
            } else {
                Err(text.stopped(must))
            };
        }
        if let Some(then) = text.find(self.verdict..end, |concept| concept == Then) {
            let is_implied = text.says(then, &["implies", "guarantees", "ensures", "means", "forces"]);
            return if is_implied {
                Ok(Linked { direction: Direction::Needs, clause: then..end })
            } else {
                Err(text.stopped(then))
            };
        }
        // "It can be tiled and they are ..." supposes nothing.
        let first_link = text.find(self.verdict..end, |concept| matches!(concept, Link(_) | With)).unwrap_or(end);
        let supposed = text.find(start..self.verdict, |concept| matches!(concept, Link(_)));
        let loose = self.assertion(self.verdict..first_link).or_else(|| {
            let assertion = self.assertion(self.verdict..end)?;
            text.find(self.verdict..assertion, |concept| matches!(concept, Link(_) | Which))
                .is_none()
                .then_some(assertion)
        });
        let is_relative = |at: usize| text.has(self.verdict..at, Which) && supposed.is_none();
        match loose.filter(|&at| !is_relative(at)) {
            Some(at) => Err(text.stopped(at)),
            None => Ok(Linked { direction: Direction::Given, clause: 0..0 }),
        }
    }
}

impl Linked {
    /// Whether the phrase at `at` is taken as given, so that it may choose the boards.
    pub fn is_given(&self, at: usize) -> bool {
        self.direction == Direction::Given || !self.clause.contains(&at)
    }

    /// `None` if the link has nothing to link.
    pub fn part(&self, verdict: Prop, conditions: Vec<Condition>) -> Option<Part> {
        // In "iff the removed corner is dark", being a corner may be given or linked.
        let has_assertion = conditions.iter().any(|condition| !self.is_given(condition.at) && condition.is_asserted);
        let (mut given, mut linked) = (Vec::new(), Vec::new());
        for Condition { at, is_asserted, prop } in conditions {
            if given.contains(&prop) && !is_asserted {
                continue;
            }
            let side = if self.is_given(at) { &mut given } else { &mut linked };
            if !self.is_given(at) && has_assertion && !is_asserted {
                return None;
            } else if !prop.atoms().is_empty() && !side.contains(&prop) {
                side.push(prop);
            }
        }
        let all = |props: Vec<Prop>| (!props.is_empty()).then(|| Prop::joined(true, props));
        Some(match self.direction {
            Direction::Given => match all(given) {
                Some(given) => Part::If(verdict, given),
                None => Part::Always(verdict),
            },
            Direction::Unless => Part::If(verdict, all([given, vec![all(linked)?.negated()]].concat())?),
            Direction::Except => Part::Iff(verdict, all(linked)?.negated(), all(given)),
            Direction::Needs => Part::OnlyIf(all([vec![verdict], given].concat())?, all(linked)?),
            Direction::Both => Part::Iff(verdict, all(linked)?, all(given)),
        })
    }
}
