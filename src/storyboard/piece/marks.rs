//! The marks that the pictures of other pieces share.

use crate::storyboard::diagram::{Diagram, Finish, Mark, Paint, Tag};
use crate::tiling::board::{Board, Square};
use crate::tiling::piece::coloring::{ColoringProof, Pattern};
use crate::tiling::piece::solve::packing;
use crate::tiling::piece::{Piece, PieceProof, PieceVerdict};
use crate::tiling::proof::Game;

/// The board, unshaded since its chessboard colors mean nothing here, with the piece at its side.
pub fn bare(game: &Game, piece: Piece) -> Diagram {
    diagram(game, piece, [])
}

pub fn diagram(game: &Game, piece: Piece, marks: impl IntoIterator<Item = Mark>) -> Diagram {
    Diagram { shaded: false, ..game.diagram(marks.into_iter().chain([Mark::Sample(piece)])) }
}

/// The answer in one picture: the cover, or the coloring.
pub fn answer_marks(proof: &PieceProof) -> Vec<Mark> {
    match &proof.verdict {
        PieceVerdict::Covered(cover, _) => vec![Mark::Pieces(Finish::Varied, cover.pieces().into())],
        PieceVerdict::Colored(coloring) => painted(&proof.game.board, coloring),
        PieceVerdict::Exhausted | PieceVerdict::Unknown => Vec::new(),
    }
}

/// How each color is shown.
pub fn paints(proof: &ColoringProof) -> Vec<Paint> {
    let lettered = |color| match proof.counting.is_plain() {
        true => Paint::Color { color, is_hatched: proof.counting.values[color] == 1 },
        false => Paint::color(color),
    };
    match (proof.pattern, proof.colors.count()) {
        (Pattern::Given, count) => (0..count).map(lettered).collect(),
        (Pattern::Weights, 3..) => proof.counting.values.iter().copied().map(Paint::Value).collect(),
        (_, ..=2) => vec![Paint::White, Paint::Shaded],
        (_, count) => (0..count).map(lettered).collect(),
    }
}

pub fn painted(board: &Board, proof: &ColoringProof) -> Vec<Mark> {
    let squares = |color| board.squares().filter(|&square| proof.colors.of(square) == color).collect();
    paints(proof).into_iter().enumerate().map(|(color, paint)| Mark::Paint(paint, squares(color))).collect()
}

/// Many pieces laid, and a tag on each square that they leave, with the number of those. `None` on a very wide board.
pub fn good_try(free: &Board, piece: Piece, finish: Finish, tag: Tag) -> Option<([Mark; 2], usize)> {
    let pieces = packing::good_try(free, piece);
    if pieces.is_empty() {
        return None;
    }
    let left: Vec<Square> = free.without(&pieces.concat()).squares().collect();
    let count = left.len();
    Some(([Mark::Pieces(finish, pieces), Mark::Tags(tag, left)], count))
}
