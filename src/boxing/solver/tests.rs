use super::prospects::layers;
use super::*;
use crate::boxing::position::{NOWHERE, ROUNDS, Walk};
use crate::budget::Unlimited;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use std::collections::HashMap;

#[test]
fn late_positions_match_a_plain_search_under_every_variation() {
    let (mut mixed, mut trapped) = (0, 0);
    for seed in 0..240 {
        let mut chance = ChaCha8Rng::seed_from_u64(seed);
        let grids = [0, 1].map(|_| random_grid(&mut chance, seed & 4 != 0));
        let swings = swings(grids, seed & 1 != 0, seed & 2 != 0);
        let left = chance.random_range(5..=7);
        let walks = [0, 1].map(|_| random_walk(&mut chance, left));
        let mut position = Position { walks, lead: 0 };
        // Most leads leave nothing to play for, so take the least that is not a sure loss.
        let mut known = HashMap::new();
        let mut plain = |lead| Matrix::from_rows(&plain_payoffs(&swings, Position { lead, ..position }, &mut known));
        position.lead = (-4..4).find(|&lead| plain(lead).value() > -0.99).unwrap_or(4);

        // One solver serves the rest of the match, however badly it is played.
        let solver = Solver::new(&swings, position, &Unlimited).unwrap();
        loop {
            let solution = solver.solve(position);
            assert_optimal(&solution.payoffs, solution.value, &solution.mixes);
            let expected = plain_payoffs(&swings, position, &mut known);
            assert_eq!(solution.payoffs.len(), expected.len());
            for (found, expected) in solution.payoffs.concat().into_iter().zip(expected.concat()) {
                assert!((found - expected).abs() < 1e-7, "seed {seed}, {position:?}: {found}, not {expected}");
            }
            mixed += usize::from(solution.value.fract() != 0.0);
            let [first, second] = solution.moves.map(|moves| *moves.choose(&mut chance).unwrap());
            trapped += usize::from((first == NOWHERE) != (second == NOWHERE));
            match solver.play(position, first, second) {
                Ok(next) if next != position => position = next,
                _ => break,
            }
        }
    }
    assert!(mixed > 50 && trapped > 50, "only {mixed} guesses and {trapped} traps were tried");
}

#[test]
fn a_whole_match_has_the_value_that_the_plain_solver_finds() {
    let red = [15, 8, 9, 10, 5, 14, 4, 7, 6, 13, 3, 12, 11, 2, 1];
    let blue = [11, 5, 14, 13, 6, 7, 4, 3, 12, 9, 10, 2, 15, 8, 1];
    let solver = Solver::new(&swings([red, blue], true, true), Position::START, &Unlimited).unwrap();
    let solution = solver.solve(Position::START);
    // benches/peers/boxing_plain.cpp gives this value.
    assert!((solution.value + 0.042151009).abs() < 1e-7, "{}", solution.value);
    assert_optimal(&solution.payoffs, solution.value, &solution.mixes);
}

#[test]
fn threads_change_nothing() {
    let mut chance = ChaCha8Rng::seed_from_u64(1);
    let grid = random_grid(&mut chance, false);
    let swings = swings([grid; 2], false, false);
    let position = Position { walks: [Walk::START.then(1).then(2).then(3); 2], lead: 0 };
    let [alone, together] = [1, 4].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Solver::new(&swings, position, &Unlimited).unwrap().solve(position))
    });
    assert_eq!(alone, together);
    assert!(alone.value.abs() < 1e-7, "a mirror match is fair");
}

#[test]
fn with_both_trapped_the_lead_decides() {
    let cornered = [1, 2, 6, 7, 3].into_iter().fold(Walk::START, Walk::then);
    for (lead, value) in [(-3, -1.0), (0, 0.0), (2, 1.0)] {
        let position = Position { walks: [cornered; 2], lead };
        let solution = Solver::new(&[[0; 17]; 17], position, &Unlimited).unwrap().solve(position);
        let (moves, mixes) = ([vec![NOWHERE], vec![NOWHERE]], [vec![1.0], vec![1.0]]);
        assert_eq!(solution, Solution { value, moves, payoffs: vec![vec![value]], mixes });
        assert_eq!(solution.value.to_bits(), value.to_bits());
    }
}

#[test]
fn a_spent_budget_gives_no_answer() {
    assert!(Solver::new(&[[0; 17]; 17], Position::START, &|| true).is_none());
}

#[test]
fn walks_fall_into_15998_classes() {
    let layers = layers(Walk::START, ROUNDS, false);
    let ids = layers.iter().flat_map(|layer| &layer.prospects).map(|prospect| prospect.id);
    assert_eq!(ids.max(), Some(15_998 - 1));
}

#[test]
fn random_and_degenerate_matrix_games_are_solved() {
    let mut chance = ChaCha8Rng::seed_from_u64(2);
    for game in 0..60_000 {
        let (rows, columns) = (chance.random_range(1..=8), chance.random_range(1..=8));
        let mut payoff = || match game % 4 {
            0 => chance.random_range(-1.0..=1.0),
            1 => f64::from(chance.random_range(-1..=1)),
            2 => f64::from(chance.random_range(0..=1)),
            // Ties that rounding has broken.
            _ => f64::from(chance.random_range(-1..=1)) / 3.0 + f64::from(chance.random_range(-1..=1)) * 7e-9,
        };
        let payoffs: Vec<Vec<f64>> = (0..rows).map(|_| (0..columns).map(|_| payoff()).collect()).collect();
        let matrix = Matrix::from_rows(&payoffs);
        let (value, mixes) = matrix.solve();
        assert_optimal(&payoffs, value, &mixes);
        assert!((matrix.value() - value).abs() < 1e-8, "{payoffs:?}");
        assert!((matrix.solve_roughly().0 - value).abs() < 1e-8, "{payoffs:?}");
    }
}

#[test]
fn a_move_is_playable_if_any_optimal_mix_plays_it() {
    let check = |payoffs: &[&[f64]], expected: [&str; 2]| {
        let payoffs: Vec<_> = payoffs.iter().map(|row| row.to_vec()).collect();
        let (value, mixes) = Matrix::from_rows(&payoffs).solve();
        let solution = Solution { value, moves: Default::default(), payoffs, mixes };
        let mark = |player, index| if solution.is_playable(player, index) { 'y' } else { 'n' };
        let found = [0, 1].map(|player| (0..expected[player].len()).map(|i| mark(player, i)).collect::<String>());
        assert_eq!(found, expected, "{solution:?}");
    };
    check(&[&[-1.0, -1.0], &[-1.0, -1.0]], ["yy", "yy"]);
    // Matching pennies, with a third move that is as good as guessing, as good but for rounding, or a little worse.
    check(&[&[1.0, -1.0], &[-1.0, 1.0], &[0.0, 0.0]], ["yyy", "yy"]);
    check(&[&[1.0, -1.0], &[-1.0, 1.0], &[-3e-8, -3e-8]], ["yyy", "yy"]);
    check(&[&[1.0, -1.0], &[-1.0, 1.0], &[-1e-5, -1e-5]], ["yyn", "yy"]);
    // The second row draws against one optimal mix, but any use of it can be punished.
    check(&[&[0.0, 0.0], &[0.0, -1.0]], ["yn", "yy"]);
    check(&[&[0.0, 1.0], &[0.0, 0.0]], ["yy", "yn"]);
}

/// Neither mix can be exploited, which proves the value too.
fn assert_optimal(payoffs: &[Vec<f64>], value: f64, mixes: &[Vec<f64>; 2]) {
    for mix in mixes {
        assert!(mix.iter().all(|&share| share >= 0.0) && (mix.iter().sum::<f64>() - 1.0).abs() < 1e-12, "{mix:?}");
    }
    for row in payoffs {
        let payoff: f64 = row.iter().zip(&mixes[1]).map(|(payoff, share)| payoff * share).sum();
        assert!(payoff < value + 1e-7, "{payoff} beats {value} in {payoffs:?}");
    }
    for column in 0..mixes[1].len() {
        let payoff: f64 = payoffs.iter().zip(&mixes[0]).map(|(row, share)| row[column] * share).sum();
        assert!(payoff > value - 1e-7, "{payoff} beats {value} in {payoffs:?}");
    }
}

/// Searches every move, with no bounds, classes or rounding.
fn plain_payoffs(swings: &Swings, position: Position, known: &mut HashMap<Position, f64>) -> Vec<Vec<f64>> {
    let [a, b] = position.walks;
    let mut payoff = |first: Cell, second: Cell| {
        let swing = swings[usize::from(first)][usize::from(second)];
        if swing.abs() == KNOCKOUT {
            return f64::from(swing.signum());
        }
        let next = Position { walks: [a.then(first), b.then(second)], lead: position.lead + swing };
        if next.walks.iter().all(|walk| walk.is_trapped()) {
            return f64::from(next.lead.signum());
        }
        known.get(&next).copied().unwrap_or_else(|| {
            let value = Matrix::from_rows(&plain_payoffs(swings, next, known)).solve().0;
            known.insert(next, value);
            value
        })
    };
    a.moves().into_iter().map(|first| b.moves().into_iter().map(|second| payoff(first, second)).collect()).collect()
}

/// A walk with `left` rounds to go, and room to move in all of them or all but one.
fn random_walk(chance: &mut ChaCha8Rng, left: usize) -> Walk {
    loop {
        let walk = (left..ROUNDS).fold(Walk::START, |walk, _| walk.then(*walk.moves().choose(chance).unwrap()));
        if walk.longest() + 1 >= left {
            return walk;
        }
    }
}

/// The flexible grid is full of ties, zeros and knockouts.
fn random_grid(chance: &mut ChaCha8Rng, flexible: bool) -> [i8; 15] {
    let ordinary = std::array::from_fn(|index| index as i8 + 1);
    let mut grid = if flexible { [0, 0, 0, 0, 1, 1, 8, 10, 10, 15, 15, 15, 15, 15, 15] } else { ordinary };
    grid.shuffle(chance);
    grid
}

fn swings(grids: [[i8; 15]; 2], knockdowns: bool, knockouts: bool) -> Swings {
    let number = |player: usize, cell: usize| grids[player].get(cell.wrapping_sub(1)).copied().unwrap_or(0);
    let swing = |a: i8, b: i8| match (a.max(b), a.min(b)) {
        (15, 1) if knockouts => (a - b).signum() * KNOCKOUT,
        (high, low) if knockdowns && high - low >= 10 => (a - b).signum() * 2,
        _ => (a - b).signum(),
    };
    std::array::from_fn(|first| std::array::from_fn(|second| swing(number(0, first), number(1, second))))
}
