//! `lesson`: list, copy, build or watch.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::call::Call;
use super::disk::Disk;
use super::engine::EngineSource;
use super::folder::{self, Folder};
use super::lesson_folder::LessonFolder;
use super::loose_files;
use super::progress::Deadline;
use super::{destination, file, fonts, hints, print};
use crate::command::Failure;
use crate::diagnostic::{Diagnostic, quoted};
use crate::input::Files;
use crate::lesson::{self, Built, Choices, Report, Shelf, Surroundings};
use crate::plain_text::{counted, listed, table};
use crate::wording::{Language, Wording};

const POLL: Duration = Duration::from_millis(150);
const ONLY_BOARDS: &str = "\
This play.html holds the lesson's boards to play on, but not its tasks.
To set the tasks on screen too, see \"A lesson on screen\" in the manual (docs/on-screen.md).
";

#[derive(clap::Args)]
pub struct Lesson {
    /// A Markdown file, or the name of a built-in lesson
    #[arg(value_name = "LESSON")]
    lesson: Option<String>,
    /// List the built-in lessons
    #[arg(long, conflicts_with_all = ["lesson", "copy", "watch"])]
    list: bool,
    /// Copy a built-in lesson out, to edit
    #[arg(long, requires = "lesson", conflicts_with = "watch")]
    copy: bool,
    /// The folder to write to [default: one under output/]
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    #[command(flatten)]
    choices: Choices,
    #[command(flatten)]
    engine: EngineSource,
    /// Build again at every save, until Ctrl-C
    #[arg(long, requires = "lesson")]
    watch: bool,
    /// Let the lesson read files in this folder as well as its own
    #[arg(long, value_name = "FOLDER")]
    allow: Vec<PathBuf>,
    /// A font for characters that the built-in ones lack
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// Check the lesson, and write no file
    #[arg(long, conflicts_with = "copy")]
    no_figures: bool,
    /// Print one JSON object and nothing else
    #[arg(long)]
    pub json: bool,
}

#[derive(Serialize)]
struct Written {
    #[serde(flatten)]
    report: Report,
    files: Vec<String>,
    figures: Vec<String>,
    forms: Vec<String>,
}

impl Lesson {
    pub fn run(&self) -> Result<(), Failure> {
        let Some(name) = &self.lesson else { return self.list() };
        self.output.as_deref().map_or(Ok(()), destination::require_folder)?;
        hints::require_no_sheet(name, "a lesson")?;
        let is_file = Path::new(name).is_file() || name == "-";
        let untranslated = Shelf::note(name, self.choices.language.as_ref());
        match Shelf::files(name, self.choices.language.as_ref()) {
            Some(files) if self.copy => self.copy(&files, Vec::from_iter(untranslated)),
            Some(_) if !is_file && self.watch => {
                let error = Diagnostic::new("a built-in lesson never changes, so there is nothing to watch");
                Err(error.hint(format!("copy it out first: pennyclip lesson {name} --copy")).into())
            }
            Some(files) if !is_file => self.build(files[0].0, files[0].1.as_bytes(), &Shelf, untranslated),
            None if !is_file || self.copy => {
                let kinds = if self.copy { "a built-in lesson" } else { "a file or a built-in lesson" };
                Err(Diagnostic::new(format!("{} is not {kinds}", quoted(name)))
                    .hint(match hints::built_in_lesson(name) {
                        Some(known) => format!("did you mean `{known}`?"),
                        None => format!("name a Markdown file, or one of {}", listed(Shelf::names(), "or")),
                    })
                    .into())
            }
            _ if self.watch && name != "-" => self.watch(name),
            _ => self.build(name, &Disk.read(name)?, &LessonFolder::new(Path::new(name), &self.allow)?, None),
        }
    }

    fn list(&self) -> Result<(), Failure> {
        let row = |name: &str| {
            let files = Shelf::files(name, self.choices.language.as_ref()).unwrap_or_default();
            let [title, subtitle] = lesson::titles(name, files[0].1.as_bytes())?;
            Ok([name.to_string(), title, subtitle])
        };
        let rows = Shelf::names().map(row).collect::<Result<Vec<_>, Diagnostic>>()?;
        let lessons: Vec<_> = rows
            .iter()
            .map(|[name, title, subtitle]| json!({ "name": name, "title": title, "subtitle": subtitle }))
            .collect();
        let lines = table(&rows.iter().map(|[name, _, subtitle]| [name.clone(), subtitle.clone()]).collect::<Vec<_>>());
        let text = format!("{lines}\nBuild one with `pennyclip lesson NAME`, or add --copy to edit it.\n");
        print::reply(&json!({ "lessons": lessons }), &text, &[], self.json)
    }

    fn copy(&self, files: &[(&str, &str)], mut notes: Vec<String>) -> Result<(), Failure> {
        notes.extend(self.choices.language.as_ref().and_then(Language::note));
        let names = loose_files::copy_out(&self.output.clone().unwrap_or_default(), files)?;
        let text = format!(
            "Wrote {}\nEdit it while this runs: pennyclip lesson \"{}\" --watch\n",
            listed(&names, "and"),
            names[0]
        );
        print::reply(&json!({ "files": names }), &text, &notes, self.json)
    }

    fn watch(&self, name: &str) -> Result<(), Failure> {
        loop {
            let files = LessonFolder::new(Path::new(name), &self.allow)?;
            if let Err(failure) =
                Disk.read(name).map_err(Failure::from).and_then(|bytes| self.build(name, &bytes, &files, None))
            {
                print::aside(&format!("error: {}", Diagnostic::from(failure).for_command_line()));
            }
            print::aside("Waiting for the next save. Ctrl-C stops.");
            while !files.has_changed() {
                std::thread::sleep(POLL);
            }
            // Editors save in several steps.
            std::thread::sleep(POLL);
        }
    }

    fn build(&self, name: &str, bytes: &[u8], files: &dyn Files, note: Option<String>) -> Result<(), Failure> {
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        // So that a class can have both languages side by side.
        let wording = Language::wording_of(self.choices.language.as_ref());
        let words = [stem.to_string()].into_iter().chain((!wording.is_english()).then(|| wording.language()));
        let place = self.output.clone().unwrap_or_else(|| Path::new("output").join(Call::new("lesson", words).name));
        let budget = |limit| Box::new(Deadline::after(limit)) as _;
        let fonts = fonts::with_the_systems(&self.font)?;
        let mut of_engine = Vec::new();
        let engine = self.engine.find(&mut of_engine)?;
        let shown = |path: PathBuf| path.display().to_string();
        // Opened for the first file, so that a mistake in the lesson is told before any trouble with the folder.
        let open = |opened: Option<Folder>| opened.map_or_else(|| Folder::open(&place, "lesson"), Ok);
        let mut outer = None;
        let mut keep = |name: &str, bytes: Vec<u8>| {
            if self.no_figures {
                return Ok(String::new());
            }
            let folder = open(outer.take())?;
            outer.insert(folder).add(name, &bytes).map(shown)
        };
        let Built { report, documents: files, figures, forms, mut notes } = lesson::build(
            name,
            bytes,
            &self.choices,
            &Surroundings { files, budget: &budget, fonts, wording: Wording::default() },
            engine.as_ref(),
            &mut keep,
        )?;
        notes.extend(of_engine);

        notes.extend(note);

        if self.no_figures {
            let text = format!("{} has no mistake.\n", quoted(&report.title));
            let written = Written { report, files: Vec::new(), figures: Vec::new(), forms: Vec::new() };
            return print::reply(&written, &text, &notes, self.json);
        }

        let (mut outer, mut inner) = (open(outer)?, Folder::open(&place.join("figures"), "lesson")?);
        let figures = figures.iter().map(|(name, bytes)| inner.add(name, bytes).map(shown));
        let figures = figures.collect::<Result<Vec<_>, _>>()?;
        let forms = forms.iter().map(|(name, text)| outer.add_form(name, text).map(shown));
        let forms = forms.collect::<Result<Vec<_>, _>>()?;
        notes.extend(folder::commit([outer, inner])?);

        let each = if report.groups > 1 { format!(", for {} groups", report.groups) } else { String::new() };
        // An edited file keeps its name, and the new one has another.
        let named = |stem: &str| {
            let mut names = files.iter().map(|path| file::name(Path::new(path)));
            let pdf = names.find(|name| name.starts_with(stem) && name.ends_with(".pdf")).unwrap_or_default();
            format!("  {pdf}, .docx")
        };
        let mut rows = vec![
            [named("worksheet"), format!("{}{each}", counted(report.worksheet_pages, "page"))],
            [named("key"), counted(report.key_pages, "page")],
            ["  slides.html, .pdf, .pptx".into(), counted(report.slides, "slide")],
            ["  figures".into(), counted(figures.len(), "file")],
        ];
        let has_play = files.iter().any(|file| file.ends_with("play.html"));
        if has_play {
            let purpose = if report.on_screen { "the lesson, to do in a browser" } else { "to play in a browser" };
            rows.push(["  play.html".into(), purpose.into()]);
        }
        if files.iter().any(|file| file.ends_with("marking-key.json")) {
            rows.push(["  marking-key.json".into(), "for you, to give to `grade` with what is handed in".into()]);
        }
        rows.extend(forms.iter().map(|form| [format!("  {}", file::name(Path::new(form))), "to fill in".into()]));
        let way = if has_play && !report.on_screen { ONLY_BOARDS } else { "" };
        let text = format!("Wrote {} to {}\n{}{way}", quoted(&report.title), place.display(), table(&rows));
        print::reply(&Written { report, files, figures, forms }, &text, &notes, self.json)
    }
}
