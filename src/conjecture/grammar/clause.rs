//! Statements that are true or false of a game: who wins, and what the board is like.

use super::parser::{Found, Parser, after, distinct, from_each, mapped, meant};
use super::phrases as say;
use crate::conjecture::claim::{Expr, Fact, Logic, Prop, Quality, Quantity};

fn board(quality: Quality) -> Prop {
    Logic::Is(Fact::Board(quality))
}

/// "Paperclips win", and how it was put.
#[derive(Clone)]
pub struct Outcome {
    pub prop: Prop,
    /// As in "paperclips only win if".
    pub has_only: bool,
}

impl Parser<'_> {
    /// Clauses joined by "and" and "or".
    pub(super) fn prop(&self, at: usize) -> Found<Prop> {
        let first = from_each(self.maybe(&[at], say::EITHER), |at| self.clause(at));
        let mut found = self.chain(first, &|at| self.clause(at));
        // "If same color", with the pennies understood.
        let bare = |at| {
            [self.relation(at), mapped(from_each(self.one(at, say::NOT), |at| self.relation(at)), Prop::negated)]
                .concat()
        };
        if !self.is_of_boards && (!bare(at).is_empty() || self.word(at) == "being") {
            found.extend(self.chain(self.predicates(at), &|at| self.clause(at)));
        }
        distinct(found)
    }

    fn clause(&self, at: usize) -> Found<Prop> {
        let outcomes = self.outcome(at).into_iter().filter(|(_, outcome)| !outcome.has_only).collect();
        let mut found = [
            mapped(outcomes, |outcome| outcome.prop),
            self.about_pennies(at),
            self.about_squares(at),
            self.about_board(at),
            self.formula(at),
        ]
        .concat();
        found.extend(self.bracketed(at, |at| self.prop(at)));
        let mut denied = from_each(self.one(at, say::NOT), |at| self.clause(at));
        // "It is not true that pennies win if..." denies a whole claim, which no one game could refute.
        denied.extend(
            from_each(self.one(at, say::NOT_TRUE), |at| self.prop(at))
                .into_iter()
                .filter(|(_, prop)| !prop.mentions(&Fact::PaperclipsWin)),
        );
        denied.retain(|&(end, _)| {
            !self.tokens[at..end].iter().any(|token| ["always", "never", "time"].contains(&&*token.word))
        });
        found.extend(mapped(denied, Prop::negated));
        found.extend(after(from_each(self.one(at, say::NEITHER), |at| self.clause(at)), |at, one| {
            mapped(from_each(self.one(at, say::NOR), |at| self.clause(at)), |other| {
                Prop::joined(false, [one.clone(), other]).negated()
            })
        }));
        distinct(found)
    }

    pub(super) fn outcome(&self, at: usize) -> Found<Outcome> {
        let players = [(say::CLIP_PLAYER, true), (say::PENNY_PLAYER, false)];
        let mut subjects = self.pick(at, &players);
        // "They" is sure only while the pennies are all that has been named.
        let earlier =
            |words: &[&str]| self.tokens[..at.min(self.tokens.len())].iter().any(|token| words.contains(&&*token.word));
        if earlier(&["pennies"]) && !earlier(&["paperclips", "b", "player"]) {
            subjects.extend(meant(self.one(at, say::THEY), false));
        }
        let mut found = after(subjects, |at, is_paperclips| self.fate(at, is_paperclips));
        let barred = from_each(self.one(at, say::FOR_WHOM), |at| self.pick(at, &players));
        found.extend(after(barred, |at, is_paperclips| {
            let prop = Logic::Is(Fact::PaperclipsWin).negated_if(is_paperclips);
            meant(self.all(at, &[say::WILL, say::WIN]), Outcome { prop, has_only: false })
        }));
        let named = from_each(self.one(at, say::WINNER_IS), |at| self.pick(at, &players));
        found.extend(mapped(named, |is_paperclips| Outcome {
            prop: Logic::Is(Fact::PaperclipsWin).negated_if(!is_paperclips),
            has_only: false,
        }));
        found
    }

    /// "will never lose", said of one player.
    pub(super) fn fate(&self, at: usize, is_paperclips: bool) -> Found<Outcome> {
        let start = self.maybe(&self.maybe(&[at], say::ALWAYS), say::WILL);
        let only = [self.then(&start, say::ONLY), self.all(at, &[say::ONLY, say::WILL])].concat();
        // "Never always" and "not always" are left out on purpose: they claim only that an exception exists.
        let ways = [
            meant(self.maybe(&start, say::ALWAYS), (false, false)),
            meant(self.then(&start, say::NEVER), (true, false)),
            meant(only, (false, true)),
        ];
        after(ways.concat(), |at, (is_denied, has_only)| {
            let verbs = self.pick(at, &[(say::WIN, false), (say::LOSE, true)]);
            let verbs = if is_denied {
                verbs
            } else {
                after(verbs, |at, loses| meant(self.maybe(&[at], say::EVERY_TIME), loses))
            };
            mapped(verbs, |loses| Outcome {
                prop: Logic::Is(Fact::PaperclipsWin).negated_if(!is_paperclips ^ is_denied ^ loses),
                has_only,
            })
        })
    }

    /// The squares that the pennies leave.
    fn about_squares(&self, at: usize) -> Found<Prop> {
        let (cut_off, even) = (Logic::Is(Fact::CutOff), Logic::Is(Fact::EvenlyLeft));
        from_each(self.maybe(&[at], say::THERE_IS), |at| {
            let mut found = meant(self.all(at, &[say::A_SQUARE, say::CUT_OFF]), cut_off.clone());
            found.extend(meant(self.all(at, &[say::NO_SQUARE, say::CUT_OFF]), cut_off.clone().negated()));
            let verbs = self.denial(&self.maybe(&self.one(at, say::PENNIES), say::DO));
            found.extend(after(verbs, |at, is_denied| {
                meant(self.one(at, say::CUT_IT_OFF), cut_off.clone().negated_if(is_denied))
            }));
            found.extend(after(self.equal_counts(at), |at, differ| {
                meant(self.one(at, say::REMAIN), even.clone().negated_if(differ))
            }));
            let counts = self
                .one(at, say::THE_COUNTS)
                .into_iter()
                .filter(|&end| self.names_both_colors(at, end))
                .collect::<Vec<_>>();
            let verbs = self.then(&self.then(&counts, say::REMAIN), say::IS);
            found.extend(from_each(verbs, |at| {
                self.pick(at, &[(say::SAME, even.clone()), (say::DIFFERENT, even.clone().negated())])
            }));
            found
        })
    }

    /// "The same number of dark and light squares"; true if they differ.
    fn equal_counts(&self, at: usize) -> Found<bool> {
        self.pick(at, &[(say::AS_MANY, false), (say::NOT_AS_MANY, true)])
            .into_iter()
            .filter(|&(end, _)| self.names_both_colors(at, end))
            .collect()
    }

    fn names_both_colors(&self, at: usize, end: usize) -> bool {
        ["dark", "light"].iter().all(|color| self.tokens[at..end].iter().any(|token| token.word == *color))
    }

    fn about_board(&self, at: usize) -> Found<Prop> {
        let things = [
            (say::THE_REST, Fact::PaperclipsWin),
            (say::EMPTY_BOARD, Fact::Board(Quality::Coverable)),
            (say::THE_BOARD, Fact::Covered),
        ];
        let mut found = after(self.pick(at, &things[..2]), |at, fact| self.coverable(at, &fact));
        let mut attempts = self.denial(&self.one(at, say::YOU_CAN));
        attempts.extend(self.pick(at, &[(say::IT_IS_POSSIBLE, false), (say::IT_IS_IMPOSSIBLE, true)]));
        found.extend(after(attempts, |at, is_denied| {
            mapped(from_each(self.one(at, say::COVER), |at| self.pick(at, &things)), |fact| {
                Logic::Is(fact).negated_if(is_denied)
            })
        }));
        found.extend(self.pick(
            at,
            &[(say::RULE_HOLDS, board(Quality::ColorRule)), (say::RULE_FAILS, board(Quality::ColorRule).negated())],
        ));
        found.extend(from_each(self.one(at, say::THERE_IS), |at| self.feature(at)));
        if self.is_of_boards {
            found.extend(self.quality(at));
            found.extend(from_each(self.one(at, say::THE_BOARD), |at| self.quality(at)));
        } else {
            found.extend(from_each(self.one(at, say::THE_BOARD), |at| {
                self.chain(self.quality(at), &|at| self.quality(at))
            }));
        }
        found
    }

    fn coverable(&self, at: usize, fact: &Fact) -> Found<Prop> {
        let mut found = after(self.denial(&self.one(at, say::CAN)), |at, is_denied| {
            meant(self.one(at, say::BE_COVERED), is_denied)
        });
        found.extend(after(self.denial(&self.maybe(&[at], say::IS)), |at, is_denied| {
            self.pick(at, &[(say::COVERABLE, is_denied), (say::UNCOVERABLE, !is_denied)])
        }));
        mapped(found, |is_denied| Logic::Is(fact.clone()).negated_if(is_denied))
    }

    /// What follows "the board".
    fn quality(&self, at: usize) -> Found<Prop> {
        let verbs = self.denial(&[self.maybe(&[at], say::IS), self.one(at, say::DO)].concat());
        let mut found = after(verbs, |at, is_denied| {
            let adjectives = [
                (say::BALANCED, board(Quality::Balanced)),
                (say::UNBALANCED, board(Quality::Balanced).negated()),
                (say::OBEYS, board(Quality::ColorRule)),
                (say::BREAKS, board(Quality::ColorRule).negated()),
                (say::A_RECTANGLE, board(Quality::Rectangle)),
            ];
            let had = from_each(self.one(at, say::HAS), |at| self.possession(at));
            mapped([self.pick(at, &adjectives), had].concat(), |prop| prop.negated_if(is_denied))
        });
        found.extend(self.coverable(at, &Fact::Covered));
        found.extend(mapped(from_each(self.one(at, say::WITHOUT), |at| self.feature(at)), Prop::negated));
        if self.is_of_boards || self.word(at.wrapping_sub(1)) == "and" {
            found.extend(self.feature(at));
        }
        found
    }

    fn possession(&self, at: usize) -> Found<Prop> {
        let units = [(say::STEPS, Quantity::Squares), (say::ROW, Quantity::Height), (say::COLUMN, Quantity::Width)];
        let counted =
            after(self.amount(at), |at, test| mapped(self.pick(at, &units), |unit| test.of(Expr::Quantity(unit))));
        [self.feature(at), counted, mapped(self.equal_counts(at), |differ| board(Quality::Balanced).negated_if(differ))]
            .concat()
    }

    fn feature(&self, at: usize) -> Found<Prop> {
        after([vec![(at, false)], meant(self.one(at, say::NO), true)].concat(), |at, is_denied| {
            mapped(self.pick(at, &[(say::CIRCUIT, Quality::Circuit), (say::HOLE, Quality::Hole)]), |quality| {
                board(quality).negated_if(is_denied)
            })
        })
    }
}
