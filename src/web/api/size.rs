//! Whether a figure may take long, known before it is drawn.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::playable::read_board;

const MOST_SQUARES_WHEN_SMALL: usize = 100;

/// Every question that has these fields calls them so.
#[derive(Default, Deserialize)]
struct Telltales {
    board: Option<String>,
    download: Option<IgnoredAny>,
    /// The board that a claim is only read on does not count.
    claim: Option<IgnoredAny>,
}

/// Whether the body of a question asks for a file, or for work on a large board.
pub fn asks_for_a_large_figure(body: &[u8]) -> bool {
    let Telltales { board, download, claim } = serde_json::from_slice(body).unwrap_or_default();
    let board = board.filter(|_| claim.is_none()).and_then(|word| read_board(&word).ok());
    download.is_some() || board.is_some_and(|reading| reading.board.size() > MOST_SQUARES_WHEN_SMALL)
}
