//! `boxing play`: a match at the keyboard, saved after every round.

use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::file;
use super::progress::Deadline;
use super::prompt::{Echo, ask, tell};
use super::saved_match::SavedMatch;
use crate::boxing::match_file::{self, MatchFile};
use crate::boxing::position::{Cell, NOWHERE};
use crate::boxing::solver::Solver;
use crate::boxing::strategy::{self, Aids, Strategy};
use crate::boxing::{Bout, Grid, Rules, Variation, moves};
use crate::command::Failure;
use crate::command::boxing::grid_text;
use crate::command::boxing::replay::Replay;
use crate::diagnostic::Diagnostic;
use crate::syntax::Reader;
use crate::syntax::boxing::PlayWords;
use crate::wording::{Wording, say};

struct Table<'a> {
    computers: [Option<Strategy>; 2],
    rng: ChaCha8Rng,
    wording: &'a Wording,
}

/// Each match gets a folder of its own under `output`; a resumed one keeps the one it has.
pub fn folder_name(words: &PlayWords) -> String {
    let home = words.resume.as_ref().and_then(|name| Path::new(name).parent()?.strip_prefix("output").ok()?.to_str());
    match home {
        Some(name) if name.starts_with("boxing-play") => name.into(),
        _ => file::name(&file::untaken(Path::new("output/boxing-play"))),
    }
}

/// Plays until the match ends or somebody quits, saving it in `folder`, and asks for its replay.
pub fn run(
    words: &PlayWords,
    folder: Option<&Path>,
    reader: &mut Reader,
    wording: &Wording,
) -> Result<Replay, Failure> {
    let resumed = words.resume.as_ref().map(|name| reader.whole_match(name)).transpose()?;
    let mut save = folder.map(|folder| SavedMatch::new(folder, words.resume.as_deref().zip(resumed.as_ref())));
    let computers = match (&resumed, words.against) {
        _ if words.two_players => [None; 2],
        (Some(file), None) => file.computers,
        (_, against) => [None, against.or(Some(Strategy::WinSmall))],
    };
    let clock = || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_nanos() as u64);
    let mut table = Table { computers, rng: ChaCha8Rng::seed_from_u64(words.seed.unwrap_or_else(clock)), wording };
    let mut bout = match resumed {
        Some(file) => file.bout,
        None => {
            let names = reader.players(&words.names)?;
            let unplayed = || Failure::Other(Diagnostic::new("the match was left before both grids were filled in"));
            table.set_up(words.rules.rules(), names).ok_or_else(unplayed)?
        }
    };
    table.play(&mut bout, save.as_mut())?;
    match save.as_ref().map(SavedMatch::path) {
        Some(path) if bout.is_finished() => reader.notes.push(format!("The match is saved in {}.", path.display())),
        Some(path) => reader.notes.push(format!("To go on: pennyclip boxing play --resume \"{}\"", path.display())),
        None => {}
    }
    let file = MatchFile { bout, slip: None, computers, notes: Vec::new() };
    Ok(Replay { file, review_from: words.review.then_some(1) })
}

impl Table<'_> {
    fn echo(&self) -> Echo {
        if self.computers == [None; 2] { Echo::Hidden } else { Echo::Shown }
    }

    /// `None` if somebody quits.
    fn set_up(&mut self, rules: Rules, names: [String; 2]) -> Option<Bout> {
        tell(&say!(self.wording, "keyboard-welcome", rules = self.wording.rules(rules)));
        let mut grids = [self.design(0, rules, &names)?, self.design(1, rules, &names)?];
        if rules.has(Variation::Adversarial) {
            grids.reverse();
        }
        let mut bout = Bout::new(rules, grids);
        bout.names = names;
        Some(bout)
    }

    fn design(&mut self, designer: usize, rules: Rules, names: &[String; 2]) -> Option<Grid> {
        let (wording, is_adversarial) = (self.wording, rules.has(Variation::Adversarial));
        match self.computers[designer] {
            Some(_) if is_adversarial => return Some(strategy::awkward_grid(rules, &mut self.rng)),
            Some(_) => return Some(Grid::random(rules, &mut self.rng)),
            None => {}
        }
        let numbers = if rules.has(Variation::Flexible) {
            say!(wording, "keyboard-flexible-numbers")
        } else {
            say!(wording, "keyboard-standard-numbers")
        };
        let (name, other) = (names[designer].as_str(), names[1 - designer].as_str());
        tell(&if is_adversarial {
            say!(wording, "keyboard-fill-other", name = name, other = other, numbers = numbers)
        } else {
            say!(wording, "keyboard-fill-own", name = name, numbers = numbers)
        });
        self.ask_grid(rules)
    }

    fn ask_grid(&mut self, rules: Rules) -> Option<Grid> {
        let mut typed = Vec::new();
        loop {
            let line =
                ask(&say!(self.wording, "keyboard-numbers-so-far", count = typed.len()), self.echo(), self.wording)?;
            if line.is_empty() && typed.is_empty() {
                return Some(Grid::random(rules, &mut self.rng));
            }
            let error = match match_file::text::numbers(&line) {
                Ok(numbers) => {
                    typed.extend(numbers);
                    if typed.len() < 15 && !line.is_empty() {
                        continue;
                    }
                    match Grid::check(&std::mem::take(&mut typed), rules) {
                        Ok(grid) => return Some(grid),
                        Err(error) => error,
                    }
                }
                Err(error) => error,
            };
            tell(&say!(self.wording, "keyboard-try-again", why = self.wording.complaint(error).to_string()));
        }
    }

    fn play(&mut self, bout: &mut Bout, mut save: Option<&mut SavedMatch>) -> Result<(), Failure> {
        let (wording, computers) = (self.wording, self.computers);
        let mut keep = |bout: &Bout| save.as_mut().map_or(Ok(()), |save| save.keep(bout, computers));
        keep(bout)?;
        let mut solver = None;
        if computers.contains(&Some(Strategy::Perfect)) && !bout.is_finished() {
            solver = Solver::new(&bout.rules.swings(&bout.grids), bout.position(), &Deadline::none());
        }
        let aids = Aids { solver: solver.as_ref(), avoid_traps: false };
        tell(&say!(wording, "keyboard-how-to-move"));
        while !bout.is_finished() {
            let (number, [first, second]) = (bout.rounds().len() + 1, bout.score());
            let heading = say!(wording, "keyboard-round", number = number, first = first, second = second);
            tell(&format!("\n{heading}\n{}", grid_text::grids(bout)));
            // The computer commits before anyone is asked.
            let chosen = [0, 1].map(|p| computers[p].map(|strategy| strategy.choose(bout, p, aids, &mut self.rng)));
            let take = |p: usize| chosen[p].or_else(|| self.ask_move(bout, p));
            let Some(cells) = take(0).and_then(|first| Some([first, take(1)?])) else { break };
            let before = bout.position().walks;
            bout.play(cells);
            keep(bout)?;
            let mut sentences = Vec::from([0, 1].map(|p| {
                let step = wording.move_name(&bout.grids[p], before[p], cells[p]);
                say!(wording, "keyboard-plays", name = bout.names[p].as_str(), step = step)
            }));
            sentences.push(format!("{}.", wording.round(bout, number)));
            sentences.extend(wording.events(bout, number));
            tell(&sentences.join(" "));
        }
        tell("");
        Ok(())
    }

    fn ask_move(&self, bout: &Bout, player: usize) -> Option<Cell> {
        let (grid, walk, wording) = (&bout.grids[player], bout.position().walks[player], self.wording);
        if walk.is_trapped() {
            return Some(NOWHERE);
        }
        loop {
            let word =
                ask(&format!("{}: {}", bout.names[player], wording.move_choices(grid, walk)), self.echo(), wording)?;
            match moves::resolve(grid, walk, Some(&word)) {
                Ok(cell) => return Some(cell),
                // The complaint would quote the slip, and so hint at the move.
                Err(_) if self.echo() == Echo::Hidden => tell(&say!(wording, "keyboard-secret-slip")),
                Err(error) => {
                    tell(&say!(wording, "keyboard-try-again", why = format!("{}.", wording.complaint(error).message())))
                }
            }
        }
    }
}
