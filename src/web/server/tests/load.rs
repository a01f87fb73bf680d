//! Queueing, sharing and dropping, with jobs that end when they are told to.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::block_on;
use crate::boxing::match_file;
use crate::boxing::position::Position;
use crate::boxing::solver::{Solution, Solver};
use crate::boxing::strategy::{Aids, Strategy};
use crate::boxing::{Bout, Grid, Rules};
use crate::budget::{Budget, Unlimited};
use crate::figure::Look;
use crate::lesson::Typesetter;
use crate::web::api::{Line, Question, Reply};
use crate::web::page::Views;
use crate::web::server::book::Book;
use crate::web::server::lane::{Lane, Party};
use crate::web::server::solves::solve_while;
use crate::web::server::{Hosts, Server};

const NEVER: Duration = Duration::from_secs(3600);

/// Holds jobs until they are let through, in the order of their starting.
#[derive(Default)]
struct Gate {
    started: AtomicUsize,
    passed: AtomicUsize,
    dropped: AtomicUsize,
}

impl Gate {
    fn hold(&self, budget: &dyn Budget) -> Option<()> {
        let ahead = self.started.fetch_add(1, SeqCst);
        until(|| self.passed.load(SeqCst) > ahead || budget.is_spent());
        self.dropped.fetch_add(budget.is_spent().into(), SeqCst);
        (!budget.is_spent()).then_some(())
    }

    fn await_starts(&self, count: usize) {
        until(|| self.started.load(SeqCst) == count);
    }
}

fn until(mut is_so: impl FnMut() -> bool) {
    while !is_so() {
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn server() -> Server {
    Server::new(Hosts { is_shared: false, names: Vec::new() }, &Views::all(), Look::default(), Typesetter::default())
}

fn first_moves(position: Position) -> Solution {
    let moves = position.walks.map(|walk| walk.moves()[..1].to_vec());
    Solution { value: 0.0, moves, payoffs: vec![vec![0.0]], mixes: [vec![1.0], vec![1.0]] }
}

/// A server whose openings wait at the gate. Its endings are solved in earnest.
fn gated() -> (Server, Arc<Gate>) {
    let (mut server, gate) = (server(), Arc::new(Gate::default()));
    let (own, usual) = (gate.clone(), server.solves.solve.clone());
    server.solves.solve = Arc::new(move |line, budget| {
        if line.positions[0] != Position::START {
            return usual(line, budget);
        }
        own.hold(budget)?;
        Some(line.positions.iter().map(|&position| (position, first_moves(position))).collect())
    });
    (server, gate)
}

/// The match dealt by `seed`, after so many rounds of play that avoids traps.
fn bout(seed: u64, rounds: usize) -> Bout {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut bout = Bout::new(Rules::default(), [(); 2].map(|()| Grid::random(Rules::default(), &mut rng)));
    let aids = Aids { solver: None, avoid_traps: true };
    for _ in 0..rounds {
        bout.play([0, 1].map(|player| Strategy::Random.choose(&bout, player, aids, &mut rng)));
    }
    bout
}

/// A pupil's move against the perfect player.
fn round(bout: &Bout, seed: u64) -> Value {
    let written = match_file::json::write(bout, [None, Some(Strategy::Perfect)]);
    let walk = bout.position().walks[0];
    let own = crate::boxing::moves::direction(walk.at, walk.moves()[0]);
    json!({ "match": serde_json::from_str::<Value>(&written).unwrap(), "moves": [own, null], "seed": seed })
}

struct Running(SocketAddr);

impl Running {
    fn new(server: Server, patience: Duration) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        std::thread::spawn(move || crate::web::server::run(listener, server, patience));
        Self(address)
    }

    fn open(&self, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.0).unwrap();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    fn post(&self, name: &str, ticket: u64, body: &Value) -> TcpStream {
        let (head, body) = ("Host: localhost\r\nConnection: close\r\nContent-Type: application/json", body.to_string());
        let own = format!("Pennyclip-Ticket: {ticket}\r\nContent-Length: {}", body.len());
        self.open(&format!("POST /api/{name} HTTP/1.1\r\n{head}\r\n{own}\r\n\r\n{body}"))
    }

    fn place(&self, ticket: u64) -> Option<u64> {
        let request = format!("GET /queue/{ticket} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
        answer(self.open(&request))["place"].as_u64()
    }

    /// Opens the match of `seed`, and waits until the server has it at `place`.
    fn queue(&self, seed: u64, ticket: u64, place: u64) -> TcpStream {
        let stream = self.post("round", ticket, &round(&bout(seed, 0), ticket));
        until(|| self.place(ticket).is_some());
        assert_eq!(self.place(ticket), Some(place));
        stream
    }
}

fn until_closed(mut stream: TcpStream) -> String {
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

fn answer(stream: TcpStream) -> Value {
    let reply = until_closed(stream);
    assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
    serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
}

#[test]
fn a_class_is_told_its_places_and_answered_in_order() {
    let (server, gate) = gated();
    let running = Running::new(server, NEVER);
    let mut pupils = vec![running.post("round", 0, &round(&bout(0, 0), 0))];
    gate.await_starts(1);
    pupils.extend((1..30).map(|pupil| running.queue(pupil, pupil, pupil)));
    for (served, pupil) in pupils.into_iter().enumerate() {
        gate.await_starts(served + 1);
        assert_eq!(running.place(29), Some(29 - served as u64).filter(|&place| place > 0));
        gate.passed.fetch_add(1, SeqCst);
        assert_eq!(answer(pupil)["rounds"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn one_match_is_solved_once_though_its_first_asker_leaves() {
    let (server, gate) = gated();
    let running = Running::new(server, NEVER);
    let ahead = running.post("round", 0, &round(&bout(0, 0), 0));
    gate.await_starts(1);
    let (first, other) = (running.queue(1, 1, 1), running.queue(2, 2, 2));
    let sharers: Vec<_> = (3..10).map(|ticket| running.queue(1, ticket, 1)).collect();
    drop((first, other));
    until(|| running.place(2).is_none());
    assert_eq!(running.place(9), Some(1));
    gate.passed.store(usize::MAX, SeqCst);
    for pupil in sharers.into_iter().chain([ahead]) {
        answer(pupil);
    }
    answer(running.post("round", 10, &round(&bout(1, 0), 10)));
    answer(running.post("timeline", 11, &json!({ "match": round(&bout(1, 0), 0)["match"], "review": true })));
    assert_eq!([gate.started.load(SeqCst), gate.dropped.load(SeqCst)], [2, 0]);
}

#[test]
fn work_that_nobody_waits_for_is_dropped() {
    let (server, gate) = gated();
    let running = Running::new(server, NEVER);
    let working = running.post("round", 0, &round(&bout(0, 0), 0));
    gate.await_starts(1);
    let (leaving, staying) = (running.queue(1, 1, 1), running.queue(2, 2, 2));
    drop(leaving);
    until(|| running.place(2) == Some(1));
    drop(working);
    gate.await_starts(2);
    gate.passed.store(usize::MAX, SeqCst);
    answer(staying);
    assert_eq!([gate.started.load(SeqCst), gate.dropped.load(SeqCst)], [2, 1]);
    // What was dropped can be asked for again.
    answer(running.post("round", 0, &round(&bout(0, 0), 0)));
}

#[test]
fn small_jobs_are_answered_while_every_large_one_is_held() {
    let (mut server, gate) = gated();
    for lane in [&mut server.large_checks, &mut server.large_figures, &mut server.small_jobs] {
        lane.working_time = NEVER;
    }
    let (own, usual) = (gate.clone(), server.answerer.clone());
    server.answerer = Arc::new(move |question, budget, brief| {
        if question.is_a_large_check() || matches!(question, Question::Map(_)) {
            own.hold(budget);
            return Reply::json(&());
        }
        usual(question, budget, brief)
    });
    let (running, claim) = (Running::new(server, NEVER), "pennies win if they are on the same color");
    let large = [
        ("round", round(&bout(0, 0), 0)),
        ("check", json!({ "claim": claim, "on": ["connected:12"] })),
        ("map", json!({ "board": "30x30", "penny": "1,1" })),
    ];
    let _held: Vec<_> = large.iter().cycle().take(18).map(|(name, body)| running.post(name, 0, body)).collect();
    gate.await_starts(5);
    answer(running.post("check", 1, &json!({ "claim": claim, "board": "4x4" })));
    answer(running.post("understand", 1, &json!({ "claim": claim, "board": "30x30" })));
    answer(running.post("prove", 1, &json!({ "board": "4x4", "pennies": "1,1 1,2" })));
    answer(running.post("game", 1, &json!({ "board": "4x4", "pennies": "1,1 1,2" })));
    answer(running.post("round", 1, &round(&bout(1, 9), 0)));
    assert_eq!(gate.started.load(SeqCst), 5);
}

#[test]
fn a_job_that_fills_its_threads_holds_up_no_other() {
    let (lane, gate, party) = (Lane::new(2, 0), Arc::new(Gate::default()), Party::default());
    let (own, held) = (gate.clone(), gate.clone());
    let mut large = Box::pin(lane.run(&party, move |budget, _| Ok(rayon::broadcast(|_| held.hold(budget)))));
    block_on(async {
        assert!(tokio::time::timeout(Duration::ZERO, &mut large).await.is_err());
        let small = lane.run(&party, move |_, _| {
            own.await_starts(rayon::current_num_threads());
            Ok(rayon::join(|| 1, || 2))
        });
        assert_eq!(small.await.unwrap(), (1, 2));
        gate.passed.store(usize::MAX, SeqCst);
        drop(large);
    });
}

#[test]
fn idle_connections_and_half_sent_headers_are_closed() {
    let running = Running::new(server(), Duration::from_millis(1));
    assert_eq!(until_closed(running.open("")), "");
    // Bytes that come after the closing reset the connection, which also ends the reading.
    for text in ["GET / HTTP/1.1\r\nHo", "GET /queue/1 HTTP/1.1\r\nHost: localhost\r\n\r\n"] {
        let mut reply = String::new();
        drop(running.open(text).read_to_string(&mut reply));
        assert!(reply.is_empty() || reply.ends_with(r#"{"place":null}"#), "{reply}");
    }
}

#[test]
fn the_book_forgets_the_match_that_was_used_longest_ago() {
    let lines = [0, 1, 2].map(|seed| Line::whole(&bout(seed, 1)));
    for (most_matches, most_positions) in [(2, 100), (100, 5)] {
        let mut book = Book::new(most_matches, most_positions);
        for line in &lines {
            book.recall(&lines[0].swings, &[]);
            book.note(&line.swings, line.positions.iter().map(|&it| (it, first_moves(it))).collect());
        }
        assert_eq!(lines.each_ref().map(|line| book.recall(&line.swings, &line.positions).len()), [2, 0, 2]);
    }
}

#[test]
fn one_solve_serves_the_later_rounds_with_the_moves_that_a_solver_would_make() {
    let (mut server, start, count) = (server(), bout(3, 8), Arc::new(AtomicUsize::new(0)));
    let solves = count.clone();
    server.solves.solve = Arc::new(move |line, budget| {
        solves.fetch_add(1, SeqCst);
        solve_while(line, |position| position.walks.iter().all(|walk| !walk.is_trapped()), budget)
    });
    let running = Running::new(server, NEVER);
    let solver = Solver::new(&start.rules.swings(&start.grids), start.position(), &Unlimited).unwrap();
    let (aids, mut asked) = (Aids { solver: Some(&solver), avoid_traps: false }, 0);
    for seed in 0..10 {
        let mut bout = start.clone();
        while bout.position().walks.iter().all(|walk| !walk.is_trapped()) {
            let standing = answer(running.post("round", 0, &round(&bout, seed)));
            let reply = Strategy::Perfect.choose(&bout, 1, aids, &mut ChaCha8Rng::seed_from_u64(seed));
            bout.play([bout.position().walks[0].moves()[0], reply]);
            assert_eq!(standing["players"][1]["moves"], json!(match_file::directions(&bout, 1)));
            asked += 1;
        }
    }
    assert!(asked >= 20 && count.load(SeqCst) == 1, "{asked} rounds, {count:?} solves");
}
