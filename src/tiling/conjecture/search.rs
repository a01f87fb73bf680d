//! Goes through every case of a family, on all cores, smallest boards first.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::Family;
use super::cases::{Case, Pennies};
use super::claim::{Claim, Direction, Fact};
use super::findings::{Example, Findings, Smallest};
use super::table::Table;
use super::work::{placements, require_checkable};
use crate::budget::Budget;
use crate::diagnostic::{Diagnostic, Result, cause};
use crate::tiling::board::{Board, Square, polyomino};

pub fn search(claim: &Claim, family: &Family, budget: &dyn Budget) -> Result<Findings> {
    require_checkable(claim, family)?;
    let test = Test::new(claim);
    budget.stage(&format!("checking {}", family.fitted(test.pennies)));
    let findings = if matches!(family, Family::Connected(_)) && claim.survives_turning() {
        test.on_shapes(family, budget)?
    } else {
        test.on_boards(family, budget, |_| 1)?
    };
    Ok(if claim.is_of_some_game() { findings.of_some_game(claim.to_string()) } else { findings })
}

/// Whether the claim holds in each of these games, by their true winners. It says nothing, and so holds, in a game on
/// another kind of board or with another number of pennies. No one game goes against a claim about some game.
pub fn holds_on(claim: &Claim, board: &Board, games: &[impl AsRef<[Square]>]) -> Result<Vec<bool>> {
    Family::One(board.clone()).checked()?;
    claim.require_meaning()?;
    let (test, squares) = (Test::new(claim), board.squares().collect::<Vec<_>>());
    let table = Table::new(&squares, Some(board));
    let holds = |pennies: &[Square]| match pennies.iter().find(|&&penny| !board.contains(penny)) {
        Some(penny) => Err(Diagnostic::new(format!("{penny} is not on the board"))),
        None if claim.is_of_some_game() || !test.speaks_of(&table, pennies.len()) => Ok(true),
        None => Ok(test.holds(table.case(pennies))),
    };
    let holds = games.iter().map(|game| holds(game.as_ref())).collect();
    table.require_sound().and(holds)
}

/// Whether the claim is about games on this kind of board, with this many pennies.
pub fn speaks_of(claim: &Claim, board: &Board, pennies: usize) -> bool {
    let squares: Vec<Square> = board.squares().collect();
    Test::new(claim).speaks_of(&Table::new(&squares, Some(board)), pennies)
}

/// A game that tells two claims apart.
pub struct Parting {
    pub example: Example,
    /// Whether each claim holds in it.
    pub holds: [bool; 2],
    /// Whether each would have held, had the other player won.
    pub would_hold: [bool; 2],
}

/// The smallest game where just one claim holds; failing that, where just one names the winner.
pub fn tell_apart(claims: [&Claim; 2], family: &Family, budget: &dyn Budget) -> Result<Option<Parting>> {
    if claims.iter().any(|claim| claim.is_of_some_game()) {
        let error = Diagnostic::new("no one game tells a claim about some game from another claim");
        return Err(error.hint("check them one at a time"));
    }
    let [first, second] = claims.map(Claim::penny_count);
    claims.iter().try_for_each(|claim| require_checkable(claim, family))?;
    match tell_apart_with(first, claims, family, budget)? {
        None if second != first => tell_apart_with(second, claims, family, budget),
        parting => Ok(parting),
    }
}

fn tell_apart_with(pennies: u8, claims: [&Claim; 2], family: &Family, budget: &dyn Budget) -> Result<Option<Parting>> {
    let tests = claims.map(Test::new);
    let both =
        |case: Case| tests.each_ref().map(|test| !test.speaks_of(case.table, pennies.into()) || test.holds(case));
    let visit = |found: &mut [Smallest; 2], table: &Table| {
        for (smallest, is_upset) in found.iter_mut().zip([false, true]) {
            if smallest.is_open_to(table.squares.len(), table.size) {
                let mut first = None;
                table.each_case(pennies, |case| {
                    if first.is_none() && matches!(both(if is_upset { case.upset() } else { case }), [a, b] if a != b) {
                        first = Some(case);
                    }
                });
                smallest.offer(first);
            }
        }
    };
    let merge = |mut found: [Smallest; 2], other: [Smallest; 2]| {
        found.iter_mut().zip(other).for_each(|(own, other)| own.merge(other));
        found
    };
    budget.stage("comparing the claims");
    let [actual, supposed] = sweep(family, pennies, budget, Default::default(), visit, merge)?;
    Ok(actual.0.or(supposed.0).map(|example| {
        let squares: Vec<Square> = example.board.squares().collect();
        let table = Table::new(&squares, Some(&example.board));
        let case =
            Case { table: &table, pennies: Pennies::new(&example.pennies), paperclips_win: example.paperclips_win };
        Parting { holds: both(case), would_hold: both(case.upset()), example }
    }))
}

/// Folds `visit` over the boards of `family`. Each share of the work starts from the blank totals `start`.
fn sweep<T: Clone + Send + Sync>(
    family: &Family,
    pennies: u8,
    budget: &dyn Budget,
    start: T,
    visit: impl Fn(&mut T, &Table) + Sync,
    merge: impl Fn(T, T) -> T + Sync + Send,
) -> Result<T> {
    let boards = family.clone().checked()?.listed();
    let sizes = family.connected_sizes(pennies);
    let shares = if sizes.is_empty() { boards.len() } else { polyomino::SHARES };
    let (done, doubt) = (AtomicU64::new(0), OnceLock::new());
    let share = |share: usize| {
        let mut totals = start.clone();
        let mut take = |squares: &[Square], board| {
            let table = Table::new(squares, board);
            visit(&mut totals, &table);
            if let Err(error) = table.require_sound() {
                doubt.get_or_init(|| error);
            }
        };
        if !budget.is_spent() {
            boards.get(share).into_iter().for_each(|board| take(&board.squares().collect::<Vec<_>>(), Some(board)));
            sizes.iter().for_each(|&size| polyomino::each(size, share, &mut |squares| take(squares, None)));
            budget.progress(done.fetch_add(1, Relaxed) + 1, shares as u64);
        }
        totals
    };
    let totals = (0..shares).into_par_iter().with_max_len(1).map(share).reduce(|| start.clone(), merge);
    match (doubt.into_inner(), done.into_inner() < shares as u64) {
        (Some(error), _) => Err(error),
        (_, true) => Err(Diagnostic::new("the check ran out of time")
            .because(cause!("complaint-check-too-large"))
            .hint("use a smaller family")),
        _ => Ok(totals),
    }
}

struct Test<'a> {
    claim: &'a Claim,
    pennies: u8,
    directions: Vec<Direction>,
    /// Whether the pennies must be tried in both orders.
    is_ordered: bool,
}

impl<'a> Test<'a> {
    fn new(claim: &'a Claim) -> Self {
        let directions = claim.directions();
        let pennies = claim.penny_count();
        let is_ordered = pennies == 2 && directions.iter().flat_map(Direction::facts).any(Fact::tells_pennies_apart);
        Self { claim, pennies, directions, is_ordered }
    }

    fn speaks_of(&self, table: &Table, pennies: usize) -> bool {
        pennies == usize::from(self.pennies) && self.claim.scope.as_ref().is_none_or(|scope| table.is_in(scope))
    }

    /// `None` if the premise is not met; else `Err` with the order of pennies that fails, if one does.
    #[inline]
    fn outcome<'t>(&self, direction: &Direction, case: Case<'t>) -> Option<std::result::Result<(), Case<'t>>> {
        let once = |case: Case<'t>| {
            let is_met = direction.premise.as_ref().is_none_or(|premise| case.meets(premise));
            is_met.then(|| if case.meets(&direction.conclusion) { Ok(()) } else { Err(case) })
        };
        match once(case) {
            first @ (None | Some(Ok(()))) if self.is_ordered => once(case.swapped()).or(first),
            first => first,
        }
    }

    fn holds(&self, case: Case) -> bool {
        self.directions.iter().all(|direction| self.outcome(direction, case).is_none_or(|outcome| outcome.is_ok()))
    }

    /// Counts each board `weight` times, and skips it if that is 0.
    fn on_boards(
        &self,
        family: &Family,
        budget: &dyn Budget,
        weight: impl Fn(&Table) -> u64 + Sync,
    ) -> Result<Findings> {
        let visit = |findings: &mut Findings, table: &Table| match weight(table) {
            0 => {}
            weight => self.tally(findings, table, weight),
        };
        sweep(family, self.pennies, budget, Findings::new(self.directions.clone()), visit, Findings::merged)
    }

    /// The same findings for connected boards, from one orientation of each shape.
    fn on_shapes(&self, family: &Family, budget: &dyn Budget) -> Result<Findings> {
        let mut findings = self.on_boards(family, budget, |table| polyomino::stands_for(table.squares, table.size))?;
        // That gives the size of each smallest game's board, but the game itself may lie another way.
        let boards = findings.smallest().filter_map(|smallest| Some(&smallest.0.as_ref()?.board));
        let sizes: Vec<_> = boards.map(|board| (board.size(), (board.width(), board.height()))).collect();
        let Some(&(most, _)) = sizes.iter().max() else { return Ok(findings) };
        let is_wanted = |table: &Table| u64::from(sizes.contains(&(table.squares.len(), table.size)));
        let mut closer = self.on_boards(&Family::Connected(most as u16), &|| budget.is_spent(), is_wanted)?;
        findings.smallest().zip(closer.smallest()).for_each(|(own, closer)| *own = std::mem::take(closer));
        Ok(findings)
    }

    fn tally(&self, findings: &mut Findings, table: &Table, weight: u64) {
        let count = table.squares.len();
        let cases = weight * placements(count, self.pennies);
        findings.cases += cases;
        if !self.speaks_of(table, self.pennies.into()) {
            findings.outside += cases;
            return;
        }
        // Only a board's first game of each kind is offered, and only while the board could be the smallest.
        let is_open = |smallest: &Smallest| smallest.is_open_to(count, table.size);
        let mut wanted = findings
            .directions
            .iter()
            .enumerate()
            .fold(0u64, |set, (i, tested)| set | u64::from(is_open(&tested.counterexample)) << i);
        let mut wanted_silent = findings.silent.each_ref().map(is_open);
        table.each_case(self.pennies, |case| {
            let mut has_failed = false;
            for (i, (direction, tested)) in self.directions.iter().zip(&mut findings.directions).enumerate() {
                let outcome = self.outcome(direction, case);
                let failing = outcome.and_then(|outcome| outcome.err());
                tested.borne_out += weight * u64::from(matches!(outcome, Some(Ok(()))));
                tested.failures += weight * u64::from(failing.is_some());
                has_failed |= failing.is_some();
                if wanted >> i & 1 == 1 && failing.is_some() {
                    wanted &= !(1 << i);
                    tested.counterexample.offer(failing);
                }
            }
            findings.failures += weight * u64::from(has_failed);
            // A claim explains a game when it could not hold with the other winner.
            let winner = usize::from(case.paperclips_win);
            if findings.failures == 0 && (wanted_silent[winner] || !findings.predicts[winner]) {
                if !self.holds(case.upset()) {
                    findings.predicts[winner] = true;
                } else if std::mem::take(&mut wanted_silent[winner]) {
                    findings.silent[winner].offer(Some(case));
                }
            }
        });
    }
}

#[test]
fn sharing_work_between_orientations_changes_no_finding() {
    use super::findings::Reach;
    let shown = |findings: Findings| {
        let missed = findings.reach().map(|reach| match reach {
            Reach::Complete => String::new(),
            Reach::OneSided(side) => format!("{side:?}"),
            Reach::Incomplete(example) => format!("{example:?}"),
        });
        format!("{:?}", (findings.cases, findings.failures, &findings.directions, findings.warnings(), missed))
    };
    let wordings = include_str!("wordings.txt").replace('\r', "");
    let claims = wordings.split("\n\n").skip(1).map(|group| super::read(group.lines().next().unwrap()).unwrap());
    let mut compared = 0;
    for claim in claims.filter(Claim::survives_turning) {
        for pennies in claim.pennies.map_or(1..=4, |pennies| pennies..=pennies) {
            let claim = Claim { pennies: Some(pennies), ..claim.clone() };
            let (family, budget) = (Family::Connected(if pennies == 2 { 8 } else { 6 }), &crate::budget::Unlimited);
            if require_checkable(&claim, &family).is_ok() {
                let test = Test::new(&claim);
                let each = test.on_boards(&family, budget, |_| 1).map(shown);
                assert_eq!(test.on_shapes(&family, budget).map(shown), each, "{claim}");
                compared += 1;
            }
        }
    }
    assert!(compared > 50, "{compared}");
}
