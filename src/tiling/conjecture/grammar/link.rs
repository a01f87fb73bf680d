//! How a condition is tied to an outcome, and so which way the claim runs.

use super::outcome::{Outcome, wins};
use super::parser::{Found, Parser, after, distinct, from_each, mapped, meant};
use super::phrases as say;
use super::sentence::names_winner;
use crate::tiling::conjecture::claim::{Part, Prop};

/// Joins the main clause, then the other.
type Connective = fn(Prop, Prop) -> Part;

const IFF: Connective = |main, other| Part::Iff(main, other, None);

/// Words that make a condition necessary, where otherwise it would be enough.
const NEEDS: &[&str] = &["must", "need"];

impl Parser<'_> {
    pub(super) fn linked(&self, at: usize) -> Found<Part> {
        let mut found = self.advice(at);
        if found.is_empty() {
            found = [self.condition_first(at), self.condition_last(at), self.side_by_side(at), self.with_purpose(at)]
                .concat();
        }
        if found.iter().all(|(_, part)| self.afford_part(part)) { distinct(found) } else { Vec::new() }
    }

    /// "Don't put them so, because you will lose" and "put them so, because you will win" both tell what follows if you do.
    pub(super) fn advice(&self, start: usize) -> Found<Part> {
        let orders = [meant(vec![start], say::SINCE_THEN), meant(self.one(start, say::WARNING), say::OR_YOU_WILL)];
        after(orders.concat().into_iter().filter(|&(at, _)| self.word(at) == "put").collect(), |at, joint| {
            after(self.condition(at), |at, condition| {
                mapped(from_each(self.one(at, joint), |at| self.plain_outcome(at)), |main| {
                    Part::If(main, condition.clone())
                })
            })
        })
    }

    fn connective(&self, at: usize) -> Found<Connective> {
        let table: [(_, Connective); 5] = [
            (say::IF, Part::If),
            (say::ONLY_IF, Part::OnlyIf),
            (say::IFF, IFF),
            (say::UNLESS, |main, other| Part::If(main, other.negated())),
            // An exception is said to be one, so the converse is claimed too.
            (say::EXCEPT, |main, other| IFF(main, other.negated())),
        ];
        self.pick(at, &table)
    }

    pub(super) fn plain_outcome(&self, at: usize) -> Found<Prop> {
        without_only(self.outcome(at))
    }

    /// Statements that name no winner.
    fn condition(&self, at: usize) -> Found<Prop> {
        self.prop(at).into_iter().filter(|(_, prop)| !names_winner(prop)).collect()
    }

    /// "B or if C".
    fn alternatives(&self, at: usize) -> Found<Prop> {
        self.remembered("alternatives", at, || {
            let first = self.prop(at);
            let more = after(first.clone(), |at, first| {
                let rest = from_each(self.one(at, say::OR_IF), |at| self.alternatives(at));
                mapped(rest, |rest| Prop::joined(false, [first.clone(), rest]))
            });
            [first, more].concat()
        })
    }

    /// "If B, then A", and "if C, then A exactly when B".
    fn condition_first(&self, at: usize) -> Found<Part> {
        let is_given = !self.one(at, say::IF).is_empty() && self.word(at) != "even";
        after(self.connective(at), |at, make| {
            after(self.alternatives(at), |end, condition| {
                let conceded =
                    if is_given && self.word(end) == "," { self.concession(end, &condition) } else { Vec::new() };
                let stops = if self.setting.is_lenient() { self.one(end, say::FULL_STOP) } else { Vec::new() };
                from_each([self.maybe(&[end], say::THEN), self.then(&conceded, say::THEN), stops].concat(), |at| {
                    // With no comma or "then", only a winner or a new subject shows where the condition stops.
                    let is_marked = at > end || !self.one(at, say::TOGETHER).is_empty();
                    let mut mains = self.prop(at);
                    mains.retain(|(_, main)| is_marked || names_winner(main) || names_winner(&condition));
                    let mut found = mapped(mains, |main| make(main, condition.clone()));
                    if is_given {
                        let nested = [self.condition_last(at), self.with_purpose(at)].concat();
                        found.extend(mapped(nested, |part| given(&condition, part)));
                    }
                    found
                })
            })
        })
    }

    /// "A if B", "B means A", "A only wins if B", "A wins by B".
    fn condition_last(&self, start: usize) -> Found<Part> {
        let mut found = after(self.prop(start), |at, main| {
            let mut joints = from_each(self.maybe(&[at], say::PAUSE), |at| self.connective(at));
            // "Paperclips always win, but only if ..." says that they do win then.
            let but_only = self.one(at, say::BUT_ONLY_IF);
            if !but_only.is_empty() && names_winner(&main) && self.says(start, at, &["always", "time"]) {
                joints = meant(but_only, IFF);
            }
            if !self.says(start, at, NEEDS) {
                joints.extend(meant(self.one(at, say::MEANS), (|main, other| Part::If(other, main)) as Connective));
            }
            // "Same color and pennies win if ..." is no conjunction to conclude.
            joints.retain(|_| !(names_winner(&main) && self.says(start, at, &["put"]) && main.atoms().len() > 1));
            after(joints, |at, make| mapped(self.alternatives(at), |other| make(main.clone(), other)))
        });
        found.extend(after(self.outcome(start), |at, outcome| self.after_outcome(at, &outcome)));
        // "Pennies can win by ..." gives a way that works.
        if !self.says(start, self.tokens.len(), &["only"]) {
            found.extend(after(self.possible_outcome(start), |at, main| {
                let ways = from_each(self.eat_here(at, "by").into_iter().collect(), |at| self.condition(at));
                mapped(ways, |other| Part::If(main.clone(), other))
            }));
        }
        found
    }

    fn after_outcome(&self, at: usize, outcome: &Outcome) -> Found<Part> {
        let make = if outcome.has_only { Part::OnlyIf } else { Part::If };
        let means = |at| {
            let is_placed = ["on", "in", "at", "from"].contains(&self.word(at));
            [self.one(at, say::BY), if is_placed { vec![at] } else { Vec::new() }].concat()
        };
        let mut joints: Found<Connective> = meant([means(at), self.one(at, say::IF)].concat(), make);
        if !outcome.has_only {
            joints.extend(meant(
                self.one(at, say::ONLY).into_iter().flat_map(means).collect(),
                Part::OnlyIf as Connective,
            ));
            joints.extend(meant(
                self.one(at, say::WITHOUT),
                (|main, other| Part::If(main, other.negated())) as Connective,
            ));
            // "Pennies win = same color" does not say which way it runs.
            joints.extend(self.pick(at, &[(say::AMOUNTS_TO, Part::If as Connective), (say::AMOUNTS_TO, IFF)]));
        }
        after(joints, |at, make| {
            let conditions = self.alternatives(at).into_iter().filter(|(_, other)| !names_winner(other)).collect();
            mapped(conditions, |other| make(outcome.prop.clone(), other))
        })
    }

    /// A condition, then an outcome, with no "if": "same color, pennies win", "put them on black and you win".
    fn side_by_side(&self, start: usize) -> Found<Part> {
        let only: Vec<usize> =
            self.one(start, say::ONLY).into_iter().filter(|&at| self.whole_number(at).is_none()).collect();
        let starts = [meant(self.maybe(&[start], say::WITH), false), meant(self.maybe(&only, say::WITH), true)];
        after(starts.concat(), |at, has_only| {
            after(self.condition(at), |end, condition| {
                if self.says(start, end, NEEDS) {
                    // "They must match, or else paperclips win."
                    let rest = from_each(self.one(end, say::OR_ELSE), |at| self.plain_outcome(at));
                    return mapped(rest, |main| Part::If(main, condition.clone().negated()));
                }
                let mut outcomes = from_each(self.maybe(&[end], say::LEADS_TO), |at| self.outcome(at));
                outcomes.retain(|(_, outcome)| names_winner(&outcome.prop));
                // Pennies that lie so win or lose. A bare "same color wins" does not say for whom.
                let are_pennies = self.says(start, end, &["pennies", "penny", "they", "them", "put"]);
                let sides = if are_pennies { vec![false] } else { vec![false, true] };
                for &side in &sides {
                    let fates = from_each(self.maybe(&[end], say::AND_SO), |at| self.fate(at, side));
                    outcomes.extend(fates.into_iter().filter(|&(last, _)| {
                        self.says(end, last, &["win", "lose", "beat", "stop", "block", "winner", "loser"])
                    }));
                }
                let named = from_each(self.one(end, say::NAMES), |at| self.player(at));
                let mut found = mapped(named, |side| Part::If(wins(side), condition.clone()));
                found.retain(|&(end, _)| !has_only && ["", ".", ",", ";", "and"].contains(&self.word(end)));
                let strengths = [
                    (say::IS_ENOUGH, Part::If as Connective),
                    (say::IS_NEEDED, Part::OnlyIf),
                    (say::IS_EXACTLY_ENOUGH, IFF),
                ];
                for (at, make) in self.pick(end, &strengths).into_iter().filter(|_| !has_only) {
                    found.extend(mapped(self.purpose(at, &sides), |main| make(main, condition.clone())));
                }
                found.extend(after(outcomes, |at, outcome| {
                    let make = if has_only { Part::OnlyIf } else { Part::If };
                    let mut found = Vec::new();
                    if !outcome.has_only {
                        found.push((at, make(outcome.prop.clone(), condition.clone())));
                    }
                    if !has_only
                        && !self.says(end, at, &["and", "."])
                        && self.one(at, say::IF).len() + self.one(at, say::BY).len() > 0
                    {
                        found.extend(mapped(self.after_outcome(at, &outcome), |part| given(&condition, part)));
                    }
                    found
                }));
                found
            })
        })
    }

    /// "To win", "for paperclips to win", "if you want to cover it". With no player named, `sides` may be meant.
    fn purpose(&self, at: usize, sides: &[bool]) -> Found<Prop> {
        from_each(self.maybe(&[at], say::IN_ORDER), |at| {
            let unnamed = from_each(self.one(at, say::TO), |at| {
                let won = sides.iter().flat_map(|&side| self.fate(at, side));
                let covered =
                    self.fate(at, true).into_iter().filter(|&(end, _)| !self.says(at, end, &["win", "lose", "beat"]));
                let made = from_each(self.eat_here(at, "make").into_iter().collect(), |at| self.outcome(at));
                without_only(won.chain(covered).chain(made).collect())
            });
            let named = from_each(self.one(at, say::FOR_OR_WANT), |at| self.infinitive(at));
            [unnamed, named].concat()
        })
    }

    /// "Paperclips to win", "it to work".
    fn infinitive(&self, at: usize) -> Found<Prop> {
        let mut found = after(self.someone(at), |at, side| {
            without_only(from_each(self.one(at, say::TO), |at| self.fate(at, side)))
        });
        let things = [self.one(at, say::THE_BOARD), self.one(at, say::THE_REST)].concat();
        let rest = from_each(self.then(&things, say::TO), |at| self.impersonal(at));
        found.extend(without_only(rest));
        found
    }

    /// "You should put them" is advice, and not a need.
    fn is_urged(&self, at: usize) -> bool {
        (at..at + 4).any(|at| (self.word(at), self.word(at + 1)) == ("should", "put"))
    }

    /// What is needed for an outcome, or advised for it.
    fn with_purpose(&self, start: usize) -> Found<Part> {
        let you = self.setting.sides("you");
        let mut found = after(self.purpose(start, &you), |end, main| {
            from_each(self.maybe(&[end], say::PAUSE), |at| {
                let is_urged = self.is_urged(at);
                let is_advice = is_urged
                    || ["put", "just", "make"].contains(&self.word(at))
                    || !self.one(at, say::ALL_IT_TAKES).is_empty();
                let conditions = from_each(self.maybe(&[at], say::ALL_IT_TAKES), |at| self.condition(at));
                after(conditions, |end, other| match (is_advice, self.says(at, end, NEEDS)) {
                    (true, _) => vec![(end, Part::If(main.clone(), other))],
                    (false, true) => vec![(end, Part::OnlyIf(main.clone(), other))],
                    (false, false) => Vec::new(),
                })
            })
        });
        // "Paperclips need different colors to win", "the pennies must match to win".
        let needers = after(self.someone(start), |at, side| meant(self.one(at, say::NEED), vec![side]));
        let are_pennies = ["pennies", "they", "both", "A"].contains(&self.word(self.solid(start)))
            || self.player(start).iter().any(|&(_, side)| !side);
        let needers = [needers, vec![(start, if are_pennies { vec![false] } else { you })]].concat();
        found.extend(after(needers, |at, sides| {
            after(self.condition(at), |end, other| {
                let make = match (self.says(start, end, NEEDS), self.word(start)) {
                    (true, _) => Part::OnlyIf,
                    (false, "put" | "just") => Part::If,
                    (false, _) if self.is_urged(start) => Part::If,
                    _ => return Vec::new(),
                };
                if self.says(start, end, &["just", "only"]) && self.says(start, end, NEEDS) {
                    return Vec::new();
                }
                mapped(from_each(self.maybe(&[end], say::COMMA), |at| self.purpose(at, &sides)), |main| {
                    make(main, other.clone())
                })
            })
        }));
        for (at, make) in self.pick(start, &[(say::ONLY_WAY, Part::OnlyIf as Connective), (say::ONE_WAY, Part::If)]) {
            let mains = [
                self.purpose(at, &self.setting.sides("you")),
                from_each(self.maybe(&[at], say::THAT), |at| self.possible_outcome(at)),
            ];
            found.extend(after(mains.concat(), |at, main| {
                let ways = from_each(self.maybe(&self.one(at, say::IS), say::WAY_IS), |at| self.condition(at));
                mapped(ways, |other| make(main.clone(), other))
            }));
        }
        found
    }
}

fn without_only(found: Found<Outcome>) -> Found<Prop> {
    found.into_iter().filter(|(_, outcome)| !outcome.has_only).map(|(end, outcome)| (end, outcome.prop)).collect()
}

/// `part`, said only of the games where `condition` is so.
pub fn given(condition: &Prop, part: Part) -> Part {
    let with = |prop: Prop| Prop::joined(true, [condition.clone(), prop]);
    match part {
        Part::If(main, other) => Part::If(main, with(other)),
        Part::OnlyIf(main, other) => Part::If(other, with(main)),
        Part::Iff(main, other, given) => Part::Iff(main, other, Some(given.map_or(condition.clone(), with))),
        Part::Always(main) => Part::If(main, condition.clone()),
        Part::Sometimes(main, given) => Part::Sometimes(main, Some(given.map_or(condition.clone(), with))),
    }
}
