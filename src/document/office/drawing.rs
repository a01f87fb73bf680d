//! Where a shape lies and what fills a picture, in DrawingML.

use image::metadata::Orientation;

use super::media::Stored;
use super::package::Relationships;
use super::xml::{Element, element, emu};
use crate::document::deck::Area;

pub const RECTANGLE: &str = r#"<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>"#;

/// Angles are written in sixty-thousandths of a degree.
const DEGREE: u32 = 60_000;

/// `folder` is the way from the part that shows the picture to the folder of pictures.
pub fn fill(name: &'static str, stored: &Stored, folder: &str, links: &mut Relationships) -> Element {
    let mut link = |file: &str| links.add("image", format!("{folder}/{file}"));
    let mut image = element("a:blip").with("r:embed", link(&stored.pixels));
    if let Some(svg) = &stored.svg {
        let svg = element("asvg:svgBlip")
            .with("xmlns:asvg", "http://schemas.microsoft.com/office/drawing/2016/SVG/main")
            .with("r:embed", link(svg));
        let extension = element("a:ext").with("uri", "{96DAC541-7B7A-43D3-8B79-37D633B846F1}").child(svg);
        image = image.child(element("a:extLst").child(extension));
    }
    element(name).child(image).fixed("<a:stretch><a:fillRect/></a:stretch>")
}

pub fn place(name: &'static str, area: Area) -> Element {
    let corner = element("a:off").with("x", emu(area.x)).with("y", emu(area.y));
    let size = element("a:ext").with("cx", emu(area.width.max(0.0))).with("cy", emu(area.height.max(0.0)));
    element(name).child(corner).child(size)
}

/// The place of a picture that fills `area` once it is upright.
pub fn turned_place(area: Area, orientation: Orientation) -> Element {
    let (degrees, is_flipped) = turn(orientation);
    place("a:xfrm", unturned(area, orientation)).with("rot", degrees * DEGREE).with("flipH", u8::from(is_flipped))
}

/// Where a picture lies before it is turned to fill `area`.
pub fn unturned(area: Area, orientation: Orientation) -> Area {
    if turn(orientation).0.is_multiple_of(180) {
        return area;
    }
    let shift = (area.width - area.height) / 2.0;
    Area { x: area.x + shift, y: area.y - shift, width: area.height, height: area.width }
}

/// The degrees, and whether it is flipped.
fn turn(orientation: Orientation) -> (u32, bool) {
    // A shape is flipped first, and then turned clockwise about its middle.
    match orientation {
        Orientation::NoTransforms => (0, false),
        Orientation::FlipHorizontal => (0, true),
        Orientation::Rotate180 => (180, false),
        Orientation::FlipVertical => (180, true),
        Orientation::Rotate90FlipH => (270, true),
        Orientation::Rotate90 => (90, false),
        Orientation::Rotate270FlipH => (90, true),
        Orientation::Rotate270 => (270, false),
    }
}
