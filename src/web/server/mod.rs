//! The server: the page at `/`, and its questions under `/api/`. It reads and writes no file.

mod guard;
mod lane;
mod refusal;
#[cfg(test)]
mod tests;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::handler::Handler;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::serve::ListenerExt;

pub use guard::Hosts;

use crate::budget::Budget;
use crate::command::Failure;
use crate::diagnostic::quoted;
use crate::figure::Look;
use crate::web::api::{Question, Reply, Weight};
use crate::web::page::{self, Views};
use lane::Lane;
use refusal::Refusal;

const MAX_BODY: usize = 32_000;
const SENDING_TIME: Duration = Duration::from_secs(10);

struct Server {
    hosts: Hosts,
    page: Bytes,
    answerer: Arc<Answerer>,
    moves: Lane,
    figures: Lane,
    searches: Lane,
}

/// Answers a question within a budget, and a briefer one for seeking a circuit.
type Answerer = dyn Fn(&Question, &dyn Budget, &dyn Budget) -> Result<Reply, Failure> + Send + Sync;

/// Answers on `listener` until the process ends.
pub fn serve(listener: TcpListener, hosts: Hosts, views: &Views, look: Look) -> std::io::Result<()> {
    run(listener, Server::new(hosts, views, look))
}

fn run(listener: TcpListener, server: Server) -> std::io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| drop(stream.set_nodelay(true)));
        axum::serve(listener, respond.with_state(Arc::new(server)).into_make_service()).await
    })
}

async fn respond(State(server): State<Arc<Server>>, request: Request) -> Response {
    let mut response = server.answer(request).await.unwrap_or_else(IntoResponse::into_response);
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, page::POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

impl Server {
    fn new(hosts: Hosts, views: &Views, look: Look) -> Self {
        Self {
            hosts,
            page: page::served(views, &look).into(),
            answerer: Arc::new(move |question, budget, brief| question.answer(&look, budget, brief)),
            moves: Lane::new(4, 400),
            figures: Lane::new(2, 80),
            searches: Lane::new(2, 40),
        }
    }

    async fn answer(&self, request: Request) -> Result<Response, Refusal> {
        self.hosts.admit(request.headers())?;
        let path = request.uri().path().to_string();
        let name = path.strip_prefix("/api/").filter(|name| Question::NAMES.contains(name));
        let name = match (name, request.method()) {
            (Some(name), &Method::POST) => name,
            (None, &Method::GET | &Method::HEAD) if path == "/" => return Ok(Html(self.page.clone()).into_response()),
            (Some(_), _) => {
                return Err(Refusal::new(
                    StatusCode::METHOD_NOT_ALLOWED,
                    "this address takes only POST",
                    "send it JSON",
                ));
            }
            (None, _) => {
                return Err(Refusal::new(
                    StatusCode::NOT_FOUND,
                    format!("there is nothing at {}", quoted(&path)),
                    "the page is at /",
                ));
            }
        };
        guard::require_json(request.headers())?;
        let slow = |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive", "try again");
        let large = |_| {
            let message = format!("the request is past the limit of {} kB", MAX_BODY / 1000);
            Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message, "use a smaller board or a shorter claim")
        };
        let body = tokio::time::timeout(SENDING_TIME, to_bytes(request.into_body(), MAX_BODY))
            .await
            .map_err(slow)?
            .map_err(large)?;
        let question = Question::read(name, &body)?;
        let lane = match question.weight() {
            Weight::Move => &self.moves,
            Weight::Figure => &self.figures,
            Weight::Search => &self.searches,
        };
        let answerer = self.answerer.clone();
        let reply = lane.run(move |budget, brief| answerer(&question, budget, brief)).await?;
        Ok(match reply {
            Reply::Json(bytes) => ([(header::CONTENT_TYPE, "application/json")], bytes).into_response(),
            Reply::File { name, media_type, bytes } => {
                let disposition = format!("attachment; filename=\"{name}\"");
                ([(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, &disposition)], bytes)
                    .into_response()
            }
        })
    }
}
