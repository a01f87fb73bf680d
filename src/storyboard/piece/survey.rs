//! Where the last penny leaves a cover, and single games in one picture each.

use super::marks::{answer_marks, diagram};
use crate::storyboard::diagram::{Mark, Paint, Step, Symbol};
use crate::tiling::board::Board;
use crate::tiling::piece::{Map, Piece, PieceProof};
use crate::tiling::proof::Game;
use crate::wording::{Wording, say};

pub fn map(map: &Map, board: &Board, piece: Piece, wording: &Wording) -> Step {
    let marks = [Mark::Paint(Paint::Shaded, map.covered.clone())];
    let diagram = diagram(&Game::new(board.clone(), map.fixed.clone()), piece, marks);
    let step = Step::new("map", say!(wording, "pieces-map-title"), wording.piece_map(map), diagram);
    if map.covered.is_empty() { step } else { step.key(Symbol::Paint(Paint::Shaded), say!(wording, "pieces-map-key")) }
}

pub fn in_one_picture(proof: &PieceProof, wording: &Wording) -> Step {
    let name = if proof.has_cover() == Some(true) { "cover" } else { "no-cover" };
    let diagram = diagram(&proof.game, proof.piece, answer_marks(proof));
    Step::new(name, wording.cover_headline(proof.has_cover()), wording.piece_reason(proof), diagram)
}
