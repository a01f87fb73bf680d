//! Proofs as steps: what each picture shows, and its caption.
//!
//! Steps name roles. Geometry and color belong to `figure`, and the sentences to `wording`.

mod circuit;
mod colors;
mod covers;
mod description;
pub mod diagram;
mod forced;
mod gomory;
mod induction;
mod matching;
mod no_circuit;
mod opening;
pub mod piece;
mod proof;
mod survey;
mod work;

pub use circuit::circuit;
pub use colors::color_counts;
pub use covers::{cover, cover_and_its_end};
pub use description::describe;
pub use forced::forced_clips;
pub use gomory::gomory;
pub use proof::proof;
pub use survey::{balanced_loss, exception, map};
pub use work::work;
