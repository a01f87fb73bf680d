//! Hands an answer over: its figures to a folder, a file or standard output, then its words.

use std::io::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Serialize;
use strum::VariantArray;

use super::call::Call;
use super::folder::{self, Folder};
use super::loose_files;
use super::output::Output;
use super::{destination, file, print};
use crate::choice::Choice;
use crate::command::report::Report;
use crate::command::{Failure, Figure, Figures, Outcome, Role};
use crate::diagnostic::{Diagnostic, quoted};
use crate::document::stepper::{self, Picture, Step};
use crate::figure::{Look, ThemeName};
use crate::plain_text::{counted, listed};
use crate::scene::{Format, Lettering, Writer, svg};
use crate::wording::Language;

/// The most SVG that the page of steps holds, when it cannot link to the files.
const MOST_INLINE_BYTES: usize = 100_000_000;

const WRITTEN_AT_ONCE: usize = 8;

/// Where figures go, and as what. Settled before any work, so that a slip here costs no wait.
pub struct Delivery<'a> {
    call: &'a Call,
    output: &'a Output,
    place: Place,
    formats: Vec<Format>,
    pub look: Look,
}

enum Place {
    Folder(PathBuf),
    File(PathBuf),
    Stdout,
}

#[derive(Default, Serialize)]
struct Written {
    figures: Vec<String>,
    page: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forms: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tables: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    slides: Vec<String>,
}

#[derive(Serialize)]
struct Delivered {
    #[serde(flatten)]
    report: Report,
    #[serde(flatten)]
    written: Written,
}

impl<'a> Delivery<'a> {
    pub fn new(call: &'a Call, output: &'a Output) -> Result<Self, Diagnostic> {
        let mut formats: Vec<Format> = Format::VARIANTS.iter().copied().filter(|f| output.format.contains(f)).collect();
        let place = match &output.output {
            None => Place::Folder(Path::new("output").join(default_folder(call, output, &formats))),
            Some(path) if path == Path::new("-") => Place::Stdout,
            Some(path) => match destination::figure_format(path)? {
                None => Place::Folder(path.clone()),
                Some(format) if formats.is_empty() || formats == [format] => {
                    formats = vec![format];
                    Place::File(path.clone())
                }
                Some(_) => {
                    let error = Diagnostic::new(format!(
                        "--format does not match the file {}",
                        quoted(&path.to_string_lossy())
                    ));
                    return Err(error.hint("leave out --format: the file's extension chooses it"));
                }
            },
        };
        if matches!(place, Place::Stdout) && !output.no_figures && (output.json || formats.len() > 1) {
            return Err(Diagnostic::new("standard output can hold one figure, and nothing else")
                .hint("with `-o -`, give one format and no --json"));
        }
        if formats.is_empty() {
            formats.push(Format::Svg);
        }
        Ok(Self { call, output, place, formats, look: output.look()? })
    }

    /// `notes` are those on how the command's words were read.
    pub fn send(&self, outcome: &dyn Outcome, mut notes: Vec<String>) -> Result<(), Failure> {
        let (wording, figures) = (&self.look.wording, self.figures(outcome)?);
        notes.extend(self.output.language.as_ref().and_then(Language::note));
        notes.extend(outcome.notes(wording));
        notes.extend(figures.notes.iter().cloned());
        let written = match &self.place {
            _ if self.output.no_figures => Written::default(),
            Place::Folder(path) => self.fill_folder(path, &figures, outcome, &mut notes)?,
            Place::File(path) => {
                destination::require_no_input(path)?;
                loose_files::write(path, &figures.one_file(self.writer(self.formats[0]), &notes)?)?;
                Written { figures: vec![path.display().to_string()], ..Written::default() }
            }
            Place::Stdout => {
                let bytes = figures.one_file(self.writer(self.formats[0]), &notes)?;
                for note in notes {
                    print::aside(&format!("Note: {note}"));
                }
                return print::to_stdout(|out| out.write_all(&bytes));
            }
        };
        if self.output.json {
            print::json(&Delivered { report: outcome.report(wording), written }, &notes)
        } else {
            print::words(&outcome.text(wording), &notes, &written.in_words(&self.folder()))
        }
    }

    /// The folder that the figures go to.
    pub fn folder(&self) -> PathBuf {
        match &self.place {
            Place::Folder(path) => path.clone(),
            Place::File(path) => path.parent().unwrap_or(path).into(),
            Place::Stdout => Path::new("output").join(&self.call.name),
        }
    }

    fn writer(&self, format: Format) -> Writer {
        Writer { format, dpi: self.output.dpi, lettering: self.output.text }
    }

    /// The figures that the flags ask for, at their size.
    fn figures(&self, outcome: &dyn Outcome) -> Result<Figures, Failure> {
        if self.output.no_figures {
            return Ok(Figures::default());
        }
        let columns = self.output.columns.map(usize::from);
        let mut figures = outcome.figures(&self.look, columns)?;
        if let Some(number) = self.output.only {
            figures.keep_only(number.get())?;
        } else if self.output.strip {
            figures.join_steps(columns, &self.look)?;
        }
        figures.fit(&self.look);
        if let Some(characters) = figures.lacking() {
            figures.notes.push(format!(
                "No font here has {characters}. SVG leaves them to the viewer; other formats show a box. \
                 --font FILE adds a font."
            ));
        }
        Ok(figures)
    }

    fn fill_folder(
        &self,
        path: &Path,
        figures: &Figures,
        outcome: &dyn Outcome,
        notes: &mut Vec<String>,
    ) -> Result<Written, Failure> {
        let mut written = Written::default();
        // With nothing to draw, the steps of an earlier run must still go.
        if figures.all.is_empty() && !path.is_dir() {
            return Ok(written);
        }
        let mut folder = Folder::open(path, &self.call.owner)?;
        let shown = |path: PathBuf| path.display().to_string();
        for &format in &self.formats {
            // The pixels of one PNG can take a third of the memory that we allow ourselves.
            for some in figures.all.chunks(if format == Format::Png { 1 } else { WRITTEN_AT_ONCE }) {
                let writer = self.writer(format);
                let files: Vec<_> = some.par_iter().map(|figure| writer.write(&figure.scene)).collect();
                for (figure, bytes) in some.iter().zip(files) {
                    written.figures.push(shown(folder.add(&self.file_name(figure, format), &bytes?)?));
                }
            }
        }
        if let Some(page) = self.stepper(figures, &written.figures, notes) {
            written.page = Some(shown(folder.add("index.html", page.as_bytes())?));
        }
        for (name, text) in outcome.tables(&self.look.wording) {
            written.tables.push(shown(folder.add(&name, text.as_bytes())?));
        }
        if let Some(discussion) = outcome.discussion()? {
            for (name, bytes) in crate::lesson::discussion::write(&discussion, &self.look)? {
                written.slides.push(shown(folder.add(&name, &bytes)?));
            }
        }
        for (name, text) in outcome.forms() {
            written.forms.push(shown(folder.add_form(&name, &text)?));
        }
        notes.extend(folder::commit([folder])?);
        Ok(written)
    }

    fn file_name(&self, figure: &Figure, format: Format) -> String {
        format!("{}.{}", if figure.name.is_empty() { &self.call.name } else { &figure.name }, format.extension())
    }

    /// The page that steps through the figures, if any are steps. `paths` start with those of the first format.
    fn stepper(&self, figures: &Figures, paths: &[String], notes: &mut Vec<String>) -> Option<String> {
        let (title, summary) = figures.page.as_ref()?;
        figures.steps().next()?;
        let (steps, others): (Vec<_>, Vec<_>) =
            figures.all.iter().zip(paths).partition(|(figure, _)| figure.role == Role::Step);
        let (mut pictures, mut inline_bytes) = (Vec::new(), 0);
        for (figure, path) in steps.into_iter().chain(others) {
            let (scene, has_own_sheet) = (&figure.scene, figure.has_own_sheet);
            if let Format::Svg | Format::Png = self.formats[0] {
                pictures.push(Step { scene, picture: Picture::File(file::name(Path::new(path))), has_own_sheet });
                continue;
            }
            let drawing = svg::write(scene, Lettering::Outline);
            inline_bytes += drawing.len();
            if inline_bytes > MOST_INLINE_BYTES {
                let most = MOST_INLINE_BYTES / 1_000_000;
                notes.push(format!("index.html was left out: it would pass {most} MB. With --format svg it is small."));
                return None;
            }
            pictures.push(Step { scene, picture: Picture::Inline(drawing), has_own_sheet });
        }
        Some(stepper::page(title, summary, &pictures, &self.look.wording))
    }
}

impl Written {
    fn in_words(&self, folder: &Path) -> Vec<String> {
        let mut lines = match &self.figures[..] {
            [] => Vec::new(),
            [only] => vec![format!("Wrote {only}")],
            all => vec![format!("Wrote {} to {}", counted(all.len(), "figure"), folder.display())],
        };
        lines.extend(self.tables.iter().map(|table| format!("Wrote {table}")));
        if !self.slides.is_empty() {
            lines.push(format!("Slides for the class's discussion: {}", listed(&self.slides, "or")));
        }
        lines.extend(self.forms.iter().map(|form| format!("To fill in: {form}")));
        lines.extend(self.page.iter().map(|page| format!("To step through them, open {page}")));
        lines
    }
}

/// Another format, theme, language or cut of the same call gets a folder of its own, and so replaces nothing.
fn default_folder(call: &Call, output: &Output, formats: &[Format]) -> String {
    let mut parts = vec![call.name.clone()];
    if !call.is_complete {
        if output.theme != ThemeName::Color {
            parts.push(output.theme.word().into());
        }
        let wording = Language::wording_of(output.language.as_ref());
        if !wording.is_english() {
            parts.push(wording.language());
        }
        if output.strip {
            parts.push("strip".into());
        }
        parts.extend(output.only.map(|number| format!("only-{number}")));
    }
    if formats != [Format::Svg] {
        parts.extend(formats.iter().map(|format| format.extension().into()));
    }
    parts.join("-")
}
