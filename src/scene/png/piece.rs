//! A scene is painted piece by piece, because the filler is slow on one path that spans the page.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, StrokeDash, Transform};

use crate::scene::{Ink, Item, Scene, Segment, Stroke};

/// One outline of a path, or the letters of one line of text.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub segments: &'a [Segment],
    pub ink: Ink,
    /// With none, it is filled.
    pub stroke: Option<Stroke>,
}

/// From the bottom up.
pub fn each(scene: &Scene, mut visit: impl FnMut(Piece)) {
    for item in &scene.items {
        let piece = Piece { segments: &[], ink: item.ink(), stroke: None };
        match item {
            Item::Fill(path, _) => path.pieces().for_each(|segments| visit(Piece { segments, ..piece })),
            Item::Text(text) => visit(Piece { segments: &text.outline().0, ..piece }),
            Item::Stroke(path, stroke) => {
                path.pieces().for_each(|segments| visit(Piece { segments, stroke: Some(*stroke), ..piece }));
            }
        }
    }
}

impl Piece<'_> {
    pub fn paint(self, pixmap: &mut Pixmap, transform: Transform) {
        let Some(path) = self.path() else { return };
        let (Ink([red, green, blue]), mut paint) = (self.ink, Paint::default());
        paint.set_color_rgba8(red, green, blue, 255);
        match self.stroke {
            None => pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None),
            Some(Stroke { width, dash, .. }) => {
                let dash = dash.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0));
                let line_cap = if dash.is_some() { LineCap::Butt } else { LineCap::Round };
                let pen = tiny_skia::Stroke { width, line_cap, line_join: LineJoin::Round, dash, ..Default::default() };
                pixmap.stroke_path(&path, &paint, &pen, transform, None);
            }
        }
    }

    pub fn path(self) -> Option<tiny_skia::Path> {
        let mut builder = PathBuilder::new();
        crate::scene::path::trace!(self.segments, builder);
        builder.finish()
    }
}
