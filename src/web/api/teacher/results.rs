//! A class's marks, as the teacher sees them on screen.

use serde::Serialize;

use crate::command::check;
use crate::command::grade::{self, Conjecture, Graded, Played};
use crate::tiling::conjecture::reading::Trouble;
use crate::tiling::grading::marking::Status;
use crate::web::api::claim::{self, Understanding};
use crate::wording::Wording;

#[derive(Serialize)]
pub struct Results {
    score: String,
    groups: Vec<Group>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Group {
    name: String,
    right: usize,
    wrong: usize,
    unreadable: usize,
    habits: Vec<String>,
    /// Its games, then its circuits, covers and stuck squares.
    marks: Vec<Mark>,
    conjectures: Vec<Said>,
}

#[derive(Serialize)]
struct Mark {
    kind: &'static str,
    source: String,
    line: usize,
    /// For a game.
    pennies: String,
    status: &'static str,
    remark: String,
}

#[derive(Serialize)]
struct Said {
    text: String,
    /// The teacher's, from this page or from the sheet.
    reading: Option<String>,
    read_as: Option<String>,
    /// What the group is told.
    headline: Option<String>,
    findings: Vec<String>,
    unread: Option<Understanding>,
    /// Whether it could be read if the start of its sentence were known.
    is_ending: bool,
}

impl Results {
    /// `stem` is the one for sheets that give none.
    pub fn new(graded @ Graded { class, groups, .. }: &Graded, stem: Option<&str>, wording: &Wording) -> Self {
        let mut shown = Vec::new();
        for (number, group) in groups.iter().enumerate() {
            let games = class.games_of(number).map(|game| Mark::of_game(game, wording));
            let work = class.work_of(number).map(|work| Mark {
                kind: work.entry.cell.kind.word(),
                source: work.source.label(),
                line: work.entry.line,
                pennies: String::new(),
                status: work.status().word(),
                remark: work.reason(wording),
            });
            let stems = class.groups[number].conjectures.iter().map(|said| said.stem.as_deref().or(stem));
            shown.push(Group {
                name: group.name.clone(),
                right: group.right,
                wrong: group.wrong,
                unreadable: group.unreadable,
                habits: group.habits.iter().map(|habit| wording.habit(habit)).collect(),
                marks: games.chain(work).collect(),
                conjectures: group
                    .conjectures
                    .iter()
                    .zip(stems)
                    .map(|(it, stem)| Said::new(it, stem, wording))
                    .collect(),
            });
        }
        Self { score: grade::class_score(graded, wording), groups: shown, notes: class.notes.clone() }
    }
}

impl Mark {
    fn of_game(game: &Played, wording: &Wording) -> Self {
        let (status, mut remarks) = (game.marked.status(), Vec::new());
        if status != Status::Right {
            remarks.push(wording.mark_reason(&game.marked));
        }
        remarks.extend(game.marked.mends.iter().map(|mend| wording.mend(mend)));
        Self {
            kind: "game",
            source: game.source.label(),
            line: game.entry.line,
            pennies: game.pennies(wording),
            status: status.word(),
            remark: remarks.join(" "),
        }
    }
}

impl Said {
    fn new(conjecture: &Conjecture, stem: Option<&str>, wording: &Wording) -> Self {
        let words = conjecture.teachers_reading.as_ref().unwrap_or(&conjecture.text);
        let unread = conjecture.claim.is_err().then(|| check::understand(words, stem).err()).flatten();
        Self {
            text: conjecture.text.clone(),
            reading: conjecture.teachers_reading.clone(),
            read_as: conjecture.claim.as_ref().ok().map(|claim| claim.for_a_child()),
            headline: conjecture.response.as_ref().map(|response| response.headline(wording)),
            findings: conjecture.findings(wording),
            is_ending: conjecture.trouble == Some(Trouble::Ending),
            unread: unread.map(|unread| claim::refusal(&unread, wording)),
        }
    }
}
