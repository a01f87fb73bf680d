//! An error as a status and a reply.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::command::Failure;
use crate::diagnostic::{Cause, Diagnostic};
use crate::web::api::refusal;
use crate::wording::Wording;

/// Why a request gets no answer.
#[derive(Clone, Debug)]
pub struct Refusal(pub StatusCode, Diagnostic);

impl Refusal {
    pub fn new(status: StatusCode, message: impl Into<String>, hint: &str) -> Self {
        Self(status, Diagnostic::new(message).hint(hint))
    }

    pub fn fault() -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the job failed", "this is a fault in pennyclip; please report it")
    }

    pub fn because(self, cause: Cause) -> Self {
        Self(self.0, self.1.because(cause))
    }

    pub fn in_words_of(self, wording: &Wording) -> Self {
        Self(self.0, wording.complaint(self.1))
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::BadInput(error) => Self(StatusCode::BAD_REQUEST, error),
            Failure::Other(error) => Self(StatusCode::INTERNAL_SERVER_ERROR, error),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let Self(status, error) = self;
        (status, Json(refusal(&error))).into_response()
    }
}
