//! The layers and the puzzles of a board that is to be covered with another piece.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::puzzles::{candidates, require_possible};
use crate::budget::Budget;
use crate::command::Failure;
use crate::command::piece::require_sweepable;
use crate::diagnostic::Diagnostic;
use crate::plain_text::grouped;
use crate::tiling::board::Board;
use crate::tiling::piece::{self, Piece, PieceProof, PieceVerdict};
use crate::tiling::proof::Game;

/// Once a sheet has enough games of each kind, so many more are looked at for losses that have a simple reason.
const MOST_PROVED: usize = 150;

/// `count` different games of so many `pennies`, in a shuffled order. With no number of `wins` asked for, half have a
/// cover, or as near to half as the board allows.
pub fn choose(
    board: &Board,
    piece: Piece,
    pennies: usize,
    count: usize,
    wins: Option<usize>,
    seed: u64,
    budget: &dyn Budget,
) -> Result<Vec<PieceProof>, Failure> {
    require_sweepable(board, piece, "puzzles with")?;
    require_possible(count, wins.unwrap_or(0))?;
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let candidates = candidates(board, pennies, &mut rng);
    let wanted = wins.unwrap_or(count.div_ceil(2));
    let (mut won, mut lost) = (Vec::new(), Vec::new());
    for placed in &candidates {
        let game = Game::new(board.clone(), placed.clone());
        match piece::has_cover(&game, piece, budget)?.ok_or_else(Failure::stopped)? {
            true => won.push(game),
            false => lost.push(game),
        }
        if won.len() >= wanted && lost.len() >= count - wanted && won.len() + lost.len() >= MOST_PROVED {
            break;
        }
    }
    let wins = wins.unwrap_or_else(|| wanted.max(count.saturating_sub(lost.len())).min(won.len()));
    if won.len() < wins || lost.len() < count - wins {
        return Err(too_few(won.len(), lost.len(), count, wins).into());
    }
    let mut ranked = Vec::new();
    for game in lost.into_iter().take(MOST_PROVED) {
        ranked.push((piece::coloring::by_pattern(&game, piece)?.is_none(), game));
    }
    ranked.sort_by_key(|&(is_hard, _)| is_hard);
    let games = won.into_iter().take(wins).chain(ranked.into_iter().map(|(_, game)| game)).take(count);
    let mut chosen = games.map(|game| decide(game, piece, budget)).collect::<Result<Vec<_>, _>>()?;
    chosen.shuffle(&mut rng);
    Ok(chosen)
}

/// Why `count` puzzles with so many `wins` cannot be made of the games that were `won` and `lost`, and what can.
fn too_few(won: usize, lost: usize, count: usize, wins: usize) -> Diagnostic {
    let tried = grouped(won + lost);
    if won + lost < count {
        return Diagnostic::new(format!("the sheet needs {count} different placements, and only {tried} were found"))
            .command_hint(format!("try --puzzles {}, or change --pennies or the board", won + lost));
    }
    let found = match (won, lost) {
        (_, 0) => format!("every one of the {tried} placements tried has a cover"),
        (0, _) => format!("none of the {tried} placements tried has a cover"),
        _ => format!("{} of the {tried} placements tried leave a cover", grouped(won)),
    };
    let needed = if won < wins { format!("{wins} with a cover") } else { format!("{} with none", count - wins) };
    let nearest = wins.clamp(count.saturating_sub(lost), won);
    Diagnostic::new(format!("{found}, and the sheet needs {needed}"))
        .command_hint(format!("try --paperclip-wins {nearest}, or change --pennies or the board"))
}

/// A figure has no way to say "unknown".
pub fn decide(game: Game, piece: Piece, budget: &dyn Budget) -> Result<PieceProof, Failure> {
    let proof = piece::prove(game, piece, budget)?;
    if matches!(proof.verdict, PieceVerdict::Unknown) {
        let error = Diagnostic::new("the search ran out of time before it found a cover, or why there is none");
        return Err(Failure::Other(error.command_hint("give it longer with --time-limit")));
    }
    Ok(proof)
}
