//! Many scenes as PNG, where most are the same squares, paperclips and labels in the same places.
//!
//! Each piece is cut as a stencil the first time that it is seen, and only inked after that.

use std::ops::Range;

use rustc_hash::FxHashMap;
use tiny_skia::{IntRect, Pixmap};

use super::piece::{self, Piece};
use super::{Frame, Pixel};
use crate::diagnostic::Result;
use crate::scene::{Ink, Scene, Segment};

/// Past this many runs and edge pixels, which is 8 MB, the stencils are cut afresh.
const MOST_MARKS: usize = 1 << 20;

/// A scene gives the same bytes whatever was written before it.
#[derive(Default)]
pub struct Stencils {
    /// By all that a stencil depends on.
    cut: FxHashMap<Vec<u32>, Stencil>,
    marks: usize,
}

/// Pixels, counted row by row through the frame.
#[derive(Default)]
struct Stencil {
    /// Wholly covered.
    runs: Vec<Range<u32>>,
    /// Each with how much of it is covered, out of 255.
    edge: Vec<(u32, u8)>,
}

impl Stencils {
    pub fn write(&mut self, scene: &Scene, dpi: u16) -> Result<Vec<u8>> {
        let frame = Frame::of(scene, dpi)?;
        let mut white = vec![u8::MAX; frame.width as usize * frame.height as usize * size_of::<Pixel>()];
        let pixels = white.as_chunks_mut().0;
        piece::each(scene, |piece| self.stencil(piece, frame).ink(pixels, piece.ink));
        frame.encode(pixels, scene)
    }

    fn stencil(&mut self, piece: Piece, frame: Frame) -> &Stencil {
        if self.marks > MOST_MARKS {
            *self = Self::default();
        }
        self.cut.entry(key(piece, frame)).or_insert_with(|| {
            let stencil = cut(piece, frame).unwrap_or_default();
            self.marks += stencil.runs.len() + stencil.edge.len();
            stencil
        })
    }
}

impl Stencil {
    fn ink(&self, pixels: &mut [Pixel], Ink(ink): Ink) {
        for run in &self.runs {
            pixels[run.start as usize..run.end as usize].fill(ink);
        }
        for &(place, cover) in &self.edge {
            let (pixel, cover) = (&mut pixels[place as usize], u32::from(cover));
            for channel in 0..ink.len() {
                pixel[channel] =
                    ((u32::from(pixel[channel]) * (255 - cover) + u32::from(ink[channel]) * cover + 127) / 255) as u8;
            }
        }
    }
}

fn key(piece: Piece, frame: Frame) -> Vec<u32> {
    let pen = piece.stroke.map_or([-1.0; 3], |it| it.dash.map_or([it.width, -1.0, -1.0], |[a, b]| [it.width, a, b]));
    let mut key = Vec::with_capacity(6 + 7 * piece.segments.len());
    key.extend([frame.width, frame.height, frame.dpi.into()]);
    key.extend(pen.map(f32::to_bits));
    for segment in piece.segments {
        let (kind, points) = match *segment {
            Segment::Move(p) => (0, &[p][..]),
            Segment::Line(p) => (1, &[p][..]),
            Segment::Quad(a, p) => (2, &[a, p][..]),
            Segment::Cubic(a, b, p) => (3, &[a, b, p][..]),
            Segment::Close => (4, &[][..]),
        };
        key.push(kind);
        for point in points {
            key.extend([point.x.to_bits(), point.y.to_bits()]);
        }
    }
    key
}

/// `None` if the piece is empty or outside the frame.
fn cut(piece: Piece, frame: Frame) -> Option<Stencil> {
    let reach = piece.stroke.map_or(0.0, |stroke| stroke.width / 2.0);
    let path = piece.path()?.transform(frame.transform())?;
    // A thin line is blurred over the pixels beside it.
    let margin = reach * frame.transform().sx + 2.0;
    let bounds = path.bounds().outset(margin, margin)?.round_out()?;
    let bounds = bounds.intersect(&IntRect::from_xywh(0, 0, frame.width, frame.height)?)?;

    let mut pixmap = Pixmap::new(bounds.width(), bounds.height())?;
    let moved = frame.transform().post_translate(-bounds.x() as f32, -bounds.y() as f32);
    Piece { ink: Ink::BLACK, ..piece }.paint(&mut pixmap, moved);

    let mut stencil = Stencil::default();
    for (y, row) in (bounds.y().cast_unsigned()..).zip(pixmap.pixels().chunks(bounds.width() as usize)) {
        let mut start = y * frame.width + bounds.x().cast_unsigned();
        for alike in row.chunk_by(|a, b| a.alpha() == b.alpha()) {
            let run = start..start + alike.len() as u32;
            start = run.end;
            match alike[0].alpha() {
                0 => {}
                u8::MAX => stencil.runs.push(run),
                cover => stencil.edge.extend(run.map(|place| (place, cover))),
            }
        }
    }
    Some(stencil)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Align, Face, Fonts, Path, TextStyle, point};

    fn scene(shift: f32, width: f32) -> Scene {
        let (mut scene, fonts) = (Scene::new(60.0, 40.0), Fonts::default());
        let square = Path::rectangle(point(5.3, 5.3), point(25.1 + shift, 30.0), 3.0);
        scene.shape(square, Ink::hex(0xc07030), Ink::hex(0x103050).line(width));
        scene.stroke(Path::line(point(2.0, 35.0), point(70.0, 35.0)), Ink::BLACK.line(width).dashed(3.0 + shift, 2.0));
        scene.fill(Path::circle(point(-20.0, 20.0), 5.0), Ink::BLACK);
        let style = TextStyle { fonts: &fonts, face: Face::Bold, size: 12.0, ink: Ink::hex(0x0b62a4) };
        scene.text("1¢", point(25.0, 20.0), Align::Left, style);
        scene
    }

    fn decoded(bytes: &[u8]) -> Vec<u8> {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }

    #[test]
    fn a_scene_looks_as_it_does_painted_alone_whatever_came_before() {
        let mut stencils = Stencils::default();
        for (shift, width, dpi) in [(0.0, 1.0, 200), (0.0, 0.2, 200), (4.0, 1.0, 200), (0.0, 1.0, 96), (0.0, 1.0, 200)]
        {
            let scene = scene(shift, width);
            let stenciled = stencils.write(&scene, dpi).unwrap();
            assert_eq!(stenciled, Stencils::default().write(&scene, dpi).unwrap());

            let (stenciled, painted) = (decoded(&stenciled), decoded(&crate::scene::png::write(&scene, dpi).unwrap()));
            assert_eq!(stenciled.len(), painted.len());
            // Rounding may move an edge by one of the sixteen samples of a pixel, or by a few.
            let worst = stenciled.iter().zip(&painted).map(|(a, b)| a.abs_diff(*b)).max();
            assert!(worst <= Some(64), "{worst:?} at {shift}, {width}, {dpi}");
        }
    }
}
