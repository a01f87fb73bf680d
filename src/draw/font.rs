//! The built-in font: measuring, wrapping and outlining text.
//!
//! Lengths here are in ems.

use std::sync::LazyLock;

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, ShapePlan, UnicodeBuffer, script};

use super::{Path, Point, Segment, Text, point};

pub const CAP_HEIGHT: f32 = 0.714;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Regular,
    Bold,
}

pub struct Font {
    face: rustybuzz::Face<'static>,
    /// Planning costs far more than shaping a short label, so the usual plan is kept.
    latin: ShapePlan,
}

/// A stretch of text set in one font and one direction.
pub struct Run {
    pub font: &'static Font,
    pub glyphs: Vec<Glyph>,
}

pub struct Glyph {
    pub id: u16,
    pub offset: Point,
    pub advance: f32,
}

impl Face {
    fn font(self) -> &'static Font {
        static REGULAR: LazyLock<Font> = LazyLock::new(|| Font::built_in(notosans::REGULAR_TTF));
        static BOLD: LazyLock<Font> = LazyLock::new(|| Font::built_in(notosans::BOLD_TTF));
        match self {
            Self::Regular => &REGULAR,
            Self::Bold => &BOLD,
        }
    }
}

impl Font {
    fn built_in(data: &'static [u8]) -> Self {
        let face = rustybuzz::Face::from_slice(data, 0).expect("the built-in font is valid");
        let latin = ShapePlan::new(&face, Direction::LeftToRight, Some(script::LATIN), None, &[]);
        Self { face, latin }
    }

    fn em(&self) -> f32 {
        self.face.units_per_em() as f32
    }
}

pub fn shape(content: &str, face: Face) -> Vec<Run> {
    let font = face.font();
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(content);
    buffer.set_direction(Direction::LeftToRight);
    buffer.set_script(script::LATIN);
    let shaped = rustybuzz::shape_with_plan(&font.face, &font.latin, buffer);
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, at)| Glyph {
        id: info.glyph_id as u16,
        offset: point(at.x_offset as f32, -at.y_offset as f32) * (1.0 / font.em()),
        advance: at.x_advance as f32 / font.em(),
    });
    vec![Run { font, glyphs: glyphs.collect() }]
}

pub fn width(content: &str, face: Face) -> f32 {
    shape(content, face).iter().flat_map(|run| &run.glyphs).map(|glyph| glyph.advance).sum()
}

/// `content` with a space for each character that no format can hold in a line.
pub fn one_line(content: &str) -> String {
    content.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}' | '\u{2028}' | '\u{2029}'), " ")
}

/// Breaks `content` into lines of at most `room`: at spaces, or inside a word too long for a line.
pub fn wrap(content: &str, face: Face, room: f32) -> Vec<String> {
    let space = width(" ", face);
    let mut lines = Vec::new();
    for paragraph in content.lines() {
        let (mut line, mut used) = (String::new(), 0.0);
        for word in paragraph.split([' ', '\t']).filter(|word| !word.is_empty()) {
            let whole = width(word, face);
            let parts = if whole <= room {
                vec![(word.to_string(), whole)]
            } else {
                word.chars().map(String::from).map(|letter| (letter.clone(), width(&letter, face))).collect()
            };
            if !line.is_empty() {
                line.push(' ');
                used += space;
            }
            for (part, wide) in parts {
                if used + wide > room && !line.is_empty() {
                    lines.push(std::mem::take(&mut line).trim_end().into());
                    used = 0.0;
                }
                line += &part;
                used += wide;
            }
        }
        lines.push(line);
    }
    lines
}

/// The shapes of the letters, in place.
pub fn outline(text: &Text) -> Path {
    let mut tracer = Tracer { path: Path::default(), origin: text.at, scale: 1.0 };
    let mut pen = text.at;
    for run in shape(&text.content, text.style.face) {
        tracer.scale = text.style.size / run.font.em();
        for glyph in &run.glyphs {
            tracer.origin = pen + glyph.offset * text.style.size;
            run.font.face.outline_glyph(GlyphId(glyph.id), &mut tracer);
            pen.x += glyph.advance * text.style.size;
        }
    }
    tracer.path
}

struct Tracer {
    path: Path,
    origin: Point,
    scale: f32,
}

impl Tracer {
    fn at(&self, x: f32, y: f32) -> Point {
        self.origin + point(x, -y) * self.scale
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.0.push(Segment::Move(self.at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.0.push(Segment::Line(self.at(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.0.push(Segment::Quad(self.at(x1, y1), self.at(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.0.push(Segment::Cubic(self.at(x1, y1), self.at(x2, y2), self.at(x, y)));
    }

    fn close(&mut self) {
        self.path.0.push(Segment::Close);
    }
}

#[test]
fn wrapping_keeps_every_letter_and_fits() {
    let content = format!("Two pennies {} win.", "W".repeat(30));
    let lines = wrap(&content, Face::Regular, 8.0);
    assert!(lines.iter().all(|line| width(line, Face::Regular) <= 8.1), "{lines:?}");
    assert_eq!(lines.concat().replace(' ', ""), content.replace(' ', ""));
}
