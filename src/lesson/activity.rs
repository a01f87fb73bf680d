//! What a pupil can do on screen in the place of a command's figure or table. None of it holds an answer.

use std::mem::discriminant;

use clap::{Args, Subcommand};

use crate::choice::Choice;
use crate::command::check::{Checked, CheckedClaim};
use crate::command::draw::{DrawnBoard, Kind};
use crate::command::record::RecordTable;
use crate::diagnostic::{Diagnostic, Result};
use crate::input::Files;
use crate::storyboard::diagram::{Diagram, Mark};
use crate::syntax::numbers::up_to;
use crate::tiling::board::penny::{self, MOST_PLACED};
use crate::tiling::board::{Board, Pair, Square, named, notation};
use crate::tiling::conjecture::Family;
use crate::tiling::piece::Piece;
use crate::tiling::proof::{Game, Side};
use crate::web::api::{Challenge, require_playable};

/// What a block of commands brings to the screen.
#[derive(Clone, Default)]
pub struct OnScreen {
    pub activities: Vec<Activity>,
    /// The last that it names.
    pub board: Option<Board>,
}

/// A board that is left out is the last one that pupils have seen.
#[derive(Clone)]
pub enum Activity {
    Play {
        board: Option<Board>,
        /// In each game. Without it, two, or one on an odd board.
        pennies: Option<u8>,
        /// Whether pupils may make a board of their own from it.
        is_painted: bool,
    },
    /// Play with another piece.
    Pieces {
        board: Option<Board>,
        piece: Piece,
        /// In each game. Without it, the fewest that could leave a cover.
        pennies: Option<u8>,
        /// The teacher's own pennies, which stay.
        placed: Vec<Square>,
        is_painted: bool,
    },
    /// A board to color, so as to prove that the piece cannot cover it.
    Coloring(Game, Piece),
    /// Games to play, in the place of a table to write them in.
    Record {
        board: Board,
        games: u8,
        pennies: usize,
        example: Option<(Vec<Square>, Side)>,
    },
    /// The teacher's claim, restated, with the words for the boards that `--on` names.
    Claim {
        claim: String,
        words: String,
        pennies: u8,
        on: Vec<String>,
        board: Option<Board>,
    },
    Conjecture {
        stem: Option<String>,
        board: Option<Board>,
    },
    Build(Challenge),
    Boxing,
    /// The task's figures and tables stay as they are on paper.
    Still,
}

/// A question's board, to draw on.
pub struct Sketch {
    pub diagram: Diagram,
    pub pencil: Pencil,
    /// The teacher's own paperclips, which the pupil may move.
    pub clips: Vec<Pair>,
    pub asks_winner: bool,
    pub caption: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Pencil {
    Paperclips,
    Line,
    LineAndPaperclips,
    Window { width: u16 },
}

/// `onscreen`, which prints nothing and has no slide.
#[derive(Args)]
#[group(skip)]
pub struct OnScreenWords {
    #[command(subcommand)]
    wanted: Wanted,
}

#[derive(Subcommand)]
enum Wanted {
    Play {
        board: Option<String>,
        #[arg(conflicts_with_all = ["pennies", "paint"])]
        placed: Vec<String>,
        #[arg(long, value_parser = |word: &str| if word == "0" { Ok(0) } else { up_to::<MOST_PLACED>(word) })]
        pennies: Option<u8>,
        #[arg(long)]
        paint: bool,
        #[arg(long, alias = "tile")]
        piece: Option<String>,
    },
    #[command(aliases = ["coloring", "colour", "colouring"])]
    Color {
        board: String,
        pennies: Vec<String>,
        #[arg(long, alias = "tile")]
        piece: Option<String>,
    },
    Build {
        challenge: String,
    },
    Conjecture {
        #[arg(long)]
        stem: Option<String>,
        #[arg(long, alias = "board")]
        on: Option<String>,
    },
    Boxing,
    Still,
}

impl OnScreenWords {
    pub fn read(&self, files: &dyn Files) -> Result<Activity> {
        let board = |word: &Option<String>| word.as_deref().map(|word| playable(word, files)).transpose();
        Ok(match &self.wanted {
            Wanted::Play { board: word, placed, pennies, paint, piece } => {
                let (board, pennies, is_painted) = (board(word)?, *pennies, *paint);
                let placed = board.as_ref().map(|board| placed_on(board, placed)).transpose()?.unwrap_or_default();
                match Piece::unless_domino(piece.as_deref())? {
                    Some(piece) => Activity::Pieces { board, piece, pennies, placed, is_painted },
                    None if placed.is_empty() && pennies != Some(0) => Activity::Play { board, pennies, is_painted },
                    None => {
                        let error = format!("with paperclips, pupils place from 1 to {MOST_PLACED} pennies themselves");
                        return Err(Diagnostic::new(error).hint("add --piece, or set a game of your own with `draw`"));
                    }
                }
            }
            Wanted::Color { board, pennies, piece } => {
                let (board, piece) = (playable(board, files)?, Piece::unless_domino(piece.as_deref())?);
                let pennies = placed_on(&board, pennies)?;
                Activity::Coloring(Game::new(board, pennies), piece.unwrap_or(Piece::DOMINO))
            }
            Wanted::Build { challenge } => {
                Activity::Build(Challenge::read(challenge).map_err(|error| error.about(challenge))?)
            }
            Wanted::Conjecture { stem, on } => {
                let stem = stem.as_deref().map(|stem| stem.trim_end_matches(['.', '…', '_', ' ']).into());
                Activity::Conjecture { stem, board: board(on)? }
            }
            Wanted::Boxing => Activity::Boxing,
            Wanted::Still => Activity::Still,
        })
    }
}

fn playable(word: &str, files: &dyn Files) -> Result<Board> {
    let board = notation::read(word, files).map_err(|error| error.about(word))?.board;
    require_playable(&board).map_err(|error| error.about(word))?;
    Ok(board)
}

fn placed_on(board: &Board, words: &[String]) -> Result<Vec<Square>> {
    penny::place(board, &[words.join(" ")])
}

pub fn is_playable(board: &Board) -> bool {
    board.size() >= 2 && require_playable(board).is_ok()
}

impl OnScreen {
    /// `read` is the last that the command read. A claim's board is not among those.
    pub fn name_board(&mut self, read: Option<&Board>) {
        let own = self.activities.iter().find_map(|activity| match activity {
            Activity::Claim { board, .. } | Activity::Play { board, .. } | Activity::Pieces { board, .. } => {
                board.as_ref()
            }
            Activity::Coloring(game, _) => Some(&game.board),
            _ => None,
        });
        self.board = read.or(own).cloned();
    }

    pub fn add(&mut self, other: Self) {
        self.activities.extend(other.activities);
        self.board = other.board.or(self.board.take());
    }
}

impl Activity {
    /// In the place of a life-size board.
    pub fn play(board: &Board, piece: Option<Piece>) -> Self {
        let board = Some(board.clone());
        match piece {
            Some(piece) => Self::Pieces { board, piece, pennies: None, placed: Vec::new(), is_painted: false },
            None => Self::Play { board, pennies: None, is_painted: false },
        }
    }

    pub fn record(table @ RecordTable { example, games, .. }: &RecordTable) -> Option<Self> {
        let (board, pennies) = (example.game.board.clone(), &example.game.pennies);
        let example = (!pennies.is_empty()).then(|| (pennies.clone(), example.winner()));
        is_playable(&board).then_some(Self::Record { board, games: *games, pennies: table.pennies, example })
    }

    /// `typed` are the claims in the teacher's words, and `on` the words that gave `families`.
    pub fn claims(checked: &Checked, typed: &[String], on: &[String], families: &[Family]) -> Vec<Self> {
        let (mut words_on, mut boards) = (Vec::new(), Vec::new());
        for (word, family) in on.iter().zip(families) {
            match family {
                Family::One(board) if !is_playable(board) => return Vec::new(),
                // The page has none of the lesson's files.
                Family::One(board) => {
                    words_on.push(named::word_for(board));
                    boards.push(board);
                }
                _ => words_on.push(word.clone()),
            }
        }
        let activity = |(checked, words): (&CheckedClaim, &String)| {
            let named = checked.claim.families().into_iter().flatten().find_map(|family| match family {
                Family::One(board) => Some(board).filter(is_playable),
                _ => None,
            });
            Self::Claim {
                claim: checked.claim.to_string(),
                words: words.clone(),
                pennies: checked.claim.penny_count(),
                on: words_on.clone(),
                board: boards.first().copied().cloned().or(named),
            }
        };
        checked.claims.iter().zip(typed).map(activity).collect()
    }
}

impl Sketch {
    /// A board that asks who wins, or for a circuit.
    pub fn asking(board: &Board, pennies: &[Square], pencil: Pencil) -> Option<Self> {
        let diagram = Diagram { pennies: pennies.into(), ..Diagram::new(board, []) };
        let asks_winner = matches!(pencil, Pencil::Paperclips);
        is_playable(board).then_some(Self { diagram, pencil, clips: Vec::new(), asks_winner, caption: None })
    }

    /// What the key adds to the `question` tells what the pupil is to draw. `None` if there is nothing to do on it.
    pub fn of_drawing(question: &DrawnBoard, key: Option<&DrawnBoard>, kind: Kind) -> Option<Self> {
        let mut diagram = question.diagram.clone();
        if question.winner.is_some()
            || question.table.is_some()
            || diagram.general.is_general()
            || diagram.piece().is_some()
            || !is_playable(&diagram.board)
        {
            return None;
        }
        let has_circuit = diagram.marks.iter().any(|mark| matches!(mark, Mark::Circuit(_) | Mark::Trace(_)));
        let pencil_for = |mark: &Mark| match mark {
            Mark::Circuit(_) if diagram.pennies.is_empty() => Some(Pencil::Line),
            Mark::Circuit(_) | Mark::Path(..) | Mark::Band(..) if !has_circuit => Some(Pencil::LineAndPaperclips),
            Mark::Window([from, to]) => Some(Pencil::Window { width: from.x.abs_diff(to.x) + 1 }),
            _ => None,
        };
        let is_new = |mark: &&Mark| !diagram.marks.iter().any(|shown| discriminant(shown) == discriminant(*mark));
        let pencil = key.and_then(|key| key.diagram.marks.iter().filter(is_new).find_map(pencil_for));
        let asks_winner = matches!(kind, Kind::Puzzles { .. }) || key.is_some_and(|key| key.winner.is_some());
        let mut clips = Vec::new();
        if pencil.is_none() {
            for mark in diagram.marks.extract_if(.., |mark| matches!(mark, Mark::Clips(..))) {
                if let Mark::Clips(_, laid) = mark {
                    clips.extend(laid);
                }
            }
        }
        // The key's winner would be for the teacher's paperclips left where they are.
        let asks_winner = asks_winner && clips.is_empty();
        let has_work = pencil.is_some() || asks_winner || !diagram.pennies.is_empty();
        let (pencil, caption) = (pencil.unwrap_or(Pencil::Paperclips), question.caption.clone());
        has_work.then_some(Self { diagram, pencil, clips, asks_winner, caption })
    }
}
