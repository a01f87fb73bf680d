//! The words of the Pennies vs Paperclips commands, all but `draw`.

use clap::Args;

use super::covers::CoverWords;
use super::numbers::up_to;
use super::piece::PieceWord;
use crate::command::Reader;
use crate::command::analyze::Analyze;
use crate::command::boards::FindBoards;
use crate::command::census::TakeCensus;
use crate::command::check::CheckTyped;
use crate::command::circuit::FindCircuit;
use crate::command::count::Count;
use crate::command::grade::Grade;
use crate::command::piece::{AnalyzePieces, CountCovers, ProveCover};
use crate::command::prove::{Prove, ProveAlong};
use crate::command::record::Record;
use crate::diagnostic::{Diagnostic, Result};
use crate::figure::TextSize;
use crate::figure::paper::Paper;
use crate::tiling::board::Board;
use crate::tiling::board::penny::{self, MOST_PLACED};
use crate::tiling::conjecture::{self, Family};
use crate::tiling::piece::{Piece, fitting_pennies};
use crate::tiling::proof::Method;

#[derive(Args)]
#[group(skip)]
pub struct ProveWords {
    /// A size (8x6), a name (redux), rows from the top ("###/#.#/###"), a file, or - for standard input
    pub board: String,
    /// Column and row from the lower left: 2,3 or "(2,3)" or b3
    #[arg(value_name = "PENNY")]
    pub pennies: Vec<String>,
    /// The kind of proof
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub method: Method,
    /// Cut a circuit of your own, written as for `verify`: "a1 a2 b2 b1", or a file
    #[arg(long, value_name = "CIRCUIT", visible_alias = "circuit", conflicts_with = "method")]
    pub along: Option<String>,
    #[command(flatten)]
    pub piece: PieceWord,
}

impl ProveWords {
    pub fn read_with(&self, piece: Piece, reader: &mut Reader) -> Result<ProveCover> {
        if self.along.is_some() {
            let error = Diagnostic::new("a circuit proves only games with dominoes");
            return Err(error.command_hint("leave out --along, or --piece"));
        }
        Ok(ProveCover { game: reader.game(&self.board, &self.pennies)?, piece, method: self.method })
    }

    pub fn read(&self, reader: &mut Reader) -> Result<ProveAlong> {
        let game = reader.game(&self.board, &self.pennies)?;
        let circuit = self.along.as_ref().map(|word| reader.circuit(word, &game.board)).transpose()?;
        Ok(ProveAlong { prove: Prove { game, method: self.method }, circuit })
    }
}

#[derive(Args)]
#[group(skip)]
pub struct CircuitWords {
    /// A size (8x6), a name (redux), rows from the top ("###/#.#/###"), a file, or - for standard input
    pub board: String,
}

impl CircuitWords {
    pub fn read(&self, reader: &mut Reader) -> Result<FindCircuit> {
        Ok(FindCircuit { board: reader.board(&self.board)? })
    }
}

#[derive(Args)]
#[group(skip)]
pub struct CountWords {
    #[command(flatten)]
    pub piece: PieceWord,
    /// A size (8x6), a name (redux), rows from the top ("###/#.#/###"), a file, or - for standard input
    pub board: String,
    /// Column and row from the lower left: 2,3 or "(2,3)" or b3
    #[arg(value_name = "PENNY")]
    pub pennies: Vec<String>,
    #[command(flatten)]
    pub covers: CoverWords,
}

impl CountWords {
    pub fn read_with(&self, piece: Piece, reader: &mut Reader) -> Result<CountCovers> {
        Ok(CountCovers { game: reader.game(&self.board, &self.pennies)?, piece })
    }

    pub fn read(&self, reader: &mut Reader) -> Result<Count> {
        Ok(Count { game: reader.game(&self.board, &self.pennies)? })
    }
}

#[derive(Args)]
#[group(skip)]
pub struct AnalyzeWords {
    /// A size (8x6), a name (redux), rows from the top ("###/#.#/###"), a file, or - for standard input
    pub board: String,
    /// For the map, all the pennies but the last: 2,3 or "(2,3)" or b3 [default: some that show exceptions]
    pub penny: Vec<String>,
    /// The same as PENNY
    #[arg(long, value_name = "PENNY", conflicts_with = "penny")]
    pub first: Option<String>,
    /// How many pennies a placement has, from 1 to 8 [default: 2; with --piece, the fewest that could leave a cover]
    #[arg(long, value_name = "N", value_parser = up_to::<MOST_PLACED>)]
    pub pennies: Option<u8>,
    #[command(flatten)]
    pub piece: PieceWord,
}

impl AnalyzeWords {
    pub fn is_of_two_pennies(&self) -> bool {
        self.pennies.is_none_or(|pennies| pennies == 2)
    }

    pub fn read(&self, reader: &mut Reader) -> Result<Analyze> {
        let TakeCensus { board, fixed, .. } = self.read_census(reader)?;
        Ok(Analyze { board, first: fixed.first().copied() })
    }

    pub fn read_with(&self, piece: Piece, reader: &mut Reader) -> Result<AnalyzePieces> {
        let board = reader.board(&self.board)?;
        let usual = fitting_pennies(&board, piece);
        let TakeCensus { board, pennies, fixed } = self.on(board, usual)?;
        Ok(AnalyzePieces { board, piece, pennies, fixed })
    }

    pub fn read_census(&self, reader: &mut Reader) -> Result<TakeCensus> {
        self.on(reader.board(&self.board)?, 2)
    }

    /// With the `usual` number of pennies, unless another is given.
    fn on(&self, board: Board, usual: usize) -> Result<TakeCensus> {
        let words = if self.first.is_some() { self.first.as_slice() } else { &self.penny };
        let (fixed, pennies) = (penny::place(&board, words)?, self.pennies.map_or(usual, usize::from));
        if words.is_empty() || fixed.len() + 1 == pennies {
            return Ok(TakeCensus { board, pennies, fixed });
        }
        let (needed, advice) = match pennies - 1 {
            0 => ("no other penny".into(), "give no square".into()),
            1 => ("one first penny".into(), "give one square, such as 2,3".into()),
            others => (format!("all pennies but the last, {others}"), format!("give {others} squares, or none")),
        };
        let error = Diagnostic::new(format!("the map needs {needed}, not {}", fixed.len()))
            .hint(format!("{advice}; `pennyclip prove` decides a whole game"));
        Err(match fixed.len() + 1 {
            more if more <= MOST_PLACED.into() => {
                error.hint(format!("--pennies {more} maps one more penny beside those"))
            }
            _ => error,
        })
    }
}

#[derive(Args)]
#[group(skip)]
pub struct BoardsWords {
    /// How many squares the boards have
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub squares: u64,
    /// Such as "balanced and not can be tiled"; also: has a circuit, has a hole, obeys the color rule
    #[arg(long, value_name = "STATEMENT")]
    pub r#where: Option<String>,
    /// How many to show, the most compact first
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = up_to::<120>)]
    pub show: u8,
}

impl BoardsWords {
    pub fn read(&self) -> Result<FindBoards> {
        let statement = self.r#where.as_deref().map(conjecture::read_statement).transpose()?;
        Ok(FindBoards { squares: self.squares, statement, show: self.show })
    }
}

#[derive(Args)]
#[group(skip)]
pub struct CheckWords {
    /// What the student said, in quotes. With a second claim, finds a game that tells the two apart
    #[arg(value_name = "CLAIM", required_unless_present = "vocabulary")]
    pub claims: Vec<String>,
    /// rectangles:N, strips:N, connected:N, odd:N, two-rows:N, even-area:N, even-squares:N, odd-squares:N or one board [default: rectangles:8 and connected:10]
    #[arg(long, value_name = "FAMILY")]
    pub on: Vec<String>,
    /// Check with this many pennies, from 1 to 4 [default: as many as the claim says, or 2]
    #[arg(long, value_name = "N", value_parser = up_to::<4>)]
    pub pennies: Option<u8>,
    /// The start of a sentence that the claim may finish, such as "Pennies win exactly when"
    #[arg(long, value_name = "WORDS")]
    pub stem: Option<String>,
    /// List the wordings that are understood
    #[arg(long, conflicts_with = "claims")]
    pub vocabulary: bool,
}

impl CheckWords {
    /// The claims as typed. More than two can only be one that lost its quotes.
    pub fn texts(&self) -> Vec<String> {
        let is_loose = self.claims.len() > 2 || self.claims.iter().all(|claim| !claim.contains(' '));
        if is_loose { vec![self.claims.join(" ")] } else { self.claims.clone() }
    }

    pub fn read(&self, reader: &mut Reader) -> Result<CheckTyped> {
        let mut readings = Vec::new();
        for text in self.texts() {
            let mut reading = reader.claim(&text, self.stem.as_deref())?;
            if let Some(count) = self.pennies {
                reading.claim = reading.claim.with_pennies(count)?;
            }
            readings.push(reading);
        }
        let family = |word: &String| Family::read(word, reader.files).map_err(|error| error.about(word));
        Ok(CheckTyped { readings, families: self.on.iter().map(family).collect::<Result<_>>()? })
    }
}

#[derive(Args)]
#[group(skip)]
pub struct GradeWords {
    /// A record sheet as CSV, TSV, a workbook or a pasted table (- for standard input), or a file handed in from play.html; or several, or a folder
    #[arg(required = true, value_name = "SHEET")]
    pub sheets: Vec<String>,
    /// The board that was played, wherever a sheet names none
    #[arg(long)]
    pub board: Option<String>,
    /// Say what a column holds, by its heading or letter: winner="Our result", group=B, ignore=F. May be repeated
    ///
    /// The roles are group, name, class, board, width, height, game, penny, penny-row-first, x, y, pennies, winner,
    /// loser, paperclips-won, pennies-won (for a yes or no), penny-player, paperclip-player, circuit, cover, stuck,
    /// conjecture, reason, reading, comment, teachers-comment, timestamp and ignore.
    #[arg(long, value_name = "ROLE=COLUMN")]
    pub column: Vec<String>,
    /// The start of the sentence that pupils finished, wherever a sheet gives none: "Pennies win exactly when"
    #[arg(long, value_name = "WORDS")]
    pub stem: Option<String>,
    /// Judge conjectures on these too: a board, or a family as for check [default: only the boards that a group played]
    #[arg(long, value_name = "FAMILY")]
    pub on: Vec<String>,
    /// Give the color argument in the feedback, instead of leaving it to be found
    #[arg(long)]
    pub explain: bool,
    /// The paper to print on [default: letter]
    #[arg(long, value_enum, ignore_case = true)]
    pub paper: Option<Paper>,
    /// The size of the feedback's text, up to 24; figures grow with it [default: 11; 14 on A3]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    pub text_size: Option<TextSize>,
    /// Put the groups' names and own words on the slides for the discussion
    #[arg(long)]
    pub names: bool,
}

impl GradeWords {
    pub fn read(&self, reader: &mut Reader) -> Result<Grade> {
        let board = match &self.board {
            Some(name) => Some((name.clone(), reader.board(name)?)),
            None => None,
        };
        let family = |word: &String| Family::read(word, reader.files).map_err(|error| error.about(word));
        let further = self.on.iter().map(family).collect::<Result<_>>()?;
        Ok(Grade {
            columns: self.column.iter().map(|text| text.parse()).collect::<Result<_>>()?,
            readings: Vec::new(),
            stem: self.stem.clone(),
            further,
            explains: self.explain,
            shows_names: self.names,
            sheets: self.sheets.clone(),
            board,
            paper: self.paper.unwrap_or(reader.paper),
            text_size: self.text_size,
        })
    }
}

#[derive(Args)]
#[group(skip)]
pub struct RecordWords {
    pub board: String,
    /// The pennies of the example row.
    pub pennies: Vec<String>,
    #[arg(long, default_value_t = 11, value_parser = up_to::<60>)]
    pub games: u8,
    #[arg(long = "pennies", value_name = "N", value_parser = up_to::<MOST_PLACED>)]
    pub penny_count: Option<u8>,
}

impl RecordWords {
    pub fn read(&self, reader: &mut Reader) -> Result<Record> {
        Ok(Record { example: reader.game(&self.board, &self.pennies)?, games: self.games, pennies: self.penny_count })
    }
}
