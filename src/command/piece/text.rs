//! A game with another piece, drawn in characters.

use std::collections::HashMap;

use crate::command::board_text;
use crate::plain_text::letter;
use crate::storyboard::diagram::{Mark, Paint};
use crate::storyboard::piece::answer_marks;
use crate::tiling::board::Square;
use crate::tiling::piece::{PieceProof, Placement};
use crate::wording::Wording;

const LETTERS: usize = 26;

/// The cover with a letter for each piece, or the coloring.
pub fn proof(proof: &PieceProof, wording: &Wording) -> String {
    let mut labels = HashMap::new();
    for mark in answer_marks(proof) {
        match mark {
            Mark::Pieces(_, pieces) => labels = lettered(&pieces),
            Mark::Paint(paint, squares) => labels.extend(squares.into_iter().map(|square| (square, label(paint)))),
            _ => {}
        }
    }
    board_text::labeled(&proof.game, labels, wording)
}

fn label(paint: Paint) -> String {
    match paint {
        Paint::White => "░░".into(),
        Paint::Shaded => "██".into(),
        Paint::Color { color, .. } => letter(color).into(),
        Paint::Value(value) => value.to_string(),
    }
}

/// The letters in turn, passing over any that a neighbor has.
fn lettered(pieces: &[Placement]) -> HashMap<Square, String> {
    let (mut labels, mut letters) =
        (HashMap::new(), (0..LETTERS).cycle().map(|it| letter(it).to_lowercase().to_string()));
    for squares in pieces {
        let beside: Vec<&String> = squares.iter().flat_map(|s| s.around()).filter_map(|s| labels.get(&s)).collect();
        let label = letters.find(|label| !beside.contains(&label)).unwrap_or_default();
        labels.extend(squares.iter().map(|&square| (square, label.clone())));
    }
    labels
}
