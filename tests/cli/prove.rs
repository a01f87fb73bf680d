use serde_json::json;

use crate::Scratch;

#[test]
fn the_main_job_prints_a_cover_and_writes_its_steps() {
    let scratch = Scratch::new();
    let text = scratch.run("prove 4x2 1,1 b1");
    assert!(text.starts_with("Paperclips win.\nThe board has a circuit"), "{text}");
    assert!(text.contains(" 2  (===) (===)\n 1  1¢ 1¢ (===)\n"), "{text}");
    let files = scratch.list("output/prove-4x2-1-1-b1");
    assert_eq!((files.len(), &files[0][..], &files[4][..]), (8, "index.html", "step-04-circuit.svg"));
    let page = scratch.text("output/prove-4x2-1-1-b1/index.html");
    assert!(files[1..].iter().all(|name| page.contains(name)) && !page.contains("http"));
}

#[test]
fn json_holds_the_whole_argument() {
    let answer = Scratch::new().json("prove 4x2 1,1 4,1 --no-figures");
    assert_eq!((&answer["winner"], &answer["method"]), (&json!("paperclips"), &json!("circuit")));
    assert_eq!(answer["circuit"]["squares"], json!([[1, 2], [2, 2], [3, 2], [4, 2], [4, 1], [3, 1], [2, 1], [1, 1]]));
    assert_eq!(answer["paths"], json!([[[3, 1], [2, 1]], [[1, 2], [2, 2], [3, 2], [4, 2]]]));

    let answer = Scratch::new().json("prove #### 2,1 3,1 --no-figures");
    assert_eq!((&answer["winner"], &answer["circuit"]["status"]), (&json!("pennies"), &json!("none")));
    assert_eq!(answer["obstruction"]["neighbors"], json!([]));
}

#[test]
fn a_board_that_cannot_be_split_into_loops_shows_its_shortage() {
    let top = "##########/##########/.#########/##.#######/##########";
    let answer = Scratch::new().json(&format!("circuit {top}/#####.####/##.#######/.###..####/###.######/#####..###"));
    let squares = [[2, 1], [4, 1], [1, 2], [3, 2], [2, 3], [4, 3]];
    assert_eq!(answer["circuit"]["shortage"], json!({"squares": squares, "needed": 12, "available": 11}));
}

#[test]
fn each_missing_circuit_has_its_reason() {
    for (board, reason) in [
        ("##", "at least 4 squares"),
        ("##.##/##.##", "separate pieces"),
        ("3x3", "5 dark and 4 light"),
        ("####/.##.", "dead end"),
        ("##..##/######", "only way between"),
        ("aztec:3", "loop of only"),
    ] {
        let answer = Scratch::new().json(&format!("circuit {board}"));
        assert_eq!(answer["circuit"]["status"], "none");
        assert!(answer["circuit"]["reason"].as_str().unwrap().contains(reason), "{board}: {answer}");
    }
}

#[test]
fn out_of_time_the_circuit_is_unknown_and_the_winner_is_not() {
    let board = ["#".repeat(40), "#".repeat(38)].map(|row| vec![row; 20].join("/")).join("/");
    let answer = Scratch::new().json(&format!("prove {board} 1,1 2,1 --time-limit 0 --no-figures"));
    assert_eq!((&answer["circuit"]["status"], &answer["winner"]), (&json!("unknown"), &json!("paperclips")));
}

#[test]
fn past_the_figure_limit_the_answer_comes_with_a_note() {
    let scratch = Scratch::new();
    let text = scratch.run("prove 102x2 1,1 2,1");
    assert!(text.starts_with("Paperclips win") && text.contains("limit of 100x100 for figures"), "{text}");
    assert!(scratch.list("").is_empty());
}

#[test]
fn bad_input_is_named() {
    let scratch = Scratch::new();
    scratch.refuses("prove 4x4 1,1 5,2", "`5,2` is off the board");
    scratch.refuses("prove 4x4 1,1 -1,2", "-1");
    scratch.refuses("8x8 1,1 2,1", "`pennyclip prove 8x8`");
    scratch.refuses("prove 8x8 --cover", "belongs to `pennyclip draw`");
    scratch.refuses("prove ring 2,2", "on a gap");
    scratch.refuses("prove 2001x2", "limit");
    scratch.refuses("prove missing.txt", "`missing.txt`");
    scratch.refuses("prove 2x6 1,1 2,1 --method induction", "lay it flat as 6x2");
    scratch.refuses("prove 6x2 1,1 --method induction", "exactly two pennies");
    scratch.refuses("prove handle 2,1 3,1 --method circuit", "no circuit");
}
