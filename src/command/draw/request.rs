//! From panels and the kind of sheet to the boards on it.

use super::drawn::{Drawn, DrawnBoard, Key, Kind};
use super::panel::{Layers, Panel};
use super::{pieces, puzzles};
use crate::budget::Budget;
use crate::command::Failure;
use crate::command::record::Record;
use crate::diagnostic::Diagnostic;
use crate::figure::paper::Paper;
use crate::plain_text::{counted, grouped};
use crate::storyboard::diagram::Mark;
use crate::tiling::board::penny;
use crate::tiling::piece::fitting_pennies;
use crate::tiling::proof::census::choices;
use crate::tiling::proof::{Game, Proof};

pub const MAX_BOARDS: u8 = 120;
const MAX_SQUARES: usize = 100_000;

#[derive(Clone)]
pub struct Draw {
    /// At least one.
    pub panels: Vec<Panel>,
    pub kind: Kind,
    /// How many are in a puzzle, a placement or a record table, if the user has said.
    pub pennies: Option<u8>,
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
                    let example = || Game::new(panel.bare.board.clone(), panel.bare.pennies.clone());
                    let record = panel.record.map(|games| Record { example: example(), games, pennies: self.pennies });
                    let table = record.map(|record| record.run(budget)).transpose()?;
                    boards.extend(vec![DrawnBoard { caption: panel.caption.clone(), table, ..board }; copies.into()]);
                }
            }
            Kind::LifeSize { .. } => {
                for panel in &self.panels {
                    let mut board = panel.drawn(&panel.bare.pennies, budget)?;
                    // The players hold the real piece, and the page has no room to spare.
                    board.diagram.marks.retain(|mark| !matches!(mark, Mark::Sample(_)));
                    boards.push(DrawnBoard { caption: panel.caption.clone(), ..board });
                }
            }
            Kind::EveryPlacement => {
                heading = first.caption.clone();
                for pennies in puzzles::placements(&first.bare.board, self.pennies_placed()) {
                    boards.push(first.drawn(&pennies, budget)?);
                }
            }
            Kind::Puzzles { count, paperclip_wins, seed } if let Some(piece) = first.bare.piece() => {
                heading = first.caption.clone();
                let (board, pennies, wins) =
                    (&first.bare.board, self.pennies_placed(), paperclip_wins.map(usize::from));
                for proof in pieces::choose(board, piece, pennies, count.into(), wins, seed, budget)? {
                    let board = first.drawn(&proof.game.pennies, budget)?;
                    boards.push(DrawnBoard { key: Some(Key::of_pieces(&board.diagram, proof)), ..board });
                }
            }
            Kind::Puzzles { count, paperclip_wins, seed } => {
                heading = first.caption.clone();
                let wins = paperclip_wins.unwrap_or(count.div_ceil(2).into());
                for proof in puzzles::choose(&first.bare.board, self.pennies_placed(), count.into(), wins.into(), seed)?
                {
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

    /// On each board of a sheet that places its own.
    fn pennies_placed(&self) -> usize {
        let bare = &self.panels[0].bare;
        let is_odd = bare.board.size() % 2 == 1;
        match (self.pennies, self.kind) {
            (Some(count), _) => count.into(),
            (None, _) if let Some(piece) = bare.piece() => fitting_pennies(&bare.board, piece),
            // With two, paperclips could win none of them.
            (None, Kind::Puzzles { paperclip_wins, .. }) if is_odd && paperclip_wins != Some(0) => 1,
            (None, _) => 2,
        }
    }

    fn require_room(&self) -> Result<(), Diagnostic> {
        let first = &self.panels[0].bare;
        if let Some(count) = self.pennies {
            let places_them = matches!(self.kind, Kind::Puzzles { .. } | Kind::EveryPlacement);
            if !places_them && self.panels.iter().all(|panel| panel.record.is_none()) {
                let error = Diagnostic::new("a number of pennies is for puzzles, every placement or a record table");
                return Err(error.command_hint("to put pennies on a board, give their squares: 4x4 1,1 2,3 4,4"));
            }
            penny::require_room(&first.board, count.into())?;
        }
        let repeats = match self.kind {
            Kind::Copies(copies) => copies.into(),
            _ if self.panels.iter().any(|panel| panel.record.is_some()) => {
                let error = Diagnostic::new("a record table does not go with every placement, puzzles or life size");
                return Err(error.hint("draw them as two figures"));
            }
            Kind::LifeSize { .. } if self.panels.iter().any(|panel| panel.bare.general.is_general()) => {
                let error = Diagnostic::new("life size needs boards of a fixed size");
                return Err(error.hint("give a size such as 4x4"));
            }
            Kind::LifeSize { .. } => 1,
            _ if self.panels.len() > 1 || first.general.is_general() => {
                let error = Diagnostic::new("every placement and puzzles each take one board of a fixed size");
                return Err(error.hint("give a single board, such as 4x4"));
            }
            Kind::EveryPlacement => {
                let placements = choices(first.board.size(), self.pennies_placed());
                u16::try_from(&placements).map_err(|_| too_large(&format!("{} boards", grouped(&placements))))?.into()
            }
            Kind::Puzzles { count, .. } => count.into(),
        };
        let boards = repeats * self.panels.len();
        let squares = repeats * self.panels.iter().map(|panel| panel.bare.board.size()).sum::<usize>();
        if boards == 0 {
            return Err(
                Diagnostic::new("the board has no room for two pennies").hint("use a board of at least two squares")
            );
        }
        if boards > MAX_BOARDS.into() || squares > MAX_SQUARES {
            return Err(too_large(&counted(boards, "board")));
        }
        Ok(())
    }
}

fn too_large(boards: &str) -> Diagnostic {
    let limit = format!("{MAX_BOARDS} boards, or {} squares in all", grouped(MAX_SQUARES));
    Diagnostic::new(format!("a sheet of {boards} is past the limit of {limit}"))
        .hint("draw fewer boards, or smaller ones")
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
