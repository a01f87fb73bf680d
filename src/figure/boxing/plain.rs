//! Grids for use inside another document. Their descriptions say what is drawn, and never who is ahead.

use super::grid;
use crate::boxing::position::{NOWHERE, ROUNDS};
use crate::boxing::{Bout, Grid};
use crate::figure::Look;
use crate::wording::say;

use crate::scene::{Align, Scene, point};

const GAP: f32 = 24.0;
/// Just room for the frame's line.
const EDGE: f32 = 2.0;

/// Grids side by side, over an optional caption.
pub fn row(grids: Vec<Scene>, caption: Option<&str>, look: &Look) -> Scene {
    let mut words: Vec<String> = grids.iter().map(|grid| grid.description.clone()).collect();
    let mut scene = Scene::new(EDGE - GAP, 0.0);
    for grid in grids {
        let corner = point(scene.width + GAP, EDGE);
        (scene.width, scene.height) = (corner.x + grid.width, EDGE + grid.height);
        scene.place(grid, corner, 1.0);
    }
    if let Some(caption) = caption {
        let (corner, room) = (point(EDGE, scene.height + 6.0), scene.width - EDGE);
        scene.height =
            corner.y + scene.paragraph(caption, corner, room, Align::Center, look.regular(look.theme.ink, 13.0));
        words.push(caption.into());
    }
    (scene.width, scene.height) = (scene.width + EDGE, scene.height + EDGE);
    scene.described(say!(look.wording, "figure-paper-boxing"), words.join(" "))
}

/// A player's grid and path, and with `choices` the squares that they can step to.
pub fn player(bout: &Bout, player: usize, choices: bool, look: &Look) -> Scene {
    let (name, numbers) = (&bout.names[player], &bout.grids[player]);
    let mut scene = grid::draw(bout, player, &[], look);
    let mut words = vec![say!(look.wording, "figure-players-grid", name = name, rows = rows(numbers, look))];
    let steps: Vec<String> = (0..)
        .zip(bout.rounds())
        .filter(|(_, round)| round.cells[player] != NOWHERE)
        .map(|(played, round)| {
            look.wording.move_name(numbers, bout.position_after(played).walks[player], round.cells[player])
        })
        .collect();
    if !steps.is_empty() {
        words.push(say!(look.wording, "figure-grid-path", moves = steps.join(", ")));
    }
    let walk = bout.position().walks[player];
    if walk.is_trapped() && steps.len() < ROUNDS {
        words.push(say!(look.wording, "figure-grid-trapped"));
    }
    if choices && !bout.is_finished() && !walk.is_trapped() {
        grid::mark_choices(&mut scene, bout, player, look);
        let next = look.wording.all_of(walk.steps().map(|cell| numbers.at(cell)));
        words.push(say!(look.wording, "figure-grid-choices", numbers = next));
    }
    scene.described(name, words.join(" "))
}

pub fn named(name: &str, numbers: &Grid, look: &Look) -> Scene {
    let description = say!(look.wording, "figure-named-grid", name = name, rows = rows(numbers, look));
    grid::unplayed(name, numbers, look).described(name, description)
}

/// A grid with no name, and so no room for one.
pub fn lone(numbers: &Grid, look: &Look) -> Scene {
    let whole = grid::unplayed("", numbers, look);
    let mut scene = Scene::new(whole.width, whole.height - grid::HEAD);
    scene.place(whole, point(0.0, -grid::HEAD), 1.0);
    scene.described("", say!(look.wording, "figure-lone-grid", rows = rows(numbers, look)))
}

pub fn empty(look: &Look) -> Scene {
    grid::blank("", Scene::default(), look).described("", say!(look.wording, "figure-empty-grid"))
}

fn rows(numbers: &Grid, look: &Look) -> String {
    let word = |cell| if cell == 0 { say!(look.wording, "figure-start") } else { numbers.at(cell).to_string() };
    [0, 4, 8, 12].map(|first| (first..first + 4).map(word).collect::<Vec<_>>().join(", ")).join("; ")
}
