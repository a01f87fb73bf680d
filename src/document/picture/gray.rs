//! A teacher's pictures without their color.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult};

use super::kind::Kind;
use super::raster::damaged;
use crate::diagnostic::Result;

const JPEG_QUALITY: u8 = 90;
/// How an outlined SVG names every color that it has.
const PAINTS: [&str; 3] = [" fill=\"#", " stroke=\"#", " stop-color=\"#"];

/// Upright. A photo stays a JPEG, and anything else becomes a PNG.
pub fn pixels(bytes: &[u8], kind: Kind) -> Result<(Kind, Vec<u8>)> {
    let convert = || -> ImageResult<_> {
        let mut decoder = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?;
        let orientation = decoder.orientation()?;
        let image = DynamicImage::from_decoder(decoder)?;
        let mut gray: DynamicImage =
            if image.color().has_alpha() { image.into_luma_alpha8().into() } else { image.into_luma8().into() };
        gray.apply_orientation(orientation);
        let mut file = Cursor::new(Vec::new());
        if kind == Kind::Jpeg {
            gray.write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY))?;
            return Ok((Kind::Jpeg, file.into_inner()));
        }
        gray.write_to(&mut file, ImageFormat::Png)?;
        Ok((Kind::Png, file.into_inner()))
    };
    convert().map_err(damaged)
}

/// An outlined SVG with a gray in place of each color. `None` if it has a photo or a filter, whose colors have no names.
pub fn shapes(svg: &[u8]) -> Option<Vec<u8>> {
    let mut text = String::from_utf8(svg.into()).ok()?;
    if text.contains("<image") || text.contains("<filter") {
        return None;
    }
    for paint in PAINTS {
        let starts: Vec<usize> = text.match_indices(paint).map(|(at, _)| at + paint.len()).collect();
        for start in starts {
            let [_, red, green, blue] = u32::from_str_radix(text.get(start..start + 6)?, 16).ok()?.to_be_bytes();
            let [level] = image::Pixel::to_luma(&image::Rgb([red, green, blue])).0;
            text.replace_range(start..start + 6, &format!("{level:02x}").repeat(3));
        }
    }
    Some(text.into_bytes())
}
