//! The Figures view's question: what `draw` makes, and the command that makes it.

use serde::{Deserialize, Serialize};

use super::file::File;
use super::flags::{Flags, command_line};
use super::style::{self, Style};
use crate::budget::Budget;
use crate::choice::Choice;
use crate::command::draw::{Draw, Kind, MAX_BOARDS, Panel, TypedPanel};
use crate::command::{Outcome, Reader};
use crate::diagnostic::Diagnostic;
use crate::figure::Look;
use crate::input::NoFiles;
use crate::scene::Format;
use crate::web::api::figures::Image;
use crate::web::api::play::ShownBoard;
use crate::web::api::playable::MAX_SIDE;
use crate::web::api::reply::Result;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    /// Each a [`TypedPanel`].
    panels: Vec<Flags>,
    /// A [`Sheet`].
    #[serde(default)]
    sheet: Flags,
    /// A [`Style`].
    #[serde(default)]
    style: Flags,
    format: String,
    /// Of several pages, the one for a format that cannot hold them all, counted from 1.
    page: Option<usize>,
    wanted: Wanted,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Wanted {
    /// The first board with its pennies, to point at. It can be had when the layers cannot be drawn.
    Board,
    Pictures,
    File,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Sheet {
    copies: Option<u8>,
    every_placement: bool,
    puzzles: Option<u8>,
    paperclip_wins: Option<u16>,
    seed: Option<u32>,
    life_size: bool,
    square: Option<String>,
}

#[derive(Default, Serialize)]
pub struct Drawn {
    board: Option<BoardToTap>,
    pictures: Vec<Image>,
    file: Option<File>,
    command: String,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct BoardToTap {
    #[serde(flatten)]
    board: ShownBoard,
    /// What each column, then each row, is called. Those that a general board leaves out have no name.
    names: [Vec<Option<String>>; 2],
}

impl Drawing {
    pub fn answer(&self, usual: &Look, budget: &dyn Budget) -> Result<Drawn> {
        if !(1..=MAX_BOARDS.into()).contains(&self.panels.len()) {
            return Err(Diagnostic::new(format!("a figure has from 1 to {MAX_BOARDS} boards")).into());
        }
        let mut reader = Reader::new(&NoFiles);
        let mut panels = Vec::new();
        for flags in &self.panels {
            panels.push(flags.read::<TypedPanel>()?.read(&mut reader)?);
        }
        if self.wanted == Wanted::Board {
            return Ok(Drawn { board: BoardToTap::new(&panels[0], usual), ..Drawn::default() });
        }
        let (style, format) = (self.style.read::<Style>()?, Format::read(&self.format)?);
        let (look, kind) = (style.look(usual)?, self.sheet.read::<Sheet>()?.kind()?);
        require_fit(kind, &panels[0], &look)?;
        let drawn = Draw { panels, kind, paper: style.paper()? }.run(budget)?;
        let mut figures = drawn.figures(&look, style.columns.map(usize::from))?;
        figures.fit(&look);

        let only = (figures.all.len() > 1 && format != Format::Pdf)
            .then(|| self.page.unwrap_or(1).clamp(1, figures.all.len()));
        let stem = match (only, kind) {
            (Some(page), _) => &figures.all[page - 1].name,
            (None, Kind::Puzzles { .. }) => "puzzles",
            (None, _) => "figure",
        };
        let name = format!("{stem}.{}", format.extension());
        let mut reply = Drawn { command: self.command(only, &name), notes: reader.notes, ..Drawn::default() };
        reply.notes.extend(figures.lacking().map(style::note_on_lacking));
        if self.wanted == Wanted::Pictures {
            reply.pictures = figures.all.iter().map(|figure| Image::new(&figure.scene)).collect();
            return Ok(reply);
        }
        if let Some(page) = only {
            figures.keep_only(page)?;
        }
        reply.file = Some(File { name, bytes: figures.one_file(style.writer(format)?, &[])? });
        Ok(reply)
    }

    fn command(&self, only: Option<usize>, file: &str) -> String {
        let panels: Vec<Vec<String>> = self.panels.iter().map(Flags::words).collect();
        let mut words = vec!["pennyclip".to_string(), "draw".into()];
        words.extend(panels.join(&"+".to_string()));
        words.extend(self.sheet.words());
        words.extend(self.style.words());
        if let Some(page) = only {
            words.extend(["--only".into(), page.to_string()]);
        }
        words.extend(["-o".into(), file.into()]);
        command_line(&words)
    }
}

impl Sheet {
    fn kind(&self) -> Result<Kind> {
        let kinds = [self.copies.is_some(), self.every_placement, self.puzzles.is_some(), self.life_size];
        let has_stray = (self.puzzles.is_none() && (self.seed.is_some() || self.paperclip_wins.is_some()))
            || (!self.life_size && self.square.is_some());
        if kinds.iter().filter(|&&is_asked| is_asked).count() > 1 || has_stray {
            return Err(Diagnostic::new("the settings are those of more than one kind of sheet").into());
        }
        if self.copies.or(self.puzzles).is_some_and(|count| !(1..=MAX_BOARDS).contains(&count)) {
            return Err(Diagnostic::new(format!("a sheet has from 1 to {MAX_BOARDS} boards")).into());
        }
        Ok(if let Some(count) = self.puzzles {
            Kind::Puzzles { count, paperclip_wins: self.paperclip_wins, seed: self.seed.unwrap_or(1).into() }
        } else if self.every_placement {
            Kind::EveryPlacement
        } else if self.life_size {
            Kind::LifeSize { square: style::length(&self.square, "side of a square")? }
        } else {
            Kind::Copies(self.copies.unwrap_or(1))
        })
    }
}

/// Refuses what the command line would, so that every command shown can be run.
fn require_fit(kind: Kind, Panel { bare, layers, .. }: &Panel, look: &Look) -> Result<()> {
    let tells = layers.cover || layers.obstruction || layers.answer || layers.paths || !layers.clips.is_empty();
    let fault = match kind {
        Kind::Puzzles { .. } | Kind::EveryPlacement if !bare.pennies.is_empty() => "this sheet places its own pennies",
        Kind::Puzzles { .. } if tells => "puzzles show their answers only in their key",
        Kind::LifeSize { .. } if look.width.or(look.height).is_some() => "a life-size board takes no width or height",
        _ => return Ok(()),
    };
    Err(Diagnostic::new(fault).into())
}

impl BoardToTap {
    /// `None` if its squares would be too small to point at.
    fn new(Panel { bare, .. }: &Panel, look: &Look) -> Option<Self> {
        let sides = [bare.board.width(), bare.board.height()];
        let names = [0, 1].map(|axis| (1..=sides[axis]).map(|n| bare.general.label(axis, n)).collect());
        sides.iter().all(|&side| side <= MAX_SIDE).then(|| Self { board: ShownBoard::of(bare, look), names })
    }
}
