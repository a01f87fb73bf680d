//! Kinds of square: colors, edges and corners, rows and columns, and squares by name.

use super::parser::{Found, Parser, after, from_each, longest, mapped, meant};
use super::phrases as say;
use crate::tiling::conjecture::claim::{Fact, Logic, Place, Prop, Relation, Scope, Spot, Who};

const IS: fn(Place) -> Spot = Logic::Is;

impl Parser<'_> {
    pub(super) fn spots(&self, at: usize) -> Found<Spot> {
        let item = |at, is_first: bool| [self.spot(at, !is_first), self.bracketed(at, |at| self.spots(at))].concat();
        let denied = |at| mapped(from_each(self.one(at, say::NEVER), |at| item(at, true)), Spot::negated);
        let first = from_each(self.maybe(&self.maybe(&[at], say::ALWAYS), say::EITHER), |at| item(at, true));
        let mut found = self.chain(first, &|at| [item(at, false), denied(at)].concat());
        found.extend(denied(at));
        found.extend(after(denied(at), |at, first| {
            let rest = from_each(self.one(at, say::NOR), |at| item(at, false));
            mapped(rest, |rest| Spot::joined(false, [first.clone().negated(), rest]).negated())
        }));
        found
    }

    /// A kind of square. In a list, `is_later` ones may leave out their "on".
    pub(super) fn spot(&self, at: usize, is_later: bool) -> Found<Spot> {
        // In "both are on black and white", the white is not said of both.
        let follows_joint = ["and", "or", ",", "+"].contains(&self.word(at.wrapping_sub(1)));
        let follows_spot = !self.one(at.saturating_sub(2), say::COLOR_WORD).is_empty();
        if !is_later && follows_joint && follows_spot && self.solid(at) == at {
            return Vec::new();
        }
        let kinds = |at| {
            let colors = after(self.color(at), |at, color| meant(self.maybe(&[at], say::SQUARE), color));
            // "A black corner".
            let narrowed = after(self.color(at), |end, color| {
                let places = if self.solid(end) == end { self.place(end) } else { Vec::new() };
                mapped(places, |place| Spot::joined(true, [color.clone(), place]))
            });
            [colors, narrowed, self.place(at)].concat()
        };
        // Pennies round the edge are on it, but pennies round a corner, or two from it, are not.
        let mut round = from_each(self.one(at, say::ROUND), kinds);
        round.retain(|(_, spot)| *spot == IS(Place::Edge));
        let mut along = from_each(self.one(at, say::ALONG), kinds);
        along.retain(|(_, spot)| matches!(kind(spot), Some(Kind::Row | Kind::Column)) || *spot == IS(Place::Edge));
        let is_start = self.says(0, at, &["take", "cut"]) || ["win", "lose"].contains(&self.before(at));
        let from = if is_start { self.one(at, say::FROM) } else { Vec::new() };
        longest([from_each([self.maybe(&[at], say::ON), from].concat(), kinds), round, along].concat())
    }

    fn color(&self, at: usize) -> Found<Spot> {
        self.pick(at, &[(say::DARK, IS(Place::Dark)), (say::LIGHT, IS(Place::Dark).negated())])
    }

    fn place(&self, at: usize) -> Found<Spot> {
        use Place::*;
        let corner_in = |line| Spot::joined(true, [IS(Corner), IS(line)]);
        let mut found = self.pick(
            at,
            &[
                (say::SECOND_COLUMN, IS(Column(2))),
                (say::THIRD_COLUMN, IS(Column(3))),
                (say::EDGE, IS(Edge)),
                (say::CORNER, IS(Corner)),
                (say::OUT_OF_CORNERS, IS(Corner).negated()),
                (say::INSIDE, IS(Edge).negated()),
                (say::CENTER, IS(Middle)),
                (say::TOP, IS(TopRow)),
                (say::BOTTOM, IS(Row(1))),
                (say::LEFT, IS(Column(1))),
                (say::RIGHT, IS(RightColumn)),
                (say::TOP_LEFT, IS(TopLeft)),
                (say::TOP_RIGHT, IS(TopRight)),
                (say::BOTTOM_LEFT, IS(BottomLeft)),
                (say::BOTTOM_RIGHT, IS(BottomRight)),
                (say::LEFT_HALF, IS(LeftHalf)),
                (say::LEFT_CORNERS, corner_in(Column(1))),
                (say::RIGHT_HALF, IS(RightHalf)),
                (say::RIGHT_CORNERS, corner_in(RightColumn)),
                (say::TOP_HALF, IS(TopHalf)),
                (say::TOP_CORNERS, corner_in(TopRow)),
                (say::BOTTOM_HALF, IS(BottomHalf)),
                (say::BOTTOM_CORNERS, corner_in(Row(1))),
                (say::NEXT_TO_CORNER, IS(NextToCorner)),
                (say::MAJORITY, IS(Majority)),
                (say::MINORITY, IS(Minority)),
                (say::EVEN_ROW, IS(EvenRow)),
                (say::ODD_ROW, IS(OddRow)),
                (say::EVEN_COLUMN, IS(EvenColumn)),
                (say::ODD_COLUMN, IS(OddColumn)),
            ],
        );
        // Only an odd rectangle has corners of one color.
        if self.setting.count() % 2 == 1 {
            found.extend(self.pick(at, &[(say::CORNERS_COLOR, IS(Majority)), (say::NOT_CORNERS_COLOR, IS(Minority))]));
        }
        // Pupils count rows from either end, which matters only beside a color or another row.
        if !self.says(0, self.tokens.len(), &["dark", "light", "top", "bottom"]) {
            let rows = [(say::FIRST_ROW, Row(1)), (say::SECOND_ROW, Row(2)), (say::LAST_ROW, TopRow)];
            found.extend(mapped(self.pick(at, &rows), IS));
        }
        // "Three pennies in three corners".
        let corners = self.whole_number(at).filter(|&(_, count)| count == 3 && self.setting.count() == 3);
        found.extend(corners.into_iter().flat_map(|(at, _)| meant(self.one(at, say::CORNER), IS(Corner))));
        found.extend(self.middle(at));
        let number = |at| self.whole_number(at).into_iter().collect::<Vec<_>>();
        found.extend(mapped(from_each(self.one(at, say::ROW), number), |y| IS(Row(y))));
        found.extend(mapped(from_each(self.one(at, say::COLUMN), number), |x| IS(Column(x))));
        let letter = |at: usize| Some((self.passed(at), column_number(&self.word(at).to_lowercase())?));
        found.extend(mapped(self.one(at, say::COLUMN).into_iter().filter_map(letter).collect(), |x| IS(Column(x))));
        found.extend(mapped(self.square_by_name(at), |(x, y)| IS(At(x, y))));
        after(found, |at, spot| meant(self.maybe(&self.maybe(&[at], say::SQUARES_NOUN), say::OF_THE_BOARD), spot))
    }

    /// "The middle" is the very middle or all that is off the edge. On the smallest boards the two agree.
    fn middle(&self, at: usize) -> Found<Spot> {
        let is_small =
            matches!(&self.setting.scope, Some(Scope::One(name, _)) if ["3x3", "4x4", "3x4", "4x3"].contains(&&**name));
        let ends = self.one(at, say::MIDDLE);
        let is_one_square = ends
            .iter()
            .any(|&end| self.word(end) == "square" && !self.tokens[end].is_plural && !self.says(at, end, &["a"]));
        let (very, wide) = (meant(ends.clone(), IS(Place::Middle)), meant(ends, IS(Place::Edge).negated()));
        if is_small || is_one_square {
            very
        } else if self.says(0, self.tokens.len(), &["edge", "outside"]) {
            // Set against the edge, it is all the rest.
            wide
        } else if self.setting.is_narrow || self.setting.count() == 1 {
            very
        } else {
            [very, wide].concat()
        }
    }

    /// "c3" or "(3,3)".
    fn square_by_name(&self, at: usize) -> Found<(u32, u32)> {
        from_each(self.maybe(&[at], say::SQUARES_NOUN), |at| {
            let number = |at| self.whole_number(at).into_iter().collect::<Vec<_>>();
            let mut found = self.bracketed(at, |at| {
                after(number(at), |at, x| mapped(from_each(self.one(at, say::COMMA), number), |y| (x, y)))
            });
            let at = self.solid(at);
            let name = self
                .word(at)
                .split_at_checked(1)
                .and_then(|(letter, row)| Some((column_number(letter)?, row.parse().ok()?)));
            found.extend(name.filter(|&(_, row)| row > 0).map(|square| (self.passed(at), square)));
            found
        })
    }

    /// "On a1 and c3", "a corner and an edge": a list of squares with a penny for each.
    pub(super) fn shared_out(&self, start: usize) -> Found<Prop> {
        let mut lists =
            mapped(from_each(self.maybe(&[start], say::ON), |at| self.square_by_name(at)), |square| vec![square]);
        let mut found = Vec::new();
        while let Some((at, squares)) = lists.pop().filter(|(_, squares)| squares.len() <= 4) {
            let nexts = from_each(self.maybe(&[at], say::NEXT_IN_LIST), |at| self.square_by_name(at));
            lists.extend(mapped(nexts, |next| [&squares[..], &[next]].concat()));
            if squares.len() > 1 && self.has_room_for(squares.len()) {
                found.extend(meant(self.maybe(&[at], say::ARE_TAKEN), Logic::Is(Fact::Taken(squares))));
            }
        }
        if !found.is_empty() || self.setting.count() != 2 {
            return found;
        }
        after(self.spot(start, true), |at, one| {
            after(
                from_each(self.eat_here(at, "and").or(self.eat_here(at, "+")).into_iter().collect(), |at| {
                    self.spot(at, true)
                }),
                |end, other| {
                    // In "... a corner and a corner is trapped", the second starts a clause.
                    if !self.one(end, say::CUT_OFF).is_empty() {
                        return Vec::new();
                    }
                    let each_has_article =
                        self.says(start, at, &["a", "an"]) && ["a", "an"].contains(&self.word(at + 1));
                    let prop = match (kind(&one), kind(&other)) {
                        (Some(Kind::Color), Some(Kind::Color)) if one != other => {
                            Logic::Is(Fact::Pair(Relation::SameColor)).negated()
                        }
                        (Some(Kind::Color), Some(Kind::Color)) => self.on(Who::Both, other),
                        (Some(a), Some(b)) if a == b && one != other => Logic::Is(Fact::OneEach(one.clone(), other)),
                        _ if each_has_article => Logic::Is(Fact::OneEach(one.clone(), other)),
                        _ => return Vec::new(),
                    };
                    meant(self.maybe(&[end], say::PENNY_NOUN), prop)
                },
            )
        })
    }
}

/// No square is of two different spots of one kind, so "and" between them shares the pennies out.
#[derive(PartialEq)]
enum Kind {
    Color,
    Row,
    Column,
    Square,
    Depth,
}

fn kind(spot: &Spot) -> Option<Kind> {
    use Place::*;
    Some(match spot.atoms()[..] {
        [Dark] => Kind::Color,
        [TopRow | Row(_) | EvenRow | OddRow] => Kind::Row,
        [RightColumn | Column(_) | EvenColumn | OddColumn] => Kind::Column,
        [At(..) | TopLeft | TopRight | BottomLeft | BottomRight] => Kind::Square,
        [Edge | Middle] => Kind::Depth,
        _ => return None,
    })
}

/// The letters x and y are coordinates.
fn column_number(word: &str) -> Option<u32> {
    match word.as_bytes() {
        [letter @ b'a'..=b'w'] => Some(u32::from(letter - b'a') + 1),
        _ => None,
    }
}
