//! Picture proofs for Pennies vs Paperclips.
//!
//! One player puts two pennies on a board; the other tries to cover the rest with paperclips, each
//! on two squares that share a side. [`prove`] says who wins, with a checked certificate.
//!
//! ```
//! use pennyclip::{Board, Method, Square};
//!
//! let board: Board = "8x8".parse()?;
//! let proof = pennyclip::prove(&board, &[Square::new(2, 3), Square::new(6, 6)], Method::Auto)?;
//! assert!(proof.paperclips_win());
//! assert_eq!(proof.tiling().map(<[_]>::len), Some(31));
//! assert!(pennyclip::svg_steps(&proof)?[0].starts_with("<svg"));
//! # Ok::<(), pennyclip::Diagnostic>(())
//! ```

#![warn(missing_docs)]
#![forbid(unsafe_code)]
// The core also holds what only the program calls.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod boxing;
mod budget;
mod choice;
#[cfg(feature = "cli")]
mod cli;
mod command;
mod diagnostic;
mod direction;
#[cfg(feature = "documents")]
mod document;
#[cfg(all(feature = "page", not(feature = "documents")))]
mod document {
    pub mod html;
}
mod figure;
#[cfg(all(test, feature = "cli"))]
mod fuzz;
mod input;
#[cfg(feature = "documents")]
mod lesson;
mod library;
mod ordering;
mod plain_text;
mod scene;
mod storyboard;
#[cfg(feature = "documents")]
mod syntax;
#[cfg(feature = "documents")]
mod threads;
mod tiling;
#[cfg(feature = "page")]
mod web;
mod wording;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub mod worker;

pub use budget::{Budget, Unlimited};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use diagnostic::Diagnostic;
pub use figure::ThemeName as Theme;
pub use library::{
    BestPlay, Boards, CircuitSearch, Claim, ClaimFindings, Match, Picture, Style, circuit_pictures, count_covers,
    find_circuit, proof_pictures, prove, prove_within, svg_steps,
};
pub use library::{ColoringVerdict, count_piece_covers, judge_coloring, piece_pictures, prove_piece};
pub use scene::Format;
pub use tiling::board::{Board, Square};
pub use tiling::piece::{Piece, PieceProof};
pub use tiling::proof::{Method, Proof};
