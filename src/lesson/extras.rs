//! What a lesson writes beside its pages and slides: each figure on its own, and sheets to fill in.

use super::item::{Item, View};
use super::outline::Kind;
use super::resolve::Edition;
use crate::command::record::penny_headings;
use crate::document::{Prose, plain};
use crate::input::table;
use crate::plain_text::slug;
use crate::scene::Scene;
use crate::tiling::board::{Board, named};
use crate::tiling::grading::stem;
use crate::wording::{Wording, say};

const USUAL_GAMES: u8 = 11;

/// Named so that they sort in the lesson's order.
pub fn figures(edition: &Edition) -> Vec<(String, Scene)> {
    let mut figures = Vec::new();
    for (number, (call, worked)) in (1..).zip(edition.commands.iter().filter(|(call, _)| !call.is_on_screen())) {
        let name = format!("{number:02}-{}", slug(call.shape.name.as_deref().unwrap_or(&call.word)));
        let mut add = |kind: &str, scenes: Vec<&Option<Scene>>| {
            for (index, scene) in (1..).zip(scenes.iter().copied().flatten()) {
                let index = if scenes.len() > 1 { format!("-{index:02}") } else { String::new() };
                figures.push((format!("{}{kind}{index}", name.trim_end_matches('-')), scene.clone()));
            }
        };
        let command_block = &worked.command_block;
        add("-sheet", command_block.sheets.iter().map(|sheet| &sheet.scene).collect());
        for (kind, View { illustrations, runs, .. }) in
            [("", &command_block.shown)].into_iter().chain(command_block.answer.iter().map(|view| ("-answer", view)))
        {
            add(kind, illustrations.iter().map(|illustration| &illustration.keyed.scene).collect());
            add(&format!("{kind}-step"), runs.iter().flatten().map(|illustration| &illustration.keyed.scene).collect());
        }
    }
    figures
}

/// Each once, those with a record table first.
pub fn boards(edition: &Edition) -> Vec<Board> {
    let mut commands: Vec<_> = edition.commands.iter().collect();
    commands.sort_by_key(|(call, _)| call.recorded_games().is_none());
    let mut boards = Vec::new();
    for board in commands.iter().flat_map(|(_, worked)| &worked.boards) {
        if !boards.contains(board) {
            boards.push(board.clone());
        }
    }
    boards
}

/// The record sheet for `grade`, and a match file for each group's `boxing new`.
pub fn forms(editions: &[Edition], wording: &Wording) -> Vec<(String, String)> {
    let mut forms: Vec<(String, String)> = record_sheet(&editions[0], editions.len(), wording).into_iter().collect();
    for (group, edition) in (1..).zip(editions) {
        for (call, worked) in edition.commands.iter().filter(|(call, _)| group == 1 || call.varies()) {
            let prefix = if call.varies() && editions.len() > 1 { format!("group-{group:02}-") } else { String::new() };
            forms.extend(worked.forms.iter().map(|(name, text)| (format!("{prefix}{name}"), text.clone())));
        }
    }
    forms
}

/// Rows for the games of each `record`, or without one for the lesson's first board.
fn record_sheet(edition: &Edition, groups: usize, wording: &Wording) -> Option<(String, String)> {
    let recorded =
        edition.commands.iter().filter_map(|(call, worked)| Some((worked.boards.first()?, call.recorded_games()?)));
    let mut tables: Vec<_> = recorded.collect();
    if tables.is_empty() {
        tables.push((edition.commands.iter().find_map(|(_, worked)| worked.boards.first())?, USUAL_GAMES));
    }
    let stem = stem(edition).map(|stem| format!(": {stem} ...")).unwrap_or_default();
    let pennies = edition.commands.iter().filter_map(|(_, worked)| worked.recorded_pennies).max().unwrap_or(2);
    let mut head = vec![say!(wording, "sheet-group"), say!(wording, "sheet-board"), say!(wording, "record-game")];
    head.extend(penny_headings(pennies, wording));
    head.extend([say!(wording, "record-winner"), say!(wording, "sheet-conjecture") + &stem]);
    let mut rows = vec![head];
    for group in 1..=groups {
        for (board, games) in &tables {
            let row = |game: u8| {
                [
                    say!(wording, "worksheet-group", number = group),
                    wording.board_name(&named::word_for(board)),
                    game.to_string(),
                ]
                .into_iter()
                .chain(vec![String::new(); pennies + 2])
                .collect()
            };
            rows.extend((1..=*games).map(row));
        }
    }
    Some(("record-sheet.csv".into(), table::to_csv(&rows)))
}

/// The sentence that the lesson's tasks ask pupils to finish. With two, nobody can tell which an ending belongs to.
fn stem(edition: &Edition) -> Option<String> {
    let mut stems = stems(&edition.items);
    stems.dedup_by(|a, b| a.eq_ignore_ascii_case(b));
    <[String; 1]>::try_from(stems).ok().map(|[only]| only)
}

pub fn stems(items: &[Item]) -> Vec<String> {
    let of_item = |item: &Item| match item {
        Item::Prose(Prose::Paragraph(words)) => stem::within(&plain(words)).into_iter().collect(),
        Item::Prose(Prose::Lettered(parts)) => parts.iter().filter_map(|it| stem::within(&plain(&it.words))).collect(),
        Item::Block(Kind::Task { .. } | Kind::Worksheet | Kind::Quote, items) => stems(items),
        _ => Vec::new(),
    };
    items.iter().flat_map(of_item).collect()
}
