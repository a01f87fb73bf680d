//! What is on one slide: placeholders, text boxes, tables and pictures.

use super::text::{self, Maths, Pen, either_way};
use crate::document::deck::{Area, CELL_PADDING, Content, Deck, Part, Slide};
use crate::document::office::drawing::{self, RECTANGLE, place, turned_place};
use crate::document::office::media::{Media, Stored};
use crate::document::office::package::Relationships;
use crate::document::office::xml::{Element, element, emu};
use crate::document::{Inline, Prose, Table, plain};
use crate::scene::{Align, Face, Fonts, Ink, Scene, TextStyle, point};

const HEAD_FILL: &str = r#"<a:solidFill><a:schemeClr val="bg2"/></a:solidFill>"#;
const RULE_FILL: &str = r#"<a:solidFill><a:srgbClr val="9AA3AE"/></a:solidFill>"#;

/// A text box has no padding, and its lines are spaced as the body's are.
const TEXT_BOX: &str = concat!(
    r#"<a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0"><a:normAutofit/></a:bodyPr>"#,
    r#"<a:lstStyle><a:lvl1pPr><a:lnSpc><a:spcPct val="108000"/></a:lnSpc></a:lvl1pPr></a:lstStyle>"#,
);

#[derive(Clone, Copy)]
pub enum Layout {
    Cover,
    TitleAndText,
    TitleOnly,
}

impl Layout {
    /// The number in its file's name.
    pub fn number(self) -> u8 {
        match self {
            Self::Cover => 1,
            Self::TitleAndText => 2,
            Self::TitleOnly => 3,
        }
    }
}

pub struct Shapes<'a> {
    pub elements: Vec<Element>,
    pub links: Relationships,
    pub layout: Layout,
    language: &'a str,
    last_id: usize,
}

impl<'a> Shapes<'a> {
    pub fn cover(deck: &Deck, fonts: &Fonts, language: &'a str) -> Self {
        let mut shapes = Self::new(Layout::Cover, language);
        let size = fitted(&plain(&deck.title), fonts, Face::Bold, 52.0, 216.0);
        shapes.headline("Title", || role("ctrTitle"), &deck.title, size);
        if !deck.subtitle.is_empty() {
            let size = fitted(&plain(&deck.subtitle), fonts, Face::Regular, 26.0, 150.0);
            shapes.headline("Subtitle", || role("subTitle").with("idx", 1), &deck.subtitle, size);
        }
        shapes
    }

    pub fn frame(slide: &Slide, frame: &[Part], number: usize, media: &Media, language: &'a str) -> Self {
        let mut shapes = Self::new(Layout::TitleOnly, language);
        shapes.headline("Title", || role("title"), &slide.title, slide.title_size);
        for Part { area, content } in frame {
            match content {
                Content::Text { prose, size, is_centered } => shapes.text(*area, prose, *size, *is_centered),
                Content::Table { table, size, widths, heights } => {
                    let has_formula = table.head.iter().chain(table.rows.iter().flatten()).any(|it| text::is_maths(it));
                    shapes.add(has_formula, |shapes, maths| shapes.table(*area, table, *size, widths, heights, maths));
                }
                Content::Picture(picture) => shapes.picture(*area, &picture.alt, media.get(picture)),
            }
        }
        let field = element("a:fld")
            .with("id", "{7B1E5C52-3A64-4D0F-9C27-58E0A6D4F113}")
            .with("type", "slidenum")
            .child(element("a:rPr").with("lang", language))
            .child(element("a:t").text(number));
        let role = role("sldNum").with("sz", "quarter").with("idx", 12);
        let number = shapes.placeholder("Slide Number", role, None, vec![element("a:p").child(field)]);
        shapes.elements.push(number);
        shapes
    }

    fn new(layout: Layout, language: &'a str) -> Self {
        Self { elements: Vec::new(), links: Relationships::default(), layout, language, last_id: 1 }
    }

    fn pen(&mut self, size: f32, maths: Maths) -> Pen<'_> {
        Pen::new(size, self.language, maths, &mut self.links)
    }

    /// Both forms of a shape with a formula have the same id.
    fn add(&mut self, has_formula: bool, shape: impl Fn(&mut Self, Maths) -> Element) {
        let last_id = self.last_id;
        let shape = either_way(has_formula, |maths| {
            self.last_id = last_id;
            shape(self, maths)
        });
        self.elements.push(shape);
    }

    fn identity(&mut self, name: &str, description: &str) -> Element {
        self.last_id += 1;
        let id = self.last_id;
        element("p:cNvPr").with("id", id).with("name", format!("{name} {id}")).with("descr", description)
    }

    /// With no `area` it lies where the layout has it.
    fn placeholder(&mut self, name: &str, role: Element, area: Option<Area>, paragraphs: Vec<Element>) -> Element {
        let about = element("p:nvSpPr")
            .child(self.identity(name, ""))
            .fixed(r#"<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>"#)
            .child(element("p:nvPr").child(role));
        let mut outline = element("p:spPr");
        if let Some(area) = area {
            outline = outline.child(place("a:xfrm", area));
        }
        element("p:sp").child(about).child(outline).child(text::body("p:txBody", paragraphs))
    }

    fn headline(&mut self, name: &str, role: impl Fn() -> Element, words: &[Inline], size: f32) {
        self.add(text::is_maths(words), |shapes, maths| {
            let paragraphs = shapes.pen(size, maths).line(words);
            shapes.placeholder(name, role(), None, paragraphs)
        });
    }

    /// The first text is the slide's body, which the outline view shows.
    fn text(&mut self, area: Area, prose: &[Prose], size: f32, is_centered: bool) {
        let is_body = matches!(self.layout, Layout::TitleOnly);
        if is_body {
            self.layout = Layout::TitleAndText;
        }
        self.add(text::has_formula(prose), |shapes, maths| {
            let mut pen = shapes.pen(size, maths);
            pen.align = if is_centered { Align::Center } else { Align::Left };
            let paragraphs = pen.prose(prose);
            if is_body {
                return shapes.placeholder("Body", element("p:ph").with("idx", 1), Some(area), paragraphs);
            }
            let about =
                element("p:nvSpPr").child(shapes.identity("Text", "")).fixed(r#"<p:cNvSpPr txBox="1"/><p:nvPr/>"#);
            let outline = element("p:spPr").child(place("a:xfrm", area)).fixed(RECTANGLE).child(element("a:noFill"));
            element("p:sp").child(about).child(outline).child(element("p:txBody").fixed(TEXT_BOX).children(paragraphs))
        });
    }

    fn table(
        &mut self,
        area: Area,
        table: &Table,
        size: f32,
        widths: &[f32],
        heights: &[f32],
        maths: Maths,
    ) -> Element {
        let columns = widths.iter().map(|&width| element("a:gridCol").with("w", emu(width)));
        let mut grid = element("a:tbl")
            .child(element("a:tblPr").with("firstRow", 1))
            .child(element("a:tblGrid").children(columns));
        for (index, (cells, &height)) in std::iter::once(&table.head).chain(&table.rows).zip(heights).enumerate() {
            let is_head = index == 0;
            let mut row = element("a:tr").with("h", emu(height));
            for (cell, &align) in cells.iter().zip(&table.aligns) {
                let mut pen = self.pen(size, maths);
                pen.align = align;
                pen.is_bold = is_head;
                let fill = if is_head { HEAD_FILL } else { "<a:noFill/>" };
                let body = text::body("a:txBody", pen.line(cell));
                row = row.child(element("a:tc").child(body).child(cell_frame(size).fixed(fill)));
            }
            grid = grid.child(row);
        }
        let heads: Vec<String> = table.head.iter().map(|cell| plain(cell)).collect();
        let about = element("p:nvGraphicFramePr")
            .child(self.identity("Table", &heads.join(", ")))
            .fixed(r#"<p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr><p:nvPr/>"#);
        let data = element("a:graphicData").with("uri", "http://schemas.openxmlformats.org/drawingml/2006/table");
        let graphic = element("a:graphic").child(data.child(grid));
        element("p:graphicFrame").child(about).child(place("p:xfrm", area)).child(graphic)
    }

    fn picture(&mut self, area: Area, alt: &str, stored: &Stored) {
        let about = element("p:nvPicPr")
            .child(self.identity("Picture", alt))
            .fixed(r#"<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/>"#);
        let fill = drawing::fill("p:blipFill", stored, "../media", &mut self.links);
        let outline = element("p:spPr").child(turned_place(area, stored.orientation)).fixed(RECTANGLE);
        self.elements.push(element("p:pic").child(about).child(fill).child(outline));
    }
}

/// Names the placeholder of the layout that a shape fills.
fn role(kind: &str) -> Element {
    element("p:ph").with("type", kind)
}

/// The padding and the four rules of a cell whose text has this size.
fn cell_frame(size: f32) -> Element {
    let mut frame = element("a:tcPr");
    for margin in ["marL", "marR", "marT", "marB"] {
        frame = frame.with(margin, emu(CELL_PADDING * size));
    }
    let rules = ["a:lnL", "a:lnR", "a:lnT", "a:lnB"].map(|side| element(side).with("w", emu(1.0)).fixed(RULE_FILL));
    frame.with("anchor", "ctr").children(rules)
}

/// The size, up to `size`, at which `text` fits a box of the cover. PowerPoint shrinks text only as it is edited.
fn fitted(text: &str, fonts: &Fonts, face: Face, mut size: f32, height: f32) -> f32 {
    let needs = |size| {
        Scene::default().paragraph(
            text,
            point(0.0, 0.0),
            800.0,
            Align::Left,
            TextStyle { fonts, face, size, ink: Ink::WHITE },
        )
    };
    while size > 10.0 && needs(size) > height {
        size -= 2.0;
    }
    size
}
