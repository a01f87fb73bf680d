//! The boards that the page can show.

use crate::diagnostic::{Diagnostic, Result, cause};
use crate::input::NoFiles;
use crate::tiling::board::{Board, Reading, notation, penny};
use crate::tiling::proof::Game;

/// The most columns, and the most rows, that a finger can still point at.
pub const MAX_SIDE: u16 = 30;

pub fn read_board(word: &str) -> Result<Reading> {
    let reading = notation::read(word, &NoFiles)?;
    require_playable(&reading.board)?;
    Ok(reading)
}

pub fn read_game(board: &str, pennies: &str) -> Result<Game> {
    let board = read_board(board)?.board;
    let pennies = penny::place(&board, &[pennies.into()])?;
    Ok(Game::new(board, pennies))
}

pub fn require_playable(board: &Board) -> Result<()> {
    if board.width().max(board.height()) <= MAX_SIDE {
        return Ok(());
    }
    let error = Diagnostic::new(format!("the board is past the limit of {MAX_SIDE}x{MAX_SIDE} for the browser"))
        .because(cause!("complaint-board-too-large", most = MAX_SIDE));
    Err(error.hint("use a smaller board"))
}
