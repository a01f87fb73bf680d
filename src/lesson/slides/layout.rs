//! Places text beside or over its pictures, as large as both can be. What does not fit goes on to another slide.

use super::split;
use super::state::{State, Visual};
use crate::document::deck::{self, Area, BODY, Content, Deck, Part, Slide, TITLE};
use crate::document::extent::{self, Room};
use crate::document::{Inline, Prose, Table};
use crate::lesson::illustration::Illustration;

/// The sizes of text, down to the least that can be read from the back of a room.
const SIZES: [f32; 4] = [28.0, 26.0, 24.0, 22.0];
const LEAST: f32 = SIZES[3];
const CAPTION: f32 = 20.0;
const GAP: f32 = 24.0;
/// How much a picture is enlarged from its size on paper: at most, and at least beside text.
const MOST_ZOOM: f32 = 3.2;
const KEY_ZOOM: f32 = 2.3;
const LEAST_HEIGHT: f32 = 120.0;
/// For a picture that is drawn to fill a slide.
const STAGE: Area = Area { x: 24.0, y: 88.0, width: 912.0, height: 446.0 };

const TITLE_SIZES: [f32; 5] = [34.0, 30.0, 26.0, 21.0, 17.0];
const LEAST_TITLE: f32 = 14.0;
/// Text under this size earns the teacher a note.
const CRAMPED: f32 = 18.0;
/// The most of a slide's height that a table takes, so that a question fits over it.
const TABLE_SHARE: f32 = 0.8;
/// The shares of the width that text may have, in order of choice.
const SHARES: [f32; 4] = [0.5, 0.42, WIDEST_BESIDE, 1.0];
const WIDEST_BESIDE: f32 = 0.58;

/// A plan's merit is the logarithm of its pictures' zoom, up to this, past which they are no easier to see.
const AMPLE_ZOOM: f32 = 2.4;
/// So a point of text size is worth pictures 3% larger,
const MERIT_PER_POINT: f32 = 0.03;
/// and keeping the question beside its answer is worth pictures a little over half as large again.
const MERIT_OF_CONTEXT: f32 = 0.45;
/// Merits this close are equal, and the earlier plan stands.
const TIE: f32 = 0.001;
/// Pictures take fewer columns only to grow by this much.
const WORTH_A_ROW: f32 = 1.05;

/// How the states that share a picture are set.
#[derive(Clone, Copy)]
struct Plan {
    size: f32,
    /// The text's share of the width. With all of it, the text stands over the picture.
    share: f32,
    keeps_context: bool,
}

pub fn slides(title: &[Inline], states: Vec<State>) -> Vec<Slide> {
    let fits = |&size: &f32| {
        extent::lines(title, Room { width: TITLE.width, size }, true) * size * deck::LEADING <= TITLE.height
    };
    let title_size = TITLE_SIZES.into_iter().find(fits).unwrap_or(LEAST_TITLE);
    let states: Vec<State> = states.into_iter().flat_map(paged).collect();
    let mut slides: Vec<Slide> = Vec::new();
    for run in states.chunk_by(|a, b| b.follows && is_alike(&a.visual, &b.visual)) {
        let (plan, frames) = best(run);
        for (index, (state, frame)) in run.iter().zip(frames).enumerate() {
            let has_lost_context = !plan.keeps_context && !state.context.is_empty();
            let goes_on = state.follows && !has_lost_context && (index > 0 || !state.context.is_empty());
            let notes = state.notes.clone();
            match slides.last_mut() {
                Some(slide) if goes_on => {
                    slide.frames.push(frame);
                    slide.notes.extend(notes);
                }
                _ => slides.push(Slide { title: title.into(), title_size, frames: vec![frame], notes }),
            }
        }
    }
    slides
}

/// A note for each slide that holds something too large to be set at a readable size.
pub fn cramped(deck: &Deck) -> impl Iterator<Item = String> {
    let is_small = |part: &Part| matches!(part.content, Content::Text { size, .. } | Content::Table { size, .. } if size < CRAMPED);
    let slides = (2..).zip(&deck.slides).filter(move |(_, slide)| slide.frames.iter().flatten().any(is_small));
    slides.map(|(number, _)| format!("Slide {number} has text too small for the back of a room. Give it less to hold."))
}

/// `table` in pieces that each leave room for a question.
pub fn table_pages(table: &Table) -> Vec<Table> {
    let (_, _, heights) = measure(table);
    let (mut pages, mut used) = (vec![Table { rows: Vec::new(), ..table.clone() }], heights[0]);
    for (row, height) in table.rows.iter().zip(&heights[1..]) {
        if used > heights[0] && used + height > TABLE_SHARE * BODY.height {
            pages.push(Table { rows: Vec::new(), head: table.head.clone(), aligns: table.aligns.clone() });
            used = heights[0];
        }
        used += height;
        if let Some(page) = pages.last_mut() {
            page.rows.push(row.clone());
        }
    }
    pages
}

/// Whether one slide holds all of `state`, with its question.
pub fn has_room(state: &State) -> bool {
    plans().any(|plan| plan.keeps_context && place(std::slice::from_ref(state), plan).is_some())
}

/// `state` as it is if it fits; else its text on slides of their own, the picture staying wherever it has room.
fn paged(state: State) -> Vec<State> {
    let bare = State { context: Vec::new(), ..state.clone() };
    if plans().any(|plan| place(std::slice::from_ref(&bare), plan).is_some()) {
        return vec![state];
    }
    let is_beside = matches!(&state.visual, Visual::Illustrations(illustrations) if !illustrations[0].is_slide && illustrations[0].key.is_none());
    if !is_beside && state.after > 0 && !state.prose.is_empty() {
        let (before, after) = state.prose.split_at(state.prose.len().saturating_sub(state.after));
        let rest = State { prose: after.into(), ..State::default() };
        return [paged(State { prose: before.into(), after: 0, ..state }), paged(rest)].concat();
    }
    let room = Room { width: if is_beside { text_width(WIDEST_BESIDE) } else { BODY.width }, size: LEAST };
    let visual = if is_beside { state.visual.clone() } else { Visual::None };
    let page = |prose| State { prose, visual: visual.clone(), ..State::default() };
    let mut states: Vec<State> = split::pages(&state.prose, room, BODY.height).into_iter().map(page).collect();
    if !is_beside && !matches!(state.visual, Visual::None) {
        states.push(State { visual: state.visual, ..State::default() });
    }
    if let Some(first) = states.first_mut() {
        first.notes = state.notes;
    }
    states
}

fn is_alike(a: &Visual, b: &Visual) -> bool {
    match (a, b) {
        (Visual::None, Visual::None) | (Visual::Table(_), Visual::Table(_)) => true,
        (Visual::Illustrations(a), Visual::Illustrations(b)) => {
            let is_close = |(a, b): (&Illustration, &Illustration)| {
                (a.picture.width - b.picture.width).abs() + (a.picture.height - b.picture.height).abs() < 2.0
            };
            a.len() == b.len() && a.iter().zip(b).all(is_close)
        }
        _ => false,
    }
}

fn plans() -> impl Iterator<Item = Plan> {
    let shapes =
        |keeps_context| SIZES.into_iter().flat_map(move |size| SHARES.map(|share| Plan { size, share, keeps_context }));
    shapes(true).chain(shapes(false))
}

fn best(run: &[State]) -> (Plan, Vec<Vec<Part>>) {
    let merit = |plan: Plan, zoom: f32| {
        zoom.min(AMPLE_ZOOM).ln()
            + MERIT_PER_POINT * plan.size
            + if plan.keeps_context { MERIT_OF_CONTEXT } else { 0.0 }
    };
    let placed = plans().filter_map(|plan| place(run, plan).map(|(zoom, frames)| (merit(plan, zoom), plan, frames)));
    match placed.reduce(|best, next| if next.0 > best.0 + TIE { next } else { best }) {
        Some((_, plan, frames)) => (plan, frames),
        None => {
            let plan = Plan { size: LEAST, share: 1.0, keeps_context: false };
            let alone = |state: &State| match run.len() {
                1 => squeezed(state),
                _ => best(std::slice::from_ref(&State { context: Vec::new(), ..state.clone() })).1.swap_remove(0),
            };
            (plan, run.iter().map(alone).collect())
        }
    }
}

/// One thing that no slide can hold at a readable size, such as a tall formula or a long row of a table.
fn squeezed(state: &State) -> Vec<Part> {
    let mut parts = visual(&state.visual, BODY, 0.0).1;
    if let Some(Part { area, content: Content::Table { size, heights, .. } }) = parts.first_mut() {
        let scale = (BODY.height / area.height).min(1.0);
        for length in heights.iter_mut().chain([size, &mut area.height]) {
            *length *= scale;
        }
    }
    let size =
        LEAST * (BODY.height / extent::slide_height(&state.prose, Room { width: BODY.width, size: LEAST })).min(1.0);
    parts.extend(text(state.prose.clone(), BODY, size));
    parts
}

fn text_width(share: f32) -> f32 {
    if share < 1.0 { share * BODY.width - GAP / 2.0 } else { BODY.width }
}

/// The frames of `run` and the least zoom of their pictures, if everything fits.
fn place(run: &[State], plan: Plan) -> Option<(f32, Vec<Vec<Part>>)> {
    let room = Room { width: text_width(plan.share), size: plan.size };
    // Those over or beside the picture, and those under it.
    let parted = |state: &State| {
        let mut words = [if plan.keeps_context { &state.context[..] } else { &[] }, &state.prose].concat();
        let under = words.split_off(words.len().saturating_sub(if plan.share < 1.0 { 0 } else { state.after }));
        (words, under)
    };
    let words = |state: &State| parted(state).0;
    let key = |state: &State| {
        if let Visual::Illustrations(illustrations) = &state.visual { illustrations[0].key.clone() } else { None }
    };
    let heights: Vec<f32> = run.iter().map(|state| extent::slide_height(&words(state), room)).collect();
    let with_key =
        |(state, height): (&State, &f32)| height + key(state).map_or(0.0, |key| GAP / 2.0 + key.height * KEY_ZOOM);
    let tallest = run.iter().zip(&heights).map(with_key).fold(0.0, f32::max);
    let top = if tallest > 0.0 { tallest + 0.7 * GAP } else { 0.0 };
    let lowest = run.iter().map(|state| extent::slide_height(&parted(state).1, room)).fold(0.0, f32::max);
    let foot = if lowest > 0.0 { lowest + 0.7 * GAP } else { 0.0 };
    let stage = match (&run[0].visual, plan.share < 1.0) {
        (Visual::Illustrations(illustrations), false) if illustrations[0].is_slide && top + foot == 0.0 => STAGE,
        (Visual::Illustrations(illustrations), _) if illustrations[0].is_slide => return None,
        (Visual::Illustrations(_), true) if top > 0.0 => {
            Area { x: BODY.x + room.width + GAP, width: BODY.width - room.width - GAP, ..BODY }
        }
        (_, true) => return None,
        (_, false) => Area { y: BODY.y + top, height: BODY.height - top - foot, ..BODY },
    };
    if tallest > BODY.height || (matches!(run[0].visual, Visual::Illustrations(_)) && stage.height < LEAST_HEIGHT) {
        return None;
    }
    let caption_lines = |state: &State| {
        if let Visual::Illustrations(illustrations) = &state.visual {
            illustrations.iter().any(|illustration| !illustration.caption.is_empty())
        } else {
            false
        }
    };
    let least_caption = if run.iter().any(caption_lines) { 1.0 } else { 0.0 };
    let (mut least, mut frames) = (MOST_ZOOM, Vec::new());
    for (state, height) in run.iter().zip(heights) {
        let (zoom, pictures) = visual(&state.visual, stage, least_caption);
        if pictures.iter().any(|part| part.area.y + part.area.height > stage.y + stage.height + 1.0) {
            return None;
        }
        let area = Area {
            width: room.width,
            height: if plan.share < 1.0 || pictures.is_empty() { BODY.height } else { top },
            ..BODY
        };
        let y = pictures.iter().map(|part| part.area.y + part.area.height).fold(stage.y, f32::max) + 0.7 * GAP;
        let under = text(parted(state).1, Area { y, height: BODY.y + BODY.height - y, ..BODY }, plan.size);
        let mut parts: Vec<Part> =
            text(words(state), area, plan.size).into_iter().chain(pictures).chain(under).collect();
        if let Some(key) = key(state) {
            let area = Area {
                y: BODY.y + height + GAP / 2.0,
                width: key.width * KEY_ZOOM,
                height: key.height * KEY_ZOOM,
                ..BODY
            };
            parts.push(Part { area, content: Content::Picture(key) });
        }
        least = least.min(zoom);
        frames.push(parts);
    }
    Some((least, frames))
}

fn text(prose: Vec<Prose>, area: Area, size: f32) -> Option<Part> {
    (!prose.is_empty()).then_some(Part { area, content: Content::Text { prose, size, is_centered: false } })
}

fn visual(visual: &Visual, stage: Area, least_caption: f32) -> (f32, Vec<Part>) {
    match visual {
        Visual::None => (MOST_ZOOM, Vec::new()),
        Visual::Table(table) => {
            let (widths, size, heights) = measure(table);
            let (width, height) = (widths.iter().sum(), heights.iter().sum());
            let area = Area { x: stage.x + (stage.width - width) / 2.0, y: stage.y, width, height };
            (MOST_ZOOM, vec![Part { area, content: Content::Table { table: table.clone(), size, widths, heights } }])
        }
        Visual::Illustrations(illustrations) => {
            let grids =
                (1..=illustrations.len()).rev().map(|columns| grid(illustrations, columns, stage, least_caption));
            grids.reduce(|best, next| if next.0 > WORTH_A_ROW * best.0 { next } else { best }).unwrap_or_default()
        }
    }
}

/// Pictures at one zoom, centered in `stage`, over their captions.
fn grid(illustrations: &[Illustration], columns: usize, stage: Area, least_caption: f32) -> (f32, Vec<Part>) {
    let rows = illustrations.len().div_ceil(columns) as f32;
    let cell = stage.width / columns as f32;
    let room = Room { width: cell - GAP / 3.0, size: CAPTION };
    let most = |of: &dyn Fn(&Illustration) -> f32| illustrations.iter().map(of).fold(0.0, f32::max);
    let lines = most(&|illustration| {
        if illustration.caption.is_empty() { least_caption } else { extent::lines(&illustration.caption, room, false) }
    });
    let caption = lines * deck::LEADING * CAPTION + if rows > 1.0 { GAP / 3.0 } else { 0.0 };
    let (width, height) =
        (most(&|illustration| illustration.picture.width), most(&|illustration| illustration.picture.height));
    let zoom = (room.width / width).min((stage.height / rows - caption) / height).clamp(0.01, MOST_ZOOM);
    let pitch = height * zoom + caption;
    let top = stage.y + (stage.height - rows * pitch).max(0.0) / 2.0;
    let mut parts = Vec::new();
    for (index, Illustration { picture, caption: words, .. }) in illustrations.iter().enumerate() {
        let (x, foot) =
            (stage.x + ((index % columns) as f32 + 0.5) * cell, top + (index / columns) as f32 * pitch + height * zoom);
        let (width, height) = (picture.width * zoom, picture.height * zoom);
        parts.push(Part {
            area: Area { x: x - width / 2.0, y: foot - height, width, height },
            content: Content::Picture(picture.clone()),
        });
        if !words.is_empty() {
            let area = Area { x: x - room.width / 2.0, y: foot, width: room.width, height: caption };
            parts.push(Part {
                area,
                content: Content::Text {
                    prose: vec![Prose::Paragraph(words.clone())],
                    size: CAPTION,
                    is_centered: true,
                },
            });
        }
    }
    (zoom, parts)
}

/// A table's column widths, its size of text, and its row heights.
fn measure(table: &Table) -> (Vec<f32>, f32, Vec<f32>) {
    let (widths, size) = extent::columns(table, Room { width: BODY.width, size: LEAST }, 2.0 * deck::CELL_PADDING);
    let height = |(index, row): (usize, &Vec<Vec<Inline>>)| {
        let lines = |(cell, &width): (&Vec<Inline>, &f32)| {
            extent::lines(cell, Room { width, size }.less(2.0 * deck::CELL_PADDING * size), index == 0)
        };
        (row.iter().zip(&widths).map(lines).fold(1.0, f32::max) * deck::LEADING + 2.0 * deck::CELL_PADDING) * size
    };
    let heights = [&table.head].into_iter().chain(&table.rows).enumerate().map(height).collect();
    (widths, size, heights)
}
