//! Calls that are within every other limit, and need much memory. Past 2 GB they are refused.

use crate::Scratch;

#[test]
fn feedback_on_many_large_games_is_refused() {
    let scratch = Scratch::new();
    let games: String = (0..101).map(|game| format!("Group {game},a1,a2,pennies\n")).collect();
    scratch.save("games.csv", format!("Group,Penny 1,Penny 2,Winner\n{games}"));
    scratch.refuses("grade games.csv --board 100x100", "1,010,000 pictured squares is past the limit of 1,000,000");
}

#[test]
fn a_lesson_that_is_too_large_for_its_groups_is_refused() {
    let scratch = Scratch::new();
    let commands = |lines: &str| format!("```pennyclip\n{lines}\n```\n\n");
    for body in [
        format!("::: task\n{}:::\n", commands("draw 28x28 --puzzles 30")),
        commands("record 4x4 1,4 4,2 --games 60").repeat(10),
        "Who wins?\n\n".repeat(5000),
        "::: task lines=25\nWhy?\n:::\n\n".repeat(400),
    ] {
        scratch.save("a.md", format!("---\ntitle: Tiles\n---\n\n{body}"));
        scratch.refuses("lesson a.md --groups 40", "past the limit of 1,500 MB");
    }
}

#[test]
fn a_lesson_cannot_repeat_a_large_file_or_field_without_end() {
    let scratch = Scratch::new();
    scratch.run("draw 2x2 --dpi 10 -o a.png");
    scratch.save("a.png", [scratch.bytes("a.png"), vec![0; 10_000_000]].concat());
    let proof = "```pennyclip\nprove 4x4 1,1 4,4 --name g\n```\n\n";
    for (body, complaint) in [
        ((0..20).map(|n| format!("![Board {n}](a.png)\n\n")).collect::<String>(), "past the limit of 1,500 MB"),
        (format!("{proof}{}", "{{g.reason}}\n\n".repeat(13_000)), "the fields are past the limit"),
    ] {
        scratch.save("a.md", format!("---\ntitle: Tiles\n---\n\n{body}"));
        scratch.refuses("lesson a.md", complaint);
    }
}

#[test]
fn a_lesson_of_heavy_pictures_gives_the_same_files_made_one_at_a_time() {
    let scratch = Scratch::new();
    scratch.run("draw 2x2 --dpi 10 -o a.png");
    scratch.save("a.md", "# Tiles\n\n![A board](a.png)\n\n```pennyclip\nprove 4x4 1,1 4,4\n```\n");
    let light = scratch.json("lesson a.md -o out");
    scratch.save("a.png", [scratch.bytes("a.png"), vec![0; 9_000_000]].concat());
    assert_eq!(scratch.json("lesson a.md -o out"), light);
    assert!(scratch.bytes("out/key.pdf").starts_with(b"%PDF") && scratch.bytes("out/key.docx").len() > 9_000_000);
}
