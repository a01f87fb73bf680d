//! Finds the browser's engine: in a site that was built, or else in this program.

use std::fs;
use std::path::{Path, PathBuf};

use super::file::shown;
use super::system_error::cause;
use crate::diagnostic::{Diagnostic, Result};
use crate::web::page::Engine;

pub const PUPILS_PAGE: &str = "pennyclip.html";

#[derive(clap::Args)]
pub struct EngineSource {
    /// Take the browser's engine from this site's folder, or from a pennyclip.html [default: the built-in one, if any]
    #[arg(long = "engine", value_name = "SITE")]
    pub site: Option<PathBuf>,
}

impl EngineSource {
    pub fn find(&self, notes: &mut Vec<String>) -> Result<Option<Engine>> {
        let Some(site) = &self.site else { return Ok(Engine::built_in()) };
        let path = if site.is_dir() { site.join(PUPILS_PAGE) } else { site.clone() };
        let engine = in_file(&path)?;
        if !engine.is_of_this_version() {
            let path = shown(&path);
            notes.push(format!(
                "The engine in {path} is from another version of pennyclip, so parts of the page may not work."
            ));
        }
        Ok(Some(engine))
    }
}

pub fn in_file(path: &Path) -> Result<Engine> {
    let refuse = |why: String| {
        let hint = "give --engine the folder that `bash scripts/site` builds, or a pennyclip.html from a site";
        Diagnostic::new(format!("{} {why}", shown(path))).hint(hint)
    };
    let page = fs::read(path).map_err(|error| refuse(format!("cannot be read: {}", cause(&error))))?;
    Engine::in_page(&page).ok_or_else(|| refuse("holds no engine".into()))
}
