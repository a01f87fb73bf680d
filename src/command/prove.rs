//! `prove`: who wins, why, and the proof in pictures.

use super::circuit::{self, board_title};
use super::report::{Field, Report};
use super::{Failure, Figures, Outcome, board_text};
use crate::budget::Budget;
use crate::figure::{self, Look};
use crate::storyboard;
use crate::tiling::certificate::Circuit;
use crate::tiling::proof::{self, Argument, Game, Method, Proof};
use crate::tiling::solve::circuit::Search;
use crate::wording::{Wording, say};

pub struct Prove {
    pub game: Game,
    pub method: Method,
}

impl Prove {
    pub fn run(self, budget: &dyn Budget) -> Result<Proof, Failure> {
        Ok(proof::prove(self.game, self.method, budget)?)
    }
}

/// A game to prove, along a pupil's circuit if there is one.
pub struct ProveAlong {
    pub prove: Prove,
    pub circuit: Option<Circuit>,
}

impl ProveAlong {
    pub fn run(self, budget: &dyn Budget) -> Result<Proof, Failure> {
        match self.circuit {
            Some(circuit) => Ok(proof::prove_along(self.prove.game, circuit)?),
            None => self.prove.run(budget),
        }
    }
}

impl Outcome for Proof {
    fn report(&self, wording: &Wording) -> Report {
        let (method, paths) = match &self.argument {
            Argument::Circuit { paths } => ("circuit", Some(paths)),
            Argument::Colors => ("colors", None),
            Argument::Matching { .. } => ("matching", None),
            Argument::Induction(_) => ("induction", None),
        };
        Report::default()
            .given("board", &self.game.board)
            .given("pennies", &self.game.pennies[..])
            .found("winner", self.winner())
            .found("reason", wording.reason(self))
            .found("method", method)
            .found("circuit", circuit::report(&self.game.board, self.search.as_ref(), wording))
            .found("paths", paths.map(|paths| Field::list(paths.iter().map(Vec::as_slice))))
            .found("tiling", self.verdict.tiling())
            .found("obstruction", self.verdict.obstruction())
    }

    fn text(&self, wording: &Wording) -> String {
        let winner = say!(wording, "winner-sentence", winner = self.winner().word());
        format!("{winner}\n{}\n\n{}", wording.reason(self), board_text::proof(self, wording))
    }

    fn notes(&self, wording: &Wording) -> Vec<String> {
        match &self.search {
            Some(Search::Found(_)) | None => Vec::new(),
            Some(Search::Unknown) => vec![
                "The search for a circuit ran out of time, so a matching decided the game. --time-limit gives it longer."
                    .into(),
            ],
            Some(none) => vec![circuit::verdict(&self.game.board, none, wording)],
        }
    }

    fn figures(&self, look: &Look, _columns: Option<usize>) -> Result<Figures, Failure> {
        let (Game { board, pennies, .. }, wording) = (&self.game, &look.wording);
        if !figure::can_draw(board) {
            return Ok(Figures::past_the_limit());
        }
        let title = say!(
            wording,
            "game-title",
            board = board_title(board, wording),
            count = pennies.len(),
            squares = wording.all_of(pennies)
        );
        Ok(Figures::of_steps(&storyboard::proof(self, wording), look).on_a_page(title, verdict(self, wording)))
    }
}

/// Who wins, then why.
pub fn verdict(proof: &Proof, wording: &Wording) -> String {
    say!(wording, "winner-and-reason", winner = proof.winner().word(), reason = wording.reason(proof))
}
