//! One line of a command block, read with the command line's own syntax.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue};
use clap::{Args, Parser, Subcommand};

use super::activity::OnScreenWords;
use super::shape::Shape;
use crate::diagnostic::{Diagnostic, Result, nearest, quoted};
use crate::plain_text::listed;
use crate::syntax::draw::DrawWords;
use crate::syntax::tiling::RecordWords;
use crate::syntax::{self, BoxingCommand, Command};

/// The terminal's flags for what a lesson settles as a whole.
const OUTPUT_FLAGS: [&str; 6] = ["-o", "--output", "--format", "--theme", "--dpi", "--json"];
/// In a `draw`, the flags that follow it are kept off the worksheet.
const KEY: &str = "--key";

pub struct Call {
    pub line: usize,
    /// The command's first word.
    pub word: String,
    pub job: Job,
    pub shape: Shape,
    /// For a `draw` with flags after `--key`, the same without them.
    pub question: Option<Box<DrawWords>>,
    /// In a quote, the line as it was typed, which is printed if it cannot be run.
    pub quoted: Option<String>,
}

#[derive(Parser)]
#[command(name = "pennyclip", no_binary_name = true, disable_help_flag = true, args_override_self = true)]
struct Line {
    #[command(subcommand)]
    job: Job,
    #[command(flatten)]
    shape: Shape,
}

#[derive(Subcommand)]
pub enum Job {
    #[command(flatten)]
    Command(Box<Command<NoOptions>>),
    Record(RecordWords),
    #[command(name = "onscreen")]
    OnScreen(OnScreenWords),
}

/// A lesson's own flags may stand anywhere on the line, so they belong to no one command.
#[derive(Args)]
pub struct NoOptions;

impl Call {
    pub fn names() -> impl Iterator<Item = &'static str> {
        ["draw", "prove", "circuit", "check", "count", "analyze", "boards", "record", "boxing", "onscreen"].into_iter()
    }

    pub fn read(line: usize, text: &str) -> Result<Self> {
        let all = words(text)?;
        let all: Vec<&str> =
            all.iter().map(String::as_str).skip_while(|word| ["pennyclip", "$"].contains(word)).collect();
        // The fence may name the command that its lines name again.
        let words = match &all[..] {
            [_, "pennyclip", rest @ ..] => rest,
            [first, rest @ ..] if rest.first() == Some(first) => rest,
            all => all,
        };
        let name = words.first().copied().unwrap_or_default();
        if !Self::names().any(|known| known == name) {
            return Err(not_for_lessons(name));
        }
        let has_key = name == "draw" && words.contains(&KEY);
        let whole: Vec<&str> = words.iter().copied().filter(|&word| !(has_key && word == KEY)).collect();
        let Line { job, shape } = parse(&whole)?;
        let question = if has_key { question(words)? } else { None };
        Ok(Self { line, word: name.into(), job, shape, question, quoted: None })
    }

    pub fn command(&self) -> Option<&Command<NoOptions>> {
        match &self.job {
            Job::Command(command) => Some(command),
            Job::Record(_) | Job::OnScreen(_) => None,
        }
    }

    /// For a record table, how many games it has room for.
    pub fn recorded_games(&self) -> Option<u8> {
        match &self.job {
            Job::Command(_) | Job::OnScreen(_) => None,
            Job::Record(record) => Some(record.games),
        }
    }

    /// Whether it is only for the lesson on screen, and so takes no room among the figures.
    pub fn is_on_screen(&self) -> bool {
        matches!(self.job, Job::OnScreen(_))
    }

    /// Whether each group gets its own.
    pub fn varies(&self) -> bool {
        match self.command() {
            Some(Command::Draw { words, .. }) => words.sheet.puzzles.is_some(),
            Some(Command::Boxing(BoxingCommand::New { words, .. })) => words.deals_at_random(),
            _ => false,
        }
    }
}

fn parse(words: &[&str]) -> Result<Line> {
    let mut line = Line::try_parse_from(words).map_err(complaint)?;
    if let Job::Command(command) = &mut line.job
        && let Command::Draw { words: draw, .. } = &mut **command
    {
        let arguments: Vec<OsString> = words[1..].iter().map(OsString::from).collect();
        draw.part_panels::<Shape>(&arguments).map_err(complaint)?;
    }
    Ok(line)
}

/// The words of a `draw`, less what follows `--key` on each of its boards.
fn question(words: &[&str]) -> Result<Option<Box<DrawWords>>> {
    let mut asked = Vec::new();
    for board in words.split(|&word| word == "+") {
        let (before, after) = board.split_at(board.iter().position(|&word| word == KEY).unwrap_or(board.len()));
        if !after.is_empty() && !after.get(1).is_some_and(|word| word.starts_with("--")) {
            let error = Diagnostic::new("`--key` must be followed by the flags that only the key shows").about(KEY);
            return Err(error.hint("write --key --circuit, or --key --window A"));
        }
        asked.push(before);
    }
    let Job::Command(command) = parse(&asked.join(&"+"))?.job else { return Ok(None) };
    Ok(if let Command::Draw { words, .. } = *command { Some(words) } else { None })
}

pub fn not_for_lessons(name: &str) -> Diagnostic {
    let error = Diagnostic::new(format!("{} is not a command that a lesson can hold", quoted(name))).about(name);
    error.hint(match nearest(name, Call::names()) {
        Some(known) => format!("did you mean `{known}`?"),
        None => format!("start the line with {}", listed(Call::names(), "or")),
    })
}

fn complaint(error: clap::Error) -> Diagnostic {
    match error.get(ContextKind::InvalidArg) {
        Some(ContextValue::String(flag)) if OUTPUT_FLAGS.contains(&flag.as_str()) => {
            let error = Diagnostic::new(format!("a lesson's commands do not take {}", quoted(flag))).about(flag);
            error.hint("leave it out: the lesson chooses the files, formats and theme")
        }
        _ if error.kind() == clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            Diagnostic::new("this command is not complete")
                .hint("`boxing` takes draw, new, replay, solve or tournament")
                .hint("`onscreen` takes play, conjecture, build, boxing or still")
        }
        _ => syntax::complaint(&error),
    }
}

/// Splits at spaces outside quotes. Unlike a shell, it leaves `#` and `\` alone, and knows curly quotes and long dashes.
fn words(text: &str) -> Result<Vec<String>> {
    let (mut words, mut word, mut closers) = (Vec::new(), None::<String>, None::<&[char]>);
    for c in text.chars() {
        let is_fresh = word.as_ref().is_none_or(|word| word.ends_with('='));
        match (c, closers) {
            (_, Some(ends)) if ends.contains(&c) => closers = None,
            ('"' | '“' | '„', None) if is_fresh => {
                (closers, word) = (Some(&['"', '”', '“'][..]), word.or(Some(String::new())))
            }
            ('\'' | '‘', None) if is_fresh => {
                (closers, word) = (Some(&['\'', '’'][..]), word.or(Some(String::new())))
            }
            ('—' | '–', None) if word.is_none() => word = Some("--".into()),
            (_, None) if c.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(c),
        }
    }
    if closers.is_some() {
        return Err(Diagnostic::new("a quotation mark is never closed").hint("close it on the same line"));
    }
    Ok(words.into_iter().chain(word).collect())
}
