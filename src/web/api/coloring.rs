//! Build's question about a pupil's own coloring.

use serde::{Deserialize, Serialize};

use super::figures::{Download, ShownStep};
use super::playable::read_game;
use super::reply::{Reply, Result};
use crate::budget::Budget;
use crate::command::Figures;
use crate::command::piece::OwnColoring;
use crate::figure::Look;
use crate::storyboard::diagram::Mark;
use crate::tiling::piece::coloring::Pattern;
use crate::tiling::piece::{self, PieceProof, PieceVerdict};
use crate::wording::{Wording, say};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Painted {
    board: String,
    piece: String,
    pennies: String,
    /// Without them, the reply has hints.
    colors: Option<String>,
    download: Option<Download>,
}

#[derive(Default, Serialize)]
struct Judged {
    /// `None` if the search ran out of time.
    is_proof: Option<bool>,
    headline: String,
    steps: Vec<ShownStep>,
    /// From a nudge to a coloring that works.
    hints: Vec<String>,
}

impl Painted {
    pub fn answer(&self, look: &Look, budget: &dyn Budget) -> Result<Reply> {
        let (game, piece, wording) = (read_game(&self.board, &self.pennies)?, self.piece.parse()?, &look.wording);
        let Some(colors) = &self.colors else {
            let hints = hints(&piece::prove(game, piece, budget)?, wording);
            return Reply::json(&Judged { hints, ..Judged::default() });
        };
        let own = OwnColoring::judge(game, piece, colors, budget)?;
        let (headline, mut steps) = (own.headline(wording), own.steps(wording));
        if let Some(download) = &self.download {
            return download.file(look, |look| {
                let mut figures =
                    Figures::of_steps(&steps, look).on_a_page(say!(wording, "page-coloring-title"), headline);
                figures.join_steps(None, look).expect("no coloring has that many steps");
                for strip in &mut figures.all {
                    strip.name = "my-coloring".into();
                }
                figures.all
            });
        }
        // So that the board stays put under the pupil's finger.
        for step in &mut steps {
            step.diagram.marks.retain(|mark| !matches!(mark, Mark::Sample(_)));
        }
        let steps = steps.iter().map(|step| ShownStep::new(step, look)).collect();
        Reply::json(&Judged { is_proof: own.is_proof(), headline, steps, hints: Vec::new() })
    }
}

fn hints(proof: &PieceProof, wording: &Wording) -> Vec<String> {
    let plainest = match &proof.verdict {
        PieceVerdict::Covered(..) => say!(wording, "own-coloring-hint-cover"),
        PieceVerdict::Colored(coloring) => match coloring.pattern {
            Pattern::Plain => return vec![say!(wording, "own-coloring-hint-area")],
            Pattern::Stranded | Pattern::Region => say!(wording, "own-coloring-hint-cut-off"),
            Pattern::Weights | Pattern::Given => say!(wording, "own-coloring-hint-irregular"),
            _ => wording.pattern(coloring),
        },
        PieceVerdict::Exhausted | PieceVerdict::Unknown => wording.piece_reason(proof),
    };
    vec![say!(wording, "own-coloring-hint-nudge"), plainest]
}
