//! Reads the files that a command names.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::{print, samples};
use crate::diagnostic::{Diagnostic, Result};
use crate::input::{self, Files, MAX_FILE_BYTES};

pub struct Disk;

impl Files for Disk {
    fn exists(&self, name: &str) -> bool {
        // Rows of gaps, such as `../..`, also spell a folder.
        !name.trim_matches(['.', '/']).is_empty() && Path::new(name).exists()
    }

    fn expand(&self, name: &str) -> Vec<String> {
        // Windows shells leave a star, as in `sheets/*.csv`, to the program.
        let path = Path::new(name);
        let ends = path.file_name().and_then(|last| last.to_str()?.split_once('*')).filter(|_| !path.exists());
        let folder = if ends.is_some() {
            path.parent().filter(|it| *it != Path::new("")).unwrap_or(Path::new("."))
        } else {
            path
        };
        let Ok(entries) = std::fs::read_dir(folder) else { return vec![name.into()] };
        let fits = |file: &str| {
            ends.is_none_or(|(start, end)| file.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)))
        };
        let is_wanted = |path: &PathBuf| {
            let kind = path.extension().unwrap_or_default().to_ascii_lowercase();
            // Office programs leave lock files beside the open one.
            let file = path.file_name().unwrap_or_default().to_string_lossy();
            fits(&file)
                && !file.starts_with(['.', '~'])
                && ["txt", "json", "csv", "tsv", "xlsx", "xls", "ods"].iter().any(|wanted| kind == *wanted)
        };
        let mut names: Vec<String> = entries
            .flatten()
            .map(|entry| entry.path())
            .filter(is_wanted)
            .map(|path| path.display().to_string())
            .collect();
        names.sort();
        names
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let label = input::label(name);
        let unreadable = |error: io::Error| {
            Diagnostic::new(format!("{label} cannot be read: {}", cause(&error))).hint(match samples::is_sample(name) {
                true => "`pennyclip samples` writes it",
                false => "name a file, and check its spelling and that you are allowed to open it",
            })
        };
        let source: Box<dyn Read> = if name == "-" {
            if io::stdin().is_terminal() {
                print::aside("Type or paste, then press Ctrl-D on a new line (Ctrl-Z and Enter on Windows).");
            }
            Box::new(io::stdin())
        } else {
            Box::new(File::open(name).map_err(unreadable)?)
        };
        let mut bytes = Vec::new();
        source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            let error = Diagnostic::new(format!("{label} is past the limit of {} MB for a file", MAX_FILE_BYTES >> 20));
            return Err(error.hint("check that it is the file you meant"));
        }
        Ok(bytes)
    }
}

/// The system's complaint without its error number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string().to_lowercase();
    text.split(" (os error").next().unwrap_or(&text).into()
}
