//! A whole proof: the question, the steps of its argument, and the cover if there is one.

use super::marks::{answer_marks, bare, diagram, good_try};
use super::{coloring, golomb};
use crate::storyboard::diagram::{Finish, Step, Symbol, Tag};
use crate::tiling::piece::{PieceProof, PieceVerdict};
use crate::wording::{Wording, say};

pub fn proof(proof: &PieceProof, wording: &Wording) -> Vec<Step> {
    let (game, piece) = (&proof.game, proof.piece);
    let question = say!(
        wording,
        "pieces-question",
        pennies = game.pennies.len(),
        squares = wording.all_of(&game.pennies),
        pieces = wording.pieces(piece, 2),
        free = game.free.size()
    );
    let mut steps = vec![Step::new("board", say!(wording, "pieces-question-title"), question, bare(game, piece))];
    let (headline, reason) = (wording.cover_headline(proof.has_cover()), wording.piece_reason(proof));
    match &proof.verdict {
        PieceVerdict::Covered(cover, induction) => {
            if let Some(induction) = induction {
                steps.extend(golomb::steps(game, induction, wording));
            }
            let (title, caption) = (say!(wording, "finished-cover-title"), wording.covered(piece, cover));
            steps.push(Step::new("cover", title, caption, diagram(game, piece, answer_marks(proof))));
        }
        PieceVerdict::Colored(coloring) => steps.extend(coloring::steps(game, coloring, wording)),
        PieceVerdict::Exhausted => {
            let mut step = Step::new("search", headline, reason, bare(game, piece));
            if let Some((marks, left)) = good_try(&game.free, piece, Finish::Varied, Tag::LeftOver) {
                step.diagram = diagram(game, piece, marks);
                step = step.key(Symbol::Tag(Tag::LeftOver), say!(wording, "pieces-try-key", count = left));
            }
            steps.push(step);
        }
        PieceVerdict::Unknown => steps.push(Step::new("unknown", headline, reason, bare(game, piece))),
    }
    steps
}
