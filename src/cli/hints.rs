//! What a user most likely meant, after a natural mistake on the command line.

use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Args, Command};

use crate::choice::Choice;
use crate::diagnostic::{Diagnostic, Result, nearest, quoted};
use crate::lesson::Shelf;
use crate::plain_text::slug;
use crate::scene::Format;
use crate::syntax::draw::PanelWords;
use crate::tiling::board::Board;
use crate::wording::Language;

/// Words for a job, and the command that does it.
const JOBS: [(&str, &str); 3] = [
    ("mark marks marking assess correct score feedback", "`pennyclip grade SHEET` marks a class's sheets"),
    (
        "worksheet worksheets slide slides key handout print plan teach",
        "`pennyclip lesson pennies-vs-paperclips` makes a worksheet, its key and slides",
    ),
    ("play game open start run browser web", "`pennyclip serve` opens the games in a browser"),
];
const SHEETS: [&str; 5] = ["csv", "tsv", "xlsx", "xls", "ods"];

/// Adds the hints that clap cannot know. `typed` start with the program's name.
pub fn added(mut error: clap::Error, program: &Command, typed: &[OsString]) -> clap::Error {
    let typed: Vec<String> = typed.iter().skip(1).map(|word| word.to_string_lossy().into()).collect();
    let word = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (name, stray) = (word(ContextKind::InvalidSubcommand), word(ContextKind::InvalidArg));
    let command = typed.iter().fold(program, |command, word| command.find_subcommand(word).unwrap_or(command));
    let hint = match error.kind() {
        ErrorKind::InvalidSubcommand if typed.first() == Some(&name) => on_a_command(&name),
        ErrorKind::UnknownArgument if stray.starts_with('-') => on_a_flag(&stray, command),
        ErrorKind::UnknownArgument if command.get_name() == "lesson" => Some(on_a_lessons_words(&typed[1..], &stray)),
        _ => None,
    };
    if let Some(hint) = hint {
        error.remove(ContextKind::SuggestedSubcommand);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![hint.into()]));
    }
    error
}

fn on_a_command(name: &str) -> Option<String> {
    let first =
        |command: &str| Some(format!("a command comes first, as in `pennyclip {command} {}`", for_a_shell(name)));
    if let Some((_, hint)) = JOBS.iter().find(|(words, _)| words.split(' ').any(|it| it.eq_ignore_ascii_case(name))) {
        Some(hint.to_string())
    } else if is_sheet(name) {
        first("grade")
    } else if name.parse::<Board>().is_ok() {
        first("prove")
    } else if extension(name) == "md" || Shelf::names().any(|lesson| lesson == name && lesson.contains('-')) {
        first("lesson")
    } else {
        None
    }
}

fn on_a_flag(flag: &str, command: &Command) -> Option<String> {
    let name = flag.trim_start_matches('-').to_lowercase();
    let owner = command.get_arguments().filter(|arg| is_value_of(arg, &name)).find_map(Arg::get_long);
    let layers = PanelWords::augment_args(Command::new(""));
    if let Some(owner) = owner.filter(|_| flag.starts_with("--")) {
        Some(format!("did you mean `--{owner} {name}`?"))
    } else if flag.starts_with("--") && layers.get_arguments().any(|arg| arg.get_long() == Some(&name)) {
        Some(format!("{flag} belongs to `pennyclip draw`"))
    } else {
        let is_negative = flag.chars().nth(1).is_some_and(|c| c.is_ascii_digit());
        is_negative.then(|| "columns and rows are counted from 1, at the lower left".into())
    }
}

fn is_value_of(arg: &Arg, word: &str) -> bool {
    let shown = arg.get_value_names().unwrap_or_default().iter().filter(|name| name.contains('|'));
    match arg.get_long() {
        Some("language") => word.parse().is_ok_and(|language: Language| language.wording.is_some()),
        Some("board") => word.contains(char::is_alphanumeric) && word.parse::<Board>().is_ok(),
        _ => {
            arg.get_possible_values().iter().any(|value| value.matches(word, true))
                || shown.flat_map(|name| name.split('|')).any(|value| value == word)
        }
    }
}

/// `stray` is the first of `words` after the lesson's name.
fn on_a_lessons_words(words: &[String], stray: &str) -> String {
    let at = words.iter().position(|word| word == stray).unwrap_or_default();
    let name = Vec::from_iter(words[at.saturating_sub(1)..].iter().take_while(|word| !word.starts_with('-')).cloned());
    match built_in_lesson(&name.join(" ")) {
        Some(lesson) if !name.is_empty() && Shelf::names().all(|known| known != name[0]) => {
            format!("did you mean `pennyclip lesson {lesson}`?")
        }
        _ => format!("to name the folder, write `-o {}`; a name with spaces needs quotes", for_a_shell(stray)),
    }
}

/// The one that `typed` is the title of, a part of, or a slip for.
pub fn built_in_lesson(typed: &str) -> Option<&'static str> {
    let typed = slug(typed.trim_end_matches(".md"));
    let has_words = |name: &&str| typed.split('-').all(|word| name.split('-').any(|own| own == word));
    Shelf::names().find(has_words).or_else(|| nearest(&typed, Shelf::names()))
}

/// Refuses a record sheet where something else is `wanted`.
pub fn require_no_sheet(name: &str, wanted: &str) -> Result<()> {
    if !is_sheet(name) || (name.contains(' ') && !Path::new(name).is_file()) {
        return Ok(());
    }
    let error = Diagnostic::new(format!("{} is a spreadsheet, not {wanted}", quoted(name)));
    Err(error.hint(format!("to mark it, use `pennyclip grade {}`", for_a_shell(name))))
}

/// For the last of several sheets, if it looks more like the place to write to.
pub fn on_the_last_sheet(sheets: &[String]) -> Option<String> {
    let [_, .., last] = sheets else { return None };
    let is_new_folder = last != "-" && !last.contains(['.', '*']) && !Path::new(last).exists();
    (is_figure(last) || is_new_folder)
        .then(|| format!("{} was taken for a sheet to read. Did you mean `-o {}`?", quoted(last), for_a_shell(last)))
}

/// For an error about a word that names a figure's file, in a call with no `-o`.
pub fn on_a_lost_output(error: Diagnostic, typed: &[OsString]) -> Diagnostic {
    let typed = Vec::from_iter(typed.iter().map(|word| word.to_string_lossy()));
    let has_output = typed.iter().any(|word| word.starts_with("-o") || word.starts_with("--output"));
    let complaint = error.to_string();
    match typed.iter().skip(3).find(|word| is_figure(word) && complaint.contains(&***word)) {
        Some(file) if !has_output && typed[1] != "lesson" => {
            error.hint(format!("to write that file, put -o before it: `-o {}`", for_a_shell(file)))
        }
        _ => error,
    }
}

fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn is_sheet(name: &str) -> bool {
    SHEETS.contains(&&*extension(name))
}

fn is_figure(name: &str) -> bool {
    Format::find(&extension(name)).is_some()
}

fn for_a_shell(name: &str) -> String {
    if name.contains(' ') { format!("\"{name}\"") } else { name.into() }
}
