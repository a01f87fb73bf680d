//! A queue for jobs of one weight, with limits on how many run, how many wait, and for how long.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::refusal::Refusal;
use crate::budget::Budget;
use crate::command::Failure;
use crate::diagnostic::cause;

const WAITING_TIME: Duration = Duration::from_secs(30);
const WORKING_TIME: Duration = Duration::from_secs(10);
const CIRCUIT_TIME: Duration = Duration::from_secs(2);

/// A whole class's marking or a long lesson, and a search as long as the terminal's.
const TEACHERS_WORKING_TIME: Duration = Duration::from_secs(300);
const TEACHERS_CIRCUIT_TIME: Duration = Duration::from_secs(10);

pub struct Lane {
    running: Arc<Semaphore>,
    /// Running or waiting.
    admitted: Semaphore,
    pub(super) working_time: Duration,
    circuit_time: Duration,
}

/// Tells a job to stop once nobody waits for it.
struct Wanted(Arc<AtomicBool>);

impl Lane {
    pub fn new(running: usize, waiting: usize) -> Self {
        Self {
            running: Arc::new(Semaphore::new(running)),
            admitted: Semaphore::new(running + waiting),
            working_time: WORKING_TIME,
            circuit_time: CIRCUIT_TIME,
        }
    }

    pub fn for_the_teacher() -> Self {
        Self { working_time: TEACHERS_WORKING_TIME, circuit_time: TEACHERS_CIRCUIT_TIME, ..Self::new(3, 20) }
    }

    /// `job` is given its budget, and a briefer one for seeking a circuit.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&dyn Budget, &dyn Budget) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Refusal> {
        let busy = || {
            Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "the server is at its limit of jobs", "try again in a moment")
                .because(cause!("complaint-busy"))
        };
        let _place = self.admitted.try_acquire().map_err(|_| busy())?;
        let turn = timeout(WAITING_TIME, self.running.clone().acquire_owned()).await.map_err(|_| busy())?;
        let (wanted, start) = (Wanted(Arc::new(AtomicBool::new(true))), Instant::now());
        let (is_wanted, circuit_time) = (wanted.0.clone(), self.circuit_time);
        let work = tokio::task::spawn_blocking(move || {
            // Held until the job has stopped, which may be after its reply.
            let _turn = turn;
            let is_spent = || !is_wanted.load(Ordering::Relaxed);
            job(&is_spent, &|| is_spent() || start.elapsed() > circuit_time)
        });
        match timeout(self.working_time, work).await {
            Ok(Ok(answer)) => Ok(answer?),
            // It panicked. Unwinding has given back its turn.
            Ok(Err(_)) => Err(Refusal::new(
                StatusCode::INTERNAL_SERVER_ERROR,
                "the job failed",
                "this is a fault in pennyclip; please report it",
            )),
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
}

impl Drop for Wanted {
    fn drop(&mut self) {
        self.0.store(false, Ordering::Relaxed);
    }
}
