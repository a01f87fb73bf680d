//! The server: the page at `/`, and its questions under `/api/`. It reads and writes no file.

mod book;
mod connections;
mod guard;
mod lane;
mod refusal;
mod sharing;
mod solves;
#[cfg(test)]
mod tests;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{Bytes, to_bytes};
use axum::extract::Request;
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use serde_json::json;

pub use guard::Hosts;

use crate::budget::Budget;
use crate::command::Failure;
use crate::diagnostic::quoted;
use crate::figure::Look;
use crate::web::api::teacher::{Job, Press};
use crate::web::api::{Question, Reply, Weight, asks_for_a_large_figure};
use crate::web::page::{self, Views};
use crate::wording::Wording;
use guard::Ends;
use lane::{Lane, Party, Ticket};
use refusal::Refusal;
use solves::Solves;

const MAX_BODY: usize = 32_000;
/// Base64 makes files a third larger.
const MAX_TEACHERS_BODY: usize = 100_000_000;
/// For a header, and then for a body.
const SENDING_TIME: Duration = Duration::from_secs(10);
const TICKET_HEADER: &str = "pennyclip-ticket";

struct Server {
    hosts: Hosts,
    page: Bytes,
    teachers_page: Bytes,
    /// For a question that names no language.
    wording: Wording,
    answerer: Arc<Answerer>,
    moves: Lane,
    small_jobs: Lane,
    large_figures: Lane,
    large_checks: Lane,
    solves: Solves,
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
    run(listener, Server::new(hosts, views, look, press), SENDING_TIME)
}

fn run(listener: TcpListener, server: Server, patience: Duration) -> std::io::Result<()> {
    let (runtime, server) = (tokio::runtime::Builder::new_current_thread().enable_all().build()?, Arc::new(server));
    runtime
        .block_on(connections::accept(listener, patience, move |request, ends| respond(server.clone(), request, ends)))
}

async fn respond(server: Arc<Server>, request: Request, ends: Ends) -> Response {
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
            moves: Lane::for_moves(),
            small_jobs: Lane::new(4, 400),
            large_figures: Lane::new(2, 200),
            large_checks: Lane::new(2, 200),
            solves: Solves::new(),
            teachers: Lane::for_the_teacher(),
        }
    }

    async fn answer(&self, request: Request, ends: Ends) -> Result<Response, Refusal> {
        self.hosts.admit(request.headers())?;
        let path = request.uri().path().to_string();
        if let Some(ticket) = path.strip_prefix("/queue/").and_then(|ticket| ticket.parse().ok()) {
            return Ok(Json(json!({ "place": self.place_of(ticket) })).into_response());
        }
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
        let ticket = request.headers().get(TICKET_HEADER).and_then(|ticket| ticket.to_str().ok()?.parse().ok());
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
        let wording = match question.weight() {
            Weight::Teacher => Wording::default(),
            _ => question.wording().unwrap_or(&self.wording).clone(),
        };
        let reply = self.reply(question, body, ticket).await;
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

    /// Queues a question with others of its size, so that a small one never waits behind a large one.
    async fn reply(&self, mut question: Question, body: Bytes, ticket: Option<Ticket>) -> Result<Reply, Refusal> {
        if let Some(line) = question.line() {
            question.learn(self.solves.best_play(line, ticket).await?);
        }
        let (question, party, answerer) = (Arc::new(question), Party::of(ticket), self.answerer.clone());
        let lane = match question.weight() {
            Weight::Move => &self.moves,
            Weight::Teacher => &self.teachers,
            weight @ (Weight::Figure | Weight::Search) => {
                // To size it is to read its board or its claim, which is a small job itself.
                let (question, answerer) = (question.clone(), answerer.clone());
                let if_small = self.small_jobs.run(&party, move |budget, brief| {
                    let is_large = match weight {
                        Weight::Search => question.is_a_large_check(),
                        _ => asks_for_a_large_figure(&body),
                    };
                    (!is_large).then(|| answerer(&question, budget, brief)).transpose()
                });
                match if_small.await? {
                    Some(reply) => return Ok(reply),
                    None if weight == Weight::Search => &self.large_checks,
                    None => &self.large_figures,
                }
            }
        };
        lane.run(&party, move |budget, brief| answerer(&question, budget, brief)).await
    }

    fn place_of(&self, ticket: Ticket) -> Option<usize> {
        let Self { moves, small_jobs, large_figures, large_checks, solves, teachers, .. } = self;
        let lanes = [moves, small_jobs, large_figures, large_checks, &*solves.openings, &*solves.endings, teachers];
        lanes.iter().find_map(|lane| lane.place_of(ticket))
    }
}
