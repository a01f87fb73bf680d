//! A table of values that threads share without locks, and that forgets when it is crowded.
//!
//! Knows nothing about what the keys mean. A value depends on its key alone, so a lost entry or a race costs only time.

use rayon::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A sure win, in the whole units that values are rounded to.
pub const WIN: i32 = (1 << 27) - 1;

const VALUE_BITS: u32 = 28;

/// 8 MB of buckets. More would forget less, but the wait for memory costs more than what is forgotten.
const MOST_BUCKETS: usize = 1 << 17;

/// One cache line of entries, filled from the front. Each is a key above a value, or 0 when empty.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([AtomicU64; 8]);

pub struct Memo {
    buckets: Vec<Bucket>,
}

impl Memo {
    pub fn with_room_for(entries: usize) -> Self {
        let count = (entries / 8).clamp(64, MOST_BUCKETS);
        Self { buckets: (0..count).into_par_iter().map(|_| Bucket::default()).collect() }
    }

    /// The value of a key, which is positive and below 2^36.
    #[inline]
    pub fn get(&self, key: u64) -> Option<i32> {
        let mut entries = self.bucket(key).0.iter().map(|entry| entry.load(Relaxed));
        entries.find(|entry| entry >> VALUE_BITS == key).map(|entry| (entry % (1 << VALUE_BITS)) as i32 - WIN)
    }

    #[inline]
    pub fn set(&self, key: u64, value: i32) {
        let entries = &self.bucket(key).0;
        let empty = entries.iter().find(|entry| entry.load(Relaxed) == 0);
        let entry = empty.unwrap_or(&entries[(scramble(key) >> 29) as usize % entries.len()]);
        entry.store(key << VALUE_BITS | (value + WIN) as u64, Relaxed);
    }

    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(((scramble(key) >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }
}

/// Fibonacci hashing.
fn scramble(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
