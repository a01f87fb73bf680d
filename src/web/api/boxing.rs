//! The Paper Boxing view's questions. Each carries the whole match, written as in a match file.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::account::Account;
use super::figures::{Download, Image};
use super::reply::{Reply, Result};
use crate::boxing::match_file::{self, MatchFile};
use crate::boxing::position::{Cell, NOWHERE};
use crate::boxing::solver::Solver;
use crate::boxing::strategy::{self, Aids, Strategy};
use crate::boxing::{Bout, Grid, Number, Rules, moves};
use crate::budget::Budget;
use crate::command::Failure;
use crate::command::boxing::replay::Replay;
use crate::diagnostic::{Diagnostic, cause};
use crate::figure::Look;
use crate::figure::boxing::{grid, plain};
use crate::scene::point;
use crate::wording::Wording;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deal {
    #[serde(default)]
    rules: Vec<String>,
    seed: u64,
    /// A grid that is hard to win with, for an opponent.
    #[serde(default)]
    awkward: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    r#match: Box<RawValue>,
    /// The round to play, with nothing for the computer or for a trapped player.
    moves: Option<[Option<String>; 2]>,
    #[serde(default)]
    seed: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timeline {
    r#match: Box<RawValue>,
    #[serde(default)]
    pub review: bool,
    download: Option<Download>,
}

#[derive(Serialize)]
pub struct Dealt {
    grid: Grid,
}

#[derive(Serialize)]
pub struct Standing {
    players: [Player; 2],
    score: [u8; 2],
    headline: String,
    finished: bool,
    rounds: Vec<String>,
    /// The match as a file to save.
    file: String,
}

#[derive(Serialize)]
struct Player {
    name: String,
    moves: Vec<&'static str>,
    choices: Vec<Step>,
    picture: Image,
}

#[derive(Serialize)]
struct Step {
    cell: Cell,
    r#move: Option<&'static str>,
    number: Number,
}

#[derive(Serialize)]
struct Pages {
    figures: Vec<Image>,
    /// The same, in parts.
    accounts: Vec<Account>,
}

impl Deal {
    pub fn answer(&self) -> Result<Dealt> {
        let rules = Rules::read(self.rules.iter().map(String::as_str))?;
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        Ok(Dealt {
            grid: if self.awkward { strategy::awkward_order(rules, &mut rng) } else { Grid::random(rules, &mut rng) },
        })
    }
}

impl Round {
    pub fn needs_solver(&self) -> bool {
        self.moves.is_some()
            && read(&self.r#match, &Wording::default())
                .is_ok_and(|record| record.computers.contains(&Some(Strategy::Perfect)))
    }

    pub fn answer(&self, look: &Look, budget: &dyn Budget) -> Result<Standing> {
        let MatchFile { mut bout, computers, .. } = read(&self.r#match, &look.wording)?;
        if let Some(words) = &self.moves {
            if bout.is_finished() {
                return Err(Diagnostic::new("the match is over")
                    .because(cause!("complaint-match-over"))
                    .hint("start a new one")
                    .into());
            }
            let (position, mut rng) = (bout.position(), ChaCha8Rng::seed_from_u64(self.seed));
            let solve = || Solver::new(&bout.rules.swings(&bout.grids), position, budget).ok_or_else(Failure::stopped);
            let solver = self.needs_solver().then(solve).transpose()?;
            let mut cell = |p: usize| match computers[p] {
                Some(strategy) => {
                    Ok(strategy.choose(&bout, p, Aids { solver: solver.as_ref(), avoid_traps: false }, &mut rng))
                }
                None => moves::resolve(&bout.grids[p], position.walks[p], words[p].as_deref())
                    .map_err(|error| error.within(&bout.names[p])),
            };
            let cells = [cell(0)?, cell(1)?];
            bout.play(cells);
        }
        let wording = &look.wording;
        let told = |number| {
            let mut sentences = vec![format!("{}.", wording.round(&bout, number))];
            sentences.extend(wording.events(&bout, number));
            sentences.join(" ")
        };
        Ok(Standing {
            players: [0, 1].map(|seat| Player::new(&bout, seat, look)),
            score: bout.score(),
            headline: wording.match_headline(&bout),
            finished: bout.is_finished(),
            rounds: (1..=bout.rounds().len()).map(told).collect(),
            file: match_file::json::write(&bout, computers),
        })
    }
}

impl Player {
    fn new(bout: &Bout, seat: usize, look: &Look) -> Self {
        let walk = bout.position().walks[seat];
        let step = |cell| Step { cell, r#move: moves::direction(walk.at, cell), number: bout.grids[seat].at(cell) };
        Self {
            name: bout.names[seat].clone(),
            moves: match_file::directions(bout, seat),
            choices: walk
                .moves()
                .into_iter()
                .filter(|&cell| cell != NOWHERE && !bout.is_finished())
                .map(step)
                .collect(),
            picture: Image::new(&plain::player(bout, seat, true, look))
                .with_squares(point(0.0, grid::HEAD), grid::SIDE),
        }
    }
}

impl Timeline {
    pub fn answer(&self, look: &Look, budget: &dyn Budget) -> Result<Reply> {
        let replayed =
            Replay { file: read(&self.r#match, &look.wording)?, review_from: self.review.then_some(1) }.run(budget)?;
        match &self.download {
            Some(download) => download.file(look, |look| replayed.pages(look)),
            None => Reply::json(&Pages {
                figures: replayed.pages(look).iter().map(|page| Image::titled(&page.scene)).collect(),
                accounts: [Account::of_timeline(&replayed.bout, look)]
                    .into_iter()
                    .chain(replayed.review.iter().map(|review| Account::of_review(&replayed.bout, review, look)))
                    .collect(),
            }),
        }
    }
}

fn read(written: &RawValue, wording: &Wording) -> Result<MatchFile> {
    let mut file = match_file::read_typed(written.get(), &wording.player_names())?;
    file.slip.take().map_or(Ok(file), |slip| Err(slip.into()))
}
