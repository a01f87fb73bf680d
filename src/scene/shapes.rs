//! The scene: everything in a picture, placed and colored.

use super::ink::{Ink, Stroke};
use super::path::{Path, Point, point};
use super::structure::{Element, Kind};
use super::text::{Align, Text, TextStyle};
use super::{font, typeset};

/// A picture, measured in points from its top left corner, on a white ground.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    pub title: String,
    /// What the picture shows, for a reader who cannot see it.
    pub description: String,
    pub items: Vec<Item>,
    /// With none, the whole is one figure.
    pub structure: Vec<Element>,
    /// A tag such as `en`, for a page of text.
    pub language: Option<String>,
    /// Whether its size was asked for, and so must be kept.
    pub is_true_size: bool,
    /// From the top down.
    pub breaks: Vec<Break>,
}

/// A place where a scene may be cut across.
#[derive(Clone, Copy, Debug, Default)]
pub struct Break {
    /// How many items lie above it.
    pub items: usize,
    pub y: f32,
}

#[derive(Clone, Debug)]
pub enum Item {
    /// Each piece of the path is filled whole: none is a hole in another.
    Fill(Path, Ink),
    Stroke(Path, Stroke),
    Text(Text),
}

impl Scene {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, ..Self::default() }
    }

    pub fn fill(&mut self, path: Path, ink: Ink) {
        if !path.0.is_empty() {
            self.items.push(Item::Fill(path, ink));
        }
    }

    pub fn stroke(&mut self, path: Path, stroke: Stroke) {
        if !path.0.is_empty() {
            self.items.push(Item::Stroke(path, stroke));
        }
    }

    pub fn shape(&mut self, path: Path, ink: Ink, stroke: Stroke) {
        self.fill(path.clone(), ink);
        self.stroke(path, stroke);
    }

    /// One line of text whose capitals and digits are centered on the height of `at`.
    pub fn text(&mut self, content: &str, at: Point, align: Align, style: TextStyle) {
        let content = typeset::one_line(content);
        let shift = if align == Align::Left { 0.0 } else { style.width(&content) * align.share() };
        if !content.trim().is_empty() {
            let at = at + point(-shift, font::CAP_HEIGHT * style.size / 2.0);
            let TextStyle { fonts, face, size, ink } = style;
            self.items.push(Item::Text(Text { content, at, align, fonts: fonts.clone(), face, size, ink }));
        }
    }

    /// Text wrapped to `width`, hanging from `corner`. Returns its height.
    pub fn paragraph(&mut self, content: &str, corner: Point, width: f32, align: Align, style: TextStyle) -> f32 {
        let lines = style.fonts.wrap(content, style.face, width / style.size);
        let across = width * align.share();
        for (line, number) in lines.iter().zip(0u16..=u16::MAX) {
            self.text(line, corner + point(across, (f32::from(number) + 0.5) * style.leading()), align, style);
        }
        lines.len() as f32 * style.leading()
    }

    /// Draws `other` with its top left corner at `corner`.
    pub fn place(&mut self, other: Self, corner: Point, scale: f32) {
        let moved = |p: Point| corner + p * scale;
        let earlier = self.items.len();
        self.structure.extend(other.structure.into_iter().map(|element| element.after(earlier)));
        self.language = self.language.take().or(other.language);
        self.items.extend(other.items.into_iter().map(|item| match item {
            Item::Fill(path, ink) => Item::Fill(path.map(moved), ink),
            Item::Stroke(path, Stroke { ink, width, dash }) => {
                let dash = dash.map(|lengths| lengths.map(|length| length * scale));
                Item::Stroke(path.map(moved), Stroke { ink, width: width * scale, dash })
            }
            Item::Text(text) => Item::Text(Text { at: moved(text.at), size: text.size * scale, ..text }),
        }));
    }

    pub fn scaled(mut self, scale: f32) -> Self {
        let items = std::mem::take(&mut self.items);
        self.place(Self { items, ..Self::default() }, Point::default(), scale);
        for at in &mut self.breaks {
            at.y *= scale;
        }
        Self { width: self.width * scale, height: self.height * scale, ..self }
    }

    pub fn shrink_to_fit(&mut self) {
        self.items.shrink_to_fit();
        for item in &mut self.items {
            if let Item::Fill(path, _) | Item::Stroke(path, _) = item {
                path.0.shrink_to_fit();
            }
        }
    }

    /// As one element, which holds any that it had.
    pub fn tagged(mut self, kind: Kind) -> Self {
        let children = std::mem::take(&mut self.structure);
        Self { structure: vec![Element { kind, items: 0..self.items.len(), children }], ..self }
    }

    /// The characters that no font can draw.
    pub fn lacking(&self) -> impl Iterator<Item = char> {
        self.items
            .iter()
            .filter_map(|item| if let Item::Text(text) = item { Some(text) } else { None })
            .flat_map(Text::lacking)
    }

    /// The title and the description as one text.
    pub fn alt_text(&self) -> String {
        if self.description.starts_with(&self.title) {
            self.description.clone()
        } else {
            format!("{}. {}", self.title.trim_end_matches('.'), self.description)
        }
    }

    pub fn described(self, title: impl Into<String>, description: impl Into<String>) -> Self {
        Self { title: typeset::one_line(&title.into()), description: typeset::one_line(&description.into()), ..self }
    }
}

impl Item {
    pub fn ink(&self) -> Ink {
        match self {
            Self::Fill(_, ink) => *ink,
            Self::Stroke(_, stroke) => stroke.ink,
            Self::Text(text) => text.ink,
        }
    }
}
