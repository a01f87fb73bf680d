//! The flags that say what the terminal does with an answer.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;

use super::fonts;
use crate::diagnostic::Result;
use crate::figure::{Look, ThemeName, TypeArea};
use crate::scene::{Format, Length, Lettering};
use crate::syntax::numbers::at_least_one;
use crate::wording::Language;

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// A folder, a file such as board.png, or - for standard output [default: a folder under output/]
    #[arg(short, long, value_name = "PLACE")]
    pub output: Option<PathBuf>,
    /// One format, or several with commas between [default: the file's extension, or svg]
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true)]
    pub format: Vec<Format>,
    /// The inks to draw with
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub theme: ThemeName,
    /// The language of all that pupils read: en or es [default: en]
    #[arg(long, value_name = "LANGUAGE", alias = "lang")]
    pub language: Option<Language>,
    /// The printed width: 40mm, 4cm or 1.5in
    #[arg(long, value_name = "LENGTH")]
    pub width: Option<Length>,
    /// The printed height; with --width, the figure fits inside both
    #[arg(long, value_name = "LENGTH")]
    pub height: Option<Length>,
    /// Pixels to the inch, for PNG
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(10..))]
    pub dpi: u16,
    /// Leave out titles and captions
    #[arg(long)]
    pub no_caption: bool,
    /// How SVG and TikZ hold text [default: outline for SVG, live for TikZ]
    #[arg(long, value_enum, ignore_case = true)]
    pub text: Option<Lettering>,
    /// A font for characters that the built-in one lacks
    #[arg(long, value_name = "FILE")]
    pub font: Vec<PathBuf>,
    /// Join the steps into one figure
    #[arg(long)]
    pub strip: bool,
    /// How many boards or steps go side by side
    #[arg(long, value_name = "N", value_parser = at_least_one)]
    pub columns: Option<NonZeroUsize>,
    /// Write just the Nth figure, such as one step of a proof
    #[arg(long, value_name = "N", visible_alias = "step", conflicts_with = "strip", value_parser = at_least_one)]
    pub only: Option<NonZeroUsize>,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub json: bool,
    /// Write no file
    #[arg(long)]
    pub no_figures: bool,
}

impl Output {
    pub fn look(&self) -> Result<Look> {
        Ok(Look {
            area: TypeArea::USUAL,
            wording: Language::wording_of(self.language.as_ref()),
            theme: self.theme.theme(),
            captions: !self.no_caption,
            width: self.width,
            height: self.height,
            fonts: fonts::with_the_systems(&self.font)?,
        })
    }
}
