//! `grade`: marks for a class's record sheets, a summary, and feedback for each group.

mod answer;
mod claims;
mod class;
mod columns;
mod discussion;
mod feedback;
mod graded;
mod hand_in;
mod parts;
mod pointers;
mod request;
mod results;
mod roster;
mod run_ons;
mod said;
mod size;
mod source;
mod summary;
mod survey;
mod tasks;
mod to_do;
mod work;

pub use claims::Conjecture;
pub use class::Played;
pub use feedback::class_score;
pub use hand_in::MarkingKey;
pub use request::{Grade, TeachersReading};
pub use results::Graded;
pub use survey::Survey;
