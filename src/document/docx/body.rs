//! A booklet's blocks, with the choices of what is kept on one page.

use super::flow::{Grid, Paragraph, Piece, Row, height, keep_whole};
use super::prose::numbered;
use super::styles::{HEADINGS, Named, Ruling};
use super::writer::{Place, Writer};
use crate::document::fit::{self, ASIDE_INDENT, GUTTER};
use crate::document::pages::{Aside, Beside, Block};
use crate::document::{Captioned, Inline, Prose, Style, is_backward, plain};
use crate::wording::say;

/// What runs into the first paragraph of a task or an aside.
enum Opener {
    Number(usize),
    Label(Inline),
}

impl Writer<'_> {
    pub fn blocks(&mut self, blocks: &[Block], place: Place) -> Vec<Piece> {
        self.opened(None, blocks, place)
    }

    fn opened(&mut self, opener: Option<Opener>, blocks: &[Block], place: Place) -> Vec<Piece> {
        let (mut pieces, rest) = match (opener, blocks) {
            (None, _) => (Vec::new(), blocks),
            (Some(opener), [Block::Prose(Prose::Paragraph(words)), rest @ ..]) => {
                (vec![Piece::Paragraph(self.opening(opener, words, place))], rest)
            }
            (opener, [Block::Beside(beside), rest @ ..]) => (self.beside(opener, beside, place), rest),
            (Some(opener), _) => {
                let alone = Paragraph { keeps_with_next: !blocks.is_empty(), ..self.opening(opener, &[], place) };
                (vec![Piece::Paragraph(alone)], blocks)
            }
        };
        for block in rest {
            if self.footnotes.is_lifted(block) {
                continue;
            }
            // Words stay with the picture that they lead up to, or the room for their answer.
            if matches!(block, Block::Pictures { .. } | Block::Space { .. })
                && let Some(Piece::Paragraph(words)) = pieces.last_mut()
            {
                words.keeps_with_next = true;
            }
            pieces.extend(self.block(block, place));
        }
        pieces
    }

    fn opening(&mut self, opener: Opener, words: &[Inline], place: Place) -> Paragraph {
        match opener {
            Opener::Number(number) => {
                let number = self.numbering.task(number);
                numbered(self.paragraph(words, place.styled(Named::Task)), number, self.area.task_indent())
            }
            Opener::Label(label) => Paragraph {
                is_backward: is_backward(words) == Some(true),
                ..self.paragraph(&[&[label, Inline::text(" ")], words].concat(), place)
            },
        }
    }

    fn block(&mut self, block: &Block, place: Place) -> Vec<Piece> {
        match block {
            Block::Heading(_, words) if plain(words).trim().is_empty() => Vec::new(),
            Block::Heading(level, words) => {
                // As in the PDF, no level is skipped.
                self.headings.retain(|open| open < level);
                self.headings.push(*level);
                let style = HEADINGS[self.headings.len().min(HEADINGS.len()) - 1];
                vec![Piece::Paragraph(self.paragraph(words, place.styled(style)))]
            }
            Block::Prose(prose) => self.prose(prose, place),
            Block::Table(table) => self.table(table, place),
            Block::Strips(lines) => self.strips(lines, place),
            Block::Pictures { pictures, columns } => self.pictures(pictures, *columns, place),
            Block::Beside(beside) => self.beside(None, beside, place),
            Block::Sheet(picture) => {
                self.pictures(&[Captioned { picture: picture.clone(), caption: Vec::new() }], 1, place)
            }
            Block::Task { number, body } => self.task(*number, body, place),
            Block::Aside(aside, body) => {
                let mut pieces = self.aside(*aside, body, place);
                keep_whole(&mut pieces, fit::SHORT);
                pieces
            }
            Block::Space { lines, is_ruled } => {
                let place = place.styled(if *is_ruled { Named::WritingLine } else { Named::WritingSpace });
                let line = |index: u8| Paragraph {
                    is_set_apart: *is_ruled && index % 2 == 1,
                    height: fit::pitch(self.area),
                    ..place.paragraph(self.area)
                };
                let mut pieces: Vec<Piece> = (0..*lines).map(line).map(Piece::Paragraph).collect();
                keep_whole(&mut pieces, fit::SHORT);
                pieces
            }
            Block::PageBreak => vec![Piece::PageBreak],
        }
    }

    /// One row of a table with no lines. The text keeps the styles and indents that it would have outside.
    fn beside(&mut self, opener: Option<Opener>, beside: &Beside, place: Place) -> Vec<Piece> {
        let Beside { text, pictures, width } = beside;
        let narrow = Place { width: place.width - width - GUTTER, ..place };
        let mut cells = vec![self.opened(opener, text, narrow)];
        let mut widths = vec![narrow.width];
        let share = (width + GUTTER) / pictures.len() as f32;
        for picture in pictures {
            cells.push(self.captioned(picture, share - GUTTER, Place::new(Named::Figure, share).indented(GUTTER)));
            widths.push(share);
        }
        vec![Piece::Grid(Grid::new(Ruling::Layout, 0.0, widths, vec![Row::new(cells)]))]
    }

    fn task(&mut self, number: usize, body: &[Block], place: Place) -> Vec<Piece> {
        let is_for_key = |block: &Block| matches!(block, Block::Aside(Aside::Answer | Aside::Notes, _));
        let (question, after) = body.split_at(body.iter().position(is_for_key).unwrap_or(body.len()));
        let inner = place.indented(self.area.task_indent()).styled(Named::TaskText);
        let mut pieces = self.opened(Some(Opener::Number(number)), question, inner);
        keep_whole(&mut pieces, self.area.height);
        let after = self.blocks(after, inner);
        if !after.is_empty() && height(&pieces) + height(&after).min(fit::SHORT) <= fit::whole(self.area) {
            pieces.iter_mut().for_each(Piece::keep_with_next);
        }
        pieces.extend(after);
        pieces
    }

    fn aside(&mut self, aside: Aside, body: &[Block], place: Place) -> Vec<Piece> {
        let wording = &self.pages.wording;
        let (style, label) = match aside {
            Aside::Quote => return vec![Piece::Grid(self.boxed(body, place))],
            Aside::Hint => (Named::Hint, Inline::bold(say!(wording, "worksheet-hint"))),
            Aside::Answer => (Named::Answer, Inline::label(say!(wording, "worksheet-answer"))),
            Aside::Notes => {
                let style = Style { bold: true, italic: true, ..Style::default() };
                (Named::TeachersNotes, Inline::Text(say!(wording, "worksheet-notes"), style))
            }
        };
        self.opened(Some(Opener::Label(label)), body, place.indented(ASIDE_INDENT).styled(style))
    }

    /// A cell, since a paragraph's border could not go round a list or a table.
    fn boxed(&mut self, body: &[Block], place: Place) -> Grid {
        let width = place.room(self.area).width;
        let inside = self.blocks(body, Place::new(Named::BodyText, (width - 2.0 * ASIDE_INDENT).max(self.area.size)));
        Grid::new(Ruling::Box, place.indent, vec![width], vec![Row::new(vec![inside])])
    }
}
