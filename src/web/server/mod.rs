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
use axum::extract::{ConnectInfo, Request, State};
use axum::handler::Handler;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};

pub use guard::Hosts;

use crate::budget::Budget;
use crate::command::Failure;
use crate::diagnostic::quoted;
use crate::figure::Look;
use crate::web::api::teacher::{Job, Press};
use crate::web::api::{Question, Reply, Weight};
use crate::web::page::{self, Views};
use crate::wording::Wording;
use guard::Ends;
use lane::Lane;
use refusal::Refusal;

const MAX_BODY: usize = 32_000;
/// Base64 makes files a third larger.
const MAX_TEACHERS_BODY: usize = 100_000_000;
const SENDING_TIME: Duration = Duration::from_secs(10);

struct Server {
    hosts: Hosts,
    page: Bytes,
    teachers_page: Bytes,
    /// For a question that names no language.
    wording: Wording,
    answerer: Arc<Answerer>,
    moves: Lane,
    figures: Lane,
    searches: Lane,
    teachers: Lane,
}

/// Answers a question within a budget, and a briefer one for seeking a circuit.
type Answerer = dyn Fn(&Question, &dyn Budget, &dyn Budget) -> Result<Reply, Failure> + Send + Sync;

/// Answers on `listener` until the process ends.
pub fn serve(
    listener: TcpListener,
    hosts: Hosts,
    views: &Views,
    look: Look,
    press: impl Press + 'static,
) -> std::io::Result<()> {
    run(listener, Server::new(hosts, views, look, press))
}

fn run(listener: TcpListener, server: Server) -> std::io::Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        axum::serve(listener, respond.with_state(Arc::new(server)).into_make_service_with_connect_info::<Ends>()).await
    })
}

async fn respond(
    State(server): State<Arc<Server>>,
    ConnectInfo(ends): ConnectInfo<Ends>,
    request: Request,
) -> Response {
    let mut response = server.answer(request, ends).await.unwrap_or_else(IntoResponse::into_response);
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
    fn new(hosts: Hosts, views: &Views, look: Look, press: impl Press + 'static) -> Self {
        Self {
            hosts,
            page: page::served(views, &look).into(),
            teachers_page: page::for_the_teacher(views, &look, press.shelf()).into(),
            wording: look.wording.clone(),
            answerer: Arc::new(move |question, budget, brief| question.answer_with(Some(&press), &look, budget, brief)),
            moves: Lane::new(4, 400),
            figures: Lane::new(2, 80),
            searches: Lane::new(2, 40),
            teachers: Lane::for_the_teacher(),
        }
    }

    async fn answer(&self, request: Request, ends: Ends) -> Result<Response, Refusal> {
        self.hosts.admit(request.headers())?;
        let path = request.uri().path().to_string();
        let name =
            path.strip_prefix("/api/").filter(|name| Question::NAMES.contains(name) || Job::NAMES.contains(name));
        let (is_teacher, is_teachers_job) =
            (ends.is_teacher(request.headers()), name.is_some_and(|it| Job::NAMES.contains(&it)));
        if is_teachers_job && !is_teacher {
            return Err(Refusal::new(
                StatusCode::FORBIDDEN,
                "only the machine that runs pennyclip can ask this",
                "open the page there, at the first address that it printed",
            ));
        }
        let page = if is_teacher { &self.teachers_page } else { &self.page };
        let name = match (name, request.method()) {
            (Some(name), &Method::POST) => name,
            (None, &Method::GET | &Method::HEAD) if path == "/" => return Ok(Html(page.clone()).into_response()),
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
        let (most, limit, hint) = if is_teachers_job {
            (MAX_TEACHERS_BODY, format!("{} MB", MAX_TEACHERS_BODY / 1_000_000), "use fewer files, or smaller pictures")
        } else {
            (MAX_BODY, format!("{} kB", MAX_BODY / 1000), "use a smaller board or a shorter claim")
        };
        let large =
            |_| Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, format!("the request is past the limit of {limit}"), hint);
        let body = tokio::time::timeout(SENDING_TIME, to_bytes(request.into_body(), most))
            .await
            .map_err(slow)?
            .map_err(large)?;
        let question = Question::read(name, &body)?;
        let lane = match question.weight() {
            Weight::Move => &self.moves,
            Weight::Figure => &self.figures,
            Weight::Search => &self.searches,
            Weight::Teacher => &self.teachers,
        };
        let answerer = self.answerer.clone();
        let wording = match question.weight() {
            Weight::Teacher => Wording::default(),
            _ => question.wording().unwrap_or(&self.wording).clone(),
        };
        let reply = lane.run(move |budget, brief| answerer(&question, budget, brief)).await;
        let reply = reply.map_err(|refusal| refusal.in_words_of(&wording))?;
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
