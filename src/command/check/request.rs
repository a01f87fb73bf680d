//! Tests claims on families of boards, and proves each game that will be shown.

use super::checked::{Apart, Checked, CheckedClaim, OnFamily};
use crate::budget::Budget;
use crate::command::Failure;
use crate::diagnostic::Diagnostic;
use crate::tiling::conjecture::reading::Reading;
use crate::tiling::conjecture::{self, Claim, Example, Family, Reach};
use crate::tiling::proof::{self, Game, Method, Proof};

pub struct Check {
    /// One, or two to tell apart.
    pub claims: Vec<Claim>,
    /// With none, the boards that the claims name, or else the usual two families for their pennies.
    pub families: Vec<Family>,
}

/// A check of claims as they were typed, whose result also says what became of the words.
pub struct CheckTyped {
    pub readings: Vec<Reading>,
    pub families: Vec<Family>,
}

impl CheckTyped {
    pub fn run(self, budget: &dyn Budget) -> Result<Checked, Failure> {
        let claims = self.readings.iter().map(|reading| reading.claim.clone()).collect();
        let mut checked = Check { claims, families: self.families }.run(budget)?;
        for (claim, reading) in checked.claims.iter_mut().zip(self.readings) {
            claim.reading = Some(reading);
        }
        Ok(checked)
    }
}

impl Check {
    pub fn run(&self, budget: &dyn Budget) -> Result<Checked, Failure> {
        let families = self.families();
        if self.claims.iter().any(|claim| claim.penny_count() != self.pennies()) {
            let error = Diagnostic::new("the two claims speak of different numbers of pennies");
            return Err(error.hint("check them one at a time").into());
        }
        for claim in &self.claims {
            families.iter().try_for_each(|family| conjecture::require_checkable(claim, family))?;
        }
        let mut claims = Vec::new();
        for claim in &self.claims {
            let families = families.iter().map(|family| on_family(claim, family, budget)).collect::<Result<_, _>>()?;
            claims.push(CheckedClaim { claim: claim.clone(), reading: None, families });
        }
        let apart = match &self.claims[..] {
            [first, second] => tell_apart([first, second], &families, budget)?,
            _ => None,
        };
        Ok(Checked { claims, apart })
    }

    pub fn families(&self) -> Vec<Family> {
        if !self.families.is_empty() {
            return self.families.iter().map(|family| family.fitted(self.pennies())).collect();
        }
        let named: Option<Vec<Vec<Family>>> = self.claims.iter().map(Claim::families).collect();
        let mut families = Vec::new();
        for family in named.map_or_else(|| Family::usual(self.pennies()).into(), |named| named.concat()) {
            if !families.contains(&family) {
                families.push(family);
            }
        }
        families
    }

    fn pennies(&self) -> u8 {
        self.claims.first().map_or(2, Claim::penny_count)
    }
}

fn on_family(claim: &Claim, family: &Family, budget: &dyn Budget) -> Result<OnFamily, Failure> {
    let findings = conjecture::search(claim, family, budget)?;
    let mut counterexamples = Vec::new();
    for tested in &findings.directions {
        counterexamples.push(tested.counterexample.0.as_ref().map(|example| proved(example, budget)).transpose()?);
    }
    let unexplained = match findings.reach() {
        Some(Reach::Incomplete(example)) => Some(proved(example, budget)?),
        _ => None,
    };
    let example = findings.example.as_ref().map(|example| proved(example, budget)).transpose()?;
    Ok(OnFamily { family: family.clone(), findings, counterexamples, unexplained, example })
}

fn tell_apart(claims: [&Claim; 2], families: &[Family], budget: &dyn Budget) -> Result<Option<Apart>, Failure> {
    let mut partings = Vec::new();
    for family in families {
        partings.extend(conjecture::tell_apart(claims, family, budget)?);
    }
    let best = partings.into_iter().min_by_key(|it| (it.holds[0] == it.holds[1], it.example.board.size()));
    let Some(parting) = best else { return Ok(None) };
    Ok(Some(Apart { game: proved(&parting.example, budget)?, holds: parting.holds, would_hold: parting.would_hold }))
}

/// Proves an example afresh, so that what is shown has a checked certificate.
fn proved(example: &Example, budget: &dyn Budget) -> Result<Proof, Failure> {
    let proof = proof::prove(Game::new(example.board.clone(), example.pennies.clone()), Method::Matching, budget)?;
    if proof.paperclips_win() != example.paperclips_win {
        return Err(Failure::withheld(format_args!("two solvers disagree on {} {:?}", example.board, example.pennies)));
    }
    Ok(proof)
}
