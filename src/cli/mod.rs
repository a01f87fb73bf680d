//! The command line: the only code that touches files and the terminal.

mod args;
mod call;
mod commands;
mod deliver;
mod destination;
mod disk;
mod engine;
mod file;
mod folder;
mod fonts;
mod hints;
mod interrupt;
mod lesson;
mod lesson_folder;
mod loose_files;
mod output;
mod play;
mod print;
mod progress;
mod prompt;
mod samples;
mod saved_match;
mod serve;
mod site;
mod swap;
mod system_error;
#[cfg(test)]
mod tests;
mod verify;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use crate::command::{Failure, Outcome, names};
use crate::diagnostic::Diagnostic;
use crate::wording::Wording;
use args::Job;

const BAD_INPUT: u8 = 2;

/// Runs the `pennyclip` command on this process's arguments.
pub fn run() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let job = args::parse(&words).unwrap_or_else(|error| {
        if error.use_stderr() && words.iter().any(|word| word == "--json") {
            print::refusal(&crate::syntax::complaint(&error));
        }
        error.exit()
    });
    let (code, error): (u8, Diagnostic) = match perform(&job, &words) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::BadInput(error)) => (BAD_INPUT, hints::on_a_lost_output(error, &words).for_command_line()),
        Err(Failure::Other(error)) => (1, error.for_command_line()),
    };
    print::aside(&format!("error: {error}"));
    if job.wants_json() {
        print::refusal(&error);
    }
    ExitCode::from(code)
}

fn perform(job: &Job, words: &[OsString]) -> Result<(), Failure> {
    match job {
        Job::Command(command) => commands::respond(command, &words[1..]),
        Job::Verify(verify) => verify.run(&words[2..]),
        Job::Lesson(lesson) => lesson.run(),
        Job::Serve(serve) => serve.run(),
        Job::Site(site) => site.run(),
        Job::Samples(samples) => samples.run(),
        Job::Completions { shell } => print::to_stdout(|out| out.write_all(&args::completions(*shell))),
        Job::Names { json } => {
            let (names, wording) = (names::run()?, Wording::default());
            print::reply(&names.report(&wording), &names.text(&wording), &[], *json)
        }
    }
}
