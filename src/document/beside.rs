//! Saves paper by setting a small figure beside its question and writing space. Every writer of pages gets the result.

use super::extent::{self, Room};
use super::fit::{self, ASIDE_INDENT, GUTTER, Sizes};
use super::pages::{Aside, Beside, Block};
use super::{Captioned, Prose};
use crate::figure::TypeArea;

/// The most of the width that a figure may take, and in ems the least that it must leave to the text.
const FIGURE_SHARE: f32 = 0.53;
const LEAST_TEXT: f32 = 18.0;
/// In ems, the least width for a long caption, and the tallest figure.
const CAPTION_WIDTH: f32 = 16.5;
const TALLEST: f32 = 32.0;

/// In ems, as pages are set. They only guide the choice, so a writer may differ a little.
const LINE: f32 = 1.43;
const PARAGRAPH_GAP: f32 = 0.4;

/// `blocks` with each small figure beside the words that lead up to it.
pub fn arranged(blocks: Vec<Block>, area: TypeArea) -> Vec<Block> {
    within(blocks, fit::room(area), area, Place::Page)
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// What follows a figure may be about something else.
    Page,
    /// A task or an aside, which is all about one thing.
    Box,
}

fn within(blocks: Vec<Block>, room: Room, area: TypeArea, place: Place) -> Vec<Block> {
    let mut blocks: Vec<Block> = blocks.into_iter().map(|block| inside(block, room, area)).collect();
    let mut at = 0;
    while at < blocks.len() {
        at = set_beside(&mut blocks, at, room, area, place).unwrap_or(at) + 1;
    }
    blocks
}

fn inside(block: Block, room: Room, area: TypeArea) -> Block {
    let arranged = |body, indent: f32| within(body, room.less(indent), area, Place::Box);
    match block {
        Block::Task { number, body } => Block::Task { number, body: arranged(body, area.task_indent()) },
        Block::Aside(Aside::Quote, body) => Block::Aside(Aside::Quote, arranged(body, 2.0 * ASIDE_INDENT)),
        Block::Aside(aside, body) => Block::Aside(aside, arranged(body, ASIDE_INDENT)),
        other => other,
    }
}

/// If a small figure stands at `at`, joins it to its text, and says where the two now are.
fn set_beside(blocks: &mut Vec<Block>, at: usize, room: Room, area: TypeArea, place: Place) -> Option<usize> {
    let Block::Pictures { pictures, columns } = &blocks[at] else { return None };
    let (width, height) = figure_size(pictures, area);
    let column = room.less(width + GUTTER);
    let is_small = width <= FIGURE_SHARE * room.width && height <= TALLEST * room.size;
    if pictures.len() > *columns || !is_small || column.width < LEAST_TEXT * room.size || is_in_a_series(blocks, at) {
        return None;
    }
    let start = leading_up(&blocks[..at], column, height, place)?;
    let mut text = blocks[start..at].to_vec();
    if text_height(&text, column) >= text_height(&text, room) + height {
        return None;
    }
    let pictures = pictures.clone();
    let mut rest = blocks.split_off(at + 1);
    if place == Place::Box {
        fill(&mut text, &mut rest, column, height, fit::pitch(area));
    }
    blocks.truncate(start);
    blocks.push(Block::Beside(Beside { text, pictures, width }));
    blocks.append(&mut rest);
    Some(start)
}

/// Whether the figure is one of several rows, or belongs to one item of a list that goes on after it.
fn is_in_a_series(blocks: &[Block], at: usize) -> bool {
    let is_item =
        |block: &Block| matches!(block, Block::Prose(Prose::List { .. } | Prose::Lettered(_) | Prose::Indented(_)));
    blocks.get(at + 1).is_some_and(|next| {
        matches!(next, Block::Pictures { .. }) || (is_item(next) && blocks[..at].last().is_some_and(is_item))
    })
}

/// Where the words start that stand beside a figure: all of a question, and else as many as the figure has room for.
fn leading_up(before: &[Block], column: Room, height: f32, place: Place) -> Option<usize> {
    let first = before.iter().rposition(|block| !is_words(block, column)).map_or(0, |other| other + 1);
    let last = before.len().checked_sub(1).filter(|&last| last >= first)?;
    let most = if place == Place::Box { 2.0 * height } else { height + LINE * column.size };
    Some((first..last).find(|&start| text_height(&before[start..], column) <= most).unwrap_or(last))
}

/// Moves what follows the figure up beside it, as far as its foot. Writing lines that were asked for all stay.
fn fill(text: &mut Vec<Block>, rest: &mut Vec<Block>, column: Room, height: f32, pitch: f32) {
    let leads_on =
        rest.iter().any(|block| matches!(block, Block::Pictures { .. } | Block::Table(_) | Block::Strips(_)));
    while let Some(next) = rest.first_mut().filter(|_| !leads_on) {
        let free = height - text_height(text, column);
        if let Block::Space { lines, is_ruled } = next {
            let room = free / pitch;
            // Lines that go on under the figure must be sure to clear it, and one alone would look lost.
            let clear = room.ceil().max(0.0) as u8 + 1;
            let beside = if *lines > clear + 1 { clear } else { (room as u8).max(*lines) };
            if beside > 0 {
                text.push(Block::Space { lines: beside, is_ruled: *is_ruled });
            }
            *lines = lines.saturating_sub(beside);
            if *lines == 0 {
                rest.remove(0);
            }
            return;
        }
        let needs = text_height(std::slice::from_ref(next), column);
        if !is_words(next, column) || needs > 2.0 * free {
            return;
        }
        text.push(rest.remove(0));
    }
}

/// Whether it is text that a narrow column can wrap.
fn is_words(block: &Block, column: Room) -> bool {
    match block {
        Block::Prose(Prose::Formula(formula)) => extent::is_surely_small(formula, column),
        Block::Prose(prose) => !matches!(prose, Prose::Code(_)),
        Block::Aside(Aside::Quote, _) => false,
        Block::Aside(_, body) => body.iter().all(|block| is_words(block, column)),
        _ => false,
    }
}

fn text_height(blocks: &[Block], room: Room) -> f32 {
    let one = |block: &Block| match block {
        Block::Prose(prose) => extent::slide_height(std::slice::from_ref(prose), room) * LINE / super::deck::LEADING,
        // Its label takes about a word's room, which a second indent stands for.
        Block::Aside(_, body) => text_height(body, room.less(2.0 * ASIDE_INDENT)),
        _ => 0.0,
    };
    blocks.iter().map(|block| one(block) + PARAGRAPH_GAP * room.size).sum()
}

/// The width and height of one row of pictures with their captions.
fn figure_size(pictures: &[Captioned], area: TypeArea) -> (f32, f32) {
    let (zoom, size) = (area.zoom().max(1.0), Sizes::of(area).caption);
    let lines = |it: &Captioned, width| extent::lines(&it.caption, Room { width, size }, false);
    let widest = pictures.iter().map(|it| zoom * it.picture.width).fold(0.0, f32::max);
    let is_wordy = pictures.iter().any(|it| lines(it, widest) > 2.0);
    let each = if is_wordy { widest.max(CAPTION_WIDTH * size) } else { widest };
    let height = |it: &Captioned| {
        zoom * it.picture.height + if it.caption.is_empty() { 0.0 } else { lines(it, each) * LINE * size }
    };
    let count = pictures.len() as f32;
    (count * each + (count - 1.0) * GUTTER, pictures.iter().map(height).fold(0.0, f32::max))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::document::{Inline, Picture};
    use crate::scene::Scene;

    const PAGE: TypeArea = TypeArea::USUAL;

    fn words() -> Block {
        Block::Prose(Prose::Paragraph(vec![Inline::text("Who wins?")]))
    }

    fn figure(width: f32, height: f32) -> Block {
        let picture = Arc::new(Picture::figure(Scene::new(width, height)));
        Block::Pictures { pictures: vec![Captioned { picture, caption: Vec::new() }], columns: 1 }
    }

    fn outline(blocks: &[Block]) -> String {
        let one = |block: &Block| match block {
            Block::Beside(beside) => format!("[{} | figure]", outline(&beside.text)),
            Block::Task { body, .. } => outline(body),
            Block::Space { lines, .. } => lines.to_string(),
            Block::Pictures { .. } => "figure".into(),
            _ => "words".into(),
        };
        blocks.iter().map(one).collect::<Vec<_>>().join(" ")
    }

    fn task(width: f32, lines: u8, area: TypeArea) -> String {
        let body = vec![words(), figure(width, 125.0), Block::Space { lines, is_ruled: true }];
        outline(&arranged(vec![Block::Task { number: 1, body }], area))
    }

    #[test]
    fn writing_lines_fill_the_room_beside_a_figure_and_go_on_under_it() {
        assert_eq!(task(120.0, 2, PAGE), "[words 4 | figure]");
        assert_eq!(task(120.0, 5, PAGE), "[words 5 | figure]");
        assert_eq!(task(120.0, 8, PAGE), "[words 6 | figure] 2");
    }

    #[test]
    fn a_figure_that_would_cramp_the_text_stays_under_it() {
        assert_eq!(task(300.0, 2, PAGE), "words figure 2");
        assert_eq!(task(120.0, 2, TypeArea { size: 24.0, ..PAGE }), "words figure 2");
    }

    #[test]
    fn outside_a_task_each_figure_takes_only_the_words_before_it() {
        let blocks = vec![figure(99.0, 99.0), words(), figure(99.0, 99.0), words(), figure(99.0, 99.0), words()];
        assert_eq!(outline(&arranged(blocks, PAGE)), "figure [words | figure] [words | figure] words");
    }
}
