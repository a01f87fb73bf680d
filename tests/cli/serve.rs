use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::Scratch;

struct Server(Child, String);

impl Server {
    fn start(scratch: &Scratch) -> Self {
        Self::start_by(Command::new(env!("CARGO_BIN_EXE_pennyclip")), scratch)
    }

    fn start_by(mut command: Command, scratch: &Scratch) -> Self {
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

#[cfg(unix)]
#[test]
fn more_idle_connections_than_open_files_do_not_stop_the_page() {
    let (scratch, mut limited) = (Scratch::new(), Command::new("sh"));
    limited.args(["-c", r#"ulimit -n 32 && exec "$0" "$@""#, env!("CARGO_BIN_EXE_pennyclip")]);
    let server = Server::start_by(limited, &scratch);
    let mut idle: Vec<TcpStream> = (0..100).map(|_| TcpStream::connect(&server.1).unwrap()).collect();
    assert!(server.send("GET /", "Host: localhost", "").starts_with("HTTP/1.1 200"));
    assert_eq!(idle[0].read(&mut [0]).unwrap(), 0);
}

#[test]
fn the_command_that_the_page_shows_writes_the_same_figure() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch);
    let plain = json!([{ "board": "4x4" }]);
    let layered = json!([
        { "board": "6x4", "pennies": ["1,4", "4,2"], "paths": true, "cover": true, "moments": true, "caption": "+" },
        { "board": "##./###/###", "highlight": ["1,1", "2,2"], "clip": ["2,1:3,1"], "graph": true, "blank": true },
        { "board": "4x4", "pennies": ["1,1", "2,2"], "obstruction": true, "coordinates": "letters", "circuit": false },
        { "board": "2x2", "along": "a1 a2 b2 b1", "answer": true, "braces": true, "caption": "Red & Blue" },
        { "board": "2kx2", "pennies": ["2k-1,2"], "window": "A", "caption": "--json" },
    ]);
    for (panels, sheet, style, format) in [
        (&layered, json!({}), json!({ "columns": 2, "text": "live", "height": "9cm" }), "svg"),
        (&layered, json!({ "copies": 2 }), json!({ "theme": "bw", "dpi": 30, "width": "4in" }), "png"),
        (&json!([{ "board": "2x2", "answer": true }]), json!({ "every-placement": true }), json!({}), "tikz"),
        (&plain, json!({ "puzzles": 3, "paperclip-wins": 0, "seed": 5 }), json!({ "paper": "a4" }), "pdf"),
        (&plain, json!({ "puzzles": 3 }), json!({ "theme": "gray" }), "svg"),
        (&plain, json!({ "life-size": true, "square": "25mm" }), json!({ "paper": "a3" }), "pdf"),
    ] {
        let body =
            json!({ "panels": panels, "sheet": sheet, "style": style, "format": format, "page": 2, "wanted": "file" });
        let reply = server.send(
            "POST /api/teacher-figure",
            "Host: localhost\r\nContent-Type: application/json",
            &body.to_string(),
        );
        assert!(reply.starts_with("HTTP/1.1 200"), "{body}: {reply}");
        let drawn: Value = serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap();
        let [command, name, data] =
            [&drawn["command"], &drawn["file"]["name"], &drawn["file"]["data"]].map(|it| it.as_str().unwrap());
        scratch.run(command.strip_prefix("pennyclip ").unwrap());
        assert!(scratch.bytes(name) == BASE64_STANDARD.decode(data).unwrap(), "{command}");
    }
}
