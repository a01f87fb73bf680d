//! Reads what a pupil typed, which must be English.

use crate::diagnostic::{Diagnostic, quoted};
use crate::tiling::conjecture::reading::{self, Reading, Trouble, Understood, Unread};
use crate::tiling::grading::stem;
use crate::wording::Wording;

/// Words in a language that we have are refused as such, so that no part of them is mended into a different claim.
pub fn understand(text: &str, stem: Option<&str>) -> Result<Reading, Box<Unread>> {
    let english_stem = stem.and_then(stem::in_english);
    let stem = english_stem.as_deref().or(stem.filter(|stem| Wording::written_in(stem).is_none()));
    let read = reading::understand(text, stem);
    // A reason is kept and not checked, so it may be in any language.
    let claim = match &read {
        Ok(Reading { reason: Some(reason), .. }) => text.replace(&reason.words, ""),
        _ => text.into(),
    };
    let Some(language) = Wording::written_in(&claim) else { return read };
    let (typed, language) = (quoted(text.trim()), language.name());
    let error = Diagnostic::new(format!("{typed} looks like {language}, and claims are read only in English"))
        .hint("write it in English, or build it in the page's Conjecture view, which speaks that language")
        .with_readings(Vec::new());
    Err(Box::new(Unread {
        error,
        trouble: Trouble::OtherLanguage,
        understood: Understood::default(),
        at_face_value: None,
    }))
}
