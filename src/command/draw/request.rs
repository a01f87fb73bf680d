//! From panels and the kind of sheet to the boards on it.

use super::drawn::{Drawn, DrawnBoard, Key, Kind};
use super::panel::{Layers, Panel};
use super::puzzles;
use crate::budget::Budget;
use crate::command::Failure;
use crate::diagnostic::Diagnostic;
use crate::figure::paper::Paper;
use crate::plain_text::{counted, grouped};
use crate::tiling::proof::Proof;

pub const MAX_BOARDS: u8 = 120;
const MAX_SQUARES: usize = 100_000;

#[derive(Clone)]
pub struct Draw {
    /// At least one.
    pub panels: Vec<Panel>,
    pub kind: Kind,
    /// For puzzles or a life-size board.
    pub paper: Paper,
}

impl Draw {
    pub fn run(&self, budget: &dyn Budget) -> Result<Drawn, Failure> {
        self.require_room()?;
        let first = &self.panels[0];
        let mut boards = Vec::new();
        let mut heading = None;
        match self.kind {
            Kind::Copies(copies) => {
                for panel in &self.panels {
                    let board = panel.drawn(&panel.bare.pennies, budget)?;
                    boards.extend(vec![DrawnBoard { caption: panel.caption.clone(), ..board }; copies.into()]);
                }
            }
            Kind::LifeSize { .. } => {
                boards.push(DrawnBoard { caption: first.caption.clone(), ..first.drawn(&first.bare.pennies, budget)? });
            }
            Kind::EveryPlacement => {
                heading = first.caption.clone();
                for pennies in puzzles::placements(&first.bare.board) {
                    boards.push(first.drawn(&pennies, budget)?);
                }
            }
            Kind::Puzzles { count, paperclip_wins, seed } => {
                heading = first.caption.clone();
                let wins = paperclip_wins.unwrap_or(count.div_ceil(2).into());
                for proof in puzzles::choose(&first.bare.board, count.into(), wins.into(), seed)? {
                    boards.push(puzzle(first, &proof, budget)?);
                }
            }
        }
        Ok(Drawn { boards, kind: self.kind, paper: self.paper, heading })
    }

    /// The same with no `answer` layer: the question.
    pub fn unanswered(&self) -> Self {
        let mut question = self.clone();
        for panel in &mut question.panels {
            panel.layers.answer = false;
        }
        question
    }

    fn require_room(&self) -> Result<(), Diagnostic> {
        let first = &self.panels[0].bare;
        let size = first.board.size();
        let repeats = match self.kind {
            Kind::Copies(copies) => copies.into(),
            _ if self.panels.iter().any(|panel| panel.record.is_some()) => {
                let error = Diagnostic::new("a record table does not go with every placement, puzzles or life size");
                return Err(error.hint("draw them as two figures"));
            }
            _ if self.panels.len() > 1 || first.general.is_general() => {
                let error =
                    Diagnostic::new("every placement, puzzles and life size each take one board of a fixed size");
                return Err(error.hint("give a single board, such as 4x4"));
            }
            Kind::EveryPlacement => size * (size - 1) / 2,
            Kind::Puzzles { count, .. } => count.into(),
            Kind::LifeSize { .. } => 1,
        };
        let boards = repeats * self.panels.len();
        let squares = repeats * self.panels.iter().map(|panel| panel.bare.board.size()).sum::<usize>();
        if boards == 0 {
            return Err(
                Diagnostic::new("the board has no room for two pennies").hint("use a board of at least two squares")
            );
        }
        if boards > MAX_BOARDS.into() || squares > MAX_SQUARES {
            let limit = format!("{MAX_BOARDS} boards, or {} squares in all", grouped(MAX_SQUARES));
            let error =
                Diagnostic::new(format!("a sheet of {} is past the limit of {limit}", counted(boards, "board")));
            return Err(error.hint("draw fewer boards, or smaller ones"));
        }
        Ok(())
    }
}

fn puzzle(panel: &Panel, proof: &Proof, budget: &dyn Budget) -> Result<DrawnBoard, Failure> {
    let pennies = &proof.game.pennies;
    let board = panel.drawn(pennies, budget)?;
    let mut key = Key::new(&board.diagram, proof);
    if panel.layers.circuit && proof.paperclips_win() {
        let layers = Layers { circuit: false, paths: true, cover: true, ..panel.layers.clone() };
        key.diagram = Panel { layers, ..panel.clone() }.drawn(pennies, budget)?.diagram;
    }
    Ok(DrawnBoard { key: Some(key), ..board })
}
