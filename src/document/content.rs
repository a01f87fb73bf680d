//! Text, tables and pictures as values. Every page and slide is made of these.

use std::sync::Arc;

use super::formula::Formula;
use super::picture::Picture;
use crate::direction;

/// A stretch of one paragraph.
#[derive(Clone, Debug)]
pub enum Inline {
    Text(String, Style),
    Formula(Arc<Formula>),
    Break,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub struck: bool,
    pub underlined: bool,
    /// As a power or an index is.
    pub raised: bool,
    pub lowered: bool,
    pub code: bool,
    /// In the accent color, as a label such as "Answer." is.
    pub accent: bool,
    /// An `http`, `https` or `mailto` address.
    pub link: Option<String>,
    pub footnote: Option<Footnote>,
}

/// The part that text has in a footnote of this label. It reads well where it stands, but a writer may move the note.
#[derive(Clone, Debug, PartialEq)]
pub enum Footnote {
    Mark(String),
    /// Opens the note's first paragraph.
    Label,
    Words(String),
}

/// Running text, which pages and slides both hold.
#[derive(Clone, Debug)]
pub enum Prose {
    Paragraph(Vec<Inline>),
    /// On a line of its own.
    Formula(Arc<Formula>),
    /// Numbered from `start`, or with bullets.
    List {
        start: Option<u64>,
        items: Vec<Vec<Prose>>,
    },
    /// Lines that hang from letters of their own.
    Lettered(Vec<Lettered>),
    /// The rest of a list's item, after a table or a picture in it.
    Indented(Vec<Prose>),
    Code(String),
}

#[derive(Clone, Debug)]
pub struct Lettered {
    /// Such as "(b)".
    pub letter: Inline,
    pub words: Vec<Inline>,
}

/// Every row is as long as `head`.
#[derive(Clone, Debug)]
pub struct Table {
    pub head: Vec<Vec<Inline>>,
    pub rows: Vec<Vec<Vec<Inline>>>,
    pub aligns: Vec<crate::scene::Align>,
}

/// A picture with the words under it, which may be none.
#[derive(Clone, Debug)]
pub struct Captioned {
    pub picture: Arc<Picture>,
    pub caption: Vec<Inline>,
}

impl Inline {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into(), Style::default())
    }

    pub fn bold(text: impl Into<String>) -> Self {
        Self::Text(text.into(), Style { bold: true, ..Style::default() })
    }

    pub fn label(text: impl Into<String>) -> Self {
        Self::Text(text.into(), Style { bold: true, accent: true, ..Style::default() })
    }
}

#[cfg(test)]
impl Lettered {
    /// As one run of words.
    pub fn run_in(&self) -> Vec<Inline> {
        [&[self.letter.clone(), Inline::text(" ")], &self.words[..]].concat()
    }
}

impl Prose {
    /// Every run of words in it.
    pub fn lines(&self) -> Vec<&[Inline]> {
        match self {
            Self::Paragraph(words) => vec![words],
            Self::Lettered(lines) => lines.iter().map(|line| &line.words[..]).collect(),
            Self::Indented(prose) => prose.iter().flat_map(Self::lines).collect(),
            Self::List { items, .. } => items.iter().flatten().flat_map(Self::lines).collect(),
            Self::Formula(_) | Self::Code(_) => Vec::new(),
        }
    }

    /// Whether its first words run from right to left, if it has words.
    pub fn is_backward(&self) -> Option<bool> {
        match self {
            Self::Paragraph(words) => is_backward(words),
            Self::Lettered(lines) => lines.iter().find_map(|line| is_backward(&line.words)),
            Self::Indented(prose) => prose.iter().find_map(Self::is_backward),
            Self::List { items, .. } => items.iter().flatten().find_map(Self::is_backward),
            Self::Formula(_) => None,
            Self::Code(_) => Some(false),
        }
    }
}

/// A formula's letters say nothing of the sentence round it.
pub fn is_backward(inlines: &[Inline]) -> Option<bool> {
    inlines.iter().find_map(|inline| match inline {
        Inline::Text(text, _) => direction::is_backward(text),
        _ => None,
    })
}

impl Table {
    /// Whether it is there to be written in.
    pub fn is_form(&self) -> bool {
        self.rows.iter().flatten().any(Vec::is_empty)
    }
}

/// The words alone, on one line.
pub fn plain(inlines: &[Inline]) -> String {
    let words = |inline: &Inline| match inline {
        // Else 2 to the 10 would read as 210.
        Inline::Text(text, style) if style.raised && !text.starts_with(char::is_alphabetic) => format!("^{text}"),
        Inline::Text(text, _) => text.clone(),
        Inline::Formula(formula) => formula.plain(),
        Inline::Break => " ".into(),
    };
    inlines.iter().map(words).collect()
}
