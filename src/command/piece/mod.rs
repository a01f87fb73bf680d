//! The commands for a game with another piece in place of the paperclip.

mod analyze;
mod count;
mod covers;
mod limits;
mod own_coloring;
mod prove;
mod text;

pub use analyze::{AnalyzePieces, PiecesAnalyzed};
pub use count::{CountCovers, CoversCounted};
pub use covers::{DrawPieceCovers, PieceGallery};
pub use limits::{require_decidable, require_sweepable};
pub use own_coloring::OwnColoring;
pub use prove::{AsAPiece, ProveCover};
