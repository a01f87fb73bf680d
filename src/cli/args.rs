//! The terminal's arguments: the shared commands, and the tools that only it has.

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use super::hints;
use super::lesson::Lesson;
use super::output::Output;
use super::samples::Samples;
use super::serve::Serve;
use super::site::Site;
use super::verify::Verify;
use crate::syntax::Command;

/// Picture proofs for Pennies vs Paperclips, and match timelines for Paper Boxing.
#[derive(Parser)]
#[command(name = "pennyclip", bin_name = "pennyclip", version, before_help = "Example: pennyclip prove 8x8 2,3 6,6")]
struct Cli {
    #[command(subcommand)]
    job: Job,
}

#[derive(Subcommand)]
pub enum Job {
    #[command(flatten)]
    Command(Box<Command<Output>>),
    /// Check a pupil's own circuit, cover or stuck squares, and draw each fault on it
    #[command(before_help = "Example: pennyclip verify 3x2 --circuit \"a1 a2 b2 c2 c1\"")]
    #[command(override_usage = "pennyclip verify [OPTIONS] <BOARD> [PENNY]... <--circuit|--cover|--stuck> <WORK>...")]
    Verify(Box<Verify>),
    /// Turn one Markdown file into a worksheet, its key and slides
    #[command(before_help = "Example: pennyclip lesson pennies-vs-paperclips --groups 6")]
    Lesson(Lesson),
    /// Play, step through proofs and test claims in the browser
    #[command(before_help = "Example: pennyclip serve")]
    Serve(Serve),
    /// Write that page as files which need no server: to send to pupils, or to put on any web host
    #[command(before_help = "Example: pennyclip site --views play,build -o for-class")]
    Site(Site),
    /// List the named boards and what each one teaches
    #[command(before_help = "Example: pennyclip names")]
    Names {
        /// Print one JSON object and nothing else
        #[arg(long)]
        json: bool,
    },
    /// Write a sample of each kind of file: a board, a record sheet, a match and a lesson
    #[command(before_help = "Example: pennyclip samples")]
    Samples(Samples),
    /// Print a script that completes commands and flags in your shell
    #[command(before_help = "Example: pennyclip completions bash")]
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

impl Job {
    pub fn wants_json(&self) -> bool {
        match self {
            Self::Command(command) => command.parts().1.json,
            Self::Verify(verify) => verify.output.json,
            Self::Lesson(Lesson { json, .. })
            | Self::Serve(Serve { json, .. })
            | Self::Site(Site { json, .. })
            | Self::Samples(Samples { json, .. })
            | Self::Names { json } => *json,
            Self::Completions { .. } => false,
        }
    }
}

/// `words` start with the program's name.
pub fn parse(words: &[OsString]) -> Result<Job, clap::Error> {
    let mut job = Cli::try_parse_from(words).map_err(|error| hints::added(error, &Cli::command(), words))?.job;
    if let Job::Command(command) = &mut job
        && let Command::Draw { words: draw, .. } = &mut **command
    {
        draw.part_panels::<Output>(&words[2..])?;
    }
    Ok(job)
}

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "pennyclip", &mut script);
    script
}
