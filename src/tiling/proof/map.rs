//! With all pennies but one in place, who wins for each square that the last could take.

use super::game::Game;
use crate::tiling::board::{Board, Square};
use crate::tiling::certificate::Flaw;
use crate::tiling::solve::last_penny;

/// Its lists come from a checked certificate.
pub struct Map {
    /// The pennies that are in place.
    pub fixed: Vec<Square>,
    pub pennies_win: Vec<Square>,
    pub paperclips_win: Vec<Square>,
    /// Those of either list that the colors would give to the other player. With two pennies, that is by the color
    /// rule; with any other number, by whether as many dark squares are left as light.
    pub exceptions: Vec<Square>,
}

impl Map {
    pub fn new(board: &Board, fixed: &[Square]) -> Result<Self, Flaw> {
        let Game { free, pennies: fixed, .. } = Game::new(board.clone(), fixed.into());
        let winners = last_penny::decide(&free)?;
        let looks_covered = |last: Square| match fixed[..] {
            [first] => first.color() != last.color(),
            _ => free.count(last.color()) == free.count(last.color().other()) + 1,
        };
        let upsets = winners.pennies_win().iter().copied().filter(|&last| looks_covered(last));
        let covered = winners.paperclips_win().iter().copied().filter(|&last| !looks_covered(last));
        let mut exceptions: Vec<Square> = upsets.chain(covered).collect();
        exceptions.sort_unstable_by_key(|square| (square.y, square.x));
        let (pennies_win, paperclips_win) = (winners.pennies_win().into(), winners.paperclips_win().into());
        Ok(Self { fixed, pennies_win, paperclips_win, exceptions })
    }
}
