//! The fifteen rounds as columns: the two numbers, the winner's margin and the score.

use super::players::{badge, shortened, tones};
use super::widths::{LABELS, WIDTH};
use crate::boxing::Bout;
use crate::boxing::position::{NOWHERE, ROUNDS};
use crate::figure::Look;
use crate::scene::{Align, Path, Scene, TextStyle, point};
use crate::wording::{Wording, say};

const COLUMN: f32 = (WIDTH - LABELS) / ROUNDS as f32;

fn middle(number: usize) -> f32 {
    LABELS + (number as f32 - 0.5) * COLUMN
}

fn put(scene: &mut Scene, text: &str, number: usize, y: f32, style: TextStyle) {
    scene.text(text, point(middle(number), y), Align::Center, style.fitted(text, COLUMN - 3.0));
}

fn label(scene: &mut Scene, name: &str, y: f32, look: &Look) {
    let name = shortened(name, 12);
    scene.text(&name, point(0.0, y), Align::Left, look.regular(look.theme.ink, 9.0).fitted(&name, LABELS - 4.0));
}

fn frame_settling_round(scene: &mut Scene, bout: &Bout, bottom: f32, look: &Look) {
    if let Some(number) = bout.settled_in() {
        let (left, right) = (middle(number) - COLUMN / 2.0, middle(number) + COLUMN / 2.0);
        scene.stroke(Path::rectangle(point(left, 0.5), point(right, bottom), 4.0), look.theme.ink.line(1.1));
    }
}

/// The rounds and the two players' numbers.
fn numbers(bout: &Bout, look: &Look) -> Scene {
    let (rows, tones) = ([8.0, 30.0, 55.0], tones(&bout.names));
    let mut scene = Scene::new(WIDTH, 70.0);
    for (name, y) in [&say!(look.wording, "figure-sheet-round"), &bout.names[0], &bout.names[1]].into_iter().zip(rows) {
        label(&mut scene, name, y, look);
    }
    scene.stroke(
        [16.0, 69.0].map(|y| Path::line(point(0.0, y), point(WIDTH, y))).into_iter().collect(),
        look.theme.rule.line(0.6),
    );
    for number in 1..=ROUNDS {
        put(&mut scene, &number.to_string(), number, rows[0], look.regular(look.theme.ink, 11.0));
    }
    for (number, round) in (1..).zip(bout.rounds()) {
        for p in [0, 1] {
            let (value, y) = (round.values[p].to_string(), rows[1 + p]);
            if round.winner() == Some(p) {
                badge(&mut scene, &value, point(middle(number), y), tones[p], true, 0.86, look);
            } else if round.cells[p] == NOWHERE {
                put(&mut scene, "0", number, y - 3.0, look.regular(look.theme.muted, 11.0));
                put(
                    &mut scene,
                    &say!(look.wording, "figure-trapped"),
                    number,
                    y + 7.0,
                    look.regular(look.theme.ink, 6.4),
                );
            } else {
                put(&mut scene, &value, number, y, look.regular(look.theme.ink, 11.0));
            }
        }
    }
    scene
}

/// Without margins and scores, so that a slide can show it large.
pub fn brief(bout: &Bout, look: &Look) -> Scene {
    let mut scene = numbers(bout, look);
    frame_settling_round(&mut scene, bout, 69.0, look);
    scene
}

pub fn draw(bout: &Bout, look: &Look) -> Scene {
    let (margins, scores, tones) = (77.0, 92.0, tones(&bout.names));
    let mut scene = numbers(bout, look);
    label(&mut scene, &say!(look.wording, "figure-sheet-margin"), margins, look);
    label(&mut scene, &say!(look.wording, "figure-sheet-score"), scores, look);
    for (number, round) in (1..).zip(bout.rounds()) {
        match round.winner() {
            Some(p) => put(
                &mut scene,
                &round.margin().to_string(),
                number,
                margins,
                look.bold(look.theme.hue(tones[p]).strong, 9.0),
            ),
            None => put(
                &mut scene,
                &say!(look.wording, "figure-sheet-tie"),
                number,
                margins,
                look.regular(look.theme.muted, 9.0),
            ),
        }
        put(
            &mut scene,
            &format!("{}–{}", round.score[0], round.score[1]),
            number,
            scores,
            look.regular(look.theme.ink, 9.0),
        );
        let event = if round.is_knockout {
            say!(look.wording, "figure-sheet-knockout")
        } else if round.is_knockdown() {
            say!(look.wording, "figure-sheet-knockdown")
        } else {
            String::new()
        };
        put(&mut scene, &event, number, 107.0, look.bold(look.theme.alert.strong, 9.0));
    }
    frame_settling_round(&mut scene, bout, 100.0, look);
    let has_events = bout.rounds().iter().any(|round| round.is_knockout || round.is_knockdown());
    scene.height = if has_events { 112.0 } else { 102.0 };
    scene
}

/// What the marks of [`draw`] mean, for those that it used.
pub fn legend(bout: &Bout, wording: &Wording) -> String {
    let mut legend = vec![say!(wording, "figure-legend-winner")];
    if bout.rounds().iter().any(|round| round.is_knockdown()) {
        legend.push(say!(wording, "figure-legend-knockdown"));
    }
    if bout.is_knockout() {
        legend.push(say!(wording, "figure-legend-knockout"));
    }
    if bout.settled_in().is_some() {
        legend.push(say!(wording, "figure-legend-settled"));
    }
    legend.join(" ")
}

/// An empty sheet to write on.
pub fn blank(names: &[String; 2], look: &Look) -> Scene {
    const ROW: f32 = 28.0;
    let mut scene = Scene::new(WIDTH, 18.0 + 4.0 * ROW);
    let (point_to, margin) = (say!(look.wording, "figure-sheet-point-to"), say!(look.wording, "figure-sheet-margin"));
    for (i, label) in (0u8..).zip([&names[0], &names[1], &point_to, &margin]) {
        let y = 18.0 + f32::from(i) * ROW;
        scene.text(
            label,
            point(0.0, y + ROW / 2.0),
            Align::Left,
            look.regular(look.theme.ink, 10.0).fitted(label, LABELS - 4.0),
        );
        let cell = |number| {
            Path::rectangle(point(middle(number) - COLUMN / 2.0, y), point(middle(number) + COLUMN / 2.0, y + ROW), 0.0)
        };
        scene.stroke((1..=ROUNDS).map(cell).collect(), look.theme.muted.line(0.6));
    }
    scene.text(
        &say!(look.wording, "figure-sheet-round"),
        point(0.0, 8.0),
        Align::Left,
        look.regular(look.theme.ink, 10.0),
    );
    for number in 1..=ROUNDS {
        scene.text(&number.to_string(), point(middle(number), 8.0), Align::Center, look.regular(look.theme.ink, 10.0));
    }
    scene
}
