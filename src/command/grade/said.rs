//! What a group wrote in words, and what its teacher added.

use std::rc::Rc;

use super::source::Source;
use crate::tiling::board::Board;
use crate::tiling::grading::writing::Kind;

#[derive(Default)]
pub struct Group {
    pub name: String,
    pub conjectures: Vec<Said>,
    /// Those that stand beside no conjecture.
    pub reasons: Vec<String>,
    pub teachers_comments: Vec<String>,
    /// Those that anyone may have written.
    pub comments: Vec<String>,
}

/// A conjecture, with the board named beside it or else the class's.
#[derive(Clone)]
pub struct Said {
    pub text: String,
    pub board: Option<Rc<NamedBoard>>,
    /// Whether it is about that board alone, whatever others the group played on.
    pub keeps_to_board: bool,
    pub stem: Option<String>,
    /// The teacher's.
    pub reading: Option<String>,
    pub reason: Option<String>,
    /// The sheet and the line, if it is a cell of a table.
    pub row: Option<(Rc<Source>, usize)>,
    /// The name of the group that a ditto would point to.
    pub group_above: Option<String>,
    /// Whether it only points to another's conjecture, and it is not clear to which.
    pub points_nowhere: bool,
}

impl Said {
    /// What is to be read: the teacher's words, or else the group's.
    pub fn words(&self) -> &str {
        self.reading.as_ref().unwrap_or(&self.text)
    }

    /// How many lines below `earlier` it stands, if they are cells of one sheet.
    pub fn lines_below(&self, earlier: &Self) -> Option<usize> {
        let ((sheet, line), (other, above)) = (self.row.as_ref()?, earlier.row.as_ref()?);
        line.checked_sub(*above).filter(|_| sheet == other)
    }
}

pub struct NamedBoard {
    pub name: String,
    pub board: Board,
}

impl Group {
    /// Takes in a cell beside the conjecture at `place`, or beside none. Says whether there was a use for it.
    pub fn jot(&mut self, kind: Kind, text: String, place: Option<usize>) -> bool {
        let add_once = |list: &mut Vec<String>, text: String| {
            if !list.contains(&text) {
                list.push(text);
            }
        };
        match (kind, place.map(|place| &mut self.conjectures[place])) {
            (Kind::TeachersComment, _) => add_once(&mut self.teachers_comments, text),
            (Kind::Comment, _) => add_once(&mut self.comments, text),
            (Kind::Reason, Some(said)) if said.reason.as_ref().is_none_or(|known| *known == text) => {
                said.reason = Some(text);
            }
            (Kind::Reason, _) => add_once(&mut self.reasons, text),
            (Kind::Reading, Some(said)) => said.reading = Some(text),
            (Kind::Reading, None) => match &mut self.conjectures[..] {
                [only] if only.reading.as_ref().is_none_or(|known| *known == text) => only.reading = Some(text),
                _ => return false,
            },
        }
        true
    }
}

/// The reasons of several cells, as one.
pub fn all_reasons(reasons: &[Option<String>]) -> Option<String> {
    let mut reasons: Vec<&str> = reasons.iter().flatten().map(String::as_str).collect();
    reasons.dedup();
    (!reasons.is_empty()).then(|| reasons.join(" / "))
}
