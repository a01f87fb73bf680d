//! Reads the JSON of a question.

use serde::de::DeserializeOwned;

use crate::diagnostic::Diagnostic;

pub fn fields<T: DeserializeOwned>(body: &[u8]) -> Result<T, Diagnostic> {
    serde_json::from_slice(body).map_err(|error| {
        Diagnostic::new(format!("the request cannot be read: {error}"))
            .hint("send one JSON object, with the fields that the manual lists")
    })
}
