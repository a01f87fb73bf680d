//! The figures that a teacher's own handout needs: forced paperclips, labels, record tables and a lone grid.

use crate::Scratch;

fn description(scratch: &Scratch, line: &str) -> String {
    scratch.json(&format!("{line} --no-figures"))["boards"][0]["description"].as_str().unwrap().into()
}

fn live_svg(scratch: &Scratch, line: &str) -> String {
    scratch.run(&format!("{line} --text live -o -"))
}

#[test]
fn forced_paperclips_leave_an_odd_run() {
    let scratch = Scratch::new();
    for (game, run) in [
        ("2kx2 1,2 2k-1,2", "from (2,2) to (2k−2,2)"),
        ("2kx2 2k,1 1,2", "from (1,1) to (2k−1,1)"),
        ("8x2 2,1 6,1", "from (3,1) to (5,1)"),
        ("2x2 1,1 2,2", "the square (1,2) left over"),
    ] {
        let described = description(&scratch, &format!("draw {game} --forced"));
        assert!(described.contains(run), "{game}: {described}");
    }
    let general = "draw 2kx2 1,2 2k-1,2";
    assert_eq!(live_svg(&scratch, &format!("{general} --answer")), live_svg(&scratch, &format!("{general} --forced")));
    for game in ["2kx2 1,2 2k,2", "4x4 1,1 2,2", "2kx2m 1,1 2,2", "8x2 1,1"] {
        scratch.refuses(&format!("draw {game} --forced"), "two rows, and two pennies on one color");
    }
    scratch.refuses("draw 8x2 2,1 6,1 --forced --clip 7,1:8,1", "do not go with any others");
}

#[test]
fn labels_and_arrows_are_drawn_described_and_stay_text() {
    let scratch = Scratch::new();
    let line = "draw 4x4 1,4 --label 1,4 \"<b> & co\" --label c2 -1 --arrow 1,4:1,2:3,2";
    let described = description(&scratch, line);
    for words in ["“<b> & co” at (1,4)", "“-1” at (3,2)", "an arrow from (1,4) to (3,2)"] {
        assert!(described.contains(words), "{described}");
    }
    let svg = live_svg(&scratch, line);
    assert!(svg.contains("&lt;b&gt; &amp; co") && !svg.contains("<b>"), "{svg}");
    scratch.refuses("draw 4x4 --label 5,5 A", "`5,5` is off the board");
    scratch.refuses("draw 4x4 --label 1,1:2,2 A", "needs one square");
    scratch.refuses(&format!("draw 4x4 --label 1,1 {}", "a".repeat(81)), "limit of 80");
    scratch.refuses("draw 4x4 --arrow 1,1:1,1", "only one end");
    scratch.refuses(&format!("draw 4x4 --arrow {}", "1,1:2,2 ".repeat(101)), "limit of 100");
}

#[test]
fn record_tables_stand_side_by_side() {
    let scratch = Scratch::new();
    let size = |line: &str| {
        let svg = live_svg(&scratch, line);
        let view = svg.split("viewBox=\"").nth(1).unwrap().split('"').next().unwrap();
        let numbers: Vec<f32> = view.split(' ').map(|number| number.parse().unwrap()).collect();
        (numbers[2], numbers[3])
    };
    let (one, two) = (size("draw 4x4 --record 5"), size("draw 4x4 --record 5 + 4x4 --record 5"));
    assert!(two.0 > 1.9 * one.0 && (two.1 - one.1).abs() < 1.0, "{one:?} {two:?}");
    assert_eq!(size("draw 4x4 --record 10 --columns 2"), two);
    let text = scratch.run("draw 4x4 1,1 2,2 --record 3 + 6x6 1,1 2,1 --record 3 --no-figures");
    assert!(text.contains("(2,2). Pennies win.") && text.contains("(2,1). Paperclips win."), "{text}");
    scratch.refuses("draw 2kx2 --record 3", "fixed size");
    assert!(scratch.run("draw 4x4 1,1 --record 3 --no-figures").contains("Game, Penny and Winner"));
    scratch.refuses("draw 4x4 --record 3 --life-size", "two figures");
}

#[test]
fn a_grid_needs_only_its_numbers() {
    let scratch = Scratch::new();
    scratch.save("grid.txt", "START 9 2 14\r\n5 11 7 1\r\n15 3 12 8\r\n6 13 4 10\r\n");
    let [typed, saved] = ["--numbers 9 2 14 5 11 7 1 15 3 12 8 6 13 4 10", "grid.txt"]
        .map(|words| scratch.json(&format!("boxing draw {words} --no-figures")));
    assert_eq!((&typed["grids"], &typed["description"]), (&saved["grids"], &saved["description"]));
    assert!(typed["description"].as_str().unwrap().contains("15, 3, 12, 8"), "{typed}");
    let lawless = scratch.json("boxing draw --numbers 1 1 3 4 5 6 7 8 9 10 11 12 13 14 15 --no-figures");
    assert!(lawless["notes"].to_string().contains("repeats 1"), "{lawless}");
    scratch.refuses("boxing draw --numbers 1 2 3", "needs 15");
}
