//! What the commands show in a lesson when the piece is not the paperclip.

use super::blocks::{Layout, paragraphs};
use super::item::{CommandBlock, View};
use crate::command::Failure;
use crate::command::piece::{CoversCounted, PieceGallery, PiecesAnalyzed};
use crate::figure;
use crate::storyboard::{
    self,
    diagram::{Diagram, Finish, Mark, Step},
};
use crate::tiling::piece::{Piece, PieceProof};
use crate::tiling::proof::Game;

type Result<T> = std::result::Result<T, Failure>;

impl Layout<'_> {
    pub fn piece_proof(&self, proof: &PieceProof) -> Result<CommandBlock> {
        let (bare, wording) = (bare(&proof.game, proof.piece)?, &self.look.wording);
        let (headline, reason) = (wording.cover_headline(proof.has_cover()), wording.piece_reason(proof));
        let mut steps = storyboard::piece::proof(proof, wording);
        // A key shows only the last picture, and in black and white the pieces of its try would hide the coloring.
        if let Some(last) = steps.last_mut()
            && self.look.theme.shade.is_none()
            && last.diagram.marks.iter().any(|mark| matches!(mark, Mark::Pieces(Finish::Crowded, _)))
        {
            last.diagram.marks.retain(|mark| !matches!(mark, Mark::Pieces(..) | Mark::Tags(..)));
            last.key.clear();
        }
        self.argument(&bare, steps, &headline, &reason)
    }

    pub fn piece_count(&self, counted: &CoversCounted) -> Result<CommandBlock> {
        self.shape.select(Vec::<Step>::new())?;
        let question = self.alone(&bare(&counted.game, counted.piece)?);
        let answer = View { words: paragraphs([counted.sentence(&self.look.wording)]), ..question.clone() };
        Ok(CommandBlock::asked(question, answer))
    }

    pub fn piece_gallery(&self, gallery: &PieceGallery) -> Result<CommandBlock> {
        if gallery.covers.is_empty() {
            return self.piece_count(&gallery.counted);
        }
        let bare = bare(&gallery.counted.game, gallery.counted.piece)?;
        self.covers(&bare, |page, columns, look| gallery.pages(page, columns, look))
    }

    pub fn piece_analysis(&self, analyzed: &PiecesAnalyzed) -> Result<CommandBlock> {
        let (request, wording) = (&analyzed.request, &self.look.wording);
        let bare = bare(&Game::new(request.board.clone(), request.fixed.clone()), request.piece)?;
        let summary = View { words: paragraphs(analyzed.findings(wording)), ..View::default() };
        self.findings(&bare, analyzed.steps(wording), summary)
    }
}

fn bare(game: &Game, piece: Piece) -> Result<Diagram> {
    figure::require_drawable(&game.board)?;
    Ok(storyboard::piece::bare(game, piece))
}
