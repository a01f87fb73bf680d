//! Joins the page's files into one, which so needs no build step and makes no request for its parts.

mod engine;
#[cfg(feature = "documents")]
pub mod lesson;
#[cfg(feature = "cli")]
pub mod site;
mod teacher;
mod translations;
mod views;

use serde::Serialize;

pub use engine::Engine;
pub use views::{View, Views};

use super::api::teacher::Shelved;
use super::api::{MAX_SIDE, Parts, Result, Rung, Shape, play, rungs, shapes};
use crate::document::html::{self, escape};
use crate::figure::{Look, screen};
use crate::plain_text::{counted, letter};
use crate::scene::{Lettering, svg};
use crate::tiling::board::Board;
use crate::tiling::board::named::{NAMED, word_for};
use crate::wording::say;
use teacher::{TEACHER, TeachersData};

/// What the page may load: its own server's answers, and nothing else.
pub const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'";

/// What a page that carries the engine may load: nothing.
const ONE_FILE_POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

const MAX_SQUARES: usize = 100;
const MAX_BOARDS: usize = 12;

macro_rules! assets {
    ($($name:literal),*) => { concat!($(include_str!(concat!("assets/", $name))),*) };
}

const PLAY: &str = assets!(
    "dom.js",
    "store.js",
    "place.js",
    "squares.js",
    "board-view.js",
    "table.js",
    "record.js",
    "game.js",
    "play.js"
);
/// `ask` and `post`, and the two ways of answering them.
const API: &str = assets!("waiting.js", "crew.js", "engine.js", "api.js");
const SERVED: &str = assets!(
    "picker.js",
    "download.js",
    "clicker.js",
    "shapes.js",
    "piece-chooser.js",
    "piece-hand.js",
    "piece-game.js",
    "piece-play.js",
    "prove.js",
    "build-work.js",
    "build-tools.js",
    "build-board.js",
    "build-order.js",
    "build-question.js",
    "build-ladder.js",
    "build.js",
    "coloring-board.js",
    "coloring.js",
    "builder.js",
    "reading.js",
    "conjecture.js",
    "boxing-account.js",
    "boxing-grid.js",
    "boxing-setup.js",
    "boxing.js",
    "more-views.js",
    "language.js",
    "tabs.js"
);
/// Opens the first view, and so comes last.
const START: &str = assets!("served.js");
const OFFLINE: &str = assets!("offline.js");

/// `ServedData` in replies.js.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Served {
    shelf: String,
    views: Views,
    names: Vec<&'static str>,
    parts: Parts,
    most_side: u16,
    challenges: Vec<Rung>,
    shapes: Vec<Shape>,
    teacher: Option<TeachersData>,
}

/// `OfflineData` in replies.js.
#[derive(Serialize)]
struct Offline<WorkedOut> {
    /// What the browser keeps this lesson's games under.
    shelf: String,
    boards: Vec<WorkedOut>,
}

impl Served {
    fn new(shelf: &str, views: &Views, look: &Look) -> Self {
        Self {
            shelf: shelf.into(),
            views: views.clone(),
            names: NAMED.iter().map(|named| named.name).collect(),
            parts: Parts::new(&look.wording),
            most_side: MAX_SIDE,
            challenges: rungs(&look.wording),
            shapes: shapes(&look.wording),
            teacher: None,
        }
    }
}

pub fn served(views: &Views, look: &Look) -> String {
    page("pennyclip", &[API, SERVED, START], &Served::new("served", views, look), look, POLICY, "")
}

/// The same with the teacher's views, which offer `lessons`.
pub fn for_the_teacher(views: &Views, look: &Look, lessons: Vec<Shelved>) -> String {
    let data = Served { teacher: Some(TeachersData::new(lessons)), ..Served::new("served", views, look) };
    page("pennyclip", &[API, SERVED, TEACHER, START], &data, look, POLICY, "")
}

/// pennyclip.html: all the pupils' views, with the engine.
pub fn for_pupils(views: &Views, look: &Look, engine: &Engine) -> String {
    one_file("pennyclip", &[SERVED, START], &Served::new("file", views, look), look, engine)
}

/// A page that needs no server and makes no request. `scripts` come after those of `PLAY` and `API`.
fn one_file(title: &str, scripts: &[&str], data: &impl Serialize, look: &Look, engine: &Engine) -> String {
    page(title, &[&[API], scripts].concat(), data, look, ONE_FILE_POLICY, &engine.elements())
}

/// The Play view alone, with every game on `boards` worked out. `None` if none of them will do.
pub fn offline(title: &str, boards: &[Board], look: &Look, notes: &mut Vec<String>) -> Result<Option<String>> {
    let kept = small_boards(boards);
    if let left @ 1.. = boards.iter().filter(|board| board.size() >= 2).count() - kept.len() {
        let limit = format!("{MAX_BOARDS} boards of {MAX_SQUARES} squares, {MAX_SIDE} to a side");
        notes.push(format!("play.html leaves out {}, past its limit of {limit}.", counted(left, "board")));
    }
    let shelf = lessons_shelf(title, boards);
    let tables = kept.into_iter().map(|board| play::worked_out(board, look)).collect::<Result<Vec<_>>>()?;
    if tables.is_empty() {
        return Ok(None);
    }
    Ok(Some(page(title, &[OFFLINE], &Offline { shelf, boards: tables }, look, POLICY, "")))
}

/// Those on which every game can be worked out in advance.
fn small_boards(boards: &[Board]) -> Vec<&Board> {
    let is_small =
        |board: &&Board| (2..=MAX_SQUARES).contains(&board.size()) && board.width().max(board.height()) <= MAX_SIDE;
    boards.iter().filter(is_small).take(MAX_BOARDS).collect()
}

/// The same for both kinds of play.html, so that each opens the games that the other saved.
fn lessons_shelf(title: &str, boards: &[Board]) -> String {
    let words: Vec<String> = small_boards(boards).into_iter().map(word_for).collect();
    format!("lesson ({title:?}, {words:?})")
}

/// `carried` is more elements, for the scripts to read.
fn page(title: &str, scripts: &[&str], data: &impl Serialize, look: &Look, policy: &str, carried: &str) -> String {
    let piece = |(name, scene)| format!("<g id=\"piece-{name}\">{}</g>", svg::group(&scene, Lettering::Outline));
    let color =
        |(color, scene)| format!("<g id=\"color-{}\">{}</g>", letter(color), svg::group(&scene, Lettering::Outline));
    format!(
        include_str!("assets/page.html"),
        language = look.wording.language(),
        needs_script = escape(&say!(look.wording, "page-needs-script")),
        title = escape(title),
        policy = policy,
        style = assets!("page.css", "pieces.css"),
        pieces = screen::pieces(look)
            .into_iter()
            .map(piece)
            .chain(screen::colors(look).into_iter().enumerate().map(color))
            .collect::<String>(),
        data = html::data("data", data) + &translations::element(&look.wording),
        carried = carried,
        script = html::script(&[&[PLAY], scripts].concat(), &look.wording, "page-"),
    )
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use regex::Regex;

    use super::*;

    #[test]
    fn the_scripts_say_just_the_messages_that_the_page_is_handed() {
        let handed = serde_json::to_value(Look::default().wording.for_script("page-")).unwrap();
        let handed: BTreeSet<&str> = handed["messages"].as_object().unwrap().keys().map(String::as_str).collect();
        let scripts = [PLAY, API, SERVED, START, lesson::SCRIPTS, OFFLINE, site::SITE].concat();
        let call = Regex::new(r#"\bsay\("?([^",)]*)"#).unwrap();
        let mut said: BTreeSet<&str> = call.captures_iter(&scripts).map(|it| it.get(1).unwrap().as_str()).collect();
        said.insert("page-needs-script");
        assert_eq!(said, handed);
    }
}
