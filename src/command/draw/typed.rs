//! One board of a `draw` call as it was typed, in a terminal, a lesson or the page.

use serde::Deserialize;

use super::panel::{Layers, Panel};
use crate::command::piece::require_decidable;
use crate::command::{Reader, squares};
use crate::diagnostic::{Diagnostic, Result};
use crate::figure;
use crate::storyboard::diagram::{Coordinates, Diagram, Mark};
use crate::tiling::board::general::General;
use crate::tiling::board::penny;
use crate::tiling::piece::Piece;

const MAX_CAPTION: usize = 1000;
const MAX_ANNOTATIONS: usize = 100;
pub const MAX_RECORDED: u8 = 60;

/// Each field after the pennies has the name of its flag, which is how the page can show the matching command.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct TypedPanel {
    pub board: String,
    pub pennies: Vec<String>,
    pub piece: Option<String>,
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
    pub forced: bool,
    pub highlight: Vec<String>,
    pub clip: Vec<String>,
    /// A square, its words, another square, and so on.
    pub label: Vec<String>,
    pub arrow: Vec<String>,
    pub window: Option<String>,
    pub braces: bool,
    pub record: Option<u8>,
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
        let piece = Piece::unless_domino(self.piece.as_deref())?;
        let bare = Diagram {
            pennies: penny::place(&board, &[general.resolve(&self.pennies.join(" "), &board)?])?,
            shaded: !self.blank && piece.is_none(),
            coordinates: self.coordinates,
            braces: self.braces || general.is_general(),
            general,
            ..Diagram::new(&board, piece.map(Mark::Sample))
        };
        if piece.is_some() {
            self.require_fit_for_a_piece(&bare)?;
        }
        if self.along.is_some() && bare.general.is_general() {
            let error = Diagnostic::new("a circuit of your own needs a board of a fixed size");
            return Err(error.hint("give a size such as 8x2"));
        }
        if self.forced && (self.cover || !self.clip.is_empty()) {
            return Err(Diagnostic::new("forced paperclips do not go with any others").hint("draw them as two boards"));
        }
        if self.record.is_some_and(|games| !(1..=MAX_RECORDED).contains(&games) || bare.general.is_general()) {
            let error = format!("a record table is for 1 to {MAX_RECORDED} games on a board of a fixed size");
            return Err(Diagnostic::new(error).command_hint("try 4x4 --record 8"));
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
            forced: self.forced,
            annotations: self.annotations(&bare)?,
            highlight: squares::read(&self.highlight.join(" "), &bare, "highlight")?,
            clips: squares::read_clips(&self.clip.join(" "), &bare)?,
            window: self.window.as_ref().map(|window| squares::read_window(window, &bare)).transpose()?,
        };
        Ok(Panel { bare, layers, caption: self.caption.clone(), record: self.record })
    }

    fn require_fit_for_a_piece(&self, bare: &Diagram) -> Result<()> {
        if bare.general.is_general() {
            let error = Diagnostic::new("a piece other than the domino needs a board of a fixed size");
            return Err(error.hint("give a size such as 8x8"));
        }
        let for_dominoes = [
            (self.graph, "graph"),
            (self.circuit, "circuit"),
            (self.moments, "moments"),
            (self.paths, "paths"),
            (self.along.is_some(), "along"),
            (self.forced, "forced"),
            (!self.clip.is_empty(), "clip"),
            (self.record.is_some(), "record"),
        ];
        if let Some((_, name)) = for_dominoes.into_iter().find(|&(is_given, _)| is_given) {
            let error = Diagnostic::new("graphs, circuits, paperclips and record tables are only for dominoes");
            return Err(error.command_hint(format!("leave out --{name}, or --piece")));
        }
        if self.cover || self.obstruction || self.answer { require_decidable(&bare.board) } else { Ok(()) }
    }

    fn annotations(&self, on: &Diagram) -> Result<Vec<Mark>> {
        if self.label.len() / 2 + self.arrow.len() > MAX_ANNOTATIONS {
            let error = Diagnostic::new(format!("a board is past the limit of {MAX_ANNOTATIONS} labels and arrows"));
            return Err(error.hint("part them among several boards"));
        }
        let label = |pair: &[String]| squares::read_label(&pair[0], pair.get(1).map_or("", String::as_str), on);
        let arrows = self.arrow.iter().map(|arrow| squares::read_arrow(arrow, on));
        self.label.chunks(2).map(label).chain(arrows).collect()
    }
}
