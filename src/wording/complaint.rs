//! An error, as a pupil reads it. English stays beside the code that raises it.

use fluent_bundle::FluentValue;

use super::{Wording, say};
use crate::diagnostic::Diagnostic;

impl Wording {
    /// `error` in this language. One that names no cause is not meant for pupils, and is quoted for their teacher.
    pub(crate) fn complaint(&self, error: Diagnostic) -> Diagnostic {
        if self.is_english() || error.is_worded() {
            return error;
        }
        let lines = match error.cause() {
            Some(cause) => {
                let values =
                    cause.values.iter().map(|(name, value)| (*name, FluentValue::from(value.replace('\n', " "))));
                let sources: String = cause.sources.iter().rev().map(|source| format!("{source}: ")).collect();
                sources + &self.message(cause.id, values)
            }
            None => say!(self, "complaint-other", english = error.message().replace(['`', '\n'], " ")),
        };
        error.reworded(&lines)
    }
}
