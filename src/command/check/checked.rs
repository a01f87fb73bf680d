//! What `check` found.

use crate::tiling::conjecture::reading::Reading;
use crate::tiling::conjecture::{Claim, Family, Findings};
use crate::tiling::proof::Proof;

pub struct Checked {
    pub claims: Vec<CheckedClaim>,
    /// For two claims, the smallest game on which they differ.
    pub apart: Option<Apart>,
}

pub struct CheckedClaim {
    pub claim: Claim,
    /// What became of the words, if it was typed.
    pub reading: Option<Reading>,
    pub families: Vec<OnFamily>,
}

pub struct OnFamily {
    pub family: Family,
    pub findings: Findings,
    /// The smallest for each direction of the claim.
    pub counterexamples: Vec<Option<Proof>>,
    /// A game whose winner a true claim does not name.
    pub unexplained: Option<Proof>,
    /// A game that shows a claim about some game.
    pub example: Option<Proof>,
}

pub struct Apart {
    pub game: Proof,
    pub holds: [bool; 2],
    /// Whether each claim would hold if the other player won.
    pub would_hold: [bool; 2],
}
