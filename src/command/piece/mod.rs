//! The commands for a game with another piece in place of the paperclip.

mod count;
mod prove;
mod text;

pub use count::{CountCovers, CoversCounted};
pub use prove::{AsAPiece, ProveCover};
