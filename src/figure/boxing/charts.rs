//! The charts of one match: score, margins and value.

pub use super::bars::{Measure, class, tournament};
use super::page::{Page, chart_width};
use super::players::{badge, shortened, tones};
use super::widths::{LABELS, WIDTH};
use crate::boxing::Bout;
use crate::boxing::position::ROUNDS;
use crate::boxing::review::{Review, signed};
use crate::figure::Look;
use crate::figure::chart::{Axis, Chart, Series};
use crate::figure::pieces::Brush;
use crate::scene::{Align, Ink, Point, Scene, point};
use crate::storyboard::diagram::Tone;
use crate::wording::say;

fn by_round(first: usize, size: Point, y: Axis, look: &Look) -> Chart {
    // A narrow chart has no room for a word.
    let label =
        |n: usize| if n == 0 && size.x >= WIDTH { say!(look.wording, "figure-review-start") } else { n.to_string() };
    let ticks = (first..=ROUNDS).map(|n| (n as f64, label(n))).collect();
    Chart { size, x: Axis { range: first as f64 - 0.5..ROUNDS as f64 + 0.5, ticks, room: 16.0, ruled: false }, y }
}

pub fn score(bout: &Bout, width: f32, look: &Look) -> Scene {
    let (tones, most) = (tones(&bout.names), bout.score().into_iter().max().unwrap_or(0).max(4));
    let chart = by_round(1, point(width, 92.0), Axis::of_counts(-0.6, f64::from(most) + 0.6, LABELS), look);
    let data = |p: usize| (1..).zip(bout.rounds()).map(move |(n, round)| (f64::from(n), f64::from(round.score[p])));
    let mut scene =
        chart.draw(&[0, 1].map(|p| Series::Line(data(p).collect(), Brush::new(look).edge(tones[p], 1.6))), look);
    // The square is the larger marker, so that a circle on top of it hides neither.
    for (tone, zoom) in [(Tone::Second, 0.32), (Tone::First, 0.21)] {
        let p = if tones[0] == tone { 0 } else { 1 };
        let key = point(4.0, 18.0 + 16.0 * p as f32);
        badge(&mut scene, "", key, tone, tone == Tone::First, zoom, look);
        side_label(&mut scene, &bout.names[p], key + point(7.0, 0.0), 28.0, look.theme.hue(tone).strong, look);
        for datum in data(p) {
            badge(&mut scene, "", chart.at(datum), tone, tone == Tone::First, zoom, look);
        }
    }
    scene
}

/// One bar a round, up for the first player and down for the second. The point that was needed is solid.
pub fn margins(bout: &Bout, width: f32, look: &Look) -> Scene {
    let (tones, mut series) = (tones(&bout.names), Vec::new());
    let widest = |p| {
        bout.rounds()
            .iter()
            .filter(|round| round.winner() == Some(p))
            .map(|round| round.margin().to_f64())
            .fold(5.0, f64::max)
    };
    let chart = by_round(1, point(width, 116.0), Axis::of_counts(-1.05 * widest(1), 1.05 * widest(0), LABELS), look);
    for (number, round) in (1..).zip(bout.rounds()) {
        let Some(p) = round.winner() else { continue };
        let (hue, margin, x) = (look.theme.hue(tones[p]), round.margin().to_f64(), f64::from(number));
        for (height, fill) in [(margin, hue.pale), (margin.min(1.0), hue.strong)] {
            series.push(Series::Bar {
                corners: [(x - 0.3, 0.0), (x + 0.3, if p == 0 { height } else { -height })],
                fill,
                edge: hue.strong.line(0.7),
            });
        }
    }
    series.push(Series::Line(vec![(0.5, 0.0), (ROUNDS as f64 + 0.5, 0.0)], look.theme.ink.line(0.7)));
    let mut scene = chart.draw(&series, look);
    for (p, y) in [0.6 * widest(0), -0.6 * widest(1)].into_iter().enumerate() {
        side_label(
            &mut scene,
            &bout.names[p],
            point(0.0, chart.at((1.0, y)).y),
            34.0,
            look.theme.hue(tones[p]).strong,
            look,
        );
    }
    scene
}

fn side_label(scene: &mut Scene, name: &str, at: Point, room: f32, ink: Ink, look: &Look) {
    let name = shortened(name, 8);
    scene.text(&name, at, Align::Left, look.bold(ink, 9.0).fitted(&name, room));
}

/// The value after every round, over the review's remarks.
pub fn review(bout: &Bout, review: &Review, look: &Look) -> Scene {
    let [first, second] = &bout.names;
    let meaning = say!(look.wording, "figure-review-meaning", first = first, second = second);
    let title = say!(look.wording, "figure-review-title", headline = look.wording.match_headline(bout));
    let mut page = Page::new(&title, &meaning, look);

    page.row([values(bout, review, chart_width(look), look)]);
    page.scene.height += 4.0;
    page.note(&say!(look.wording, "figure-review-legend"));
    let mut description = vec![meaning];
    page.scene.height += 6.0;
    if review.skipped() > 0 {
        page.note(&look.wording.review_opening(review, bout));
    }
    for line in review_lines(bout, review, look) {
        if look.captions {
            page.note(&line);
        }
        description.push(line);
    }
    page.finish(&title, &description.join(" "))
}

/// The value after every round, with marks for the mistakes.
pub fn values(bout: &Bout, review: &Review, width: f32, look: &Look) -> Scene {
    let tones = tones(&bout.names);
    let ticks = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|value| (value, signed(value, 1))).into();
    let chart = by_round(0, point(width, 230.0), Axis { range: -1.36..1.36, ticks, room: LABELS, ruled: true }, look);
    let data: Vec<_> = (0..).zip(&review.values).filter_map(|(n, &value)| Some((f64::from(n), value?))).collect();
    let zero = Series::Line(vec![(-0.5, 0.0), (ROUNDS as f64 + 0.5, 0.0)], look.theme.muted.line(0.7));
    let mut scene = chart.draw(&[zero, Series::Line(data.clone(), look.theme.ink.line(1.8))], look);
    for datum in data {
        badge(&mut scene, "", chart.at(datum), Tone::Plain, true, 0.2, look);
    }
    for (p, edge) in [1.22, -1.22].into_iter().enumerate() {
        side_label(
            &mut scene,
            &bout.names[p],
            point(0.0, chart.at((0.0, edge)).y),
            LABELS - 6.0,
            look.theme.hue(tones[p]).strong,
            look,
        );
        for number in 1..=review.rounds.len() {
            // Each mark's letter, and whether it is solid.
            let mut marks = Vec::new();
            if review.mistake(number, p).is_some() {
                marks.push((say!(look.wording, "figure-mark-mistake"), true));
            } else if review.was_unlucky(number, p) {
                marks.push((say!(look.wording, "figure-mark-unlucky"), false));
            }
            if review.trap_unavoidable[p] == Some(number) {
                marks.push((say!(look.wording, "figure-mark-doomed"), false));
            }
            for (i, (mark, is_solid)) in marks.iter().enumerate() {
                let at =
                    chart.at((number as f64, edge)) + point(13.5 * (i as f32 - (marks.len() - 1) as f32 / 2.0), 0.0);
                badge(&mut scene, mark, at, tones[p], *is_solid, 0.55, look);
            }
        }
    }
    scene
}

/// A line for each round that the review remarks on.
pub fn review_lines(bout: &Bout, review: &Review, look: &Look) -> Vec<String> {
    let mut lines = Vec::new();
    for number in 1..=review.rounds.len() {
        let remarks = look.wording.review_remarks(review, bout, number).join(" ");
        if !remarks.is_empty() {
            lines.push(match [number - 1, number].map(|played| review.value_after(played)) {
                [Some(before), Some(after)] => say!(
                    look.wording,
                    "figure-review-round-values",
                    round = number,
                    before = before,
                    after = after,
                    remarks = remarks
                ),
                _ => say!(look.wording, "figure-review-round", round = number, remarks = remarks),
            });
        }
    }
    lines
}
