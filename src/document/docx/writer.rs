//! What the writing of one file keeps track of, and where on the page it has got to.

use super::flow::Paragraph;
use super::footnotes::Footnotes;
use super::numbering::Numbering;
use super::styles::Named;
use crate::document::extent::Room;
use crate::document::office::media::Media;
use crate::document::office::package::Relationships;
use crate::document::pages::Pages;
use crate::figure::TypeArea;

pub struct Writer<'a> {
    pub pages: &'a Pages,
    pub area: TypeArea,
    pub media: &'a Media<'a>,
    pub links: Relationships,
    pub numbering: Numbering,
    pub footnotes: Footnotes<'a>,
    /// The levels, as given, of the headings whose sections are open.
    pub headings: Vec<u8>,
    /// How many pictures there have been.
    pub pictures: usize,
}

/// Where a paragraph stands. Lengths are in points.
#[derive(Clone, Copy)]
pub struct Place {
    /// Of running text here.
    pub style: Named,
    /// Of the page or the cell.
    pub width: f32,
    pub indent: f32,
    /// How many lists are round it.
    pub depth: usize,
}

impl<'a> Writer<'a> {
    pub fn new(pages: &'a Pages, media: &'a Media<'a>) -> Self {
        Self {
            pages,
            area: pages.area,
            media,
            links: Relationships::default(),
            numbering: Numbering::new(),
            footnotes: Footnotes::default(),
            headings: Vec::new(),
            pictures: 0,
        }
    }
}

impl Place {
    pub fn new(style: Named, width: f32) -> Self {
        Self { style, width, indent: 0.0, depth: 0 }
    }

    pub fn styled(self, style: Named) -> Self {
        Self { style, ..self }
    }

    /// No further than leaves a quarter of the width.
    pub fn indented(self, points: f32) -> Self {
        Self { indent: (self.indent + points).min(0.75 * self.width), ..self }
    }

    pub fn room(self, area: TypeArea) -> Room {
        Room { width: self.width, size: self.style.size(area) }.less(self.indent)
    }

    pub fn is_aside(self) -> bool {
        matches!(self.style, Named::Hint | Named::Answer | Named::TeachersNotes)
    }

    /// With nothing in it yet.
    pub fn paragraph(self, area: TypeArea) -> Paragraph {
        Paragraph { indents: [self.indent, 0.0], ..Paragraph::new(self.style, area) }
    }
}
