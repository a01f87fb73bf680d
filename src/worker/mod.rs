//! Answers the page's questions inside the browser, as the server does outside it.

use crate::budget::Budget;
use crate::command::Failure;
use crate::figure::Look;
use crate::web::api::teacher::Press;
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
    media_type: &'static str,
    /// Empty unless this is a file to save.
    file_name: String,
    bytes: Vec<u8>,
}

impl Response {
    /// What engine.js reads: a media type, a file name and a body.
    pub fn pieces(&self) -> [&[u8]; 3] {
        [self.media_type.as_bytes(), self.file_name.as_bytes(), &self.bytes]
    }
}

impl From<Result<Reply>> for Response {
    fn from(reply: Result<Reply>) -> Self {
        let json = |status, bytes| Self { status, media_type: "application/json", file_name: String::new(), bytes };
        match reply {
            Ok(Reply::Json(bytes)) => json(200, bytes),
            Ok(Reply::File { name, media_type, bytes }) => Self { status: 200, media_type, file_name: name, bytes },
            Err(Failure::BadInput(error)) => json(400, refusal(&error).to_string().into()),
            Err(Failure::Other(error)) => json(500, refusal(&error).to_string().into()),
        }
    }
}

/// Each program calls one of these, and the linker keeps only what that one leads to.
impl Host {
    /// Answers the pupil's question called `name`.
    pub fn answer_pupil(&self, name: &[u8], body: &[u8]) -> Response {
        read(name, body).and_then(|question| question.answer(&Look::default(), self, &self.brief())).into()
    }

    /// The same for any question that does not typeset.
    pub fn answer_teacher(&self, name: &[u8], body: &[u8]) -> Response {
        self.answer_with(None, name, body)
    }

    /// The same for any question at all. `page` is the part of the asking page that holds its engine.
    #[cfg(feature = "documents")]
    pub fn typeset(&self, name: &[u8], body: &[u8], page: &[u8]) -> Response {
        let press = crate::lesson::Typesetter { engine: crate::web::page::Engine::in_page(page) };
        // Seeing only one kind of press, the optimizer would name it in `answer_with`, and so link Typst into index.html.
        self.answer_with(std::hint::black_box(Some(&press)), name, body)
    }

    fn answer_with(&self, press: Option<&dyn Press>, name: &[u8], body: &[u8]) -> Response {
        read(name, body).and_then(|question| question.answer_with(press, &Look::default(), self, &self.brief())).into()
    }

    fn brief(&self) -> impl Budget {
        let (now, start) = (self.now, (self.now)());
        move || now() - start > CIRCUIT_MILLISECONDS
    }
}

fn read(name: &[u8], body: &[u8]) -> Result<Question> {
    Question::read(&String::from_utf8_lossy(name), body)
}

impl Budget for Host {
    fn is_spent(&self) -> bool {
        false
    }

    fn progress(&self, done: u64, total: u64) {
        (self.progress)(done as f64 / total.max(1) as f64);
    }
}
