//! `record`: a table for a group to write its games in.

use super::Failure;
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::tiling::proof::{self, Game, Method, Proof};
use crate::wording::{Wording, say};

pub struct Record {
    /// With two pennies for a worked example, or none.
    pub example: Game,
    pub games: u8,
}

#[derive(Clone)]
pub struct RecordTable {
    pub example: Proof,
    pub games: u8,
}

impl Record {
    pub fn run(self, budget: &dyn Budget) -> Result<RecordTable, Failure> {
        if !matches!(self.example.pennies.len(), 0 | 2) {
            return Err(Diagnostic::new("the example game needs two pennies").hint("give two squares, or none").into());
        }
        Ok(RecordTable { example: proof::prove(self.example, Method::Matching, budget)?, games: self.games })
    }
}

impl RecordTable {
    pub fn headings(wording: &Wording) -> [String; 4] {
        let penny = |number| say!(wording, "record-penny", number = number);
        [say!(wording, "record-game"), penny(1), penny(2), say!(wording, "record-winner")]
    }

    pub fn rows(&self, wording: &Wording) -> Vec<[String; 4]> {
        let mut rows = Vec::new();
        if let [a, b] = self.example.game.pennies[..] {
            let winner = say!(wording, "record-example-winner", winner = self.example.winner().word());
            rows.push([say!(wording, "record-example"), a.to_string(), b.to_string(), winner]);
        }
        rows.extend((1..=self.games).map(|game| [game.to_string(), String::new(), String::new(), String::new()]));
        rows
    }
}
