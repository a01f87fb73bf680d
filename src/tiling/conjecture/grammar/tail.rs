//! What may follow a conditional: its converse, an exception, or words that add nothing to it.

use super::outcome::wins;
use super::parser::{Found, Parser, after, from_each, mapped, meant};
use super::phrases as say;
use super::sentence::names_winner;
use crate::tiling::conjecture::claim::{Fact, Logic, Part, Place, Prop, Relation, Who};

impl Parser<'_> {
    pub(super) fn conditional(&self, start: usize) -> Found<Vec<Part>> {
        after(self.linked(start), |at, part| {
            let mut found = vec![(at, vec![part.clone()])];
            if let Part::If(main, other) | Part::OnlyIf(main, other) = &part {
                let both_ways = vec![Part::Iff(main.clone(), other.clone(), None)];
                found.extend(meant(self.one(at, say::BACKWARD), both_ways.clone()));
                found.extend(mapped(self.otherwise(start, at, main), |rest| match &part {
                    Part::If(..) if rest == main.clone().negated() => both_ways.clone(),
                    _ => vec![part.clone(), Part::If(rest, other.clone().negated())],
                }));
            }
            if let Part::If(main, other) = &part {
                found.extend(meant(
                    [self.concession(at, other), self.said_again(at, main)].concat(),
                    vec![part.clone()],
                ));
                found.extend(mapped(self.contrast(start, at, main), |condition| {
                    if condition == other.clone().negated() {
                        return vec![Part::Iff(main.clone(), other.clone(), None)];
                    }
                    vec![part.clone(), Part::If(main.clone().negated(), condition)]
                }));
                let but_for = |exception: &Prop| Prop::joined(true, [other.clone(), exception.clone().negated()]);
                let exceptions = from_each(self.one(at, say::JUST_UNLESS), |at| self.prop(at));
                found.extend(mapped(exceptions, |exception| vec![Part::If(main.clone(), but_for(&exception))]));
                for (end, exception) in from_each(self.one(at, say::BUT_NOT_IF), |at| self.prop(at)) {
                    if exception == other.clone().negated() {
                        found.push((end, vec![Part::Iff(main.clone(), other.clone(), None)]));
                        continue;
                    }
                    if exclude_each_other(other, &exception) {
                        found.push((end, vec![part.clone(), Part::If(main.clone().negated(), exception)]));
                        continue;
                    }
                    // It may or may not say who wins in the excepted games.
                    let rule = Part::If(main.clone(), but_for(&exception));
                    found.push((end, vec![rule.clone(), Part::If(main.clone().negated(), exception)]));
                    found.push((end, vec![rule]));
                }
            }
            if let Part::If(main, other) | Part::Iff(main, other, None) = &part {
                // "When both are black and when both are white" lists two cases.
                let mut cases = from_each(self.one(at, say::AND_IF), |at| self.prop(at));
                cases.retain(|(_, case)| exclude_each_other(other, case));
                found.extend(mapped(cases, |case| {
                    let (main, either) = (main.clone(), Prop::joined(false, [other.clone(), case]));
                    vec![if matches!(part, Part::If(..)) {
                        Part::If(main, either)
                    } else {
                        Part::Iff(main, either, None)
                    }]
                }));
            }
            if let Part::Iff(main, other, _) = &part {
                let mut denials = from_each(self.one(at, say::BUT_NOT_IF), |at| self.prop(at));
                denials.retain(|(_, exception)| *exception == other.clone().negated());
                found.extend(mapped(denials, |_| vec![part.clone()]));
                found.extend(meant(self.concession(at, other), vec![part.clone()]));
                let echoes =
                    self.otherwise(start, at, main).into_iter().filter(|(_, rest)| *rest == main.clone().negated());
                found.extend(mapped(echoes.collect(), |_| vec![part.clone()]));
            }
            found
        })
    }

    /// The ends of "even if they are far apart", which names games that `condition` has claimed already.
    pub(super) fn concession(&self, at: usize, condition: &Prop) -> Vec<usize> {
        // Of the board, or of games that the condition leaves out, it would widen the claim.
        let is_idle = |prop: &Prop| {
            !names_winner(prop)
                && !prop.atoms().iter().any(|fact| fact.is_about_the_board())
                && !exclude_each_other(condition, prop)
        };
        let starts = self.one(at, say::EVEN_IF);
        let named = from_each(starts.clone(), |at| self.prop(at)).into_iter().filter(|(_, prop)| is_idle(prop));
        named.map(|it| it.0).chain(self.then(&starts, say::NEAR_OR_FAR)).collect()
    }

    /// The ends of words that only repeat `main`, and close their sentence.
    pub(super) fn said_again(&self, at: usize, main: &Prop) -> Vec<usize> {
        let settled = |prop: &Prop| prop.settled(&Fact::PaperclipsWin);
        let again = from_each(self.maybe(&[at], say::IN_OTHER_WORDS), |at| self.single_outcome(at));
        let is_echo = |(end, outcome): &(usize, super::outcome::Outcome)| {
            !outcome.has_only && settled(&outcome.prop) == settled(main) && ["", ".", "!"].contains(&self.word(*end))
        };
        again.into_iter().filter(is_echo).map(|it| it.0).collect()
    }

    /// The second condition of "if A it works, if B it doesn't". The pronoun must be one that `main` was said of.
    fn contrast(&self, start: usize, at: usize, main: &Prop) -> Found<Prop> {
        let is_denied = self.says(start, at, &["not", "never", "no"]);
        let is_cover = main.settled(&Fact::PaperclipsWin) == wins(!is_denied);
        let echo = |from: usize| {
            let fits = match self.word(self.solid(from)) {
                "it" => is_cover && self.says(start, at, &["work", "possible", "covered", "coverable"]),
                "you" | "i" => is_cover && self.says(start, at, &["cover"]),
                "they" => !is_denied && names_winner(main) && self.says(start, at, &["win"]),
                _ => false,
            };
            if fits { self.one(from, if is_denied { say::THEY_DO } else { say::THEY_DO_NOT }) } else { Vec::new() }
        };
        let condition = |ends: &[usize]| {
            let mut found = from_each(self.then(ends, say::IF), |at| self.prop(at));
            found.retain(|(_, prop)| !names_winner(prop));
            found
        };
        let breaks = self.maybe(&[at], say::ALSO);
        let mut found = after(condition(&breaks), |at, prop| {
            meant(self.maybe(&[at], say::THEN).into_iter().flat_map(echo).collect(), prop)
        });
        // "Different colors work, same colors don't."
        if !is_denied
            && !self.says(start, at, &["if", "when", "whenever", "put"])
            && self.says(start, at, &["work", "possible", "impossible"])
        {
            let bare = from_each(self.one(at, say::ALSO), |at| self.prop(at));
            found.extend(after(bare.into_iter().filter(|it| !names_winner(&it.1)).collect(), |at, prop| {
                let ends = self.one(at, say::NEVER).into_iter().filter(|&end| ["", ".", "!"].contains(&self.word(end)));
                meant(ends.collect(), prop)
            }));
        }
        found.extend(condition(&breaks.into_iter().flat_map(echo).collect::<Vec<_>>()));
        found
    }

    /// What is said of the other games, after a conditional from `start` to `at`: "otherwise they don't".
    fn otherwise(&self, start: usize, at: usize, main: &Prop) -> Found<Prop> {
        let is_affirmed = !self.says(start, at, &["not", "never", "no", "neither", "none", "unless"]);
        let says_win = names_winner(main) && is_affirmed && self.says(start, at, &["win"]);
        let breaks = self.maybe(&[at], say::ALSO);
        let markers = |ends: &[usize]| {
            let echoes = if is_affirmed { self.then(ends, say::IF_THEY_ARE_NOT) } else { Vec::new() };
            // "If not (...)" opens a condition of its own.
            [self.then(ends, say::OTHERWISE), echoes]
                .concat()
                .into_iter()
                .filter(|&at| self.word(at) != "(")
                .collect::<Vec<_>>()
        };
        let mut found = from_each(self.maybe(&markers(&breaks), say::THEN), |at| {
            let mut found = self.prop(at);
            if is_affirmed {
                found.extend(meant(self.one(at, say::THEY_DO_NOT), main.clone().negated()));
            }
            if says_win {
                found.extend(after(self.player(at), |at, side| {
                    meant(self.eat(at, "do").into_iter().collect(), wins(side))
                }));
            }
            found
        });
        found.extend(after(from_each(breaks, |at| self.plain_outcome(at)), |at, rest| meant(markers(&[at]), rest)));
        found
    }
}

/// Whether it is plain that no game meets both, so that the second can be no exception to the first.
pub fn exclude_each_other(one: &Prop, other: &Prop) -> bool {
    use Relation::*;
    let colors_match = |prop: &Prop| match prop {
        Logic::Is(Fact::Pair(SameColor | Diagonal | LongDiagonal | CornerToCorner)) => Some(true),
        Logic::Is(Fact::Pair(Adjacent | Above | Beside | Knight)) => Some(false),
        Logic::Is(Fact::Pennies(Who::Both, spot)) if spot.atoms() == [&Place::Dark] => Some(true),
        Logic::Is(Fact::OneEach(a, b)) if a.atoms() == [&Place::Dark] && *a == b.clone().negated() => Some(false),
        _ => (*prop == Logic::Is(Fact::Pair(SameColor)).negated()).then_some(false),
    };
    match (one, other) {
        (Logic::Is(Fact::Pair(a @ (SameRow | SameColumn))), Logic::Is(Fact::Pair(b @ (SameRow | SameColumn)))) => {
            a != b
        }
        (Logic::Is(Fact::Pennies(Who::Both, a)), Logic::Is(Fact::Pennies(Who::Both, b))) => *a == b.clone().negated(),
        _ => colors_match(one).zip(colors_match(other)).is_some_and(|(a, b)| a != b),
    }
}
