//! `check`: whether a pupil's claim is true, and what to show them if not.

mod account;
mod checked;
mod in_hand;
mod report;
mod request;
pub mod response;
mod typed;
mod vocabulary;

pub use account::PassageKind;
pub use checked::{Checked, CheckedClaim};
pub use in_hand::{nearest_family, suits};
pub use request::{Check, CheckTyped};
pub use typed::understand;
pub use vocabulary::Vocabulary;
