//! One font, parsed once and shared by all the text that is set in it.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, OnceLock};

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, ShapePlan, script};

use super::path::{Path, Segment, point};

/// Cheap to clone. Two are equal when one is a clone of the other.
#[derive(Clone)]
pub struct FontFile {
    loaded: Arc<Loaded>,
    index: u32,
}

self_cell::self_cell!(
    struct Loaded {
        owner: Cow<'static, [u8]>,
        #[covariant]
        dependent: Tables,
    }
);

struct Tables<'a> {
    face: rustybuzz::Face<'a>,
    /// Planning costs far more than shaping a short label, so the usual plan is kept.
    latin: ShapePlan,
    /// By glyph, once it has been drawn.
    outlines: Vec<OnceLock<Path>>,
}

impl FontFile {
    pub(super) fn read(data: Cow<'static, [u8]>, index: u32) -> Option<Self> {
        let loaded = Loaded::try_new(data, |data| {
            let face = rustybuzz::Face::from_slice(data, index).ok_or(())?;
            let latin = ShapePlan::new(&face, Direction::LeftToRight, Some(script::LATIN), None, &[]);
            let outlines = vec![OnceLock::new(); face.number_of_glyphs().into()];
            Ok::<_, ()>(Tables { face, latin, outlines })
        });
        Some(Self { loaded: Arc::new(loaded.ok()?), index })
    }

    pub fn data(&self) -> &[u8] {
        self.loaded.borrow_owner()
    }

    /// Which font of a collection this is.
    pub fn index(&self) -> u32 {
        self.index
    }

    /// In ems, how far `c` moves the pen, if the font has it.
    pub fn advance(&self, c: char) -> Option<f32> {
        let units = self.face().glyph_hor_advance(self.face().glyph_index(c)?)?;
        Some(f32::from(units) / self.em())
    }

    pub(super) fn face(&self) -> &rustybuzz::Face<'_> {
        &self.loaded.borrow_dependent().face
    }

    pub(super) fn latin_plan(&self) -> &ShapePlan {
        &self.loaded.borrow_dependent().latin
    }

    /// In the font's own units, with the y axis up.
    pub(super) fn outline(&self, glyph: u16) -> &[Segment] {
        let trace = || {
            let mut tracer = Tracer(Vec::new());
            self.face().outline_glyph(GlyphId(glyph), &mut tracer);
            Path(tracer.0)
        };
        self.loaded.borrow_dependent().outlines.get(usize::from(glyph)).map_or(&[], |it| &it.get_or_init(trace).0)
    }

    /// The font's own units in an em.
    pub(super) fn em(&self) -> f32 {
        self.face().units_per_em() as f32
    }
}

struct Tracer(Vec<Segment>);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push(Segment::Move(point(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push(Segment::Line(point(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.push(Segment::Quad(point(x1, y1), point(x, y)));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.push(Segment::Cubic(point(x1, y1), point(x2, y2), point(x, y)));
    }

    fn close(&mut self) {
        self.0.push(Segment::Close);
    }
}

/// Lets a library hold the bytes without copying them.
impl AsRef<[u8]> for FontFile {
    fn as_ref(&self) -> &[u8] {
        self.data()
    }
}

impl PartialEq for FontFile {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.loaded, &other.loaded)
    }
}

impl fmt::Debug for FontFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FontFile({} bytes)", self.data().len())
    }
}
