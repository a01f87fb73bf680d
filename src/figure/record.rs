//! Record tables as a figure, alone or beside each other and boards.

use super::Look;
use crate::scene::{Align, Path, Scene, point};

/// In points, the size of the words. Two tables of them fill the width of a page.
const SIZE: f32 = 10.5;
/// In ems: the height of the headings and of a row to write in.
const HEAD: f32 = 1.9;
const ROW: f32 = 2.3;
/// In ems: the width of each kind of column, and of all the pennies' at most.
const GAME: f32 = 4.3;
const PENNY: f32 = 5.3;
const WINNER: f32 = 6.2;
const ALL_PENNIES: f32 = 34.0;
/// In points, between two things in a row, and round them all.
const GUTTER: f32 = 18.0;
const EDGE: f32 = 2.0;

/// A table under an optional title. Its columns are the game, each penny, and the winner.
pub fn table(title: Option<&str>, headings: &[String], rows: &[Vec<String>], look: &Look) -> Scene {
    let (theme, size) = (look.theme, look.small(SIZE));
    let pennies = headings.len() - 2;
    let columns = [vec![GAME], vec![PENNY.min(ALL_PENNIES / pennies as f32); pennies], vec![WINNER]].concat();
    let width = columns.iter().sum::<f32>() * size;
    let mut scene = Scene::new(width, 0.0);
    let mut top = 0.0;
    if let Some(title) = title {
        top = scene.paragraph(title, point(0.0, 0.0), width, Align::Center, look.bold(theme.ink, 1.1 * size))
            + 0.3 * size;
    }
    let body = top + HEAD * size;
    scene.height = body + rows.len() as f32 * ROW * size;
    if let Some(shade) = theme.shade {
        scene.fill(Path::rectangle(point(0.0, top), point(width, body), 0.0), shade);
    }
    let (rule, frame) = (theme.muted.line(0.05 * size), theme.ink.line(0.11 * size));
    let mut left = 0.0;
    for (column, ems) in columns.into_iter().enumerate() {
        let (middle, room) = (left + ems * size / 2.0, (ems - 0.4) * size);
        let (heading, style) = (&headings[column], look.bold(theme.ink, 0.93 * size));
        scene.text(heading, point(middle, (top + body) / 2.0), Align::Center, style.fitted(heading, room));
        for (number, row) in rows.iter().enumerate() {
            let at = point(middle, body + (number as f32 + 0.5) * ROW * size);
            scene.text(&row[column], at, Align::Center, look.regular(theme.ink, size).fitted(&row[column], room));
        }
        if column > 0 {
            scene.stroke(Path::line(point(left, top), point(left, scene.height)), rule);
        }
        left += ems * size;
    }
    let across = |y: f32| Path::line(point(0.0, y), point(width, y));
    scene.stroke((1..rows.len()).map(|row| across(body + row as f32 * ROW * size)).collect(), rule);
    scene.stroke(across(body), frame);
    scene.stroke(Path::rectangle(point(0.0, top), point(width, scene.height), 0.0), frame);
    scene
}

/// `scenes` in rows of `columns`, level at the top.
pub fn in_rows(scenes: Vec<Scene>, columns: usize) -> Scene {
    let (mut sheet, mut at) = (Scene::default(), point(EDGE, EDGE));
    for (number, scene) in scenes.into_iter().enumerate() {
        if number > 0 && number.is_multiple_of(columns) {
            at = point(EDGE, sheet.height + GUTTER);
        }
        sheet.width = sheet.width.max(at.x + scene.width + EDGE);
        sheet.height = sheet.height.max(at.y + scene.height + EDGE);
        let next = at + point(scene.width + GUTTER, 0.0);
        sheet.place(scene, at, 1.0);
        at = next;
    }
    sheet
}
