//! One player's grid, with the path so far and, if asked, the mix for the next move.

use super::players::{badge, tones};
use crate::boxing::position::{Cell, NOWHERE};
use crate::boxing::{Bout, Grid};
use crate::figure::Look;
use crate::scene::{Align, Ink, Path, Point, Scene, Stroke, point};
use crate::storyboard::diagram::Tone;
use crate::wording::say;

pub const SIDE: f32 = 48.0;
pub const HEAD: f32 = 20.0;

fn center(cell: Cell) -> Point {
    point((f32::from(cell % 4) + 0.5) * SIDE, HEAD + (f32::from(cell / 4) + 0.5) * SIDE)
}

fn block(cell: Cell) -> Path {
    let reach = point(SIDE, SIDE) * 0.5;
    Path::rectangle(center(cell) - reach, center(cell) + reach, 0.0)
}

/// The lines, START and a heading. `under` is drawn first.
pub fn blank(heading: &str, under: Scene, look: &Look) -> Scene {
    let mut scene = Scene { width: 4.0 * SIDE, height: HEAD + 4.0 * SIDE, ..under };
    scene.stroke((0..16).map(block).collect(), look.theme.rule.line(0.6));
    scene.stroke(Path::rectangle(point(0.0, HEAD), point(scene.width, scene.height), 0.0), look.theme.ink.line(1.4));
    scene.text(&say!(look.wording, "figure-start"), center(0), Align::Center, look.bold(look.theme.muted, 9.0));
    scene.text(heading, point(0.0, 8.0), Align::Left, look.regular(look.theme.ink, 11.0).fitted(heading, 4.0 * SIDE));
    scene
}

/// A grid that belongs to neither player.
pub fn unplayed(name: &str, grid: &Grid, look: &Look) -> Scene {
    let mut scene = blank("", Scene::default(), look);
    scene.text(name, point(2.0 * SIDE, 7.0), Align::Center, look.bold(look.theme.ink, 14.0));
    for cell in 1..16 {
        let number = grid.at(cell).to_string();
        scene.text(&number, center(cell), Align::Center, look.bold(look.theme.ink, 17.0).fitted(&number, 34.0));
    }
    scene
}

/// A dashed frame in each square that `player` can step to, which needs no color to be seen.
pub fn mark_choices(scene: &mut Scene, bout: &Bout, player: usize, look: &Look) {
    let (hue, reach) = (look.theme.hue(tones(&bout.names)[player]), point(17.0, 17.0));
    for cell in bout.position().walks[player].steps() {
        let frame = Path::rectangle(center(cell) - reach, center(cell) + reach, 8.0);
        scene.stroke(frame, hue.strong.line(2.0).dashed(4.0, 4.0));
    }
}

/// `mix` gives each next step its probability.
pub fn draw(bout: &Bout, player: usize, mix: &[(Cell, f64)], look: &Look) -> Scene {
    let (tone, walk) = (tones(&bout.names)[player], bout.position().walks[player]);
    let (hue, name) = (look.theme.hue(tone), &bout.names[player]);
    let path: Vec<Cell> =
        bout.rounds().iter().map(|round| round.cells[player]).filter(|&cell| cell != NOWHERE).collect();
    let mut under = Scene::default();
    under.fill(path.iter().map(|&cell| block(cell)).collect(), hue.pale);
    let mut scene = blank("", under, look);
    badge(&mut scene, "", point(5.5, 8.0), tone, true, 0.42, look);
    scene.text(name, point(16.0, 8.0), Align::Left, look.bold(hue.strong, 12.0).fitted(name, 4.0 * SIDE - 16.0));

    for (&from, &to) in [0].iter().chain(&path).zip(&path) {
        arrow(&mut scene, from, to, if mix.is_empty() { hue.strong.line(1.7) } else { look.theme.muted.line(0.8) });
    }
    for cell in 1..16 {
        let number = bout.grids[player].at(cell).to_string();
        let style = if path.contains(&cell) || !bout.is_finished() {
            look.bold(look.theme.ink, 17.0)
        } else {
            look.regular(look.theme.muted, 15.0)
        };
        scene.text(&number, center(cell), Align::Center, style.fitted(&number, 24.0));
    }
    let steps = [0]
        .iter()
        .chain(&path)
        .zip(&path)
        .chain(mix.iter().filter(|entry| entry.1 > 0.0).map(|entry| (&walk.at, &entry.0)));
    let crossings: Vec<Point> = steps.map(|(&from, &to)| center(from).halfway(center(to))).collect();
    for (round, &cell) in (1..).zip(&path) {
        // In a corner that no diagonal arrow passes through, if there is one.
        let corners = [point(-1.0, -1.0), point(1.0, -1.0), point(-1.0, 1.0), point(1.0, 1.0)];
        let is_clear = |corner: &Point| !crossings.contains(&(center(cell) + *corner * (SIDE / 2.0)));
        let offset = corners
            .into_iter()
            .find(is_clear)
            .map_or(point(11.5, -18.0), |corner| point(16.0 * corner.x, 17.8 * corner.y));
        scene.text(&round.to_string(), center(cell) + offset, Align::Center, look.bold(hue.strong, 10.5));
    }
    if !path.is_empty() {
        let reach = if tone == Tone::Second { 3.0 } else { 13.0 };
        let ring = Path::rectangle(center(walk.at) - point(13.0, 12.5), center(walk.at) + point(13.0, 12.5), reach);
        scene.stroke(ring, hue.strong.line(1.7));
    }
    if walk.is_trapped() && path.len() < 15 {
        // On the side that the last arrow leaves clear.
        let drop = if path.ends_with(&[walk.at + 4, walk.at]) { -19.0 } else { 18.0 };
        scene.text(
            &say!(look.wording, "figure-trapped"),
            center(walk.at) + point(0.0, drop),
            Align::Center,
            look.bold(look.theme.ink, 7.5),
        );
    }
    for &(cell, share) in mix.iter().filter(|&&(cell, share)| cell != NOWHERE && share > 0.0) {
        arrow(&mut scene, walk.at, cell, hue.strong.line(1.0 + 2.6 * share as f32));
    }
    for &(cell, share) in mix.iter().filter(|&&(cell, share)| cell != NOWHERE && share > 0.0) {
        let (at, reach) =
            (center(cell) + point(0.0, if cell / 4 < walk.at / 4 { -16.0 } else { 16.0 }), point(15.0, 6.0));
        let label = if share < 0.005 {
            say!(look.wording, "figure-under-one-percent")
        } else {
            say!(look.wording, "figure-percent", percent = format!("{:.0}", 100.0 * share))
        };
        scene.fill(Path::rectangle(at - reach, at + reach, 4.0), hue.strong);
        scene.text(&label, at, Align::Center, look.bold(Ink::WHITE, 9.0));
    }
    scene
}

/// An arrow that stops short of both numbers.
fn arrow(scene: &mut Scene, from: Cell, to: Cell, stroke: Stroke) {
    let ahead = (center(to) - center(from)).unit();
    let clear = |cell| {
        if ahead.y == 0.0 && cell == 0 {
            17.0
        } else if ahead.x * ahead.y == 0.0 {
            13.5
        } else {
            16.5
        }
    };
    let (tail, tip, head) =
        (center(from) + ahead * clear(from), center(to) - ahead * clear(to), 4.0 + 1.5 * stroke.width);
    let (neck, wing) = (tip - ahead * head, ahead.across() * (0.55 * head));
    scene.stroke(Path::line(tail, neck), stroke);
    scene.fill(Path::polygon(&[tip, neck + wing, neck - wing]), stroke.ink);
}
