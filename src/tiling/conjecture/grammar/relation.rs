//! How the pennies lie to each other.

use super::formula::Test;
use super::parser::{Found, Parser, after, from_each, longest, mapped, meant};
use super::phrases as say;
use crate::tiling::conjecture::claim::{Comparison, Expr, Fact, Logic, Prop, Quantity, Relation};

pub fn is(relation: Relation) -> Prop {
    Logic::Is(Fact::Pair(relation))
}

pub fn in_line() -> Prop {
    Prop::joined(false, [is(Relation::SameRow), is(Relation::SameColumn)])
}

impl Parser<'_> {
    /// Of more than two pennies, only "all the same" has one meaning.
    pub(super) fn pair(&self, relation: Relation, is_denied: bool) -> Option<Prop> {
        let count = self.setting.count();
        (count == 2 || (count > 2 && relation.is_sameness() && !is_denied)).then(|| is(relation).negated_if(is_denied))
    }

    /// A relation with a name of its own, and whether the words deny it.
    pub(super) fn named_relation(&self, at: usize) -> Found<(Relation, bool)> {
        use Relation::*;
        // The number of "two knight's moves apart" counts no pennies.
        let is_a_move = ["knight", "bishop", "bishops"].contains(&self.word(at))
            || [self.word(at), self.word(at + 1)] == ["diagonal", "from"];
        if is_a_move && self.whole_number(at.wrapping_sub(1)).is_some_and(|(end, count)| end == at && count > 1) {
            return Vec::new();
        }
        let table = [
            (say::SAME_COLOR, (SameColor, false)),
            (say::OTHER_COLOR, (SameColor, true)),
            (say::ON_EACH_COLOR, (SameColor, true)),
            (say::CORNER_TO_CORNER, (CornerToCorner, false)),
            (say::DIAGONAL, (Diagonal, false)),
            (say::OPPOSITE_CORNERS, (OppositeCorners, false)),
            (say::ADJACENT_CORNERS, (AdjacentCorners, false)),
            (say::IN_A_ROW, (SameRow, false)),
            (say::IN_A_COLUMN, (SameColumn, false)),
            (say::IN_EACH_ROW, (SameRow, true)),
            (say::IN_EACH_COLUMN, (SameColumn, true)),
            (say::KNIGHT, (Knight, false)),
            (say::ABOVE, (Above, false)),
            (say::BESIDE, (Beside, false)),
            (say::LONG_DIAGONAL, (LongDiagonal, false)),
            (say::SIDE_OR_CORNER, (Touching, false)),
            (say::SAME_EDGE, (SameEdge, false)),
            (say::OPPOSITE_EDGES, (OppositeEdges, false)),
        ];
        let mut found = self.pick(at, &table);
        let ways = [
            (say::ACROSS, Beside),
            (say::UP_AND_DOWN, Above),
            (say::SLANTED, CornerToCorner),
            (say::BY_A_SIDE, Adjacent),
        ];
        let adjacent = self.maybe(&self.one(at, say::ADJACENT), say::EACH_OTHER);
        found.extend(meant(adjacent.clone(), (Adjacent, false)));
        let touching = [adjacent, self.maybe(&self.one(at, say::TOUCH), say::EACH_OTHER)].concat();
        found.extend(mapped(from_each(touching, |at| self.pick(at, &ways)), |way| (way, false)));
        // "Directly above the other, touching it".
        let above = self.maybe(&self.one(at, say::ABOVE), say::EACH_OTHER);
        found.extend(meant(self.then(&above, say::AND_TOUCHING), (Above, false)));
        found.extend(after(self.pick(at, &ways[..3]), |end, way| {
            let nexts = [self.one(end, say::ADJACENT), self.one(end, say::TOUCH)].concat();
            meant(
                nexts.into_iter().filter(|_| !self.says(at, end, &["row", "column", "corner"])).collect(),
                (way, false),
            )
        }));
        found.extend(after(self.pick(at, &[(say::SAME_LINE, false), (say::OTHER_LINE, true)]), |at, differs| {
            mapped(self.line(at), |line| (line, differs))
        }));
        // A bare "the same" is the color, unless rows or columns are in question.
        if !self.says(0, self.tokens.len(), &["row", "column", "diagonal"]) {
            let bare = self.pick(at, &[(say::SAME, (SameColor, false)), (say::DIFFERENT, (SameColor, true))]);
            // "Opposite each other" and "in the same place" tell where they are.
            let is_of_place = |end: usize| {
                self.word(end) == "put"
                    || self.says(at, end, &["opposite"]) && !self.one(end, say::EACH_OTHER).is_empty()
            };
            found.extend(
                bare.into_iter().filter(|it| !is_of_place(it.0) || self.says(it.0, it.0 + 2, &["pennies", "them"])),
            );
        }
        longest(after(found, |at, relation| meant(self.maybe(&[at], say::EACH_OTHER), relation)))
    }

    fn line(&self, at: usize) -> Found<Relation> {
        self.pick(
            at,
            &[(say::ROW, Relation::SameRow), (say::COLUMN, Relation::SameColumn), (say::COLOR, Relation::SameColor)],
        )
    }

    pub(super) fn relation(&self, at: usize) -> Found<Prop> {
        self.remembered("relation", at, || {
            let mut found = after(self.named_relation(at), |end, (relation, is_denied)| {
                self.pair(relation, is_denied).map(|prop| (end, prop)).into_iter().collect()
            });
            if self.setting.count() > 2 && self.word(at.wrapping_sub(1)) == "all" {
                let each =
                    self.named_relation(at).into_iter().filter(|(_, (it, is_denied))| !is_denied && !it.is_sameness());
                found.extend(mapped(each.collect(), |(relation, _)| Logic::Is(Fact::EveryPair(relation))));
            }
            if self.setting.count() > 2 {
                let lines = [(say::DIAGONAL, Relation::Diagonal), (say::LONG_DIAGONAL, Relation::LongDiagonal)];
                let is_a_line = |(end, _): &(usize, Relation)| self.says(at, *end, &["a", "the", "same", "line"]);
                let lines = self.pick(at, &lines).into_iter().filter(is_a_line).collect();
                found.extend(mapped(lines, |line| Logic::Is(Fact::EveryPair(line))));
            }
            if self.setting.count() == 4 {
                found.extend(meant(self.one(at, say::BLOCK), Logic::Is(Fact::EveryPair(Relation::Touching))));
            }
            if self.setting.count() != 2 {
                return found;
            }
            let touching = Prop::joined(false, [is(Relation::Adjacent), is(Relation::CornerToCorner)]);
            let rows_apart = |a, b| Test::Compare(Comparison::Equal, Expr::Number(1.0)).of(Expr::gap(a, b));
            let mut loose = self.pick(
                at,
                &[
                    (say::TOUCH, is(Relation::Adjacent)),
                    (say::SOMEWHERE_ABOVE, is(Relation::Above)),
                    (say::IN_LINE, in_line()),
                    (say::NEIGHBOR_ROWS, rows_apart(Quantity::Y1, Quantity::Y2)),
                    (say::NEIGHBOR_COLUMNS, rows_apart(Quantity::X1, Quantity::X2)),
                ],
            );
            if !self.setting.is_narrow {
                loose
                    .extend(self.pick(at, &[(say::TOUCH, touching), (say::SOMEWHERE_ABOVE, is(Relation::SameColumn))]));
            }
            found.extend(after(loose, |at, prop| meant(self.maybe(&[at], say::EACH_OTHER), prop)));
            // Within one phrase, so that "not in the same row or column" denies both.
            for (at, differs) in self.pick(at, &[(say::SAME_LINE, false), (say::OTHER_LINE, true)]) {
                let line = |at| mapped(self.line(at), |relation| is(relation).negated_if(differs));
                found.extend(self.chain(line(at), &line));
            }
            found.extend(self.across_the_board(at));
            found.extend(self.apart(at));
            found.extend(self.offset(at));
            found.extend(self.along_a_line(at));
            longest(found)
        })
    }
}
