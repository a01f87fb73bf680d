//! The command line: the only code that touches files, the clock and the terminal.

mod args;
mod deliver;
mod disk;
mod folder;
mod progress;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use crate::figure::Theme;
use crate::request::{Answer, Context, Failure, names};
use args::{Cli, Command, Output, Patience};
use deliver::Call;
use progress::Deadline;

/// Runs the `pennyclip` command on this process's arguments.
pub fn run() -> ExitCode {
    let (code, diagnostic) = match dispatch(Cli::parse().command) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::BadInput(diagnostic)) => (2, diagnostic),
        Err(Failure::Other(diagnostic)) => (1, diagnostic),
    };
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "error: {diagnostic}");
    ExitCode::from(code)
}

fn dispatch(command: Command) -> Result<(), Failure> {
    match command {
        Command::Prove { request, patience, output } => {
            let method = (request.method != Default::default()).then(|| format!("{:?}", request.method));
            let call = Call::new("prove", [&request.board].into_iter().chain(&request.pennies).chain(&method));
            respond(&call, &patience, &output, |context| request.answer(context))
        }
        Command::Circuit { request, patience, output } => {
            respond(&Call::new("circuit", [&request.board]), &patience, &output, |context| request.answer(context))
        }
        Command::Names { json } => deliver::print(&names::answer()?, json, None),
    }
}

fn respond<R: serde::Serialize>(
    call: &Call,
    patience: &Patience,
    output: &Output,
    ask: impl FnOnce(&Context) -> Result<Answer<R>, Failure>,
) -> Result<(), Failure> {
    let deadline = Deadline::new(patience.time_limit);
    let answer =
        ask(&Context { files: &disk::Disk, budget: &deadline, theme: (!output.no_figures).then_some(Theme::COLOR) });
    drop(deadline);
    deliver::deliver(&answer?, call, output)
}
