//! The questions of the Prove view.

use serde::{Deserialize, Serialize};

use super::figures::{Download, ShownStep};
use super::playable::read_game;
use super::reply::{Reply, Result};
use crate::budget::Budget;
use crate::choice::Choice;
use crate::command::piece::{ProveCover, require_sweepable};
use crate::command::{Failure, Figures, prove};
use crate::figure::Look;
use crate::storyboard::{self, diagram::Step};
use crate::tiling::piece::{self, Piece};
use crate::tiling::proof::{self, Game, Map, Method, Unproved};
use crate::wording::say;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProveGame {
    board: String,
    pennies: String,
    piece: Option<String>,
    method: Option<String>,
    download: Option<Download>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapPenny {
    board: String,
    /// All the pennies but the last: one, several or none.
    penny: String,
    piece: Option<String>,
    download: Option<Download>,
}

#[derive(Serialize)]
struct Steps {
    verdict: String,
    steps: Vec<ShownStep>,
}

impl ProveGame {
    pub fn answer(&self, look: &Look, budget: &dyn Budget) -> Result<Reply> {
        let method = self.method.as_deref().map(Method::read).transpose()?.unwrap_or_default();
        let game = read_game(&self.board, &self.pennies)?;
        if let Some(piece) = Piece::unless_domino(self.piece.as_deref())? {
            let (proof, wording) = (ProveCover { game, piece, method }.run(budget)?, &look.wording);
            let (headline, reason) = (wording.cover_headline(proof.has_cover()), wording.piece_reason(&proof));
            let verdict = say!(wording, "pieces-headline-and-reason", headline = headline, reason = reason);
            return reply(&storyboard::piece::proof(&proof, wording), verdict, self.download.as_ref(), look);
        }
        let proof = match proof::prove(game, method, budget) {
            Err(misfit @ Unproved::DoesNotApply(_)) => return Err(misfit.explain(&look.wording).worded().into()),
            proved => proved?,
        };
        let steps = storyboard::proof(&proof, &look.wording);
        reply(&steps, prove::verdict(&proof, &look.wording), self.download.as_ref(), look)
    }
}

impl MapPenny {
    pub fn answer(&self, look: &Look, budget: &dyn Budget) -> Result<Reply> {
        let game = read_game(&self.board, &self.penny)?;
        let step = match Piece::unless_domino(self.piece.as_deref())? {
            Some(piece) => {
                storyboard::piece::map(&bare_squares(&game, piece, budget)?, &game.board, piece, &look.wording)
            }
            None => storyboard::map(&Map::new(&game.board, &game.pennies)?, &game.board, &look.wording),
        };
        reply(&[step], String::new(), self.download.as_ref(), look)
    }
}

/// Where one more penny leaves a cover by `piece`.
fn bare_squares(game: &Game, piece: Piece, budget: &dyn Budget) -> Result<piece::Map> {
    require_sweepable(&game.board, piece, "a map with")?;
    let mut map = piece::Map { fixed: game.pennies.clone(), covered: Vec::new(), uncovered: Vec::new() };
    for last in game.free.squares() {
        let placed = Game::new(game.board.clone(), [&game.pennies[..], &[last]].concat());
        let has_cover = piece::has_cover(&placed, piece, budget)?.ok_or_else(Failure::stopped)?;
        let squares = if has_cover { &mut map.covered } else { &mut map.uncovered };
        squares.push(last);
    }
    Ok(map)
}

fn reply(steps: &[Step], verdict: String, download: Option<&Download>, look: &Look) -> Result<Reply> {
    match download {
        Some(download) => download.file(look, |look| Figures::of_steps(steps, look).all),
        None => Reply::json(&Steps { verdict, steps: steps.iter().map(|step| ShownStep::new(step, look)).collect() }),
    }
}
