//! Golomb's induction: L-trominoes cover a square of side 2, 4, 8, ... less any one square.

use super::shape::{Piece, Placement};
use crate::tiling::board::Square;
use crate::tiling::proof::Game;

/// The rounds of the induction. Each halves the side of the blocks, down to 2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Golomb {
    pub rounds: Vec<Round>,
}

/// The board as equal square blocks that each lack one square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub side: u16,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    /// Its lower left square.
    pub corner: Square,
    /// The square that is taken, by the penny or by a tromino of an earlier round.
    pub missing: Square,
    /// The tromino at its center, which takes a square from each quarter that lacks none.
    pub tromino: Placement,
}

impl Golomb {
    /// The induction for this game, if it is one that the induction covers.
    pub fn of(game: &Game, piece: Piece) -> Option<Self> {
        let (&[penny], mut side) = (&game.pennies[..], game.board.width()) else { return None };
        let is_square = game.board.is_rectangle() && game.board.height() == side;
        if piece != Piece::L_TROMINO || !is_square || side < 2 || !side.is_power_of_two() {
            return None;
        }
        let (mut rounds, mut waiting) = (Vec::new(), vec![(Square::new(1, 1), penny)]);
        while side >= 2 {
            let (half, mut blocks) = (side / 2, Vec::new());
            for (corner, missing) in std::mem::take(&mut waiting) {
                let mut tromino = Vec::new();
                for (right, up) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                    let quarter = Square::new(corner.x + right * half, corner.y + up * half);
                    if (missing.x - corner.x) / half == right && (missing.y - corner.y) / half == up {
                        waiting.push((quarter, missing));
                    } else {
                        let central = Square::new(corner.x + half - 1 + right, corner.y + half - 1 + up);
                        tromino.push(central);
                        waiting.push((quarter, central));
                    }
                }
                blocks.push(Block { corner, missing, tromino });
            }
            rounds.push(Round { side, blocks });
            side = half;
        }
        Some(Self { rounds })
    }

    /// The trominoes of all the rounds.
    pub fn trominoes(&self) -> Vec<Placement> {
        self.rounds.iter().flat_map(|round| &round.blocks).map(|block| block.tromino.clone()).collect()
    }
}
