//! Ctrl-C while files are being written: takes away what is half made, and never stops a swap part of the way.

use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// By the shells' convention, 128 plus the number of the signal.
const EXIT_CODE: i32 = 130;

/// Temporary files, and the new folders that hold them, outermost first.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Holds Ctrl-C off until the guard is dropped. Any path pushed on to it goes at Ctrl-C, unless it is a folder in use.
pub fn hold() -> MutexGuard<'static, Vec<PathBuf>> {
    static HANDLER: Once = Once::new();
    // Without the handler Ctrl-C still stops the run, and leaves hidden files for a later one to sweep.
    HANDLER.call_once(|| drop(ctrlc::set_handler(stop)));
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stop() {
    let unfinished = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
    for path in unfinished.iter().rev() {
        let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
    }
    std::process::exit(EXIT_CODE);
}
