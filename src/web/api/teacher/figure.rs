//! The Figures view's question: what `draw` or `count` makes, and the command that makes it.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use super::file::File;
use super::flags::{Flags, command_line};
use super::style::{self, Style};
use crate::budget::Budget;
use crate::choice::Choice;
use crate::command::covers::{DrawCovers, Which};
use crate::command::draw::{Draw, Kind, MAX_BOARDS, Panel, TypedPanel};
use crate::command::piece::{CountCovers, DrawPieceCovers};
use crate::command::{Outcome, Reader};
use crate::diagnostic::Diagnostic;
use crate::figure::Look;
use crate::input::NoFiles;
use crate::scene::Format;
use crate::tiling::proof::Game;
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
    pennies: Option<u8>,
    /// These three draw covers.
    all: bool,
    grouped: bool,
    sample: Option<NonZeroUsize>,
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
        let (look, sheet) = (style.look(usual)?, self.sheet.read::<Sheet>()?);
        let kind = sheet.kind()?;
        let (command, drawn): (_, Box<dyn Outcome>) = match sheet.covers() {
            Some(which) if let Some(piece) = panels[0].bare.piece() => {
                let count = CountCovers { game: self.bare_game(&panels)?, piece };
                ("count", Box::new(DrawPieceCovers { count, which }.run(budget)?))
            }
            Some(which) => ("count", Box::new(DrawCovers { game: self.bare_game(&panels)?, which }.run(budget)?)),
            None => {
                require_fit(kind, &panels[0], &look)?;
                ("draw", Box::new(Draw { panels, kind, pennies: sheet.pennies, paper: style.paper()? }.run(budget)?))
            }
        };
        let mut figures = drawn.figures(&look, style.columns.map(usize::from))?;
        if figures.all.is_empty() {
            return Err(Diagnostic::new("there is no cover to draw").hint("move a penny, or add one").into());
        }
        figures.fit(&look);

        let only = (figures.all.len() > 1 && format != Format::Pdf)
            .then(|| self.page.unwrap_or(1).clamp(1, figures.all.len()));
        let stem = match (only, kind) {
            (Some(page), _) => &figures.all[page - 1].name,
            (None, Kind::Puzzles { .. }) => "puzzles",
            (None, _) if sheet.covers().is_some() => "covers",
            (None, _) => "figure",
        };
        let name = format!("{stem}.{}", format.extension());
        let mut reply = Drawn { command: self.command(command, only, &name), notes: reader.notes, ..Drawn::default() };
        reply.notes.extend(drawn.notes(&look.wording));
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

    fn bare_game(&self, panels: &[Panel]) -> Result<Game> {
        match panels {
            [Panel { bare, .. }] if self.panels[0].is_bare() && !bare.general.is_general() => {
                Ok(Game::new(bare.board.clone(), bare.pennies.clone()))
            }
            _ => Err(Diagnostic::new("covers are drawn for one board of a fixed size, with nothing on it but pennies")
                .into()),
        }
    }

    fn command(&self, command: &str, only: Option<usize>, file: &str) -> String {
        let panels: Vec<Vec<String>> = self.panels.iter().map(Flags::words).collect();
        let mut words = vec!["pennyclip".to_string(), command.into()];
        words.extend(panels.join(&"+".to_string()));
        words.extend(self.sheet.named_words());
        words.extend(self.style.words());
        if let Some(page) = only {
            words.extend(["--only".into(), page.to_string()]);
        }
        words.extend(["-o".into(), file.into()]);
        command_line(&words)
    }
}

impl Sheet {
    fn covers(&self) -> Option<Which> {
        match self.sample {
            Some(size) => Some(Which::Sample { size: size.get(), seed: self.seed.unwrap_or(1).into() }),
            None if self.grouped => Some(Which::Grouped),
            None => self.all.then_some(Which::All),
        }
    }

    fn kind(&self) -> Result<Kind> {
        let (are_puzzles, is_sample) = (self.puzzles.is_some(), self.sample.is_some());
        let kinds = [
            self.copies.is_some(),
            self.every_placement,
            are_puzzles,
            self.life_size,
            self.all,
            self.grouped,
            is_sample,
        ];
        let has_stray = (self.seed.is_some() && !are_puzzles && !is_sample)
            || (self.paperclip_wins.is_some() && !are_puzzles)
            || (self.square.is_some() && !self.life_size)
            || (self.pennies.is_some() && self.covers().is_some());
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
