//! Scenes as PNG, marked with their resolution so that documents place them at the right size.

mod piece;
mod stencils;

use tiny_skia::{Pixmap, Transform};

use super::Scene;
use crate::diagnostic::{Diagnostic, Result};
pub use stencils::Stencils;

const MAX_PIXELS: f32 = 100e6;
const MAX_SIDE: f32 = 30_000.0;
const METERS_PER_INCH: f32 = 0.0254;

type Pixel = [u8; 3];

/// A scene's size in pixels.
#[derive(Clone, Copy)]
struct Frame {
    width: u32,
    height: u32,
    dpi: u16,
}

pub fn write(scene: &Scene, dpi: u16) -> Result<Vec<u8>> {
    let frame = Frame::of(scene, dpi)?;
    let mut pixmap = Pixmap::new(frame.width, frame.height).expect("a frame is within the limits");
    pixmap.fill(tiny_skia::Color::WHITE);
    piece::each(scene, |piece| piece.paint(&mut pixmap, frame.transform()));
    let pixels: Vec<Pixel> =
        pixmap.take().as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
    frame.encode(&pixels, scene)
}

impl Frame {
    fn of(scene: &Scene, dpi: u16) -> Result<Self> {
        let scale = f32::from(dpi) / 72.0;
        let (width, height) = ((scene.width * scale).round().max(1.0), (scene.height * scale).round().max(1.0));
        let room = (MAX_PIXELS / (width * height)).sqrt().min(MAX_SIDE / width.max(height));
        if room >= 1.0 {
            return Ok(Self { width: width as u32, height: height as u32, dpi });
        }
        let limit = format!("{} million pixels, or {MAX_SIDE} a side", MAX_PIXELS / 1e6);
        let error = Diagnostic::new(format!("a PNG of {width} by {height} pixels is past the limit of {limit}"));
        let most = (f32::from(dpi) * room * 0.999).floor();
        Err(error.command_hint(format!("use --dpi {most} or less, a smaller size, or --format pdf")))
    }

    /// From points to pixels.
    fn transform(self) -> Transform {
        let scale = f32::from(self.dpi) / 72.0;
        Transform::from_scale(scale, scale)
    }

    fn encode(self, pixels: &[Pixel], scene: &Scene) -> Result<Vec<u8>> {
        let failed = |error| Diagnostic::new(format!("the PNG could not be made: {error}"));
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::Up);
        let per_meter = (f32::from(self.dpi) / METERS_PER_INCH).round() as u32;
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_meter, yppu: per_meter, unit: png::Unit::Meter }));
        encoder.add_itxt_chunk("Title".into(), scene.title.clone()).map_err(failed)?;
        encoder.add_itxt_chunk("Description".into(), scene.description.clone()).map_err(failed)?;
        let mut writer = encoder.write_header().map_err(failed)?;
        writer.write_image_data(pixels.as_flattened()).and_then(|()| writer.finish()).map_err(failed)?;
        bytes.shrink_to_fit();
        Ok(bytes)
    }
}
