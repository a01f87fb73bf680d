//! A whole match on one page, and one round on one slide.

use super::page::{Page, chart_width};
use super::players::{badge, tones};
use super::widths::WIDTH;
use super::{charts, grid, score_sheet};
use crate::boxing::Bout;
use crate::boxing::review::Review;
use crate::figure::Look;
use crate::scene::{Align, Scene, point};
use crate::wording::say;

const SLIDE: (f32, f32) = (960.0, 540.0);
/// On a slide, the room between the two grids, which ends just above the score sheet.
const MIDDLE_COLUMN: f32 = 310.0;
const REMARKS_END: f32 = 394.0;

/// `slip` says why a match stops early, if it does.
pub fn page(bout: &Bout, slip: Option<&str>, look: &Look) -> Scene {
    let (wording, title) = (&look.wording, look.wording.match_headline(bout));
    let mut summary = summary(bout, look);
    if let Some(slip) = slip {
        summary.push(say!(wording, "figure-stops-at-slip", slip = slip));
    }

    let mut page = Page::new(&title, &summary.join(" "), look);
    page.row([0, 1].map(|p| grid::draw(bout, p, &[], look).scaled(0.95)));
    page.scene.height += 6.0;
    page.score_sheet(score_sheet::draw(bout, look));
    page.scene.height += 3.0;
    page.note(&[say!(wording, "figure-legend-rounds"), score_sheet::legend(bout, wording)].join(" "));
    if !bout.rounds().is_empty() {
        page.heading(&say!(wording, "figure-running-score"));
        page.row([charts::score(bout, chart_width(look), look)]);
        page.heading(&say!(wording, "figure-margins-heading"));
        page.row([charts::margins(bout, chart_width(look), look)]);
        page.note(&say!(wording, "figure-margins-note"));
        for player in [0, 1] {
            page.note(&wording.margins(bout, player));
        }
    }
    for number in 1..=bout.rounds().len() {
        summary.push(wording.with_full_stop(&round_title(bout, number, look)));
    }
    page.finish(&title, &summary.join(" "))
}

/// The rules, and the turning points of the match.
pub fn summary(bout: &Bout, look: &Look) -> Vec<String> {
    let wording = &look.wording;
    let mut summary = vec![wording.with_full_stop(&wording.rules(bout.rules))];
    for (player, name) in bout.names.iter().enumerate() {
        if let Some(round) = bout.trapped_in(player) {
            summary.push(say!(wording, "figure-trapped-from", name = name, round = round));
        }
    }
    if let Some(round) = bout.settled_in() {
        summary.push(say!(wording, "figure-settled-in", round = round));
    }
    summary
}

/// The slide for round `number`. It shows nothing that happens later.
pub fn frame(whole: &Bout, number: usize, review: Option<&Review>, look: &Look) -> Scene {
    let bout = whole.until(number);
    let (round, tones, middle) = (bout.rounds()[number - 1], tones(&bout.names), SLIDE.0 / 2.0);
    let (wording, title) = (&look.wording, round_title(&bout, number, look));
    let mut remarks = wording.slide_remarks(review, &bout, number);
    if bout.is_finished() {
        remarks.push(wording.with_full_stop(&wording.match_headline(&bout)));
    }
    let [first, second] = round.score;

    let mut scene = Scene::new(SLIDE.0, SLIDE.1);
    for (p, side) in [(0, -1.0), (1, 1.0)] {
        let grid = grid::draw(&bout, p, &[], look).scaled(1.5);
        let corner = point(middle + side * 312.0 - grid.width / 2.0, 62.0);
        scene.place(grid, corner, 1.0);
        let value = round.values[p].to_string();
        badge(&mut scene, &value, point(middle + side * 68.0, 122.0), tones[p], round.winner() == Some(p), 3.1, look);
    }
    scene.text(
        &say!(wording, "figure-versus"),
        point(middle, 122.0),
        Align::Center,
        look.regular(look.theme.muted, 22.0),
    );
    scene.text(
        &say!(wording, "figure-round-score", first = first, second = second),
        point(middle, 190.0),
        Align::Center,
        look.bold(look.theme.ink, 32.0),
    );
    let mut top = 216.0;
    if let Some(value) = review.and_then(|review| review.value_after(number)) {
        let value = say!(wording, "figure-round-value", name = &bout.names[0], value = value);
        scene.text(
            &value,
            point(middle, top + 12.0),
            Align::Center,
            look.regular(look.theme.muted, 23.0).fitted(&value, MIDDLE_COLUMN),
        );
        top += 32.0;
        if look.captions {
            let meaning = say!(wording, "figure-review-meaning", first = &bout.names[0], second = &bout.names[1]);
            let (corner, style) =
                (point(middle - MIDDLE_COLUMN / 2.0, top - 4.0), look.regular(look.theme.muted, 15.0));
            top += scene.paragraph(&meaning, corner, MIDDLE_COLUMN, Align::Center, style);
        }
    }
    if look.captions {
        scene.text(
            &title,
            point(middle, 34.0),
            Align::Center,
            look.bold(look.theme.ink, 32.0).fitted(&title, SLIDE.0 - 76.0),
        );
        let sentences = remarks.join("\n");
        let set = |size: f32| {
            let mut words = Scene::default();
            words.height = words.paragraph(
                &sentences,
                point(-MIDDLE_COLUMN / 2.0, 0.0),
                MIDDLE_COLUMN,
                Align::Center,
                look.regular(look.theme.ink, size),
            );
            words
        };
        let words = [24.0, 21.0, 18.0, 15.0, 13.0, 11.0, 9.0]
            .into_iter()
            .map(set)
            .find(|words| top + words.height < REMARKS_END);
        scene.place(words.unwrap_or_else(|| set(7.0)), point(middle, top), 1.0);
    }
    scene.place(score_sheet::brief(&bout, look), point(middle - 0.9 * WIDTH, 398.0), 1.8);
    let score = say!(wording, "figure-round-description", first = first, second = second);
    scene.described(title, [score, remarks.join(" ")].join(" "))
}

fn round_title(bout: &Bout, number: usize, look: &Look) -> String {
    say!(look.wording, "figure-round-title", round = number, result = look.wording.round(bout, number))
}
