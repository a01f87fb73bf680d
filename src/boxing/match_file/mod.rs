//! Match files, as JSON or as typed text, and their replay up to any slip.

pub mod json;
pub mod text;
mod written;

pub use super::moves::directions;

use super::strategy::Strategy;
use super::{Bout, Grid, Number, Rules, Variation, moves};
use crate::diagnostic::{Diagnostic, Result, cause, printable, quoted};
use crate::input;
use written::{Player, Written};

const MAX_NAME: usize = 40;
const MAX_BYTES: usize = 1 << 20;

/// A match played out from its file.
pub struct MatchFile {
    pub bout: Bout,
    /// The first move that could not be played; `bout` stops before it.
    pub slip: Option<Diagnostic>,
    /// For a saved game, the computer's seats.
    pub computers: [Option<Strategy>; 2],
    pub notes: Vec<String>,
}

pub fn read(bytes: &[u8]) -> Result<MatchFile> {
    read_as(bytes, &["Red".into(), "Blue".into()])
}

/// The same, with the `usual` names for players that have none.
pub fn read_as(bytes: &[u8], usual: &[String; 2]) -> Result<MatchFile> {
    require_small(bytes)?;
    from_text(input::pages(bytes)?.first().map_or("", |page| &page.text), usual)
}

/// The same for text that is not from a file.
pub fn read_typed(text: &str, usual: &[String; 2]) -> Result<MatchFile> {
    require_small(text.as_bytes())?;
    from_text(&input::typed(text)?.text, usual)
}

fn require_small(bytes: &[u8]) -> Result<()> {
    if bytes.len() > MAX_BYTES {
        return Err(Diagnostic::new("the file is past the limit of 1 MB for a match")
            .hint("check that it is the file you meant"));
    }
    Ok(())
}

fn from_text(text: &str, usual: &[String; 2]) -> Result<MatchFile> {
    let Written { rules, players, mut notes } =
        if text.trim_start().starts_with(['{', '[']) { json::read(text)? } else { text::read(text)? };
    let players: [Player; 2] = players.try_into().map_err(|players: Vec<_>| {
        Diagnostic::new(format!("a match needs two players, each with a grid, and this has {}", players.len()))
            .hint("write each player's name, then the four rows of their grid")
            .command_hint("`pennyclip boxing new --blank` writes a file to fill in")
    })?;
    let names = names([&players[0].name, &players[1].name], usual)?;
    let mut grid = |p: usize| grid(&players[p], &names[p], rules, &mut notes);
    let mut bout = Bout::new(rules, [grid(0)?, grid(1)?]);
    bout.names = names;
    let slip = replay(&mut bout, &players, &mut notes).err();
    Ok(MatchFile { bout, slip, computers: players.map(|player| player.computer), notes })
}

fn grid(player: &Player, name: &str, rules: Rules, notes: &mut Vec<String>) -> Result<Grid> {
    if player.may_be_rounded
        && rules.has(Variation::Flexible)
        && let Some(grid) = Grid::rounded(&player.numbers)
    {
        let total: Number = player.numbers.iter().copied().sum();
        notes.push(format!("{name}'s grid totals {total}, which is taken as 120, since JSON rounds long decimals."));
        return Ok(grid);
    }
    Grid::check(&player.numbers, rules).map_err(|error| error.within(name))
}

/// The players' names: the `usual` ones unless given, and never the same.
pub fn names(given: [&str; 2], usual: &[String; 2]) -> Result<[String; 2]> {
    if let Some(long) = given.iter().find(|name| name.chars().count() > MAX_NAME) {
        return Err(Diagnostic::new(format!("the name {} is past the limit of {MAX_NAME} characters", quoted(long)))
            .because(cause!("complaint-long-name", name = quoted(long), most = MAX_NAME))
            .hint("shorten it"));
    }
    let names = [0, 1].map(|p| match given[p].chars().map(printable).collect::<String>().trim() {
        "" => usual[p].clone(),
        name => name.into(),
    });
    Ok(if names[0] == names[1] { [1, 2].map(|seat| format!("{} ({seat})", names[0])) } else { names })
}

fn replay(bout: &mut Bout, players: &[Player; 2], notes: &mut Vec<String>) -> Result<()> {
    let longest = players[0].moves.len().max(players[1].moves.len());
    for round in 0..longest {
        let word = |p: usize| players[p].moves.get(round).map(String::as_str);
        if bout.is_knockout() {
            notes.push(format!("The knockout in round {round} ends the match, so later moves were not played."));
            break;
        }
        let walks = bout.position().walks;
        let cell = |p: usize| {
            let place = format!("{}, round {}", bout.names[p], round + 1);
            moves::resolve(&bout.grids[p], walks[p], word(p)).map_err(|error| {
                error.within(&place).because(cause!("complaint-move-in-round", name = bout.names[p], round = round + 1))
            })
        };
        let cells = [cell(0)?, cell(1)?];
        if !bout.is_finished() {
            bout.play(cells);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
