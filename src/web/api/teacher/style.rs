//! How figures and feedback are to look.

use std::num::{NonZeroU16, NonZeroUsize};
use std::str::FromStr;

use serde::Deserialize;

use crate::choice::Choice;
use crate::diagnostic::{Diagnostic, Result, quoted};
use crate::figure::paper::Paper;
use crate::figure::{Look, ThemeName};
use crate::scene::{Format, Length, Lettering, Writer};
use crate::wording::Language;

const DPI: u16 = 200;
const LEAST_DPI: u16 = 10;

/// Each field has the name of its flag.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Style {
    language: Option<String>,
    theme: Option<String>,
    paper: Option<String>,
    width: Option<String>,
    height: Option<String>,
    dpi: Option<NonZeroU16>,
    text: Option<String>,
    pub columns: Option<NonZeroUsize>,
}

impl Style {
    /// `usual` gives the fonts, and the language if none is chosen.
    pub fn look(&self, usual: &Look) -> Result<Look> {
        let language = self.language.as_deref().map(str::parse::<Language>).transpose().map_err(Diagnostic::new)?;
        Ok(Look {
            wording: language.and_then(|it| it.wording).unwrap_or_else(|| usual.wording.clone()),
            theme: chosen::<ThemeName>(&self.theme)?.unwrap_or_default().theme(),
            width: length(&self.width, "width")?,
            height: length(&self.height, "height")?,
            ..usual.clone()
        })
    }

    pub fn paper(&self) -> Result<Paper> {
        Ok(chosen(&self.paper)?.unwrap_or_default())
    }

    pub fn writer(&self, format: Format) -> Result<Writer> {
        let dpi = self.dpi.map_or(DPI, u16::from);
        if dpi < LEAST_DPI {
            return Err(Diagnostic::new(format!("a picture needs at least {LEAST_DPI} pixels to the inch")));
        }
        Ok(Writer { format, dpi, lettering: chosen::<Lettering>(&self.text)? })
    }
}

fn chosen<T: Choice>(word: &Option<String>) -> Result<Option<T>> {
    word.as_deref().map(T::read).transpose()
}

pub fn length(text: &Option<String>, what: &str) -> Result<Option<Length>> {
    parsed(text, what)
}

pub fn parsed<T: FromStr<Err: Into<String>>>(text: &Option<String>, what: &str) -> Result<Option<T>> {
    let read = |text: &str| {
        text.parse()
            .map_err(|hint: T::Err| Diagnostic::new(format!("the {what} cannot be {}", quoted(text))).hint(hint))
    };
    text.as_deref().map(read).transpose()
}

/// For figures whose words have `characters` that no font has.
pub fn note_on_lacking(characters: String) -> String {
    format!("No font here has {characters}. SVG leaves them to the viewer; other formats show a box.")
}
