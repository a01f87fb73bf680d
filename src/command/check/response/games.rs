//! Chooses the one game that a child is shown, and proves it.

use std::collections::BTreeSet;

use crate::budget::Budget;
use crate::command::Failure;
use crate::tiling::board::{Board, Square, polyomino};
use crate::tiling::conjecture::{self, Claim, Example, Family, Findings, Reach};
use crate::tiling::proof::{self, Game, Proof, Side};

/// A board this small convinces nobody.
pub const TOO_SMALL: usize = 2;

/// How many placements are tried for the picture of a true claim.
const MOST_PLACEMENTS: usize = 60;

/// The place of the first of `games` that goes against the claim, by its true winner.
pub fn own_counterexample(claim: &Claim, games: &[&Proof]) -> Option<usize> {
    games.iter().position(|proof| {
        proof.game.board.size() > TOO_SMALL
            && conjecture::holds_on(claim, &proof.game.board, &[&proof.game.pennies])
                .is_ok_and(|holds| holds == [false])
    })
}

pub fn counterexample(
    claim: &Claim,
    family: &Family,
    findings: &Findings,
    budget: &dyn Budget,
) -> Result<Option<Proof>, Failure> {
    let first = |findings: &Findings| findings.counterexamples().first().copied().cloned();
    best(claim, family, first(findings), budget, first).as_ref().map(proved).transpose()
}

/// A game that shows a claim about some game.
pub fn example(
    claim: &Claim,
    family: &Family,
    findings: &Findings,
    budget: &dyn Budget,
) -> Result<Option<Proof>, Failure> {
    let shown = |findings: &Findings| findings.example.clone();
    best(claim, family, shown(findings), budget, shown).as_ref().map(proved).transpose()
}

/// A game whose winner a true claim does not name.
pub fn left_out(
    claim: &Claim,
    family: &Family,
    smallest: &Example,
    budget: &dyn Budget,
) -> Result<Option<Proof>, Failure> {
    let missed = |findings: &Findings| match findings.reach() {
        Some(Reach::Incomplete(example)) => Some(example.clone()),
        _ => None,
    };
    best(claim, family, Some(smallest.clone()), budget, missed).as_ref().map(proved).transpose()
}

/// A game that `winner` wins, for a claim that names every such win in `family`.
pub fn borne_out(claim: &Claim, family: &Family, winner: Side, budget: &dyn Budget) -> Result<Option<Proof>, Failure> {
    let speaks_of = |board: &Board| on_board(claim, board, budget).is_some_and(|findings| findings.reach().is_some());
    let board = match family {
        Family::One(board) => Some(board.clone()).filter(|board| board.size() > TOO_SMALL),
        _ => familiar(family).into_iter().chain(boards(claim, family)).find(speaks_of),
    };
    let Some(board) = board else { return Ok(None) };
    let squares: Vec<Square> = board.squares().collect();
    for attempt in 1..=MOST_PLACEMENTS {
        // Spread over the board, with another start and another stride each time.
        let stride = squares.len() / 2 + attempt;
        let place = |penny: u8| squares[(attempt + usize::from(penny) * stride) % squares.len()];
        let pennies: BTreeSet<Square> = (0..claim.penny_count()).map(place).collect();
        if pennies.len() < claim.penny_count().into() {
            continue;
        }
        let proof = proof::decide(Game::new(board.clone(), pennies.into_iter().collect()))?;
        if proof.winner() == winner {
            return Ok(Some(proof));
        }
    }
    Ok(None)
}

/// Two pennies on each color, and the corner cut off.
pub fn four_pennies() -> Result<Proof, Failure> {
    let pennies = [(1, 2), (2, 1), (3, 3), (4, 4)].map(|(x, y)| Square::new(x, y));
    Ok(proof::decide(Game::new(Board::rectangle(4, 4), pennies.into()))?)
}

/// What `pick` finds on the lesson's own board; or else the family's `smallest`, or the next that is large enough.
fn best(
    claim: &Claim,
    family: &Family,
    smallest: Option<Example>,
    budget: &dyn Budget,
    pick: impl Fn(&Findings) -> Option<Example>,
) -> Option<Example> {
    let found_on = |board: Board| pick(&on_board(claim, &board, budget)?);
    familiar(family)
        .and_then(found_on)
        .or(smallest.filter(|example| example.board.size() > TOO_SMALL.max(example.pennies.len())))
        .or_else(|| boards(claim, family).take_while(|_| !budget.is_spent()).find_map(found_on))
}

fn on_board(claim: &Claim, board: &Board, budget: &dyn Budget) -> Option<Findings> {
    conjecture::search(claim, &Family::One(board.clone()), budget).ok()
}

fn familiar(family: &Family) -> Option<Board> {
    let board = Board::rectangle(4, 4);
    family.listed().contains(&board).then_some(board)
}

/// The family's boards that are large enough to show. Connected ones are made only as they are asked for.
fn boards(claim: &Claim, family: &Family) -> impl Iterator<Item = Board> {
    let too_small = TOO_SMALL.max(claim.penny_count().into());
    let sizes = family.connected_sizes(claim.penny_count()).into_iter();
    let shares = sizes.flat_map(|size| (0..polyomino::SHARES).map(move |share| (size, share)));
    let connected = shares.flat_map(|(size, share)| {
        let mut boards = Vec::new();
        polyomino::each(size, share, &mut |squares| boards.push(Board::around(squares)));
        boards
    });
    family.listed().into_iter().chain(connected).filter(move |board| board.size() > too_small)
}

fn proved(example: &Example) -> Result<Proof, Failure> {
    let proof = proof::decide(Game::new(example.board.clone(), example.pennies.clone()))?;
    if proof.paperclips_win() != example.paperclips_win {
        return Err(Failure::withheld(format_args!("two solvers disagree on {}", example.board)));
    }
    Ok(proof)
}
