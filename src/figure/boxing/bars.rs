//! Bar charts of many matches: a tournament's results, and a class's margins.

use super::page::Page;
use super::widths::WIDTH;
use crate::boxing::tournament::Pairing;
use crate::figure::Look;
use crate::figure::chart::{Axis, Chart, Series};
use crate::scene::{Align, Scene, point};
use crate::wording::say;

/// The names and the labels leave a third of this for the bars.
const NARROWEST: f32 = 340.0;

/// One row a bar: its name, its length, and an interval round that if there is one.
pub struct Measure {
    pub name: String,
    pub value: f64,
    pub interval: Option<[f64; 2]>,
    pub label: String,
}

fn bars(measures: &[Measure], x: Axis, even: Option<f64>, look: &Look) -> Scene {
    let width = look.within_page(WIDTH).max(NARROWEST);
    let row = |i: usize| (measures.len() - i) as f64;
    let ticks = measures.iter().enumerate().map(|(i, measure)| (row(i), measure.name.clone())).collect();
    let y = Axis { range: 0.4..measures.len() as f64 + 0.6, ticks, room: 120.0, ruled: false };
    let chart = Chart { size: point(width - 96.0, 22.0 + 30.0 * measures.len() as f32), x, y };
    let mut series = Vec::new();
    for (i, measure) in measures.iter().enumerate() {
        let (y, hue) = (row(i), look.theme.first);
        series.push(Series::Bar {
            corners: [(0.0, y - 0.3), (measure.value, y + 0.3)],
            fill: hue.pale,
            edge: hue.strong.line(0.8),
        });
        if let Some([low, high]) = measure.interval {
            for ends in
                [[(low, y), (high, y)], [(low, y - 0.15), (low, y + 0.15)], [(high, y - 0.15), (high, y + 0.15)]]
            {
                series.push(Series::Line(ends.into(), look.theme.ink.line(1.3)));
            }
        }
    }
    if let Some(x) = even {
        let ends = vec![(x, chart.y.range.start), (x, chart.y.range.end)];
        series.push(Series::Line(ends, look.theme.ink.line(0.9).dashed(3.0, 2.0)));
    }
    let mut scene = Scene { width, ..chart.draw(&series, look) };
    for (i, measure) in measures.iter().enumerate() {
        let at = point(width, chart.at((0.0, row(i))).y);
        scene.text(&measure.label, at, Align::Right, look.regular(look.theme.ink, 9.0).fitted(&measure.label, 90.0));
    }
    scene
}

pub fn tournament(pairings: &[Pairing], conditions: &str, look: &Look) -> Scene {
    let measure = |pairing: &Pairing| {
        let ([low, high], [a, b]) = (
            pairing.interval.map(|end| 100.0 * end),
            pairing.strategies.map(|strategy| look.wording.strategy_name(strategy)),
        );
        let [share, from, to] = [100.0 * pairing.share, low, high].map(|percent| format!("{percent:.0}"));
        Measure {
            name: say!(look.wording, "figure-tournament-pairing", first = a, second = b),
            value: 100.0 * pairing.share,
            interval: Some([low, high]),
            label: say!(look.wording, "figure-tournament-share", share = share, low = from, high = to),
        }
    };
    let measures: Vec<Measure> = pairings.iter().map(measure).collect();
    let ticks =
        [0.0, 25.0, 50.0, 75.0, 100.0].map(|tick| (tick, say!(look.wording, "figure-percent", percent = tick))).into();
    let reading = &say!(look.wording, "figure-tournament-note");
    measured(
        &say!(look.wording, "figure-tournament-title"),
        conditions,
        bars(&measures, Axis { range: 0.0..100.0, ticks, room: 16.0, ruled: true }, Some(50.0), look),
        &measures,
        reading,
        look,
    )
}

/// The average margins of a class's match winners beside those of its losers.
pub fn class(measures: &[Measure], subtitle: &str, look: &Look) -> Scene {
    let axis = Axis::of_counts(0.0, measures.iter().map(|measure| measure.value).fold(1.0, f64::max).ceil(), 16.0);
    let reading = &say!(look.wording, "figure-class-note");
    measured(
        &say!(look.wording, "figure-class-title"),
        subtitle,
        bars(measures, axis, None, look),
        measures,
        reading,
        look,
    )
}

fn measured(title: &str, subtitle: &str, chart: Scene, measures: &[Measure], reading: &str, look: &Look) -> Scene {
    let mut page = Page::new(title, subtitle, look);
    page.row([chart]);
    page.scene.height += 4.0;
    if look.captions {
        page.note(reading);
    }
    let describe =
        |bar: &Measure| say!(look.wording, "figure-bar-description", name = &bar.name, label = &bar.label) + " ";
    page.finish(title, &measures.iter().map(describe).collect::<String>())
}
