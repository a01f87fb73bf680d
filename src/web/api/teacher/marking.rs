//! The Marking view's questions, each of which is answered by `grade`.

use serde::{Deserialize, Serialize};

use super::columns::{self, Correction, Table};
use super::file::{File, Folder};
use super::lesson::Press;
use super::results::Results;
use super::style::{self, Style};
use crate::budget::Budget;
use crate::command::grade::{Grade, Graded, Survey, TeachersReading};
use crate::command::{Outcome, Reader};
use crate::diagnostic::Diagnostic;
use crate::figure::Look;
use crate::input::NoFiles;
use crate::scene::Format;
use crate::tiling::conjecture::Family;
use crate::web::api::figures::Image;
use crate::web::api::reply::{Reply, Result};
use crate::wording::Wording;

const MAX_SHEETS: usize = 200;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Marking {
    sheets: Vec<File>,
    columns: Vec<Correction>,
    readings: Vec<TeachersReading>,
    board: Option<String>,
    stem: Option<String>,
    on: Vec<String>,
    explain: bool,
    names: bool,
    text_size: Option<String>,
    style: Style,
}

#[derive(Serialize)]
pub struct Marked {
    tables: Vec<Table>,
    left_out: Vec<Diagnostic>,
    lacks_board: bool,
    needs_board: bool,
    /// Once the teacher has answered every question about the sheets.
    results: Option<Results>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feedback {
    marking: Marking,
    /// The one whose pages are to be shown, counted from 0. With none, the reply is the files of the whole class.
    group: Option<usize>,
}

#[derive(Default, Serialize)]
pub struct Handed {
    pictures: Vec<Image>,
    files: Vec<File>,
    notes: Vec<String>,
}

impl Marking {
    pub fn answer(&self, budget: &dyn Budget) -> Result<Marked> {
        let (grade, folder) = (self.grade()?, Folder::new(&self.sheets));
        let survey = Survey::of(&grade, &folder)?;
        let graded = survey.is_settled().then(|| grade.run(&folder, budget)).transpose()?;
        Ok(Marked {
            tables: columns::tables(&survey.layouts),
            left_out: survey.unread,
            lacks_board: survey.lacks_board,
            needs_board: survey.needs_board,
            // The teacher's views are in English, whatever the pupils' language.
            results: graded.map(|graded| Results::new(&graded, self.stem.as_deref(), &Wording::default())),
        })
    }

    pub fn slides(&self, press: &dyn Press, usual: &Look, budget: &dyn Budget) -> Result<Handed> {
        let files = match self.graded(budget)?.discussion()? {
            Some(discussion) => press.slides(&discussion, &self.style.look(usual)?)?,
            None => Vec::new(),
        };
        if files.is_empty() {
            let error = Diagnostic::new("there is nothing to put on slides");
            return Err(error.hint("they need a game or a conjecture that can be read").into());
        }
        Ok(Handed { files, ..Handed::default() })
    }

    fn graded(&self, budget: &dyn Budget) -> Result<Graded> {
        self.grade()?.run(&Folder::new(&self.sheets), budget)
    }

    fn grade(&self) -> Result<Grade> {
        if !(1..=MAX_SHEETS).contains(&self.sheets.len()) {
            let error = Diagnostic::new(format!("marking takes from 1 to {MAX_SHEETS} files"));
            return Err(error.hint("take them a class at a time").into());
        }
        let board = |name: &String| Reader::new(&NoFiles).board(name).map(|board| (name.clone(), board));
        Ok(Grade {
            sheets: self.sheets.iter().map(|sheet| sheet.name.clone()).collect(),
            board: self.board.as_ref().map(board).transpose()?,
            columns: self.columns.iter().map(Correction::choice).collect::<std::result::Result<_, _>>()?,
            readings: self.readings.clone(),
            stem: self.stem.clone(),
            further: self.on.iter().map(|word| Family::read(word, &NoFiles)).collect::<std::result::Result<_, _>>()?,
            explains: self.explain,
            paper: self.style.paper()?,
            text_size: style::parsed(&self.text_size, "size of the text")?,
            shows_names: self.names,
        })
    }
}

impl Feedback {
    pub fn answer(&self, usual: &Look, budget: &dyn Budget) -> Result<Reply> {
        let style = &self.marking.style;
        let (look, graded) = (style.look(usual)?, self.marking.graded(budget)?);
        let mut figures = match self.group {
            Some(number) if number < graded.groups.len() => graded.pages_of(number, &look)?,
            Some(_) => return Err(Diagnostic::new("the class has no such group").into()),
            None => graded.figures(&look, None)?,
        };
        figures.fit(&look);
        let mut handed =
            Handed { notes: Vec::from_iter(figures.lacking().map(style::note_on_lacking)), ..Handed::default() };
        if self.group.is_some() {
            handed.pictures = figures.all.iter().map(|figure| Image::titled(&figure.scene)).collect();
        } else {
            let bytes = figures.one_file(style.writer(Format::Pdf)?, &[])?;
            handed.files.push(File { name: "feedback.pdf".into(), bytes });
            let tables = graded.tables(&look.wording).into_iter();
            handed.files.extend(tables.map(|(name, text)| File { name, bytes: text.into() }));
        }
        Reply::json(&handed)
    }
}
