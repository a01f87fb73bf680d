//! How a board fares against the color rule.

use crate::tiling::board::Color;
use crate::tiling::proof::{Map, Proof};
use crate::wording::{Wording, say};

impl Wording {
    pub(crate) fn map_summary(&self, map: &Map) -> String {
        let (wins, losses, exceptions) = (map.pennies_win.len(), map.paperclips_win.len(), map.exceptions.len());
        let summary = match map.fixed[..] {
            [first] => {
                let (color, rule) = (first.color().word(), say!(self, "penny-map-rule", exceptions = exceptions));
                let first = first.to_string();
                return say!(
                    self,
                    "penny-map-summary",
                    first = first,
                    color = color,
                    wins = wins,
                    losses = losses,
                    rule = rule
                );
            }
            [] => say!(self, "penny-map-bare", bare = losses, squares = wins + losses),
            _ => say!(self, "penny-map-last", fixed = self.all_of(&map.fixed), wins = wins, losses = losses),
        };
        match exceptions {
            0 => summary,
            _ => say!(self, "penny-map-and-balanced", summary = summary, exceptions = exceptions),
        }
    }

    /// Why pennies win a game that leaves as many dark squares as light.
    pub(crate) fn balanced_loss(&self, proof: &Proof) -> String {
        let (pennies, each) = (&proof.game.pennies, proof.game.free.count(Color::Dark));
        let (squares, reason) = (self.all_of(pennies), self.reason(proof));
        say!(self, "census-loss", pennies = pennies.len(), squares = squares, each = each, reason = reason)
    }

    /// Why a game of two pennies breaks the color rule.
    pub(crate) fn exception(&self, proof: &Proof) -> String {
        say!(
            self,
            "rule-exception",
            first = proof.game.pennies[0].to_string(),
            second = proof.game.pennies[1].to_string(),
            winner = proof.winner().word(),
            reason = self.reason(proof),
        )
    }
}
