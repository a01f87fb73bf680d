//! Flags' numbers, with plainer complaints than their types' own.

use std::num::NonZeroUsize;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Patience {
    /// How long to search for a circuit, or a cover by other pieces, before saying "unknown"
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub time_limit: Duration,
}

pub fn at_least_one(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1")
}

pub fn up_to<const MOST: u8>(text: &str) -> Result<u8, String> {
    let count = text.parse().ok().filter(|count| (1..=MOST).contains(count));
    count.ok_or_else(|| format!("give a number from 1 to the limit of {MOST}"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim_end_matches('s').parse().ok();
    number.and_then(|n| Duration::try_from_secs_f64(n).ok()).ok_or("give a number of seconds, such as 30 or 0.5")
}
