//! The things that lie on a board: pennies, paperclips, badges and tags.
//!
//! Sizes suit a square of side [`SQUARE`]; `zoom` enlarges what must stay visible on a large board.

use super::Look;
use super::theme::Hue;
use crate::scene::{Align, Ink, Path, Point, Scene, Stroke, point};
use crate::storyboard::diagram::{Tag, Tone};
use crate::wording::say;

pub const SQUARE: f32 = 40.0;

pub struct Brush<'a> {
    pub scene: Scene,
    pub look: &'a Look,
    pub zoom: f32,
}

impl<'a> Brush<'a> {
    pub fn new(look: &'a Look) -> Self {
        Self { scene: Scene::default(), look, zoom: 1.0 }
    }

    pub fn dark_squares(&mut self, centers: &[Point]) {
        let half = SQUARE / 2.0;
        if let Some(shade) = self.look.theme.shade {
            let reach = point(half, half);
            return self
                .scene
                .fill(centers.iter().map(|&at| Path::rectangle(at - reach, at + reach, 0.0)).collect(), shade);
        }
        // Small squares get fewer, heavier lines, which a photocopier can still hold apart.
        let lines: i8 = if self.zoom < 1.3 { 5 } else { 3 };
        let hatch = |at: Point| {
            (1 - lines..lines).map(move |line| {
                let shift = SQUARE * f32::from(line) / f32::from(lines);
                let (near, far) = (shift.max(0.0) - half, shift.min(0.0) + half);
                Path::line(at + point(near, far), at + point(far, near))
            })
        };
        let line = self.look.theme.ink.line(0.55 * self.zoom.min(2.0));
        self.scene.stroke(centers.iter().flat_map(|&at| hatch(at)).collect(), line);
    }

    pub fn penny(&mut self, at: Point) {
        let Hue { strong, pale } = self.look.theme.copper;
        self.scene.shape(Path::circle(at, 15.5), pale, strong.line(1.6));
        let stamp = if pale == strong { Ink::WHITE } else { strong };
        self.scene.stroke(Path::circle(at, 12.4), stamp.line(0.7));
        self.scene.text(&say!(self.look.wording, "figure-penny"), at, Align::Center, self.look.bold(stamp, 13.5));
    }

    /// The rounded tiles that show which two squares each paperclip covers.
    pub fn tiles(&mut self, tone: Tone, clips: &[[Point; 2]]) {
        let tile = Path::rectangle(point(-36.0, -15.0), point(36.0, 15.0), 11.0);
        let tiles = clips.iter().map(|&ends| along(tile.clone(), ends)).collect();
        self.scene.shape(tiles, self.look.theme.hue(tone).pale, self.edge(tone, 1.1));
    }

    pub fn wires(&mut self, clips: &[[Point; 2]]) {
        let wire = wire();
        self.scene
            .stroke(clips.iter().map(|&ends| along(wire.clone(), ends)).collect(), self.look.theme.wire.line(1.9));
    }

    /// Coins too small to be taken for the pennies in play.
    pub fn small_pennies(&mut self, centers: &[Point]) {
        let Hue { strong, pale } = self.look.theme.copper;
        let discs = |radius| centers.iter().map(|&at| Path::circle(at, radius)).collect();
        if self.look.theme.shade.is_none() {
            self.scene.fill(discs(12.5), Ink::WHITE);
        }
        self.scene.shape(discs(8.5), pale, strong.line(1.4 * self.zoom));
    }

    /// Paperclips that fit in one square.
    pub fn small_clips(&mut self, centers: &[Point]) {
        let ahead = point(1.0, 1.0).unit() * 0.5;
        let shape = wire();
        let clips = centers.iter().map(|&at| shape.clone().map(|p| at + ahead * p.x + ahead.across() * (1.2 * p.y)));
        self.route(clips.collect(), self.look.theme.first.strong.line(1.2 * self.zoom.sqrt()));
    }

    /// A curve between each two pennies. Curves bow, and each tone its own way, so that games along one row stay apart.
    pub fn games(&mut self, tone: Tone, games: &[[Point; 2]]) {
        const BOW: f32 = 0.16;
        const END: f32 = 3.4;
        let side = if tone == Tone::Second { -BOW } else { BOW };
        let curve = |&[a, b]: &[Point; 2]| Path::curve(a, a.halfway(b) + (b - a).across() * side, b);
        let mut line = self.edge(tone, 1.7 * self.zoom);
        line.dash = line.dash.map(|dash| dash.map(|length| length * self.zoom));
        self.route(games.iter().map(curve).collect(), line);
        let ends = games.iter().flatten().map(|&at| Path::circle(at, END * self.zoom)).collect();
        self.scene.shape(ends, self.look.theme.copper.pale, self.look.theme.copper.strong.line(0.9));
    }

    /// A dotted arc between each two squares, bowed to clear the marks on the squares that it passes over.
    pub fn leaps(&mut self, leaps: &[[Point; 2]]) {
        const BOW: f32 = 30.0;
        let (ink, heavier) = (self.look.theme.alert.strong, self.zoom.sqrt());
        let apart = leaps.iter().filter(|[a, b]| a != b);
        // A diagonal passes over none, and a deep bow would cut the lines at its ends.
        let bow = |way: Point| way.unit().across() * if way.x == 0.0 || way.y == 0.0 { BOW } else { BOW / 5.0 };
        let arcs: Path = apart.map(|&[a, b]| Path::curve(a, a.halfway(b) + bow(b - a), b)).collect();
        self.scene.stroke(arcs.clone(), Ink::WHITE.line(7.0 * heavier));
        self.scene.stroke(arcs, ink.line(3.0 * heavier).dashed(2.5 * heavier, 5.5 * heavier));
        let ends = leaps.iter().flatten().map(|&at| Path::circle(at, 6.0 * heavier)).collect();
        self.scene.shape(ends, ink, Ink::WHITE.line(1.5));
    }

    /// A line in a tone: solid, or dashed for the second.
    pub fn edge(&self, tone: Tone, width: f32) -> Stroke {
        let line = self.look.theme.hue(tone).strong.line(width);
        if tone == Tone::Second { line.dashed(4.0, 2.6) } else { line }
    }

    /// Strokes `path`, keeping hatching clear of it.
    pub fn route(&mut self, path: Path, stroke: Stroke) {
        if self.look.theme.shade.is_none() {
            self.scene.stroke(path.clone(), Ink::WHITE.line(stroke.width + 5.0));
        }
        self.scene.stroke(path, stroke);
    }

    /// A label in a circle, or in a square for the second tone. A `solid` one stands out.
    pub fn badge(&mut self, label: &str, at: Point, tone: Tone, solid: bool, zoom: f32) {
        let ink = if tone == Tone::Plain { self.look.theme.ink } else { self.look.theme.hue(tone).strong };
        let (half, radius) = if tone == Tone::Second { (11.0, 3.0) } else { (12.0, 12.0) };
        let reach = point(half, half) * zoom;
        let (ground, letters) = if solid { (ink, Ink::WHITE) } else { (Ink::WHITE, ink) };
        self.scene.shape(Path::rectangle(at - reach, at + reach, radius * zoom), ground, ink.line(1.4 * zoom));
        self.scene.text(label, at, Align::Center, self.look.bold(letters, 14.0 * zoom).fitted(label, 19.0 * zoom));
    }

    /// A tag, with its `number` if it is of a kind that is counted.
    pub fn tag(&mut self, tag: Tag, at: Point, number: Option<usize>) {
        let label = number.map(|number| number.to_string()).unwrap_or_default();
        let (alert, partner) = (self.look.theme.alert, self.look.theme.first);
        let around = |offsets: [(f32, f32); 4]| offsets.map(|(x, y)| at + point(x, y));
        match tag {
            Tag::Stuck => {
                let diamond = Path::rounded(&around([(0.0, -18.5), (18.5, 0.0), (0.0, 18.5), (-18.5, 0.0)]), 2.5, true);
                self.scene.shape(diamond, alert.strong, Ink::WHITE.line(1.5));
                self.scene.text(&label, at, Align::Center, self.look.bold(Ink::WHITE, 13.0));
            }
            Tag::Partner => {
                self.scene.shape(Path::circle(at, 12.0), partner.pale, partner.strong.line(2.5));
                self.scene.text(&label, at, Align::Center, self.look.bold(partner.strong, 13.0));
            }
            Tag::LeftOver => {
                let [a, b, c, d] = around([(-9.0, -9.0), (9.0, 9.0), (-9.0, 9.0), (9.0, -9.0)]);
                self.route([Path::line(a, b), Path::line(c, d)].into_iter().collect(), alert.strong.line(4.5));
            }
            Tag::Highlight => {
                // Only a frame, since an argument may need the square's own color.
                let frame = Path::rectangle(at - point(16.0, 16.0), at + point(16.0, 16.0), 3.0);
                self.scene.stroke(frame.clone(), self.look.theme.ink.line(6.0));
                self.scene.stroke(frame, alert.pale.line(3.0));
            }
            Tag::Bare => self.scene.stroke(Path::circle(at, 15.0), alert.strong.line(4.5)),
            Tag::LooseEnd => self.scene.shape(Path::circle(at, 9.0), alert.pale, alert.strong.line(3.5)),
            Tag::Culprit => {
                self.scene.shape(Path::circle(at, 12.0), alert.strong, Ink::WHITE.line(1.5));
                self.scene.text("!", at, Align::Center, self.look.bold(Ink::WHITE, 19.0));
            }
        }
    }

    pub fn arrowhead(&mut self, from: Point, to: Point, ink: Ink) {
        let (middle, ahead) = (from.halfway(to), (to - from).unit());
        let back = middle - ahead * 5.0;
        self.scene.fill(
            Path::polygon(&[middle + ahead * 7.0, back + ahead.across() * 7.5, back - ahead.across() * 7.5]),
            ink,
        );
    }
}

/// A paperclip along the x axis, long enough for two squares.
fn wire() -> Path {
    // Three bends, each inside the last, as on a real paperclip.
    let corners = [
        (-15.0, -8.5),
        (30.0, -8.5),
        (30.0, 8.5),
        (-30.0, 8.5),
        (-30.0, -4.0),
        (19.0, -4.0),
        (19.0, 4.0),
        (-15.0, 4.0),
    ];
    Path::rounded(&corners.map(|(x, y)| point(x, y)), 8.5, false)
}

/// `shape`, drawn along the x axis, moved to lie between two squares. Which end is which makes no difference.
fn along(shape: Path, [a, b]: [Point; 2]) -> Path {
    let ahead = point((b.x - a.x).abs(), -(b.y - a.y).abs()).unit();
    shape.map(|p| a.halfway(b) + ahead * p.x + ahead.across() * p.y)
}
