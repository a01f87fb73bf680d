mod load;

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use axum::body::to_bytes;
use axum::http::{HeaderMap, Request, StatusCode, header};

use super::guard::Ends;
use super::lane::{Lane, Party};
use super::{Hosts, Server};
use crate::figure::Look;
use crate::lesson::Typesetter;
use crate::web::api::Question;
use crate::web::api::teacher::Job;
use crate::web::page::Views;

fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

#[test]
fn only_its_own_names_are_admitted() {
    let admits = |is_shared, host: &str, origin: Option<&str>| {
        let mut headers = HeaderMap::from_iter([(header::HOST, host.parse().unwrap())]);
        headers.extend(origin.map(|origin| (header::ORIGIN, origin.parse().unwrap())));
        Hosts { is_shared, names: vec!["room.example".into()] }.admit(&headers).is_ok()
    };
    for host in ["localhost:8642", "127.0.0.1:8642", "[::1]:8642", "LOCALHOST", "room.example:80"] {
        assert!(admits(false, host, None) && admits(false, host, Some(&format!("http://{host}"))), "{host}");
        assert!(!admits(true, host, Some("http://other.example")) && !admits(true, host, Some("null")), "{host}");
    }
    for host in ["", "other.example", "localhost.other.example", "127.0.0.1.other.example", "other.example@localhost"] {
        assert!(!admits(true, host, None), "{host}");
    }
    assert!(admits(true, "192.0.2.1:8642", None) && !admits(false, "192.0.2.1:8642", None));
}

#[test]
fn a_job_past_its_time_is_refused_and_stopped() {
    let mut lane = Lane::new(1, 0);
    lane.working_time = Duration::from_millis(1);
    let (stopped, has_stopped) = mpsc::channel();
    let refusal = block_on(lane.run(&Party::default(), move |budget, _| {
        while !budget.is_spent() {
            std::thread::yield_now();
        }
        stopped.send(()).unwrap();
        Ok("half an answer")
    }));
    assert_eq!(refusal.unwrap_err().0, StatusCode::GATEWAY_TIMEOUT);
    has_stopped.recv().unwrap();
}

#[test]
fn a_full_lane_refuses_and_then_recovers() {
    block_on(async {
        let (lane, (release, released)) = (Arc::new(Lane::new(1, 0)), mpsc::channel());
        let own = lane.clone();
        let first =
            tokio::spawn(async move { own.run(&Party::default(), move |_, _| Ok(released.recv().unwrap())).await });
        tokio::task::yield_now().await;
        assert_eq!(lane.run(&Party::default(), |_, _| Ok(0)).await.unwrap_err().0, StatusCode::SERVICE_UNAVAILABLE);
        release.send(1).unwrap();
        assert_eq!(first.await.unwrap().unwrap(), 1);
        assert_eq!(lane.run(&Party::default(), |_, _| Ok(2)).await.unwrap(), 2);
    });
}

#[test]
fn a_job_that_panics_fails_alone() {
    let mut server = Server::new(
        Hosts { is_shared: false, names: Vec::new() },
        &Views::all(),
        Look::default(),
        Typesetter::default(),
    );
    // With room for one job, a turn or a place that was not given back would refuse the next.
    server.moves = Lane::new(1, 0);
    let usual = server.answerer.clone();
    server.answerer = Arc::new(move |question, budget, brief| match question {
        Question::Game(_) => panic!("a fault in one job"),
        _ => usual(question, budget, brief),
    });
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || super::run(listener, server, super::SENDING_TIME));

    let ask = |name: &str, body: &str| {
        let mut stream = TcpStream::connect(address).unwrap();
        let head = format!("POST /api/{name} HTTP/1.1\r\nHost: {address}\r\nConnection: close");
        write!(stream, "{head}\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}", body.len())
            .unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    };
    for _ in 0..3 {
        let failed = ask("game", r#"{"board": "4x4", "pennies": "1,1 1,2"}"#);
        assert!(failed.starts_with("HTTP/1.1 500") && failed.contains("the job failed"), "{failed}");
        let answered = ask("board", r#"{"board": "4x4"}"#);
        assert!(answered.starts_with("HTTP/1.1 200") && answered.contains(r#""word":"4x4""#), "{answered}");
    }
}

#[test]
fn a_shared_server_keeps_the_teachers_jobs_from_the_class() {
    let hosts = Hosts { is_shared: true, names: vec!["room.example".into()] };
    let server = Server::new(hosts, &Views::all(), Look::default(), Typesetter::default());
    // These addresses are only values: no socket is opened.
    let (machine, pupil, loopback) = ("192.0.2.1", "192.0.2.77", "127.0.0.1");
    for (caller, own, host, passed_on, is_teacher) in [
        (loopback, loopback, "127.0.0.1:8642", None, true),
        ("::1", "::1", "localhost:8642", None, true),
        ("::ffff:127.0.0.1", "::ffff:127.0.0.1", "127.0.0.1:8642", None, true),
        (machine, machine, "192.0.2.1:8642", None, true),
        (pupil, machine, "192.0.2.1:8642", None, false),
        (pupil, machine, "localhost:8642", None, false),
        (pupil, machine, "127.0.0.1:8642", Some("x-forwarded-for"), false),
        (loopback, loopback, "room.example", None, false),
        (loopback, loopback, "192.0.2.1:80", None, false),
        (loopback, loopback, "127.0.0.1:8642", Some("x-forwarded-for"), false),
        (loopback, loopback, "127.0.0.1:8642", Some("forwarded"), false),
    ] {
        let ends = Ends { caller: caller.parse().unwrap(), own: own.parse().ok() };
        let send = |method: &str, path: &str, body: &'static str| {
            let mut request = Request::builder().method(method).uri(path).header(header::HOST, host);
            if let Some(name) = passed_on {
                request = request.header(name, loopback);
            }
            let request = request.header(header::CONTENT_TYPE, "application/json").body(body.into()).unwrap();
            block_on(async {
                let response = server.answer(request, ends).await.map_err(|refusal| refusal.0)?;
                Ok(String::from_utf8(to_bytes(response.into_body(), usize::MAX).await.unwrap().into()).unwrap())
            })
        };
        let (case, page) = (format!("{caller} to {host}"), send("GET", "/", "").unwrap());
        for mark in ["teacher-figure", "teacher-view-marking", "::: answer"] {
            assert_eq!(page.contains(mark), is_teacher, "{case}: {mark}");
        }
        for name in Job::NAMES {
            let status = if is_teacher { StatusCode::BAD_REQUEST } else { StatusCode::FORBIDDEN };
            assert_eq!(send("POST", &format!("/api/{name}"), "{"), Err(status), "{case}: {name}");
        }
        assert_eq!(
            send("POST", "/api/teacher-text", r#"{"name": "a.md", "data": "SGk="}"#).is_ok(),
            is_teacher,
            "{case}"
        );
        assert!(send("POST", "/api/board", r#"{"board": "4x4"}"#).is_ok(), "{case}");
    }
}
