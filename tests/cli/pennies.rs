//! Any number of pennies: in `analyze`, puzzles and record tables, and on odd boards.

use serde_json::{Value, json};

use crate::Scratch;

fn squares(list: &Value) -> Vec<[u8; 2]> {
    serde_json::from_value(list.clone()).unwrap()
}

fn is_dark([x, y]: [u8; 2]) -> bool {
    (x + y).is_multiple_of(2)
}

fn games(scratch: &Scratch, words: &str) -> Vec<Value> {
    scratch.json(&format!("draw {words} --no-figures"))["boards"].as_array().unwrap().clone()
}

#[test]
fn one_penny_leaves_a_cover_just_on_the_color_of_the_corners() {
    let scratch = Scratch::new();
    for (side, wins) in [(1, 1), (3, 5), (5, 13), (7, 25)] {
        let report = scratch.json(&format!("analyze {side}x{side} --pennies 1"));
        assert_eq!([&report["placements"], &report["paperclip_wins"]], [side * side, wins]);
        let bare = squares(&report["map"]["paperclips_win"]);
        assert!(bare.len() == wins && bare.into_iter().all(is_dark));
        assert_eq!(report["notes"], json!([]));
    }
}

/// The counts were found by a separate brute force.
#[test]
fn four_pennies_can_leave_equal_colors_and_still_win() {
    let scratch = Scratch::new();
    for (board, balanced, cut_off, crowded) in [("4x4", 784, 80, 0), ("8x8", 246_016, 1856, 0), ("6x2", 225, 38, 32)] {
        let report = scratch.json(&format!("analyze {board} --pennies 4 --no-figures"));
        let (split, lost) = (&report["by_colors"][2], &report["balanced"]);
        assert_eq!([&split["dark"], &split["placements"], &split["penny_wins"]], [2, balanced, cut_off + crowded]);
        assert_eq!([&lost["cut_off"]["placements"], &lost["crowded"]["placements"]], [cut_off, crowded]);
        assert_eq!(report["paperclip_wins"], balanced - cut_off - crowded);
    }
    scratch.run("analyze 6x2 --pennies 4 -o out");
    assert_eq!(scratch.list("out"), ["index.html", "step-01-map.svg", "step-02-cut-off.svg", "step-03-crowded.svg"]);
}

#[test]
fn the_map_of_the_last_penny_agrees_with_prove() {
    let scratch = Scratch::new();
    let map = &scratch.json("analyze 6x2 c1 c2 d1 --pennies 4 --no-figures")["map"];
    assert_eq!(map["exceptions"], json!([[1, 1], [2, 2]]));
    for (list, winner) in [("pennies_win", "pennies"), ("paperclips_win", "paperclips")] {
        for last in map[list].as_array().unwrap() {
            assert_eq!(scratch.json(&format!("prove 6x2 c1 c2 d1 {last} --no-figures"))["winner"], winner, "{last}");
        }
    }
}

#[test]
fn an_odd_board_is_no_mistake() {
    let scratch = Scratch::new();
    for call in ["prove 5x5 3,2", "count 5x5 3,3", "draw 5x5", "draw 5x5 --puzzles 4", "analyze 5x5 --pennies 3"] {
        assert_eq!(scratch.json(&format!("{call} --no-figures"))["notes"], json!([]), "{call}");
    }
    assert!(scratch.run("analyze 5x5 --no-figures").contains("`--pennies 1`"));
}

#[test]
fn puzzles_have_the_pennies_asked_for_and_the_winners_that_prove_gives() {
    let scratch = Scratch::new();
    for (board, flag, count) in [("5x5", "", 1), ("5x5", "--pennies 3", 3), ("6x6", "--pennies 4", 4)] {
        let mut balanced_losses = 0;
        let all = games(&scratch, &format!("{board} --puzzles 6 {flag}"));
        assert_eq!(all.iter().filter(|game| game["winner"] == "paperclips").count(), 3);
        for game in all {
            let proof = scratch.json(&format!("prove {board} {} --no-figures", game["pennies"]));
            assert_eq!((squares(&game["pennies"]).len(), &game["winner"]), (count, &proof["winner"]));
            balanced_losses += usize::from(proof["winner"] == "pennies" && proof["method"] != "colors");
        }
        assert!(count != 4 || balanced_losses >= 2);
    }
    assert_eq!(games(&scratch, "3x3 --every-placement --pennies 1").len(), 9);
    assert_eq!(games(&scratch, "3x2 --every-placement --pennies 4").len(), 15);
}

#[test]
fn seeds_keep_their_games() {
    let scratch = Scratch::new();
    for (words, pennies) in [
        ("4x4 --puzzles 3 --seed 5", json!([[[2, 4], [4, 4]], [[1, 2], [4, 2]], [[2, 1], [2, 4]]])),
        ("12x12 --puzzles 3 --seed 2", json!([[[4, 6], [10, 6]], [[4, 1], [7, 1]], [[8, 12], [10, 1]]])),
        ("5x5 --puzzles 2 --paperclip-wins 0", json!([[[3, 5], [4, 5]], [[1, 4], [3, 2]]])),
        ("6x6 --puzzles 2 --pennies 4", json!([[[1, 2], [1, 3], [1, 4], [4, 2]], [[3, 5], [4, 4], [5, 6], [6, 5]]])),
    ] {
        assert_eq!(Value::from_iter(games(&scratch, words).iter().map(|game| game["pennies"].clone())), pennies);
    }
}

#[test]
fn grade_reads_the_record_sheet_of_a_lesson() {
    for (records, language, rows) in [
        ("record 5x5 3,3 --games 1", "en", &["a1,paperclips"][..]),
        ("record 5x5 --pennies 1 --games 1", "es", &["b1,monedas"]),
        ("record 4x4 --pennies 4 --games 1", "en", &["a2,b1,c3,d4,pennies"]),
        ("record 5x5 3,3 --games 1\nrecord 4x4 --pennies 4 --games 1", "en", &["b1,,,,pennies", "a1,b1,c1,d1,clips"]),
    ] {
        let scratch = Scratch::new();
        scratch.save("a.md", format!("---\ntitle: A\n---\n::: task\nPlay.\n```pennyclip\n{records}\n```\n:::\n"));
        scratch.run(&format!("lesson a.md --language {language} -o out"));
        let blank = scratch.text("out/record-sheet.csv");
        let (head, games) = blank.split_once('\n').unwrap();
        let filled =
            games.lines().zip(rows).map(|(game, row)| format!("\n{},{row},", game.trim_end_matches([',', '"'])));
        scratch.save("filled.csv", head.to_string() + &String::from_iter(filled));
        let graded = scratch.json("grade filled.csv --no-figures");
        let marks: Vec<&Value> = graded["rows"].as_array().unwrap().iter().map(|row| &row["status"]).collect();
        assert_eq!(marks, vec!["right"; rows.len()], "{records}: {graded}");
    }
}

#[test]
fn a_conjecture_is_about_as_many_pennies_as_its_group_played_with() {
    let scratch = Scratch::new();
    let sheet = [
        "Group,Board,Pennies,Winner,Conjecture",
        "One,5x5,a1,paperclips,paperclips win exactly when the penny is on a dark square",
        "One,4x4,a2 b1 c3 d4,pennies,",
        "Four,4x4,a2 b1 c3 d4,pennies,pennies win if they are on the same color",
        "Said,5x5,a1,paperclips,with two pennies the pennies always win",
        "Two,4x4,a1 b1,paperclips,paperclips win exactly when they are on different colors",
        "Two,5x5,a1,paperclips,",
    ];
    scratch.save("sheet.csv", sheet.join("\n"));
    let graded = scratch.json("grade sheet.csv --no-figures");
    for (group, opening) in
        [("One", "with one penny"), ("Four", "with four"), ("Said", "pennies"), ("Two", "paperclips")]
    {
        let group = graded["groups"].as_array().unwrap().iter().find(|it| it["name"] == group).unwrap();
        let conjecture = &group["conjectures"][0];
        assert!(conjecture["read_as"].as_str().unwrap().starts_with(opening), "{conjecture}");
        let verdict = conjecture["feedback"]["verdict"].as_str().unwrap();
        assert!(["right", "half_said", "incomplete"].contains(&verdict), "{conjecture}");
    }
}

#[test]
fn too_many_pennies_and_stray_ones_are_refused() {
    let scratch = Scratch::new();
    for (call, complaint) in [
        ("analyze 8x8 --pennies 7", "621,216,192 placements of 7 pennies are past the limit of 200,000,000"),
        ("analyze 100x100 --pennies 8", "past the limit of 200,000,000"),
        ("analyze 4x4 --pennies 9", "limit of 8"),
        ("analyze 4x4 --pennies 0", "from 1"),
        ("analyze 2x1 --pennies 3", "no room for 3 pennies"),
        ("analyze 5x5 1,1 --pennies 1", "no other penny"),
        ("analyze 4x4 1,1 --pennies 4", "give 3 squares"),
        ("draw 4x4 --pennies 4", "is for puzzles"),
        ("draw 2x1 --puzzles 1 --pennies 3", "no room for 3 pennies"),
        ("draw 100x100 --every-placement --pennies 8", "past the limit of 120 boards"),
        ("draw 4x4 1,1 --record 3 --pennies 4", "its example has 1"),
    ] {
        scratch.refuses(call, complaint);
    }
}
