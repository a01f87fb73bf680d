//! The flag that puts another piece in place of the paperclip.

use clap::Args;

use crate::diagnostic::Result;
use crate::tiling::piece::Piece;

#[derive(Args)]
#[group(skip)]
pub struct PieceWord {
    /// Cover with another piece of up to five squares: a name (L-tromino, straight-tromino, T-tetromino) or rows ("##/#.")
    #[arg(long = "piece", value_name = "PIECE", id = "piece", visible_alias = "tile")]
    pub word: Option<String>,
}

impl PieceWord {
    /// The piece, unless this is the main game.
    pub fn other(&self) -> Result<Option<Piece>> {
        Piece::unless_domino(self.word.as_deref())
    }
}
