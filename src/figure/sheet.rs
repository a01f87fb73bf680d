//! Several figures as one: a grid of boards, or the steps of a proof in a strip.

use super::{Look, panel};
use crate::scene::{Align, Path, Point, Scene, point};
use crate::storyboard::diagram::{Coordinates, Diagram};

/// The area inside 20 mm margins on both A4 and Letter.
pub const PAGE: Point = point(480.0, 675.0);
const GUTTER: f32 = 14.0;
const NARROWEST_COLUMN: f32 = 85.0;
const CAPTION_ROOM: f32 = 24.0;
const HEADING_ROOM: f32 = 70.0;
/// What a board needs beside its squares: with braces, with numbered axes, and with neither.
const BRACE_ROOM: f32 = 75.0;
const AXIS_ROOM: f32 = 32.0;
const BARE_ROOM: f32 = 8.0;
/// For the piece that is shown at a board's side.
const SAMPLE_ROOM: f32 = 26.0;

/// Boards at one scale, sized to fit a page, under an optional title and its instructions.
pub fn grid(
    panels: &[(Diagram, Option<String>)],
    columns: Option<usize>,
    heading: Option<(&str, &str)>,
    look: &Look,
) -> Scene {
    let width = look.within_page(PAGE.x);
    let top = if heading.is_some() { HEADING_ROOM } else { 0.0 };
    let most =
        |side: fn(&Diagram) -> u16| f32::from(panels.iter().map(|(diagram, _)| side(diagram)).max().unwrap_or(1));
    let squares = point(most(|diagram| diagram.board.width()), most(|diagram| diagram.board.height()));
    let margins = if panels.iter().any(|(diagram, _)| diagram.braces) {
        BRACE_ROOM
    } else if panels.iter().all(|(diagram, _)| diagram.coordinates == Coordinates::None) {
        BARE_ROOM
    } else {
        AXIS_ROOM
    } + GUTTER;
    let sample = if panels.iter().any(|(diagram, _)| diagram.piece().is_some()) { SAMPLE_ROOM } else { 0.0 };
    let side_for = |columns: usize| {
        let across = (width / columns as f32 - margins - sample) / squares.x;
        across.min(((PAGE.y - top) / panels.len().div_ceil(columns) as f32 - margins - CAPTION_ROOM) / squares.y)
    };
    // The largest squares win; among equals, the fullest last row, then the fewest rows.
    let merit = |&columns: &usize| (side_for(columns).min(26.0) as i32, panels.len().is_multiple_of(columns), columns);
    let columns = columns
        .or_else(|| (1..=panels.len().min(4).min((width / NARROWEST_COLUMN) as usize)).max_by_key(merit))
        .unwrap_or(1)
        .min(panels.len());
    let side = side_for(columns).clamp(8.0, 34.0);

    let narrowest = (width / columns as f32 - GUTTER).clamp(40.0, 130.0);
    let scenes: Vec<Scene> = panels
        .iter()
        .map(|(diagram, caption)| panel::draw(diagram, caption.as_deref(), side, narrowest, look))
        .collect();
    let pitch = scenes
        .iter()
        .map(|scene| scene.width + GUTTER)
        .fold(if heading.is_some() { width / columns as f32 } else { 0.0 }, f32::max);
    let mut sheet = Scene::new(pitch * columns as f32, 0.0);
    if let Some((title, instructions)) = heading {
        let inside = sheet.width - GUTTER;
        sheet.height = 6.0
            + sheet.paragraph(title, point(GUTTER / 2.0, 6.0), inside, Align::Left, look.bold(look.theme.ink, 16.0));
        let corner = point(GUTTER / 2.0, sheet.height);
        sheet.height += sheet.paragraph(instructions, corner, inside, Align::Left, look.regular(look.theme.ink, 10.5));
    }
    let mut scenes = scenes.into_iter().peekable();
    while scenes.peek().is_some() {
        sheet.allow_break();
        let y = sheet.height + GUTTER / 2.0;
        for (i, scene) in scenes.by_ref().take(columns).enumerate() {
            sheet.height = sheet.height.max(y + scene.height + GUTTER / 2.0);
            let corner = point(pitch * i as f32 + (pitch - scene.width) / 2.0, y);
            sheet.place(scene, corner, 1.0);
        }
    }
    sheet
}

/// Scenes in rows of `columns`, ruled apart.
pub fn strip(scenes: Vec<Scene>, columns: usize, look: &Look) -> Scene {
    let cell =
        scenes.iter().fold(Point::default(), |most, scene| point(most.x.max(scene.width), most.y.max(scene.height)));
    let (columns, rows) = (columns.min(scenes.len()), scenes.len().div_ceil(columns));
    let (mut strip, rule) = (Scene::new(cell.x * columns as f32, cell.y * rows as f32), look.theme.rule.line(0.6));
    for (i, scene) in scenes.into_iter().enumerate() {
        let corner = point((i % columns) as f32 * cell.x, (i / columns) as f32 * cell.y);
        if i % columns > 0 {
            strip.stroke(Path::line(corner + point(0.0, GUTTER), corner + point(0.0, cell.y - GUTTER)), rule);
        }
        if i >= columns {
            strip.stroke(Path::line(corner + point(GUTTER, 0.0), corner + point(cell.x - GUTTER, 0.0)), rule);
        }
        strip.place(scene, corner, 1.0);
    }
    strip
}
