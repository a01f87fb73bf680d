//! Seeded practice games with a set mix of winners.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::command::Failure;
use crate::diagnostic::Diagnostic;
use crate::plain_text::{counted, grouped};
use crate::tiling::board::{Board, Color, Square};
use crate::tiling::proof::census::choices;
use crate::tiling::proof::{self, Game, Proof};

/// Every placement is a candidate on boards with no more than this; on larger ones, a sample of this size.
const MOST_TRIED: usize = 5000;
/// Games tried times squares. Past it, no more time goes on seeking losses that the colors do not give away.
const MOST_SEARCHED: usize = 2_000_000;

/// `count` different games of so many `pennies` on `board`, `wins` of them won by paperclips, in a shuffled order.
pub fn choose(board: &Board, pennies: usize, count: usize, wins: usize, seed: u64) -> Result<Vec<Proof>, Failure> {
    require_possible(count, wins)?;
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let is_complete = choices(board.size(), pennies) <= MOST_TRIED.into();
    let candidates = candidates(board, pennies, &mut rng);

    let decide = |pennies: &[Square]| proof::decide(Game::new(board.clone(), pennies.into()));
    let mut chosen = Vec::new();
    // Past two pennies, equal colors are not enough even on a rectangle, and that is what the sheet is for.
    let balanced_losses = if pennies > 2 { (count - wins).div_ceil(2) } else { 0 };
    for pennies in candidates.iter().filter(|it| is_balanced(board, it)).take(MOST_SEARCHED / board.size()) {
        if chosen.len() == balanced_losses {
            break;
        }
        chosen.extend(Some(decide(pennies)?).filter(|proof| !proof.paperclips_win()));
    }
    let (mut wins_wanted, mut losses_wanted) = (wins, count - wins - chosen.len());
    for pennies in &candidates {
        if chosen.len() < count && chosen.iter().all(|proof| proof.game.pennies != *pennies) {
            let proof = decide(pennies)?;
            let wanted = if proof.paperclips_win() { &mut wins_wanted } else { &mut losses_wanted };
            if *wanted > 0 {
                *wanted -= 1;
                chosen.push(proof);
            }
        }
    }
    if chosen.len() == count {
        chosen.shuffle(&mut rng);
        return Ok(chosen);
    }
    let (player, asked, short) =
        if wins_wanted > 0 { ("paperclips", wins, wins_wanted) } else { ("pennies", count - wins, losses_wanted) };
    let tried =
        format!("{} placements {}", grouped(candidates.len()), if is_complete { "on this board" } else { "tried" });
    let error =
        Diagnostic::new(format!("{player} win only {} of the {tried}, and the sheet needs {asked}", asked - short));
    Err(error.command_hint("change --puzzles, --paperclip-wins or --pennies, or use another board").into())
}

pub fn require_possible(count: usize, wins: usize) -> Result<(), Diagnostic> {
    if wins <= count {
        return Ok(());
    }
    let error = Diagnostic::new(format!("paperclips cannot win {wins} of {}", counted(count, "puzzle")));
    Err(error.command_hint(format!("use --paperclip-wins {count} or fewer")))
}

/// The placements to choose from, shuffled.
pub fn candidates(board: &Board, pennies: usize, rng: &mut ChaCha8Rng) -> Vec<Vec<Square>> {
    let mut candidates = match pennies {
        _ if choices(board.size(), pennies) <= MOST_TRIED.into() => placements(board, pennies),
        2 => some_pairs(board, rng),
        _ => some_placements(board, pennies, rng),
    };
    candidates.shuffle(rng);
    candidates
}

/// Every placement of so many `pennies`, each in the order of its squares.
pub fn placements(board: &Board, pennies: usize) -> Vec<Vec<Square>> {
    let one_more = |placed: Vec<Square>| {
        let later = board.squares().filter(|square| placed.last().is_none_or(|last| last < square));
        later.map(|square| [&placed[..], &[square]].concat()).collect::<Vec<_>>()
    };
    (0..pennies).fold(vec![Vec::new()], |all, _| all.into_iter().flat_map(one_more).collect())
}

/// Seeds that teachers have kept depend on just how these are drawn.
fn some_pairs(board: &Board, rng: &mut ChaCha8Rng) -> Vec<Vec<Square>> {
    let squares: Vec<Square> = board.squares().collect();
    let mut pick = || Some(vec![*squares.choose(rng)?, *squares.choose(rng)?]);
    let pairs: BTreeSet<_> = (0..2 * MOST_TRIED).filter_map(|_| pick().filter(|pair| pair[0] < pair[1])).collect();
    pairs.into_iter().collect()
}

fn some_placements(board: &Board, pennies: usize, rng: &mut ChaCha8Rng) -> Vec<Vec<Square>> {
    let mut squares: Vec<Square> = board.squares().collect();
    let pick = |_| {
        let mut placed = squares.partial_shuffle(rng, pennies).0.to_vec();
        placed.sort_unstable();
        placed
    };
    (0..2 * MOST_TRIED).map(pick).collect::<BTreeSet<_>>().into_iter().collect()
}

/// Whether `pennies` leave as many dark squares as light.
fn is_balanced(board: &Board, pennies: &[Square]) -> bool {
    let left = |color| board.count(color) - pennies.iter().filter(|penny| penny.color() == color).count();
    left(Color::Dark) == left(Color::Light)
}
