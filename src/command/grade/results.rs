//! What `grade` found.

use super::claims::Conjecture;
use super::class::Class;
use super::tasks::TaskResult;
use crate::figure::TypeArea;
use crate::figure::paper::Paper;
use crate::tiling::grading::habit::Habit;

pub struct Graded {
    pub class: Class,
    /// In the order of the class's groups.
    pub groups: Vec<GroupResult>,
    /// From lessons on screen.
    pub tasks: Vec<TaskResult>,
    /// Whether the feedback gives the color argument.
    pub explains: bool,
    pub paper: Paper,
    pub area: TypeArea,
    /// On the slides for the discussion.
    pub shows_names: bool,
}

pub struct GroupResult {
    pub name: String,
    pub right: usize,
    pub wrong: usize,
    pub unreadable: usize,
    pub habits: Vec<Habit>,
    pub conjectures: Vec<Conjecture>,
    /// Those that stand beside no conjecture.
    pub reasons: Vec<String>,
    pub teachers_comments: Vec<String>,
    /// Those that anyone may have written.
    pub comments: Vec<String>,
}

impl GroupResult {
    pub fn all_comments(&self) -> Vec<String> {
        [&self.teachers_comments[..], &self.comments].concat()
    }
}
