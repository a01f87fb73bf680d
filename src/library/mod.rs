//! What Rust programs are offered beyond boards and proofs themselves. Each item is a thin, stable face on a command.

mod claims;
mod games;
mod matches;
mod pictures;
mod pieces;

pub use claims::{Boards, Claim, ClaimFindings};
pub use games::{CircuitSearch, count_covers, find_circuit, prove, prove_within};
pub use matches::{BestPlay, Match};
pub use pictures::{Picture, Style, circuit_pictures, proof_pictures, svg_steps};
pub use pieces::{ColoringVerdict, count_piece_covers, judge_coloring, piece_pictures, prove_piece};
