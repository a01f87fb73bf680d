//! A lesson as it was typed: its blocks, its commands and its words, each knowing where it stands in the file.

use std::collections::BTreeMap;
use std::ops::Range;

use super::call::Call;
use crate::document::Style;
use crate::ordering::Task;
use crate::scene::{Align, Length};

pub struct Outline {
    pub nodes: Vec<Node>,
    /// The `file` blocks by name, each after enough empty lines for its line numbers to be the lesson's.
    pub files: BTreeMap<String, String>,
    /// The lines of commands that would deal games, but stand in a `%%` comment.
    pub hidden_deals: Vec<usize>,
}

pub enum Node {
    Paragraph(Words),
    Heading(u8, Words),
    /// What a box is, such as "Theorem", and what it is called. Either may be empty.
    Title(String, Words),
    Code(String),
    /// A fence of LaTeX.
    Formula {
        line: usize,
        latex: String,
    },
    List {
        start: Option<u64>,
        items: Vec<Vec<Node>>,
    },
    /// The first row is the head.
    Table {
        aligns: Vec<Align>,
        rows: Vec<Vec<Words>>,
    },
    Footnote {
        line: usize,
        label: String,
        paragraphs: Vec<Words>,
    },
    Commands(Vec<Call>),
    Order(Order),
    Block(Kind, Vec<Node>),
    NewSlide,
    NewPage,
}

/// The lines of a proof, for pupils to put in order.
pub struct Order {
    /// Counts the lesson's ordering tasks, so that each is shuffled in its own way.
    pub number: u64,
    pub task: Task<()>,
    /// For each line of `task`.
    pub texts: Vec<Words>,
    /// For each line: an answer block if it is wrong, and else nothing.
    pub answers: Vec<Vec<Node>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// On slides, its answer waits until `hold` more tasks have been done.
    Task {
        lines: u8,
        is_ruled: bool,
        hold: u8,
    },
    Hint,
    Answer,
    Notes,
    Worksheet,
    Slides,
    Quote,
}

/// A paragraph, heading or cell. Its spans are read last, since a link may be defined anywhere in the file.
#[derive(Clone, Default)]
pub struct Words {
    pub text: Text,
    pub spans: Vec<Span>,
}

#[derive(Clone)]
pub struct Span {
    pub line: usize,
    pub style: Style,
    pub piece: Piece,
}

#[derive(Clone)]
pub enum Piece {
    Text(String),
    Formula {
        latex: String,
        is_display: bool,
    },
    Picture(Image),
    /// The label of a footnote.
    Mark(String),
    /// What only the key may show.
    Answer(Vec<Span>),
    Break,
}

#[derive(Clone, Default)]
pub struct Image {
    pub address: String,
    pub description: Vec<Span>,
    pub caption: String,
    pub width: Option<Length>,
    /// Whether it was written `![[name]]`, which may also name another note, and names no folder.
    pub is_embedded: bool,
}

/// Stretches of the file, end to end.
#[derive(Clone, Default)]
pub struct Text {
    string: String,
    /// Where each stretch starts, here and in the file.
    starts: Vec<(usize, usize)>,
}

impl Node {
    /// The runs of nodes that it holds.
    pub fn children(&mut self) -> &mut [Vec<Node>] {
        match self {
            Self::List { items, .. } => items,
            Self::Order(order) => &mut order.answers,
            Self::Block(_, nodes) => std::slice::from_mut(nodes),
            _ => &mut [],
        }
    }

    /// Its own words, and not its children's.
    pub fn words(&mut self) -> Vec<&mut Words> {
        match self {
            Self::Paragraph(words) | Self::Heading(_, words) | Self::Title(_, words) => vec![words],
            Self::Table { rows, .. } => rows.iter_mut().flatten().collect(),
            Self::Order(order) => order.texts.iter_mut().collect(),
            Self::Footnote { paragraphs, .. } => paragraphs.iter_mut().collect(),
            _ => Vec::new(),
        }
    }
}

impl Kind {
    pub fn is_secret(self) -> bool {
        matches!(self, Self::Answer | Self::Notes)
    }
}

impl From<Text> for Words {
    fn from(text: Text) -> Self {
        Self { text, spans: Vec::new() }
    }
}

impl Text {
    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// Adds `stretch`, which stands at `origin` in the file.
    pub fn push(&mut self, stretch: &str, origin: usize) {
        if !stretch.is_empty() {
            self.starts.push((self.string.len(), origin));
            self.string += stretch;
        }
    }

    pub fn append(&mut self, other: &Self) {
        self.starts.extend(other.starts.iter().map(|&(index, origin)| (self.string.len() + index, origin)));
        self.string += &other.string;
    }

    pub fn push_line(&mut self, line: &Self) {
        self.string.push('\n');
        self.append(line);
    }

    /// Where the byte at `index` stands in the file.
    pub fn origin(&self, index: usize) -> usize {
        let before = &self.starts[..self.starts.partition_point(|&(start, _)| start <= index)];
        before.last().map_or(0, |(start, origin)| origin + index - start)
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        let inner = self.starts.iter().filter(|(start, _)| range.start < *start && *start < range.end);
        let inner = inner.map(|&(start, origin)| (start - range.start, origin));
        let starts = [(0, self.origin(range.start))].into_iter().chain(inner).collect();
        Self { string: self.string[range].into(), starts }
    }

    /// The slice for `part`, which must be borrowed from this text.
    pub fn part(&self, part: &str) -> Self {
        let start = part.as_ptr().addr() - self.string.as_ptr().addr();
        self.slice(start..start + part.len())
    }
}
