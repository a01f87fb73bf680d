//! The machinery of the grammar. Each rule returns every way that it can match, so that a second
//! honest reading is found rather than lost.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::context::Setting;
use super::lexicon::{GLUE, LIGHT, NUMBER_WORDS};
use super::phrases::{self as say, Phrase};
use super::words::Token;
use crate::tiling::conjecture::claim::{Logic, Prop};

/// The ways that a rule matches: where each ends, and what it means.
pub type Found<T> = Vec<(usize, T)>;

/// Enough for any claim that a person could follow.
const MOST_WORK: usize = 400_000;

/// The work charged for each fact in a meaning that is built or copied, so that memory is bounded with time.
const WORK_PER_FACT: usize = 10;

pub struct Parser<'a> {
    pub tokens: &'a [Token],
    pub setting: &'a Setting,
    /// The first token that no rule got past.
    pub furthest: Cell<usize>,
    /// Whether a bare "has a hole" or "balanced" is said of the board.
    pub is_of_boards: bool,
    /// The most pennies that any rule needed, as "on a1, a2 and a3" needs three.
    pub pennies_wanted: Cell<usize>,
    /// For each place, the first token from there on that is not a light word.
    solid: Vec<usize>,
    work: Cell<usize>,
    memory: RefCell<BTreeMap<(&'static str, usize), Found<Prop>>>,
}

impl<'a> Parser<'a> {
    pub fn new(tokens: &'a [Token], setting: &'a Setting, is_of_boards: bool) -> Self {
        let mut solid: Vec<usize> = (0..=tokens.len()).collect();
        let is_light = |at: usize| {
            let is_listed = LIGHT.contains(&&*tokens[at].word) && !may_be_off(tokens, at);
            is_listed || (setting.is_lenient() && is_glue(tokens, at))
        };
        for at in (0..tokens.len()).rev().filter(|&at| is_light(at)) {
            solid[at] = solid[at + 1];
        }
        let (furthest, pennies_wanted, work, memory) = Default::default();
        Self { tokens, setting, furthest, is_of_boards, pennies_wanted, solid, work, memory }
    }

    pub fn is_exhausted(&self) -> bool {
        self.work.get() > MOST_WORK
    }

    /// Counts the work of holding `logic`, and says whether there is room for it.
    pub fn afford<T>(&self, logic: &Logic<T>) -> bool {
        self.work.set(self.work.get() + WORK_PER_FACT * logic.atoms().len());
        !self.is_exhausted()
    }

    /// Counts one step of work, and says whether there is room for it.
    pub fn spend(&self) -> bool {
        self.work.set(self.work.get() + 1);
        !self.is_exhausted()
    }

    /// What `rule`, which is called `name`, finds at `at`. It runs once for each place.
    pub fn remembered(&self, name: &'static str, at: usize, rule: impl Fn() -> Found<Prop>) -> Found<Prop> {
        if !self.memory.borrow().contains_key(&(name, at)) {
            let found = rule();
            let found = if found.iter().all(|(_, prop)| self.afford(prop)) { distinct(found) } else { Vec::new() };
            self.memory.borrow_mut().insert((name, at), found);
        }
        self.memory.borrow()[&(name, at)].iter().take_while(|(_, prop)| self.afford(prop)).cloned().collect()
    }

    pub fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.word)
    }

    /// The place of the next word that is not light.
    pub fn solid(&self, at: usize) -> usize {
        self.solid.get(at).copied().unwrap_or(at)
    }

    /// Whether any of `words` stands from `at` up to `end`.
    pub fn says(&self, at: usize, end: usize, words: &[&str]) -> bool {
        (at..end).any(|at| words.contains(&self.word(at)))
    }

    pub fn passed(&self, at: usize) -> usize {
        self.furthest.set(self.furthest.get().max(at + 1));
        at + 1
    }

    /// `word`, after any light words.
    pub fn eat(&self, at: usize, word: &str) -> Option<usize> {
        self.work.set(self.work.get() + 1);
        let last = self.solid(at);
        let mut at = at;
        while at < last && self.word(at) != word {
            at += 1;
        }
        self.eat_here(at, word)
    }

    /// `word` and nothing before it, as in arithmetic, where "x1 is -2" is no subtraction.
    pub fn eat_here(&self, at: usize, word: &str) -> Option<usize> {
        (self.word(at) == word && !self.is_exhausted()).then(|| self.passed(at))
    }

    /// Every place where `phrase` could end, starting at `at`.
    pub fn one(&self, at: usize, phrase: Phrase) -> Vec<usize> {
        let mut all = Vec::new();
        // Most patterns can be ruled out at a glance.
        let ahead = &self.tokens[at.min(self.tokens.len())..(self.solid(at) + 1).min(self.tokens.len())];
        for pattern in phrase.iter().filter(|pattern| ahead.iter().any(|token| pattern.contains(&*token.word))) {
            let mut ends = vec![at];
            for part in pattern.split(' ') {
                let (choices, is_optional) = part.strip_suffix('?').map_or((part, false), |choices| (choices, true));
                let is_optional = is_optional || (part == "to" && self.setting.is_lenient());
                let after = |&from: &usize| {
                    choices
                        .split('|')
                        .filter_map(move |choice| choice.split('_').try_fold(from, |at, word| self.eat(at, word)))
                };
                ends = ends.iter().flat_map(after).chain(ends.iter().copied().filter(|_| is_optional)).collect();
                if ends.is_empty() {
                    break;
                }
            }
            all.extend(ends);
        }
        distinct(all)
    }

    /// The phrases in turn.
    pub fn all(&self, at: usize, phrases: &[Phrase]) -> Vec<usize> {
        phrases.iter().fold(vec![at], |ends, phrase| self.then(&ends, phrase))
    }

    pub fn then(&self, ends: &[usize], phrase: Phrase) -> Vec<usize> {
        distinct(ends.iter().flat_map(|&at| self.one(at, phrase)).collect())
    }

    pub fn maybe(&self, ends: &[usize], phrase: Phrase) -> Vec<usize> {
        distinct([ends, &self.then(ends, phrase)].concat())
    }

    /// Each phrase that matches, with its meaning.
    pub fn pick<T: Clone>(&self, at: usize, table: &[(Phrase, T)]) -> Found<T> {
        table.iter().flat_map(|(phrase, meaning)| meant(self.one(at, phrase), meaning.clone())).collect()
    }

    /// With or without a "not" at each of `ends`.
    pub fn denial(&self, ends: &[usize]) -> Found<bool> {
        [meant(ends.into(), false), meant(self.then(ends, say::NEVER), true)].concat()
    }

    pub fn whole_number(&self, at: usize) -> Option<(usize, u32)> {
        let at = self.solid(at);
        let word = self.word(at);
        let number =
            word.parse().ok().or_else(|| NUMBER_WORDS.iter().position(|name| *name == word).map(|n| n as u32))?;
        Some((self.passed(at), number))
    }

    /// `first`, then more of `item`, joined by "and" and "or". A mix of the two has a reading each way,
    /// unless commas show which joins last.
    pub fn chain<T: Clone + PartialEq>(
        &self,
        first: Found<Logic<T>>,
        item: &dyn Fn(usize) -> Found<Logic<T>>,
    ) -> Found<Logic<T>> {
        let mut open: Vec<(usize, Vec<Logic<T>>, Vec<Joint>)> =
            first.into_iter().map(|(end, item)| (end, vec![item], Vec::new())).collect();
        let mut found = Vec::new();
        while let Some((at, items, joints)) = open.pop().filter(|(_, items, _)| items.iter().all(|it| self.afford(it)))
        {
            found.extend(groupings(&items, &joints).into_iter().map(|logic| (at, logic)));
            let comma = self.one(at, say::COMMA);
            let mut nexts: Found<Joint> = meant(comma.clone(), Joint { is_and: None, has_comma: true });
            for (from, has_comma) in [(at, false)].into_iter().chain(meant(comma, true)) {
                let words = self.pick(from, &[(say::AND, true), (say::OR, false)]);
                nexts.extend(words.into_iter().map(|(end, is_and)| (end, Joint { is_and: Some(is_and), has_comma })));
            }
            for (from, joint) in nexts {
                open.extend(
                    item(from)
                        .into_iter()
                        .take_while(|_| items.iter().all(|item| self.afford(item)))
                        .map(|(end, next)| (end, [&items[..], &[next]].concat(), [&joints[..], &[joint]].concat())),
                );
            }
        }
        if self.is_exhausted() { Vec::new() } else { distinct(found) }
    }

    /// `inner` between brackets.
    pub fn bracketed<T>(&self, at: usize, inner: impl Fn(usize) -> Found<T>) -> Found<T> {
        let inside = self.one(at, say::OPEN).into_iter().flat_map(inner);
        inside.filter_map(|(end, meaning)| Some((*self.one(end, say::CLOSE).first()?, meaning))).collect()
    }
}

/// "They are of the edge" does not put them on it.
fn may_be_off(tokens: &[Token], at: usize) -> bool {
    let word = |at: usize| tokens.get(at).map_or("", |token| &*token.word);
    let follows_pennies = ["is", "sit", "them", "both", "pennies"].contains(&word(at.wrapping_sub(1)));
    word(at) == "of"
        && follows_pennies
        && word(at + 1) == "the"
        && ["edge", "corner", "center", "middle"].contains(&word(at + 2))
}

fn is_glue(tokens: &[Token], at: usize) -> bool {
    let is_denied = || tokens[..at].iter().any(|token| ["not", "no", "never"].contains(&&*token.word));
    let before = tokens.get(at.wrapping_sub(1)).map_or("", |token| &*token.word);
    match &*tokens[at].word {
        // "Not always" and "no, ..." say something else without them.
        "always" => !is_denied(),
        "," => !["not", "no"].contains(&before),
        "good" | "fine" | "well" | "ok" => ["work", "fit"].contains(&before),
        // "One square in from the edge" counts it.
        "square" => ["center", "middle", "corner", "edge", "diagonal"].contains(&before),
        word => GLUE.contains(&word),
    }
}

#[derive(Clone, Copy)]
struct Joint {
    /// `None` for a bare comma, as in "A, B or C".
    is_and: Option<bool>,
    has_comma: bool,
}

fn groupings<T: Clone>(items: &[Logic<T>], joints: &[Joint]) -> Vec<Logic<T>> {
    let Some(last) = joints.last() else { return items.into() };
    let Some(closing) = last.is_and else { return Vec::new() };
    let kinds: Vec<bool> = joints.iter().map(|joint| joint.is_and.unwrap_or(closing)).collect();
    let has_commas = |kind: bool| joints.iter().zip(&kinds).any(|(joint, &other)| other == kind && joint.has_comma);
    let joining_last = |outer: bool| {
        let mut groups = vec![vec![items[0].clone()]];
        for (item, &kind) in items[1..].iter().zip(&kinds) {
            groups.extend((kind == outer).then(Vec::new));
            groups.last_mut().into_iter().for_each(|group| group.push(item.clone()));
        }
        Logic::joined(outer, groups.into_iter().map(|group| Logic::joined(!outer, group)))
    };
    [false, true].into_iter().filter(|&outer| has_commas(outer) || !has_commas(!outer)).map(joining_last).collect()
}

pub fn meant<T: Clone>(ends: Vec<usize>, meaning: T) -> Found<T> {
    ends.into_iter().map(|end| (end, meaning.clone())).collect()
}

pub fn mapped<T, U>(found: Found<T>, change: impl Fn(T) -> U) -> Found<U> {
    found.into_iter().map(|(end, meaning)| (end, change(meaning))).collect()
}

/// `rule` from each of `ends`.
pub fn from_each<T>(ends: Vec<usize>, rule: impl Fn(usize) -> Found<T>) -> Found<T> {
    ends.into_iter().flat_map(rule).collect()
}

/// `rule` after each match of `found`, given what that match meant.
pub fn after<T, U>(found: Found<T>, rule: impl Fn(usize, T) -> Found<U>) -> Found<U> {
    found.into_iter().flat_map(|(end, meaning)| rule(end, meaning)).collect()
}

pub fn distinct<T: PartialEq>(items: Vec<T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// The matches that reach furthest: "next to each other diagonally" is one idea, and not two.
pub fn longest<T>(mut found: Found<T>) -> Found<T> {
    let last = found.iter().map(|found| found.0).max();
    found.retain(|found| Some(found.0) == last);
    found
}
