//! A round whose payoffs are costly to find, so that it asks for few of them when both players have a best move.
//!
//! Knows nothing about boxing. The value does not depend on which payoffs were known at the start.

use super::matrix::Matrix;
use super::memo::WIN;
use super::prospects::MOST_MOVES;

pub struct Round {
    rows: usize,
    columns: usize,
    /// The least and the most that each payoff can be.
    pub payoffs: [[[i32; 2]; MOST_MOVES]; MOST_MOVES],
}

enum Saddle {
    Found(i32),
    /// This payoff is the next to find.
    Needs(usize, usize),
    RuledOut,
}

impl Round {
    #[inline]
    pub fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns, payoffs: [[[0; 2]; MOST_MOVES]; MOST_MOVES] }
    }

    /// The value, unless `find` gives up.
    #[inline]
    pub fn value(&mut self, find: impl Fn(usize, usize) -> Option<i32>) -> Option<i32> {
        loop {
            match self.saddle() {
                Saddle::Found(value) => return Some(value),
                Saddle::Needs(row, column) => self.payoffs[row][column] = [find(row, column)?; 2],
                Saddle::RuledOut => break,
            }
        }
        let mut matrix = Matrix::of_zeros(self.rows, self.columns);
        for row in 0..self.rows {
            for column in 0..self.columns {
                let [least, most] = self.payoffs[row][column];
                let payoff = if least == most { least } else { find(row, column)? };
                matrix.payoffs[row][column] = f64::from(payoff) / f64::from(WIN);
            }
        }
        Some((matrix.value() * f64::from(WIN)).round() as i32)
    }

    /// Tries the row that may secure the most against the column that may concede the least.
    #[inline]
    fn saddle(&self) -> Saddle {
        let payoffs = &self.payoffs;
        let (hope, row) = best(self.rows, self.columns, |row, column| payoffs[row][column]);
        let (gain, column) = best(self.columns, self.rows, |column, row| {
            let [least, most] = payoffs[row][column];
            [-most, -least]
        });
        let fear = -gain;
        if hope < fear {
            Saddle::RuledOut
        } else if payoffs[row][column][0] != payoffs[row][column][1] {
            Saddle::Needs(row, column)
        } else if let Some(column) = (0..self.columns).find(|&column| payoffs[row][column][0] < hope) {
            Saddle::Needs(row, column)
        } else if let Some(row) = (0..self.rows).find(|&row| payoffs[row][column][1] > fear) {
            Saddle::Needs(row, column)
        } else {
            Saddle::Found(hope)
        }
    }
}

/// The most that any move may secure against every reply, and of such moves the best on average.
#[inline]
fn best(moves: usize, replies: usize, payoff: impl Fn(usize, usize) -> [i32; 2]) -> (i32, usize) {
    // One number holds all three, so that choosing takes no branch.
    let mut best = i64::MIN;
    for own in 0..moves.min(MOST_MOVES) {
        let (mut hope, mut total) = (WIN, 0);
        for reply in 0..replies.min(MOST_MOVES) {
            let [least, most] = payoff(own, reply);
            hope = hope.min(most);
            total += i64::from(least + most + 2 * WIN);
        }
        best = best.max(i64::from(hope) << 35 | total << 3 | own as i64);
    }
    ((best >> 35) as i32, best as usize % MOST_MOVES)
}

#[test]
fn the_value_is_that_of_the_whole_matrix_whatever_is_known() {
    use rand::prelude::*;
    let mut chance = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for _ in 0..5000 {
        let (rows, columns) = (chance.random_range(1..=8), chance.random_range(1..=8));
        let (mut round, mut matrix) = (Round::new(rows, columns), Matrix::of_zeros(rows, columns));
        let mut truth = [[0; MOST_MOVES]; MOST_MOVES];
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
            let mut three = [(); 3].map(|()| WIN / 2 * chance.random_range(-2..=2));
            three.sort_unstable();
            (round.payoffs[row][column], truth[row][column]) = ([three[0], three[2]], three[1]);
            matrix.payoffs[row][column] = f64::from(three[1]) / f64::from(WIN);
        }
        let expected = (matrix.value() * f64::from(WIN)).round() as i32;
        assert_eq!(round.value(|row, column| Some(truth[row][column])), Some(expected), "{truth:?}");
    }
}
