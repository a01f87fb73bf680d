//! A player's grid: START and fifteen numbers that the rules allow.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use serde::{Serialize, Serializer};

use super::position::Cell;
use super::{Number, Rules, Variation};
use crate::diagnostic::{Diagnostic, Result, cause};
use crate::plain_text::listed;

const TOTAL: u8 = 120;

/// How many times a random flexible grid moves 1 or 2 from one square to another, starting from 1 to 15.
const RANDOM_TRANSFERS: usize = 60;

/// The fifteen numbers after START, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grid([Number; 15]);

/// Three well-known flexible grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::EnumMessage, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NamedGrid {
    /// Eight 15s and seven 0s
    AllOrNothing,
    /// Nine 10s and six 5s
    FivesAndTens,
    /// A spread from 0 to 20
    Mixed,
}

impl Grid {
    /// Any fifteen numbers, for a grid that is only drawn.
    pub(super) fn of(numbers: &[Number]) -> Result<Self> {
        Ok(Self(numbers.try_into().map_err(|_| {
            Diagnostic::new(format!("the grid has {} numbers, and needs 15", numbers.len()))
                .because(cause!("complaint-grid-size", count = numbers.len()))
                .hint("write four rows of four, with START at the top left")
        })?))
    }

    /// A flexible grid that misses its total, but by no more than rounding each number to an `f64` could make it.
    pub(super) fn rounded(numbers: &[Number]) -> Option<Self> {
        let miss = numbers.iter().copied().sum::<Number>().difference(Number::whole(TOTAL)).to_f64();
        Self::of(numbers).ok().filter(|_| miss > 0.0 && miss <= 2.0 * f64::EPSILON * f64::from(TOTAL))
    }

    pub fn check(numbers: &[Number], rules: Rules) -> Result<Self> {
        let grid = Self::of(numbers)?;
        let (total, wanted): (Number, _) = (grid.0.into_iter().sum(), Number::whole(TOTAL));
        if rules.has(Variation::Flexible) {
            let mend = format!("{} {}", if total < wanted { "add" } else { "take away" }, total.difference(wanted));
            let error =
                Diagnostic::new(format!("the grid totals {total}, and a flexible grid must total exactly {TOTAL}"))
                    .because(cause!("complaint-grid-total", total = total));
            return if total == wanted { Ok(grid) } else { Err(error.hint(mend)) };
        }
        let standard = || (1..=15).map(Number::whole);
        let times = |number: &Number| numbers.iter().filter(|&other| other == number).count();
        let faults = [
            ("repeats", standard().filter(|number| times(number) > 1).collect::<Vec<_>>()),
            ("should not have", grid.0.into_iter().filter(|&number| standard().all(|other| other != number)).collect()),
            ("lacks", standard().filter(|number| times(number) == 0).collect()),
        ];
        let found: Vec<String> = faults
            .iter()
            .filter(|(_, which)| !which.is_empty())
            .map(|(fault, which)| format!("{fault} {}", listed(which, "and")))
            .collect();
        if found.is_empty() {
            return Ok(grid);
        }
        let missing: Vec<String> = standard().filter(|number| times(number) == 0).map(|it| it.to_string()).collect();
        let error = Diagnostic::new(format!("the grid {}", found.join("; it ")))
            .because(cause!("complaint-grid-numbers", missing = missing.join(", ")))
            .hint("use each of 1 to 15 once");
        Err(if total == wanted {
            error.hint("it does total 120, so perhaps the rules should include `flexible`")
        } else {
            error
        })
    }

    pub fn random(rules: Rules, rng: &mut impl Rng) -> Self {
        let mut numbers: [u8; 15] = std::array::from_fn(|i| i as u8 + 1);
        if rules.has(Variation::Flexible) {
            for _ in 0..RANDOM_TRANSFERS {
                let (from, to) = (rng.random_range(0..15u8), rng.random_range(0..15u8));
                let moved = numbers[usize::from(from)].min(rng.random_range(1..=2));
                numbers[usize::from(from)] -= moved;
                numbers[usize::from(to)] += moved;
            }
        }
        numbers.shuffle(rng);
        Self(numbers.map(Number::whole))
    }

    /// The flexible grid that can win one round at most.
    pub fn all_in_the_far_corner() -> Self {
        Self(std::array::from_fn(|i| Number::whole(if i == 14 { TOTAL } else { 0 })))
    }

    /// The number in `cell`. START, and a trapped player's step to nowhere, are worth 0.
    pub fn at(&self, cell: Cell) -> Number {
        self.0.get(usize::from(cell).wrapping_sub(1)).copied().unwrap_or_default()
    }

    pub fn swapped(mut self, a: Cell, b: Cell) -> Self {
        self.0.swap(usize::from(a - 1), usize::from(b - 1));
        self
    }

    /// The rows from the top, with `None` for START.
    pub fn rows(&self) -> [[Option<Number>; 4]; 4] {
        [0, 4, 8, 12].map(|first| [0, 1, 2, 3].map(|i| (first + i > 0).then(|| self.at(first + i))))
    }
}

impl NamedGrid {
    pub fn grid(self) -> Grid {
        let numbers = match self {
            Self::AllOrNothing => [15, 0, 15, 15, 0, 15, 0, 0, 15, 0, 15, 15, 0, 15, 0],
            Self::FivesAndTens => [5, 10, 5, 5, 10, 10, 10, 10, 10, 5, 10, 5, 10, 10, 5],
            Self::Mixed => [6, 10, 5, 5, 9, 12, 8, 10, 11, 4, 10, 5, 0, 20, 5],
        };
        Grid(numbers.map(Number::whole))
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

#[test]
fn made_grids_obey_their_rules() {
    use rand::SeedableRng;
    let flexible = Rules::from_iter([Variation::Flexible]);
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for rules in [Rules::default(), flexible].repeat(50) {
        assert!(Grid::check(&Grid::random(rules, &mut rng).0, rules).is_ok());
    }
    let named = [NamedGrid::AllOrNothing, NamedGrid::FivesAndTens, NamedGrid::Mixed].map(NamedGrid::grid);
    assert!(named.iter().chain([&Grid::all_in_the_far_corner()]).all(|grid| Grid::check(&grid.0, flexible).is_ok()));
}
