//! The named styles, which hold the whole look, so that a colleague can change it in one place.

use strum::VariantArray;

use super::units::{Rule, flag, font, indent, root, setting, size, twips, width};
use crate::document::extent;
use crate::document::fit::{self, ASIDE_INDENT, Sizes};
use crate::document::office::xml::{Element, element};
use crate::document::pages::Pages;
use crate::figure::TypeArea;

/// Every machine has it, or one with the same widths.
const FONT: &str = "Arial";
/// In ems: from one baseline to the next, and between paragraphs.
pub const LEADING: f32 = 1.32;
pub const GAP: f32 = 0.6;
/// The list that the style of a task numbers.
pub const TASKS: usize = 1;

/// A paragraph's style. Each is known in the file by the name of its variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
pub enum Named {
    BodyText,
    Title,
    Subtitle,
    Names,
    Heading1,
    Heading2,
    Heading3,
    Heading4,
    Heading5,
    Heading6,
    Task,
    TaskText,
    Hint,
    Answer,
    TeachersNotes,
    WritingLine,
    WritingSpace,
    ListParagraph,
    Figure,
    Caption,
    Code,
    TableText,
    TableHeading,
    Strip,
    /// Next to nothing, where Word insists on a paragraph.
    Gap,
    Header,
    Footer,
    FootnoteText,
}

pub const HEADINGS: [Named; 6] =
    [Named::Heading1, Named::Heading2, Named::Heading3, Named::Heading4, Named::Heading5, Named::Heading6];

/// The same as in the PDF.
pub struct Inks {
    pub ink: &'static str,
    pub muted: &'static str,
    pub faint: &'static str,
    pub accent: &'static str,
}

impl Inks {
    pub fn of(pages: &Pages) -> Self {
        let inks = match pages.is_monochrome {
            true => Self { ink: "000000", muted: "000000", faint: "6E6E6E", accent: "000000" },
            false => Self { ink: "1D2530", muted: "4A5462", faint: "8D96A2", accent: "0B62A4" },
        };
        if pages.area.is_large_print() { Self { faint: inks.muted, ..inks } } else { inks }
    }
}

impl Named {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Word knows its own styles by these English names, and shows them in the reader's language.
    fn name(self) -> String {
        let name = match self {
            Self::BodyText => "Body Text",
            Self::TaskText => "Task Text",
            Self::TeachersNotes => "Teacher's Notes",
            Self::WritingLine => "Writing Line",
            Self::WritingSpace => "Writing Space",
            Self::ListParagraph => "List Paragraph",
            Self::TableText => "Table Text",
            Self::TableHeading => "Table Heading",
            Self::FootnoteText => "footnote text",
            Self::Caption | Self::Header | Self::Footer => return self.id().to_lowercase(),
            _ => return self.level().map_or(self.id().into(), |level| format!("heading {}", level + 1)),
        };
        name.into()
    }

    /// For a heading, counted from 0.
    fn level(self) -> Option<usize> {
        HEADINGS.iter().position(|&heading| heading == self)
    }

    /// From the left, and how far the first line hangs back. A paragraph needs its own only where it differs.
    pub fn indents(self, area: TypeArea) -> [f32; 2] {
        match self {
            Self::Task => [area.task_indent(); 2],
            Self::TaskText | Self::WritingLine | Self::WritingSpace => [area.task_indent(), 0.0],
            Self::Hint | Self::Answer | Self::TeachersNotes => [area.task_indent() + ASIDE_INDENT, 0.0],
            Self::ListParagraph => [extent::indent(None, 1) * area.size; 2],
            _ => [0.0; 2],
        }
    }

    pub fn size(self, area: TypeArea) -> f32 {
        let sizes = Sizes::of(area);
        match self {
            Self::Title => sizes.title,
            Self::Subtitle => sizes.subtitle,
            Self::Heading1 => sizes.headings[0],
            Self::Heading2 => sizes.headings[1],
            Self::Caption | Self::FootnoteText => sizes.caption,
            Self::TeachersNotes => sizes.notes,
            Self::Header | Self::Footer => sizes.footer,
            Self::Gap => 1.0,
            _ => area.size,
        }
    }

    /// The line down the side of an aside.
    pub fn bar(self, pages: &Pages) -> Option<Rule> {
        let inks = Inks::of(pages);
        match self {
            Self::Hint => Some(Rule::solid(0.75 * pages.area.zoom(), inks.muted)),
            Self::Answer => Some(Rule::solid(3.0, inks.accent)),
            Self::TeachersNotes => Some(Rule { kind: "dotted", width: 1.5, color: inks.muted }),
            _ => None,
        }
    }

    fn borders(self, pages: &Pages) -> Vec<Element> {
        let (inks, zoom) = (Inks::of(pages), pages.area.zoom());
        let faint = Rule::solid(0.5 * zoom, inks.faint);
        match self {
            // Like borders merge, so the two have one rule under them.
            Self::Title | Self::Subtitle => vec![Rule::solid(1.5 * zoom, inks.accent).on("w:bottom", 6.0)],
            Self::WritingLine => vec![faint.on("w:bottom", 0.0), faint.on("w:between", 0.0)],
            Self::Code => ["w:top", "w:left", "w:bottom", "w:right"].map(|side| faint.on(side, 4.0)).into(),
            _ => Vec::from_iter(self.bar(pages).map(|bar| bar.on("w:left", ASIDE_INDENT - bar.width))),
        }
    }

    fn spacing(self, area: TypeArea) -> Element {
        let (before, after) = match self {
            Self::Title => (0.0, 0.3),
            Self::Subtitle => (0.0, GAP),
            Self::Names => (1.6, GAP),
            Self::Heading1 => (1.7, GAP),
            Self::Task => (1.2, GAP),
            Self::Figure => (GAP, 0.4),
            Self::Caption => (0.2, GAP),
            Self::FootnoteText => (0.2, 0.2),
            Self::Header => (0.0, GAP),
            Self::WritingLine | Self::WritingSpace | Self::TableText | Self::TableHeading => (0.0, 0.0),
            Self::Strip | Self::Gap | Self::Footer => (0.0, 0.0),
            _ if self.level().is_some() => (1.2, GAP),
            _ => (GAP, GAP),
        };
        let spacing =
            element("w:spacing").with("w:before", twips(before * area.size)).with("w:after", twips(after * area.size));
        match self {
            Self::WritingLine | Self::WritingSpace => {
                spacing.with("w:line", twips(fit::pitch(area))).with("w:lineRule", "atLeast")
            }
            Self::Title | Self::Figure | Self::TableText | Self::TableHeading | Self::Header | Self::Footer => {
                spacing.with("w:line", 240).with("w:lineRule", "auto")
            }
            _ => spacing,
        }
    }

    fn paragraph_properties(self, pages: &Pages) -> Element {
        let (area, borders) = (pages.area, self.borders(pages));
        let [left, hanging] = self.indents(area);
        let is_heading = self.level().is_some() || matches!(self, Self::Title | Self::Subtitle);
        let right_tab = setting("w:tab", "right").with("w:pos", twips(area.width));
        element("w:pPr")
            .children(flag("w:keepNext", is_heading))
            .children(flag("w:keepLines", is_heading || matches!(self, Self::Task | Self::Caption)))
            .children((self == Self::Task).then(|| element("w:numPr").child(setting("w:numId", TASKS))))
            .children((!borders.is_empty()).then(|| element("w:pBdr").children(borders)))
            .children((self == Self::Header).then(|| element("w:tabs").child(right_tab)))
            .child(self.spacing(area))
            .children((left > 0.0).then(|| indent(left, hanging)))
            .children(matches!(self, Self::Figure | Self::Caption).then(|| setting("w:jc", "center")))
            .children((self == Self::Footer).then(|| setting("w:jc", "right")))
            .children(self.level().map(|level| setting("w:outlineLvl", level)))
    }

    fn run_properties(self, pages: &Pages) -> Element {
        let (inks, points) = (Inks::of(pages), self.size(pages.area));
        let color = match self {
            Self::Heading1 => Some(inks.accent),
            Self::Subtitle | Self::Caption | Self::Header | Self::Footer => Some(inks.muted),
            _ => None,
        };
        let is_bold = self.level().is_some() || matches!(self, Self::Title | Self::TableHeading);
        element("w:rPr")
            .children((self == Self::Code).then(|| font(CODE_FONT)))
            .children(flag("w:b", is_bold))
            .children(flag("w:bCs", is_bold))
            .children(color.map(|color| setting("w:color", color)))
            .children(if points == pages.area.size { Vec::new() } else { size(points).into() })
    }

    fn definition(self, pages: &Pages) -> Element {
        let next = match self {
            Self::Task => Self::TaskText,
            Self::Figure => Self::Caption,
            Self::Title | Self::Subtitle | Self::Names | Self::Caption | Self::Gap => Self::BodyText,
            _ if self.level().is_some() => Self::BodyText,
            _ => self,
        };
        style("paragraph", self.id(), &self.name())
            .child(setting("w:basedOn", "Normal"))
            .child(setting("w:next", next.id()))
            .children(flag("w:qFormat", self != Self::Gap))
            .child(self.paragraph_properties(pages))
            .child(self.run_properties(pages))
    }
}

const CODE_FONT: &str = "Courier New";

/// A table's style.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
pub enum Ruling {
    /// To read.
    Table,
    /// To write in.
    Form,
    Strips,
    Box,
    /// No lines: it only sets things side by side.
    Layout,
}

impl Ruling {
    pub fn id(self) -> String {
        format!("Lesson{}", <&str>::from(self))
    }

    /// In points, inside a cell: above and below, then at each side.
    pub fn padding(self, area: TypeArea) -> [f32; 2] {
        match self {
            Self::Table | Self::Form => [0.3 * area.size, fit::padding(area) * area.size],
            Self::Strips => [0.4 * area.size, fit::GUTTER / 2.0],
            Self::Box => [0.2 * area.size, ASIDE_INDENT],
            Self::Layout => [0.0; 2],
        }
    }

    fn definition(self, pages: &Pages) -> Element {
        let (inks, zoom) = (Inks::of(pages), pages.area.zoom());
        let frame = ["w:top", "w:left", "w:bottom", "w:right", "w:insideH", "w:insideV"];
        let all = |rule: Rule, count: usize| frame[..count].iter().map(|side| rule.on(side, 0.0)).collect();
        let strong = Rule::solid(0.8 * zoom, inks.ink);
        let borders: Vec<Element> = match self {
            Self::Table => {
                let faint = Rule::solid(0.4 * zoom, inks.faint);
                vec![strong.on("w:top", 0.0), strong.on("w:bottom", 0.0), faint.on("w:insideH", 0.0)]
            }
            Self::Form => all(Rule::solid(0.6 * zoom, inks.muted), 6),
            Self::Strips => all(Rule { kind: "dashed", width: 0.7 * zoom, color: inks.muted }, 5),
            Self::Box => all(Rule::solid(0.8 * zoom, inks.accent), 4),
            Self::Layout => Vec::new(),
        };
        let [down, across] = self.padding(pages.area);
        let margins = frame.into_iter().zip([down, across, down, across]).map(|(side, points)| width(side, points));
        let head = element("w:tblStylePr")
            .with("w:type", "firstRow")
            .child(element("w:tcPr").child(element("w:tcBorders").child(strong.on("w:bottom", 0.0))));
        let properties = element("w:tblPr")
            .child(element("w:tblBorders").children(borders))
            .child(element("w:tblCellMar").children(margins));
        style("table", &self.id(), &format!("Lesson {}", <&str>::from(self)))
            .child(properties)
            .children(matches!(self, Self::Table | Self::Form).then_some(head))
    }
}

pub fn part(pages: &Pages) -> Element {
    let inks = Inks::of(pages);
    let letters = element("w:rPr")
        .child(font(FONT))
        .child(setting("w:color", inks.ink))
        .children(size(pages.area.size))
        .child(setting("w:lang", &pages.language));
    // Arial's own lines are 1.15 ems apart, which Word counts as 240.
    let spacing = element("w:spacing").with("w:line", (240.0 * LEADING / 1.15).round()).with("w:lineRule", "auto");
    let defaults = element("w:docDefaults")
        .child(element("w:rPrDefault").child(letters))
        .child(element("w:pPrDefault").child(element("w:pPr").child(element("w:widowControl")).child(spacing)));
    let accent = || setting("w:color", inks.accent);
    let phrases = [
        ("Label", "Label", vec![element("w:b"), element("w:bCs"), accent()]),
        ("InlineCode", "Inline Code", vec![font(CODE_FONT)]),
        ("Hyperlink", "Hyperlink", vec![accent(), setting("w:u", "single")]),
        // It stands in brackets on the line, since a raised number would read as a power.
        ("FootnoteReference", "footnote reference", vec![setting("w:vertAlign", "baseline")]),
    ];
    root("w:styles")
        .child(defaults)
        .child(style("paragraph", "Normal", "Normal").with("w:default", 1).child(element("w:qFormat")))
        .children(Named::VARIANTS.iter().map(|named| named.definition(pages)))
        .children(phrases.map(|(id, name, look)| style("character", id, name).child(element("w:rPr").children(look))))
        .children(Ruling::VARIANTS.iter().map(|ruling| ruling.definition(pages)))
}

/// What sort each font is, for a program that must find a stand-in.
pub fn fonts() -> Element {
    let entry = |(name, family)| element("w:font").with("w:name", name).child(setting("w:family", family));
    root("w:fonts").children([(FONT, "swiss"), (CODE_FONT, "modern")].map(entry))
}

fn style(kind: &str, id: &str, name: &str) -> Element {
    element("w:style").with("w:type", kind).with("w:styleId", id).child(setting("w:name", name))
}
