//! The count that rules out a cover: each color has a value, any one piece obeys a rule, and the board breaks it.

use super::census::Census;

/// Past this many colors, there are too many sets of them to try.
const MOST_COLORS_IN_SETS: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counting {
    /// What a square of each color is worth. Where all are 0 or 1, the squares worth 1 are simply counted.
    pub values: Vec<i64>,
    pub rule: Rule,
    /// How many pieces a cover would have, rounded down.
    pub pieces: i64,
    /// What the free squares add up to.
    pub total: i64,
}

/// What the squares under any one piece add up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Every square is worth 1, and their number is no multiple of the piece's.
    Area,
    Exactly(i64),
    AtMost(i64),
    AtLeast(i64),
    Remainder {
        remainder: i64,
        modulus: i64,
    },
}

impl Counting {
    /// The simplest argument that only counts the squares of one color, or of several together.
    pub fn of_squares(census: &Census) -> Option<Self> {
        let colors = census.totals.len();
        if !census.squares().is_multiple_of(census.piece.size()) {
            let (pieces, total) = (census.pieces() as i64, census.squares() as i64);
            return Some(Self { values: vec![1; colors], rule: Rule::Area, pieces, total });
        }
        if colors > MOST_COLORS_IN_SETS {
            return None;
        }
        // The last color is the one that a pattern marks, so among equals it is the one counted.
        let sets = (1..1u32 << colors).rev().map(|set| (0..colors).map(|color| i64::from(set >> color & 1)).collect());
        sets.filter_map(|values| Self::with(census, values)).min_by_key(|it| (it.difficulty(), it.is_short()))
    }

    /// The argument from these values, if they give one. The board's area must be a multiple of the piece's.
    pub fn with(census: &Census, values: Vec<i64>) -> Option<Self> {
        let scores: Vec<i64> = census.kinds.iter().map(|kind| kind.score(&values)).collect();
        let (least, most) = (*scores.iter().min().unwrap_or(&0), *scores.iter().max().unwrap_or(&0));
        let (pieces, total) = (census.pieces() as i64, census.total(&values));
        let rule = if least == most && total != pieces * least {
            Rule::Exactly(least)
        } else if total > pieces * most {
            Rule::AtMost(most)
        } else if total < pieces * least {
            Rule::AtLeast(least)
        } else {
            let step = scores.iter().fold(0, |step, score| gcd(step, score - least));
            let modulus = (2..=step).find(|modulus| step % modulus == 0 && (total - pieces * least) % modulus != 0)?;
            Rule::Remainder { remainder: least.rem_euclid(modulus), modulus }
        };
        Some(Self { values, rule, pieces, total })
    }

    /// Whether squares are only counted, and not added up.
    pub fn is_plain(&self) -> bool {
        self.values.iter().all(|value| matches!(value, 0 | 1))
    }

    /// Orders arguments from the easiest to follow.
    pub(super) fn difficulty(&self) -> (usize, u8) {
        let rule = match self.rule {
            Rule::Area | Rule::Exactly(_) => 0,
            Rule::AtMost(_) => 1,
            Rule::AtLeast(_) => 2,
            Rule::Remainder { .. } => 3,
        };
        (self.values.iter().filter(|&&value| value != 0).count(), rule)
    }

    /// A square that would be left over is easier to picture than one that is lacking.
    fn is_short(&self) -> bool {
        matches!(self.rule, Rule::Exactly(each) if self.total < self.pieces * each)
    }

    /// The same argument as a certificate has it: a weight for each color, and a modulus or none.
    pub(super) fn weights(&self, size: i64) -> (Vec<i64>, Option<i64>) {
        // Spreading the rule's number over the piece's squares makes that number 0.
        let above = |each: i64| self.values.iter().map(|value| size * value - each).collect::<Vec<_>>();
        let below = |each: i64| self.values.iter().map(|value| each - size * value).collect();
        let (weights, modulus) = match self.rule {
            Rule::Area => (self.values.clone(), Some(size)),
            Rule::Exactly(each) if self.is_short() => (above(each), None),
            Rule::AtLeast(each) => (above(each), None),
            Rule::Exactly(each) | Rule::AtMost(each) => (below(each), None),
            Rule::Remainder { remainder, modulus } => (above(remainder), Some(size * modulus)),
        };
        let common = weights.iter().fold(modulus.unwrap_or(0), |common, &weight| gcd(common, weight)).max(1);
        let modulus = modulus.map(|modulus| modulus / common);
        let reduced = |weight: i64| modulus.map_or(weight / common, |modulus| (weight / common).rem_euclid(modulus));
        (weights.into_iter().map(reduced).collect(), modulus)
    }
}

pub(super) fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
