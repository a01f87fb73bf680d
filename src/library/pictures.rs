//! Figures, their themes and their formats.

use super::games::CircuitSearch;
use crate::diagnostic::Diagnostic;
use crate::figure::{self, Look, ThemeName};
use crate::scene::{Format, Lettering, Scene, Writer, svg};
use crate::storyboard::{self, diagram::Step};
use crate::tiling::board::Board;
use crate::tiling::proof::Proof;
use crate::wording::Wording;

const DPI: u16 = 200;

/// How to draw. By default: in color, with captions, in the built-in font.
#[derive(Clone, Debug, Default)]
pub struct Style(pub(super) Look);

/// One figure, ready to be written in any [`Format`].
#[derive(Clone, Debug)]
pub struct Picture(pub(super) Scene);

impl Style {
    /// In other inks.
    #[must_use]
    pub fn with_theme(self, theme: ThemeName) -> Self {
        Self(Look { theme: theme.theme(), ..self.0 })
    }

    /// With no titles or captions drawn. Each [`Picture`] still knows its own.
    #[must_use]
    pub fn without_captions(self) -> Self {
        Self(Look { captions: false, ..self.0 })
    }

    /// With a TrueType or OpenType file, for characters that the built-in font lacks.
    ///
    /// # Errors
    ///
    /// The bytes are not a font.
    pub fn with_font(self, file: Vec<u8>) -> Result<Self, Diagnostic> {
        Ok(Self(Look { fonts: self.0.fonts.with_file(file)?, ..self.0 }))
    }
}

impl Picture {
    /// Its title.
    pub fn title(&self) -> &str {
        &self.0.title
    }

    /// What it shows, for a reader who cannot see it.
    pub fn description(&self) -> &str {
        &self.0.description
    }

    /// The bytes of a file. A PNG has 200 pixels to the inch.
    ///
    /// # Errors
    ///
    /// The picture is past the format's limit of size.
    pub fn write(&self, format: Format) -> Result<Vec<u8>, Diagnostic> {
        self.write_at(format, DPI)
    }

    /// The same, with `dpi` pixels to the inch for a PNG.
    ///
    /// # Errors
    ///
    /// As for [`Picture::write`].
    pub fn write_at(&self, format: Format, dpi: u16) -> Result<Vec<u8>, Diagnostic> {
        Writer { format, dpi: dpi.max(1), lettering: None }.write(&self.0)
    }
}

impl Proof {
    /// The caption of each step.
    pub fn captions(&self) -> Vec<String> {
        storyboard::proof(self, &Wording::default()).into_iter().map(|step| step.caption).collect()
    }
}

/// The steps of `proof`.
///
/// # Errors
///
/// The board is past the limit of 100x100 for figures.
pub fn proof_pictures(proof: &Proof, style: &Style) -> Result<Vec<Picture>, Diagnostic> {
    pictures(&proof.game.board, style, |wording| storyboard::proof(proof, wording))
}

/// The steps that show a circuit, or why there is none.
///
/// # Errors
///
/// As for [`proof_pictures`].
pub fn circuit_pictures(search: &CircuitSearch, style: &Style) -> Result<Vec<Picture>, Diagnostic> {
    let found = &search.0;
    pictures(&found.board, style, |wording| storyboard::circuit(&found.board, &found.search, wording))
}

/// The steps of `proof` in the default [`Style`], each as an SVG document.
///
/// # Errors
///
/// As for [`proof_pictures`].
pub fn svg_steps(proof: &Proof) -> Result<Vec<String>, Diagnostic> {
    Ok(proof_pictures(proof, &Style::default())?.iter().map(|step| svg::write(&step.0, Lettering::Outline)).collect())
}

pub(super) fn pictures(
    board: &Board,
    style: &Style,
    steps: impl FnOnce(&Wording) -> Vec<Step>,
) -> Result<Vec<Picture>, Diagnostic> {
    figure::require_drawable(board)?;
    Ok(figure::steps(&steps(&style.0.wording), &style.0).into_iter().map(Picture).collect())
}
