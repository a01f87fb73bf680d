//! Marks a class's sheets, and checks each group's conjectures.

use super::claims::Checker;
use super::class::{self, Class, Played};
use super::results::{Graded, GroupResult};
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
        for TeachersReading { group, text, reading } in self.readings {
            let groups = class.groups.iter_mut().filter(|it| it.name == group);
            if let Some(said) = groups.flat_map(|it| &mut it.conjectures).find(|said| said.text == text) {
                said.reading = Some(reading);
            }
        }
        let tasks = super::tasks::mark(&mut class, budget);
        let (responder, stem) = (Responder::new(budget), self.stem.as_deref());
        let mut checker = Checker { responder, stem, further: &self.further, explains: self.explains };
        let mut groups = Vec::new();
        for (number, group) in class.groups.iter().enumerate() {
            let games: Vec<&Played> = class.games_of(number).collect();
            let [right, wrong, unreadable] =
                Status::ALL.map(|status| games.iter().filter(|game| game.marked.status() == status).count());
            let conjectures = group
                .conjectures
                .iter()
                .map(|said| checker.check(said, &group.reasons, &games))
                .collect::<Result<_, _>>()?;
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
        let (paper, area) = (self.paper, TypeArea::new(self.paper, self.text_size));
        Ok(Graded { class, groups, tasks, explains: self.explains, shows_names: self.shows_names, paper, area })
    }
}
