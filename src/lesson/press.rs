//! Typesets for the teacher's page: a lesson's preview, all its files, and the slides for a discussion.

use std::io::{Cursor, Write};
use std::time::Duration;

use clap::Parser;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::{Built, Choices, Shelf, Surroundings, build, compose, discussion, titles};
use crate::budget::{Budget, Effort, Unlimited};
use crate::command::discussion::Discussion;
use crate::diagnostic::Diagnostic;
use crate::document::pdf::preview;
use crate::document::plain;
use crate::figure::Look;
use crate::plain_text::slug;
use crate::syntax;
use crate::web::api::Result;
use crate::web::api::teacher::{Draft, File, Folder, Made, Part, Press, Preview, Shelved};
use crate::web::page::Engine;

/// With no clock to read, a search for a circuit gets the effort that suits a board of this many squares.
const USUAL_SQUARES: usize = 100;

#[derive(Default)]
pub struct Typesetter {
    /// For lessons that are done on screen.
    pub engine: Option<Engine>,
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Chosen {
    #[command(flatten)]
    choices: Choices,
}

impl Press for Typesetter {
    fn shelf(&self) -> Vec<Shelved> {
        let shelved = |(language, files): (&str, Vec<(&str, &str)>)| {
            let (&(file, text), pictures) = files.split_first()?;
            let [title, subtitle] = titles(file, text.as_bytes()).ok()?;
            let pictures =
                pictures.iter().map(|&(name, text)| File { name: name.into(), bytes: text.into() }).collect();
            Some(Shelved { name: file.into(), language: language.into(), title, subtitle, text: text.into(), pictures })
        };
        Shelf::all().filter_map(shelved).collect()
    }

    /// Of the first group's copy, and with a page for each slide, which keeps it quick.
    fn preview(&self, draft: &Draft, part: Part, look: &Look, budget: &dyn Budget) -> Result<Preview> {
        let choices = Choices { groups: Some(1), handout: matches!(part, Part::Slides), ..choices(draft)? };
        let composed = surrounded(&Folder::new(&draft.files), look, budget, |surroundings| {
            compose(&draft.name, draft.text.as_bytes(), &choices, surroundings)
        })?;
        let pages = match part {
            Part::Worksheet => preview::pages(&composed.worksheet, &composed.fonts),
            Part::Key => preview::pages(&composed.key, &composed.fonts),
            Part::Slides => preview::slides(composed.handout.as_ref().unwrap_or(&composed.deck), &composed.fonts),
        };
        Ok(Preview { title: plain(&composed.deck.title), pages: pages?, notes: composed.notes })
    }

    fn lesson(&self, draft: &Draft, look: &Look, budget: &dyn Budget) -> Result<Made> {
        let (choices, folder) = (choices(draft)?, Folder::new(&draft.files));
        let Built { report, documents, figures, forms, notes } = surrounded(&folder, look, budget, |surroundings| {
            let keep = &mut |name: &str, bytes| Ok((name.to_owned(), bytes));
            build(&draft.name, draft.text.as_bytes(), &choices, surroundings, self.engine.as_ref(), keep)
        })?;
        let forms = forms.into_iter().map(|(name, text)| (name, text.into_bytes()));
        let files: Vec<File> = documents.into_iter().chain(forms).map(File::from).collect();
        let mut sources = folder.used();
        sources.insert(0, File { name: draft.name.clone(), bytes: draft.text.clone().into() });
        let figures: Vec<File> = figures.into_iter().map(File::from).collect();
        let bytes = zipped(&[("", &files), ("figures/", &figures), ("source/", &sources)])
            .map_err(|error| Diagnostic::new(format!("the zip file could not be made: {error}")))?;
        let name = format!("{}.zip", slug(&format!("lesson {}", report.title)));
        Ok(Made { files, figures, zip: File { name, bytes }, notes })
    }

    fn slides(&self, discussion: &Discussion, look: &Look) -> Result<Vec<File>> {
        Ok(discussion::write(discussion, look)?.into_iter().map(File::from).collect())
    }
}

fn choices(draft: &Draft) -> Result<Choices> {
    Ok(Chosen::try_parse_from(draft.choices.words()).map_err(|error| syntax::complaint(&error))?.choices)
}

/// Once `budget` is spent, each further command of the lesson stops at once.
fn surrounded<T>(files: &Folder, look: &Look, budget: &dyn Budget, work: impl FnOnce(&Surroundings) -> T) -> T {
    let for_a_command = |limit: Option<Duration>| -> Box<dyn Budget> {
        match limit {
            _ if budget.is_spent() => Box::new(|| true),
            Some(_) => Box::new(Effort::for_a_circuit(USUAL_SQUARES)),
            None => Box::new(Unlimited),
        }
    };
    work(&Surroundings { files, budget: &for_a_command, fonts: look.fonts.clone(), wording: look.wording.clone() })
}

fn zipped(folders: &[(&str, &[File])]) -> zip::result::ZipResult<Vec<u8>> {
    let (mut zip, mut paths) = (ZipWriter::new(Cursor::new(Vec::new())), Vec::new());
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default()).compression_level(Some(1));
    for (folder, files) in folders {
        for file in *files {
            // A lesson may name `../map.png`, and nothing may be unpacked outside its folder.
            let parts = file.name.split(['/', '\\', ':']).filter(|part| !["", ".", ".."].contains(part));
            let path = format!("{folder}{}", parts.collect::<Vec<_>>().join("/"));
            if !paths.contains(&path) {
                zip.start_file(&path, options)?;
                zip.write_all(&file.bytes)?;
                paths.push(path);
            }
        }
    }
    Ok(zip.finish()?.into_inner())
}
