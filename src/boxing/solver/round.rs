//! A round whose payoffs are costly to find, solved from few of them by the double oracle method.
//!
//! Knows nothing about boxing. It solves the game among some chosen moves, and adds a move only if that does better.

use super::chances::members;
use super::matrix::Matrix;
use super::memo::WIN;
use super::prospects::MOST_MOVES;

/// A move that gains less than this, in units of a value, gains only by rounding error.
const NOISE: f64 = 1e-3;

/// A value this near to half a unit could be rounded either way.
const TIE: f64 = 0.02;

pub struct Round<F> {
    /// Each player's moves, one bit each.
    pub moves: [u8; 2],
    /// The least and the most that each payoff can be.
    pub payoffs: [[[i32; 2]; MOST_MOVES]; MOST_MOVES],
    /// Finds the payoff of a row and a column, or gives up.
    pub find: F,
}

impl<F: Fn(usize, usize) -> Option<i32>> Round<F> {
    #[inline]
    pub fn value(&mut self) -> Option<i32> {
        let mut chosen = [1 << self.likeliest::<0>(), 1 << self.likeliest::<1>()];
        // One for the whole round, since it is large enough for making and moving it to show in a profile.
        let mut matrix = Matrix::of_zeros(0, 0);
        while chosen != self.moves {
            self.fill(&mut matrix, chosen)?;
            let (value, [row_mix, column_mix]) = matrix.solve_roughly();
            let value = value * f64::from(WIN);
            if let Some(row) = self.better::<0>(chosen, &column_mix, value)? {
                chosen[0] |= 1 << row;
            } else if let Some(column) = self.better::<1>(chosen, &row_mix, -value)? {
                chosen[1] |= 1 << column;
            } else if (value - value.round()).abs() < 0.5 - TIE {
                return Some(value.round() as i32);
            } else {
                // The rounding can decide between optimal mixes, and so what a seed plays. The whole matrix settles it.
                break;
            }
        }
        self.fill(&mut matrix, self.moves)?;
        Some((matrix.value() * f64::from(WIN)).round() as i32)
    }

    /// The move that may secure the most against every reply, and of such moves the best on average.
    #[inline]
    fn likeliest<const PLAYER: usize>(&self) -> usize {
        let promise = |&own: &usize| {
            let payoffs = members(self.moves[1 - PLAYER]).map(|reply| self.seen_by::<PLAYER>(own, reply));
            payoffs.fold((WIN, 0), |(hope, total), [least, most]| (hope.min(most), total + i64::from(least + most)))
        };
        members(self.moves[PLAYER]).max_by_key(promise).unwrap_or(0)
    }

    /// A move not yet chosen that gets `PLAYER` more than `value` against a mix of the chosen replies, if there is one.
    #[inline]
    fn better<const PLAYER: usize>(
        &mut self,
        chosen: [u8; 2],
        mix: &[f64; MOST_MOVES],
        value: f64,
    ) -> Option<Option<usize>> {
        loop {
            // The most hopeful move, with the reply whose payoff leaves the most doubt about it.
            let (mut best_hope, mut best) = (value + NOISE, None);
            for own in members(self.moves[PLAYER] & !chosen[PLAYER]) {
                let (mut hope, mut most_doubt, mut doubtful) = (0.0, 0.0, None);
                for (index, reply) in members(chosen[1 - PLAYER]).enumerate() {
                    let [least, most] = self.seen_by::<PLAYER>(own, reply);
                    hope += mix[index] * f64::from(most);
                    let doubt = mix[index] * f64::from(most - least);
                    if doubt > most_doubt {
                        (most_doubt, doubtful) = (doubt, Some(reply));
                    }
                }
                if hope > best_hope {
                    (best_hope, best) = (hope, Some((own, doubtful)));
                }
            }
            match best {
                Some((own, Some(reply))) if PLAYER == 0 => self.payoff(own, reply)?,
                Some((own, Some(reply))) => self.payoff(reply, own)?,
                _ => return Some(best.map(|(own, _)| own)),
            };
        }
    }

    #[inline]
    fn seen_by<const PLAYER: usize>(&self, own: usize, reply: usize) -> [i32; 2] {
        if PLAYER == 0 {
            return self.payoffs[own][reply];
        }
        let [least, most] = self.payoffs[reply][own];
        [-most, -least]
    }

    #[inline]
    fn fill(&mut self, matrix: &mut Matrix, [rows, columns]: [u8; 2]) -> Option<()> {
        (matrix.rows, matrix.columns) = (rows.count_ones() as usize, columns.count_ones() as usize);
        for (i, row) in members(rows).enumerate() {
            for (j, column) in members(columns).enumerate() {
                matrix.payoffs[i][j] = f64::from(self.payoff(row, column)?) / f64::from(WIN);
            }
        }
        Some(())
    }

    #[inline]
    fn payoff(&mut self, row: usize, column: usize) -> Option<i32> {
        let [least, most] = &mut self.payoffs[row][column];
        if least != most {
            *least = (self.find)(row, column)?;
            *most = *least;
        }
        Some(*least)
    }
}

#[test]
fn the_value_is_that_of_the_whole_matrix_whatever_is_known() {
    use rand::prelude::*;
    let mut chance = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for game in 0..5000 {
        let (rows, columns) = (chance.random_range(1..=8), chance.random_range(1..=8));
        let (mut payoffs, mut truth) = ([[[0; 2]; MOST_MOVES]; MOST_MOVES], [[0; MOST_MOVES]; MOST_MOVES]);
        let (mut matrix, steps) = (Matrix::of_zeros(rows, columns), [1, 2, 1000][game % 3]);
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let mut three = [(); 3].map(|()| WIN / steps * chance.random_range(-steps..=steps));
            three.sort_unstable();
            (payoffs[row][column], truth[row][column]) = ([three[0], three[2]], three[1]);
            matrix.payoffs[row][column] = f64::from(three[1]) / f64::from(WIN);
        }
        let moves = [u8::MAX >> (8 - rows), u8::MAX >> (8 - columns)];
        let mut round = Round { moves, payoffs, find: |row: usize, column: usize| Some(truth[row][column]) };
        assert_eq!(round.value(), Some((matrix.value() * f64::from(WIN)).round() as i32), "{truth:?}");
    }
}
