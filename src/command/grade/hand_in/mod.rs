//! The file that a lesson on screen ends in. It holds what the pupil did and no mark, so all of it is marked here.

mod answers;
mod file;
mod key;
mod marks;
mod pieces;

pub use answers::Handed;
pub use file::{HandIn, Read, latest, read};
pub use key::MarkingKey;
pub use marks::{MarkedAnswer, Marker};
