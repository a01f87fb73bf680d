//! Gives each cover of a board a number, so that any one can be found without listing the others.
//!
//! The first free square, from the left and then from the bottom, has a paperclip upright or flat. The covers with
//! it upright come first, and counting them tells which kind a number belongs to.

use std::collections::HashSet;

use num_bigint::BigUint;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::count::Counter;
use crate::tiling::board::{Board, Square};
use crate::tiling::certificate::{Flaw, Tiling};

/// The cover of `free` with this `number`, which counts from 0 and is less than the number of covers.
pub fn cover(free: &Board, number: &BigUint, counter: &Counter) -> Result<Tiling, Flaw> {
    let mut squares: Vec<Square> = free.squares().collect();
    squares.sort_unstable();
    let (mut rest, mut number, mut clips) = (free.clone(), number.clone(), Vec::new());
    for square in squares {
        if !rest.contains(square) {
            continue;
        }
        let [right, above, ..] = square.around();
        let mut clip = [square, if rest.contains(above) { above } else { right }];
        if rest.contains(above) && rest.contains(right) {
            let upright = counter.covers(&rest.without(&clip));
            if number >= upright {
                number -= upright;
                clip = [square, right];
            }
        }
        rest = rest.without(&clip);
        clips.push(clip);
    }
    Tiling::check(free, clips)
}

/// `wanted` different numbers below `count`, or all if there are no more, each as likely as any other. A longer
/// sample from the same seed starts with the shorter one.
pub fn sample(count: &BigUint, wanted: usize, seed: u64) -> Vec<BigUint> {
    let wanted = usize::try_from(count).map_or(wanted, |count| count.min(wanted));
    let (mut rng, mut seen, mut numbers) = (ChaCha8Rng::seed_from_u64(seed), HashSet::new(), Vec::new());
    let words = count.bits().div_ceil(32);
    while numbers.len() < wanted {
        // Straight from the cipher, so that no new version of a library changes what a seed gives.
        let number = BigUint::new((0..words).map(|_| rng.next_u32()).collect()) >> (32 * words - count.bits());
        if number < *count && seen.insert(number.clone()) {
            numbers.push(number);
        }
    }
    numbers
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::tiling::solve::samples::{Random, covers_by_brute_force};

    #[test]
    fn the_numbers_give_every_cover_once() {
        let (mut random, mut telling) = (Random::new(4), 0);
        let counter = Counter::up_to(30);
        for round in 0..300 {
            let free = random.holes(2 + round % 5, 2 + round % 4, usize::from(round) % 3 * 2);
            let all: BTreeSet<BTreeSet<_>> =
                covers_by_brute_force(&free).into_iter().map(BTreeSet::from_iter).collect();
            let numbered = (0..all.len().min(100)).map(|number| cover(&free, &number.into(), &counter).unwrap());
            let numbered: BTreeSet<BTreeSet<_>> = numbered.map(|it| it.clips().iter().copied().collect()).collect();
            assert!(numbered.len() == all.len().min(100) && numbered.is_subset(&all), "{free}");
            telling += usize::from(all.len() > 1 && !free.holes().is_empty());
        }
        assert!(telling > 10, "{telling}");
    }

    /// Pearson's statistic, for cells that should all be equally full.
    fn chi_squared(tally: &[u32]) -> f64 {
        let expected = f64::from(tally.iter().sum::<u32>()) / tally.len() as f64;
        tally.iter().map(|&seen| (f64::from(seen) - expected).powi(2) / expected).sum()
    }

    #[test]
    fn every_place_in_a_sample_is_uniform() {
        // With 36 cells, a fair tally passes 66.6 once in a thousand times.
        for (count, cell) in [(BigUint::from(36u8), 0), (BigUint::from(36u8) << 70, 70)] {
            let mut tallies = [[0; 36]; 3];
            for seed in 0..3600 {
                for (tally, number) in tallies.iter_mut().zip(sample(&count, 3, seed)) {
                    tally[usize::try_from(number >> cell).unwrap()] += 1;
                }
            }
            assert!(tallies.iter().all(|tally| chi_squared(tally) < 66.6), "{tallies:?}");
        }
    }

    #[test]
    fn a_sample_has_no_repeat_and_grows_at_its_end() {
        let count = BigUint::from(8u8);
        assert_eq!(BTreeSet::from_iter(sample(&count, 20, 5)).len(), 8);
        assert_eq!(sample(&count, 3, 5), sample(&count, 8, 5)[..3]);
        assert_eq!(sample(&BigUint::ZERO, 3, 5), []);
    }
}
