//! One board of a `draw` call as it was typed, in a terminal, a lesson or the page.

use serde::Deserialize;

use super::panel::{Layers, Panel};
use crate::command::{Reader, squares};
use crate::diagnostic::{Diagnostic, Result};
use crate::figure;
use crate::storyboard::diagram::{Coordinates, Diagram};
use crate::tiling::board::general::General;
use crate::tiling::board::penny;

const MAX_CAPTION: usize = 1000;

/// Each field after the pennies has the name of its flag, which is how the page can show the matching command.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct TypedPanel {
    pub board: String,
    pub pennies: Vec<String>,
    pub blank: bool,
    pub coordinates: Coordinates,
    pub graph: bool,
    pub circuit: bool,
    pub moments: bool,
    pub paths: bool,
    pub along: Option<String>,
    pub cover: bool,
    pub obstruction: bool,
    pub answer: bool,
    pub highlight: Vec<String>,
    pub clip: Vec<String>,
    pub window: Option<String>,
    pub braces: bool,
    pub caption: Option<String>,
}

impl TypedPanel {
    pub fn read(&self, reader: &mut Reader) -> Result<Panel> {
        if self.caption.as_ref().is_some_and(|caption| caption.chars().count() > MAX_CAPTION) {
            let error = Diagnostic::new(format!("the caption is past the limit of {MAX_CAPTION} characters"));
            return Err(error.hint("shorten it"));
        }
        let (general, board) = match General::read(&self.board) {
            Some(general) => general.map_err(|error| error.about(&self.board))?,
            None => (General::default(), reader.board(&self.board)?),
        };
        figure::require_drawable(&board)?;
        let bare = Diagram {
            pennies: penny::place(&board, &[general.resolve(&self.pennies.join(" "), &board)?])?,
            shaded: !self.blank,
            coordinates: self.coordinates,
            braces: self.braces || general.is_general(),
            general,
            ..Diagram::new(&board, [])
        };
        if self.along.is_some() && bare.general.is_general() {
            let error = Diagnostic::new("a circuit of your own needs a board of a fixed size");
            return Err(error.hint("give a size such as 8x2"));
        }
        let layers = Layers {
            graph: self.graph,
            circuit: self.circuit || (self.along.is_some() && !self.paths),
            along: self.along.as_ref().map(|word| reader.circuit(word, &board)).transpose()?,
            moments: self.moments,
            paths: self.paths,
            cover: self.cover,
            obstruction: self.obstruction,
            answer: self.answer,
            highlight: squares::read(&self.highlight.join(" "), &bare, "highlight")?,
            clips: squares::read_clips(&self.clip.join(" "), &bare)?,
            window: self.window.as_ref().map(|window| squares::read_window(window, &bare)).transpose()?,
        };
        Ok(Panel { bare, layers, caption: self.caption.clone() })
    }
}
