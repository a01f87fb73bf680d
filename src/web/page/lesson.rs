//! play.html where the engine is at hand: the lesson itself.

use serde::Serialize;

use super::{API, Engine, ONE_FILE_POLICY, SERVED, Served, Views, lessons_shelf, page};
use crate::figure::Look;
use crate::tiling::board::Board;
use crate::tiling::board::named::word_for;
use crate::web::api::require_playable;

pub(super) const SCRIPTS: &str = concat!(
    include_str!("assets/lesson-activities.js"),
    include_str!("assets/lesson-writing.js"),
    include_str!("assets/lesson-sketch.js"),
    include_str!("assets/lesson-claim.js"),
    include_str!("assets/lesson-page.js"),
    include_str!("assets/lesson-hand-in.js"),
    include_str!("assets/lesson-view.js"),
    include_str!("assets/lesson.js"),
);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<Lesson> {
    #[serde(flatten)]
    served: Served,
    /// For the menu of boards.
    boards: Vec<String>,
    /// How the shelf of any lesson with this title starts.
    shelves_of_title: String,
    lesson: Lesson,
}

/// `lesson` is `Lesson` in lesson-types.js.
pub fn write(
    title: &str,
    lesson: &impl Serialize,
    boards: &[Board],
    views: &Views,
    look: &Look,
    engine: &Engine,
) -> String {
    let playable = boards.iter().filter(|board| board.size() >= 2 && require_playable(board).is_ok());
    let data = Data {
        served: Served::new(&lessons_shelf(title, boards), views, look),
        boards: playable.map(word_for).collect(),
        shelves_of_title: format!("lesson ({title:?}, "),
        lesson,
    };
    let carried = format!("<style>\n{}</style>\n{}", include_str!("assets/lesson.css"), engine.elements());
    page(title, &[API, SERVED, SCRIPTS], &data, look, ONE_FILE_POLICY, &carried)
}
