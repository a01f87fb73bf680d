//! Whole claims, and the statements that make them up.

use super::parser::{Found, Parser, after, distinct, from_each, mapped};
use super::phrases as say;
use crate::tiling::conjecture::claim::{Fact, Logic, Part, Prop, Quality};

pub fn names_winner(prop: &Prop) -> bool {
    prop.mentions(&Fact::PaperclipsWin) || prop.mentions(&Fact::Covered)
}

impl Parser<'_> {
    /// Every reading that uses all the words.
    pub(super) fn claims(&self) -> Vec<Vec<Part>> {
        let claims = self.complete(from_each(self.starts(), |at| [self.parts(at), self.some_game(at)].concat()));
        distinct(claims.iter().flat_map(|parts| settle_covered(parts)).collect())
    }

    pub(super) fn props(&self) -> Vec<Prop> {
        distinct(self.complete(from_each(self.starts(), |at| self.prop(at))))
    }

    fn starts(&self) -> Vec<usize> {
        (0..3).fold(vec![0], |starts, _| self.maybe(&starts, say::OPENER))
    }

    fn complete<T>(&self, found: Found<T>) -> Vec<T> {
        // A last light word, as in "or a", shows that the sentence broke off, unless it ends a verb: "fill it in".
        let is_last = |at: usize| {
            let stop = self.solid(at);
            !self.says(at, stop, &["the", "a", "an", "of", "to", "that", "their", "with", "very", "then", "so"])
                && (stop..self.tokens.len()).all(|at| [".", "!", ",", ";"].contains(&self.word(at)))
        };
        // A whole claim followed by a stray word: that word is at fault, though some rule may have tried it.
        let stray = found.iter().map(|found| self.solid(found.0)).max().filter(|&at| at + 1 == self.tokens.len());
        if let Some(at) = stray.filter(|&at| self.one(at, say::LEADS_ON).is_empty()) {
            self.furthest.set(at);
        }
        found.into_iter().filter(|found| is_last(found.0)).map(|found| found.1).collect()
    }

    /// "In some game where B, A". The other ways to say so are read for their gist.
    fn some_game(&self, at: usize) -> Found<Vec<Part>> {
        from_each(self.one(at, say::IN_SOME_GAME), |at| {
            let conditions = from_each(self.one(at, say::WHERE), |at| self.prop(at));
            after([mapped(conditions, Some), vec![(at, None)]].concat(), |at, given| {
                let outcomes = from_each(self.one(at, say::COMMA), |at| self.plain_outcome(at));
                mapped(outcomes, |main| vec![Part::Sometimes(main, given.clone())])
            })
        })
    }

    /// One statement, or several conditional ones.
    fn parts(&self, at: usize) -> Found<Vec<Part>> {
        // "A and pennies win" is a conditional, and nobody claims both of every game.
        let mut plain = self.prop(at);
        plain.retain(|(_, prop)| !(matches!(prop, Logic::All(_)) && names_winner(prop)));
        plain.retain(|_| self.advice(at).is_empty());
        // "You should always pick black" is advice, and says nothing of every game.
        let is_advice = |end| {
            self.says(at, end, &["should"]) || self.says(at, end, &["always", "never"]) && self.says(at, end, &["put"])
        };
        plain.retain(|(end, prop)| names_winner(prop) || !is_advice(*end));
        let open_ends: Vec<usize> =
            self.outcome(at).into_iter().filter(|it| it.1.needs_condition).map(|it| it.0).collect();
        plain.retain(|(end, _)| !open_ends.contains(end));
        let mut found = mapped(plain, |prop| vec![Part::Always(prop)]);
        let mut open = self.conditional(at);
        while let Some((at, parts)) = open.pop().filter(|_| !self.is_exhausted()) {
            // With no word between them, two rules for one winner may be one rule with two conditions.
            let mut run_on = self.conditional(at);
            let winner = |part: &Part| sides(part)[0].settled(&Fact::PaperclipsWin);
            let is_parted = [",", ".", ";"].contains(&self.before(at));
            run_on.retain(|(_, more)| is_parted || winner(&more[0]) != winner(&parts[parts.len() - 1]));
            let nexts = [run_on, from_each(self.one(at, say::ALSO), |at| self.conditional(at))].concat();
            let nexts = distinct(nexts).into_iter().take_while(|_| parts.iter().all(|part| self.afford_part(part)));
            open.extend(mapped(nexts.collect(), |more| [parts.clone(), more].concat()));
            found.push((at, parts));
        }
        if self.is_exhausted() { Vec::new() } else { distinct(found) }
    }

    pub(super) fn afford_part(&self, part: &Part) -> bool {
        sides(part).into_iter().all(|prop| self.afford(prop))
    }
}

fn sides(part: &Part) -> Vec<&Prop> {
    match part {
        Part::Always(main) => vec![main],
        Part::If(main, other) | Part::OnlyIf(main, other) => vec![main, other],
        Part::Iff(main, other, given) => [main, other].into_iter().chain(given).collect(),
        Part::Sometimes(main, given) => [main].into_iter().chain(given).collect(),
    }
}

/// "The board can be covered" means the rest of it. Beside a winner, or a fact of the board alone, it may mean the
/// empty board.
fn settle_covered(parts: &[Part]) -> Vec<Vec<Part>> {
    let settled = |meant: &Fact| {
        let rest_unless =
            |prop: &Prop, is_unsure: bool| prop.settled(if is_unsure { meant } else { &Fact::PaperclipsWin });
        let unsettles = |prop: &Prop| names_winner(prop) || prop.atoms().iter().all(|fact| fact.is_about_the_board());
        let part = |part: &Part| match part {
            Part::Always(main) => Part::Always(rest_unless(main, false)),
            Part::If(main, other) => Part::If(rest_unless(main, false), rest_unless(other, unsettles(main))),
            Part::OnlyIf(main, other) => {
                Part::OnlyIf(rest_unless(main, names_winner(other)), rest_unless(other, unsettles(main)))
            }
            Part::Iff(main, other, given) => Part::Iff(
                rest_unless(main, names_winner(other)),
                rest_unless(other, names_winner(main)),
                given.as_ref().map(|given| given.settled(meant)),
            ),
            Part::Sometimes(main, given) => {
                Part::Sometimes(rest_unless(main, false), given.as_ref().map(|given| given.settled(meant)))
            }
        };
        parts.iter().map(part).collect()
    };
    [Fact::PaperclipsWin, Fact::Board(Quality::Coverable)].iter().map(settled).collect()
}
