//! What Word and PowerPoint files share: the package, its XML, pictures and equations.

pub mod drawing;
pub mod equation;
pub mod media;
pub mod package;
#[cfg(test)]
pub mod tests;
pub mod xml;

/// Our colors, which Word and PowerPoint then offer to whoever edits a file.
pub const THEME: &str = include_str!("theme.xml");
