//! Each pupil's answers to the tasks of a lesson on screen, for the teacher and for the feedback.

use std::rc::Rc;

use super::class::Class;
use super::hand_in::{Handed, MarkedAnswer, Marker};
use super::source::Source;
use super::work;
use crate::budget::Budget;
use crate::command::report::{Field, Report};
use crate::figure::feedback::Block;
use crate::input::table::to_csv;
use crate::plain_text::{capitalized, counted};
use crate::tiling::grading::marking::Status;
use crate::wording::{Wording, say};

/// One task of one group's, or with no number what it did outside the tasks.
pub struct TaskResult {
    source: Rc<Source>,
    group: usize,
    lesson: String,
    number: Option<u16>,
    question: String,
    answers: Vec<MarkedAnswer>,
}

/// Takes what was handed in out of `class`.
pub fn mark(class: &mut Class, budget: &dyn Budget) -> Vec<TaskResult> {
    let (mut marker, mut tasks) = (Marker::new(&class.key, budget), Vec::new());
    for (source, group, Handed { lesson, number, question, answers }) in std::mem::take(&mut class.handed) {
        let answers = answers.into_iter().map(|answer| marker.mark(answer)).collect();
        tasks.push(TaskResult { source, group, lesson, number, question, answers });
    }
    if let unmarked @ 1.. = tasks.iter().flat_map(|task| &task.answers).filter(|it| it.lacks_a_key()).count() {
        class.notes.push(format!(
            "Not marked: {} of a proof's lines. Add the marking-key.json that was written with this play.html, and no other.",
            counted(unmarked, "order")
        ));
    }
    tasks
}

pub fn report(tasks: &[TaskResult], class: &Class, wording: &Wording) -> Field {
    let row = |task: &TaskResult, answer: &MarkedAnswer| {
        Report::default()
            .found("file", task.source.file.clone())
            .found("group", class.groups[task.group].name.clone())
            .found("lesson", task.lesson.clone())
            .found("task", task.number)
            .found("question", task.question.clone())
            .found("kind", answer.kind())
            .found("text", answer.text(wording))
            .found("status", answer.status().map(Status::word))
            .found("reason", answer.reason(wording))
    };
    Field::list(tasks.iter().flat_map(|task| task.answers.iter().map(|answer| row(task, answer))))
}

/// For the terminal. Conjectures are told of in full elsewhere.
pub fn remarks(tasks: &[TaskResult], group: usize, wording: &Wording) -> Vec<String> {
    let mut lines = Vec::new();
    for task in tasks.iter().filter(|task| task.group == group) {
        for answer in task.answers.iter().filter(|answer| answer.kind() != "conjecture") {
            let words = [Some(answer.text(wording)), mark_of(answer, wording)].into_iter().flatten();
            let words: Vec<String> =
                words.flat_map(|text| text.lines().map(String::from).collect::<Vec<_>>()).collect();
            let place = capitalized(&task.source.place(task.line()));
            match &words[..] {
                [only] => lines.push(format!("{place}: {only}")),
                all => lines.extend([format!("{place}:")].into_iter().chain(all.iter().map(|it| format!("  {it}")))),
            }
        }
    }
    lines
}

/// Task by task, so that the class's answers to one question are read together. `None` if nothing was handed in.
pub fn csv(tasks: &[TaskResult], class: &Class, wording: &Wording) -> Option<String> {
    let mut sorted: Vec<&TaskResult> = tasks.iter().collect();
    sorted.sort_by_key(|task| (&task.lesson, task.number.is_none(), task.number, task.group));
    let mut rows = vec![["Lesson", "Task", "Question", "Group", "Answer", "Marks"].map(String::from).to_vec()];
    for task in sorted {
        let texts: Vec<String> = task.answers.iter().map(|answer| answer.text(wording)).collect();
        let mut marks = task.scores(class, wording);
        marks.extend(task.answers.iter().filter_map(|answer| mark_of(answer, wording)));
        rows.push(vec![
            task.lesson.clone(),
            task.number.map(|number| number.to_string()).unwrap_or_default(),
            task.question.clone(),
            class.groups[task.group].name.clone(),
            texts.join("\n"),
            marks.join("\n"),
        ]);
    }
    (!tasks.is_empty()).then(|| to_csv(&rows))
}

/// The answers that have been marked. What is left to the teacher is not printed back.
pub fn blocks(tasks: &[TaskResult], group: usize, wording: &Wording) -> Vec<Block> {
    let mut blocks = Vec::new();
    for task in tasks.iter().filter(|task| task.group == group) {
        for answer in &task.answers {
            let Some(reason) = answer.reason(wording) else { continue };
            blocks.push(Block::Heading(match task.number {
                Some(number) => say!(wording, "page-lesson-task", number = number),
                None => say!(wording, "hand-in-own-work"),
            }));
            blocks.extend(answer.text(wording).lines().map(|line| Block::Aside(line.into())));
            blocks.push(Block::Text(reason));
            blocks.extend(answer.counterexample(wording).map(Block::Game));
        }
    }
    blocks
}

fn mark_of(answer: &MarkedAnswer, wording: &Wording) -> Option<String> {
    let reason = answer.reason(wording)?;
    Some(match answer.status() {
        Some(Status::Right) => "Right.".into(),
        Some(Status::Wrong) if answer.kind() == "claim" => "Wrong.".into(),
        Some(Status::Wrong) => format!("Wrong. {reason}"),
        _ => reason,
    })
}

impl TaskResult {
    fn line(&self) -> usize {
        self.number.map_or(0, usize::from)
    }

    /// For its games, and for its circuits, covers and stuck squares.
    fn scores(&self, class: &Class, wording: &Wording) -> Vec<String> {
        let is_here = |source: &Rc<Source>, line: usize| *source == self.source && line == self.line();
        let games = class.games_of(self.group).filter(|game| is_here(&game.source, game.entry.line));
        let marks: Vec<Status> = games.map(|game| game.marked.status()).collect();
        let [right, wrong, unreadable] = Status::ALL.map(|status| marks.iter().filter(|&&it| it == status).count());
        let of_games = (!marks.is_empty()).then(|| {
            say!(wording, "feedback-score", games = marks.len(), right = right, wrong = wrong, unreadable = unreadable)
        });
        let own_work = class.work_of(self.group).filter(|work| is_here(&work.source, work.entry.line));
        of_games.into_iter().chain(work::score(own_work, wording)).collect()
    }
}
