//! `samples`: one file of each format, so that the manual's commands work wherever pennyclip is installed.

use std::path::PathBuf;

use serde_json::json;

use super::loose_files;
use super::{destination, print};
use crate::command::Failure;

macro_rules! samples {
    ($($name:literal),*) => { &[$(($name, include_bytes!(concat!("../../samples/", $name)))),*] };
}

const SAMPLES: &[(&str, &[u8])] = samples!(
    "board.txt",
    "board.xlsx",
    "conjectures.csv",
    "hand-in.json",
    "lesson.md",
    "match.json",
    "match.txt",
    "records.csv",
    "records.xlsx"
);

#[derive(clap::Args)]
pub struct Samples {
    /// The folder to write to
    #[arg(short, long, value_name = "FOLDER", default_value = "samples")]
    output: PathBuf,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub json: bool,
}

impl Samples {
    pub fn run(&self) -> Result<(), Failure> {
        destination::require_folder(&self.output)?;
        let files = loose_files::copy_out(&self.output, SAMPLES)?;
        let text: String = files.iter().map(|file| format!("Wrote {file}\n")).collect();
        print::reply(&json!({ "files": files }), &text, &[], self.json)
    }
}

/// Whether `name` is how the manual names a sample.
pub fn is_sample(name: &str) -> bool {
    name.strip_prefix("samples/").is_some_and(|name| SAMPLES.iter().any(|(known, _)| *known == name))
}
