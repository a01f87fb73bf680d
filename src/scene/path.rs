//! Points and outlines. The y axis runs down the page.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Sub};

/// How far a cubic's handles reach toward the corner to make a quarter circle.
const ROUND: f32 = 0.552_284_8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Quad(Point, Point),
    Cubic(Point, Point, Point),
    Close,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn line(from: Point, to: Point) -> Self {
        Self(vec![Segment::Move(from), Segment::Line(to)])
    }

    /// Level and upright lines, with those that run on from one another made one.
    pub fn joined(mut lines: Vec<[Point; 2]>) -> Self {
        for [from, to] in &mut lines {
            if from.x + from.y > to.x + to.y {
                std::mem::swap(from, to);
            }
        }
        let place = |&[from, to]: &[Point; 2]| if from.y == to.y { (0, from.y, from.x) } else { (1, from.x, from.y) };
        lines.sort_unstable_by(|a, b| place(a).partial_cmp(&place(b)).unwrap_or(Ordering::Equal));
        let runs = lines.chunk_by(|a, b| a[1] == b[0] && place(a).0 == place(b).0);
        runs.map(|run| Self::line(run[0][0], run[run.len() - 1][1])).collect()
    }

    /// Bowed toward `handle`.
    pub fn curve(from: Point, handle: Point, to: Point) -> Self {
        Self(vec![Segment::Move(from), Segment::Quad(handle, to)])
    }

    pub fn polygon(corners: &[Point]) -> Self {
        Self::rounded(corners, 0.0, true)
    }

    /// A rectangle between two opposite corners.
    pub fn rectangle(a: Point, b: Point, radius: f32) -> Self {
        Self::rounded(&[a, point(b.x, a.y), b, point(a.x, b.y)], radius, true)
    }

    pub fn circle(center: Point, radius: f32) -> Self {
        Self::rectangle(center - point(radius, radius), center + point(radius, radius), radius)
    }

    /// A line through `points` whose turns are rounded to `radius`, or as near as there is room for.
    pub fn rounded(points: &[Point], radius: f32, closed: bool) -> Self {
        let (mut path, count) = (Self::default(), points.len());
        for (i, &here) in points.iter().enumerate() {
            let (before, after) = (points[(i + count - 1) % count] - here, points[(i + 1) % count] - here);
            let is_end = !closed && (i == 0 || i + 1 == count);
            let is_straight = (before.x * after.y - before.y * after.x).abs() < 1e-4;
            if is_end || radius == 0.0 {
                path.reach(here);
            } else if !is_straight {
                let radius = radius.min(before.length() / 2.0).min(after.length() / 2.0);
                path.turn(here + before.unit() * radius, here, here + after.unit() * radius);
            }
        }
        if closed && !path.0.is_empty() {
            path.0.push(Segment::Close);
        }
        path
    }

    /// Goes on in a straight line to `to`, or starts there.
    pub fn reach(&mut self, to: Point) {
        match self.0.last() {
            None => self.0.push(Segment::Move(to)),
            Some(&Segment::Cubic(_, _, at)) if (at - to).length() < 1e-3 => {}
            Some(_) => self.0.push(Segment::Line(to)),
        }
    }

    /// Goes to `from`, then round `corner` to `to`: a quarter circle when the corner is square.
    pub fn turn(&mut self, from: Point, corner: Point, to: Point) {
        self.reach(from);
        self.0.push(Segment::Cubic(from + (corner - from) * ROUND, to + (corner - to) * ROUND, to));
    }

    /// The separate outlines, each starting with a move.
    pub fn pieces(&self) -> impl Iterator<Item = &[Segment]> {
        self.0.chunk_by(|_, next| !matches!(next, Segment::Move(_)))
    }

    pub fn map(mut self, change: impl Fn(Point) -> Point) -> Self {
        for segment in &mut self.0 {
            *segment = segment.map(&change);
        }
        self
    }
}

impl Segment {
    pub fn map(self, change: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(p) => Self::Move(change(p)),
            Self::Line(p) => Self::Line(change(p)),
            Self::Quad(a, p) => Self::Quad(change(a), change(p)),
            Self::Cubic(a, b, p) => Self::Cubic(change(a), change(b), change(p)),
            Self::Close => Self::Close,
        }
    }

    pub fn end(self) -> Option<Point> {
        match self {
            Self::Move(to) | Self::Line(to) | Self::Quad(_, to) | Self::Cubic(_, _, to) => Some(to),
            Self::Close => None,
        }
    }
}

/// Replays segments on a path builder. The PNG and PDF builders share their methods but no trait.
macro_rules! trace {
    ($segments:expr, $builder:ident) => {
        for segment in $segments {
            match *segment {
                Segment::Move(p) => $builder.move_to(p.x, p.y),
                Segment::Line(p) => $builder.line_to(p.x, p.y),
                Segment::Quad(a, p) => $builder.quad_to(a.x, a.y, p.x, p.y),
                Segment::Cubic(a, b, p) => $builder.cubic_to(a.x, a.y, b.x, b.y, p.x, p.y),
                Segment::Close => $builder.close(),
            }
        }
    };
}
pub(super) use trace;

impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(parts: I) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// Turned a quarter turn.
    pub fn across(self) -> Self {
        point(-self.y, self.x)
    }

    pub fn halfway(self, other: Self) -> Self {
        (self + other) * 0.5
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[test]
fn lines_are_joined_only_where_they_run_on() {
    let line = |[a, b, c, d]: [u8; 4]| [point(a.into(), b.into()), point(c.into(), d.into())];
    let sides = [[2, 0, 1, 0], [2, 0, 2, 1], [0, 0, 1, 0], [3, 0, 4, 0], [2, 2, 2, 1]].map(line);
    let whole = [[0, 0, 2, 0], [3, 0, 4, 0], [2, 0, 2, 2]].map(line).map(|[from, to]| Path::line(from, to));
    assert_eq!(Path::joined(sides.into()), Path::from_iter(whole));
}
