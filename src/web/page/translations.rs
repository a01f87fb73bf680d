//! The other languages that a page offers, where its teacher fixed none.

use serde::Serialize;

use crate::document::html;
use crate::web::api::{Parts, Rung, Shape, rungs, shapes};
use crate::wording::{Messages, Wording};

/// `Wording` in say.js.
#[derive(Serialize)]
struct Translation<'a> {
    #[serde(flatten)]
    messages: Messages<'a>,
    data: Worded,
}

/// The parts of the page's data that hold words.
#[derive(Serialize)]
struct Worded {
    parts: Parts,
    challenges: Vec<Rung>,
    shapes: Vec<Shape>,
}

pub fn element(wording: &Wording) -> String {
    let translation = |other: &'static Wording| Translation {
        messages: other.for_script("page-"),
        data: Worded { parts: Parts::new(other), challenges: rungs(other), shapes: shapes(other) },
    };
    html::data("translations", &wording.alternatives().map(translation).collect::<Vec<_>>())
}
