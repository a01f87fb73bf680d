//! `verify`, and a pupil's work in `prove`, `draw` and `grade`.

use serde_json::{Value, json};

use crate::Scratch;

/// A circuit of 4x4 that is not the comb.
const OWN: &str = "a1 b1 c1 d1 d2 c2 b2 b3 c3 d3 d4 c4 b4 a4 a3 a2";

fn faults(answer: &Value) -> Value {
    answer["faults"].as_array().unwrap().iter().map(|fault| json!([fault["kind"], fault["squares"]])).collect()
}

#[test]
fn each_fault_is_named_and_drawn() {
    let scratch = Scratch::new();
    let answer = scratch.json("verify 3x2 --circuit \"a1 a2 c2 c1 b1\" -o work.svg");
    assert_eq!(faults(&answer), json!([["jump", [[1, 2], [3, 2]]], ["missed", [[2, 2]]]]));
    assert_eq!((&answer["valid"], &answer["outlook"]), (&json!(false), &json!("breaks_rule")));
    assert!(scratch.text("work.svg").contains("A jump. Not visited."));

    let answer = scratch.json("verify 3x2 a1 c2 --cover a1:a2 c1:d1 --no-figures");
    assert_eq!(faults(&answer), json!([["off_board", [[4, 1]]], ["on_penny", [[1, 1]]], ["bare", [[2, 1], [2, 2]]]]));
}

#[test]
fn a_hint_is_told_only_when_asked_for() {
    let scratch = Scratch::new();
    let call = "verify 4x2 --cover b1:c1 b2:c2 a1:a2 --no-figures";
    assert!(scratch.run(call).contains("You can still finish") && !scratch.run(call).contains("Try"));
    assert!(scratch.run(&format!("{call} --hint")).contains("Try a paperclip on (4,1) and (4,2)"));

    let answer = scratch.json("verify 4x2 --cover a1:b1 b2:c2 --no-figures");
    assert_eq!((&answer["outlook"], &answer["hint"]["squares"]), (&json!("dead_end"), &json!([[2, 2], [3, 2]])));
    assert_eq!(scratch.json("verify 8x8 --circuit c3 d3 e3 --time-limit 0 --no-figures")["outlook"], "unknown");
}

#[test]
fn work_with_the_row_first_is_told_so() {
    let answer = Scratch::new().json("verify 3x2 --circuit \"1,1 1,2 1,3 2,3 2,2 2,1\" --no-figures");
    assert_eq!((&answer["valid"], &answer["naming"]), (&json!(false), &json!("swapped")));
}

#[test]
fn work_may_be_in_a_file() {
    let scratch = Scratch::new();
    scratch.save("mine.csv", "\u{feff}x;y\r\n1;1\r\n1;2\r\n2;2\r\n2;1\r\n");
    assert_eq!(scratch.json("verify 2x2 --circuit mine.csv --no-figures")["valid"], true);
    scratch.refuses("verify 2x2 --circuit yours.csv", "no file of that name");
    scratch.refuses("verify 2x2", "--circuit");
    scratch.refuses("verify 2x2 --cover a1:a2 --stuck a1", "cannot be used with");
}

#[test]
fn prove_and_draw_follow_the_pupils_circuit() {
    let scratch = Scratch::new();
    let proof = scratch.json(&format!("prove 4x4 a1 d1 --along \"{OWN}\" -o proof"));
    assert_eq!(proof["paths"][0], json!([[2, 1], [3, 1]]));
    assert_eq!(proof["circuit"]["squares"][4], json!([4, 2]));
    assert!(!scratch.text("proof/step-04-circuit.svg").contains("comb"));

    scratch.run(&format!("draw 4x4 a1 d1 --paths --cover --along \"{OWN}\" -o own.svg"));
    scratch.run("draw 4x4 a1 d1 --paths --cover -o comb.svg");
    assert_ne!(scratch.text("own.svg"), scratch.text("comb.svg"));
    scratch.refuses("prove 3x2 --along \"a1 a2 b2 b1\"", "misses (3,1) and (3,2)");
    scratch.refuses("draw 2kx2 --along \"a1 a2 b2 b1\"", "fixed size");
}

#[test]
fn grade_marks_work_beside_games_and_alone() {
    let scratch = Scratch::new();
    let sheet = format!(
        "Group,Game,Board,Penny 1,Penny 2,Winner,Conjecture,Circuit,Cover,Stuck squares\n\
         Red,,4x4,,,,,{OWN},,\n\
         Red,1,3x2,\"(1,1)\",\"(1,2)\",paperclips,,,\"2,1:2,2 3,1:3,2\",\n\
         Blue,,4x2,,,,,a1 a2 b2 b1; c1 c2 d2 d1,,\n\
         Blue,2,4x4,a2,b1,,,,,a1\n\
         Blue,3,4x4,a2,b2,paperclips,,,a1:b1 oops,\n"
    );
    scratch.save("spaced.csv", sheet.replace(",,", ", , "));
    scratch.save("class.csv", sheet);
    let graded = scratch.json("grade class.csv -o marked");
    let marks = |field: &str| -> Vec<Value> {
        graded[field].as_array().unwrap().iter().map(|it| it["status"].clone()).collect()
    };
    assert_eq!(marks("rows"), ["right", "right"]);
    assert_eq!(marks("work"), ["right", "right", "wrong", "right", "unreadable"]);
    assert_eq!(graded["work"][2]["checked"]["faults"][1]["kind"], "loop");
    assert_eq!(scratch.json("grade spaced.csv --no-figures")["work"][2]["checked"], graded["work"][2]["checked"]);
    assert_eq!(graded["notes"], json!([]));
    assert!(scratch.text("marked/summary.csv").contains("closes after only 4 squares"));
}

#[test]
fn a_sheet_may_hold_only_work_and_cover_may_still_ask_who_won() {
    let scratch = Scratch::new();
    scratch.save("loops.csv", "Name,Your circuit\nRed,1,1 1,2 2,2 2,1\nBlue,a1 b2\n");
    let graded = scratch.json("grade loops.csv --board 2x2 -o marked");
    assert_eq!([&graded["work"][0]["status"], &graded["work"][1]["status"]], ["right", "wrong"]);
    scratch.refuses("grade loops.csv", "which board");

    scratch.save("games.csv", "Penny 1,Penny 2,Cover\na1,a2,yes\na1,b2,no\n");
    let graded = scratch.json("grade games.csv --board 2x2 --no-figures");
    assert_eq!((&graded["groups"][0]["right"], &graded["work"]), (&json!(2), &json!([])));
}

#[test]
fn crosses_do_not_bury_the_faults_of_work_that_is_barely_begun() {
    let scratch = Scratch::new();
    let shapes = |board: &str| {
        scratch.run(&format!("verify {board} --cover \"a1:a2 a2:b2\" -o work.svg"));
        scratch.text("work.svg")
    };
    let key = "No paperclip";
    assert_eq!(["4x4", "20x20"].map(|board| shapes(board).matches(key).count() > 0), [true, false]);
}
