//! A page with boards large enough for real pennies and paperclips, and a ruler to check the print.

use super::paper::{MARGIN, Paper};
use super::{Look, board};
use crate::diagnostic::{Diagnostic, Result};
use crate::scene::{Align, MILLIMETER, Path, Scene, point};
use crate::storyboard::diagram::Diagram;
use crate::wording::say;

/// A US penny is 19.05 mm across, and a standard paperclip is about 33 mm long.
pub const SQUARE: f32 = 21.0 * MILLIMETER;
/// Room for scissors.
const BETWEEN_BOARDS: f32 = 8.0 * MILLIMETER;

/// The boards, each with any caption, go one under another.
pub fn page(boards: &[(Diagram, Option<String>)], side: f32, paper: Paper, look: &Look) -> Result<Scene> {
    // The squares keep their size, so in large print the lettering grows only as far as the sheet allows.
    let zoom = look.area.zoom().max(1.0);
    let at = |zoom| lettered(boards, side, paper, zoom, look);
    at(zoom).or_else(|_| at(zoom.sqrt())).or_else(|_| at(1.0))
}

fn lettered(boards: &[(Diagram, Option<String>)], side: f32, paper: Paper, zoom: f32, look: &Look) -> Result<Scene> {
    let draw = |diagram| board::draw(diagram, side, 10.0 * zoom, look).0;
    let mut parts: Vec<_> = boards.iter().map(|(diagram, caption)| (draw(diagram), caption.as_deref())).collect();
    parts.push((ruler(look), None));
    let width = parts.iter().map(|(part, _)| part.width).fold(0.0, f32::max);
    let (mut content, mut y) = (Scene::default(), 0.0);
    for (number, (part, caption)) in parts.into_iter().enumerate() {
        if (1..boards.len()).contains(&number) {
            y += BETWEEN_BOARDS;
        }
        if let Some(text) = caption {
            let style = look.bold(look.theme.ink, 4.0 + 10.0 * zoom);
            y += content.paragraph(text, point(0.0, y), width, Align::Center, style);
        }
        let corner = point((width - part.width) / 2.0, y);
        y += part.height + 4.0;
        content.place(part, corner, 1.0);
    }

    let needed = point(width, y) + point(MARGIN, MARGIN) * 2.0;
    let Some([sheet, shared]) = paper.holding(needed) else {
        let size = format!("{:.0} by {:.0} mm", needed.x / MILLIMETER, needed.y / MILLIMETER);
        let larger = if Paper::A3.holding(needed).is_some() {
            "--paper a3 or --paper tabloid"
        } else {
            "--paper fit, and print it as a poster"
        };
        let what = if boards.len() == 1 { "this board needs" } else { "these boards need" };
        let error = Diagnostic::new(format!("at life size {what} {size}, past the limit of {paper:?} paper"));
        return Err(error.command_hint(format!("use {larger}")));
    };
    let mut page = Scene { is_true_size: true, ..Scene::new(sheet.x, sheet.y) };
    page.place(content, (shared - point(width, y)) * 0.5, 1.0);
    Ok(page)
}

fn ruler(look: &Look) -> Scene {
    const INCH: f32 = 72.0;
    const BASE: f32 = 20.0;
    let (label, start) = (look.regular(look.theme.ink, 7.0), 6.0);
    let mut scene = Scene::new(start + 4.0 * INCH + 20.0, 54.0);
    let mut ticks = vec![Path::line(point(start, BASE), point(start + 4.0 * INCH, BASE))];
    let (cm, inch) = (say!(look.wording, "figure-centimeters"), say!(look.wording, "figure-inches"));
    for (unit, length, parts, count, way) in [(&cm, 10.0 * MILLIMETER, 10u8, 10u8, -1.0), (&inch, INCH, 8, 4, 1.0)] {
        for tick in 0..=count * parts {
            let x = start + length * f32::from(tick) / f32::from(parts);
            let reach = if tick % parts == 0 {
                9.0
            } else if tick % (parts / 2) == 0 {
                6.0
            } else {
                3.5
            };
            ticks.push(Path::line(point(x, BASE), point(x, BASE + way * reach)));
            if tick % parts == 0 {
                scene.text(&(tick / parts).to_string(), point(x, BASE + way * 14.5), Align::Center, label);
            }
        }
        scene.text(unit, point(start + length * f32::from(count) + 6.0, BASE + way * 14.5), Align::Left, label);
    }
    scene.stroke(ticks.into_iter().collect(), look.theme.ink.line(0.5));
    let advice = &say!(look.wording, "figure-check-ruler");
    scene.text(advice, point(scene.width / 2.0, 47.0), Align::Center, look.regular(look.theme.muted, 8.0));
    scene
}
