//! Lets all who want the same thing wait for one job, which is dropped when the last of them leaves.

use std::sync::{Arc, Mutex, Weak};

use tokio::sync::watch;
use tokio::task::AbortHandle;

use super::lane::{Party, Ticket, locked};
use super::refusal::Refusal;

pub struct Sharing<Key, T> {
    in_flight: Mutex<Vec<(Key, Weak<Shared<T>>)>>,
}

struct Shared<T> {
    party: Party,
    outcome: watch::Receiver<Option<Result<T, Refusal>>>,
    task: AbortHandle,
}

impl<Key: PartialEq, T: Clone + Send + Sync + 'static> Sharing<Key, T> {
    pub fn new() -> Self {
        Self { in_flight: Mutex::default() }
    }

    /// The outcome of the job in flight for `key`, or else of the one that `start` makes.
    pub async fn run<Job: Future<Output = Result<T, Refusal>> + Send + 'static>(
        &self,
        key: Key,
        ticket: Option<Ticket>,
        start: impl FnOnce(Party) -> Job,
    ) -> Result<T, Refusal> {
        let shared = self.find_or_start(key, start);
        shared.party.join(ticket);
        let mut outcome = shared.outcome.clone();
        let outcome = outcome.wait_for(Option::is_some).await.ok().and_then(|outcome| outcome.clone());
        outcome.unwrap_or_else(|| Err(Refusal::fault()))
    }

    fn find_or_start<Job: Future<Output = Result<T, Refusal>> + Send + 'static>(
        &self,
        key: Key,
        start: impl FnOnce(Party) -> Job,
    ) -> Arc<Shared<T>> {
        let mut in_flight = locked(&self.in_flight);
        in_flight.retain(|(_, shared)| shared.strong_count() > 0);
        if let Some(shared) = in_flight.iter().find(|(other, _)| *other == key).and_then(|(_, it)| it.upgrade()) {
            return shared;
        }
        let (party, (tell, outcome)) = (Party::default(), watch::channel(None));
        let job = start(party.clone());
        let task = tokio::spawn(async move { drop(tell.send_replace(Some(job.await))) }).abort_handle();
        let shared = Arc::new(Shared { party, outcome, task });
        in_flight.push((key, Arc::downgrade(&shared)));
        shared
    }
}

impl<T> Drop for Shared<T> {
    fn drop(&mut self) {
        self.task.abort();
    }
}
