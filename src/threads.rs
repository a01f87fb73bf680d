//! Work on threads of its own, where there are any. WebAssembly has one thread, whose stack is sized in build.rs.

use std::thread;

pub const ARE_AT_HAND: bool = !cfg!(target_family = "wasm");

/// The results of `work` on all `jobs` at once. Unlike rayon, this lets one wait without holding up a thread of rayon's.
pub fn each<Job: Sync, T: Send>(jobs: &[Job], work: impl Fn(&Job) -> T + Sync) -> Vec<T> {
    if !ARE_AT_HAND {
        return jobs.iter().map(work).collect();
    }
    thread::scope(|scope| {
        let threads: Vec<_> = jobs.iter().map(|job| scope.spawn(|| work(job))).collect();
        threads.into_iter().map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    })
}

/// `None` if there is no room for a stack of so many `bytes`, or if `work` panics.
pub fn with_stack<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> Option<T> {
    if !ARE_AT_HAND {
        return Some(work());
    }
    thread::scope(|scope| thread::Builder::new().stack_size(bytes).spawn_scoped(scope, work).ok()?.join().ok())
}

/// Runs `work` where every thread that rayon shares it with has a stack of so many `bytes`: here, if that is so.
pub fn with_pool<T: Send>(bytes: usize, work: impl FnOnce() -> T + Send) -> Result<T, rayon::ThreadPoolBuildError> {
    let name = format!("stack of {bytes}");
    if !ARE_AT_HAND || thread::current().name() == Some(&name) {
        return Ok(work());
    }
    Ok(rayon::ThreadPoolBuilder::new().stack_size(bytes).thread_name(move |_| name.clone()).build()?.install(work))
}
