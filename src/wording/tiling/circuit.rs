//! What a search for a circuit came to, and why.

use crate::tiling::board::{Board, Color, Pair};
use crate::tiling::certificate::{Barrier, Clash};
use crate::tiling::solve::circuit::Search;
use crate::wording::{Wording, say};

impl Wording {
    pub(crate) fn circuit_reason(&self, board: &Board, search: &Search) -> String {
        match search {
            Search::Found(_) => say!(self, "by-circuit-found-reason", count = board.size()),
            Search::Barred(checked) => barrier_reason(board, checked.barrier(), self),
            Search::NoLoops(shortage) => say!(
                self,
                "no-circuit-no-loops",
                color = shortage.color().word(),
                count = shortage.squares().len(),
                square = shortage.squares()[0].to_string(),
                needed = shortage.needed(),
                available = shortage.available()
            ),
            Search::Exhausted => say!(self, "no-circuit-exhausted"),
            Search::Unknown => say!(self, "no-circuit-out-of-time"),
        }
    }
}

fn barrier_reason(board: &Board, barrier: &Barrier, wording: &Wording) -> String {
    match barrier {
        Barrier::TooSmall => say!(wording, "no-circuit-too-small", count = board.size()),
        Barrier::Pieces { .. } => say!(wording, "no-circuit-pieces"),
        Barrier::UnequalColors => {
            say!(
                wording,
                "no-circuit-unequal-colors",
                dark = board.count(Color::Dark),
                light = board.count(Color::Light)
            )
        }
        Barrier::DeadEnd(square) => say!(wording, "no-circuit-dead-end", square = square.to_string()),
        Barrier::Splitter { square, .. } => say!(wording, "no-circuit-splitter", square = square.to_string()),
        Barrier::Forced { edges, clash } => forced_reason(edges, clash, wording),
    }
}

fn forced_reason(edges: &[Pair], clash: &Clash, wording: &Wording) -> String {
    let rule = match edges.first() {
        Some([from, _]) => say!(wording, "no-circuit-forcing-example", square = from.to_string()),
        None => say!(wording, "no-circuit-forcing-rule"),
    };
    let clash = match clash {
        Clash::ShortLoop(ring) => say!(wording, "no-circuit-short-loop", count = ring.len()),
        Clash::Crowded(square) => say!(wording, "no-circuit-crowded", square = square.to_string()),
        Clash::Starved(square) => say!(wording, "no-circuit-starved", square = square.to_string()),
    };
    say!(wording, "no-circuit-forced", rule = rule, clash = clash)
}
