//! Scenes as SVG that office programs and editors keep intact: plain paths, no CSS and no ids.

use svg::Document;
use svg::node::element::{self, Description, Group, Rectangle, Title};

use super::{Ink, Item, Path, Scene, Segment, font, number};

pub fn write(scene: &Scene) -> String {
    let (width, height) = (number::text(scene.width), number::text(scene.height));
    let mut drawing = Group::new().set("fill", "none").set("stroke-linejoin", "round");
    for item in &scene.items {
        drawing = drawing.add(match item {
            Item::Fill(path, ink) => shape(path).set("fill", color(*ink)),
            Item::Stroke(path, stroke) => {
                let line = shape(path).set("stroke", color(stroke.ink)).set("stroke-width", number::text(stroke.width));
                match stroke.dash {
                    Some(dash) => line.set("stroke-dasharray", dash.map(number::text).join(" ")),
                    None => line.set("stroke-linecap", "round"),
                }
            }
            Item::Text(text) => shape(&font::outline(text)).set("fill", color(text.style.ink)),
        });
    }
    let document = Document::new()
        .set("width", format!("{width}pt"))
        .set("height", format!("{height}pt"))
        .set("viewBox", format!("0 0 {width} {height}"))
        .set("role", "img")
        .add(Title::new(scene.title.as_str()))
        .add(Description::new().add(svg::node::Text::new(scene.description.as_str())))
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", color(Ink::WHITE)))
        .add(drawing);
    format!("{document}\n")
}

fn shape(path: &Path) -> element::Path {
    let mut data = String::with_capacity(path.0.len() * 24);
    for segment in &path.0 {
        let (letter, points) = match *segment {
            Segment::Move(p) => ('M', &[p][..]),
            Segment::Line(p) => ('L', &[p][..]),
            Segment::Quad(a, p) => ('Q', &[a, p][..]),
            Segment::Cubic(a, b, p) => ('C', &[a, b, p][..]),
            Segment::Close => ('Z', &[][..]),
        };
        data.push(letter);
        for (i, value) in points.iter().flat_map(|p| [p.x, p.y]).enumerate() {
            if i > 0 {
                data.push(' ');
            }
            number::push(&mut data, value);
        }
    }
    element::Path::new().set("d", data)
}

fn color(Ink([red, green, blue]): Ink) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
