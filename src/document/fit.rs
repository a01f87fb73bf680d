//! How a page's pictures and tables fit its width at any size of text, so that PDF and Word agree. Lengths are in points.

use std::borrow::Cow;

use super::extent::{self, Room};
use super::{Captioned, Picture, Table};
use crate::figure::TypeArea;

pub const GUTTER: f32 = 14.0;
pub const ASIDE_INDENT: f32 = 11.0;
/// An aside or table that may be taller than this breaks, rather than leave a large gap.
pub const SHORT: f32 = 260.0;
/// In large print, the share of its size that a picture or a table may keep, if that saves a row or a split.
const SQUEEZE: f32 = 0.85;
/// In ems, the narrowest column of large print for a caption of a word or two, and for one of sentences.
const LABEL_WIDTH: f32 = 6.0;
const CAPTION_WIDTH: f32 = 13.0;
/// In characters.
const LONGEST_LABEL: usize = 30;

/// The sizes of a page's kinds of text. Headings grow by as much as the text does, not in proportion.
pub struct Sizes {
    pub title: f32,
    pub subtitle: f32,
    /// For the first level and the second. Deeper ones have the size of the text.
    pub headings: [f32; 2],
    pub caption: f32,
    pub notes: f32,
    pub footer: f32,
}

impl Sizes {
    pub fn of(area: TypeArea) -> Self {
        let size = area.size;
        // Whoever needs large print needs it for the small print too.
        let small = |share: f32| if area.is_large_print() { size } else { share * size };
        Self {
            title: size + 10.5,
            subtitle: size + 0.5,
            headings: [size + 3.5, size + 1.5],
            caption: small(0.9),
            notes: small(0.93),
            footer: 8.0 * area.zoom(),
        }
    }
}

pub fn room(area: TypeArea) -> Room {
    Room { width: area.width, size: area.size }
}

/// From one writing line to the next: 8.5 mm, or more for the larger hand that goes with large print.
pub fn pitch(area: TypeArea) -> f32 {
    (2.0 * area.size).max(24.0)
}

/// The tallest thing that is kept whole. It leaves room for headings above it.
pub fn whole(area: TypeArea) -> f32 {
    area.height - 33.0 - 4.0 * area.size
}

/// The tallest picture. It leaves room for a question as well.
pub fn tallest(area: TypeArea) -> f32 {
    whole(area) - 60.0
}

/// In ems, on each side of a cell.
pub fn padding(area: TypeArea) -> f32 {
    (0.55 / area.zoom()).clamp(0.25, 0.55)
}

/// Whether the names have a line to themselves, with the date under them.
pub fn has_names_apart(area: TypeArea) -> bool {
    area.width < 30.0 * area.size
}

/// As much of `title` as shares one line of the footer with `label` and the page's number.
pub fn running_title(title: &str, label: &str, area: TypeArea) -> String {
    /// In ems: a letter that is wider than most, and the number with the gaps.
    const LETTER: f32 = 0.56;
    const REST: f32 = 4.0;
    let letters = ((area.width / Sizes::of(area).footer - REST) / LETTER) as usize;
    let most = letters.saturating_sub(label.chars().count()).clamp(8, 70);
    if title.chars().count() <= most {
        return title.into();
    }
    let start: String = title.chars().take(most).collect();
    format!("{}…", start.rsplit_once(' ').map_or(&*start, |(words, _)| words))
}

/// How many columns of pictures there are, and the room in each. Large print has fewer, so that its pictures can grow.
pub fn columns(pictures: &[Captioned], columns: usize, room: Room, area: TypeArea) -> (usize, Room) {
    let mut columns = columns.min(pictures.len()).min((room.width / (2.0 * GUTTER)) as usize).max(1);
    if area.is_large_print() {
        let needs = |Captioned { picture, caption }: &Captioned| {
            let ems = match super::plain(caption).chars().count() {
                0 => 0.0,
                letters @ 1..=LONGEST_LABEL => LABEL_WIDTH.min(letters as f32),
                _ => CAPTION_WIDTH,
            };
            (SQUEEZE * area.zoom() * picture.width).max(ems * room.size)
        };
        let widest = pictures.iter().map(needs).fold(0.0, f32::max);
        columns = columns.min(((room.width + GUTTER) / (widest + GUTTER)) as usize).max(1);
        // Rows are evened out, as four pictures are into two rows of two.
        columns = pictures.len().div_ceil(pictures.len().div_ceil(columns).max(1)).max(1);
    }
    (columns, Room { width: (room.width + GUTTER) / columns as f32 - GUTTER, ..room })
}

/// How many times its own size `picture` is printed.
pub fn scale(picture: &Picture, column: Room, area: TypeArea) -> f32 {
    (column.width / picture.width).min(tallest(area) / picture.height).min(area.zoom().max(1.0))
}

/// `table` whole, or if its large print is too wide, in parts that each repeat its first column.
pub fn parts(table: &Table, room: Room, area: TypeArea) -> Vec<Cow<'_, Table>> {
    let fits = |table: &Table| extent::columns(table, room, padding(area)).1 >= SQUEEZE * room.size;
    let count = table.head.len();
    if !area.is_large_print() || count <= 2 || fits(table) {
        return vec![Cow::Borrowed(table)];
    }
    let others: Vec<usize> = (1..count).collect();
    let split = |each: usize| others.chunks(each).map(|columns| with_columns(table, columns)).collect::<Vec<_>>();
    let is_full_size = |table: &Table| extent::columns(table, room, padding(area)).1 >= room.size;
    let mut widths: Vec<usize> = (2..count).map(|parts| others.len().div_ceil(parts)).collect();
    widths.dedup();
    let parts = widths.into_iter().map(split).find(|parts| parts.iter().all(is_full_size));
    parts.unwrap_or_else(|| split(1)).into_iter().map(Cow::Owned).collect()
}

/// The first column, then `columns`.
fn with_columns(table: &Table, columns: &[usize]) -> Table {
    fn pick<T: Clone>(row: &[T], columns: &[usize]) -> Vec<T> {
        [0].iter().chain(columns).filter_map(|&column| row.get(column).cloned()).collect()
    }
    Table {
        head: pick(&table.head, columns),
        rows: table.rows.iter().map(|row| pick(row, columns)).collect(),
        aligns: pick(&table.aligns, columns),
    }
}
