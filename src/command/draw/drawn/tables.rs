//! `draw --record`: record tables in place of boards.

use super::DrawnBoard;
use crate::command::record::RecordTable;
use crate::figure::{Look, panel, record};
use crate::scene::Scene;
use crate::storyboard::describe;
use crate::wording::{Wording, say};

/// As many as fit across a page.
const USUAL_COLUMNS: usize = 2;

/// A table that is alone runs on into as many as there are `columns`.
pub fn scene(boards: &[DrawnBoard], columns: Option<usize>, look: &Look) -> Scene {
    let wording = &look.wording;
    let mut tabled = boards.iter().filter(|board| board.table.is_some()).map(|board| &board.diagram.board);
    let first = tabled.next();
    let needs_titles = tabled.any(|board| Some(board) != first);
    let mut scenes = Vec::new();
    for board in boards {
        let Some(table) = &board.table else {
            let look = Look { width: None, height: None, ..look.clone() };
            scenes.push(panel::alone(&board.diagram, board.caption.as_deref(), &look));
            continue;
        };
        let title = board.caption.clone().or(needs_titles.then(|| describe(&board.diagram, wording).0));
        let (title, rows) = (title.as_deref().filter(|_| look.captions), table.rows(wording));
        let (headings, parts) = (table.headings(wording), columns.filter(|_| boards.len() == 1).unwrap_or(1));
        scenes.extend(rows.chunks(rows.len().div_ceil(parts)).map(|rows| record::table(title, &headings, rows, look)));
    }
    let descriptions: Vec<String> = boards.iter().map(|board| description(board, wording)).collect();
    let title = say!(wording, "record-title", count = boards.iter().filter(|it| it.table.is_some()).count());
    let are_narrow = boards.iter().flat_map(|board| &board.table).all(RecordTable::is_narrow);
    let columns = columns.unwrap_or(if are_narrow { USUAL_COLUMNS } else { 1 });
    record::in_rows(scenes, columns).described(title, descriptions.join(" "))
}

/// What a screen reader says of a table, or of a board.
pub fn description(board: &DrawnBoard, wording: &Wording) -> String {
    let Some(table) = &board.table else { return describe(&board.diagram, wording).1 };
    let (board, columns) = (wording.board(&board.diagram.board), wording.all_of(table.headings(wording)));
    let description = say!(wording, "record-description", count = table.games, board = board, columns = columns);
    match &table.example.game.pennies[..] {
        [] => description,
        pennies => {
            let (squares, headline) = (wording.all_of(pennies), wording.headline(table.example.winner()));
            say!(
                wording,
                "record-description-example",
                table = description,
                pennies = pennies.len(),
                squares = squares,
                headline = headline
            )
        }
    }
}
