//! The mark for a circuit, a cover or stuck squares on a record sheet, and what is said of it.

use std::rc::Rc;

use super::said::NamedBoard;
use super::source::Source;
use crate::budget::Effort;
use crate::command::report::Report;
use crate::command::verify::{Verified, Verify};
use crate::command::{Failure, Outcome};
use crate::diagnostic::Diagnostic;
use crate::figure::feedback::Block;
use crate::tiling::grading::marking::{self, Status};
use crate::tiling::grading::remark::{Fault, Mend};
use crate::tiling::grading::work::{WorkCell, WorkEntry};
use crate::tiling::proof::Game;
use crate::tiling::verify::{Kind, notation};
use crate::wording::{Wording, say};

/// Past this many, a sentence for the teacher gives the number of faults left.
const MOST_FAULTS_TOLD: usize = 5;

pub struct MarkedWork {
    pub source: Rc<Source>,
    pub group: usize,
    pub entry: WorkEntry,
    verified: Result<Verified, Unread>,
    mends: Vec<Mend>,
}

enum Unread {
    /// Its board or its pennies.
    Game(Vec<Fault>),
    Cell(Diagnostic),
}

impl MarkedWork {
    pub fn new(
        source: Rc<Source>,
        group: usize,
        entry: WorkEntry,
        board: Result<Rc<NamedBoard>, Fault>,
    ) -> Result<Self, Failure> {
        let mut mends = Vec::new();
        let verified = match read(&entry.cell, board, &mut mends) {
            Ok(request) => {
                let effort = Effort::for_a_circuit(request.game.board.size());
                Ok(request.run(&effort)?)
            }
            Err(unread) => Err(unread),
        };
        Ok(Self { source, group, entry, verified, mends })
    }

    pub fn status(&self) -> Status {
        match &self.verified {
            Ok(verified) if verified.checked.is_valid() => Status::Right,
            Ok(_) => Status::Wrong,
            Err(_) => Status::Unreadable,
        }
    }

    /// What it shows, or its faults, or why it cannot be read.
    pub fn reason(&self, wording: &Wording) -> String {
        let mut sentences = match &self.verified {
            Ok(verified) => verified.sentences(MOST_FAULTS_TOLD, wording),
            Err(Unread::Game(faults)) => faults.iter().map(|fault| wording.fault(fault)).collect(),
            Err(Unread::Cell(error)) => {
                let error = wording.complaint(error.clone());
                vec![say!(wording, "feedback-work-unread", work = self.entry.cell.kind.word(), cause = error.message())]
            }
        };
        sentences.extend(self.mends.iter().map(|mend| wording.mend(mend)));
        sentences.join(" ")
    }

    pub fn report(&self, group: &str, wording: &Wording) -> Report {
        Report::default()
            .found("file", self.source.file.clone())
            .found("sheet", self.source.sheet.clone())
            .found("line", self.source.line(self.entry.line))
            .found("task", self.source.task(self.entry.line))
            .found("group", String::from(group))
            .found("game", self.entry.cell.game.clone())
            .found("work", self.entry.cell.kind.word())
            .found("status", self.status().word())
            .found("reason", self.reason(wording))
            .found("checked", self.verified.as_ref().ok().map(|verified| verified.report(wording)))
    }

    pub fn block(&self, wording: &Wording) -> Block {
        let named = |text: String| match format!("{:.20}", self.entry.cell.game.trim_end_matches('.')) {
            game if game.is_empty() => text,
            game if game.starts_with(|c: char| c.is_ascii_digit()) => {
                let game = say!(wording, "feedback-game-number", number = game);
                say!(wording, "feedback-work-in-game", game = game, text = text)
            }
            game => say!(wording, "feedback-work-in-game", game = game, text = text),
        };
        let Ok(verified) = &self.verified else { return Block::Text(named(self.reason(wording))) };
        let mut step = verified.step(wording);
        step.title = named(step.title);
        step.caption = self.reason(wording);
        Block::Game(step)
    }
}

fn read(cell: &WorkCell, board: Result<Rc<NamedBoard>, Fault>, mends: &mut Vec<Mend>) -> Result<Verify, Unread> {
    let board = board.map_err(|fault| Unread::Game(vec![fault]))?.board.clone();
    let mut placed = marking::place(&cell.pennies, &board);
    if !placed.faults.is_empty() {
        if cell.kind != Kind::Circuit {
            return Err(Unread::Game(placed.faults));
        }
        // A circuit of the whole board is one wherever the pennies are.
        placed.pennies.clear();
    }
    *mends = placed.mends;
    let game = Game::new(board, placed.pennies);
    let work = notation::read(cell.kind, &cell.text, &game).map_err(Unread::Cell)?;
    Ok(Verify { game, work, gives_hint: false })
}

/// "3 pieces of work: 2 right, ...". `None` if there are none.
pub fn score<'a>(work: impl IntoIterator<Item = &'a MarkedWork>, wording: &Wording) -> Option<String> {
    let marks: Vec<Status> = work.into_iter().map(MarkedWork::status).collect();
    let [right, wrong, unreadable] = Status::ALL.map(|status| marks.iter().filter(|&&mark| mark == status).count());
    (!marks.is_empty()).then(|| {
        say!(wording, "feedback-work-score", count = marks.len(), right = right, wrong = wrong, unreadable = unreadable)
    })
}
