//! The memory that typesetting a lesson will take, reckoned as it is read, so that too large a one is refused early.
//!
//! The rates are in bytes, and rough. They are fitted to the peak memory of lessons that hold one kind of thing each.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::io::Cursor;

use image::{ImageFormat, ImageReader};

use super::item::{CommandBlock, Item, Ordering, View};
use super::outline;
use super::work::Worked;
use crate::diagnostic::{Diagnostic, Result};
use crate::document::picture::{Kind, MAX_PIXELS};
use crate::document::{Inline, Lettered, Picture, Prose, Table};
use crate::plain_text::grouped;

/// The rest of 2 GB is for the program itself, and for error in the rates.
const MOST: u64 = 1_500_000_000;

const PER_CHARACTER: u64 = 350;
const PER_FORMULA_CHARACTER: u64 = 800;
const PER_RUN: u64 = 3000;
const PER_PARAGRAPH: u64 = 7000;
const PER_CELL: u64 = 28_000;
const PER_PAGE: u64 = 100_000;
const PER_PICTURE: u64 = 60_000;
/// For each byte of a figure's SVG: when it is first made and written in every format, and for each further group.
const PER_FIGURE_BYTE: u64 = 22;
const PER_SHARED_FIGURE_BYTE: u64 = 2;
const PER_OWN_FIGURE_BYTE: u64 = 7;
const PER_FILE_BYTE: u64 = 10;
const PER_JPEG_PIXEL: u64 = 5;
const PER_PIXEL: u64 = 14;
/// What a command's result holds for each square of its board.
const PER_SQUARE: u64 = 32;

pub struct Load {
    groups: u64,
    total: Cell<u64>,
    /// The part of the total that commands show.
    shown: Cell<u64>,
    /// A picture is decoded once, however often it is shown.
    decoded: RefCell<BTreeSet<String>>,
}

impl Load {
    pub fn new(groups: u8) -> Self {
        Self { groups: groups.into(), total: Cell::default(), shown: Cell::default(), decoded: RefCell::default() }
    }

    /// From the first group's result, for every group.
    pub fn add_command(&self, worked: &Worked) -> Result<()> {
        let copies = if worked.command_block.varies { self.groups } else { 1 };
        let squares: u64 = worked.boards.iter().map(|board| board.size() as u64).sum();
        let shown = self.command_block(&worked.command_block);
        self.shown.update(|before| before + shown);
        self.add(shown + copies * squares * PER_SQUARE)
    }

    /// From the first group's whole copy, whose commands have been added.
    pub fn add_text(&self, items: &[Item]) -> Result<()> {
        self.add(self.items(items).saturating_sub(self.shown.get()))
    }

    pub fn add_file(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let is_new = self.decoded.borrow_mut().insert(name.into());
        let decoded = if is_new { decoded(bytes).unwrap_or(0) } else { 0 };
        self.add(bytes.len() as u64 * PER_FILE_BYTE + decoded)
    }

    fn add(&self, bytes: u64) -> Result<()> {
        self.total.set(self.total.get().saturating_add(bytes));
        if self.total.get() <= MOST {
            return Ok(());
        }
        let whose = if self.groups > 1 { format!(" for {} groups", self.groups) } else { String::new() };
        let [total, most] = [self.total.get().div_ceil(1_000_000), MOST / 1_000_000].map(grouped);
        let message = format!(
            "the lesson{whose} would take about {total} MB of memory by this point, past the limit of {most} MB"
        );
        Err(Diagnostic::new(message)
            .hint("use fewer groups, or fewer or smaller boards and pictures; or split the lesson"))
    }

    /// Each group's worksheet, the key and the slides.
    fn printings(&self) -> u64 {
        self.groups + 2
    }

    fn items(&self, items: &[Item]) -> u64 {
        let of = |item: &Item| match item {
            Item::Heading(_, words) => self.printings() * (PER_PARAGRAPH + inlines(words)),
            Item::Prose(words) => self.printings() * prose(words),
            Item::Table(cells) => self.printings() * table(cells),
            Item::CommandBlock(command_block) => self.command_block(command_block),
            Item::Ordering(Ordering { strips, answers, .. }) => {
                self.printings() * lettered(strips) + answers.iter().map(|answer| self.items(answer)).sum::<u64>()
            }
            Item::Block(outline::Kind::Task { lines, .. }, items) => {
                self.printings() * (PER_CELL + u64::from(*lines) * PER_PARAGRAPH) + self.items(items)
            }
            Item::Block(_, items) => self.printings() * PER_CELL + self.items(items),
            Item::NewSlide | Item::NewPage => self.printings() * PER_PAGE,
        };
        items.iter().map(of).sum()
    }

    fn command_block(&self, CommandBlock { shown, answer, sheets, for_teacher, varies, .. }: &CommandBlock) -> u64 {
        let further = if *varies { PER_OWN_FIGURE_BYTE } else { PER_SHARED_FIGURE_BYTE };
        // What only the key shows is printed once, unless each group has its own.
        let keyed = if *varies { self.groups } else { 1 };
        let picture = |picture: &Picture, groups: u64| {
            // A photo is counted as its file is read.
            let bytes = if picture.kind == Kind::Svg { picture.bytes.len() as u64 } else { 0 };
            (groups + 2) * PER_PICTURE + bytes * (PER_FIGURE_BYTE + (groups - 1) * further)
        };
        let view = |view: &View, groups: u64| {
            let words: u64 = view.words.iter().map(prose).chain(view.tables.iter().map(table)).sum();
            let illustrations = view.illustrations.iter().chain(view.runs.iter().flatten());
            (groups + 2) * words + illustrations.map(|it| picture(&it.keyed, groups)).sum::<u64>()
        };
        view(shown, self.groups)
            + answer.as_ref().map_or(0, |answer| view(answer, keyed))
            + sheets.iter().map(|sheet| picture(sheet, self.groups) + self.groups * PER_PAGE).sum::<u64>()
            + keyed * for_teacher.iter().map(prose).sum::<u64>()
    }
}

/// `None` for a file that is not a photo. Only its header is read.
fn decoded(bytes: &[u8]) -> Option<u64> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?;
    let rate = if reader.format()? == ImageFormat::Jpeg { PER_JPEG_PIXEL } else { PER_PIXEL };
    let (width, height) = reader.into_dimensions().ok()?;
    // One that is too large by itself is refused in its own words.
    Some(u64::from(width) * u64::from(height)).filter(|&pixels| pixels <= MAX_PIXELS).map(|pixels| pixels * rate)
}

fn prose(words: &Prose) -> u64 {
    PER_PARAGRAPH
        + match words {
            Prose::Paragraph(words) => inlines(words),
            Prose::Formula(formula) => formula.latex.len() as u64 * PER_FORMULA_CHARACTER,
            Prose::List { items, .. } => items.iter().flatten().map(|item| PER_CELL + prose(item)).sum(),
            Prose::Lettered(lines) => lettered(lines),
            Prose::Indented(rest) => rest.iter().map(prose).sum(),
            Prose::Code(code) => code.len() as u64 * PER_CHARACTER + code.lines().count() as u64 * PER_PARAGRAPH,
        }
}

fn lettered(lines: &[Lettered]) -> u64 {
    lines.iter().map(|line| PER_CELL + PER_PARAGRAPH + inlines(&line.words)).sum()
}

fn table(table: &Table) -> u64 {
    table.head.iter().chain(table.rows.iter().flatten()).map(|cell| PER_CELL + inlines(cell)).sum()
}

fn inlines(words: &[Inline]) -> u64 {
    let of = |inline: &Inline| match inline {
        Inline::Text(text, _) => text.len() as u64 * PER_CHARACTER,
        Inline::Formula(formula) => formula.latex.len() as u64 * PER_FORMULA_CHARACTER,
        Inline::Break => 0,
    };
    words.iter().map(|inline| PER_RUN + of(inline)).sum()
}
