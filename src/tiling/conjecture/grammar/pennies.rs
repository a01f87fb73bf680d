//! Which pennies are spoken of: all of them, one and the other, or so many.

use super::formula::Test;
use super::parser::{Found, Parser, after, from_each, longest, mapped, meant};
use super::phrases as say;
use crate::tiling::conjecture::claim::{Comparison, Expr, Fact, Logic, Place, Prop, Quantity, Relation, Spot, Who};

impl Parser<'_> {
    pub(super) fn on(&self, who: Who, spot: Spot) -> Prop {
        let is_alone = self.setting.count() == 1;
        match (who, spot) {
            (Who::Both, Logic::Not(inner)) if *inner != Logic::Is(Place::Dark) && !is_alone => {
                self.on(Who::Neither, *inner)
            }
            (Who::AtLeastOne | Who::ExactlyOne | Who::First, spot) if is_alone => self.on(Who::Both, spot),
            (who, spot) => Logic::Is(Fact::Pennies(who, spot)),
        }
    }

    pub(super) fn about_pennies(&self, at: usize) -> Found<Prop> {
        let placed = self.one(at, say::PLACER);
        let placings = after(self.denial(&placed), |at, is_denied| meant(self.maybe(&[at], say::HAS_PUT), is_denied));
        let mut found = after([vec![(at, false)], placings].concat(), |start, is_denied| {
            let mut found = from_each(self.together(start), |at| self.predicates(at));
            found.extend(
                [self.counted_pennies(start), self.spots_taken(start), self.about_lines(start), self.gap(start)]
                    .concat(),
            );
            if start > at {
                found.extend(self.of_pennies_unnamed(start));
            }
            found = after(found, |end, prop| meant(self.maybe(&[end], say::UNDER_PENNIES), prop));
            if self.says(at, start, &["take"]) {
                found = after(found, |end, prop| meant(self.maybe(&[end], say::AWAY), prop));
            }
            after(found, |end, prop| match is_denied {
                true if self.says(start, end, &["both", "all"]) => vec![(end, prop.negated())],
                true => self.denials(&prop, false).into_iter().map(|prop| (end, prop)).collect(),
                false => vec![(end, prop)],
            })
        });
        // "One is next to the other."
        let one = [self.one(at, say::ONE), self.one(at, say::SOME_PENNY)].concat();
        let one = [one, self.then(&placed, say::ONE)].concat();
        found.extend(from_each(one, |start| {
            let is_relative = |(end, prop): &(usize, Prop)| {
                self.says(start, *end, &["other", "another"])
                    && !prop.atoms().iter().any(|fact| matches!(fact, Fact::Pennies(..)))
            };
            self.predicates(start).into_iter().filter(is_relative).collect()
        }));
        found
    }

    fn together(&self, at: usize) -> Vec<usize> {
        let mut ends = self.one(at, say::TOGETHER);
        match self.setting.count() {
            1 => ends.extend(self.one(at, say::THE_PENNY)),
            2 => ends.extend(self.one(at, say::THE_TWO)),
            _ => {}
        }
        self.maybe(&self.maybe(&ends, say::DOWN), say::THAT)
    }

    /// "Same color", "two blacks", "in a corner": the pennies are understood.
    pub(super) fn of_pennies_unnamed(&self, at: usize) -> Found<Prop> {
        let found = after(self.predicates(at), |end, prop| {
            let is_one_square = match &prop {
                Logic::Is(Fact::Pennies(Who::Both, spot)) => {
                    let is_plural =
                        (at..end).any(|at| self.tokens[at].is_plural && self.solid(at) == at && self.word(at) != "has");
                    let is_single =
                        self.says(at, end, &["a", "an", "corner"]) || matches!(spot, Logic::Is(Place::At(..)));
                    (is_single && !is_plural && !self.says(at, end, &["both", "all"])).then(|| spot.clone())
                }
                _ => None,
            };
            meant(
                self.maybe(&[end], say::PENNIES_NOUN),
                is_one_square.map_or(prop, |spot| self.on(Who::AtLeastOne, spot)),
            )
        });
        // "It" is the placing, and so can only be a likeness: "if it's the same color".
        let of_it = from_each(self.one(at, say::IT_IS), |at| {
            let is_of_two = !self.relation(at).is_empty() || !self.shared_out(at).is_empty();
            let counted = from_each(self.one(at, say::TWO_OR_BOTH), |at| self.predicates(at));
            [if is_of_two { self.predicates(at) } else { Vec::new() }, counted, self.one_each(at)].concat()
        });
        [found, of_it].concat()
    }

    /// "The colors match", "their rows are different".
    pub(super) fn about_lines(&self, at: usize) -> Found<Prop> {
        let lines = [
            (say::COLORS_ARE, Relation::SameColor),
            (say::ROWS_ARE, Relation::SameRow),
            (say::COLUMNS_ARE, Relation::SameColumn),
        ];
        after(self.pick(at, &lines), |at, relation| {
            after(self.denial(&self.maybe(&[at], say::BOTH_WORD)), |at, is_denied| {
                after(self.pick(at, &[(say::SAME, false), (say::DIFFERENT, true)]), |end, differs| {
                    self.pair(relation, differs).map(|prop| (end, prop.negated_if(is_denied))).into_iter().collect()
                })
            })
        })
    }

    /// "Neither penny is on the edge", "one is on dark and the other on light".
    fn counted_pennies(&self, at: usize) -> Found<Prop> {
        let spots = |at| from_each(self.maybe(&[at], say::THAT), |at| self.spots(at));
        let mut found = self.one_each(at);
        // In "there is a penny on a1 and b2", each square has its own.
        let a_penny = [self.one(at, say::A_PENNY), self.one(at, say::PENNY_NOUN)].concat();
        found.extend(from_each(a_penny, |at| self.shared_out(at)));
        if !found.is_empty() {
            return found;
        }
        let subjects = [
            (say::NO_PENNY, Who::Neither),
            (say::SOME_PENNY, Who::AtLeastOne),
            (say::JUST_ONE, Who::ExactlyOne),
            (say::FIRST, Who::First),
            (say::SECOND, Who::Second),
        ];
        let named = longest(self.pick(at, &subjects));
        found = after(named, |at, who| {
            let mut found = mapped(spots(at), |spot| self.on(who, spot));
            if who == Who::AtLeastOne {
                found.extend(self.deed(at));
            }
            found
        });
        found.extend(from_each(self.one(at, say::ONE), |at| {
            let placed = after(spots(at), |end, spot| {
                self.how_many_is_one(&spot).iter().map(|&who| (end, self.on(who, spot.clone()))).collect()
            });
            [placed, self.deed(at)].concat()
        }));
        found.extend(after(self.pick(at, &[(say::SOME_TWO, false), (say::NO_TWO, true)]), |at, is_none| {
            mapped(self.named_relation(at).into_iter().filter(|it| !it.1.1).collect(), |(relation, _)| {
                Logic::Is(Fact::SomePair(relation)).negated_if(is_none)
            })
        }));
        let [dark, light] = [Quantity::DarkPennies, Quantity::LightPennies].map(Expr::Quantity);
        let compared = |more: &Expr, sign, less: &Expr| Logic::Is(Fact::Compare(more.clone(), sign, less.clone()));
        found.extend(self.pick(
            at,
            &[
                (say::AS_MANY_PENNIES, compared(&dark, Comparison::Equal, &light)),
                (say::MORE_ON_DARK, compared(&dark, Comparison::More, &light)),
                (say::MORE_ON_LIGHT, compared(&light, Comparison::More, &dark)),
            ],
        ));
        let halves = self.one(at, say::TWO_OF_EACH).into_iter().filter(|_| self.has_room_for(4)).collect();
        found.extend(meant(halves, compared(&dark, Comparison::Equal, &light)));
        found.extend(after(self.amount(at), |end, test| {
            let Test::Compare(comparison, Expr::Number(count)) = test else { return Vec::new() };
            let is_bare = self.whole_number(at).is_some_and(|number| number.0 == end);
            let has_own_words = match (comparison, count as u8) {
                (Comparison::Equal | Comparison::AtLeast, 1) => true,
                (_, count) => is_bare && count == 2 && self.setting.count() == 2,
            };
            // In "x1 = 3 on the edge" the number counts nothing.
            let nouns =
                [self.one(end, say::OF_THEM), if self.setting.count() > 2 { vec![end] } else { Vec::new() }].concat();
            let mut found = from_each(nouns, spots);
            // Of three pennies, "two are on black and one isn't" says nothing more.
            if is_bare && count + 1.0 == f64::from(self.setting.count()) {
                found = after(found, |end, spot| meant(self.maybe(&[end], say::AND_THE_LAST_IS_NOT), spot));
            }
            if has_own_words || count > 4.0 || found.is_empty() || (is_bare && !self.has_room_for(count as usize)) {
                return Vec::new();
            }
            mapped(found, |spot| match (comparison, count as u8, self.setting.count()) {
                (Comparison::AtMost, 1, 2) => self.on(Who::Both, spot).negated(),
                (_, count, _) => Logic::Is(Fact::Count(comparison, count, spot)),
            })
        }));
        found
    }

    /// "One is in a corner" allows for both. "One is on black" may be set against the other, which is then on white.
    fn how_many_is_one(&self, spot: &Spot) -> &'static [Who] {
        use Place::{Dark, EvenColumn, EvenRow, OddColumn, OddRow};
        let is_one_of_two_kinds = matches!(spot.atoms()[..], [Dark | EvenRow | OddRow | EvenColumn | OddColumn]);
        match self.setting.count() {
            2 if is_one_of_two_kinds => &[Who::ExactlyOne, Who::AtLeastOne],
            3.. if !is_one_square(spot) => &[Who::ExactlyOne],
            _ => &[Who::AtLeastOne],
        }
    }

    fn one_each(&self, at: usize) -> Found<Prop> {
        if self.setting.count() != 2 {
            return Vec::new();
        }
        let spots = |at| {
            let named = from_each(self.maybe(&[at], say::THAT), |at| self.spots(at));
            after(named, |end, spot| meant(self.maybe(&[end], say::PENNY_NOUN), spot))
        };
        let mut firsts = [self.one(at, say::ONE), self.one(at, say::A_PENNY)].concat();
        // "I go top left and my other penny ...".
        let is_placed = ["i", "you"].contains(&self.word(at.wrapping_sub(1))) && self.word(at) == "put";
        firsts.extend((is_placed && self.says(at, self.tokens.len(), &["other"])).then_some(at));
        after(from_each(firsts, spots), |at, one| {
            let others = self.one(at, say::THE_OTHER);
            let mut other = longest(
                [from_each(others.clone(), spots), meant(self.then(&others, say::NEVER), one.clone().negated())]
                    .concat(),
            );
            other.extend(from_each(others.clone(), spots));
            let mut found = mapped(other, |other| Logic::Is(Fact::OneEach(one.clone(), other)));
            // "One is on black and the other is too."
            let ends_clause = |&end: &usize| ["", ".", ",", "!", "or", "then"].contains(&self.word(end));
            let echoes = self.then(&others, say::SO_IS_IT).into_iter().filter(ends_clause).collect();
            found.extend(meant(echoes, self.on(Who::Both, one.clone())));
            // "One is in a corner and the other is next to it."
            let related =
                after(from_each(others, |at| self.relation(at)), |at, prop| meant(self.maybe(&[at], say::TO_IT), prop));
            found.extend(mapped(related, |prop| Prop::joined(true, [self.on(Who::AtLeastOne, one.clone()), prop])));
            found
        })
    }

    /// "A corner has a penny on it", "there are pennies on all four corners".
    fn spots_taken(&self, at: usize) -> Found<Prop> {
        let mut found = after(self.spot(at, false), |end, spot| {
            let is_single = self.says(at, end, &["a", "an"]) || is_one_square(&spot);
            meant(
                self.one(end, say::HAS_A_PENNY).into_iter().filter(|_| is_single).collect(),
                self.on(Who::AtLeastOne, spot),
            )
        });
        let corners =
            [self.all(at, &[say::EVERY_CORNER, say::HAS_A_PENNY]), self.all(at, &[say::A_PENNY, say::EVERY_CORNER])]
                .concat();
        found.extend(self.four_corners(corners));
        let colors = self.all(at, &[say::A_PENNY, say::ON_EACH_COLOR]);
        found.extend(self.pair(Relation::SameColor, true).into_iter().flat_map(|prop| meant(colors.clone(), prop)));
        found
    }

    pub(super) fn four_corners(&self, ends: Vec<usize>) -> Found<Prop> {
        let ends = ends.into_iter().filter(|_| self.has_room_for(4)).collect();
        meant(ends, Logic::Is(Fact::Count(Comparison::Equal, 4, Logic::Is(Place::Corner))))
    }

    /// Whether the game has this many pennies. If not, the wish is kept for a second try.
    pub(super) fn has_room_for(&self, count: usize) -> bool {
        self.pennies_wanted.set(self.pennies_wanted.get().max(count));
        count <= usize::from(self.setting.count())
    }
}

pub fn is_one_square(spot: &Spot) -> bool {
    use Place::{At, BottomLeft, BottomRight, TopLeft, TopRight};
    matches!(spot, Logic::Is(At(..) | TopLeft | TopRight | BottomLeft | BottomRight))
}
