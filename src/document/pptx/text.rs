//! Prose as DrawingML paragraphs and runs.

use crate::document::deck::{INDENT, ITEM_GAP, PARAGRAPH_GAP};
use crate::document::formula::{Run, Shift};
use crate::document::office::equation::{self, Lettering};
use crate::document::office::package::Relationships;
use crate::document::office::xml::{Element, element, emu};
use crate::document::{Formula, Inline, Lettered, Prose, Style, extent, is_backward};
use crate::scene::Align;

const OFFICE_2010: &str = "http://schemas.microsoft.com/office/drawing/2010/main";
const ACCENT: &str = r#"<a:solidFill><a:schemeClr val="accent1"/></a:solidFill>"#;

/// The deepest level and the widest margin, in points, that PowerPoint takes.
const MAX_LEVEL: u16 = 8;
const MAX_MARGIN: f32 = 4000.0;

/// What stands before an item of a list.
#[derive(Clone, Copy)]
enum Marker {
    Bullet,
    /// PowerPoint cannot count from nought, so that one number is drawn as a bullet.
    Nought,
    CountFrom(u64),
    /// The paragraph's own first word, with this many ems for it.
    Letter(f32),
}

/// How formulas are written.
#[derive(Clone, Copy, PartialEq)]
pub enum Maths {
    Equations,
    /// As text along one line.
    Text,
}

/// A shape with equations, and the same in text for programs that have none. A shape with no formula needs one form.
pub fn either_way(has_formula: bool, mut shape: impl FnMut(Maths) -> Element) -> Element {
    if !has_formula {
        return shape(Maths::Text);
    }
    // LibreOffice goes by the prefix alone. Asked for `a14`, it takes this form and leaves its equations out.
    let choice = element("mc:Choice")
        .with("xmlns:a14", OFFICE_2010)
        .with("xmlns:equations", OFFICE_2010)
        .with("xmlns:m", equation::NAMESPACE)
        .with("Requires", "equations");
    element("mc:AlternateContent")
        .with("xmlns:mc", "http://schemas.openxmlformats.org/markup-compatibility/2006")
        .child(choice.child(shape(Maths::Equations)))
        .child(element("mc:Fallback").child(shape(Maths::Text)))
}

pub fn has_formula(prose: &[Prose]) -> bool {
    prose.iter().any(|prose| match prose {
        Prose::Formula(_) => true,
        Prose::Indented(rest) => has_formula(rest),
        Prose::List { items, .. } => items.iter().any(|item| has_formula(item)),
        _ => prose.lines().into_iter().any(is_maths),
    })
}

pub fn is_maths(words: &[Inline]) -> bool {
    words.iter().any(|inline| matches!(inline, Inline::Formula(_)))
}

/// The text of a shape or cell, laid out as its master has it.
pub fn body(name: &'static str, paragraphs: Vec<Element>) -> Element {
    element(name).fixed("<a:bodyPr/><a:lstStyle/>").children(paragraphs)
}

/// Writes the text of one shape or cell.
pub struct Pen<'a> {
    pub align: Align,
    pub is_bold: bool,
    size: f32,
    language: &'a str,
    maths: Maths,
    links: &'a mut Relationships,
    paragraphs: Vec<Element>,
}

impl<'a> Pen<'a> {
    pub fn new(size: f32, language: &'a str, maths: Maths, links: &'a mut Relationships) -> Self {
        Self { align: Align::Left, is_bold: false, size, language, maths, links, paragraphs: Vec::new() }
    }

    pub fn prose(mut self, prose: &[Prose]) -> Vec<Element> {
        for block in prose {
            self.block(block, 0, None);
        }
        // A body of text must have a paragraph.
        if self.paragraphs.is_empty() { self.line(&[]) } else { self.paragraphs }
    }

    pub fn line(mut self, inlines: &[Inline]) -> Vec<Element> {
        self.paragraph(inlines, self.align, 0, None);
        self.paragraphs
    }

    /// `depth` counts the lists around the block, and `marker` is given if it opens an item.
    fn block(&mut self, block: &Prose, depth: u16, marker: Option<Marker>) {
        let align = if depth == 0 { self.align } else { Align::Left };
        match block {
            Prose::Paragraph(inlines) => self.paragraph(inlines, align, depth, marker),
            Prose::Formula(formula) if self.maths == Maths::Equations => {
                let properties = self.paragraph_properties(Align::Center, depth, marker);
                let equation = element("a14:m").child(equation::displayed(formula, &|it| self.in_equation(it)));
                self.paragraphs
                    .push(element("a:p").child(properties).child(equation).child(self.lettering("a:endParaRPr")));
            }
            Prose::Formula(formula) => {
                self.paragraph(&[Inline::Formula(formula.clone())], Align::Center, depth, marker)
            }
            Prose::Code(code) => {
                let line =
                    |line: &str| [Inline::Break, Inline::Text(line.into(), Style { code: true, ..Style::default() })];
                let lines: Vec<Inline> = code.trim_end().lines().flat_map(line).skip(1).collect();
                self.paragraph(&lines, Align::Left, depth, marker);
            }
            Prose::Lettered(lines) => {
                if marker.is_some() {
                    self.blank_item(depth, marker);
                }
                let marker = Marker::Letter(extent::letter_indent(lines));
                for Lettered { letter, words } in lines {
                    let inlines = [&[letter.clone(), Inline::text("\t")], &words[..]].concat();
                    self.paragraph(&inlines, Align::Left, depth + 1, Some(marker));
                }
            }
            Prose::Indented(blocks) => {
                if marker.is_some() {
                    self.blank_item(depth, marker);
                }
                for block in blocks {
                    self.block(block, depth + 1, None);
                }
            }
            Prose::List { start, items } => {
                if marker.is_some() {
                    self.blank_item(depth, marker);
                }
                self.list(*start, items, depth + 1);
            }
        }
    }

    fn list(&mut self, start: Option<u64>, items: &[Vec<Prose>], depth: u16) {
        for (index, item) in (0..).zip(items) {
            let marker = match start {
                None => Marker::Bullet,
                Some(0) if index == 0 => Marker::Nought,
                Some(start) => Marker::CountFrom(start),
            };
            let Some((first, rest)) = item.split_first() else {
                self.blank_item(depth, Some(marker));
                continue;
            };
            self.block(first, depth, Some(marker));
            for block in rest {
                self.block(block, depth, None);
            }
        }
    }

    /// An item with no text at all would be neither marked nor counted.
    fn blank_item(&mut self, depth: u16, marker: Option<Marker>) {
        self.paragraph(&[Inline::text("\u{a0}")], Align::Left, depth, marker);
    }

    fn paragraph(&mut self, inlines: &[Inline], align: Align, depth: u16, marker: Option<Marker>) {
        let properties = match (is_backward(inlines), align) {
            (Some(true), Align::Left) => self.paragraph_properties(Align::Right, depth, marker).with("rtl", 1),
            (Some(true), _) => self.paragraph_properties(align, depth, marker).with("rtl", 1),
            _ => self.paragraph_properties(align, depth, marker).with("rtl", 0),
        };
        let mut paragraph = element("a:p").child(properties);
        for inline in inlines {
            match inline {
                Inline::Text(text, style) => {
                    let shift = match (style.raised, style.lowered) {
                        (true, _) => Shift::Up,
                        (_, true) => Shift::Down,
                        _ => Shift::None,
                    };
                    paragraph = paragraph.child(self.run(text, style, shift));
                }
                Inline::Formula(formula) => paragraph = paragraph.children(self.formula(formula)),
                Inline::Break => paragraph = paragraph.child(element("a:br").child(self.lettering("a:rPr"))),
            }
        }
        self.paragraphs.push(paragraph.child(self.lettering("a:endParaRPr")));
    }

    fn formula(&mut self, formula: &Formula) -> Vec<Element> {
        if self.maths == Maths::Equations {
            return vec![element("a14:m").child(equation::inline(formula, &|it| self.in_equation(it)))];
        }
        let run = |run: Run| self.run(&run.text, &Style { italic: run.italic, ..Style::default() }, run.shift);
        formula.runs().into_iter().map(run).collect()
    }

    fn in_equation(&self, lettering: Lettering) -> Element {
        let fill = |color| element("a:solidFill").child(element("a:srgbClr").with("val", color));
        self.lettering("a:rPr")
            .with("b", u8::from(lettering.is_bold))
            .with("i", u8::from(lettering.is_italic))
            .children(lettering.color.map(fill))
            .children((!lettering.is_words).then(|| element("a:latin").with("typeface", equation::FONT)))
    }

    fn paragraph_properties(&self, align: Align, depth: u16, marker: Option<Marker>) -> Element {
        let indent = INDENT * self.size;
        let own = if let Some(Marker::Letter(ems)) = marker { ems * self.size } else { indent };
        // An item's later paragraphs go a level down, where they do not restart the numbering.
        let (level, hang) = if marker.is_some() { (depth.saturating_sub(1), -emu(own)) } else { (depth, 0) };
        let align = match align {
            Align::Left => "l",
            Align::Center => "ctr",
            Align::Right => "r",
        };
        let gap = match depth {
            _ if self.paragraphs.is_empty() => 0.0,
            0 => PARAGRAPH_GAP,
            _ => ITEM_GAP,
        };
        let space = element("a:spcPts").with("val", hundredths(gap * self.size));
        let properties = element("a:pPr")
            .with("marL", emu((indent * f32::from(depth) + own - indent).min(MAX_MARGIN)))
            .with("lvl", level.min(MAX_LEVEL))
            .with("indent", hang)
            .with("algn", align)
            .child(element("a:spcBef").child(space));
        let Some(marker) = marker else { return properties.child(element("a:buNone")) };
        let properties = properties.fixed(r#"<a:buClr><a:schemeClr val="accent1"/></a:buClr>"#);
        match marker {
            Marker::Bullet => properties.fixed(r#"<a:buFont typeface="Arial"/><a:buChar char="•"/>"#),
            Marker::Letter(_) => properties.child(element("a:buNone")),
            Marker::Nought => properties.fixed(r#"<a:buChar char="0"/>"#),
            Marker::CountFrom(start) => properties
                .child(element("a:buAutoNum").with("type", "arabicPeriod").with("startAt", start.clamp(1, 32_767))),
        }
    }

    /// An element that gives the language and the size.
    fn lettering(&self, name: &'static str) -> Element {
        element(name).with("lang", self.language).with("sz", hundredths(self.size.clamp(1.0, 4000.0)))
    }

    fn run(&mut self, text: &str, style: &Style, shift: Shift) -> Element {
        let mut properties = self.lettering("a:rPr");
        if style.bold || self.is_bold {
            properties = properties.with("b", 1);
        }
        if style.italic {
            properties = properties.with("i", 1);
        }
        if style.struck {
            properties = properties.with("strike", "sngStrike");
        }
        if style.underlined {
            properties = properties.with("u", "sng");
        }
        // In thousandths of a percent of the size.
        properties = match shift {
            Shift::None => properties,
            Shift::Up => properties.with("baseline", 30_000),
            Shift::Down => properties.with("baseline", -25_000),
        };
        if style.accent {
            properties = properties.fixed(ACCENT);
        }
        if style.code {
            properties = properties.child(element("a:latin").with("typeface", "Consolas"));
        }
        if let Some(link) = &style.link {
            let id = self.links.add_address(link);
            properties = properties.child(element("a:hlinkClick").with("r:id", id));
        }
        element("a:r").child(properties).child(element("a:t").text(text))
    }
}

fn hundredths(points: f32) -> String {
    format!("{:.0}", points * 100.0)
}
