//! The commands and their flags.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use crate::request::circuit::FindCircuit;
use crate::request::prove::Prove;

/// Picture proofs for Pennies vs Paperclips.
#[derive(Parser)]
#[command(name = "pennyclip", bin_name = "pennyclip", version, before_help = "Example: pennyclip prove 8x8 2,3 6,6")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Say who wins a game, and draw the proof step by step
    #[command(before_help = "Example: pennyclip prove 8x8 2,3 6,6")]
    Prove {
        #[command(flatten)]
        request: Prove,
        #[command(flatten)]
        patience: Patience,
        #[command(flatten)]
        output: Output,
    },
    /// Find a circuit through every square of a board, or say why there is none
    #[command(before_help = "Example: pennyclip circuit redux")]
    Circuit {
        #[command(flatten)]
        request: FindCircuit,
        #[command(flatten)]
        patience: Patience,
        #[command(flatten)]
        output: Output,
    },
    /// List the named boards and what each one teaches
    #[command(before_help = "Example: pennyclip names")]
    Names {
        /// Print one JSON object and nothing else
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub struct Patience {
    /// How long to search for a circuit before saying "unknown"
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time_limit: Duration,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// The folder to write to [default: one under output/, named after the call]
    #[arg(short, long = "output", value_name = "DIR")]
    pub output: Option<PathBuf>,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub json: bool,
    /// Write no file
    #[arg(long)]
    pub no_figures: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim_end_matches('s').parse().ok();
    number.and_then(|n| Duration::try_from_secs_f64(n).ok()).ok_or("give a number of seconds, such as 30 or 0.5")
}
