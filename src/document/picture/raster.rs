//! PNG, JPEG and GIF files: whether they are whole, their size, and which way up they go.

use std::borrow::Cow;
use std::io::Cursor;
use std::ops::Range;

use super::Kind;
use crate::diagnostic::{Diagnostic, Result};

const MAX_PIXELS: usize = 50_000_000;

/// The width and height in pixels, once upright.
pub fn size(bytes: &[u8], kind: Kind) -> Result<[f32; 2]> {
    let damaged = || {
        Diagnostic::new("the image is damaged or cut short").hint("copy it again, or open it and save it as a new file")
    };
    let size = imagesize::blob_size(bytes).ok().filter(|size| size.width.min(size.height) > 0);
    let imagesize::ImageSize { width, height } = size.ok_or_else(damaged)?;
    if width.saturating_mul(height) > MAX_PIXELS {
        let limit = MAX_PIXELS / 1_000_000;
        let error = format!("an image of {width} by {height} pixels is past the limit of {limit} million pixels");
        return Err(
            Diagnostic::new(error).hint("save a smaller copy; 2000 pixels across is enough for a page or slide")
        );
    }
    let whole = match kind {
        Kind::Jpeg => whole_jpeg(bytes),
        Kind::Gif => whole_gif(bytes),
        _ => whole_png(bytes),
    };
    whole.ok_or_else(damaged)?;
    let is_sideways = exif(bytes, kind).is_some_and(|(_, orientation)| orientation >= 5);
    Ok(if is_sideways { [height as f32, width as f32] } else { [width as f32, height as f32] })
}

pub fn without_orientation(bytes: &[u8], kind: Kind) -> (Cow<'_, [u8]>, u16) {
    match exif(bytes, kind) {
        Some((place, orientation)) => ([&bytes[..place.start], &bytes[place.end..]].concat().into(), orientation),
        None => (bytes.into(), 1),
    }
}

fn whole_png(bytes: &[u8]) -> Option<()> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    while reader.next_row().ok()?.is_some() {}
    reader.finish().ok()
}

/// Phones append more after the end marker, so it need not come last.
fn whole_jpeg(bytes: &[u8]) -> Option<()> {
    let (_, scan) = jpeg_segments(bytes).find(|&(marker, _)| marker == 0xda)?;
    bytes[scan.end..].windows(2).any(|pair| pair == b"\xff\xd9").then_some(())
}

fn whole_gif(bytes: &[u8]) -> Option<()> {
    let palette = |flags: u8| if flags & 0x80 == 0 { 0 } else { 6usize << (flags & 7) };
    let mut at = 13 + palette(*bytes.get(10)?);
    let mut has_frame = false;
    loop {
        match bytes.get(at) {
            Some(b'!') => at += 2,
            Some(b',') => {
                at += 11 + palette(*bytes.get(at + 9)?);
                has_frame = true;
            }
            Some(b';') | None => return has_frame.then_some(()),
            Some(_) => return None,
        }
        while let length @ 1.. = *bytes.get(at)? {
            at += 1 + usize::from(length);
        }
        at += 1;
    }
}

/// Each marker with the place of its whole segment, as far as the first scan.
fn jpeg_segments(bytes: &[u8]) -> impl Iterator<Item = (u8, Range<usize>)> {
    let segment = |from: usize| {
        // Decoders pass over padding between segments.
        let start = from + bytes.get(from..)?.windows(2).position(|pair| matches!(pair, [0xff, 1..=0xfe]))?;
        let &[_, marker, high, low] = bytes[start..].first_chunk()?;
        let end = start + 2 + usize::from(u16::from_be_bytes([high, low]).max(2));
        (end <= bytes.len()).then_some((marker, start..end))
    };
    std::iter::successors(segment(2), move |(marker, place)| if *marker == 0xda { None } else { segment(place.end) })
}

/// The place of each whole chunk.
fn png_chunks(bytes: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let chunk = |start: usize| {
        let length = u32::from_be_bytes(*bytes.get(start..)?.first_chunk()?);
        let end = (start + 12).checked_add(length as usize)?;
        (end <= bytes.len()).then_some(start..end)
    };
    std::iter::successors(chunk(8), move |place| chunk(place.end))
}

/// The place of the Exif block and the orientation in it, unless that is upright.
fn exif(bytes: &[u8], kind: Kind) -> Option<(Range<usize>, u16)> {
    let named = |place: Range<usize>, name: &[u8]| {
        let orientation = orientation(bytes[place.clone()][4..].strip_prefix(name)?)?;
        (2..=8).contains(&orientation).then_some((place, orientation))
    };
    match kind {
        Kind::Jpeg => jpeg_segments(bytes).find_map(|(_, place)| named(place, b"Exif\0\0")),
        Kind::Png => png_chunks(bytes).find_map(|place| named(place, b"eXIf")),
        Kind::Gif | Kind::Svg => None,
    }
}

fn orientation(tiff: &[u8]) -> Option<u16> {
    const TAG: usize = 0x112;
    let number = |at: usize, length: usize| {
        let digits = tiff.get(at..)?.get(..length)?.iter();
        let push = |sum: usize, &digit: &u8| sum << 8 | usize::from(digit);
        Some(if tiff.starts_with(b"II") { digits.rev().fold(0, push) } else { digits.fold(0, push) })
    };
    let directory = number(4, 4)?;
    let mut entries = (0..number(directory, 2)?).map(|index| directory + 2 + 12 * index);
    let entry = entries.find(|&entry| number(entry, 2) == Some(TAG))?;
    number(entry + 8, 2)?.try_into().ok()
}
