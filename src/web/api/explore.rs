//! The questions of the Prove view.

use serde::{Deserialize, Serialize};

use super::figures::{Download, ShownStep};
use super::playable::read_game;
use super::reply::{Reply, Result};
use crate::budget::Budget;
use crate::choice::Choice;
use crate::command::Figures;
use crate::command::prove;
use crate::figure::Look;
use crate::storyboard::{self, diagram::Step};
use crate::tiling::proof::{self, Map, Method, Unproved};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProveGame {
    board: String,
    pennies: String,
    method: Option<String>,
    download: Option<Download>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapPenny {
    board: String,
    /// All the pennies but the last: one, several or none.
    penny: String,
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
        let proof = match proof::prove(read_game(&self.board, &self.pennies)?, method, budget) {
            Err(misfit @ Unproved::DoesNotApply(_)) => return Err(misfit.explain(&look.wording).worded().into()),
            proved => proved?,
        };
        let steps = storyboard::proof(&proof, &look.wording);
        reply(&steps, prove::verdict(&proof, &look.wording), self.download.as_ref(), look)
    }
}

impl MapPenny {
    pub fn answer(&self, look: &Look) -> Result<Reply> {
        let game = read_game(&self.board, &self.penny)?;
        let step = storyboard::map(&Map::new(&game.board, &game.pennies)?, &game.board, &look.wording);
        reply(&[step], String::new(), self.download.as_ref(), look)
    }
}

fn reply(steps: &[Step], verdict: String, download: Option<&Download>, look: &Look) -> Result<Reply> {
    match download {
        Some(download) => download.file(look, |look| Figures::of_steps(steps, look).all),
        None => Reply::json(&Steps { verdict, steps: steps.iter().map(|step| ShownStep::new(step, look)).collect() }),
    }
}
