//! Pages of grids: best play from a position, and sheets to play on.

use super::page::Page;
use super::{grid, score_sheet};
use crate::boxing::position::Cell;
use crate::boxing::{Bout, Rules, Variation};
use crate::figure::Look;
use crate::scene::Scene;
use crate::wording::{Wording, say};

/// Each player's optimal mix, drawn on their grid.
pub fn mixes(bout: &Bout, mixes: &[Vec<(Cell, f64)>; 2], title: &str, summary: &str, look: &Look) -> Scene {
    let mut page = Page::new(title, summary, look);
    page.row([0, 1].map(|p| grid::draw(bout, p, &mixes[p], look).scaled(1.2)));
    page.scene.height += 8.0;
    if look.captions && !bout.is_finished() {
        page.note(&say!(look.wording, "figure-mixes-note"));
    }
    page.finish(title, summary)
}

/// Two grids, filled in if there is a `bout`, with a score sheet and the rules.
pub fn to_play_on(bout: Option<&Bout>, rules: Rules, names: &[String; 2], look: &Look) -> Scene {
    let (wording, title) = (&look.wording, say!(look.wording, "figure-paper-boxing"));
    let mut page = Page::new(&title, &wording.with_full_stop(&wording.rules(rules)), look);
    let blank = |p: usize| grid::blank(&say!(wording, "figure-name-blank", name = &names[p]), Scene::default(), look);
    if bout.is_none() && look.captions {
        page.words(&say!(wording, "figure-cut-apart"), look.regular(look.theme.ink, 11.0));
    }
    let grids = [0, 1].map(|p| bout.map_or_else(|| blank(p), |bout| grid::draw(bout, p, &[], look)).scaled(1.22));
    if bout.is_none() {
        page.row_to_cut(grids);
    } else {
        page.row(grids);
    }
    page.scene.height += 14.0;
    page.score_sheet(score_sheet::blank(names, look));
    let mut how = how_to_play(rules, wording);
    if bout.is_none() {
        how.insert(0, how_to_fill(rules, wording));
    }
    if look.captions {
        page.scene.height += 6.0;
        page.heading(&say!(wording, "figure-how-to-play"));
        for (number, rule) in (1..).zip(&how) {
            let line = say!(wording, "figure-numbered-rule", number = number, rule = rule);
            page.words(&line, look.regular(look.theme.ink, 11.0));
        }
    }
    page.finish(&title, &[say!(wording, "figure-play-sheet"), how.join(" ")].join(" "))
}

fn how_to_fill(rules: Rules, wording: &Wording) -> String {
    let whose = if rules.has(Variation::Adversarial) { "opponent" } else { "own" };
    let numbers = if rules.has(Variation::Flexible) { "flexible" } else { "standard" };
    say!(wording, "figure-rule-fill", whose = whose, numbers = numbers)
}

fn how_to_play(rules: Rules, wording: &Wording) -> Vec<String> {
    let mut steps = vec![say!(wording, "figure-rule-step"), say!(wording, "figure-rule-reveal")];
    if rules.has(Variation::Knockdowns) {
        steps.push(say!(wording, "figure-rule-knockdown"));
    }
    if rules.has(Variation::Knockouts) {
        steps.push(say!(wording, "figure-rule-knockout"));
    }
    steps.extend([say!(wording, "figure-rule-trapped"), say!(wording, "figure-rule-end")]);
    steps
}
