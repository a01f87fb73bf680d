//! Moves as people write them: a direction, a square, or the number stepped to.

use super::position::{Cell, NOWHERE, Walk};
use super::{Bout, Grid, Number, Round};
use crate::diagnostic::{Diagnostic, Result, cause, quoted};
use crate::plain_text::listed;
use crate::tiling::board::penny;

/// Each direction's name, its other spellings, and its step in columns and rows from the top left.
const COMPASS: [(&str, [&str; 3], i8, i8); 8] = [
    ("N", ["north", "up", "↑"], 0, -1),
    ("NE", ["northeast", "upright", "↗"], 1, -1),
    ("E", ["east", "right", "→"], 1, 0),
    ("SE", ["southeast", "downright", "↘"], 1, 1),
    ("S", ["south", "down", "↓"], 0, 1),
    ("SW", ["southwest", "downleft", "↙"], -1, 1),
    ("W", ["west", "left", "←"], -1, 0),
    ("NW", ["northwest", "upleft", "↖"], -1, -1),
];

/// The compass direction of a step; `None` for a trapped player's.
pub fn direction(from: Cell, to: Cell) -> Option<&'static str> {
    COMPASS.iter().find(|&&(_, _, across, down)| shifted(from, across, down) == Some(to)).map(|entry| entry.0)
}

/// A player's moves as compass directions.
pub fn directions(bout: &Bout, player: usize) -> Vec<&'static str> {
    let step = |(i, round): (usize, &Round)| direction(bout.position_after(i).walks[player].at, round.cells[player]);
    bout.rounds().iter().enumerate().filter_map(step).collect()
}

/// "SE (7)", for errors. What a pupil reads comes from the wording.
fn name(grid: &Grid, walk: Walk, to: Cell) -> String {
    direction(walk.at, to).map_or("0, trapped".into(), |direction| format!("{direction} ({})", grid.at(to)))
}

/// "E (1), S (12) or SE (7)", for errors.
fn choices(grid: &Grid, walk: Walk) -> String {
    listed(walk.steps().map(|cell| name(grid, walk, cell)), "or")
}

/// Whether `word` is what a trapped player might write.
pub fn is_pass(word: &str) -> bool {
    ["", "0", "-", "–", "—", "x", "trapped", "stuck", "pass"].contains(&&*word.trim().to_lowercase())
}

/// Whether `word` can be nothing but a move.
pub fn is_direction(word: &str) -> bool {
    compass(word).is_some()
}

/// The cell that `word` steps to. A missing word is right only for a trapped player.
pub fn resolve(grid: &Grid, walk: Walk, word: Option<&str>) -> Result<Cell> {
    let refuse = |fault: String| {
        Err(Diagnostic::new(fault)
            .because(cause!("complaint-move", word = quoted(word.unwrap_or_default())))
            .hint(format!("the legal moves are {}", choices(grid, walk))))
    };
    let word = match word {
        _ if walk.is_trapped() && word.is_none_or(is_pass) => return Ok(NOWHERE),
        Some(word) if walk.is_trapped() => {
            let error = Diagnostic::new(format!("{} comes after the player is trapped", quoted(word)));
            return Err(error.hint("there is no legal move: end the list here, or look for a slip in an earlier round"));
        }
        Some(word) if !word.trim().is_empty() => word.trim(),
        _ => return refuse("the move is missing, and a player who can move must".into()),
    };
    let shown = quoted(word);
    let cell = if let Some((across, down)) = compass(in_english(word)) {
        shifted(walk.at, across, down)
    } else if let Some(number) = Number::parse(word).filter(|_| !word.contains(',')) {
        return match walk.steps().filter(|&cell| grid.at(cell) == number).collect::<Vec<_>>()[..] {
            [only] => Ok(only),
            [] => refuse(format!("no unvisited neighbor has the number {shown}")),
            _ => refuse(format!("more than one neighbor has the number {shown}, so write the direction")),
        };
    } else if let Ok([square]) = penny::scan(word).as_deref() {
        ((1..=4).contains(&square.x) && (1..=4).contains(&square.y))
            .then(|| (4 * (4 - square.y) + square.x - 1) as Cell)
    } else {
        return refuse(format!("{shown} is not a direction, a square or a number"));
    };
    match cell {
        None => refuse(format!("{shown} is off the grid")),
        Some(cell) if walk.steps().any(|step| step == cell) => Ok(cell),
        Some(cell) if walk.visited >> cell & 1 == 1 => {
            refuse(format!("{shown} goes to a square that is already visited"))
        }
        Some(_) => {
            refuse(format!("{shown} is not a neighbor; squares are counted from the lower left, so START is (1,4)"))
        }
    }
}

/// Spanish pages show the compass in Spanish. Words such as `no` mean a direction only where a move is due.
fn in_english(word: &str) -> &str {
    match &*word.to_lowercase() {
        "norte" | "arriba" => "N",
        "noreste" | "nordeste" => "NE",
        "este" | "derecha" => "E",
        "sureste" | "sudeste" => "SE",
        "sur" | "abajo" => "S",
        "so" | "suroeste" | "sudoeste" => "SW",
        "o" | "oeste" | "izquierda" => "W",
        "no" | "noroeste" => "NW",
        _ => word,
    }
}

fn compass(word: &str) -> Option<(i8, i8)> {
    let word = word.to_lowercase().replace(['-', ' ', '.', '_'], "");
    let entry =
        COMPASS.iter().find(|(name, others, ..)| name.eq_ignore_ascii_case(&word) || others.contains(&&*word))?;
    Some((entry.2, entry.3))
}

fn shifted(from: Cell, across: i8, down: i8) -> Option<Cell> {
    let along = |start: u8, step| start.checked_add_signed(step).filter(|&end| end < 4);
    Some(4 * along(from / 4, down)? + along(from % 4, across)?)
}
