//! Ways for the computer to choose a move, and to design a grid. None sees the other's move.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::position::{Cell, NOWHERE};
use super::solver::Solver;
use super::{Bout, Grid, Rules, Variation};

/// How hard `awkward_order` looks. Changing either changes the grid that a seed gives.
const TRIAL_SWAPS: usize = 250;
const TRIAL_MATCHES: usize = 100;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::EnumMessage,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    /// Any legal move
    Random,
    /// The biggest number in reach
    Greedy,
    /// The smallest number that beats all the opponent can reach; failing that, the smallest
    WinSmall,
    /// An optimal mix
    Perfect,
}

/// What a strategy may use besides the match itself.
#[derive(Clone, Copy, Default)]
pub struct Aids<'a> {
    /// Needed by [`Strategy::Perfect`].
    pub solver: Option<&'a Solver>,
    /// Whether the simple strategies keep to moves that leave the longest path.
    pub avoid_traps: bool,
}

impl Strategy {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn choose(self, bout: &Bout, player: usize, aids: Aids, rng: &mut impl Rng) -> Cell {
        let position = bout.position();
        let (walk, number) = (position.walks[player], |cell: &Cell| bout.grids[player].at(*cell));
        let mut cells = walk.moves();
        if aids.avoid_traps && self != Self::Perfect && cells.len() > 1 {
            let length = |&cell: &Cell| walk.then(cell).longest();
            let longest = cells.iter().map(length).max();
            cells.retain(|cell| Some(length(cell)) == longest);
        }
        let wanted = match self {
            Self::Random => None,
            Self::Greedy => cells.iter().map(number).max(),
            Self::WinSmall => {
                let threat =
                    position.walks[1 - player].moves().iter().map(|&cell| bout.grids[1 - player].at(cell)).max();
                cells.iter().map(number).filter(|&mine| Some(mine) > threat).min().or(cells.iter().map(number).min())
            }
            Self::Perfect => {
                let solution = aids.solver.expect("perfect play is given a solver").solve(position);
                let shares: Vec<(Cell, f64)> = cells.into_iter().zip(solution.mixes[player].iter().copied()).collect();
                return shares.choose_weighted(rng, |share| share.1).map_or(shares[0].0, |share| share.0);
            }
        };
        cells.retain(|cell| wanted.is_none_or(|wanted| number(cell) == wanted));
        cells.choose(rng).copied().unwrap_or(NOWHERE)
    }
}

/// Plays a whole match between two strategies.
pub fn play_out(mut bout: Bout, strategies: [Strategy; 2], aids: Aids, rng: &mut impl Rng) -> Bout {
    while !bout.is_finished() {
        bout.play([0, 1].map(|player| strategies[player].choose(&bout, player, aids, rng)));
    }
    bout
}

/// A grid that is hard to win with. Under the flexible rules that leaves no game worth playing: fourteen zeros.
pub fn awkward_grid(rules: Rules, rng: &mut impl Rng) -> Grid {
    if rules.has(Variation::Flexible) {
        return Grid::all_in_the_far_corner();
    }
    awkward_order(rules, rng)
}

/// A dealt grid, less easy to win with: swaps are kept when they lower its score in trial matches.
pub(crate) fn awkward_order(rules: Rules, rng: &mut impl Rng) -> Grid {
    let (seed, mut grid) = (rng.random(), Grid::random(rules, rng));
    let mut lowest = trial_lead(grid, rules, seed);
    for _ in 0..TRIAL_SWAPS {
        let other = grid.swapped(rng.random_range(1..16), rng.random_range(1..16));
        let lead = trial_lead(other, rules, seed);
        if lead < lowest {
            (grid, lowest) = (other, lead);
        }
    }
    grid
}

/// The total lead that `grid` builds against the same run of random grids, played in several styles.
fn trial_lead(grid: Grid, rules: Rules, seed: u64) -> i32 {
    let styles = [Strategy::Greedy, Strategy::WinSmall];
    let trial = |i: usize| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed.wrapping_add(i as u64));
        let bout = Bout::new(rules, [grid, Grid::random(rules, &mut rng)]);
        i32::from(play_out(bout, [styles[i % 2], styles[i / 2 % 2]], Aids::default(), &mut rng).position().lead)
    };
    (0..TRIAL_MATCHES).map(trial).sum()
}

#[cfg(test)]
mod tests {
    use super::super::NamedGrid;
    use super::*;

    #[test]
    fn each_simple_strategy_takes_its_number() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        // From START these reach 6, 5 and 9, against 5, 5 and 10.
        let bout = Bout::new(Rules::default(), [NamedGrid::Mixed.grid(), NamedGrid::FivesAndTens.grid().swapped(5, 3)]);
        let mut taken = |strategy: Strategy, p: usize| {
            bout.grids[p].at(strategy.choose(&bout, p, Aids::default(), &mut rng)).to_string()
        };
        assert_eq!(
            [taken(Strategy::Greedy, 0), taken(Strategy::WinSmall, 0), taken(Strategy::WinSmall, 1)],
            ["9", "6", "5"]
        );
    }

    #[test]
    fn avoiding_traps_always_finishes_the_path() {
        let mut rng = ChaCha8Rng::seed_from_u64(2);
        for _ in 0..20 {
            let bout = Bout::new(Rules::default(), [(); 2].map(|()| Grid::random(Rules::default(), &mut rng)));
            let bout = play_out(
                bout,
                [Strategy::Random, Strategy::Greedy],
                Aids { solver: None, avoid_traps: true },
                &mut rng,
            );
            assert_eq!([bout.trapped_in(0), bout.trapped_in(1), bout.doomed_in(0)], [None; 3]);
        }
    }

    #[test]
    fn an_awkward_grid_does_worse_on_fresh_trials() {
        let (rules, mut rng) = (Rules::default(), ChaCha8Rng::seed_from_u64(3));
        let awkward = trial_lead(awkward_grid(rules, &mut rng), rules, 77);
        assert!((0..20).all(|_| trial_lead(Grid::random(rules, &mut rng), rules, 77) > awkward));
    }
}
