//! Paragraphs, lists, lettered lines and code.

use super::flow::{Paragraph, Piece};
use super::numbering::Marker;
use super::styles::Named;
use super::writer::{Place, Writer};
use crate::document::{Inline, Lettered, Prose, Style, extent, plain};

impl Writer<'_> {
    pub fn prose(&mut self, prose: &Prose, place: Place) -> Vec<Piece> {
        let paragraph = match prose {
            Prose::Paragraph(words) => self.paragraph(words, place),
            Prose::Formula(formula) => self.displayed(formula, place),
            Prose::Code(code) => {
                let lines = code.trim_end().lines().flat_map(|line| [Inline::Break, Inline::text(line)]);
                self.paragraph(&lines.skip(1).collect::<Vec<_>>(), place.styled(Named::Code))
            }
            Prose::Lettered(lines) => return self.lettered(lines, place),
            Prose::List { start, items } => return self.list(*start, items, place),
            Prose::Indented(rest) => {
                let inner = inside_list(place, extent::indent(None, 1) * self.area.size);
                return rest.iter().flat_map(|prose| self.prose(prose, inner)).collect();
            }
        };
        vec![Piece::Paragraph(paragraph)]
    }

    /// The list and the level that give each of `lines` its letter.
    pub fn letters(&mut self, lines: &[Lettered], depth: usize) -> Vec<(usize, usize)> {
        let letter = |line: &Lettered| plain(std::slice::from_ref(&line.letter)).trim().to_string();
        let letters: Vec<String> = lines.iter().map(letter).collect();
        let is_label = lines.iter().all(|line| matches!(line.letter, Inline::Text(_, Style { bold: true, .. })));
        if let Some((marker, start)) = Marker::of_series(&letters, is_label) {
            return vec![self.numbering.list(marker, depth, start); lines.len()];
        }
        let own_list = |letter: String| {
            let series = Marker::of_series(std::slice::from_ref(&letter), is_label);
            let (marker, start) = series.unwrap_or((Marker::Fixed(letter), 1));
            self.numbering.list(marker, depth, start)
        };
        letters.into_iter().map(own_list).collect()
    }

    fn lettered(&mut self, lines: &[Lettered], place: Place) -> Vec<Piece> {
        let inner = inside_list(place, extent::letter_indent(lines) * self.area.size);
        let numbers = self.letters(lines, place.depth);
        let line = |(line, number): (&Lettered, _)| {
            Piece::Paragraph(numbered(self.paragraph(&line.words, inner), number, inner.indent - place.indent))
        };
        lines.iter().zip(numbers).map(line).collect()
    }

    fn list(&mut self, start: Option<u64>, items: &[Vec<Prose>], place: Place) -> Vec<Piece> {
        let marker = if start.is_some() { Marker::decimal() } else { Marker::Bullet };
        let number = self.numbering.list(marker, place.depth, start.unwrap_or(1));
        let inner = inside_list(place, extent::indent(start, items.len()) * self.area.size);
        let mut pieces = Vec::new();
        for item in items {
            let (opening, rest) = match &item[..] {
                [Prose::Paragraph(words), rest @ ..] => (&words[..], rest),
                all => (&[][..], all),
            };
            let mut first = numbered(self.paragraph(opening, inner), number, inner.indent - place.indent);
            first.keeps_with_next = opening.is_empty() && !rest.is_empty();
            pieces.push(Piece::Paragraph(first));
            pieces.extend(rest.iter().flat_map(|prose| self.prose(prose, inner)));
        }
        pieces
    }
}

/// A list in an aside keeps the aside's style, and so its line down the side.
fn inside_list(place: Place, indent: f32) -> Place {
    let style = if place.is_aside() { place.style } else { Named::ListParagraph };
    Place { style, depth: place.depth + 1, ..place.indented(indent) }
}

pub fn numbered(paragraph: Paragraph, number: (usize, usize), hanging: f32) -> Paragraph {
    Paragraph { number: Some(number), indents: [paragraph.indents[0], hanging], ..paragraph }
}
