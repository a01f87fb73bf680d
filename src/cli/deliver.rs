//! Hands an answer over: figures to files, then words or JSON to standard output.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::args::Output;
use super::disk::cause;
use super::folder::Folder;
use crate::diagnostic::Diagnostic;
use crate::document::stepper::{self, Picture};
use crate::draw::svg;
use crate::request::{Answer, Failure};
use crate::words::counted;

/// A command and its arguments, as a name that every file system accepts.
pub struct Call {
    command: &'static str,
    name: String,
}

#[derive(Default, Serialize)]
pub struct Written {
    figures: Vec<String>,
    page: Option<String>,
    #[serde(skip)]
    folder: PathBuf,
}

impl Call {
    pub fn new<'a>(command: &'static str, words: impl IntoIterator<Item = &'a String>) -> Self {
        const LONGEST: usize = 60;
        let exact = words.into_iter().fold(command.to_string(), |name, word| format!("{name} {word}"));
        let parts = exact.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
        let mut name = parts.collect::<Vec<_>>().join("-").to_lowercase();
        // Rows of marks and long calls do not survive as words, so a hash keeps them apart.
        if name.chars().count() > LONGEST || exact.contains(['#', '/', '\\', '█', '■']) {
            let hash =
                exact.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
            name =
                format!("{}-{:06x}", name.chars().take(LONGEST).collect::<String>().trim_end_matches('-'), hash >> 8);
        }
        Self { command, name }
    }
}

pub fn deliver<R: Serialize>(answer: &Answer<R>, call: &Call, output: &Output) -> Result<(), Failure> {
    let path = output.output.clone().unwrap_or_else(|| Path::new("output").join(&call.name));
    let mut written = Written { folder: path, ..Written::default() };
    // With nothing to draw, the steps of an earlier run must still go.
    if !output.no_figures && (!answer.figures.is_empty() || written.folder.is_dir()) {
        let mut folder = Folder::open(&written.folder, call.command)?;
        let mut steps = Vec::new();
        for figure in &answer.figures {
            let name = format!("{}.svg", figure.name);
            written.figures.push(folder.add(&name, svg::write(&figure.scene).as_bytes())?.display().to_string());
            steps.push((&figure.scene, Picture::File(name)));
        }
        if let (Some((title, summary)), false) = (&answer.page, steps.is_empty()) {
            let page = stepper::page(title, summary, &steps);
            written.page = Some(folder.add("index.html", page.as_bytes())?.display().to_string());
        }
        folder.commit()?;
    }
    print(answer, output.json, Some(&written))
}

pub fn print<R: Serialize>(answer: &Answer<R>, json: bool, written: Option<&Written>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let printed = if json { print_json(&mut out, answer, written) } else { print_text(&mut out, answer, written) };
    match printed.and_then(|()| out.flush()) {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Other(Diagnostic::new(format!("cannot print the answer: {}", cause(&error)))))
        }
        _ => Ok(()),
    }
}

fn print_json<R: Serialize>(out: &mut impl Write, answer: &Answer<R>, written: Option<&Written>) -> io::Result<()> {
    #[derive(Serialize)]
    struct Whole<'a, R> {
        #[serde(flatten)]
        report: &'a R,
        notes: &'a [String],
        #[serde(flatten)]
        written: Option<&'a Written>,
    }
    serde_json::to_writer(&mut *out, &Whole { report: &answer.report, notes: &answer.notes, written })?;
    writeln!(out)
}

fn print_text<R>(out: &mut impl Write, answer: &Answer<R>, written: Option<&Written>) -> io::Result<()> {
    write!(out, "{}", answer.text)?;
    let mut closing: Vec<String> = answer.notes.iter().map(|note| format!("Note: {note}")).collect();
    if let Some(Written { figures, page, folder }) = written {
        closing.extend(match &figures[..] {
            [] => None,
            [only] => Some(format!("Wrote {only}")),
            _ => Some(format!("Wrote {} to {}", counted(figures.len(), "figure"), folder.display())),
        });
        closing.extend(page.iter().map(|page| format!("To step through them, open {page}")));
    }
    if closing.is_empty() { Ok(()) } else { writeln!(out, "\n{}", closing.join("\n")) }
}
