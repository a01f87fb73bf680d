//! The page to play and explore on: its scripts, the answers to its questions, and the server between them.

pub mod api;
pub mod page;
#[cfg(feature = "cli")]
pub mod server;
