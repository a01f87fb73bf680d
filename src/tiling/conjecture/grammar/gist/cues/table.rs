//! For each meaning, the words that tell it and the words that may stand among them.

use crate::tiling::conjecture::claim::Quantity::{Distance, FreeDark, FreeLight, Height, Width, X1, X2, Y1, Y2};
use crate::tiling::conjecture::claim::Relation::{self, *};
use crate::tiling::conjecture::claim::{Comparison, Expr, Fact, Logic, Operator, Place, Prop, Quantity};
use crate::tiling::conjecture::grammar::formula::Test;
use crate::tiling::conjecture::grammar::gist::piece::Kind;
use crate::tiling::conjecture::grammar::relation::{in_line, is};

type Meaning = fn(&[Test]) -> Option<Kind>;

pub struct Cues {
    /// Each must be there once. `a|b` is a choice, and `#` an amount such as "3", "more than 3" or "odd".
    pub needed: &'static str,
    pub allowed: &'static str,
    /// Words of which one may deny it.
    pub denials: &'static [&'static str],
    /// The numbers of pennies that it can be said of.
    pub pennies: &'static [u8],
    /// Given the amounts, in their order.
    pub meaning: Meaning,
}

const fn of_a_cover(needed: &'static str, allowed: &'static str, meaning: Meaning) -> Cues {
    Cues { needed, allowed, denials: &[], pennies: &[1, 2, 3, 4], meaning }
}

const fn covered(needed: &'static str, allowed: &'static str) -> Cues {
    Cues { denials: &["not", "no", "never"], ..of_a_cover(needed, allowed, |_| Some(Kind::Verdict(true))) }
}

const fn of_any(needed: &'static str, allowed: &'static str, meaning: Meaning) -> Cues {
    Cues { denials: &["not"], ..of_a_cover(needed, allowed, meaning) }
}

const fn of_two(needed: &'static str, allowed: &'static str, meaning: Meaning) -> Cues {
    Cues { pennies: &[2], ..of_any(needed, allowed, meaning) }
}

const COVERING: &str = "can always exists cover covered solution possible way paperclips perfect find easy all up";
const CHESS: &str =
    "can step 1 other single attack reach capture between like apart away chess each l shape see how joined";
const STEPPING: &str = "apart away between each other 1 number counting across along up down sideways row column and \
    , ( ) taxicab manhattan distance step walk reach total need horizontal vertical";
/// Without "both", since "the coordinates of both add up to an odd number" may be said of each penny.
const ADDING: &str = "add up sum total together all 4 2 number answer and , ; . : if come make row column coordinate";
const PARTS: &str = "cut off split block leave make trap trapped edge separate connected some 1 any least number size \
    part and rest remain left free empty 2 up away contain";
const COUNTS: &str = "remain left free empty uncovered over leave and as number contain color than showing 1 other";

#[rustfmt::skip]
pub const CUES: &[Cues] = &[
    covered("coverable|solution|work|possible|fit", COVERING),
    covered("can|always|way|exists|manage|paperclips cover|covered", COVERING),
    of_a_cover("not|never cover|covered", "paperclips all up", |_| Some(Kind::Verdict(false))),
    of_a_cover("impossible|uncoverable|fail|stuck|prevent", "always exists cover covered solution paperclips find all up",
        |_| Some(Kind::Verdict(false))),

    of_two("same|match|equal|share color", "both 2 each other as 1 exactly", |_| pair(SameColor)),
    of_two("different|opposite|differ color", "both 2 each other", |_| fact(is(SameColor).negated())),
    of_two("same|share row", "both 2 each other as number", |_| pair(SameRow)),
    of_two("same|share column", "both 2 each other as", |_| pair(SameColumn)),
    of_two("bishop|bishops", CHESS, |_| pair(Diagonal)),
    of_two("knight", CHESS, |_| pair(Knight)),
    of_two("rook", CHESS, |_| fact(in_line())),
    of_two("king|kings", CHESS, |_| pair(Touching)),
    of_two("share|common|touch|meet side|edge", "1 each other whole along adjacent", |_| pair(Adjacent)),
    of_two("share|common|touch|meet point|corner only", "1 each other", |_| pair(CornerToCorner)),
    of_two("adjacent|next|beside|neighbor not diagonal", "each other right directly ( ) , but", |_| pair(Adjacent)),
    of_two("adjacent|next|touch|neighbor diagonal", "each other right directly only", |_| pair(CornerToCorner)),
    of_two("kitty|catty corner", "each other right next touch diagonal", |_| pair(CornerToCorner)),
    of_two("above|below|under directly|right|immediately|touch", "1 other top like , right directly each next up",
        |_| pair(Above)),
    of_two("top other above", "1 like , right directly each", |_| pair(Above)),
    of_two("left|right other directly|immediately|next", "1 or left right each", |_| pair(Beside)),
    of_two("corner diagonal opposite|across", "each other 2", |_| pair(OppositeCorners)),
    of_two("ends long|main diagonal", "2 opposite both 1 corner", |_| pair(OppositeCorners)),
    of_two("corner same|1 side|edge", "2 along both", |_| pair(AdjacentCorners)),
    of_two("mirror|reflections|symmetric vertical", "image images line center middle axis midline about across each other",
        |_| fact(both(is(SameRow), mirrored(X1, X2, Width)))),
    of_two("mirror|reflections|symmetric horizontal", "image images line center middle axis midline about across each other",
        |_| fact(both(is(SameColumn), mirrored(Y1, Y2, Height)))),
    of_two("half|180 turn|rotation|rotate swap|swaps|exchanges|symmetric", "2 degrees degree each other about center",
        |_| fact(both(mirrored(X1, X2, Width), mirrored(Y1, Y2, Height)))),

    of_two("distance #", STEPPING, |it| fact(it[0].of(of(Distance)))),
    of_two("step #", "apart away between each other 1 number walk reach need horizontal vertical and or", |it| fact(it[0].of(of(Distance)))),
    of_two("# apart|away counting|along", STEPPING, |it| fact(it[0].of(of(Distance)))),
    of_two("# row apart|away|difference|differ", "number each other", |it| fact(it[0].of(Expr::gap(Y1, Y2)))),
    of_two("# column apart|away|difference|differ", "number each other", |it| fact(it[0].of(Expr::gap(X1, X2)))),
    of_two("number between #", "each other", |it| fact(it[0].of(of(Distance).with(Operator::Minus, Expr::Number(1.0))))),
    of_two("row column difference same parity", "difference and", |_| pair(SameColor)),
    of_two("add|sum|total row column #", ADDING, |it| fact(it[0].of(coordinates()))),
    of_two("add|sum|total coordinate #", ADDING, |it| fact(it[0].of(coordinates()))),

    of_any("part odd", PARTS, |_| fact(Logic::Is(Fact::OddPart))),
    of_any("cut|trap|block off odd number", "rest other", |_| fact(Logic::Is(Fact::OddPart))),
    of_any("each|every|all part even", "connected number part size remain left free empty rest contain",
        |_| fact(Logic::Is(Fact::OddPart).negated())),
    of_any("connected", "remain rest all left free empty", |_| fact(Logic::Is(Fact::Split).negated())),
    of_any("no neighbor", "some 1 remain free empty left all alone least", |_| fact(Logic::Is(Fact::CutOff))),
    of_any("circuit remain|left|free|empty|rest|uncovered", "can draw make find joined single 1 closed hamiltonian through \
        visits every each all once exactly remain left free empty rest over around passes",
        |_| fact(Logic::Is(Fact::FreeCircuit))),
    of_any("as many dark light", COUNTS, |_| fact(Logic::Is(Fact::EvenlyLeft))),
    of_any("equal|equally|same dark light", "many remain left free empty uncovered over leave and as number contain",
        |_| fact(Logic::Is(Fact::EvenlyLeft))),
    of_any("equally|number each color", "equal same many remain left free empty uncovered over leave contain",
        |_| fact(Logic::Is(Fact::EvenlyLeft))),
    of_any("color balance|balanced|balances", "remain left free", |_| fact(Logic::Is(Fact::EvenlyLeft))),
    of_any("unequal color number", COUNTS, |_| fact(Logic::Is(Fact::EvenlyLeft).negated())),
    of_any("unequal|different|uneven number dark light", COUNTS, |_| fact(Logic::Is(Fact::EvenlyLeft).negated())),
    of_any("MOREDARK", COUNTS, |_| fact(more(FreeDark, FreeLight))),
    of_any("MORELIGHT", COUNTS, |_| fact(more(FreeLight, FreeDark))),
    Cues { pennies: &[4], ..of_any("2 each color", "", |_| {
        fact(Logic::Is(Fact::Count(Comparison::Equal, 2, Logic::Is(Place::Dark))))
    }) },
];

/// Every word in the table.
pub fn words() -> impl Iterator<Item = &'static str> {
    CUES.iter().flat_map(|cues| [cues.needed, cues.allowed]).flat_map(|words| words.split([' ', '|']))
}

fn fact(prop: Prop) -> Option<Kind> {
    Some(Kind::Fact(prop))
}

fn pair(relation: Relation) -> Option<Kind> {
    fact(is(relation))
}

fn both(one: Prop, other: Prop) -> Prop {
    Prop::joined(true, [one, other])
}

fn of(quantity: Quantity) -> Expr {
    Expr::Quantity(quantity)
}

fn more(one: Quantity, other: Quantity) -> Prop {
    Test::Compare(Comparison::More, of(other)).of(of(one))
}

fn mirrored(one: Quantity, other: Quantity, side: Quantity) -> Prop {
    let across = of(side).with(Operator::Plus, Expr::Number(1.0));
    Test::Compare(Comparison::Equal, across).of(of(one).with(Operator::Plus, of(other)))
}

fn coordinates() -> Expr {
    [Y1, X2, Y2].into_iter().fold(of(X1), |sum, next| sum.with(Operator::Plus, of(next)))
}
