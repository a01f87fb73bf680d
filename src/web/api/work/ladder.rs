//! The challenges, in the order that they are offered.

use serde::Serialize;
use strum::VariantArray;

use super::attempt::{Attempt, Built, Progress};
use super::{circuit, induction, no_cover, order};
use crate::choice::Choice;
use crate::tiling::board::{Board, Square};
use crate::tiling::proof::Game;
use crate::wording::{Wording, say};

/// Their names are in links and in the browser's store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::EnumMessage, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Challenge {
    Circuit,
    Colors,
    Induction,
    Gomory,
    Redux,
    Stuck,
    Narrows,
}

#[derive(Serialize)]
pub struct Rung {
    id: &'static str,
    title: String,
}

pub fn rungs(wording: &Wording) -> Vec<Rung> {
    Challenge::VARIANTS.iter().map(|challenge| Rung { id: challenge.word(), title: challenge.title(wording) }).collect()
}

impl Challenge {
    pub fn title(self, wording: &Wording) -> String {
        say!(wording, "build-title", challenge = self.word())
    }

    pub(super) fn judge(self, attempt: &Attempt) -> Progress<Built> {
        let board = |word: &str| word.parse::<Board>().expect("a built-in board");
        let pair = |squares: [(u16, u16); 2]| squares.map(|(x, y)| Square::new(x, y));
        let game = |word, pennies| Game::new(board(word), pair(pennies).into());
        match self {
            Self::Circuit => circuit::judge(attempt, &board("4x4")),
            Self::Colors => no_cover::by_counting(attempt, &game("4x4", [(1, 1), (4, 4)])),
            // Neither window fits where it starts, and the two cases differ.
            Self::Induction => induction::judge(attempt, 6, pair([(4, 2), (5, 2)])),
            Self::Gomory => order::judge(attempt),
            Self::Redux => circuit::judge(attempt, &board("redux")),
            Self::Stuck => no_cover::by_counting(attempt, &game("##..##/##..##/######", [(2, 3), (5, 3)])),
            Self::Narrows => {
                let game = game("narrows", [(3, 4), (4, 2)]);
                no_cover::by_marking(attempt, &game, say!(attempt.wording, "build-narrows-opening"))
            }
        }
    }
}
