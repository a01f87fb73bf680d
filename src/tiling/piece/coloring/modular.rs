//! Values under which every piece totals a multiple of some number, and the board does not.

use super::census::Census;
use super::counting::gcd;
use crate::budget::Budget;

/// Powers of primes are enough: whatever holds for a product holds for one of its factors.
const MODULI: [i64; 12] = [2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 25, 32];

/// Values for the smallest modulus that has any, with as many of them 0 as could be arranged.
pub fn values(census: &Census, budget: &dyn Budget) -> Option<Vec<i64>> {
    MODULI.into_iter().take_while(|_| !budget.is_spent()).find_map(|modulus| {
        let solutions = solutions(census, modulus);
        let proves = |values: &[i64]| census.total(values) % modulus != 0;
        let mut best = solutions.iter().filter(|it| proves(it)).min_by_key(|it| clutter(census, it, modulus))?.clone();
        loop {
            let sums = solutions.iter().flat_map(|other| (1..modulus).map(move |times| (other, times)));
            let sums = sums.map(|(other, times)| plus(&best, times, other, modulus)).filter(|sum| proves(sum));
            match sums.min_by_key(|sum| clutter(census, sum, modulus)) {
                Some(sum) if clutter(census, &sum, modulus) < clutter(census, &best, modulus) => best = sum,
                _ => return Some(simplified(census, &best, modulus)),
            }
        }
    })
}

/// Lists of values whose sums are all those under which every piece totals a multiple of `modulus`.
fn solutions(census: &Census, modulus: i64) -> Vec<Vec<i64>> {
    let colors = census.totals.len();
    let mut solutions: Vec<Vec<i64>> =
        (0..colors).map(|one| (0..colors).map(|color| i64::from(color == one)).collect()).collect();
    for kind in &census.kinds {
        let scores: Vec<i64> = solutions.iter().map(|values| kind.score(values) % modulus).collect();
        // For a power of a prime, the score with the fewest factors of it divides all the others.
        let scoring = (0..scores.len()).filter(|&index| scores[index] != 0);
        let Some(chosen) = scoring.min_by_key(|&index| gcd(scores[index], modulus)) else { continue };
        let pivot = solutions[chosen].clone();
        for (values, &score) in solutions.iter_mut().zip(&scores).filter(|&(_, &score)| score != 0) {
            if let Some(times) = (1..modulus).find(|times| (score + times * scores[chosen]) % modulus == 0) {
                *values = plus(values, times, &pivot, modulus);
            }
        }
        solutions.retain(|values| values.iter().any(|&value| value != 0));
    }
    solutions
}

fn plus(values: &[i64], times: i64, other: &[i64], modulus: i64) -> Vec<i64> {
    values.iter().zip(other).map(|(value, other)| (value + times * other) % modulus).collect()
}

/// How many squares have each value.
fn squares_by_value(census: &Census, values: &[i64], modulus: i64) -> Vec<usize> {
    let mut squares = vec![0; modulus as usize];
    for (&value, total) in values.iter().zip(&census.totals) {
        squares[value as usize] += total;
    }
    squares
}

/// How many values are used, and how many squares have any but the commonest.
fn clutter(census: &Census, values: &[i64], modulus: i64) -> (usize, usize) {
    let squares = squares_by_value(census, values, modulus);
    (squares.iter().filter(|&&count| count > 0).count(), census.squares() - squares.iter().max().unwrap_or(&0))
}

/// Makes the commonest value 0 and the rest small. Every piece then leaves the same remainder, though perhaps not 0.
fn simplified(census: &Census, values: &[i64], modulus: i64) -> Vec<i64> {
    let squares = squares_by_value(census, values, modulus);
    let commonest = (0..modulus).rev().max_by_key(|&value| squares[value as usize]).unwrap_or(0);
    let scaled = |times: i64| -> Vec<i64> {
        let moved = values.iter().zip(&census.totals);
        moved
            .map(|(value, &total)| if total == 0 { 0 } else { ((value - commonest) * times).rem_euclid(modulus) })
            .collect()
    };
    let choices = (1..modulus).filter(|&times| gcd(times, modulus) == 1).map(scaled);
    let values = choices.min_by_key(|values| values.iter().copied().max()).unwrap_or_default();
    let common = values.iter().fold(0, |common, &value| gcd(common, value)).max(1);
    values.iter().map(|value| value / common).collect()
}
