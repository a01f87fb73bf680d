//! Why a board has no circuit, in one picture.

use super::colors::color_counts;
use super::diagram::{Diagram, Mark, Step, Symbol, Tag};
use super::opening::with_counts;
use crate::tiling::board::{Board, Pair, Square};
use crate::tiling::certificate::{Barrier, Clash, Shortage};
use crate::tiling::solve::circuit::Search;
use crate::wording::{Wording, say};

/// Nobody would add up the lines of a larger shortage.
const MOST_NEEDY: usize = 40;

/// The picture of a search that found no circuit.
pub fn step(board: &Board, search: &Search, caption: String, wording: &Wording) -> Step {
    let title = match search {
        Search::Unknown => say!(wording, "no-circuit-out-of-time-title"),
        _ => say!(wording, "no-circuit-title"),
    };
    let mut step = Step::new("no-circuit", title, caption, Diagram::new(board, [Mark::Graph]));
    let checked = match search {
        Search::Barred(checked) => checked,
        Search::NoLoops(shortage) if shortage.squares().len() <= MOST_NEEDY => {
            return with_shortage(step, shortage, wording);
        }
        _ => return step,
    };
    match checked.barrier() {
        Barrier::TooSmall => step,
        Barrier::UnequalColors => {
            step.diagram.marks = color_counts(board).into();
            with_counts(step, board, wording)
        }
        Barrier::Pieces { piece } => {
            step.diagram.marks.push(Mark::Tags(Tag::Partner, piece.clone()));
            step.key(Symbol::Tag(Tag::Partner), say!(wording, "no-circuit-key-piece", count = piece.len()))
        }
        Barrier::DeadEnd(square) => with_culprit(step, *square, say!(wording, "no-circuit-key-dead-end")),
        Barrier::Splitter { square, piece } => {
            step.diagram.marks.push(Mark::Tags(Tag::Partner, piece.clone()));
            with_culprit(step, *square, say!(wording, "no-circuit-key-splitter"))
                .key(Symbol::Tag(Tag::Partner), say!(wording, "no-circuit-key-beyond"))
        }
        Barrier::Forced { edges, clash } => with_forced_lines(step, edges, clash, wording),
    }
}

fn with_shortage(mut step: Step, shortage: &Shortage, wording: &Wording) -> Step {
    step.diagram.marks.push(Mark::LineCounts(Tag::Stuck, 2, shortage.squares().into()));
    step.diagram
        .marks
        .extend([1, 2].map(|lines| Mark::LineCounts(Tag::Partner, lines, shortage.neighbors_taking(lines))));
    step.key(Symbol::Tag(Tag::Stuck), say!(wording, "no-circuit-key-needy"))
        .key(Symbol::Tag(Tag::Partner), say!(wording, "no-circuit-key-takes"))
}

fn with_culprit(mut step: Step, square: Square, meaning: String) -> Step {
    step.diagram.marks.push(Mark::Tags(Tag::Culprit, vec![square]));
    step.key(Symbol::Tag(Tag::Culprit), meaning)
}

fn with_forced_lines(mut step: Step, edges: &[Pair], clash: &Clash, wording: &Wording) -> Step {
    let mut off_loop = edges.to_vec();
    if let Clash::ShortLoop(ring) = clash {
        off_loop.retain(|edge| !edge.iter().all(|end| ring.contains(end)));
    }
    step.diagram.marks.push(Mark::Forced(off_loop.clone()));
    let step = match clash {
        Clash::ShortLoop(ring) => {
            step.diagram.marks.push(Mark::Loop(ring.clone()));
            step.key(Symbol::Loop, say!(wording, "no-circuit-key-short-loop"))
        }
        Clash::Crowded(square) => with_culprit(step, *square, say!(wording, "no-circuit-key-crowded")),
        Clash::Starved(square) => with_culprit(step, *square, say!(wording, "no-circuit-key-starved")),
    };
    if off_loop.is_empty() { step } else { step.key(Symbol::Forced, say!(wording, "no-circuit-key-forced")) }
}
