//! `--piece`, in every command that takes it.

use serde_json::{Value, json};

use crate::Scratch;

#[test]
fn a_coloring_proof_is_told_checked_and_drawn_in_steps() {
    let scratch = Scratch::new();
    let text = scratch.run("prove 8x8 1,1 --piece ### -o proof");
    assert!(text.starts_with("There is no cover.\n"), "{text}");
    assert!(text.contains("exactly 21 squares of color B. But the board has 22."), "{text}");
    let steps = ["01-board", "02-color", "03-one-piece", "04-count", "05-conclusion"];
    assert_eq!(scratch.list("proof")[1..], steps.map(|name| format!("step-{name}.svg")));

    let proof = scratch.json("prove 8x8 1,1 --piece straight-tromino --no-figures");
    assert_eq!(
        [&proof["winner"], &proof["method"], &proof["tiling"]],
        [&json!("pennies"), &json!("coloring"), &Value::Null]
    );
    let weights = proof["coloring"]["weights"].as_array().unwrap();
    assert_eq!(weights.iter().map(|entry| entry[2].as_i64().unwrap()).sum::<i64>(), -3);
}

#[test]
fn a_proof_by_oddness_says_that_the_count_is_even() {
    let scratch = Scratch::new();
    for (piece, count) in [("T4", 50), ("L4", 50), ("S4", 52)] {
        let text = scratch.run(&format!("prove 10x10 --piece {piece} --no-figures"));
        assert!(text.contains(&format!("{count} shaded squares, and {count} is an even number.")), "{text}");
    }
    assert!(scratch.run("prove 10x10 --piece T4 --no-figures --lang es").contains("y 50 es un número par."));
}

#[test]
fn in_black_and_white_a_try_is_not_drawn_over_hatching() {
    let scratch = Scratch::new();
    let strokes = |step| {
        scratch.run(&format!("prove 10x10 --piece T4 --theme bw --only {step} -o {step}.svg"));
        scratch.text(&format!("{step}.svg")).matches('M').count()
    };
    assert!(strokes(5) < strokes(2));
}

#[test]
fn a_search_alone_and_a_search_cut_short_say_just_that() {
    let scratch = Scratch::new();
    let searched = scratch.json("prove 6x5 5,3 4,4 1,3 --piece L-tromino");
    assert_eq!(
        [&searched["winner"], &searched["method"], &searched["coloring"]],
        [&json!("pennies"), &json!("search"), &Value::Null]
    );
    let stopped = scratch.json("prove 9x9 --piece L-tromino --time-limit 0");
    assert_eq!([&stopped["winner"], &stopped["method"]], [&Value::Null, &json!("unknown")]);
}

#[test]
fn golombs_induction_is_for_the_users_own_penny() {
    let scratch = Scratch::new();
    let proof = scratch.json("prove 16x16 3,14 --piece L3 --method induction -o proof");
    assert_eq!((&proof["method"], proof["tiling"].as_array().unwrap().len()), (&json!("induction"), 85));
    assert!(scratch.text("proof/step-02-quarters.svg").contains("the penny on (3,14)"));
    scratch.refuses("prove 7x7 1,1 --piece L3 --method induction", "Golomb's induction needs");
}

#[test]
fn the_domino_is_the_main_game() {
    let scratch = Scratch::new();
    assert_eq!(scratch.run("prove 4x4 1,1 2,1 --piece ## --no-figures"), scratch.run("prove 4x4 1,1 2,1 --no-figures"));
    assert_eq!(scratch.json("count 8x8 --piece domino")["tilings"], "12988816");
    let lost = scratch.json("prove 2x2 1,1 2,2 --piece domino --no-figures");
    assert_eq!(lost["coloring"], json!({ "weights": [[2, 1, -1], [1, 2, -1]], "modulus": null }));
}

#[test]
fn covers_are_counted_and_drawn() {
    let scratch = Scratch::new();
    assert!(scratch.run("count 9x9 --piece ##/#.").starts_with("The 9 × 9 board has 1,193,600 covers by L-trominoes."));
    assert_eq!(scratch.json("count 4x3 --piece L3 --all")["covers"].as_array().unwrap().len(), 4);
    let sample = |seed| scratch.json(&format!("count 6x6 --piece L3 --sample 3 --seed {seed}"))["covers"].clone();
    assert_eq!(sample(1), sample(1));
    assert_ne!(sample(1), sample(2));
}

#[test]
fn analysis_maps_the_squares_that_can_be_left_bare() {
    let scratch = Scratch::new();
    let analysis = scratch.json("analyze 8x8 --piece ###");
    assert_eq!([&analysis["pennies"], &analysis["placements"], &analysis["paperclip_wins"]], [1, 64, 4]);
    assert_eq!(analysis["map"]["paperclips_win"], json!([[3, 3], [6, 3], [3, 6], [6, 6]]));
    assert!(scratch.run("analyze 4x4 --piece ### --pennies 2 --no-figures").contains("not a multiple of 3"));
}

#[test]
fn puzzles_mix_winners_as_far_as_the_board_allows() {
    let scratch = Scratch::new();
    let wins = |line| {
        let boards = scratch.json(line)["boards"].as_array().unwrap().clone();
        boards.iter().filter(|board| board["winner"] == "paperclips").count()
    };
    assert_eq!(wins("draw 5x5 --piece L3 --puzzles 6"), 3);
    assert_eq!(wins("draw 5x5 --piece I3 --puzzles 6"), 1);
    assert_eq!(wins("draw 4x4 --piece L3 --puzzles 6"), 6);
    scratch.refuses("draw 5x5 --piece I3 --puzzles 6 --paperclip-wins 3", "1 of the 25 placements");
    scratch.refuses("draw 5x5 --piece I3 --puzzles 6 --paperclip-wins 3", "try --paperclip-wins 1");
    scratch.refuses("draw 4x4 --piece L3 --puzzles 6 --paperclip-wins 3", "every one of the 16 placements tried has");
    scratch.refuses("draw 4x4 --piece L3 --puzzles 6 --paperclip-wins 3", "try --paperclip-wins 6");
    scratch.refuses("draw 2x2 --piece L3 --puzzles 6", "try --puzzles 4");
}

#[test]
fn a_lesson_can_ask_about_another_piece() {
    let scratch = Scratch::new();
    let commands = [
        "prove 5x5 2,3 --piece L3",
        "count 4x3 --piece L3 --all",
        "analyze 5x5 --piece I3",
        "draw 4x4 1,1 --piece L3 --answer",
        "draw 5x5 --piece L3 --puzzles 2",
    ];
    let tasks = commands.map(|command| format!("::: task\nTry it.\n\n```pennyclip\n{command}\n```\n:::\n\n"));
    scratch.save("pieces.md", format!("# Trominoes\n\n{}", tasks.concat()));
    scratch.run("lesson pieces.md -o out");
    let slides = scratch.text("out/slides.html");
    assert!(slides.contains("covers at most 1 shaded square") && slides.contains("There is a cover"));
    assert!(!slides.contains("Paperclips win"));
}

#[test]
fn bad_pieces_and_jobs_past_a_limit_are_refused() {
    let scratch = Scratch::new();
    for (line, complaint) in [
        ("prove 4x4 --piece #./.# --json", "falls into 2 parts"),
        ("count 6x6 --piece ###/###", "has 6 squares, which is past the limit of 5"),
        ("analyze 4x4 --piece tromino", "choose one: straight-tromino, L-tromino"),
        ("draw 4x4 --piece banana", "`banana` is not a piece"),
        ("prove 8x8 --piece straight tromino", "put quotes round"),
        ("prove 8x8 --piece square tetromino", "a piece or a file name, put quotes round"),
        ("prove 66x66 --piece L3", "past the limit of 4,096"),
        ("count 18x18 --piece L3", "18 squares across is past the limit of 16"),
        ("count 200x3 --piece L3", "past the limit of 400"),
        ("count 6x2 --piece L3 --grouped", "only covers by dominoes"),
        ("analyze 10x10 --piece T4 --pennies 4", "3,921,225 placements of 4 pennies are past the limit"),
        ("prove 4x4 1,1 --piece L3 --method matching", "only games with dominoes"),
        ("draw 4x4 1,1 --piece L3 --paths", "--paths"),
        ("draw 2kx2 --piece L3", "a fixed size"),
        ("draw 8x8 1,1 --piece I3 --cover", "there is no cover to draw"),
        ("draw 4x4 1,1 --piece L3 --coloring", "there is no coloring to draw"),
    ] {
        scratch.refuses(line, complaint);
    }
}
