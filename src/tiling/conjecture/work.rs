//! How much work a check is, known before it starts.

use super::Family;
use super::claim::{Claim, Direction, Fact};
use super::restate::number_of_pennies;
use crate::diagnostic::{Diagnostic, Result, cause};
use crate::plain_text::grouped;

/// With two pennies, the limits on families bound the cases.
const MOST_CASES: u64 = 100_000_000;
/// Cases times squares, for facts that walk the whole board in every case.
const MOST_WALKED: u64 = 1_000_000_000;
/// The same, for a circuit through the free squares.
const MOST_SEARCHED: u64 = 20_000_000;

/// The connected boards of each size from 1, in every orientation: OEIS A001168.
const CONNECTED: [u64; 14] = [1, 2, 6, 19, 63, 216, 760, 2725, 9910, 36_446, 135_268, 505_861, 1_903_890, 7_204_874];

/// The ways to put `pennies` on `squares`.
pub fn placements(squares: usize, pennies: u8) -> u64 {
    (0..u64::from(pennies)).fold(1, |ways, placed| ways * (squares as u64).saturating_sub(placed) / (placed + 1))
}

/// Refuses a claim that has no one meaning, or that is too much work on this family.
pub fn require_checkable(claim: &Claim, family: &Family) -> Result<()> {
    claim.require_meaning()?;
    let pennies = claim.penny_count();
    let family = family.fitted(pennies).checked()?;
    let Some(limit) = limit_passed(claim, &family, 1) else { return Ok(()) };
    let pennies = number_of_pennies(pennies);
    Err(Diagnostic::new(format!("checking {family} with {pennies} is past the limit of {limit}"))
        .because(cause!("complaint-check-too-large"))
        .hint("use smaller boards"))
}

/// Whether the check is more than a thousandth of the most that is allowed.
pub fn is_large(claim: &Claim, family: &Family) -> bool {
    const SHARE: u64 = 1000;
    let pennies = claim.penny_count();
    let is_large =
        |family: Family| work(&family, pennies).0 > MOST_CASES / SHARE || limit_passed(claim, &family, SHARE).is_some();
    family.fitted(pennies).checked().is_ok_and(is_large)
}

/// The cases, and the cases times their squares.
fn work(family: &Family, pennies: u8) -> (u64, u64) {
    let mut sizes: Vec<(usize, u64)> = family.listed().iter().map(|board| (board.size(), 1)).collect();
    sizes.extend(family.connected_sizes(pennies).into_iter().map(|size| (size, CONNECTED[size - 1])));
    let (mut cases, mut walked) = (0u64, 0u64);
    for (squares, boards) in sizes {
        let here = boards * placements(squares, pennies);
        cases = cases.saturating_add(here);
        walked = walked.saturating_add(here.saturating_mul(squares as u64));
    }
    (cases, walked)
}

/// The limit that the check would pass, if it were done so many `times`.
fn limit_passed(claim: &Claim, family: &Family, times: u64) -> Option<String> {
    let pennies = claim.penny_count();
    let (cases, walked) = work(family, pennies);
    let (cases, walked) = (cases.saturating_mul(times), walked.saturating_mul(times));
    let directions = claim.directions();
    let facts: Vec<&Fact> = directions.iter().flat_map(Direction::facts).collect();
    let walks = pennies == 1 || facts.iter().any(|fact| matches!(fact, Fact::Split | Fact::OddPart));
    if pennies != 2 && cases > MOST_CASES {
        Some(format!("{} cases", grouped(MOST_CASES as usize)))
    } else if facts.contains(&&Fact::FreeCircuit) && walked > MOST_SEARCHED {
        Some("work for a circuit through the free squares".into())
    } else if walks && walked > MOST_WALKED {
        Some("work for this claim".into())
    } else {
        None
    }
}
