//! A time limit that shows a bar on the terminal once the wait is long enough to notice.

use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::budget::Budget;

const NOTICEABLE: Duration = Duration::from_millis(300);

pub struct Deadline {
    limit: Duration,
    /// Set by the first question, so that typing a board on standard input costs no search time.
    start: OnceLock<Instant>,
    stage: Mutex<String>,
    bar: OnceLock<ProgressBar>,
}

impl Deadline {
    pub fn new(limit: Duration) -> Self {
        Self { limit, start: OnceLock::new(), stage: Mutex::default(), bar: OnceLock::new() }
    }

    fn bar(&self) -> &ProgressBar {
        self.bar.get_or_init(|| {
            let style = ProgressStyle::with_template("{bar:24} {elapsed} of {prefix}  {wide_msg}");
            ProgressBar::new(self.limit.as_millis() as u64)
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
                .with_elapsed(NOTICEABLE)
                .with_prefix(format!("{}s", self.limit.as_secs_f64()))
                .with_message(self.stage.lock().map(|stage| stage.clone()).unwrap_or_default())
                .with_finish(ProgressFinish::AndClear)
        })
    }
}

impl Budget for Deadline {
    fn is_spent(&self) -> bool {
        let elapsed = self.start.get_or_init(Instant::now).elapsed();
        if elapsed > NOTICEABLE {
            self.bar().set_position(elapsed.as_millis() as u64);
        }
        elapsed >= self.limit
    }

    fn stage(&self, name: &str) {
        match (self.bar.get(), self.stage.lock()) {
            (Some(bar), _) => bar.set_message(name.to_string()),
            (None, Ok(mut stage)) => *stage = name.into(),
            (None, Err(_)) => {}
        }
    }
}
