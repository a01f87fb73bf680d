//! Scenes as SVG that office programs and editors keep intact: plain paths, no CSS and no ids.

use svg::Document;
use svg::node::element::{self, Description, Group, Rectangle, Title};

use super::{Align, Face, Ink, Item, Lettering, Path, Scene, Segment, Stroke, Text, font, number};

/// The shapes alone, with no ground, for use inside other SVG.
pub fn group(scene: &Scene, lettering: Lettering) -> Group {
    let mut drawing = Group::new().set("fill", "none").set("stroke-linejoin", "round");
    let mut items = scene.items.iter().peekable();
    while let Some(item) = items.next() {
        drawing = drawing.add(match item {
            // The viewer may have a font for what ours lack.
            Item::Text(text) if lettering == Lettering::Live || text.lacking().next().is_some() => live(text),
            Item::Fill(path, ink) => {
                let filled = shape(path).set("fill", color(*ink));
                // A shape and its edge are one element, which is half the bytes and moves as one in an editor.
                match items.next_if(|next| matches!(next, Item::Stroke(edge, _) if edge == path)) {
                    Some(Item::Stroke(_, stroke)) => stroked(filled, stroke).into(),
                    _ => filled.into(),
                }
            }
            Item::Stroke(path, stroke) => stroked(shape(path), stroke).into(),
            Item::Text(text) => shape(&text.outline()).set("fill", color(text.ink)).into(),
        });
    }
    drawing
}

pub fn write(scene: &Scene, lettering: Lettering) -> String {
    let (width, height) = (number::text(scene.width), number::text(scene.height));
    let document = Document::new()
        .set("width", format!("{width}pt"))
        .set("height", format!("{height}pt"))
        .set("viewBox", format!("0 0 {width} {height}"))
        .set("role", "img")
        .add(Title::new(scene.title.as_str()))
        .add(Description::new().add(svg::node::Text::new(scene.description.as_str())))
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", color(Ink::WHITE)))
        .add(group(scene, lettering));
    format!("{document}\n")
}

fn live(text: &Text) -> Box<dyn svg::Node> {
    let anchor = match text.align {
        Align::Left => "start",
        Align::Center => "middle",
        Align::Right => "end",
    };
    let element = element::Text::new(text.content.as_str())
        .set("x", number::text(text.anchor().x))
        .set("y", number::text(text.at.y))
        .set("text-anchor", anchor)
        .set("font-family", format!("{}, Arial, sans-serif", font::FAMILY))
        .set("font-size", number::text(text.size))
        .set("fill", color(text.ink));
    match text.face {
        Face::Regular => element.into(),
        Face::Bold => element.set("font-weight", "bold").into(),
        Face::Italic => element.set("font-style", "italic").into(),
    }
}

fn stroked(shape: element::Path, stroke: &Stroke) -> element::Path {
    let line = shape.set("stroke", color(stroke.ink)).set("stroke-width", number::text(stroke.width));
    match stroke.dash {
        Some(dash) => line.set("stroke-dasharray", dash.map(number::text).join(" ")),
        None => line.set("stroke-linecap", "round"),
    }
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
