//! Word's units, and the small elements that every part is made of.

use crate::document::office::equation;
use crate::document::office::xml::{Element, element};

/// The outermost element of a part.
pub fn root(name: &'static str) -> Element {
    element(name)
        .with("xmlns:w", "http://schemas.openxmlformats.org/wordprocessingml/2006/main")
        .with("xmlns:r", "http://schemas.openxmlformats.org/officeDocument/2006/relationships")
        .with("xmlns:m", equation::NAMESPACE)
        .with("xmlns:wp", "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing")
        .with("xmlns:a", "http://schemas.openxmlformats.org/drawingml/2006/main")
        .with("xmlns:pic", "http://schemas.openxmlformats.org/drawingml/2006/picture")
}

pub fn setting(name: &'static str, value: impl ToString) -> Element {
    element(name).with("w:val", value)
}

/// An element that turns something on by being there.
pub fn flag(name: &'static str, is_on: bool) -> Option<Element> {
    is_on.then(|| element(name))
}

/// Points in twentieths.
pub fn twips(points: f32) -> i32 {
    (20.0 * points).round() as i32
}

/// For a table, a cell or a margin.
pub fn width(name: &'static str, points: f32) -> Element {
    element(name).with("w:w", twips(points)).with("w:type", "dxa")
}

/// For letters of every script.
pub fn size(points: f32) -> [Element; 2] {
    ["w:sz", "w:szCs"].map(|name| setting(name, (2.0 * points).round().max(2.0)))
}

pub fn font(name: &str) -> Element {
    element("w:rFonts").with("w:ascii", name).with("w:hAnsi", name).with("w:cs", name)
}

pub fn indent(left: f32, hanging: f32) -> Element {
    element("w:ind").with("w:left", twips(left)).with("w:hanging", twips(hanging))
}

/// A border, in points.
#[derive(Clone, Copy)]
pub struct Rule {
    /// Such as `single` or `dashed`.
    pub kind: &'static str,
    pub width: f32,
    pub color: &'static str,
}

impl Rule {
    pub fn solid(width: f32, color: &'static str) -> Self {
        Self { kind: "single", width, color }
    }

    /// `space` is between it and the text.
    pub fn on(self, side: &'static str, space: f32) -> Element {
        let eighths = (8.0 * self.width).round().max(2.0);
        setting(side, self.kind).with("w:sz", eighths).with("w:space", space.round()).with("w:color", self.color)
    }
}
