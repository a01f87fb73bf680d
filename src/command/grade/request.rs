//! Marks a class's sheets, and checks each group's conjectures.

use super::claims::Checker;
use super::class::{self, Class, Played};
use super::results::{Graded, GroupResult};
use super::said::Said;
use super::{columns, parts, pointers, run_ons};
use crate::budget::Budget;
use crate::command::Failure;
use crate::command::check::response::Responder;
use crate::figure::paper::Paper;
use crate::figure::{TextSize, TypeArea};
use crate::input::Files;
use crate::tiling::board::Board;
use crate::tiling::conjecture::Family;
use crate::tiling::grading::choice::Choice;
use crate::tiling::grading::marking::Status;

pub struct Grade {
    /// The names of files or folders, which are opened one at a time.
    pub sheets: Vec<String>,
    /// For sheets that name none: its name, and the board.
    pub board: Option<(String, Board)>,
    /// What the teacher says that columns hold.
    pub columns: Vec<Choice>,
    /// What the teacher takes conjectures to mean, besides what the sheets say of that.
    pub readings: Vec<TeachersReading>,
    /// For sheets that give none: the start of the sentence that pupils finished.
    pub stem: Option<String>,
    /// Boards to judge conjectures on, besides those that a group played.
    pub further: Vec<Family>,
    /// Whether the feedback gives the color argument.
    pub explains: bool,
    pub paper: Paper,
    pub text_size: Option<TextSize>,
    /// On the slides for the discussion.
    pub shows_names: bool,
}

#[derive(Clone, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TeachersReading {
    pub group: String,
    /// The group's own words.
    pub text: String,
    pub reading: String,
}

impl Grade {
    pub fn run(self, files: &dyn Files, budget: &dyn Budget) -> Result<Graded, Failure> {
        let mut class = Class::read(&self.sheets, self.board, &self.columns, files)?;
        let stem = self.stem.as_deref();
        let mut notes = Vec::from_iter(class.groups.iter_mut().flat_map(|group| run_ons::join(group, stem)));
        // A ditto takes the reading with the words, and may then be given one of its own.
        give_readings(&self.readings, &mut class);
        notes.extend(pointers::follow(&mut class.groups, stem));
        give_readings(&self.readings, &mut class);
        let tasks = super::tasks::mark(&mut class, budget);
        let responder = Responder::new(budget);
        let mut checker = Checker { responder, stem, further: &self.further, explains: self.explains };
        let mut groups = Vec::new();
        for (number, group) in class.groups.iter_mut().enumerate() {
            let games: Vec<&Played> = class.games.iter().filter(|game| game.group == number).collect();
            let [right, wrong, unreadable] =
                Status::ALL.map(|status| games.iter().filter(|game| game.marked.status() == status).count());
            let mut judge = |said: Said, known| {
                let conjecture = checker.check(&said, known, &group.reasons, &games)?;
                Ok::<_, Failure>((said, conjecture))
            };
            let alone = group.conjectures.drain(..).map(|said| judge(said, None)).collect::<Result<_, _>>()?;
            let judge_whole = |said: Said, known| match reading_of(&self.readings, &group.name, &said) {
                None => judge(said, Some(known)),
                reading => judge(Said { reading, ..said }, None),
            };
            let note = |note| notes.push(format!("{}: {note}", group.name));
            let conjectures;
            (group.conjectures, conjectures) = parts::judge_together(alone, judge_whole, note)?.into_iter().unzip();
            let habits = class::habits(&games)?;
            groups.push(GroupResult {
                name: group.name.clone(),
                right,
                wrong,
                unreadable,
                habits,
                conjectures,
                reasons: group.reasons.clone(),
                teachers_comments: group.teachers_comments.clone(),
                comments: group.comments.clone(),
            });
        }
        notes.extend(columns::printed_comments(&class.layouts));
        class.notes.extend(notes);
        let (paper, area) = (self.paper, TypeArea::new(self.paper, self.text_size));
        Ok(Graded { class, groups, tasks, explains: self.explains, shows_names: self.shows_names, paper, area })
    }
}

fn reading_of(readings: &[TeachersReading], group: &str, said: &Said) -> Option<String> {
    readings.iter().rfind(|it| it.group == group && it.text == said.text).map(|it| it.reading.clone())
}

fn give_readings(readings: &[TeachersReading], class: &mut Class) {
    for group in &mut class.groups {
        for said in &mut group.conjectures {
            said.reading = reading_of(readings, &group.name, said).or(said.reading.take());
        }
    }
}
