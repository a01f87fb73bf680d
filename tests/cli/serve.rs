use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use crate::Scratch;

struct Server(Child, String);

impl Server {
    fn start(scratch: &Scratch) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pennyclip"));
        command.current_dir(scratch.path("")).args(["serve", "--port", "0", "--no-open"]);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self(child, line.split('/').nth(2).unwrap().into())
    }

    fn send(&self, opening: &str, headers: &str, body: &str) -> String {
        let (mut stream, mut reply) = (TcpStream::connect(&self.1).unwrap(), String::new());
        let request = format!(
            "{opening} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).unwrap();
        // A refused request may be cut off once its reply is sent.
        let _ = stream.read_to_string(&mut reply);
        reply
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn the_server_answers_its_own_page_and_nothing_else() {
    let scratch = Scratch::with_samples();
    let server = Server::start(&scratch);
    assert!(server.1.starts_with("127.0.0.1:"));
    let own = "Host: localhost\r\nContent-Type: application/json";
    let (game, large) =
        (r#"{"board": "4x4", "pennies": "1,1 4,4"}"#, format!(r#"{{"board": "{}"}}"#, "#".repeat(32_000)));
    for (opening, headers, body, status, words) in [
        ("GET /", own, "", 200, "<!doctype html>"),
        ("POST /api/game", own, game, 200, r#""winner":"pennies""#),
        ("POST /api/game", own, "{", 400, "cannot be read"),
        ("POST /api/board", own, r#"{"board": "samples/board.txt"}"#, 400, "samples/board.txt"),
        ("POST /api/board", own, &large, 413, "limit"),
        ("POST /api/game", "Host: localhost", game, 415, "JSON"),
        ("GET /api/game", own, "", 405, "POST"),
        ("GET /samples/board.txt", own, "", 404, "nothing at"),
        ("GET /", "Host: other.example", "", 403, "other.example"),
    ] {
        let reply = server.send(opening, headers, body);
        assert!(reply.starts_with(&format!("HTTP/1.1 {status}")) && reply.contains(words), "{opening}: {reply}");
    }
    assert_eq!(scratch.list(""), ["samples"]);
    scratch.refuses(&format!("serve --no-open --port {}", &server.1["127.0.0.1:".len()..]), "another --port");
}
