//! A document that flows over printed pages: a worksheet, or its key.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Captioned, Inline, Lettered, Picture, Prose, Table};
use crate::figure::TypeArea;
use crate::figure::paper::Paper;
use crate::scene::{Point, point};
use crate::wording::Wording;

/// In points.
pub const TOP_MARGIN: f32 = 54.0;

/// Several hundred figures. Typst takes about five times their bytes.
const HEAVY_BYTES: usize = 8 << 20;

pub struct Pages {
    pub title: Vec<Inline>,
    pub paper: Paper,
    pub area: TypeArea,
    /// Whether accents are printed in black.
    pub is_monochrome: bool,
    /// A language code such as `en`.
    pub language: String,
    /// For the labels that a writer adds.
    pub wording: Wording,
    pub booklets: Vec<Booklet>,
}

impl Pages {
    /// The paper's width and height, in points.
    pub fn sheet(&self) -> Point {
        self.paper.size().unwrap_or(point(self.area.width, self.area.height) + point(TOP_MARGIN, TOP_MARGIN) * 2.0)
    }

    /// Whether it has so many pictures that memory matters more than speed.
    pub fn is_heavy(&self) -> bool {
        let blocks = self.booklets.iter().flat_map(|booklet| Block::all(&booklet.blocks));
        let pictures: HashMap<_, _> =
            blocks.flat_map(Block::pictures).map(|it| (Arc::as_ptr(&it.picture), it.picture.bytes.len())).collect();
        pictures.values().sum::<usize>() > HEAVY_BYTES
    }
}

/// One group's copy. It starts a new page, and numbers its pages from 1.
pub struct Booklet {
    /// Under the title; may be empty.
    pub subtitle: Vec<Inline>,
    /// Such as "Group 2" or "Key", beside the title and in the footer; may be empty.
    pub label: String,
    /// Whether it opens with lines for names and the date.
    pub asks_names: bool,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub enum Block {
    /// Levels start at 1, under the title. Skipped ones are closed up in print.
    Heading(u8, Vec<Inline>),
    Prose(Prose),
    Table(Table),
    /// Lines to cut apart.
    Strips(Vec<Lettered>),
    /// Rows of pictures, each at its own size or smaller if its column is narrower.
    Pictures {
        pictures: Vec<Captioned>,
        columns: usize,
    },
    /// Made by [`super::beside`]. It may open a task or an aside, whose label then runs into its text.
    Beside(Beside),
    /// A picture that is a whole sheet, printed at exactly its size, upright or sideways.
    Sheet(Arc<Picture>),
    /// A numbered question, kept on one page with its figure and its writing space when it fits on one.
    Task {
        number: usize,
        body: Vec<Block>,
    },
    Aside(Aside, Vec<Block>),
    /// Room to write, in lines.
    Space {
        lines: u8,
        is_ruled: bool,
    },
    PageBreak,
}

/// Text with a small figure at its far side. Both hang from the top, and are kept on one page.
#[derive(Clone, Debug)]
pub struct Beside {
    /// Prose, asides of prose, and writing space.
    pub text: Vec<Block>,
    /// One row.
    pub pictures: Vec<Captioned>,
    /// Of the figure's column, in points. The text has the rest, less a gutter.
    pub width: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// A rule, theorem or definition, set off in a box with no label.
    Quote,
    Hint,
    Answer,
    Notes,
}

impl Block {
    /// `blocks` and all that they hold, in the order of reading.
    pub fn all(blocks: &[Self]) -> Vec<&Self> {
        let mut all = Vec::new();
        for block in blocks {
            all.push(block);
            if let Self::Task { body, .. } | Self::Aside(_, body) | Self::Beside(Beside { text: body, .. }) = block {
                all.extend(Self::all(body));
            }
        }
        all
    }

    /// Its own, less those of the blocks that it holds.
    pub fn pictures(&self) -> &[Captioned] {
        match self {
            Self::Pictures { pictures, .. } | Self::Beside(Beside { pictures, .. }) => pictures,
            _ => &[],
        }
    }

    /// Its own runs of words, less those of the blocks that it holds.
    pub fn lines(&self) -> Vec<&[Inline]> {
        match self {
            Self::Heading(_, words) => vec![words],
            Self::Prose(prose) => prose.lines(),
            Self::Table(table) => table.head.iter().chain(table.rows.iter().flatten()).map(Vec::as_slice).collect(),
            Self::Strips(lines) => lines.iter().map(|line| &line.words[..]).collect(),
            _ => self.pictures().iter().map(|picture| &picture.caption[..]).collect(),
        }
    }
}
