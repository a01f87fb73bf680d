//! The Build view's question: how a pupil's work on a challenge stands.
//!
//! Each request carries all of the work. A challenge goes through its steps in order, and the first that is not
//! done stops it with the [`Stage`] to show. Every verdict on a circuit, a cover or stuck squares is `verify`'s.

mod attempt;
mod circuit;
mod induction;
mod ladder;
mod no_cover;
mod order;
mod stage;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::Deserialize;

use self::attempt::{Attempt, Stop};
pub use self::ladder::{Challenge, Rung, rungs};
pub use self::stage::sketchpad;
use super::figures::Download;
use super::reply::{Reply, Result};
use crate::budget::Budget;
use crate::choice::Choice;
use crate::command::Figures;
use crate::diagnostic::{Diagnostic, cause};
use crate::figure::Look;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PupilsWork {
    challenge: String,
    /// Under the names that earlier replies gave.
    #[serde(default)]
    work: BTreeMap<String, String>,
    download: Option<Download>,
}

impl PupilsWork {
    pub fn answer(&self, look: &Look, budget: &dyn Budget) -> Result<Reply> {
        let (challenge, wording) = (Challenge::read(&self.challenge)?, &look.wording);
        let outcome = challenge.judge(&Attempt { fields: &self.work, wording, budget });
        match (outcome, &self.download) {
            (Err(Stop::Failed(failure)), _) => Err(failure),
            (Err(Stop::At(stage)), None) => Reply::json(&stage.shown(None, look)),
            (Err(Stop::At(_)), Some(_)) => Err(Diagnostic::new("the proof is not finished")
                .because(cause!("complaint-proof-unfinished"))
                .hint("finish it, and then download it")
                .into()),
            (Ok(built), None) => Reply::json(&built.stage.shown(Some(&built.rows), look)),
            (Ok(built), Some(download)) => download.file(look, |look| {
                let mut figures = Figures::of_steps(&built.steps, look)
                    .on_a_page(challenge.title(wording), built.stage.feedback.clone());
                figures.join_steps(None, look).expect("no challenge has that many steps");
                for strip in &mut figures.all {
                    strip.name = format!("my-proof-{}", challenge.word());
                }
                figures.all
            }),
        }
    }
}
