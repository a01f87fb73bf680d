//! Work on threads of its own, where there are any. WebAssembly has one thread, whose stack is sized in build.rs.

use std::thread;

pub const ARE_AT_HAND: bool = !cfg!(target_family = "wasm");

/// Both results. Unlike `rayon::join`, this lets either job wait without holding up one of rayon's threads.
pub fn join<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    if !ARE_AT_HAND {
        return (first(), second());
    }
    thread::scope(|scope| {
        let (first, second) = (scope.spawn(first), second());
        (first.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), second)
    })
}

/// `None` if there is no room for a stack of so many `bytes`, or if `work` panics.
pub fn with_stack<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> Option<T> {
    if !ARE_AT_HAND {
        return Some(work());
    }
    thread::scope(|scope| thread::Builder::new().stack_size(bytes).spawn_scoped(scope, work).ok()?.join().ok())
}

/// Runs `work` where every thread that rayon shares it with has a stack of so many `bytes`.
pub fn with_pool<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> Result<T, rayon::ThreadPoolBuildError> {
    if !ARE_AT_HAND {
        return Ok(work());
    }
    Ok(rayon::ThreadPoolBuilder::new().stack_size(bytes).build()?.install(work))
}
