//! Each booklet and each whole sheet as a section, with its paper, its header and its footer.

use super::flow::{self, Paragraph, Piece};
use super::styles::Named;
use super::text::plain_run;
use super::units::{flag, root, setting, twips};
use super::writer::{Place, Writer};
use crate::document::office::package::Content::Built;
use crate::document::office::package::{Package, Relationships};
use crate::document::office::xml::{Element, element};
use crate::document::pages::{Block, Booklet, Pages, TOP_MARGIN};
use crate::document::{Inline, fit, plain};
use crate::scene::{Point, point};
use crate::wording::say;

/// In points, from the paper's edge to the header and to the footer.
const EDGE: f32 = 26.0;

const PAGE_NUMBER: &str = concat!(
    r#"<w:r><w:fldChar w:fldCharType="begin"/></w:r><w:r><w:instrText xml:space="preserve"> PAGE </w:instrText></w:r>"#,
    r#"<w:r><w:fldChar w:fldCharType="separate"/></w:r><w:r><w:t>1</w:t></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>"#,
);

/// Writes the parts that hold headers and footers.
pub struct Margins<'a> {
    pages: &'a Pages,
    package: &'a mut Package,
    count: usize,
}

#[derive(Clone, Copy)]
enum Section<'a> {
    /// Its first page has the title in place of a header, and is page 1.
    Opening(&'a Booklet),
    AfterSheet(&'a Booklet),
    Sheet(Point),
}

/// The content of the document's body.
pub fn all<'a>(writer: &mut Writer<'a>, margins: &mut Margins) -> Vec<Element> {
    let (area, mut sections) = (writer.area, Vec::new());
    let page = Place::new(Named::BodyText, area.width);
    for booklet in &writer.pages.booklets {
        writer.headings.clear();
        writer.footnotes.find(&booklet.blocks);
        sections.push((Section::Opening(booklet), opening(writer, booklet, page)));
        let is_sheet = |block: &Block| matches!(block, Block::Sheet(_));
        for (index, blocks) in booklet.blocks.chunk_by(|a, b| !is_sheet(a) && !is_sheet(b)).enumerate() {
            if let [Block::Sheet(picture)] = blocks {
                let size = point(picture.width, picture.height);
                sections.push((Section::Sheet(size), vec![Piece::Paragraph(writer.sheet(picture))]));
                continue;
            }
            let pieces = writer.blocks(blocks, page);
            match sections.last_mut() {
                Some((_, opening)) if index == 0 => opening.extend(pieces),
                _ if pieces.iter().all(|piece| matches!(piece, Piece::PageBreak)) => {}
                _ => sections.push((Section::AfterSheet(booklet), pieces)),
            }
        }
    }

    let (count, mut elements) = (sections.len(), Vec::new());
    for (number, (section, mut pieces)) in (1..).zip(sections) {
        while matches!(pieces.last(), Some(Piece::PageBreak)) {
            pieces.pop();
        }
        if matches!(pieces.last(), Some(Piece::Grid(_))) {
            pieces.push(Piece::Paragraph(Paragraph::new(Named::Gap, area)));
        }
        // A section's settings go in its last paragraph, but the last section's end the body.
        let mut settings = Some(margins.settings(section, &mut writer.links));
        if let Some(Piece::Paragraph(last)) = pieces.last_mut().filter(|_| number < count) {
            last.section = settings.take();
        }
        elements.extend(flow::elements(pieces, area).into_iter().chain(settings));
    }
    elements
}

/// The title, the subtitle, and the lines for names and the date.
fn opening(writer: &mut Writer, booklet: &Booklet, page: Place) -> Vec<Piece> {
    let (pages, area) = (writer.pages, writer.area);
    let mut paragraphs = vec![writer.paragraph(&pages.title, page.styled(Named::Title))];
    let mut subtitle = booklet.subtitle.clone();
    if !booklet.label.is_empty() {
        let gap = (!subtitle.is_empty()).then(|| Inline::text("  ·  "));
        subtitle.splice(..0, [Inline::label(&booklet.label)].into_iter().chain(gap));
    }
    if !subtitle.is_empty() {
        paragraphs.push(writer.paragraph(&subtitle, page.styled(Named::Subtitle)));
    }
    if booklet.asks_names {
        let (names, date) = (say!(pages.wording, "worksheet-names"), say!(pages.wording, "worksheet-date"));
        let mut line = |words: String, ends: &[f32]| {
            let blank = |end| setting("w:tab", "left").with("w:leader", "underscore").with("w:pos", twips(end));
            let tabs = ends.iter().map(|&share| blank(share * area.width - 1.0)).collect();
            paragraphs.push(Paragraph { tabs, ..writer.paragraph(&[Inline::text(words)], page.styled(Named::Names)) });
        };
        if fit::has_names_apart(area) {
            line(format!("{names} \t"), &[1.0]);
            line(format!("{date} \t"), &[0.6]);
        } else {
            line(format!("{names} \t    {date} \t"), &[0.68, 1.0]);
        }
    }
    paragraphs.into_iter().map(Piece::Paragraph).collect()
}

impl<'a> Margins<'a> {
    pub fn new(pages: &'a Pages, package: &'a mut Package) -> Self {
        Self { pages, package, count: 0 }
    }

    fn settings(&mut self, section: Section, links: &mut Relationships) -> Element {
        let area = self.pages.area;
        let (paper, booklet) = match section {
            Section::Opening(booklet) | Section::AfterSheet(booklet) => (self.pages.sheet(), Some(booklet)),
            Section::Sheet(size) => (size, None),
        };
        let header = booklet.map_or(Vec::new(), |Booklet { label, .. }| {
            let title = fit::running_title(&plain(&self.pages.title), label, area);
            vec![plain_run(&title), element("w:r").child(element("w:tab")), plain_run(label)]
        });
        let mut settings = element("w:sectPr").child(self.header("default", header, links)).child(self.footer(
            "default",
            booklet.is_some(),
            links,
        ));
        let is_opening = matches!(section, Section::Opening(_));
        if is_opening {
            settings = settings.child(self.header("first", Vec::new(), links)).child(self.footer("first", true, links));
        }
        let way = if paper.x > paper.y { "landscape" } else { "portrait" };
        let [side, bottom] = match booklet {
            Some(_) => [(paper.x - area.width) / 2.0, paper.y - TOP_MARGIN - area.height],
            None => [TOP_MARGIN; 2],
        };
        let lengths =
            [("w:top", TOP_MARGIN), ("w:right", side), ("w:bottom", bottom), ("w:left", side), ("w:header", EDGE)];
        let lengths = lengths.into_iter().chain([("w:footer", EDGE), ("w:gutter", 0.0)]);
        settings
            .child(element("w:footnotePr").child(setting("w:numRestart", "eachSect")))
            .child(element("w:pgSz").with("w:w", twips(paper.x)).with("w:h", twips(paper.y)).with("w:orient", way))
            .child(lengths.fold(element("w:pgMar"), |margins, (name, points)| margins.with(name, twips(points))))
            .children(is_opening.then(|| element("w:pgNumType").with("w:start", 1)))
            .children(flag("w:titlePg", is_opening))
    }

    fn header(&mut self, pages: &str, runs: Vec<Element>, links: &mut Relationships) -> Element {
        let area = self.pages.area;
        let header =
            root("w:hdr").child(Paragraph { runs, ..Paragraph::new(Named::Header, area) }.element(false, area));
        element("w:headerReference").with("w:type", pages).with("r:id", self.add("header", header, links))
    }

    fn footer(&mut self, pages: &str, is_numbered: bool, links: &mut Relationships) -> Element {
        let line = Paragraph::new(Named::Footer, self.pages.area).element(false, self.pages.area);
        let footer = root("w:ftr").child(if is_numbered { line.fixed(PAGE_NUMBER) } else { line });
        element("w:footerReference").with("w:type", pages).with("r:id", self.add("footer", footer, links))
    }

    fn add(&mut self, kind: &'static str, content: Element, links: &mut Relationships) -> String {
        self.count += 1;
        let (file, none) = (format!("{kind}{}.xml", self.count), Relationships::default());
        self.package.add(&format!("word/{file}"), &format!("wordprocessingml.{kind}"), Built(content), &none);
        links.add(kind, file)
    }
}
