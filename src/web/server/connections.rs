//! Accepts connections, and closes those that ask for nothing, so that the process never runs out of open files.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::task::JoinHandle;

use super::guard::Ends;
use super::lane::locked;

/// Before trying again to accept, when every connection is in use.
const PAUSE: Duration = Duration::from_millis(20);

struct Connection {
    task: JoinHandle<()>,
    /// `None` while a request is being answered.
    idle_since: Arc<Mutex<Option<Instant>>>,
}

/// Answers until the process ends. A connection is closed once it has gone `patience` without a whole header.
pub async fn accept<Reply: Future<Output = Response> + Send + 'static>(
    listener: std::net::TcpListener,
    patience: Duration,
    respond: impl Fn(Request, Ends) -> Reply + Clone + Send + 'static,
) -> std::io::Result<()> {
    listener.set_nonblocking(true)?;
    let (probe, listener) = (listener.try_clone()?, TcpListener::from_std(listener)?);
    let mut open: Vec<Connection> = Vec::new();
    loop {
        let accepted = listener.accept().await;
        open.retain(|connection| !connection.task.is_finished());
        // Room is made before it is needed, since some systems drop a caller for whom there is no file.
        if probe.try_clone().is_err() {
            close_the_idlest(&open).await;
        }
        let Ok((stream, caller)) = accepted else {
            tokio::time::sleep(PAUSE).await;
            continue;
        };
        // Each reply is written whole, so there is nothing to wait for.
        drop(stream.set_nodelay(true));
        let ends = Ends { caller: caller.ip(), own: stream.local_addr().ok().map(|address| address.ip()) };
        let idle_since = Arc::new(Mutex::new(Some(Instant::now())));
        let (since, respond) = (idle_since.clone(), respond.clone());
        let service = service_fn(move |request: Request<Incoming>| {
            let (since, reply) = (since.clone(), respond(request.map(Body::new), ends));
            *locked(&since) = None;
            async move {
                let response = reply.await;
                *locked(&since) = Some(Instant::now());
                Ok::<_, Infallible>(response)
            }
        });
        let serving = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(patience)
            .serve_connection(TokioIo::new(stream), service);
        open.push(Connection { task: tokio::spawn(async move { drop(serving.await) }), idle_since });
    }
}

/// Closes the older half of the idle connections. The newer may be about to speak, or still taking a reply.
async fn close_the_idlest(open: &[Connection]) {
    // A request that has come and is not yet read would look idle.
    tokio::task::yield_now().await;
    let mut idle: Vec<_> = open.iter().filter_map(|it| Some(((*locked(&it.idle_since))?, &it.task))).collect();
    idle.sort_by_key(|&(since, _)| since);
    for (_, task) in &idle[..idle.len() / 2] {
        task.abort();
    }
    tokio::task::yield_now().await;
}
