//! The lists that Word numbers itself, so that they stay in order when a task or an item is added.

use super::styles::{Inks, Named, TASKS};
use super::units::{indent, root, setting};
use crate::document::office::xml::{Element, element};
use crate::document::pages::Pages;

/// The deepest level, counted from 0, and the highest first number that Word takes.
const MAX_LEVEL: usize = 8;
const MAX_START: u64 = 32_767;
const ROMAN: [&str; 12] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];

#[derive(Clone, PartialEq)]
pub enum Marker {
    Task,
    Bullet,
    /// One of Word's ways to count, between what stands before the number and after it.
    Count {
        format: &'static str,
        before: String,
        after: String,
        is_label: bool,
    },
    /// A letter that belongs to no series.
    Fixed(String),
}

struct List {
    marker: Marker,
    level: usize,
    start: u64,
}

pub struct Numbering {
    /// The first is [`TASKS`].
    lists: Vec<List>,
    /// The list of tasks in hand, and the number that it gives next.
    tasks: (usize, usize),
}

impl Marker {
    pub fn decimal() -> Self {
        Self::Count { format: "decimal", before: String::new(), after: ".".into(), is_label: false }
    }

    /// The way to count, and the first number, that give just these letters, such as "(b)" and "(c)".
    pub fn of_series(letters: &[String], is_label: bool) -> Option<(Self, u64)> {
        let first = letters.first()?;
        let core = first.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let (before, after) = first.split_once(core)?;
        ["lowerLetter", "upperLetter", "lowerRoman", "upperRoman", "decimal"].into_iter().find_map(|format| {
            let start = (1..=26).find(|&number| spelled(format, number).as_deref() == Some(core))?;
            let follows = |(number, letter): (u64, &String)| {
                spelled(format, number).is_some_and(|core| *letter == format!("{before}{core}{after}"))
            };
            let marker = Self::Count { format, before: before.into(), after: after.into(), is_label };
            (start..).zip(letters).all(follows).then_some((marker, start))
        })
    }

    fn level(&self, level: usize, pages: &Pages) -> Element {
        let number = format!("%{}", level + 1);
        let (format, text) = match self {
            Self::Task => ("decimal", number + "."),
            Self::Bullet => ("bullet", if level.is_multiple_of(2) { "•" } else { "–" }.into()),
            Self::Count { format, before, after, .. } => (*format, format!("{before}{number}{after}")),
            Self::Fixed(letter) => ("none", letter.clone()),
        };
        let is_task = *self == Self::Task && level == 0;
        let [left, hanging] = if is_task { Named::Task } else { Named::ListParagraph }.indents(pages.area);
        let accent = setting("w:color", Inks::of(pages).accent);
        let is_label = matches!(self, Self::Task | Self::Count { is_label: true, .. });
        element("w:lvl")
            .with("w:ilvl", level)
            .child(setting("w:start", 1))
            .child(setting("w:numFmt", format))
            .children(is_task.then(|| setting("w:pStyle", Named::Task.id())))
            .child(setting("w:lvlText", text))
            .child(setting("w:lvlJc", "left"))
            .child(element("w:pPr").child(indent(left * (level + 1) as f32, hanging)))
            .children(is_label.then(|| element("w:rPr").child(element("w:b")).child(accent)))
    }
}

fn spelled(format: &str, number: u64) -> Option<String> {
    let index = usize::try_from(number - 1).ok()?;
    let small = match format {
        "decimal" => number.to_string(),
        "lowerRoman" | "upperRoman" => ROMAN.get(index)?.to_string(),
        _ => ('a'..='z').nth(index)?.to_string(),
    };
    Some(if format.starts_with("upper") { small.to_uppercase() } else { small })
}

impl Numbering {
    pub fn new() -> Self {
        Self { lists: vec![List { marker: Marker::Task, level: 0, start: 1 }], tasks: (TASKS, 1) }
    }

    /// A new list, and its level, for the paragraphs of its items.
    pub fn list(&mut self, marker: Marker, depth: usize, start: u64) -> (usize, usize) {
        let level = depth.min(MAX_LEVEL);
        self.lists.push(List { marker, level, start: start.min(MAX_START) });
        (self.lists.len(), level)
    }

    /// Tasks share a list for as long as their numbers follow on.
    pub fn task(&mut self, number: usize) -> (usize, usize) {
        let (mut list, next) = self.tasks;
        if number != next {
            list = self.list(Marker::Task, 0, number as u64).0;
        }
        self.tasks = (list, number + 1);
        (list, 0)
    }

    pub fn part(self, pages: &Pages) -> Element {
        let (mut markers, mut lists) = (Vec::<Marker>::new(), Vec::new());
        for (id, List { marker, level, start }) in (1..).zip(self.lists) {
            let kind = markers.iter().position(|known| *known == marker).unwrap_or_else(|| {
                markers.push(marker);
                markers.len() - 1
            });
            let start = element("w:lvlOverride").with("w:ilvl", level).child(setting("w:startOverride", start));
            lists.push(element("w:num").with("w:numId", id).child(setting("w:abstractNumId", kind)).child(start));
        }
        let kind = |(id, marker): (usize, &Marker)| {
            element("w:abstractNum")
                .with("w:abstractNumId", id)
                .child(setting("w:multiLevelType", "multilevel"))
                .children((0..=MAX_LEVEL).map(|level| marker.level(level, pages)))
        };
        root("w:numbering").children(markers.iter().enumerate().map(kind)).children(lists)
    }
}
