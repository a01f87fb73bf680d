//! Parts a hand-in into what a record sheet could hold, and the answers that none could.

use serde_json::Value;

use super::file::{Colored, HandIn, OnBoard, Opinion, PieceGame, Work};
use crate::tiling::grading::cell::Telling;
use crate::tiling::grading::entry::{Author, Entry};
use crate::tiling::grading::sheet::Sheet;
use crate::tiling::grading::work::{WorkCell, WorkEntry};
use crate::tiling::grading::writing::Conjecture;
use crate::tiling::verify::Kind;

/// A name in the page's field, and its tag.
const LONGEST_NAME: usize = 72;

/// One task of one pupil's, or with no number what they did outside the tasks.
pub struct Handed {
    pub lesson: String,
    pub number: Option<u16>,
    pub question: String,
    pub answers: Vec<Answer>,
}

pub enum Answer {
    Writing(String),
    Table(Vec<Vec<String>>),
    /// It is judged with the group's other conjectures.
    Conjecture(String),
    Sketch {
        board: String,
        pennies: Vec<String>,
        words: String,
    },
    Pieces(PieceGame),
    Coloring(Colored),
    Claim(Opinion),
    Order {
        lines: Vec<String>,
        order: String,
    },
    Gomory(String),
    Match(Value),
}

impl HandIn {
    /// With no name, that of the file will do.
    pub fn author(&self) -> Author {
        let name = self.name.split_whitespace().collect::<Vec<_>>().join(" ");
        Author { class: None, group: (!name.is_empty()).then(|| format!("{name:.LONGEST_NAME$}")) }
    }

    /// On the sheet, a line is the number of a task, or 0.
    pub fn parted(self) -> (Sheet, Vec<Handed>) {
        let (author, mut sheet, mut tasks) = (self.author(), Sheet::default(), Vec::new());
        for task in self.tasks {
            let mut answers = Vec::new();
            for work in task.work {
                match serde_json::from_value(work) {
                    Ok(work) => answers.extend(add(work, task.number, &author, &mut sheet)),
                    Err(error) => {
                        let place =
                            task.number.map_or("outside the tasks".into(), |number| format!("in task {number}"));
                        sheet.notes.push(format!(
                            "left out some work {place} that cannot be read: {:.100}",
                            error.to_string()
                        ));
                    }
                }
            }
            tasks.push(Handed { lesson: self.lesson.clone(), number: task.number, question: task.question, answers });
        }
        (sheet, tasks)
    }
}

fn add(work: Work, task: Option<u16>, author: &Author, sheet: &mut Sheet) -> Option<Answer> {
    Some(match work {
        Work::Writing { text } => Answer::Writing(text.trim().into()),
        Work::Table { rows } => Answer::Table(rows),
        Work::Board(on_board) => return add_board(on_board, task, author, sheet),
        Work::Conjecture { text, stem, board } => {
            let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
            sheet.conjectures.push(Conjecture { author: author.clone(), board, text: text.clone(), stem, row: None });
            Answer::Conjecture(text)
        }
        Work::Pieces(game) => Answer::Pieces(game),
        Work::Coloring(colored) => Answer::Coloring(colored),
        Work::Claim(opinion) => Answer::Claim(opinion),
        Work::Order { lines, order } => Answer::Order { lines, order },
        Work::Gomory { order } => Answer::Gomory(order),
        Work::Match { r#match } => Answer::Match(r#match),
    })
}

fn add_board(work: OnBoard, task: Option<u16>, author: &Author, sheet: &mut Sheet) -> Option<Answer> {
    let OnBoard { label, board, pennies, winner, circuit, cover, stuck, sketch } = work;
    let line = task.map_or(0, usize::from);
    // Game 3 of task 2 is 2.3, and board (b) of task 7 is 7b.
    let game = match task {
        None => label,
        Some(task) if label.starts_with(|c: char| c.is_ascii_digit()) => format!("{task}.{label}"),
        Some(task) if label.is_empty() && winner.is_some() => format!("{task}a"),
        Some(_) if label.is_empty() => label,
        Some(task) => format!("{task}{label}"),
    };
    for (kind, text) in [(Kind::Circuit, circuit), (Kind::Cover, cover), (Kind::Stuck, stuck)] {
        if !text.is_empty() {
            let cell = WorkCell { kind, text, place: 0, game: game.clone(), pennies: pennies.clone() };
            let board = Some(board.clone());
            sheet.work.push(WorkEntry { line, author: author.clone(), board, board_above: None, cell });
        }
    }
    if let Some(winner) = winner {
        sheet.entries.push(Entry {
            line,
            author: author.clone(),
            board: Some(board.clone()),
            board_above: None,
            game,
            pennies: pennies.clone(),
            winner,
            telling: Telling::Winner,
            is_winner_unclear: false,
        });
    }
    (!sketch.is_empty()).then_some(Answer::Sketch { board, pennies, words: sketch })
}
