//! Larger text, larger paper, and a teacher's pictures with no color.

use super::{printed, try_lesson};
use crate::document::pages::{Block, Pages};
use crate::document::{Picture, fit};
use crate::scene::{Item, Segment, Stroke};

fn worksheet(settings: &str, body: &str) -> Pages {
    try_lesson(&format!("---\ntitle: Test\n{settings}\n---\n{body}\n")).unwrap().worksheet
}

fn pictures(pages: &Pages) -> Vec<&Picture> {
    Block::all(&pages.booklets[0].blocks).into_iter().flat_map(Block::pictures).map(|it| &*it.picture).collect()
}

/// Each piece of lettering in the figures, with its size on paper.
fn lettering(pages: &Pages) -> Vec<(&str, f32)> {
    let mut all = Vec::new();
    for picture in pictures(pages) {
        let scale = fit::scale(picture, fit::room(pages.area), pages.area);
        for item in &picture.scene.as_ref().unwrap().items {
            if let Item::Text(text) = item {
                all.push((&*text.content, scale * text.size));
            }
        }
    }
    all
}

fn commands(lines: &str) -> String {
    format!("```pennyclip\n{lines}\n```")
}

#[test]
fn a_boards_labels_grow_with_the_text() {
    for command in ["draw 4x4 1,1 4,4", "draw 8x8", "prove 4x4 1,1 2,1", "draw 4x4 --puzzles 6"] {
        for size in [14.0, 18.0, 24.0] {
            let pages = worksheet(&format!("text-size: {size}"), &commands(command));
            let mut lettering = lettering(&pages);
            assert!(!lettering.is_empty(), "{command}");
            // At 24 points the comb and its key of seven lines are taller than a page.
            let share = if command.starts_with("prove") && size == 24.0 { 0.65 } else { 0.8 };
            lettering.retain(|&(_, own)| own < share * size);
            assert!(lettering.is_empty(), "{command} at {size}: {lettering:?}");
        }
    }
}

#[test]
fn a_match_is_cut_to_fit_and_keeps_every_number() {
    let body = format!(
        "```file match.txt\n{}```\n{}",
        include_str!("../../../samples/match.txt"),
        commands("boxing replay match.txt")
    );
    let (usual, large) = (worksheet("", &body), worksheet("text-size: 24", &body));
    assert!(pictures(&large).len() > pictures(&usual).len());
    for picture in pictures(&large) {
        assert!(fit::scale(picture, fit::room(large.area), large.area) > 0.95 * large.area.zoom(), "{}", picture.alt);
    }
    let count = |pages, number: &str| lettering(pages).iter().filter(|(text, _)| *text == number).count();
    for number in (1..=15).map(|number| number.to_string()) {
        assert!(count(&large, &number) >= count(&usual, &number) && count(&usual, &number) > 0, "{number}");
    }
}

#[test]
fn grids_that_stand_one_under_another_are_cut_apart_across() {
    let cuts = |settings| {
        let (pages, mut cuts) = (worksheet(settings, &commands("boxing new --blank")), Vec::new());
        for block in &pages.booklets[0].blocks {
            let Block::Sheet(sheet) = block else { continue };
            for item in &sheet.scene.as_ref().unwrap().items {
                let Item::Stroke(path, Stroke { dash: Some(_), .. }) = item else { continue };
                let is_level = |line: &[Segment]| line[0].end().unwrap().y == line[1].end().unwrap().y;
                cuts.extend(path.pieces().map(|line| if is_level(line) { "across" } else { "down" }));
            }
        }
        cuts
    };
    assert_eq!(cuts(""), ["down", "across"]);
    assert_eq!(cuts("text-size: 18"), ["across", "across"]);
}

#[test]
fn a3_has_larger_text_unless_a_size_is_given() {
    let size = |settings| worksheet(settings, "Words.").area.size;
    assert_eq!(["paper: a4", "paper: a3", "paper: a3\ntext-size: 11"].map(size), [10.5, 14.0, 11.0]);
}

#[test]
fn every_size_asks_the_same_games() {
    let body = format!("::: task\nWho wins?\n{}\n:::", commands("draw 4x4 --puzzles 3"));
    let text = |settings| printed(&worksheet(settings, &body).booklets[0]);
    assert_eq!(text(""), text("text-size: 24\npaper: a3"));
}

#[test]
fn a_teachers_picture_has_color_only_in_the_color_theme() {
    let has_color = |theme: &str| {
        let pages = worksheet(&format!("theme: {theme}"), "![A map](districts.svg)");
        let (_, png, _) = pictures(&pages)[0].pixels(100.0, &mut Default::default()).unwrap();
        let pixels = image::load_from_memory(&png).unwrap().into_rgb8();
        pixels.pixels().any(|image::Rgb([red, green, blue])| red != green || green != blue)
    };
    assert_eq!(["color", "gray", "bw"].map(has_color), [true, false, false]);
}
