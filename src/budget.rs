//! How long a search may run, and where it reports its progress.
//!
//! The solvers read no clock and no terminal; whoever calls them hands one of these in.

/// A deadline and a progress display.
pub trait Budget: Sync {
    /// Whether the search should stop now. Cheap enough to ask a few thousand times a second.
    fn is_spent(&self) -> bool;

    /// Names the work now in hand, such as "joining loops".
    fn stage(&self, _name: &str) {}

    /// Says how much of a job of known size is done.
    fn progress(&self, _done: u64, _total: u64) {}
}

/// A budget that never runs out.
#[cfg(test)]
pub struct Unlimited;

#[cfg(test)]
impl Budget for Unlimited {
    fn is_spent(&self) -> bool {
        false
    }
}

/// A bare test of whether to stop, with no progress shown.
impl<F: Fn() -> bool + Sync> Budget for F {
    fn is_spent(&self) -> bool {
        self()
    }
}
