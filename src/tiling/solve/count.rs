//! Counts covers exactly, by Kasteleyn's determinant.
//!
//! The matrix has a row for each dark square, a column for each light one, and ±1 for neighbors.
//! Its determinant is found modulo several primes, and the remainders are joined.

use num_bigint::BigUint;
use rayon::prelude::*;

use crate::tiling::board::{Board, Color, Square};

/// A row's columns, each with whether its entry is -1.
type Entries = Vec<(usize, bool)>;

/// The number of ways to cover `free`, the board less its pennies.
pub fn covers(free: &Board) -> BigUint {
    Counter::up_to(free.size()).covers(free)
}

/// Counts the covers of many boards. On small ones, finding the primes would be most of the work.
pub struct Counter {
    primes: Vec<u64>,
}

impl Counter {
    /// For boards of at most so many squares.
    pub fn up_to(squares: usize) -> Self {
        Self { primes: primes_above_30_bits().take(primes_needed(squares)).collect() }
    }

    pub fn covers(&self, free: &Board) -> BigUint {
        if free.majority().is_some() {
            return BigUint::ZERO;
        }
        let (matrix, primes) = (kasteleyn(free), &self.primes[..primes_needed(free.size())]);
        let remainders: Vec<u64> = primes.par_iter().map(|&prime| determinant(&matrix, prime)).collect();
        let (mut value, mut modulus) = (BigUint::ZERO, BigUint::from(1u8));
        for (&prime, remainder) in primes.iter().zip(remainders) {
            let reduced = |number: &BigUint| (number % prime).iter_u64_digits().next().unwrap_or(0);
            let step = (remainder + prime - reduced(&value)) * inverse(reduced(&modulus), prime) % prime;
            value += &modulus * step;
            modulus *= prime;
        }
        // The determinant may be the count's negative.
        (modulus - &value).min(value)
    }
}

/// No row is longer than 2, so by Hadamard's bound the determinant lies within ±2^rows.
fn primes_needed(squares: usize) -> usize {
    squares / 2 / 30 + 2
}

/// An upright paperclip is negative when an odd number of squares lie to the left of its lower end.
/// On a rectangle that is Kasteleyn's sign for every second column. Counting squares, not columns,
/// also flips the signs along a ray from each gap, which puts right every loop round that gap.
fn kasteleyn(free: &Board) -> Vec<Entries> {
    let mut is_negative = vec![false; free.slots().len()];
    for (signs, row) in is_negative.chunks_mut(free.stride()).zip(free.slots().chunks(free.stride())) {
        for x in 1..row.len() {
            signs[x] = signs[x - 1] ^ row[x - 1];
        }
    }
    let (dark, light): (Vec<Square>, Vec<Square>) = sweep(free).into_iter().partition(|s| s.color() == Color::Dark);
    let mut columns = vec![0; free.slots().len()];
    for (column, &square) in light.iter().enumerate() {
        columns[free.slot(square)] = column;
    }
    let entry = |a: Square, b: Square| (columns[free.slot(b)], a.x == b.x && is_negative[free.slot(a.min(b))]);
    dark.into_iter().map(|a| free.neighbors(a).map(|b| entry(a, b)).collect()).collect()
}

/// The squares breadth first, which keeps the matrix in a narrow band whatever the board's shape.
fn sweep(free: &Board) -> Vec<Square> {
    let (mut order, mut seen, mut head) = (Vec::new(), vec![false; free.slots().len()], 0);
    let mut is_new = |square: &Square| !std::mem::replace(&mut seen[free.slot(*square)], true);
    for start in free.squares() {
        order.extend(Some(start).filter(&mut is_new));
        while let Some(&square) = order.get(head) {
            order.extend(free.neighbors(square).filter(&mut is_new));
            head += 1;
        }
    }
    order
}

/// Gaussian elimination that holds only the band.
fn determinant(matrix: &[Entries], prime: u64) -> u64 {
    // Each row waits, with its number, at its first column that is not zero, and is stored from there on.
    let mut waiting: Vec<Vec<(usize, Vec<u64>)>> = vec![Vec::new(); matrix.len()];
    for (number, entries) in matrix.iter().enumerate() {
        let (Some(&(first, _)), Some(&(last, _))) = (entries.iter().min(), entries.iter().max()) else { return 0 };
        let mut row = vec![0; last - first + 1];
        for &(column, is_negative) in entries {
            row[column - first] = if is_negative { prime - 1 } else { 1 };
        }
        waiting[first].push((number, row));
    }
    let (mut product, mut pivots) = (1, Vec::new());
    for column in 0..matrix.len() {
        let mut rows = std::mem::take(&mut waiting[column]);
        // The shortest row as pivot makes no other row longer.
        let Some(shortest) = (0..rows.len()).min_by_key(|&index| rows[index].1.len()) else { return 0 };
        let (number, pivot) = rows.swap_remove(shortest);
        pivots.push(number);
        product = product * pivot[0] % prime;
        let scale = prime - inverse(pivot[0], prime);
        for (number, mut row) in rows {
            let factor = row[0] * scale % prime;
            for (entry, above) in row.iter_mut().zip(&pivot) {
                *entry = (*entry + factor * above) % prime;
            }
            let Some(zeros) = row.iter().position(|&entry| entry != 0) else { return 0 };
            row.drain(..zeros);
            waiting[column + zeros].push((number, row));
        }
    }
    if is_odd(pivots) { prime - product } else { product }
}

fn is_odd(mut permutation: Vec<usize>) -> bool {
    let mut odd = false;
    for place in 0..permutation.len() {
        while permutation[place] != place {
            let home = permutation[place];
            permutation.swap(place, home);
            odd = !odd;
        }
    }
    odd
}

/// By Fermat's little theorem.
fn inverse(number: u64, prime: u64) -> u64 {
    let bits = (0..32).rev().map(|bit| (prime - 2) >> bit & 1);
    bits.fold(1, |power, bit| power * power % prime * if bit == 1 { number } else { 1 } % prime)
}

/// Small enough that a product of two remainders fits in a word.
fn primes_above_30_bits() -> impl Iterator<Item = u64> {
    let odd = (1u32 << 30 | 1..).step_by(2);
    odd.filter(|&n| (3..=n.isqrt()).step_by(2).all(|divisor| !n.is_multiple_of(divisor))).map(u64::from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiling::solve::samples::Random;

    /// Tries every paperclip on the first square.
    fn brute_force(free: &Board) -> u64 {
        let Some(first) = free.squares().next() else { return 1 };
        free.neighbors(first).map(|other| brute_force(&free.without(&[first, other]))).sum()
    }

    #[test]
    fn boards_with_holes_agree_with_brute_force() {
        let (mut random, mut telling) = (Random::new(1), 0);
        for round in 0..1500 {
            let free = random.holes(3 + round % 5, 3 + round % 4, usize::from(round) % 7);
            let count = brute_force(&free);
            assert_eq!(covers(&free), count.into(), "{free}");
            telling += usize::from(count > 1 && !free.holes().is_empty());
        }
        assert!(telling > 100);
    }

    #[test]
    fn islands_and_empty_boards_are_counted() {
        for rows in ["..", "#", "#./.#", "#..#", "######/#....#/#.##.#/#.##.#/#....#/######", "###.##/#.#.##/###..."] {
            let free = Board::from_rows(rows);
            assert_eq!(covers(&free), brute_force(&free).into(), "{free}");
        }
    }
}
