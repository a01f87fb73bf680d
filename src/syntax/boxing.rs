//! The words of the Paper Boxing commands.

use clap::Args;

use super::numbers::up_to;
use crate::boxing::match_file::MatchFile;
use crate::boxing::strategy::Strategy;
use crate::boxing::{Bout, Grid, NamedGrid, Rules, Variation, lone_grid};
use crate::command::Reader;
use crate::command::boxing::class::ReplayClass;
use crate::command::boxing::grids::{Grids, Subject};
use crate::command::boxing::new::Deal;
use crate::command::boxing::replay::Replay;
use crate::command::boxing::solve::Solve;
use crate::command::boxing::tournament::Compare;
use crate::diagnostic::{Diagnostic, Result};
use crate::figure::paper::Paper;
use crate::input;
use crate::plain_text::counted;

/// The most named grids in one figure.
const MAX_GRIDS: usize = 6;

#[derive(Args)]
#[group(skip)]
pub struct RulesFlag {
    /// Variations, with commas between
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true, value_name = "VARIATION")]
    rules: Vec<Variation>,
}

impl RulesFlag {
    pub fn rules(&self) -> Rules {
        self.rules.iter().copied().collect()
    }
}

#[derive(Args)]
#[group(skip)]
pub struct ReplayWords {
    /// A match as typed text or JSON; or several, or a folder of them
    #[arg(required = true, value_name = "MATCH")]
    pub matches: Vec<String>,
    /// Compare every move with best play
    #[arg(long)]
    pub review: bool,
    /// Review from this round on. Each round left out makes it several times quicker
    #[arg(long, value_name = "ROUND", value_parser = clap::value_parser!(u8).range(1..=15))]
    pub review_from: Option<u8>,
    /// After an illegal move, replay the match up to it
    #[arg(long)]
    pub partial: bool,
}

pub enum Replays {
    One(Box<Replay>),
    Class(ReplayClass),
}

impl ReplayWords {
    pub fn read(&self, reader: &mut Reader) -> Result<Replays> {
        let review_from = self.review_from.or(self.review.then_some(1));
        let open = |name: &str, reader: &Reader| {
            if self.partial { reader.partial_match(name) } else { reader.whole_match(name) }
        };
        let names = reader.match_names(&self.matches)?;
        if names == self.matches[..1] {
            let file = open(&names[0], reader)?;
            reader.notes.extend(file.notes.iter().cloned());
            return Ok(Replays::One(Box::new(Replay { file, review_from })));
        }
        let mut files = Vec::new();
        for name in names {
            let file = open(&name, reader);
            reader.notes.extend(file.iter().flat_map(|file| &file.notes).map(|note| format!("{name}: {note}")));
            files.push((name, file));
        }
        Ok(Replays::Class(ReplayClass { files, review_from }))
    }
}

#[derive(Args)]
#[group(skip)]
pub struct SolveWords {
    /// A match as typed text or JSON, with as many moves as have been played
    #[arg(value_name = "MATCH")]
    pub file: String,
    /// Solve the position after this many rounds [default: all that are given]
    #[arg(long, value_name = "ROUNDS")]
    pub after: Option<usize>,
}

impl SolveWords {
    pub fn read(&self, reader: &mut Reader) -> Result<Solve> {
        Ok(Solve { bout: position(&self.file, self.after, reader)? })
    }
}

#[derive(Args)]
#[group(skip)]
pub struct PlayWords {
    /// The computer's strategy [default: win-small]
    #[arg(long, value_enum, ignore_case = true, value_name = "STRATEGY")]
    pub against: Option<Strategy>,
    /// Two people at one keyboard
    #[arg(long, conflicts_with = "against")]
    pub two_players: bool,
    /// The two players [default: Red and Blue]
    #[arg(long, num_args = 2, value_names = ["FIRST", "SECOND"])]
    pub names: Vec<String>,
    #[command(flatten)]
    pub rules: RulesFlag,
    /// Go on with a saved match, or play on the grids of any match file
    #[arg(long, value_name = "MATCH", conflicts_with_all = ["rules", "names"])]
    pub resume: Option<String>,
    /// Makes the computer's grids and choices repeatable [default: from the clock]
    #[arg(long)]
    pub seed: Option<u64>,
    /// End with a review of every move
    #[arg(long)]
    pub review: bool,
}

#[derive(Args)]
#[group(skip)]
pub struct NewWords {
    #[command(flatten)]
    pub rules: RulesFlag,
    /// Another seed gives other grids
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// A named flexible grid for the first player, and after a comma for the second
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true, value_name = "NAME")]
    pub grid: Vec<NamedGrid>,
    /// Leave the grids empty
    #[arg(long, conflicts_with_all = ["grid", "seed"])]
    pub blank: bool,
    /// How many matches, each with its own grids
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to::<60>)]
    pub count: u8,
    /// The two players [default: Red and Blue]
    #[arg(long, num_args = 2, value_names = ["FIRST", "SECOND"])]
    pub names: Vec<String>,
    /// The paper to print on [default: letter]
    #[arg(long, value_enum, ignore_case = true)]
    pub paper: Option<Paper>,
}

impl NewWords {
    pub fn read(&self, reader: &mut Reader) -> Result<Deal> {
        if self.grid.len() > 2 {
            return Err(Diagnostic::new("--grid names more grids than there are players").hint("name one or two"));
        }
        let mut variations = self.rules.rules.clone();
        if !self.grid.is_empty() {
            variations.push(Variation::Flexible);
        }
        Ok(Deal {
            rules: variations.into_iter().collect(),
            names: reader.players(&self.names)?,
            grids: (!self.blank).then(|| [0, 1].map(|player| self.grid.get(player).copied())),
            seed: self.seed.wrapping_add(reader.seed),
            count: self.count,
            paper: self.paper.unwrap_or(reader.paper),
        })
    }

    pub fn deals_at_random(&self) -> bool {
        !self.blank && self.grid.len() < 2
    }
}

#[derive(Args)]
#[group(skip)]
pub struct GridsWords {
    /// A match as typed text or JSON, or a file that holds just one grid's numbers
    #[arg(value_name = "MATCH")]
    pub file: Option<String>,
    /// Draw the paths after this many rounds [default: all that are given]
    #[arg(long, value_name = "ROUNDS")]
    pub after: Option<usize>,
    /// Draw just this player's grid
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
    pub player: Option<u8>,
    /// Mark the squares that can be stepped to next
    #[arg(long)]
    pub choices: bool,
    /// Named flexible grids instead of a match, with commas between
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true, value_name = "NAME")]
    #[arg(conflicts_with_all = ["file", "after", "player", "choices"])]
    pub grid: Vec<NamedGrid>,
    /// One grid instead of a match: its fifteen numbers after START, row by row
    #[arg(long, value_name = "NUMBER", num_args = 1..)]
    #[arg(conflicts_with_all = ["file", "after", "player", "choices", "grid", "blank"])]
    pub numbers: Vec<String>,
    /// An empty grid instead of a match
    #[arg(long, conflicts_with_all = ["file", "after", "player", "choices", "grid"])]
    pub blank: bool,
    /// Words under the grids
    #[arg(long, value_name = "TEXT")]
    pub caption: Option<String>,
}

impl GridsWords {
    pub fn read(&self, reader: &mut Reader) -> Result<Grids> {
        let subject = match (&self.file, self.grid.len()) {
            (None, 0) if !self.numbers.is_empty() => {
                Subject::Lone(lone_grid::read(&self.numbers.join(" "), &mut reader.notes)?.into())
            }
            (Some(file), _) if let Some(grid) = self.lone_grid_in(file, reader) => Subject::Lone(grid.into()),
            (Some(file), _) => Subject::Played {
                bout: Box::new(position(file, self.after, reader)?),
                players: self.player.map_or(vec![0, 1], |number| vec![usize::from(number) - 1]),
                marks_choices: self.choices,
            },
            (None, 0) if self.blank => Subject::Blank,
            (None, 0) => {
                return Err(Diagnostic::new("there is nothing to draw")
                    .hint("name a match file, or give --numbers, --grid or --blank"));
            }
            (None, 1..=MAX_GRIDS) => Subject::Named(self.grid.clone()),
            (None, count) => {
                let error = Diagnostic::new(format!("{count} grids are past the limit of {MAX_GRIDS}"));
                return Err(error.hint("draw them in two figures"));
            }
        };
        Ok(Grids { subject, caption: self.caption.clone() })
    }

    /// The grid that `word` or its file holds, if there is nothing else. Standard input can be read only once.
    fn lone_grid_in(&self, word: &str, reader: &mut Reader) -> Option<Grid> {
        if word == "-" || self.after.is_some() || self.player.is_some() || self.choices {
            return None;
        }
        let text = match reader.files.exists(word) {
            true => input::pages(&reader.files.read(word).ok()?).ok()?.into_iter().next()?.text,
            false => word.into(),
        };
        lone_grid::read(&text, &mut reader.notes).ok()
    }
}

#[derive(Args)]
#[group(skip)]
pub struct TournamentWords {
    /// The class's match files, or a folder of them, to deal grids from [default: random grids]
    #[arg(value_name = "MATCH")]
    pub matches: Vec<String>,
    /// Two or more, with commas between
    #[arg(long, value_enum, value_delimiter = ',', ignore_case = true, default_value = "random,greedy,win-small")]
    pub strategies: Vec<Strategy>,
    /// How many pairs of grids to deal [default: 2000, or 20 with perfect, which solves each]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub deals: Option<u32>,
    /// Have the simple strategies look ahead, so that they are never trapped
    #[arg(long)]
    pub avoid_traps: bool,
    /// Another seed gives other deals
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    #[command(flatten)]
    pub rules: RulesFlag,
}

impl TournamentWords {
    pub fn read(&self, reader: &mut Reader) -> Result<Compare> {
        let bouts = self.class_matches(reader)?;
        let rules = match bouts.first() {
            Some(first) if self.rules.rules.is_empty() && bouts.iter().all(|bout| bout.rules == first.rules) => {
                first.rules
            }
            Some(_) if self.rules.rules.is_empty() => {
                let note = "The files differ in their rules, so the standard ones were used. --rules chooses others.";
                reader.notes.push(note.into());
                Rules::default()
            }
            _ => self.rules.rules(),
        };
        Ok(Compare {
            rules,
            strategies: self.strategies.clone(),
            grids: bouts.iter().flat_map(|bout| bout.grids).collect(),
            deals: self.deals,
            avoid_traps: self.avoid_traps,
            seed: self.seed,
        })
    }

    /// Every file that can be read.
    fn class_matches(&self, reader: &mut Reader) -> Result<Vec<Bout>> {
        let (mut bouts, mut faults) = (Vec::new(), Vec::new());
        for name in reader.match_names(&self.matches)? {
            match reader.partial_match(&name) {
                Ok(file) => bouts.push(file.bout),
                Err(fault) => faults.push(fault),
            }
        }
        if bouts.is_empty() && !faults.is_empty() {
            return Err(faults.swap_remove(0));
        }
        reader.notes.extend(faults.iter().map(|fault| format!("Left out {}.", fault.message())));
        Ok(bouts)
    }
}

/// The match in `file` as it stood `--after` some rounds, or the whole of it.
fn position(file: &str, after: Option<usize>, reader: &mut Reader) -> Result<Bout> {
    let MatchFile { bout, notes, .. } = reader.whole_match(file)?;
    reader.notes.extend(notes);
    let given = bout.rounds().len();
    let played = after.unwrap_or(given);
    if played > given {
        let error =
            Diagnostic::new(format!("--after {played} is past the end: the match has {}", counted(given, "round")));
        return Err(error.hint(format!("give a number from 0 to {given}")));
    }
    Ok(bout.until(played))
}
