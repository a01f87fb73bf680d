//! One board of a `draw` call, and the layers on it.

use super::drawn::{DrawnBoard, Key};
use super::pieces;
use crate::budget::Budget;
use crate::command::{Failure, squares};
use crate::diagnostic::Diagnostic;
use crate::storyboard;
use crate::storyboard::diagram::{Diagram, Mark, Tag, Tone};
use crate::tiling::board::{Pair, Square};
use crate::tiling::certificate::{Circuit, Verdict};
use crate::tiling::piece::{Piece, PieceProof, PieceVerdict};
use crate::tiling::proof::{self, Argument, Game, Method, Proof};
use crate::tiling::solve::circuit::{self, Search, moments};
use crate::wording::Wording;

#[derive(Clone)]
pub struct Panel {
    /// The board and pennies, with no marks.
    pub bare: Diagram,
    pub layers: Layers,
    pub caption: Option<String>,
    /// A table for this many games takes the board's place.
    pub record: Option<u8>,
}

#[derive(Clone, Default)]
pub struct Layers {
    pub graph: bool,
    pub circuit: bool,
    /// A pupil's circuit, for every layer that follows one.
    pub along: Option<Circuit>,
    /// The circuit with arrows, and the comb's numbered moments.
    pub moments: bool,
    pub paths: bool,
    pub cover: bool,
    pub obstruction: bool,
    /// A cover or an obstruction, whichever there is.
    pub answer: bool,
    /// The paperclips that two pennies on one color force along two rows.
    pub forced: bool,
    pub highlight: Vec<Square>,
    /// The teacher's own paperclips.
    pub clips: Vec<Pair>,
    pub window: Option<Pair>,
    /// The teacher's own labels and arrows.
    pub annotations: Vec<Mark>,
}

impl Panel {
    /// The board with its layers, for these pennies.
    pub fn drawn(&self, pennies: &[Square], budget: &dyn Budget) -> Result<DrawnBoard, Failure> {
        let layers = &self.layers;
        let mut diagram = Diagram { pennies: pennies.into(), ..self.bare.clone() };
        squares::check_clips(&layers.clips, &diagram)?;
        let game = Game::new(diagram.board.clone(), pennies.into());
        let (mut winner, mut key) = (None, None);
        let is_answered = layers.shows_cover() || layers.obstruction;
        if let Some(piece) = diagram.piece().filter(|_| is_answered) {
            let proof = self.prove_with(piece, game.clone(), budget)?;
            winner = proof.winner();
            let answer = key.insert(Key::of_pieces(&diagram, proof));
            diagram = answer.diagram.clone();
        }
        if !layers.highlight.is_empty() {
            diagram.marks.push(Mark::Tags(Tag::Highlight, layers.highlight.clone()));
        }
        if layers.graph {
            diagram.marks.push(Mark::Graph);
        }
        if layers.shows_circuit() {
            diagram.marks.extend(self.circuit_marks(&game, budget)?);
        }
        if let Some(marks) = self.forced_marks(&game)? {
            diagram.marks.extend(marks);
            winner = Some(proof::prove(game.clone(), Method::Matching, budget)?.winner());
        } else if is_answered && winner.is_none() {
            let proof = self.prove_the_rest(&game, budget)?;
            diagram.marks.extend(self.verdict_marks(&proof)?);
            winner = Some(proof.winner());
        }
        if !layers.clips.is_empty() {
            let tone = if layers.shows_cover() { Tone::Second } else { Tone::Plain };
            diagram.marks.push(Mark::Clips(tone, layers.clips.clone()));
        }
        diagram.marks.extend(layers.window.map(Mark::Window));
        diagram.marks.extend(layers.annotations.iter().cloned());
        if let Some(key) = &mut key {
            key.diagram = diagram.clone();
        }
        Ok(DrawnBoard { diagram, caption: None, winner, key, table: None })
    }

    fn prove_with(&self, piece: Piece, game: Game, budget: &dyn Budget) -> Result<PieceProof, Failure> {
        let (layers, proof) = (&self.layers, pieces::decide(game, piece, budget)?);
        let lacking = match proof.verdict {
            PieceVerdict::Covered(..) | PieceVerdict::Exhausted if layers.obstruction => "coloring",
            PieceVerdict::Colored(_) | PieceVerdict::Exhausted if layers.cover => "cover",
            _ => return Ok(proof),
        };
        let reason = Wording::default().piece_reason(&proof);
        let error = Diagnostic::new(format!("there is no {lacking} to draw. {reason}"));
        Err(error.command_hint("use --answer for whichever there is").into())
    }

    /// On a general board they are also the answer, since no obstruction holds at every size.
    fn forced_marks(&self, game: &Game) -> Result<Option<Vec<Mark>>, Diagnostic> {
        let (layers, general) = (&self.layers, &self.bare.general);
        let is_the_answer = general.is_general() && (layers.answer || layers.obstruction) && layers.clips.is_empty();
        if !layers.forced && !is_the_answer {
            return Ok(None);
        }
        match storyboard::forced_clips(&game.board, &game.pennies) {
            None if layers.forced => {
                let error = Diagnostic::new("forced paperclips need a board of two rows, and two pennies on one color");
                Err(error.command_hint("try 2kx2 1,2 2k-1,2 --forced; --cover suits pennies on different colors"))
            }
            marks => Ok(marks),
        }
    }

    fn circuit_marks(&self, game: &Game, budget: &dyn Budget) -> Result<Vec<Mark>, Failure> {
        let search = match &self.layers.along {
            Some(own) => Search::Found(own.clone()),
            None => circuit::search(&game.board, budget)?,
        };
        let Search::Found(circuit) = &search else {
            let reason = Wording::default().circuit_reason(&game.board, &search);
            let error = Diagnostic::new(format!("there is no circuit to draw. {reason}"));
            return Err(match search {
                Search::Unknown => Failure::Other(error.command_hint("give it longer with --time-limit")),
                _ => error
                    .command_hint("leave out --circuit, --moments and --paths; `pennyclip circuit` draws the reason")
                    .into(),
            });
        };
        let (layers, tour) = (&self.layers, circuit.squares().to_vec());
        let mut marks = Vec::new();
        if layers.paths {
            // Numbers would be wrong on a general board, and hidden under a cover.
            let as_bands = layers.shows_cover() || self.bare.general.is_general();
            if !as_bands || layers.circuit {
                marks.push(Mark::Trace(tour.clone()));
            }
            for (index, path) in proof::cut(circuit, game).into_iter().enumerate() {
                let tone = Tone::alternating(index);
                marks.push(if as_bands { Mark::Band(tone, path) } else { Mark::Path(tone, path) });
            }
        } else {
            marks.push(Mark::Circuit(tour.clone()));
        }
        if layers.moments {
            marks.push(Mark::Moments { moments: moments(&game.board, &tour), tour });
        }
        Ok(marks)
    }

    /// Decides what the pennies and the teacher's own paperclips leave, by the argument that suits the other layers.
    fn prove_the_rest(&self, game: &Game, budget: &dyn Budget) -> Result<Proof, Failure> {
        let (layers, board) = (&self.layers, &game.board);
        let rest = Game::new(board.clone(), [&game.pennies, layers.clips.as_flattened()].concat());
        let is_open = layers.clips.is_empty() && rest.free.majority().is_none();
        let is_strip = board.is_rectangle() && board.height() == 2 && board.width().is_multiple_of(2);
        if let Some(own) = layers.along.as_ref().filter(|_| is_open) {
            return Ok(proof::prove_along(rest, own.clone())?);
        }
        let method = if is_open && layers.shows_circuit() {
            Method::Auto
        } else if is_open && is_strip && game.pennies.len() == 2 {
            Method::Induction
        } else if layers.cover {
            return Ok(proof::decide(rest)?);
        } else {
            Method::Matching
        };
        Ok(proof::prove(rest, method, budget)?)
    }

    fn verdict_marks(&self, proof: &Proof) -> Result<Vec<Mark>, Diagnostic> {
        let layers = &self.layers;
        let holds_at_every_size = proof.paperclips_win() && layers.clips.is_empty() && proof.game.pennies.len() <= 2;
        if self.bare.general.is_general() && !holds_at_every_size {
            let error = Diagnostic::new(
                "a general board can show a cover only for no pennies, or for two on different colors, and an obstruction only for two on one color of two rows",
            );
            return Err(
                error.command_hint("lay out the argument with --clip and --highlight, or draw a board of a fixed size")
            );
        }
        match &proof.verdict {
            Verdict::Paperclips(_) if layers.obstruction => {
                let error = Diagnostic::new("there is no obstruction to draw, because paperclips win");
                Err(error.command_hint("use --cover, or --answer for whichever there is"))
            }
            Verdict::Pennies(_) if layers.cover => {
                let error = Diagnostic::new(format!("there is no cover to draw. {}", proof.reason()));
                Err(error.command_hint("use --obstruction, or --answer for whichever there is"))
            }
            Verdict::Paperclips(tiling) if layers.paths && matches!(proof.argument, Argument::Circuit { .. }) => {
                Ok(vec![Mark::Wires(tiling.clips().into())])
            }
            Verdict::Paperclips(tiling) => Ok(vec![Mark::Clips(Tone::Plain, tiling.clips().into())]),
            Verdict::Pennies(obstruction) => Ok(Mark::obstruction(obstruction).into()),
        }
    }
}

impl Layers {
    fn shows_circuit(&self) -> bool {
        self.circuit || self.moments || self.paths
    }

    fn shows_cover(&self) -> bool {
        self.cover || self.answer
    }
}
