//! What a question gets back.

use serde::Serialize;
use serde_json::{Value, json};

use crate::command::Failure;
use crate::diagnostic::Diagnostic;

pub type Result<T> = std::result::Result<T, Failure>;

pub enum Reply {
    Json(Vec<u8>),
    File { name: String, media_type: &'static str, bytes: Vec<u8> },
}

impl Reply {
    pub fn json(value: &impl Serialize) -> Result<Self> {
        serde_json::to_vec(value).map(Self::Json).map_err(Failure::withheld)
    }
}

/// The body that says why there is no reply.
pub fn refusal(error: &Diagnostic) -> Value {
    json!({ "error": { "message": error.message(), "place": error.pointer(), "hints": error.hints() } })
}
