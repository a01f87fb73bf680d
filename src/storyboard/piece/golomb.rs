//! Golomb's induction: cut into quarters, lay one tromino at the center, and go on in each quarter.

use super::marks::diagram;
use crate::storyboard::diagram::{Finish, Mark, Step};
use crate::tiling::board::{Pair, Square};
use crate::tiling::piece::{Golomb, Piece, Placement, Round};
use crate::tiling::proof::Game;
use crate::wording::{Wording, say};

pub fn steps(game: &Game, golomb: &Golomb, wording: &Wording) -> Vec<Step> {
    let (mut steps, mut earlier) = (Vec::new(), Vec::<Placement>::new());
    for (number, round) in golomb.rounds.iter().enumerate() {
        let fresh: Vec<Placement> = round.blocks.iter().map(|block| block.tromino.clone()).collect();
        let shown = |fresh: &[Placement]| {
            // Blocks of two by two are the base case, and are not cut.
            let walls = Mark::Blocks(blocks(golomb.rounds.get(number + 1).unwrap_or(round)));
            let marks =
                [walls, Mark::Pieces(Finish::Earlier, earlier.clone()), Mark::Pieces(Finish::Fresh, fresh.into())];
            diagram(game, Piece::L_TROMINO, marks)
        };
        let (count, side, half) = (round.blocks.len(), round.side, round.side / 2);
        if side == 2 {
            let caption = say!(wording, "golomb-base", count = count);
            steps.push(Step::new("base", say!(wording, "golomb-base-title"), caption, shown(&fresh)));
        } else if number == 0 {
            let penny = round.blocks[0].missing.to_string();
            let caption = say!(wording, "golomb-quarters", half = half, penny = penny);
            steps.push(Step::new("quarters", say!(wording, "golomb-quarters-title"), caption, shown(&[])));
            let caption = say!(wording, "golomb-center", half = half);
            steps.push(Step::new("center", say!(wording, "golomb-center-title"), caption, shown(&fresh)));
        } else {
            let caption = say!(wording, "golomb-again", count = count, side = side, half = half, quarters = 4 * count);
            steps.push(Step::new("again", say!(wording, "golomb-again-title"), caption, shown(&fresh)));
        }
        earlier.extend(fresh);
    }
    steps
}

fn blocks(round: &Round) -> Vec<Pair> {
    let far = |corner: Square| Square::new(corner.x + round.side - 1, corner.y + round.side - 1);
    round.blocks.iter().map(|block| [block.corner, far(block.corner)]).collect()
}
