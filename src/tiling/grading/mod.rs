//! Record sheets: the games and conjectures that a class wrote down, and the marks that they earn.
//!
//! Nothing is guessed. A cell with two readings makes its game unreadable, and stops no other.

pub mod cell;
pub mod choice;
pub mod columns;
pub mod contents;
pub mod entry;
pub mod habit;
pub mod heading;
pub mod layout;
pub mod marking;
mod players;
pub mod question;
pub mod remark;
mod sections;
mod shape;
pub mod sheet;
pub mod shorthand;
mod spacing;
pub mod spanish;
pub mod stem;
#[cfg(test)]
mod tests;
mod untitled;
pub mod work;
pub mod writing;
