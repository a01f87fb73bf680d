//! One picture of a lesson with its words, sized for paper. Slides enlarge it.

use std::sync::Arc;

use super::activity::Sketch;
use super::shape::Shape;
use crate::document::{Captioned, Inline, Picture};
use crate::figure::{Look, TypeArea, key, panel};
use crate::scene::{Length, Scene, point};
use crate::storyboard::describe;
use crate::storyboard::diagram::{Diagram, Step};
use crate::wording::say;

/// The room beside a task's number.
pub const PAGE_WIDTH: f32 = 452.0;
/// The room under a question.
const PAGE_HEIGHT: f32 = 470.0;
const GUTTER: f32 = 14.0;
/// The side of a square: the usual, and the least that a pencil can work in.
const SIDE: f32 = 27.0;
const SMALL_SIDE: f32 = 15.0;
/// A board this near to another's size looks no smaller.
const SAME_SIZE: f32 = 0.95;
const TALLEST: f32 = 190.0;
pub const KEY_WIDTH: f32 = 165.0;

#[derive(Clone)]
pub struct Illustration {
    pub picture: Arc<Picture>,
    /// The picture over its key, or else the picture again.
    pub keyed: Arc<Picture>,
    pub key: Option<Arc<Picture>>,
    pub caption: Vec<Inline>,
    /// More words, which a slide shows beside the picture and not under it.
    pub detail: String,
    /// Whether it is drawn to fill a slide.
    pub is_slide: bool,
    /// Whether a run of steps tells the same, and so stands in for it.
    pub is_summary: bool,
    /// What stands in for it on screen.
    pub sketch: Option<Arc<Sketch>>,
}

/// Draws the boards of one command, all with squares of one size.
pub struct BoardScale {
    side: f32,
    pub columns: usize,
    look: Look,
}

impl Illustration {
    pub fn new(picture: Picture) -> Self {
        let picture = Arc::new(picture);
        Self {
            keyed: picture.clone(),
            picture,
            key: None,
            caption: Vec::new(),
            detail: String::new(),
            is_slide: false,
            is_summary: false,
            sketch: None,
        }
    }

    pub fn image(mut picture: Picture, caption: &str, width: Option<Length>) -> Self {
        let scale =
            width.map_or((PAGE_WIDTH / picture.width).min(320.0 / picture.height).min(1.0), |it| it.0 / picture.width);
        (picture.width, picture.height) = (picture.width * scale, picture.height * scale);
        Self::new(picture).captioned(caption)
    }

    /// A figure that was drawn whole, at the size that `shape` asks for.
    pub fn scene(scene: Scene, shape: Option<&Shape>) -> Self {
        let (width, height) = shape.map_or((None, None), |shape| (shape.width, shape.height));
        let scale = (PAGE_HEIGHT / scene.height).min(1.0);
        let scene = if scale < 1.0 { scene.scaled(scale) } else { scene };
        Self::new(Picture::figure(Look { width, height, ..Look::default() }.fit(scene)))
    }

    pub fn captioned(self, caption: &str) -> Self {
        Self { caption: if caption.is_empty() { Vec::new() } else { vec![Inline::text(caption)] }, ..self }
    }

    pub fn titled(self, title: &str, detail: &str) -> Self {
        Self { caption: vec![Inline::bold(title)], detail: detail.into(), ..self }
    }

    pub fn printed(&self) -> Captioned {
        let mut caption = self.caption.clone();
        if !self.detail.is_empty() {
            if !caption.is_empty() {
                caption.push(Inline::Break);
            }
            caption.push(Inline::text(&self.detail));
        }
        Captioned { picture: self.keyed.clone(), caption }
    }
}

/// Before it is enlarged. In large print a board leaves half of the page for its question and its answer.
fn tallest_board(area: TypeArea) -> f32 {
    if area.is_large_print() { 0.5 * area.height / area.zoom() } else { f32::MAX }
}

impl BoardScale {
    /// For `diagrams` that share a row with the figures of `beside - 1` other commands.
    pub fn new(diagrams: &[&Diagram], most_columns: usize, shape: &Shape, beside: usize, look: Look) -> Self {
        let extent = |diagram: &&&Diagram| (diagram.board.width(), diagram.board.height());
        let widest = diagrams.iter().max_by_key(|it| extent(it).0);
        let largest: Vec<&Diagram> =
            widest.into_iter().chain(diagrams.iter().max_by_key(|it| extent(it).1)).copied().collect();
        let side_for = |columns: usize| {
            let column = (PAGE_WIDTH + GUTTER) / columns.max(beside) as f32 - GUTTER;
            let width = shape.width.map_or(column, |width| column.min(width.0 / columns as f32));
            let is_asked = shape.width.or(shape.height).is_some();
            let height = shape.height.map_or(
                if is_asked {
                    PAGE_HEIGHT
                } else if diagrams.len() > columns {
                    0.75 * TALLEST
                } else {
                    TALLEST
                },
                |height| height.0,
            );
            // Enlarged, it must still fit the page.
            let (width, height) = (width.min(look.area.figure_width()), height.min(tallest_board(look.area)));
            // Margins do not grow in step with the squares, so the size is found by homing in.
            (0..3).fold(SIDE, |side, _| {
                let scenes = largest.iter().map(|diagram| panel::draw(diagram, None, side, 0.0, &look));
                let scale =
                    scenes.map(|scene| (width / scene.width).min(height / scene.height)).fold(f32::MAX, f32::min);
                (side * scale).clamp(1.5, if is_asked { 80.0 } else { SIDE })
            })
        };
        let count = diagrams.len().max(1);
        // Where the height keeps the squares small, a row to itself would gain a board nothing.
        let least = SMALL_SIDE.min(SAME_SIZE * side_for(1));
        let most = (2..=count.min(most_columns)).rev().find(|&columns| side_for(columns) >= least).unwrap_or(1);
        let columns = shape.columns.map_or(count.div_ceil(count.div_ceil(most)), usize::from).min(count);
        Self { side: side_for(columns), columns, look }
    }

    /// Its alt text tells just what is drawn.
    pub fn board(&self, diagram: &Diagram) -> Illustration {
        let (title, description) = describe(diagram, &self.look.wording);
        Illustration::new(Picture::figure(self.scene(diagram).described(title, description)))
    }

    pub fn step(&self, step: &Step) -> Illustration {
        let wording = &self.look.wording;
        let meanings = step.key_description(wording);
        let board = self.scene(&step.diagram).described(&step.title, describe(&step.diagram, wording).1);
        let mut illustration = Illustration::new(Picture::figure(board.clone())).titled(&step.title, &step.caption);
        if !step.key.is_empty() {
            let mut key = key::draw(
                &step.key,
                KEY_WIDTH,
                self.look.regular(self.look.theme.ink, self.look.small(8.2)),
                &self.look,
            );
            let mut both = Scene::new(board.width.max(key.width), board.height + key.height + 2.0);
            both = both.described(&step.title, format!("{} {meanings}", board.description));
            both.place(key.clone(), point((both.width - key.width) / 2.0, board.height + 2.0), 1.0);
            both.place(board.clone(), point((both.width - board.width) / 2.0, 0.0), 1.0);
            key = key.described(say!(wording, "step-key-title"), meanings);
            (illustration.keyed, illustration.key) =
                (Arc::new(Picture::figure(both)), Some(Arc::new(Picture::figure(key))));
        }
        illustration
    }

    fn scene(&self, diagram: &Diagram) -> Scene {
        panel::draw(diagram, None, self.side, 0.0, &self.look)
    }
}
