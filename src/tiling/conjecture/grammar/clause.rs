//! Statements that are true or false of a game, and what is said of the squares that the pennies leave.

use super::parser::{Found, Parser, after, distinct, from_each, longest, mapped, meant};
use super::phrases as say;
use super::sentence::names_winner;
use crate::tiling::conjecture::cases::MAX_PENNIES;
use crate::tiling::conjecture::claim::{Comparison, Expr, Fact, Logic, Operator, Prop, Quantity};

impl Parser<'_> {
    /// Clauses joined by "and" and "or".
    pub(super) fn prop(&self, at: usize) -> Found<Prop> {
        self.remembered("prop", at, || {
            let mut first = from_each(self.maybe(&[at], say::EITHER), |at| self.clause(at));
            if !self.is_of_boards {
                first.extend(self.of_pennies_unnamed(at));
            }
            self.chain(first, &|at| self.clause(at))
        })
    }

    fn clause(&self, at: usize) -> Found<Prop> {
        self.remembered("clause", at, || {
            let mut found = [self.plain_outcome(at), self.fact(at), self.bracketed(at, |at| self.prop(at))].concat();
            let bracketed = from_each(self.one(at, say::NOT), |at| self.bracketed(at, |at| self.prop(at)));
            found.extend(mapped(bracketed, Prop::negated));
            // "Aren't they side by side?" asks, and denies nothing.
            let denials =
                self.one(at, say::NOT).into_iter().filter(|&end| !(self.word(end) == "they" && self.solid(at) > at));
            found.extend(after(from_each(denials.collect(), |at| self.fact(at)), |end, prop| {
                let is_not_both = self.says(at, end, &["both", "all", "every"]) || self.solid(at) == at;
                let readings = if is_not_both { vec![prop.negated()] } else { self.denials(&prop, false) };
                readings.into_iter().map(|prop| (end, prop)).collect()
            }));
            let neither = self
                .one(at, say::NEITHER)
                .into_iter()
                .filter(|&at| self.one(at, say::OF_THEM).is_empty() || self.word(at) == "the")
                .collect();
            // "It is not true that pennies win if..." denies a whole claim, which no one game could refute.
            let mut denied = from_each(self.one(at, say::NOT_TRUE), |at| self.prop(at));
            denied.retain(|(end, prop)| !names_winner(prop) && !self.says(at, *end, &["always", "never", "time"]));
            found.extend(mapped(denied, Prop::negated));
            found.extend(after(from_each(neither, |at| self.clause(at)), |at, one| {
                mapped(from_each(self.one(at, say::NOR), |at| self.clause(at)), |other| {
                    Prop::joined(false, [one.clone(), other]).negated()
                })
            }));
            found
        })
    }

    fn fact(&self, at: usize) -> Found<Prop> {
        self.remembered("fact", at, || {
            let of_game = if self.is_of_boards && self.one(at, say::TOGETHER).is_empty() {
                Vec::new()
            } else {
                self.about_pennies(at)
            };
            let counted = from_each(self.maybe(&[at], say::YOU_HAVE), |at| self.counted_colors(at));
            let counted = longest(after(counted, |end, prop| meant(self.maybe(&[end], say::REMAIN), prop)));
            let of_squares = [self.about_squares(at), self.about_colors_left(at), counted].concat();
            [of_game, of_squares, self.about_board(at), self.formula(at)].concat()
        })
    }

    pub(super) fn about_squares(&self, at: usize) -> Found<Prop> {
        let mut found = after(self.pick(at, &[(say::A_THING, false), (say::NO_THING, true)]), |at, is_none| {
            let things = self.pick(at, &[(say::FREE_SQUARE, Fact::CutOff), (say::FREE_CORNER, Fact::CornerTrapped)]);
            let mut facts =
                after(things, |at, fact| meant(self.maybe(&self.one(at, say::CUT_OFF), say::CUT_OFF), fact));
            facts.extend(from_each(self.one(at, say::TRAPPED), |at| self.trappable(at)));
            facts.extend(meant(self.odd_part(at), Fact::OddPart));
            mapped(facts, |fact| Logic::Is(fact).negated_if(is_none))
        });
        found.extend(meant(self.one(at, say::ALL_PARTS_EVEN), Logic::Is(Fact::OddPart).negated()));
        found.extend(after(self.denial(&self.one(at, say::THE_BOARD)), |at, is_denied| {
            mapped(from_each(self.one(at, say::IS_SPLIT), |at| self.pieces(at)), |prop| prop.negated_if(is_denied))
        }));
        let whole = self.then(&[self.one(at, say::THE_BOARD), self.one(at, say::THE_REST)].concat(), say::IN_ONE_PIECE);
        // "The board is connected" is said of its shape.
        let is_of_game =
            |&end: &usize| self.says(at, end, &["sit", "really", "rest", "left", "remain", "free", "empty", "part"]);
        found.extend(meant(whole.into_iter().filter(is_of_game).collect(), Logic::Is(Fact::Split).negated()));
        let circuits = [(say::CIRCUIT_HAD, false), (say::NO_CIRCUIT_HAD, true)];
        let mut free = from_each(self.one(at, say::THE_REST), |at| self.pick(at, &circuits));
        free.extend(after(self.drawn_circuit(at), |at, is_denied| {
            meant(self.all(at, &[say::THROUGH, say::THE_REST]), is_denied)
        }));
        found.extend(mapped(free, |is_denied| Logic::Is(Fact::FreeCircuit).negated_if(is_denied)));
        longest(found)
    }

    fn trappable(&self, at: usize) -> Found<Fact> {
        longest(self.pick(at, &[(say::FREE_SQUARE, Fact::CutOff), (say::FREE_CORNER, Fact::CornerTrapped)]))
    }

    /// What the pennies do to the board: "trap a corner", "cut it in two".
    pub(super) fn deed(&self, at: usize) -> Found<Prop> {
        let object = |at| from_each(self.maybe(&[at], say::A_THING), |at| self.trappable(at));
        let mut trapped = from_each(self.one(at, say::TRAP), object);
        trapped
            .extend(after(from_each(self.one(at, say::CUT), object), |at, fact| meant(self.one(at, say::OFF), fact)));
        trapped.extend(after(from_each(self.one(at, say::LEAVE), object), |at, fact| {
            meant(self.one(at, say::CUT_OFF), fact)
        }));
        trapped.extend(meant(self.one(at, say::AROUND_A_CORNER), Fact::CornerTrapped));
        // One penny alone cannot be round a corner.
        if !["one", "1", "penny", "other"].contains(&self.word(self.subject_before(at))) {
            trapped.extend(meant(self.one(at, say::ROUND_A_CORNER), Fact::CornerTrapped));
        }
        let mut found = mapped(trapped, Logic::Is);
        let leaves = self.maybe(&[self.one(at, say::TRAP), self.one(at, say::LEAVE)].concat(), say::A_THING);
        found.extend(from_each(leaves, |at| meant(self.odd_part(at), Logic::Is(Fact::OddPart))));
        found.extend(meant(self.all(at, &[say::TRAP, say::ODD_SQUARES_OF]), Logic::Is(Fact::OddPart)));
        found.extend(from_each(self.one(at, say::SPLIT), |at| self.pieces(at)));
        found.extend(from_each(self.one(at, say::LEAVE), |at| self.color_counts(at)));
        let ends = |at| self.maybe(&self.maybe(&[at], say::SO_IT_IS_STUCK), say::WITH_THE_PENNIES);
        longest(after(found, |at, prop| meant(ends(at), prop)))
    }

    /// The place of the last word before `at` that is not light.
    fn subject_before(&self, at: usize) -> usize {
        (0..at).rfind(|&at| self.solid(at) == at).unwrap_or(usize::MAX)
    }

    /// What the board is split into, if that is said. An odd part is then a part of a split board.
    fn pieces(&self, at: usize) -> Found<Prop> {
        let (split, odd) = (Logic::Is(Fact::Split), Logic::Is(Fact::OddPart));
        let mut found = meant(self.maybe(&[at], say::IN_PIECES), split.clone());
        let parts =
            from_each(self.maybe(&self.maybe(&self.maybe(&[at], say::IN_PIECES), say::SO_THAT), say::A_THING), |at| {
                meant(self.odd_part(at), ())
            });
        found.extend(mapped(parts, |()| Prop::joined(true, [split.clone(), odd.clone()])));
        found.extend(meant(self.one(at, say::IN_EVEN_PIECES), Prop::joined(true, [split, odd.negated()])));
        found
    }

    fn odd_part(&self, at: usize) -> Vec<usize> {
        self.maybe(&self.one(at, say::ODD_PART), say::REMAIN)
    }

    pub(super) fn about_colors_left(&self, at: usize) -> Found<Prop> {
        from_each(self.maybe(&[at], say::YOU_HAVE), |at| {
            let mut found = after(self.color_counts(at), |end, prop| {
                let is_left = self.says(at, end, &["left", "remain", "free", "uncovered", "empty"]);
                meant(if is_left { vec![end] } else { self.one(end, say::REMAIN) }, prop)
            });
            let free = Expr::Quantity(Quantity::FreeDark).with(Operator::Plus, Expr::Quantity(Quantity::FreeLight));
            found.extend(after(self.parity(at), |at, test| {
                meant(self.one(at, say::SQUARES_LEFT), test.of(free.clone()))
            }));
            let counted = from_each(self.one(at, say::COUNT_LEFT), |at| self.parity(at));
            found.extend(mapped(counted, |test| test.of(free.clone())));
            found.extend(after(self.both_colors(&self.maybe(&[at], say::THE_COUNTS), say::AND), |at, _| {
                let even = Logic::Is(Fact::EvenlyLeft);
                from_each(self.one(at, say::REMAIN), |at| {
                    after(self.denial(&[at]), |at, is_denied| {
                        mapped(self.pick(at, &[(say::SAME, false), (say::DIFFERENT, true)]), |differ| {
                            even.clone().negated_if(differ != is_denied)
                        })
                    })
                })
            }));
            found
        })
    }

    /// "6 of one color and 8 of the other", "6 black and 8 white". Smaller numbers may count the pennies.
    fn counted_colors(&self, at: usize) -> Found<Prop> {
        let share = |at, unnamed| {
            after(self.whole_number(at).into_iter().collect(), |at, count| {
                let named = self.pick(at, &[(say::DARK, Some(true)), (say::LIGHT, Some(false)), (unnamed, None)]);
                after(named, |at, is_dark| meant(self.maybe(&[at], say::SQUARES_NOUN), (count, is_dark)))
            })
        };
        let left = |dark: u32, light: u32| {
            let is =
                |free, count: u32| Fact::Compare(Expr::Quantity(free), Comparison::Equal, Expr::Number(count.into()));
            Prop::joined(true, [is(Quantity::FreeDark, dark), is(Quantity::FreeLight, light)].map(Logic::Is))
        };
        after(share(at, say::OF_ONE_COLOR), |at, (one, first)| {
            let seconds =
                from_each(self.then(&self.maybe(&[at], say::REMAIN), say::AND), |at| share(at, say::OF_THE_OTHER));
            after(seconds, |end, (other, second)| match (first, second) {
                _ if one.saturating_add(other) <= MAX_PENNIES.into() => Vec::new(),
                (Some(true), Some(false)) => vec![(end, left(one, other))],
                (Some(false), Some(true)) => vec![(end, left(other, one))],
                (None, None) => vec![(end, Prop::joined(false, distinct(vec![left(one, other), left(other, one)])))],
                _ => Vec::new(),
            })
        })
    }

    /// "As many dark as light", "more dark squares than light".
    fn color_counts(&self, at: usize) -> Found<Prop> {
        let even = Logic::Is(Fact::EvenlyLeft);
        let mut found = mapped(self.equal_counts(at), |differ| even.clone().negated_if(differ));
        if let Some((at, excess)) = self.whole_number(at) {
            found.extend(mapped(self.both_colors(&self.one(at, say::MORE_OF), say::THAN), |is_dark| {
                let [dark, light] = [Quantity::FreeDark, Quantity::FreeLight].map(Expr::Quantity);
                let (more, fewer) = if is_dark { (dark, light) } else { (light, dark) };
                Logic::Is(Fact::Compare(
                    more,
                    Comparison::Equal,
                    fewer.with(Operator::Plus, Expr::Number(excess.into())),
                ))
            }));
        }
        for (phrase, is_more) in [(say::MORE_OF, true), (say::FEWER_OF, false)] {
            found.extend(mapped(self.both_colors(&self.one(at, phrase), say::THAN), |is_dark| {
                let [dark, light] = [Quantity::FreeDark, Quantity::FreeLight].map(Expr::Quantity);
                Logic::Is(Fact::Compare(
                    dark,
                    if is_dark == is_more { Comparison::More } else { Comparison::Less },
                    light,
                ))
            }));
        }
        found
    }

    /// "The same number of dark and light squares"; true if they differ.
    pub(super) fn equal_counts(&self, at: usize) -> Found<bool> {
        after(self.pick(at, &[(say::AS_MANY, false), (say::NOT_AS_MANY, true)]), |at, differ| {
            let named = mapped(self.both_colors(&[at], say::AND_OR_AS), |_| differ);
            [named, meant(self.one(at, say::EACH_COLOR), differ)].concat()
        })
        .into_iter()
        .chain(meant(self.one(at, say::MORE_OF_ONE_COLOR), true))
        .collect()
    }

    /// One color's squares, `joint`, and the other's. True if dark comes first.
    fn both_colors(&self, starts: &[usize], joint: say::Phrase) -> Found<bool> {
        let color = |at| {
            after(self.pick(at, &[(say::DARK, true), (say::LIGHT, false)]), |at, is_dark| {
                meant(self.maybe(&[at], say::SQUARE), is_dark)
            })
        };
        after(from_each(starts.into(), color), |at, first| {
            let second = from_each(self.then(&self.maybe(&[at], say::REMAIN), joint), color);
            let second = second.into_iter().filter(|&(_, second)| second != first).map(|it| it.0);
            // "More black left than white left".
            let is_said_twice = !self.one(at, say::REMAIN).is_empty();
            let ends: Vec<usize> = second.collect();
            meant(if is_said_twice { self.maybe(&ends, say::REMAIN) } else { ends }, first)
        })
    }
}
