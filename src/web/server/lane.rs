//! A queue for jobs of one weight, first come first served. A job waits for as long as somebody waits for it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::refusal::Refusal;
use crate::budget::Budget;
use crate::command::Failure;
use crate::diagnostic::cause;

const WORKING_TIME: Duration = Duration::from_secs(10);
const CIRCUIT_TIME: Duration = Duration::from_secs(2);

/// A whole class's marking, a long lesson, or a solve on a machine that is busy with other things.
const LONG_WORKING_TIME: Duration = Duration::from_secs(300);
/// A search as long as the terminal's.
const TEACHERS_CIRCUIT_TIME: Duration = Duration::from_secs(10);

/// A number that a page sends with its question, and by which it then asks for its place in the queue.
pub type Ticket = u64;

/// The tickets of those who wait for one job.
#[derive(Clone, Default)]
pub struct Party(Arc<Mutex<Vec<Ticket>>>);

pub struct Lane {
    turns: Arc<Semaphore>,
    queue: Mutex<Vec<Party>>,
    most_waiting: usize,
    /// Each running job has threads of its own, since in a shared pool a small job waits behind a large one's pieces.
    spare_pools: Option<Arc<Mutex<Vec<ThreadPool>>>>,
    pub(super) working_time: Duration,
    circuit_time: Duration,
}

/// Leaves the queue when dropped.
struct Waiting<'a>(&'a Lane, &'a Party);

/// Tells a job to stop once nobody waits for it.
struct Wanted(Arc<AtomicBool>);

/// No job runs under one of the server's locks, so a job's panic cannot leave what they guard half changed.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Party {
    pub fn of(ticket: Option<Ticket>) -> Self {
        Self(Arc::new(Mutex::new(Vec::from_iter(ticket))))
    }

    pub fn join(&self, ticket: Option<Ticket>) {
        locked(&self.0).extend(ticket);
    }
}

impl Lane {
    pub fn new(running: usize, waiting: usize) -> Self {
        Self {
            turns: Arc::new(Semaphore::new(running)),
            queue: Mutex::default(),
            most_waiting: waiting,
            spare_pools: Some(Arc::default()),
            working_time: WORKING_TIME,
            circuit_time: CIRCUIT_TIME,
        }
    }

    /// A move is too quick to share among threads.
    pub fn for_moves() -> Self {
        Self { spare_pools: None, ..Self::new(4, 400) }
    }

    pub fn for_solves(running: usize) -> Self {
        Self { working_time: LONG_WORKING_TIME, ..Self::new(running, 200) }
    }

    pub fn for_the_teacher() -> Self {
        Self { working_time: LONG_WORKING_TIME, circuit_time: TEACHERS_CIRCUIT_TIME, ..Self::new(3, 20) }
    }

    /// 1 for the job whose turn is next.
    pub fn place_of(&self, ticket: Ticket) -> Option<usize> {
        locked(&self.queue).iter().position(|party| locked(&party.0).contains(&ticket)).map(|ahead| ahead + 1)
    }

    /// `job` is given its budget, and a briefer one for seeking a circuit.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        party: &Party,
        job: impl FnOnce(&dyn Budget, &dyn Budget) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = self.turn(party).await?;
        let (wanted, start) = (Wanted(Arc::new(AtomicBool::new(true))), Instant::now());
        let (is_wanted, circuit_time, spare_pools) = (wanted.0.clone(), self.circuit_time, self.spare_pools.clone());
        let work = tokio::task::spawn_blocking(move || {
            // Held until the job has stopped, which may be after its reply.
            let _turn = turn;
            let is_spent = || !is_wanted.load(Ordering::Relaxed);
            let job = || job(&is_spent, &|| is_spent() || start.elapsed() > circuit_time);
            match spare_pools {
                Some(spare) => in_own_pool(&spare, job),
                None => job(),
            }
        });
        match timeout(self.working_time, work).await {
            Ok(Ok(answer)) => Ok(answer?),
            // It panicked. Unwinding has given back its turn.
            Ok(Err(_)) => Err(Refusal::fault()),
            Err(_) => {
                let message = format!(
                    "the job is past the limit of {} seconds, so there is no answer",
                    self.working_time.as_secs()
                );
                Err(Refusal::new(
                    StatusCode::GATEWAY_TIMEOUT,
                    message,
                    "ask about smaller boards, or use pennyclip in a terminal",
                )
                .because(cause!("complaint-check-too-large")))
            }
        }
    }

    /// The semaphore is fair, so turns come in the order of the queue.
    async fn turn(&self, party: &Party) -> Result<OwnedSemaphorePermit, Refusal> {
        if let Ok(turn) = self.turns.clone().try_acquire_owned() {
            return Ok(turn);
        }
        let _waiting = self.enter(party)?;
        self.turns.clone().acquire_owned().await.map_err(|_| Refusal::fault())
    }

    fn enter<'a>(&'a self, party: &'a Party) -> Result<Waiting<'a>, Refusal> {
        let mut queue = locked(&self.queue);
        if queue.len() >= self.most_waiting {
            let (message, hint) = ("the server is at its limit of jobs", "try again in a moment");
            return Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, message, hint).because(cause!("complaint-busy")));
        }
        queue.push(party.clone());
        Ok(Waiting(self, party))
    }
}

fn in_own_pool<T: Send>(
    spare: &Mutex<Vec<ThreadPool>>,
    job: impl FnOnce() -> Result<T, Failure> + Send,
) -> Result<T, Failure> {
    let pool = locked(spare).pop();
    let pool = pool.map_or_else(|| ThreadPoolBuilder::new().build(), Ok).map_err(Failure::withheld)?;
    let answer = pool.install(job);
    locked(spare).push(pool);
    answer
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        let Self(lane, own) = self;
        locked(&lane.queue).retain(|party| !Arc::ptr_eq(&party.0, &own.0));
    }
}

impl Drop for Wanted {
    fn drop(&mut self) {
        self.0.store(false, Ordering::Relaxed);
    }
}
