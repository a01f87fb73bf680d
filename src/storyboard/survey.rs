//! Where the last penny wins, and the games whose colors mislead.

use super::colors::color_counts;
use super::diagram::{Diagram, Mark, Step, Symbol, Tag, Tone};
use crate::tiling::board::Board;
use crate::tiling::certificate::Verdict;
use crate::tiling::proof::{Argument, Map, Proof};
use crate::wording::{Wording, say};

pub fn map(map: &Map, board: &Board, wording: &Wording) -> Step {
    let marks = [
        Mark::Tags(Tag::Highlight, map.exceptions.clone()),
        Mark::PenniesWin(map.pennies_win.clone()),
        Mark::PaperclipsWin(map.paperclips_win.clone()),
    ];
    let diagram = Diagram { pennies: map.fixed.clone(), ..Diagram::new(board, marks) };
    let pennies = map.fixed.len() + 1;
    let title = say!(wording, "penny-map-title", pennies = pennies);
    let mut step = Step::new("map", title, wording.map_summary(map), diagram);
    if !map.pennies_win.is_empty() {
        step = step.key(Symbol::PenniesWin, say!(wording, "penny-map-key-pennies", pennies = pennies));
    }
    if !map.paperclips_win.is_empty() {
        step = step.key(Symbol::PaperclipsWin, say!(wording, "penny-map-key-paperclips", pennies = pennies));
    }
    if !map.exceptions.is_empty() {
        step = step.key(Symbol::Tag(Tag::Highlight), say!(wording, "penny-map-key-exception", pennies = pennies));
    }
    if !board.holes().is_empty() {
        step = step.key(Symbol::Hole, say!(wording, "proof-key-hole"));
    }
    step
}

/// A game of two pennies that breaks the color rule, with its cover or obstruction.
pub fn exception(proof: &Proof, wording: &Wording) -> Step {
    let name = if proof.paperclips_win() { "same-color" } else { "different-colors" };
    let title = say!(wording, "rule-exception-title", winner = proof.winner().word());
    with_certificate(name, title, wording.exception(proof), proof, wording)
}

/// A game that leaves as many dark squares as light, and that pennies win.
pub fn balanced_loss(proof: &Proof, wording: &Wording) -> Step {
    let stuck = proof.obstruction().unwrap_or_default().len();
    let (name, title) =
        (if stuck == 1 { "cut-off" } else { "crowded" }, say!(wording, "census-loss-title", stuck = stuck));
    with_certificate(name, title, wording.balanced_loss(proof), proof, wording)
}

fn with_certificate(name: &'static str, title: String, caption: String, proof: &Proof, wording: &Wording) -> Step {
    let step = |marks: Vec<Mark>| Step::new(name, title, caption, proof.game.diagram(marks));
    match (&proof.verdict, &proof.argument) {
        (Verdict::Paperclips(tiling), _) => step(vec![Mark::Clips(Tone::Plain, tiling.clips().into())]),
        (Verdict::Pennies(_), Argument::Colors) => step(color_counts(&proof.game.free).into()),
        (Verdict::Pennies(obstruction), _) => {
            let step = step(Mark::obstruction(obstruction).into());
            let (stuck, neighbors) = (obstruction.squares().len(), obstruction.neighbors().len());
            if neighbors == 0 {
                return step.key(Symbol::Tag(Tag::Stuck), say!(wording, "rule-exception-key-cut-off"));
            }
            step.key(Symbol::Tag(Tag::Stuck), say!(wording, "rule-exception-key-stuck", count = stuck))
                .key(Symbol::Tag(Tag::Partner), say!(wording, "rule-exception-key-neighbors", count = neighbors))
        }
    }
}
