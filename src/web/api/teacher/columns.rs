//! How the columns of a class's sheets were read, for the teacher to confirm or correct.

use serde::{Deserialize, Serialize};

use crate::diagnostic::Result;
use crate::tiling::grading::choice::Choice;
use crate::tiling::grading::columns::letters;
use crate::tiling::grading::layout::{Layout, Question};

/// In characters, of a cell that is shown as an example.
const LONGEST_EXAMPLE: usize = 60;

/// The teacher's word on one column of every table that has these headings.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    headings: Vec<String>,
    letter: String,
    role: String,
}

/// All the tables that were read alike.
#[derive(Serialize)]
pub struct Table {
    sources: Vec<String>,
    headings: Vec<String>,
    columns: Vec<Column>,
    question: Option<Asked>,
}

#[derive(Serialize)]
struct Column {
    letter: String,
    heading: String,
    examples: Vec<String>,
    role: &'static str,
    basis: &'static str,
}

#[derive(PartialEq, Serialize)]
struct Asked {
    kind: &'static str,
    words: String,
    answers: Vec<Answer>,
}

#[derive(PartialEq, Serialize)]
struct Answer {
    letter: String,
    role: &'static str,
}

impl Correction {
    pub fn choice(&self) -> Result<Choice> {
        Ok(Choice { under: Some(self.headings.clone()), ..format!("{}={}", self.role, self.letter).parse()? })
    }
}

pub fn tables(layouts: &[(String, Layout)]) -> Vec<Table> {
    let mut tables: Vec<Table> = Vec::new();
    for (source, layout) in layouts {
        let table = Table::new(source, layout);
        match tables.iter_mut().find(|known| known.is_like(&table)) {
            Some(known) if known.sources.contains(source) => {}
            Some(known) => known.sources.push(source.clone()),
            None => tables.push(table),
        }
    }
    tables
}

impl Table {
    fn new(source: &str, layout: &Layout) -> Self {
        let mut columns = Vec::new();
        for (i, (column, examples)) in layout.columns.iter().zip(&layout.examples).enumerate() {
            if !column.heading.text.is_empty() || !examples.is_empty() {
                columns.push(Column {
                    letter: letters(i),
                    heading: column.heading.text.clone(),
                    examples: examples.iter().map(|cell| shortened(cell)).collect(),
                    role: column.role.word(),
                    basis: column.basis.into(),
                });
            }
        }
        Self {
            sources: vec![source.into()],
            headings: layout.headings().into_iter().map(String::from).collect(),
            columns,
            question: layout.question.as_ref().map(|question| Asked::new(question, layout)),
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        let roles = |table: &Self| table.columns.iter().map(|column| column.role).collect::<Vec<_>>();
        self.headings == other.headings && roles(self) == roles(other) && self.question == other.question
    }
}

impl Asked {
    fn new(question: &Question, layout: &Layout) -> Self {
        let answers = question.answers(layout).into_iter();
        Self {
            kind: match question {
                Question::WhichOutcome(_) => "which-outcome",
                Question::WhoseYes(_) => "whose-yes",
                Question::IsPenny(_) => "is-penny",
            },
            words: question.refusal(layout).message().into(),
            answers: answers.map(|it| Answer { letter: letters(it.column), role: it.role.word() }).collect(),
        }
    }
}

fn shortened(cell: &str) -> String {
    if cell.chars().count() > LONGEST_EXAMPLE { format!("{cell:.LONGEST_EXAMPLE$}…") } else { cell.into() }
}
