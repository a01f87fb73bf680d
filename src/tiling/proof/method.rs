//! Chooses the argument for a game, runs it, and has its certificate checked.

use super::argument::{Argument, Proof};
use super::game::Game;
use super::unproved::{Misfit, Unproved};
use crate::budget::Budget;
use crate::tiling::board::{Pair, Square};
use crate::tiling::certificate::{Circuit, Flaw, Obstruction, Tiling, Verdict};
use crate::tiling::solve::circuit::{self, Search};
use crate::tiling::solve::{induction, matching};

/// Past this many squares no figure is drawn, so a circuit is sought only when asked for.
const MOST_SQUARES_SEARCHED: usize = 10_000;

/// The kind of proof to give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::EnumMessage, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Count colors if that settles it, else cut a circuit if there is one, else match.
    #[default]
    Auto,
    /// Cut a Hamiltonian circuit into even paths.
    Circuit,
    /// Shrink a two-row board of even width down to the pennies.
    Induction,
    /// Find a cover, or a few squares with too few neighbors.
    Matching,
}

pub fn prove(game: Game, method: Method, budget: &dyn Budget) -> Result<Proof, Unproved> {
    match method {
        Method::Induction => by_induction(game),
        Method::Matching => Ok(by_matching(game)?),
        Method::Auto if !is_worth_a_search(&game) => Ok(decide(game)?),
        Method::Auto | Method::Circuit => {
            let search = circuit::search(&game.board, budget)?;
            by_circuit(game, method, search)
        }
    }
}

/// The proof that cuts `circuit`, a circuit of the whole board. Where it leaves odd paths, another argument follows.
pub fn prove_along(game: Game, circuit: Circuit) -> Result<Proof, Unproved> {
    by_circuit(game, Method::Auto, Search::Found(circuit))
}

/// The winner with no search: by counting colors if that settles it, else by a matching.
pub fn decide(game: Game) -> Result<Proof, Flaw> {
    if game.free.majority().is_some() { by_colors(game) } else { by_matching(game) }
}

/// The stretches of `circuit` between pennies, in circuit order from the first penny met.
pub fn cut(circuit: &Circuit, game: &Game) -> Vec<Vec<Square>> {
    let is_penny = |square: &Square| !game.free.contains(*square);
    let mut tour = circuit.squares().to_vec();
    let first = tour.iter().position(is_penny).unwrap_or(0);
    tour.rotate_left(first);
    tour.split(is_penny).filter(|path| !path.is_empty()).map(<[Square]>::to_vec).collect()
}

fn is_worth_a_search(game: &Game) -> bool {
    // A rectangle's circuit is the comb, which takes no search at any size.
    game.free.majority().is_none() && (game.board.size() <= MOST_SQUARES_SEARCHED || game.board.is_rectangle())
}

/// Where a circuit does not settle the game, `Method::Circuit` is refused and `Method::Auto` goes on without one.
fn by_circuit(game: Game, method: Method, search: Search) -> Result<Proof, Unproved> {
    match &search {
        Search::Found(circuit) if game.free.majority().is_none() => {
            let paths = cut(circuit, &game);
            if paths.iter().all(|path| path.len().is_multiple_of(2)) {
                let clips = paths.iter().flat_map(|path| path.as_chunks().0).copied().collect();
                let verdict = Verdict::Paperclips(Tiling::check(&game.free, clips)?);
                return Ok(Proof { game, verdict, argument: Argument::Circuit { paths }, search: Some(search) });
            }
            if method == Method::Circuit {
                return Err(Misfit::OddPaths.into());
            }
        }
        Search::Barred(_) | Search::NoLoops(_) | Search::Exhausted if method == Method::Circuit => {
            return Err(Misfit::NoCircuit { board: game.board, search: Box::new(search) }.into());
        }
        _ => {}
    }
    Ok(Proof { search: Some(search), ..decide(game)? })
}

fn by_colors(game: Game) -> Result<Proof, Flaw> {
    let verdict = outnumbered(&game)?;
    Ok(Proof { game, verdict, argument: Argument::Colors, search: None })
}

/// The free squares of the commoner color are themselves an obstruction.
fn outnumbered(game: &Game) -> Result<Verdict, Flaw> {
    let squares = game.free.squares().filter(|square| Some(square.color()) == game.free.majority()).collect();
    Ok(Verdict::Pennies(Obstruction::check(&game.free, squares)?))
}

fn by_matching(game: Game) -> Result<Proof, Flaw> {
    let matching::Matched { verdict, best_try } = matching::decide(&game.free)?;
    Ok(Proof { game, verdict, argument: Argument::Matching { best_try }, search: None })
}

fn by_induction(game: Game) -> Result<Proof, Unproved> {
    let induction = induction::run(game.board.width(), induction_pennies(&game)?);
    let verdict = match induction.cover() {
        Some(clips) => Verdict::Paperclips(Tiling::check(&game.free, clips)?),
        None => outnumbered(&game)?,
    };
    Ok(Proof { game, verdict, argument: Argument::Induction(induction), search: None })
}

fn induction_pennies(game: &Game) -> Result<Pair, Misfit> {
    let (width, height) = (game.board.width(), game.board.height());
    if !game.board.is_rectangle() {
        return Err(Misfit::Gaps);
    }
    if height != 2 || width % 2 == 1 {
        return Err(Misfit::NotAStrip { width, height });
    }
    match game.pennies[..] {
        [first, second] => Ok([first, second]),
        _ => Err(Misfit::NotTwoPennies(game.pennies.len())),
    }
}
