//! Why a certificate is rejected, and the checks that every kind shares.

use std::fmt;

use crate::tiling::board::{Board, Square};

/// Why a certificate was rejected. From our own solvers, this means a bug.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw(pub(super) String);

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Flaw {}

pub fn require(holds: bool, complaint: impl FnOnce() -> String) -> Result<(), Flaw> {
    if holds { Ok(()) } else { Err(Flaw(complaint())) }
}

/// Requires `squares` to be on `board`, none of them twice.
pub fn require_distinct(board: &Board, squares: &[Square]) -> Result<(), Flaw> {
    let mut seen = vec![false; board.slots().len()];
    for &square in squares {
        require(board.contains(square), || format!("{square} is not a free square"))?;
        let repeated = std::mem::replace(&mut seen[board.slot(square)], true);
        require(!repeated, || format!("{square} is used twice"))?;
    }
    Ok(())
}

/// Requires `squares` to be the squares of `board`, once each.
pub fn require_all(board: &Board, squares: &[Square]) -> Result<(), Flaw> {
    require_distinct(board, squares)?;
    require(squares.len() == board.size(), || format!("{} of {} squares are used", squares.len(), board.size()))
}

#[cfg(test)]
pub(super) fn squares(pairs: &[(u16, u16)]) -> Vec<Square> {
    pairs.iter().map(|&(x, y)| Square::new(x, y)).collect()
}
