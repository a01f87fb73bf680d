//! A coloring proof, in the form that is drawn and in the form that is checked.

use super::census::Census;
use super::colors::Colors;
use super::counting::Counting;
use super::pattern::Pattern;
use crate::tiling::board::Board;
use crate::tiling::certificate::Flaw;
use crate::tiling::piece::certificate::Coloring;

#[derive(Clone, Debug)]
pub struct ColoringProof {
    pub pattern: Pattern,
    pub colors: Colors,
    pub census: Census,
    pub counting: Counting,
    certificate: Coloring,
}

impl ColoringProof {
    pub(super) fn check(
        free: &Board,
        pattern: Pattern,
        colors: Colors,
        census: Census,
        counting: Counting,
    ) -> Result<Self, Flaw> {
        let (weights, modulus) = counting.weights(census.piece.size() as i64);
        let weights = free.squares().map(|square| (square, weights[colors.of(square)])).collect();
        let certificate = Coloring::check(free, census.piece, weights, modulus.map(|modulus| modulus as u32))?;
        Ok(Self { pattern, colors, census, counting, certificate })
    }

    pub fn certificate(&self) -> &Coloring {
        &self.certificate
    }
}
