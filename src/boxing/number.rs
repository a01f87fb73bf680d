//! The numbers on a grid, held exactly so that decimals add up to 120 or do not.

use std::fmt;
use std::iter::Sum;

use serde::{Serialize, Serializer};

const PLACES: usize = 18;
const ONE: u128 = 10u128.pow(PLACES as u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(u128);

impl Number {
    pub const fn whole(n: u8) -> Self {
        Self(n as u128 * ONE)
    }

    /// Reads `7`, `7.5`, `7,5` or `.5`.
    pub fn parse(text: &str) -> Option<Self> {
        let (whole, part) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let is_sound = is_digits(whole) && is_digits(part) && whole.len() <= 9 && part.len() <= PLACES;
        let digits = (is_sound && whole.len() + part.len() > 0).then(|| format!("{whole}{part:0<PLACES$}"))?;
        digits.parse().ok().map(Self)
    }

    pub fn difference(self, other: Self) -> Self {
        Self(self.0.abs_diff(other.0))
    }

    /// How far this exceeds 1, if it does.
    pub fn beyond_one(self) -> Self {
        Self(self.0.saturating_sub(ONE))
    }

    pub fn to_f64(self) -> f64 {
        self.to_string().parse().unwrap_or_default()
    }
}

impl Sum for Number {
    fn sum<I: Iterator<Item = Self>>(numbers: I) -> Self {
        Self(numbers.map(|number| number.0).sum())
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(format!("{}.{:0PLACES$}", self.0 / ONE, self.0 % ONE).trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(ONE) {
            serializer.serialize_u64((self.0 / ONE) as u64)
        } else {
            serializer.serialize_f64(self.to_f64())
        }
    }
}

#[test]
fn decimals_are_exact() {
    let sum: Number = ["0.1", ",2", "119.70"].into_iter().filter_map(Number::parse).sum();
    assert_eq!((sum, sum.to_string()), (Number::whole(120), "120".into()));
    assert!(["", ".", "-1", "1e3", "1.2.3", "1/3"].into_iter().all(|text| Number::parse(text).is_none()));
}
