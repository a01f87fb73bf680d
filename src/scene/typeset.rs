//! Shapes, measures and outlines text. Lengths here are in ems.

use std::ops::Range;

use rustybuzz::ttf_parser::GlyphId;
use rustybuzz::{Direction, UnicodeBuffer, script};
use unicode_bidi::ParagraphBidiInfo;

use super::font::{Face, Fonts};
use super::font_file::FontFile;
use super::path::{Path, Point, point};

/// The end of Unicode's first blocks, whose letters are all Latin.
const LAST_LATIN: char = '\u{24f}';

/// A stretch of text set in one font and one direction.
pub struct Run {
    pub font: FontFile,
    pub glyphs: Vec<Glyph>,
}

pub struct Glyph {
    pub id: u16,
    pub offset: Point,
    pub advance: f32,
    /// The bytes of the line that it stands for.
    pub source: Range<usize>,
}

impl Fonts {
    /// In ems, the width of one line.
    pub fn width(&self, content: &str, face: Face) -> f32 {
        self.shape(content, face).iter().flat_map(|run| &run.glyphs).map(|glyph| glyph.advance).sum()
    }

    /// The runs of one line, from left to right.
    pub(super) fn shape(&self, content: &str, face: Face) -> Vec<Run> {
        if content.is_ascii() {
            return vec![shape_run(content, 0..content.len(), face.built_in().clone(), false)];
        }
        let (levels, stretches) = ParagraphBidiInfo::new(content, None).visual_runs(0..content.len());
        let mut runs = Vec::new();
        for stretch in stretches {
            let backward = levels[stretch.start].is_rtl();
            let mut parts: Vec<(FontFile, Range<usize>)> = Vec::new();
            for (at, c) in content[stretch.clone()].char_indices() {
                let font = self.font_for(face, c).unwrap_or_else(|| face.built_in().clone());
                let start = stretch.start + at;
                match parts.last_mut() {
                    Some((last, range)) if *last == font => range.end = start + c.len_utf8(),
                    _ => parts.push((font, start..start + c.len_utf8())),
                }
            }
            if backward {
                parts.reverse();
            }
            runs.extend(parts.into_iter().map(|(font, range)| shape_run(content, range, font, backward)));
        }
        runs
    }
}

fn shape_run(content: &str, range: Range<usize>, font: FontFile, backward: bool) -> Run {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(&content[range.clone()]);
    buffer.set_direction(if backward { Direction::RightToLeft } else { Direction::LeftToRight });
    let shaped = if !backward && content[range.clone()].chars().all(|c| c <= LAST_LATIN) {
        buffer.set_script(script::LATIN);
        rustybuzz::shape_with_plan(font.face(), font.latin_plan(), buffer)
    } else {
        rustybuzz::shape(font.face(), &[], buffer)
    };
    let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| range.start + info.cluster as usize).collect();
    starts.sort_unstable();
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, at)| {
        let start = range.start + info.cluster as usize;
        let id = info.glyph_id as u16;
        let (offset, advance) = match font.face().glyph_hor_advance(GlyphId(id)) {
            Some(advance) if content[start..].starts_with(is_lone_accent) => (Point::default(), f32::from(advance)),
            _ => (point(at.x_offset as f32, -at.y_offset as f32), at.x_advance as f32),
        };
        Glyph {
            id,
            offset: offset * (1.0 / font.em()),
            advance: advance / font.em(),
            source: start..starts.get(starts.partition_point(|&other| other <= start)).map_or(range.end, |&next| next),
        }
    });
    let glyphs = glyphs.collect();
    Run { font, glyphs }
}

/// The built-in font takes these for marks on the letter before, and would give them no room.
fn is_lone_accent(c: char) -> bool {
    matches!(c, '`' | '¨' | '´' | '¸' | '\u{2b9}'..='\u{2df}')
}

/// `content` with a space for each character that no format can hold in a line.
pub fn one_line(content: &str) -> String {
    content.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}' | '\u{2028}' | '\u{2029}'), " ")
}

/// The shapes of the letters, starting on their baseline at `start`.
pub fn outline(runs: &[Run], start: Point, size: f32) -> Path {
    let (mut path, mut pen) = (Path::default(), start);
    for run in runs {
        let scale = size / run.font.em();
        for glyph in &run.glyphs {
            let origin = pen + glyph.offset * size;
            let place = |at: Point| origin + point(at.x, -at.y) * scale;
            path.0.extend(run.font.outline(glyph.id).iter().map(|segment| segment.map(place)));
            pen.x += glyph.advance * size;
        }
    }
    path
}
