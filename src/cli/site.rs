//! `site`: writes the pages that need no server, from engines that are already built.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use lzma_rust2::{LzipOptions, LzipWriter};
use serde_json::json;

use super::engine::{self, EngineSource, PUPILS_PAGE};
use super::folder::{self, Folder};
use super::system_error::cause;
use super::{destination, file, print};
use crate::command::Failure;
use crate::diagnostic::{Diagnostic, Result};
use crate::figure::Look;
use crate::lesson::Typesetter;
use crate::plain_text::table;
use crate::web::api::teacher::Press;
use crate::web::page::{self, Engine, Views, site};
use crate::wording::Language;

#[derive(clap::Args)]
pub struct Site {
    /// The folder to write to
    #[arg(short, long, value_name = "FOLDER", default_value = "output/site")]
    output: PathBuf,
    #[command(flatten)]
    engine: EngineSource,
    /// Pack the WebAssembly programs in this folder, as scripts/site does
    #[arg(long, value_name = "FOLDER", conflicts_with = "site", hide = true)]
    wasm: Option<PathBuf>,
    /// The views that pupils get, such as play,build
    #[arg(long, value_name = "VIEWS", default_value = "all")]
    views: Views,
    /// The language of all that pupils read: en or es [default: each pupil chooses]
    #[arg(long, value_name = "LANGUAGE", alias = "lang")]
    language: Option<Language>,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub json: bool,
}

impl Site {
    pub fn run(&self) -> std::result::Result<(), Failure> {
        destination::require_folder(&self.output)?;
        if !self.views.has_a_tab() {
            let error = Diagnostic::new("--views leaves the page with nothing on it");
            return Err(error.hint("name a view, as in --views play").into());
        }
        let look = Look { wording: Language::wording_of(self.language.as_ref()), ..Look::default() };
        let mut notes = Vec::from_iter(self.language.as_ref().and_then(Language::note));
        let (engine, for_the_site) = match &self.wasm {
            Some(folder) => packed(folder)?,
            None => (self.engine.find(&mut notes)?.ok_or_else(no_engine)?, self.sites_engines()?),
        };
        // Writing the one page leaves the rest of an earlier site alone.
        let mut folder = Folder::open(&self.output, if for_the_site.is_some() { "site" } else { "page" })?;
        let mut files = vec![(PUPILS_PAGE.to_string(), page::for_pupils(&self.views, &look, &engine).into_bytes())];
        match for_the_site {
            Some(engines) => files.extend(site::files(&self.views, &look, Typesetter::default().shelf(), engines)),
            None => notes.push("For index.html too, give --engine the folder of a whole site.".into()),
        }
        let (mut paths, mut rows) = (Vec::new(), Vec::new());
        for (name, bytes) in &files {
            let path = folder.add(name, bytes)?;
            rows.push([format!("  {}", file::name(&path)), format!("{:.1} MB", bytes.len() as f64 / 1e6)]);
            paths.push(path.display().to_string());
        }
        notes.extend(folder::commit([folder])?);
        let text = format!("Wrote to {}\n{}", self.output.display(), table(&rows));
        print::reply(&json!({ "files": paths }), &text, &notes, self.json)
    }

    /// Those of the site which gave the engine, if it is whole.
    fn sites_engines(&self) -> Result<Option<site::Engines>> {
        let entries = self.engine.site.iter().flat_map(fs::read_dir).flatten().flatten();
        let found = entries.map(|entry| entry.path()).find(|path| site::is_typesetter(&file::name(path)));
        let Some(typesetter) = found else { return Ok(None) };
        let read = |path: &Path| fs::read(path).map_err(|error| unreadable(path, &error));
        let teacher = engine::in_file(&typesetter.with_file_name(site::INDEX))?;
        Ok(Some(site::Engines { teacher, typesetter: read(&typesetter)? }))
    }
}

fn no_engine() -> Diagnostic {
    Diagnostic::new("this build of pennyclip has no engine for the browser")
        .hint("in a copy of the repository, `bash scripts/site` builds the engine and the site")
        .hint("or give --engine a site that is already built")
}

fn packed(folder: &Path) -> Result<(Engine, Option<site::Engines>)> {
    let program = |name: &str, prepare: fn(Vec<u8>) -> io::Result<Vec<u8>>| {
        let path = folder.join(name).with_extension("wasm");
        fs::read(&path).and_then(prepare).map_err(|error| unreadable(&path, &error))
    };
    let unpacker = program("unpacker", Ok)?;
    let engine = |name| program(name, lzip).map(|packed| Engine::new(&unpacker, &packed));
    let ((pupil, teacher), typesetter) =
        rayon::join(|| (engine("engine"), engine("teacher")), || program("typesetter", lzip));
    Ok((pupil?, Some(site::Engines { teacher: teacher?, typesetter: typesetter? })))
}

fn lzip(bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    let mut writer = LzipWriter::new(Vec::new(), LzipOptions::with_preset(6));
    writer.write_all(&bytes)?;
    writer.finish()
}

fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::new(format!("{} cannot be read: {}", file::shown(path), cause(error)))
}
