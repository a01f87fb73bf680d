//! The built-in lessons, in every language, against what they promise a teacher.

use super::{assert_fits, lesson, printed, try_lesson};
use crate::document::pages::Block;
use crate::document::pdf;
use crate::lesson::Shelf;

fn english(name: &str) -> &'static str {
    Shelf::files(name, None).unwrap()[0].1
}

fn all_texts() -> impl Iterator<Item = (String, &'static str)> {
    Shelf::all().map(|(language, files)| (format!("{language}/{}", files[0].0), files[0].1))
}

/// Each on one line.
fn paragraphs(text: &str) -> Vec<String> {
    let text = text.replace("::: notes\n", "\n").replace("::: answer\n", "\n");
    text.split("\n\n").map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

fn has_blank_table(blocks: &[Block]) -> bool {
    blocks.iter().any(|block| match block {
        Block::Table(table) => table.is_form(),
        Block::Task { body, .. } | Block::Aside(_, body) => has_blank_table(body),
        _ => false,
    })
}

#[test]
fn each_fits_its_slides_and_four_well_filled_sides() {
    let mut ill_filled = Vec::new();
    for ((name, text), paper) in all_texts().flat_map(|it| [(it.clone(), "letter"), (it, "a4")]) {
        let built = try_lesson(&text.replacen("---\n", &format!("---\npaper: {paper}\n"), 1)).unwrap();
        assert_eq!(built.notes, [""; 0], "{name}");
        assert_fits(&built.deck);
        assert!(!has_blank_table(&built.key.booklets[0].blocks), "{name}");
        let mut worksheet = built.worksheet;
        worksheet.booklets[0].blocks.retain(|block| !matches!(block, Block::Sheet(_)));
        let filled = pdf::filled_shares(&worksheet);
        if filled.len() > 4 || filled.iter().any(|&share| share < 0.7) {
            ill_filled.push(format!("{name} on {paper}: {filled:.2?}"));
        }
    }
    assert!(ill_filled.is_empty(), "{ill_filled:#?}");
}

#[test]
fn each_key_opens_with_a_plan() {
    for name in Shelf::names() {
        let parts = ["**Aims.**", "**Materials.**", "**Timing.**", "**Likely misconceptions.**", "**Extension.**"];
        assert!(parts.iter().all(|part| english(name).contains(part)), "{name}");
    }
}

#[test]
fn each_plan_adds_up_and_leaves_five_minutes_of_fifty() {
    for (name, text) in all_texts() {
        let plan = paragraphs(text).into_iter().find(|paragraph| paragraph.contains(" min)")).unwrap();
        let total: u32 =
            plan.split('(').skip(1).map(|part| part.split(' ').next().unwrap().parse::<u32>().unwrap()).sum();
        assert!(total <= 45 && plan.contains(&format!(" {total} minut")), "{name}: {total}");
    }
}

#[test]
fn check_accepts_every_wording_that_a_key_accepts() {
    let verdict = |claim: &str| printed(&lesson(&format!("```check \"{claim}\" --on 6x6```")).worksheet.booklets[0]);
    let (mut endings, mut rules) = (0, 0);
    for paragraph in Shelf::names().flat_map(|name| paragraphs(english(name))) {
        if paragraph.starts_with("Accept") {
            for ending in paragraph.split('"').skip(1).step_by(2) {
                let verdict = verdict(&format!("Pennies win exactly when {}", ending.trim_end_matches([',', '.'])));
                assert!(verdict.contains("Your rule works!"), "{ending}: {verdict}");
                endings += 1;
            }
        }
        for sentence in paragraph.to_lowercase().split('.') {
            let start = ["pennies win exactly when t", "paperclips win exactly when t"].map(|it| sentence.find(it));
            // The rule for one penny is about other boards.
            if let Some(rule) = start.into_iter().flatten().map(|at| &sentence[at..]).find(|it| !it.contains("penny")) {
                assert!(verdict(rule).contains("Your rule works!"), "{rule}");
                rules += 1;
            }
        }
    }
    assert!(endings >= 3 && rules >= 4, "{endings} {rules}");
}

/// The cells of the last row that starts with `label`, after it.
fn last_row(text: &str, label: &str) -> Vec<String> {
    let row = text.lines().rev().find_map(|line| line.strip_prefix(&format!("| {label} |"))).unwrap();
    row.split_terminator('|').map(|cell| cell.trim().replace('*', "")).collect()
}

#[test]
fn the_tables_that_keys_fill_in_are_right() {
    let worked = |body: String| printed(&lesson(&body).worksheet.booklets[0]);
    for first in ["(4,4)", "(2,4)", "(3,4)", "(2,5)"] {
        let row = last_row(english("redux"), first);
        let proof = worked(format!("{{{{g.winner}}}} win.\n```prove narrows {first} {} --name g --only 1```", row[0]));
        assert!(proof.starts_with(&row[3]), "{first}: {proof}");
    }
    let boxing = english("paper-boxing");
    let files = &boxing[boxing.find("```file").unwrap()..boxing.find("# How to play").unwrap()];
    let fields: String = (0..30).map(|n| format!("{{{{m.rounds.{}.values.{}}}}} ", n / 2, n % 2)).collect();
    let played = worked(format!("{files}{fields}\n```boxing replay match.txt --only 1 --name m```"));
    let played: Vec<i32> = played.split_whitespace().take(30).map(|number| number.parse().unwrap()).collect();
    let typed = last_row(boxing, "Winner").into_iter().zip(last_row(boxing, "Margin"));
    let leads = typed.map(|(winner, margin)| margin.parse::<i32>().unwrap() * if winner == "R" { 1 } else { -1 });
    assert_eq!(Vec::from_iter(leads), Vec::from_iter(played.chunks(2).map(|round| round[0] - round[1])));
}

#[test]
fn the_counts_that_keys_quote_are_right() {
    let found = |command: &str, fields: &[&str]| {
        let fields: Vec<String> = fields.iter().map(|field| format!("{{{{it.{field}}}}}")).collect();
        let text = format!("{} end\n```{command} --name it```", fields.join(" "));
        let words = printed(&lesson(&text).worksheet.booklets[0]);
        words.split_whitespace().take(fields.len()).map(String::from).collect::<Vec<_>>()
    };
    let covers = |game: &str| found(&format!("count {game}"), &["tilings"]).remove(0);
    let text = english("more-pennies");
    assert_eq!(last_row(text, "Covers"), Vec::from_iter((1..=6).map(|columns| covers(&format!("{columns}x2")))));
    let later = [6, 7, 8, 9, 10].map(|columns| covers(&format!("{columns}x2")));
    assert!(text.contains(&format!("{}, **{}**", later[..4].join(", "), later[4])));
    let fields = ["penny_wins", "placements", "cut_off.placements", "crowded.placements"];
    let fields = fields.map(|field| format!("balanced.{field}"));
    let strip = found("analyze 6x2 --pennies 4 --only 1", &fields.each_ref().map(String::as_str));
    let [lost, all, cut_off, crowded] = &strip[..] else { panic!("{strip:?}") };
    let note = format!(
        "Pennies win {lost} of the {all} placements with two on each color. They cut off a square in {cut_off}, so this \
         task has {crowded} answers."
    );
    assert!(paragraphs(text).iter().any(|paragraph| paragraph.contains(&note)), "{note}");
    assert_eq!(["2,2", "1,1", "2,1"].map(|penny| covers(&format!("3x3 {penny}"))), ["2", "4", "0"]);
    // Pupils find Golomb's center piece in their own covers only because there is no other cover.
    for penny in ["1,4", "3,4", "3,2"] {
        let game = format!("4x4 {penny} --piece L-tromino");
        assert!(english("trominoes").contains(&game) && covers(&game) == "1", "{game}");
    }
}

#[test]
fn a_cover_that_only_a_slide_shows_gives_nothing_away_on_paper() {
    let notes = |block: &str| {
        let text = format!("::: task\nLook.\n\n::: {block}\n```pennyclip\ndraw 2x2 --cover\n```\n:::\n:::\n");
        try_lesson(&text).unwrap().notes.join(" ")
    };
    assert!(notes("worksheet").contains("shows who wins") && !notes("slides").contains("shows who wins"));
}
