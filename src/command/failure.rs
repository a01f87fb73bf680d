//! Why a command has no result.

use crate::diagnostic::{Diagnostic, cause};
use crate::tiling::certificate::Flaw;
use crate::tiling::proof::Unproved;
use crate::wording::Wording;

#[derive(Debug)]
pub enum Failure {
    BadInput(Diagnostic),
    /// The input was sound, and something else went wrong.
    Other(Diagnostic),
}

impl Failure {
    /// The budget ran out on work that has no partial answer.
    pub fn stopped() -> Self {
        Self::Other(Diagnostic::new("the work was stopped before it was done").because(cause!("complaint-stopped")))
    }

    /// Our own fault, caught before it could mislead anyone.
    pub fn withheld(why: impl std::fmt::Display) -> Self {
        let error = Diagnostic::new(format!("{why}, so the answer is withheld"));
        Self::Other(error.hint("this is a fault in pennyclip; please report it with what you asked"))
    }

    pub fn map(self, change: impl FnOnce(Diagnostic) -> Diagnostic) -> Self {
        match self {
            Self::BadInput(error) => Self::BadInput(change(error)),
            Self::Other(error) => Self::Other(change(error)),
        }
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::BadInput(diagnostic)
    }
}

impl From<Failure> for Diagnostic {
    fn from(failure: Failure) -> Self {
        let (Failure::BadInput(diagnostic) | Failure::Other(diagnostic)) = failure;
        diagnostic
    }
}

impl From<Flaw> for Failure {
    fn from(flaw: Flaw) -> Self {
        Self::withheld(format_args!("a certificate failed its check ({flaw})"))
    }
}

impl From<Unproved> for Failure {
    fn from(unproved: Unproved) -> Self {
        match unproved {
            Unproved::Flawed(flaw) => flaw.into(),
            // Errors are for the teacher, and are in English whatever the pupils' language.
            other => other.explain(&Wording::default()).into(),
        }
    }
}
