//! Paragraphs and tables, held as values until it is known which of them stay together on a page.

use super::styles::{Named, Ruling};
use super::units::{Rule, flag, indent, setting, twips, width};
use crate::document::office::xml::{Element, element};
use crate::figure::TypeArea;
use crate::scene::Align;

pub enum Piece {
    Paragraph(Paragraph),
    Grid(Grid),
    PageBreak,
}

pub struct Paragraph {
    pub style: Named,
    /// From the left, and how far the first line hangs back.
    pub indents: [f32; 2],
    /// The list that numbers it, and its level there.
    pub number: Option<(usize, usize)>,
    pub align: Option<Align>,
    pub is_backward: bool,
    pub keeps_with_next: bool,
    /// Whether it is set a hair narrower than the one above. LibreOffice merges the borders of two that are alike.
    pub is_set_apart: bool,
    /// In place of its style's.
    pub space_after: Option<f32>,
    pub tabs: Vec<Element>,
    pub runs: Vec<Element>,
    /// The settings of the section that it ends.
    pub section: Option<Element>,
    /// About how tall it is, with the space after it.
    pub height: f32,
}

pub struct Grid {
    pub ruling: Ruling,
    pub indent: f32,
    pub widths: Vec<f32>,
    pub rows: Vec<Row>,
    /// With one, the first row is the head, and is repeated on each page.
    pub description: Option<String>,
    /// The line down the side of the aside that it is in.
    pub bar: Option<Rule>,
}

pub struct Row {
    pub cells: Vec<Vec<Piece>>,
    pub least_height: f32,
}

impl Paragraph {
    pub fn new(style: Named, area: TypeArea) -> Self {
        Self {
            style,
            indents: style.indents(area),
            number: None,
            align: None,
            is_backward: false,
            keeps_with_next: false,
            is_set_apart: false,
            space_after: None,
            tabs: Vec::new(),
            runs: Vec::new(),
            section: None,
            height: 0.0,
        }
    }

    pub fn element(self, starts_page: bool, area: TypeArea) -> Element {
        let number = |(list, level)| element("w:numPr").child(setting("w:ilvl", level)).child(setting("w:numId", list));
        // A list's indents would overrule the style's.
        let is_listed = self.number.is_some() && self.style != Named::Task;
        let has_own_indents = is_listed || self.is_set_apart || self.indents != self.style.indents(area);
        let indents = indent(self.indents[0], self.indents[1]);
        let indents = if self.is_set_apart { indents.with("w:right", 2) } else { indents };
        let align = |align| match align {
            Align::Left => "left",
            Align::Center => "center",
            Align::Right => "right",
        };
        let properties = element("w:pPr")
            .child(setting("w:pStyle", self.style.id()))
            .children(flag("w:keepNext", self.keeps_with_next))
            .children(flag("w:keepLines", self.keeps_with_next))
            .children(flag("w:pageBreakBefore", starts_page))
            .children(self.number.map(number))
            .children((!self.tabs.is_empty()).then(|| element("w:tabs").children(self.tabs)))
            .children(flag("w:bidi", self.is_backward))
            .children(self.space_after.map(|points| element("w:spacing").with("w:after", twips(points))))
            .children(has_own_indents.then_some(indents))
            .children(self.align.map(|it| setting("w:jc", align(it))))
            .children(self.section);
        element("w:p").child(properties).children(self.runs)
    }
}

impl Row {
    pub fn new(mut cells: Vec<Vec<Piece>>) -> Self {
        // A row stays whole by itself, and would be kept with the next if its first paragraph asked to be.
        for piece in cells.iter_mut().flatten() {
            if let Piece::Paragraph(paragraph) = piece {
                paragraph.keeps_with_next = false;
            }
        }
        Self { cells, least_height: 0.0 }
    }

    pub fn height(&self) -> f32 {
        self.cells.iter().map(|cell| height(cell)).fold(self.least_height, f32::max)
    }

    pub fn keep_with_next(&mut self) {
        self.cells.iter_mut().flatten().for_each(Piece::keep_with_next);
    }
}

impl Grid {
    pub fn new(ruling: Ruling, indent: f32, widths: Vec<f32>, rows: Vec<Row>) -> Self {
        Self { ruling, indent, widths, rows, description: None, bar: None }
    }

    fn element(self, area: TypeArea) -> Element {
        let has_head = self.description.is_some();
        let properties = element("w:tblPr")
            .child(setting("w:tblStyle", self.ruling.id()))
            .child(width("w:tblW", self.widths.iter().sum()))
            .child(width("w:tblInd", self.indent))
            .children(self.bar.map(|bar| element("w:tblBorders").child(bar.on("w:left", 0.0))))
            .child(element("w:tblLayout").with("w:type", "fixed"))
            .child(setting("w:tblLook", if has_head { "0620" } else { "0600" }))
            .children(self.description.map(|words| setting("w:tblDescription", words)));
        let columns = self.widths.iter().map(|&points| element("w:gridCol").with("w:w", twips(points)));
        let is_centered = matches!(self.ruling, Ruling::Form | Ruling::Strips);
        let row = |(index, row): (usize, Row)| {
            let least = setting("w:trHeight", twips(row.least_height)).with("w:hRule", "atLeast");
            // Word cuts off a row that may not break and is taller than the page.
            let properties = element("w:trPr")
                .children(flag("w:cantSplit", row.height() < 0.6 * area.height))
                .children((row.least_height > 0.0).then_some(least))
                .children(flag("w:tblHeader", has_head && index == 0));
            let cell = |(mut pieces, &points): (Vec<Piece>, &f32)| {
                if !matches!(pieces.last(), Some(Piece::Paragraph(_))) {
                    pieces.push(Piece::Paragraph(Paragraph::new(Named::Gap, area)));
                }
                let properties = element("w:tcPr")
                    .child(width("w:tcW", points))
                    .children(is_centered.then(|| setting("w:vAlign", "center")));
                element("w:tc").child(properties).children(elements(pieces, area))
            };
            element("w:tr").child(properties).children(row.cells.into_iter().zip(&self.widths).map(cell))
        };
        element("w:tbl")
            .child(properties)
            .child(element("w:tblGrid").children(columns))
            .children(self.rows.into_iter().enumerate().map(row))
    }
}

impl Piece {
    pub fn keep_with_next(&mut self) {
        match self {
            Self::Paragraph(paragraph) => paragraph.keeps_with_next = true,
            Self::Grid(grid) => grid.rows.iter_mut().for_each(Row::keep_with_next),
            Self::PageBreak => {}
        }
    }
}

pub fn height(pieces: &[Piece]) -> f32 {
    let one = |piece: &Piece| match piece {
        Piece::Paragraph(paragraph) => paragraph.height,
        Piece::Grid(grid) => grid.rows.iter().map(Row::height).sum(),
        Piece::PageBreak => 0.0,
    };
    pieces.iter().map(one).sum()
}

/// Keeps `pieces` on one page, unless they are taller than `most`.
pub fn keep_whole(pieces: &mut [Piece], most: f32) {
    if height(pieces) > most {
        return;
    }
    let Some((last, others)) = pieces.split_last_mut() else { return };
    others.iter_mut().for_each(Piece::keep_with_next);
    if let Piece::Grid(Grid { rows, .. }) = last
        && let Some((_, others)) = rows.split_last_mut()
    {
        others.iter_mut().for_each(Row::keep_with_next);
    }
}

/// A page break belongs to what follows it, so that none leaves an empty page.
pub fn elements(pieces: Vec<Piece>, area: TypeArea) -> Vec<Element> {
    let (mut elements, mut starts_page, mut follows_grid) = (Vec::new(), false, None);
    let mut pieces = pieces.into_iter().peekable();
    while let Some(piece) = pieces.next() {
        match piece {
            Piece::PageBreak => starts_page = !elements.is_empty(),
            Piece::Paragraph(mut paragraph) => {
                // A table has no space above it, so its top would lie on the last writing line.
                if paragraph.style == Named::WritingLine && matches!(pieces.peek(), Some(Piece::Grid(_))) {
                    paragraph.space_after = Some(area.size);
                }
                elements.push(paragraph.element(std::mem::take(&mut starts_page), area));
                follows_grid = None;
            }
            Piece::Grid(grid) => {
                // Word joins two tables that touch.
                if starts_page || follows_grid.is_some() {
                    let gap =
                        Paragraph { keeps_with_next: follows_grid == Some(true), ..Paragraph::new(Named::Gap, area) };
                    elements.push(gap.element(std::mem::take(&mut starts_page), area));
                }
                let last = grid.rows.last().and_then(|row| row.cells.first()?.first());
                follows_grid = Some(matches!(last, Some(Piece::Paragraph(Paragraph { keeps_with_next: true, .. }))));
                elements.push(grid.element(area));
            }
        }
    }
    elements
}
