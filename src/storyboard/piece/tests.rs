use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::budget::Unlimited;
use crate::storyboard::diagram::{Mark, Paint};
use crate::tiling::board::Board;
use crate::tiling::piece::{self, Piece, PieceVerdict};
use crate::tiling::proof::Game;
use crate::wording::Wording;

#[test]
fn every_proof_is_worded_and_lays_only_pieces_that_fit() {
    let (mut random, wording, mut counts) = (ChaCha8Rng::seed_from_u64(3), Wording::default(), 0);
    for piece in Piece::ALL.into_iter().cycle().take(210) {
        let board = Board::rectangle(random.random_range(1..=6), random.random_range(1..=6));
        let pennies = board.size() % piece.size() + [0, 0, piece.size(), 1].choose(&mut random).unwrap();
        let pennies = board.squares().collect::<Vec<_>>().sample(&mut random, pennies).copied().collect();
        let proof = piece::prove(Game::new(board, pennies), piece, &Unlimited).unwrap();
        let (free, steps) = (&proof.game.free, super::proof(&proof, &wording));
        let placements = piece.placements(free);
        assert!(steps.iter().all(|step| step.caption.ends_with('.')), "{steps:?}");
        for mark in steps.iter().flat_map(|step| &step.diagram.marks) {
            match (mark, &proof.verdict) {
                (Mark::Pieces(_, pieces), _) => {
                    let fits = |squares: &Vec<_>| placements.iter().any(|it| it.iter().all(|s| squares.contains(s)));
                    assert!(pieces.iter().all(fits), "{piece} on {free}");
                    assert_eq!(free.without(&pieces.concat()).size() + pieces.concat().len(), free.size());
                }
                (Mark::Count(_, squares), PieceVerdict::Colored(coloring)) => {
                    assert_eq!(squares.len() as i64, coloring.counting.total);
                    counts += 1;
                }
                (Mark::Paint(Paint::Color { color, is_hatched }, _), PieceVerdict::Colored(coloring))
                    if coloring.counting.is_plain() =>
                {
                    assert_eq!(*is_hatched, coloring.counting.values[*color] == 1);
                }
                _ => {}
            }
        }
    }
    assert!(counts > 10, "{counts}");
}
