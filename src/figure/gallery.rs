//! Many small pictures of one board, numbered, in groups, on pages.

use std::cmp::Reverse;

use super::{Look, panel};
use crate::scene::{Align, Point, Scene, point};
use crate::storyboard::diagram::Diagram;
use crate::wording::say;

/// In points: between boards, and round the page.
const GUTTER: f32 = 8.0;
const EDGE: f32 = 4.0;
/// What a board needs beside its squares, and under them for its number.
const MARGINS: Point = point(8.0 + GUTTER, 20.0 + GUTTER);
const TITLE_ROOM: f32 = 44.0;
const HEADING_ROOM: f32 = 22.0;
/// The side of a square: the least at which a paperclip is still one, a comfortable one, and the most.
const SMALLEST: f32 = 10.0;
const AMPLE: f32 = 14.0;
const LARGEST: f32 = 26.0;

pub struct Group {
    /// May be empty.
    pub heading: String,
    /// At least one, each with what a screen reader says of it.
    pub boards: Vec<(Diagram, String)>,
}

/// The boards as large as one `page` allows, or on several if that would be too small. `summary` may be empty.
pub fn pages(
    title: &str,
    summary: &str,
    groups: &[Group],
    page: Point,
    columns: Option<usize>,
    look: &Look,
) -> Vec<Scene> {
    let width = look.within_page(page.x) - 2.0 * EDGE;
    let (columns, mut side) = arrange(groups, point(width, page.y), columns);
    let pages = |side| set_out([title, summary], groups, point(width, page.y), columns, side, look);
    // The room that words take was only reckoned, so a page may just run over.
    while side > SMALLEST && pages(side).len() > 1 {
        side = SMALLEST.max(0.93 * side);
    }
    pages(side)
}

fn set_out(
    [title, summary]: [&str; 2],
    groups: &[Group],
    page: Point,
    columns: usize,
    side: f32,
    look: &Look,
) -> Vec<Scene> {
    let are_numbered = look.captions && groups.iter().map(|group| group.boards.len()).sum::<usize>() > 1;
    let draw = |diagram: &Diagram, number: usize| {
        panel::draw(diagram, are_numbered.then_some(&number.to_string()[..]), side, 0.0, look)
    };
    let cell = draw(&groups[0].boards[0].0, 1);
    let pitch = point(cell.width + GUTTER, cell.height + GUTTER);
    let boards_width = pitch.x * columns as f32 - GUTTER;
    let width = if look.captions { boards_width.max(page.x) } else { boards_width };

    let blank = || Scene::new(width + 2.0 * EDGE, EDGE).described(title, format!("{title}."));
    let write = |scene: &mut Scene, words: &str, style| {
        if look.captions && !words.is_empty() {
            scene.height += scene.paragraph(words, point(EDGE, scene.height), width, Align::Center, style) + 3.0;
        }
    };
    let (mut pages, mut scene, mut number) = (Vec::new(), blank(), 0);
    write(&mut scene, title, look.bold(look.theme.ink, 14.0));
    write(&mut scene, summary, look.regular(look.theme.ink, look.small_print(10.5)));
    scene.description += &format!(" {summary}");
    for group in groups {
        for (row, boards) in group.boards.chunks(columns).enumerate() {
            let has_heading = row == 0 && !group.heading.is_empty();
            if number > 0 && scene.height + cell.height + if has_heading { HEADING_ROOM } else { 0.0 } > page.y + GUTTER
            {
                pages.push(std::mem::replace(&mut scene, blank()));
            } else if number > 0 {
                scene.allow_break();
            }
            if has_heading {
                scene.height += GUTTER / 2.0;
                write(&mut scene, &group.heading, look.bold(look.theme.ink, look.small_print(10.0)));
                scene.description += &format!(" {}", group.heading);
            }
            let across = if group.boards.len() < columns { boards.len() } else { columns };
            let left = EDGE + (width + GUTTER - pitch.x * across as f32) / 2.0;
            for (column, (diagram, words)) in boards.iter().enumerate() {
                number += 1;
                scene.place(draw(diagram, number), point(left + pitch.x * column as f32, scene.height), 1.0);
                scene.description +=
                    &format!(" {}", say!(look.wording, "covers-described", number = number, pieces = words));
            }
            scene.height += pitch.y;
        }
    }
    pages.push(scene);
    pages
}

/// How many boards go in a row, and the side of their squares.
fn arrange(groups: &[Group], room: Point, columns: Option<usize>) -> (usize, f32) {
    let board = &groups[0].boards[0].0.board;
    let squares = point(board.width().into(), board.height().into());
    let longest = groups.iter().map(|group| group.boards.len()).max().unwrap_or(1);
    let headings = groups.iter().filter(|group| !group.heading.is_empty()).count();
    let rows = |columns: usize| groups.iter().map(|group| group.boards.len().div_ceil(columns)).sum::<usize>();
    let across = |columns: usize| ((room.x + GUTTER) / columns as f32 - MARGINS.x) / squares.x;
    let height = room.y - TITLE_ROOM - HEADING_ROOM * headings as f32;
    let side = |columns: usize| across(columns).min((height / rows(columns) as f32 - MARGINS.y) / squares.y);
    // Squares large enough, then the fewest rows, then the fewest empty places.
    let merit = |&columns: &usize| {
        (side(columns) >= SMALLEST, side(columns).min(AMPLE) as i32, Reverse(rows(columns)), Reverse(columns))
    };
    let legible = || (1..=longest).take_while(|&columns| columns == 1 || across(columns) >= SMALLEST);
    let best = legible().max_by_key(merit).filter(|&columns| side(columns) >= SMALLEST);
    let columns = columns.map(|columns| columns.min(longest)).or(best).or(legible().last()).unwrap_or(1);
    let tallest = (height - MARGINS.y) / squares.y;
    (columns, side(columns).max(SMALLEST.min(across(columns)).min(tallest)).clamp(4.0, LARGEST))
}
