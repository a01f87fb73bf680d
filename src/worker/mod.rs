//! Answers the page's questions inside the browser, as the server does outside it.

use std::io::Read;

use crate::budget::Budget;
use crate::command::Failure;
use crate::diagnostic::Diagnostic;
use crate::figure::Look;
use crate::web::api::{Question, Reply, Result, refusal};

/// As long as the server seeks a circuit. Other work has no limit, since whoever asked can cancel it.
const CIRCUIT_MILLISECONDS: f64 = 2000.0;

/// What the browser lends to the engine.
pub struct Host {
    /// In milliseconds.
    pub now: fn() -> f64,
    /// Hears what part of the work is done, from 0 to 1.
    pub progress: fn(f64),
}

/// What the server would have sent.
pub struct Response {
    /// As in HTTP.
    pub status: u16,
    /// As in HTTP.
    pub media_type: &'static str,
    /// Empty unless this is a file to save.
    pub file_name: String,
    /// The body.
    pub bytes: Vec<u8>,
}

impl Host {
    /// Answers the question called `name`, or unpacks the engine that typesets.
    pub fn respond(&self, name: &str, body: &[u8]) -> Response {
        let json = |status, bytes| Response { status, media_type: "application/json", file_name: String::new(), bytes };
        let reply = if name == "unpack" { unpack(body) } else { self.answer(name, body) };
        match reply {
            Ok(Reply::Json(bytes)) => json(200, bytes),
            Ok(Reply::File { name, media_type, bytes }) => Response { status: 200, media_type, file_name: name, bytes },
            Err(Failure::BadInput(error)) => json(400, refusal(&error).to_string().into()),
            Err(Failure::Other(error)) => json(500, refusal(&error).to_string().into()),
        }
    }

    fn answer(&self, name: &str, body: &[u8]) -> Result<Reply> {
        let (now, start) = (self.now, (self.now)());
        Question::read(name, body)?.answer(&Look::default(), self, &move || now() - start > CIRCUIT_MILLISECONDS)
    }
}

impl Budget for Host {
    fn is_spent(&self) -> bool {
        false
    }

    fn progress(&self, done: u64, total: u64) {
        (self.progress)(done as f64 / total.max(1) as f64);
    }
}

/// Browsers unpack only gzip, in which Typst is too large.
fn unpack(packed: &[u8]) -> Result<Reply> {
    let mut bytes = Vec::new();
    lzma_rust2::LzipReader::new(packed)
        .read_to_end(&mut bytes)
        .map_err(|error| Diagnostic::new(format!("the typesetter arrived damaged: {error}")))?;
    Ok(Reply::File { name: "typesetter.wasm".into(), media_type: "application/wasm", bytes })
}
