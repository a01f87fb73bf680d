//! The words of a paragraph as runs, links, equations and the marks of footnotes.

use super::flow::Paragraph;
use super::styles::{GAP, LEADING, Named};
use super::units::{flag, font, setting, size};
use super::writer::{Place, Writer};
use crate::direction;
use crate::document::office::equation::{self, Lettering};
use crate::document::office::xml::{Element, element};
use crate::document::{Footnote, Formula, Inline, Style, extent, is_backward};

impl Writer<'_> {
    pub fn paragraph(&mut self, words: &[Inline], place: Place) -> Paragraph {
        self.paragraph_sized(words, place, None)
    }

    /// With `points`, smaller than its style has it.
    pub fn paragraph_sized(&mut self, words: &[Inline], place: Place, points: Option<f32>) -> Paragraph {
        let mut room = place.room(self.area);
        room.size = points.unwrap_or(room.size);
        Paragraph {
            is_backward: is_backward(words) == Some(true),
            runs: words.iter().flat_map(|inline| self.inline(inline, points)).collect(),
            height: (extent::lines(words, room, false) * LEADING + GAP) * room.size,
            ..place.paragraph(self.area)
        }
    }

    pub fn displayed(&self, formula: &Formula, place: Place) -> Paragraph {
        Paragraph {
            runs: vec![equation::displayed(formula, &|lettering| self.in_equation(lettering, None))],
            height: (formula.lines() * LEADING + GAP) * self.area.size,
            ..place.paragraph(self.area)
        }
    }

    fn inline(&mut self, inline: &Inline, points: Option<f32>) -> Vec<Element> {
        match inline {
            Inline::Text(_, Style { footnote: Some(Footnote::Mark(label)), .. })
                if let Some(paragraphs) = self.footnotes.paragraphs(label) =>
            {
                let reference = element("w:footnoteReference").with("w:id", self.footnote(&paragraphs));
                vec![plain_run("["), note_number(reference), plain_run("]")]
            }
            Inline::Text(text, style @ Style { link: Some(address), .. }) => {
                let link = element("w:hyperlink").with("r:id", self.links.add_address(address));
                vec![link.children(runs(text, style, points))]
            }
            Inline::Text(text, style) => runs(text, style, points),
            Inline::Formula(formula) => vec![equation::inline(formula, &|it| self.in_equation(it, points))],
            Inline::Break => vec![element("w:r").child(element("w:br"))],
        }
    }

    fn footnote(&mut self, paragraphs: &[&[Inline]]) -> usize {
        let (area, mut elements) = (self.area, Vec::new());
        // Footnotes are a part of their own, with links of their own.
        std::mem::swap(&mut self.links, &mut self.footnotes.links);
        for words in paragraphs {
            let mut paragraph = self.paragraph(words, Place::new(Named::FootnoteText, area.width));
            if elements.is_empty() {
                paragraph.runs.splice(..0, [note_number(element("w:footnoteRef")), plain_run(". ")]);
            }
            elements.push(paragraph.element(false, area));
        }
        std::mem::swap(&mut self.links, &mut self.footnotes.links);
        self.footnotes.add(elements)
    }

    fn in_equation(&self, lettering: Lettering, points: Option<f32>) -> Element {
        let color = lettering.color.filter(|_| !self.pages.is_monochrome);
        element("w:rPr")
            .children((!lettering.is_words).then(|| font(equation::FONT)))
            .children(flag("w:b", lettering.is_bold))
            .children(flag("w:i", lettering.is_italic && lettering.is_words))
            .children(color.map(|color| setting("w:color", color)))
            .children(points.into_iter().flat_map(size))
    }
}

pub fn plain_run(text: &str) -> Element {
    element("w:r").child(letters(text))
}

fn letters(text: &str) -> Element {
    element("w:t").with("xml:space", "preserve").text(text)
}

fn note_number(number: Element) -> Element {
    let style = element("w:rPr").child(setting("w:rStyle", "FootnoteReference"));
    element("w:r").child(style).child(number)
}

/// Word does not work out which way text runs: each stretch must say.
fn runs(text: &str, style: &Style, points: Option<f32>) -> Vec<Element> {
    let run = |(text, is_backward): (&str, bool)| {
        let mut run = element("w:r").child(properties(style, points).children(flag("w:rtl", is_backward)));
        for (index, stretch) in text.split('\t').enumerate() {
            run = run.children(flag("w:tab", index > 0)).child(letters(stretch));
        }
        run
    };
    direction::stretches(text).into_iter().map(run).collect()
}

fn properties(style: &Style, points: Option<f32>) -> Element {
    let named = match style {
        Style { link: Some(_), .. } => Some("Hyperlink"),
        Style { code: true, .. } => Some("InlineCode"),
        Style { accent: true, .. } => Some("Label"),
        _ => None,
    };
    let is_bold = style.bold && named != Some("Label");
    let shift = match style {
        Style { raised: true, .. } => Some("superscript"),
        Style { lowered: true, .. } => Some("subscript"),
        _ => None,
    };
    element("w:rPr")
        .children(named.map(|id| setting("w:rStyle", id)))
        .children(flag("w:b", is_bold))
        .children(flag("w:bCs", is_bold))
        .children(flag("w:i", style.italic))
        .children(flag("w:iCs", style.italic))
        .children(flag("w:strike", style.struck))
        .children(points.into_iter().flat_map(size))
        .children(style.underlined.then(|| setting("w:u", "single")))
        .children(shift.map(|shift| setting("w:vertAlign", shift)))
}
