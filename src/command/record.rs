//! `record`: a table for a group to write its games in.

use super::Failure;
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::tiling::board::penny;
use crate::tiling::proof::{self, Game, Method, Proof};
use crate::wording::{Wording, say};

pub struct Record {
    /// With pennies for a worked example, or none.
    pub example: Game,
    pub games: u8,
    /// In each game. Without it, as many as in the example, or else two.
    pub pennies: Option<u8>,
}

#[derive(Clone)]
pub struct RecordTable {
    pub example: Proof,
    pub games: u8,
    pub pennies: usize,
}

impl Record {
    pub fn run(self, budget: &dyn Budget) -> Result<RecordTable, Failure> {
        let shown = Some(self.example.pennies.len()).filter(|&count| count > 0);
        let pennies = self.pennies.map(usize::from).or(shown);
        if let Some(pennies) = pennies {
            penny::require_room(&self.example.board, pennies)?;
        }
        let pennies = pennies.unwrap_or(2);
        if let Some(shown) = shown.filter(|&shown| shown != pennies) {
            let error =
                Diagnostic::new(format!("the table is for {pennies} pennies a game, and its example has {shown}"));
            return Err(error.hint("give a square for each penny, or none").into());
        }
        Ok(RecordTable { example: proof::prove(self.example, Method::Matching, budget)?, games: self.games, pennies })
    }
}

/// A lone penny has no number, which tells `grade` that no other is missing.
pub fn penny_headings(pennies: usize, wording: &Wording) -> Vec<String> {
    if pennies == 1 {
        return vec![say!(wording, "record-only-penny")];
    }
    (1..=pennies).map(|number| say!(wording, "record-penny", number = number)).collect()
}

impl RecordTable {
    pub fn headings(&self, wording: &Wording) -> Vec<String> {
        row(say!(wording, "record-game"), penny_headings(self.pennies, wording), say!(wording, "record-winner"))
    }

    pub fn rows(&self, wording: &Wording) -> Vec<Vec<String>> {
        let (mut rows, example) = (Vec::new(), &self.example.game.pennies);
        if !example.is_empty() {
            let winner = say!(wording, "record-example-winner", winner = self.example.winner().word());
            rows.push(row(say!(wording, "record-example"), example.iter().map(ToString::to_string).collect(), winner));
        }
        rows.extend(
            (1..=self.games).map(|game| row(game.to_string(), vec![String::new(); self.pennies], String::new())),
        );
        rows
    }

    /// Whether two such tables fit across a page.
    pub fn is_narrow(&self) -> bool {
        self.pennies <= 2
    }
}

fn row(game: String, pennies: Vec<String>, winner: String) -> Vec<String> {
    [vec![game], pennies, vec![winner]].concat()
}
