//! A picture in a page or slide: a figure of ours, or a teacher's own image.

mod gray;
mod kind;
mod raster;
mod vector;

use std::borrow::Cow;

use image::metadata::Orientation;
pub use kind::Kind;
pub use raster::{MAX_PIXELS, damaged};

use crate::diagnostic::{Diagnostic, Result};
use crate::scene::{Fonts, Lettering, Scene, Stencils, svg};

const MAX_BYTES: usize = 20_000_000;
/// Enough across a page for print.
const PAGE_PIXELS: f32 = 2000.0;
const POINTS_PER_PIXEL: f32 = 72.0 / 96.0;

#[derive(Debug)]
pub struct Picture {
    /// Its natural size, in points.
    pub width: f32,
    pub height: f32,
    /// What it shows, for a reader who cannot see it. Never empty.
    pub alt: String,
    pub kind: Kind,
    pub bytes: Vec<u8>,
    /// For a figure, what it was drawn from.
    pub scene: Option<Scene>,
}

impl Picture {
    pub fn figure(mut scene: Scene) -> Self {
        let alt = scene.alt_text();
        let mut bytes = svg::write(&scene, Lettering::Outline).into_bytes();
        // A class's lesson holds thousands.
        bytes.shrink_to_fit();
        scene.shrink_to_fit();
        Self { width: scene.width, height: scene.height, alt, kind: Kind::Svg, bytes, scene: Some(scene) }
    }

    /// A teacher's own PNG, JPEG, GIF or SVG file, known by its content.
    pub fn image(bytes: Vec<u8>, alt: String, fonts: &Fonts) -> Result<Self> {
        if bytes.len() > MAX_BYTES {
            let error = Diagnostic::new(format!("the image is past the limit of {} MB", MAX_BYTES / 1_000_000));
            return Err(error.hint("save a smaller copy; 2000 pixels across is enough for a page or slide"));
        }
        let kind = Kind::of(&bytes)?;
        let ([width, height], bytes) =
            if kind == Kind::Svg { vector::outlined(&bytes, fonts)? } else { (raster::size(&bytes, kind)?, bytes) };
        Ok(Self { width: width * POINTS_PER_PIXEL, height: height * POINTS_PER_PIXEL, alt, kind, bytes, scene: None })
    }

    /// A teacher's own image in shades of gray, which keep apart what pure black and white would run together.
    pub fn in_gray(self) -> Result<Self> {
        let (kind, bytes) = match self.kind {
            Kind::Svg if let Some(bytes) = gray::shapes(&self.bytes) => (Kind::Svg, bytes),
            Kind::Svg => gray::pixels(&vector::png(&self.bytes, PAGE_PIXELS)?, Kind::Png)?,
            kind => gray::pixels(&self.bytes, kind)?,
        };
        Ok(Self { kind, bytes, ..self })
    }

    /// Whether it is an SVG with no photo, filter, mask or pattern in it.
    pub fn is_plain_shapes(&self) -> bool {
        self.scene.is_some() || (self.kind == Kind::Svg && vector::is_plain(&self.bytes))
    }

    /// The picture in pixels, with the turn or flip that is still to be applied to them.
    ///
    /// An SVG becomes a PNG about `width` pixels across. A photo loses its own note of the orientation, which some
    /// programs heed and others do not.
    pub fn pixels(&self, width: f32, stencils: &mut Stencils) -> Result<(Kind, Cow<'_, [u8]>, Orientation)> {
        if self.kind != Kind::Svg {
            let (bytes, orientation) = raster::without_orientation(&self.bytes, self.kind);
            return Ok((self.kind, bytes, orientation));
        }
        let png = match &self.scene {
            Some(scene) => {
                let dpi = (72.0 * width / scene.width).ceil().max(1.0) as u16;
                stencils.write(scene, dpi)?
            }
            None => vector::png(&self.bytes, width)?,
        };
        Ok((Kind::Png, png.into(), Orientation::NoTransforms))
    }
}

#[cfg(test)]
pub(super) mod tests;
