//! The Paper Boxing view's questions. Each carries the whole match, written as in a match file.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::account::Account;
use super::figures::{Download, Image};
use super::line::Line;
use super::reply::{Reply, Result};
use crate::boxing::match_file::{self, MatchFile};
use crate::boxing::position::{Cell, NOWHERE};
use crate::boxing::review::Review;
use crate::boxing::solver::Solution;
use crate::boxing::strategy::{self, Aids, Strategy};
use crate::boxing::{Bout, Grid, Number, Rules, moves};
use crate::budget::Budget;
use crate::command::boxing::replay::Replayed;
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
    /// Best play along its line, if that has been found already.
    #[serde(skip)]
    pub solved: Option<Vec<Solution>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timeline {
    r#match: Box<RawValue>,
    #[serde(default)]
    review: bool,
    download: Option<Download>,
    /// As in a round.
    #[serde(skip)]
    pub solved: Option<Vec<Solution>>,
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
    pub fn line(&self) -> Option<Line> {
        self.moves.as_ref()?;
        let MatchFile { bout, computers, .. } = read(&self.r#match, &Wording::default()).ok()?;
        let perfect = computers.map(|computer| computer == Some(Strategy::Perfect));
        (perfect.contains(&true) && !bout.is_finished()).then(|| Line::next_round(&bout, perfect))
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
            let solved = self.line().map(|line| best_play(&line, self.solved.as_deref(), budget)).transpose()?;
            let solution = solved.as_ref().and_then(|solved| solved.first());
            let mut cell = |p: usize| match (computers[p], solution) {
                (Some(Strategy::Perfect), Some(solution)) => Ok(draw_from_mix(solution, p, &mut rng)),
                (Some(strategy), _) => Ok(strategy.choose(&bout, p, Aids::default(), &mut rng)),
                (None, _) => moves::resolve(&bout.grids[p], position.walks[p], words[p].as_deref())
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
    pub fn line(&self) -> Option<Line> {
        self.review.then(|| read(&self.r#match, &Wording::default()).ok()).flatten().map(|file| Line::whole(&file.bout))
    }

    pub fn answer(&self, look: &Look, budget: &dyn Budget) -> Result<Reply> {
        let bout = read(&self.r#match, &look.wording)?.bout;
        let solved = self.line().map(|line| best_play(&line, self.solved.as_deref(), budget)).transpose()?;
        let review = solved.map(|solutions| Review::of_solutions(&bout, 0, &solutions));
        let replayed = Replayed { bout, slip: None, review };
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

fn best_play(line: &Line, solved: Option<&[Solution]>, budget: &dyn Budget) -> Result<Vec<Solution>> {
    solved.map_or_else(|| line.solve(budget), |solved| Ok(solved.to_vec()))
}

/// The move that [`Strategy::Perfect`] makes with the same `rng`, with no need of a solver.
fn draw_from_mix(solution: &Solution, player: usize, rng: &mut ChaCha8Rng) -> Cell {
    let shares: Vec<_> = solution.moves[player].iter().zip(&solution.mixes[player]).collect();
    *shares.choose_weighted(rng, |share| *share.1).unwrap_or(&shares[0]).0
}

fn read(written: &RawValue, wording: &Wording) -> Result<MatchFile> {
    let mut file = match_file::read_typed(written.get(), &wording.player_names())?;
    file.slip.take().map_or(Ok(file), |slip| Err(slip.into()))
}
