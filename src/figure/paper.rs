//! Sheets of paper.

use crate::scene::{MILLIMETER, Point, Scene, point};

/// Printers cannot reach the edge of the sheet.
pub const MARGIN: f32 = 8.0 * MILLIMETER;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::EnumMessage, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Paper {
    #[default]
    Letter,
    A4,
    A3,
    Tabloid,
    /// A page just large enough for the figure
    Fit,
}

impl Paper {
    /// The sheet, and the part of it shared with the other standard's sheet, so that either can be in the printer.
    fn sizes(self) -> Option<[Point; 2]> {
        let (small, large) = (point(210.0, 279.4), point(279.4, 420.0));
        let sizes = match self {
            Self::Letter => [point(215.9, 279.4), small],
            Self::A4 => [point(210.0, 297.0), small],
            Self::A3 => [point(297.0, 420.0), large],
            Self::Tabloid => [point(279.4, 431.8), large],
            Self::Fit => return None,
        };
        Some(sizes.map(|size| size * MILLIMETER))
    }

    /// Upright, in points.
    pub fn size(self) -> Option<Point> {
        self.sizes().map(|[sheet, _]| sheet)
    }

    /// The sheet, upright or on its side, whose shared part holds `needed`.
    pub fn holding(self, needed: Point) -> Option<[Point; 2]> {
        let Some(upright) = self.sizes() else { return Some([needed; 2]) };
        let sideways = upright.map(|size| point(size.y, size.x));
        [upright, sideways].into_iter().find(|[_, shared]| needed.x <= shared.x && needed.y <= shared.y)
    }

    /// `content` at the top of an upright sheet, made smaller if it must be.
    pub fn mount(self, content: Scene) -> Scene {
        let Some([sheet, shared]) = self.sizes() else { return content };
        let scale =
            ((shared.x - 4.0 * MARGIN) / content.width).min((shared.y - 4.0 * MARGIN) / content.height).min(1.0);
        let (mut page, corner) =
            (Scene::new(sheet.x, sheet.y), point((shared.x - content.width * scale) / 2.0, 2.0 * MARGIN));
        page = page.described(&content.title, &content.description);
        page.place(content, corner, scale);
        page
    }
}
