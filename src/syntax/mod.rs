//! The words of the command line, read into requests. The terminal and lessons share them.

pub mod boxing;
mod choices;
mod command;
mod complaint;
mod covers;
pub mod draw;
pub mod numbers;
mod piece;
pub mod tiling;
pub mod verify;

pub use command::{BoxingCommand, Command};
pub use complaint::complaint;
pub use numbers::Patience;

pub use crate::command::Reader;
