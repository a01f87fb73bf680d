//! The one list of commands. `Options` are the flags that say what becomes of the answer, which differ between the
//! terminal and a lesson.

use std::time::Duration;

use clap::{Args, Subcommand};

use super::boxing::{GridsWords, NewWords, PlayWords, ReplayWords, SolveWords, TournamentWords};
use super::draw::DrawWords;
use super::numbers::Patience;
use super::tiling::{AnalyzeWords, BoardsWords, CheckWords, CircuitWords, CountWords, GradeWords, ProveWords};

#[derive(Subcommand)]
pub enum Command<Options: Args> {
    /// Say who wins a game, and draw the proof step by step
    #[command(before_help = "Example: pennyclip prove 8x8 2,3 6,6")]
    Prove {
        #[command(flatten)]
        words: ProveWords,
        #[command(flatten)]
        patience: Patience,
        #[command(flatten)]
        options: Options,
    },
    /// Find a circuit through every square of a board, or say why there is none
    #[command(before_help = "Example: pennyclip circuit redux")]
    Circuit {
        #[command(flatten)]
        words: CircuitWords,
        #[command(flatten)]
        patience: Patience,
        #[command(flatten)]
        options: Options,
    },
    /// Draw one figure for your own document: a board, a grid of boards, puzzles, or a life-size board
    #[command(before_help = "Example: pennyclip draw 6x4 1,4 4,2 --cover -o cover.png", args_override_self = true)]
    Draw {
        #[command(flatten)]
        words: Box<DrawWords>,
        #[command(flatten)]
        options: Options,
    },
    /// Mark the record sheets of a class, and write feedback for each group
    #[command(before_help = "Example: pennyclip grade samples/records.csv --board 4x4")]
    Grade {
        #[command(flatten)]
        words: GradeWords,
        #[command(flatten)]
        options: Options,
    },
    /// Test what a student claims, and draw the smallest counterexample
    #[command(before_help = "Example: pennyclip check \"pennies win if they are in the same row\"")]
    Check {
        #[command(flatten)]
        words: CheckWords,
        #[command(flatten)]
        options: Options,
    },
    /// Decide every placement of two pennies on a board, or of another number
    #[command(before_help = "Example: pennyclip analyze narrows")]
    Analyze {
        #[command(flatten)]
        words: AnalyzeWords,
        #[command(flatten)]
        options: Options,
    },
    /// Count the covers of a board exactly, and draw them all or a sample
    #[command(before_help = "Example: pennyclip count 8x8")]
    Count {
        #[command(flatten)]
        words: CountWords,
        #[command(flatten)]
        options: Options,
    },
    /// Find the boards that fit a statement, and draw a contact sheet
    #[command(before_help = "Example: pennyclip boards --squares 8 --where \"has a circuit\"")]
    Boards {
        #[command(flatten)]
        words: BoardsWords,
        #[command(flatten)]
        options: Options,
    },
    /// Paper Boxing: replay, solve, play, new, draw, tournament
    #[command(subcommand, before_help = "Example: pennyclip boxing replay samples/match.txt")]
    Boxing(BoxingCommand<Options>),
}

#[derive(Subcommand)]
pub enum BoxingCommand<Options: Args> {
    /// Print a match's score sheet, and draw its timeline and a slide for each round
    #[command(before_help = "Example: pennyclip boxing replay samples/match.txt --review")]
    Replay {
        #[command(flatten)]
        words: ReplayWords,
        #[command(flatten)]
        options: Options,
    },
    /// Give the exact value of a position, and each player's best mix of moves
    #[command(before_help = "Example: pennyclip boxing solve samples/match.txt --after 8")]
    Solve {
        #[command(flatten)]
        words: SolveWords,
        #[command(flatten)]
        options: Options,
    },
    /// Play at the keyboard, against the computer or a friend
    #[command(before_help = "Example: pennyclip boxing play --against perfect")]
    Play {
        #[command(flatten)]
        words: PlayWords,
        #[command(flatten)]
        options: Options,
    },
    /// Make grids to print, and a match file to fill in
    #[command(before_help = "Example: pennyclip boxing new --blank --format pdf")]
    New {
        #[command(flatten)]
        words: NewWords,
        #[command(flatten)]
        options: Options,
    },
    /// Draw grids and paths for your own document, with no score
    #[command(before_help = "Example: pennyclip boxing draw samples/match.txt --after 3 --choices")]
    Draw {
        #[command(flatten)]
        words: GridsWords,
        #[command(flatten)]
        options: Options,
    },
    /// Play strategies against each other, and chart the results
    #[command(before_help = "Example: pennyclip boxing tournament --strategies greedy,win-small")]
    Tournament {
        #[command(flatten)]
        words: TournamentWords,
        #[command(flatten)]
        options: Options,
    },
}

impl<Options: Args> Command<Options> {
    /// Its name as it is typed, and its options.
    pub fn parts(&self) -> (&'static str, &Options) {
        match self {
            Self::Prove { options, .. } => ("prove", options),
            Self::Circuit { options, .. } => ("circuit", options),
            Self::Draw { options, .. } => ("draw", options),
            Self::Grade { options, .. } => ("grade", options),
            Self::Check { options, .. } => ("check", options),
            Self::Analyze { options, .. } => ("analyze", options),
            Self::Count { options, .. } => ("count", options),
            Self::Boards { options, .. } => ("boards", options),
            Self::Boxing(BoxingCommand::Replay { options, .. }) => ("boxing replay", options),
            Self::Boxing(BoxingCommand::Solve { options, .. }) => ("boxing solve", options),
            Self::Boxing(BoxingCommand::Play { options, .. }) => ("boxing play", options),
            Self::Boxing(BoxingCommand::New { options, .. }) => ("boxing new", options),
            Self::Boxing(BoxingCommand::Draw { options, .. }) => ("boxing draw", options),
            Self::Boxing(BoxingCommand::Tournament { options, .. }) => ("boxing tournament", options),
        }
    }

    /// For the commands that may seek a circuit.
    pub fn time_limit(&self) -> Option<Duration> {
        match self {
            Self::Prove { patience, .. } | Self::Circuit { patience, .. } => Some(patience.time_limit),
            Self::Draw { words, .. } => Some(words.patience.time_limit),
            _ => None,
        }
    }
}
