//! Which way a claim runs, from the small words round its verdict and its conditions.

use super::groups::Condition;
use super::lexicon::{BREAKS, LINKS};
use super::piece::Stretch;
use super::verdict::Verdict;
use crate::tiling::conjecture::claim::{Logic, Part, Prop};
use crate::tiling::conjecture::grammar::outcome::wins;
use crate::tiling::conjecture::grammar::parser::distinct;

const STOPS: &[&str] = &[".", ";", "!"];
const STRONG: &[&str] = &["ONLYIF", "iff", "unless"];
const NEEDS: &[&str] = &["must", "need", "should", "necessary"];
/// Words that say how many games are meant. "Needn't" denies the condition, and "not always" the verdict.
const REACHES: &[&str] = &["SOMETIMES", "NOTALWAYS", "neednt", "NOCASE"];
/// Words that tie what follows to a board, as in "you can cover a board with ...".
const TIES: &[&str] = &["with", "that", "whose", "take", "by"];

pub fn part(stretch: &Stretch, verdict: &Verdict, conditions: Vec<Condition>) -> Option<Part> {
    let link = Link { stretch, verdict, conditions };
    link.is_in_one_sentence().then_some(())?;
    let main = wins(verdict.paperclips_win);
    let needs = stretch.words.clone().filter(|&at| NEEDS.contains(&stretch.word(at)) && !link.is_of_the_verdict(at));
    let marks: Vec<usize> =
        [stretch.loose(stretch.words.clone(), STRONG), stretch.loose(stretch.words.clone(), REACHES)].concat();
    match (&marks[..], &needs.collect::<Vec<_>>()[..], link.consequence()) {
        ([], [], None) => Some(match link.given()? {
            Some(given) => Part::If(main, given),
            None => Part::Always(main),
        }),
        ([], needs, Some(then)) if needs.iter().all(|&at| at > then) => link.only_if(main, then),
        ([], &[need], None) if link.is_needed_for(need) => {
            Some(Part::OnlyIf(main, link.between(stretch.words.start, need)??))
        }
        ([], &[need], None) if link.is_an_aim() && stretch.loose(stretch.words.clone(), LINKS).is_empty() => {
            link.only_if(main, need)
        }
        (&[mark], [], None) if STRONG.contains(&stretch.word(mark)) => link.strong(main, mark),
        (&[mark], [], None) => link.of_some_games(main, mark),
        _ => None,
    }
}

struct Link<'a> {
    stretch: &'a Stretch<'a>,
    verdict: &'a Verdict,
    conditions: Vec<Condition>,
}

impl Link<'_> {
    /// A sentence before the verdict's may set the scene, unless it could be a remark beside a whole claim.
    fn is_in_one_sentence(&self) -> bool {
        let (stretch, verdict) = (self.stretch, &self.verdict.words);
        let start = stretch.last_before(verdict.start, STOPS).unwrap_or(stretch.words.start);
        let end = stretch.loose(verdict.end..stretch.words.end, STOPS).first().copied().unwrap_or(stretch.words.end);
        let has_own = self.conditions.iter().any(|it| it.words.start >= start);
        let is_scene = !has_own || stretch.says(stretch.words.start..start, &["take"]);
        self.conditions.iter().all(|it| it.words.start < end && (it.words.start >= start || is_scene))
            && stretch.loose(end..stretch.words.end, LINKS).is_empty()
    }

    /// As in "a tiling must exist".
    fn is_of_the_verdict(&self, need: usize) -> bool {
        let words = &self.verdict.words;
        self.stretch.word(need) == "must" && (words.contains(&need) || self.stretch.parser.solid(need) == words.start)
    }

    /// "To be covered", "for a tiling".
    fn is_an_aim(&self) -> bool {
        let words = &self.verdict.words;
        let is_aimed = self.stretch.says(words.start.saturating_sub(3)..words.end, &["to", "for"]);
        is_aimed && !self.stretch.says(words.clone(), &["not", "never"])
    }

    /// "Equal colors are necessary for a tiling."
    fn is_needed_for(&self, need: usize) -> bool {
        let stretch = self.stretch;
        [stretch.word(need.wrapping_sub(1)), stretch.word(need), stretch.word(need + 1)] == ["is", "necessary", "for"]
            && need < self.verdict.words.start
            && self.conditions.iter().all(|it| it.words.end <= need)
            && stretch.loose(stretch.words.clone(), LINKS).is_empty()
    }

    /// If the verdict is what an "if" supposes, where that which follows from it starts.
    fn consequence(&self) -> Option<usize> {
        let (stretch, verdict) = (self.stretch, &self.verdict.words);
        let link = stretch.last_before(verdict.start, &[BREAKS, LINKS].concat())?;
        let is_first = !self.conditions.iter().any(|it| (link..verdict.start).contains(&it.words.start));
        let next = self.conditions.iter().find(|it| it.words.start >= verdict.end)?;
        let joints = stretch.loose(verdict.end..next.words.start, if is_first { &[",", "then"] } else { &["then"] });
        joints.first().copied().filter(|_| stretch.word(link) == "if")
    }

    /// The conditions between two places, joined by "and", or the two of them by "or". `Some(None)` if there are none.
    fn between(&self, start: usize, end: usize) -> Option<Option<Prop>> {
        let inside: Vec<&Condition> =
            self.conditions.iter().filter(|it| (start..end).contains(&it.words.start)).collect();
        if inside.iter().any(|it| it.words.end > end) {
            return None;
        }
        let props = inside.iter().map(|it| it.prop.clone());
        match (&self.stretch.loose(start..end, &["or"])[..], &inside[..]) {
            ([], []) => Some(None),
            ([], _) => Some(Some(all_of(props))),
            ([or], [one, other]) if (one.words.end..other.words.start).contains(or) => {
                let is_parted = (one.words.end..other.words.start).contains(&self.verdict.words.start);
                (!is_parted && !matches!(one.prop, Logic::Not(_))).then(|| Some(Prop::joined(false, props)))
            }
            _ => None,
        }
    }

    /// Whether the conditions between the verdict and `end` are ones that it is said under.
    fn follows_as_given(&self, end: usize) -> bool {
        let (stretch, start) = (self.stretch, self.verdict.words.end);
        let Some(last) = self.conditions.iter().rfind(|it| (start..end).contains(&it.words.start)) else { return true };
        let first = self.conditions.iter().find(|it| it.words.start >= start).unwrap_or(last);
        let opening = start..first.words.start;
        if let Some(&link) = stretch.loose(opening.clone(), &["if"]).first() {
            return stretch.loose(start..link, &["and", "but", "so", "then"]).is_empty();
        }
        // In "a board that can be covered has ...", the verdict only picks some boards out.
        let is_verb = |at: usize| {
            ["is", "has", "leave", "mean"].contains(&stretch.word(at))
                && !stretch.says(start..at, &["that", "whose", "after", "once"])
                && !stretch.says(at..at + 3, &["take"])
        };
        let is_tied =
            stretch.says(start..first.words.end + 2, TIES) || stretch.says(opening.clone(), &["after", "once"]);
        let is_tied = is_tied || stretch.says(start..first.words.start + 2, &["on", "in", "at"]) && opening.len() <= 2;
        is_tied
            && stretch.loose(opening, &["and", "but", "so", "then", "mean"]).is_empty()
            && !(start..last.words.start).any(is_verb)
    }

    /// All the conditions, where none is more than supposed.
    fn given(&self) -> Option<Option<Prop>> {
        let words = &self.stretch.words;
        self.follows_as_given(words.end).then_some(())?;
        self.between(words.start, words.end)
    }

    fn only_if(&self, main: Prop, link: usize) -> Option<Part> {
        let (given, needed) = self.sides(link)?;
        Some(Part::OnlyIf(Prop::joined(true, [main].into_iter().chain(given)), needed))
    }

    /// What is taken as given before `link`, and what is linked after it.
    fn sides(&self, link: usize) -> Option<(Option<Prop>, Prop)> {
        let words = &self.stretch.words;
        // In "A iff B when C", C may limit the whole or only B.
        (self.stretch.loose(link + 1..words.end, LINKS).is_empty() && self.follows_as_given(link)).then_some(())?;
        Some((self.between(words.start, link)?, self.between(link, words.end)??))
    }

    fn strong(&self, main: Prop, link: usize) -> Option<Part> {
        let (given, linked) = self.sides(link).filter(|_| link >= self.verdict.words.end)?;
        match self.stretch.word(link) {
            "iff" => Some(Part::Iff(main, linked, given)),
            "ONLYIF" if self.stretch.word(link - 1) == "but" && self.stretch.says(0..link, &["always"]) => {
                Some(Part::Iff(main, linked, given))
            }
            "unless" => Some(Part::If(main, Prop::joined(true, given.into_iter().chain([linked.negated()])))),
            _ => self.only_if(main, link),
        }
    }

    fn of_some_games(&self, main: Prop, mark: usize) -> Option<Part> {
        let given = self.given()?;
        // "On every board there is a way" asks for a game on each.
        if self.stretch.has(&["EVERYBOARD"]) && self.stretch.word(mark) != "NOCASE" {
            return None;
        }
        Some(match (self.stretch.word(mark), given) {
            ("SOMETIMES", given) => Part::Sometimes(main, given),
            ("NOTALWAYS", given) => Part::Sometimes(main.negated(), given),
            ("neednt", Some(given @ Logic::Is(_))) if self.is_an_aim() => Part::Sometimes(main, Some(given.negated())),
            ("NOCASE", Some(given)) => Part::If(main.negated(), given),
            ("NOCASE", None) => Part::Always(main.negated()),
            _ => return None,
        })
    }
}

/// Without what is said twice, or follows from the rest as "in a line" follows from "in a row".
fn all_of(props: impl Iterator<Item = Prop>) -> Prop {
    let all = distinct(props.flat_map(|prop| if let Logic::All(items) = prop { items } else { vec![prop] }).collect());
    let is_implied = |prop: &Prop| matches!(prop, Logic::Any(ways) if ways.iter().any(|way| all.contains(way)));
    Prop::joined(true, all.iter().filter(|prop| !is_implied(prop)).cloned())
}
