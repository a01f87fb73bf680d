//! Play, Prove and the coloring with another piece, as the page asks.

use serde_json::{Value, json};

use super::{Question, Reply};
use crate::budget::{Budget, Unlimited};
use crate::diagnostic::Diagnostic;

fn within(budget: &dyn Budget, name: &str, body: &Value) -> Result<Value, Diagnostic> {
    match Question::read(name, body.to_string().as_bytes())?.answer(&Default::default(), budget, budget)? {
        Reply::Json(bytes) => Ok(serde_json::from_slice(&bytes).unwrap()),
        Reply::File { name, .. } => Ok(name.into()),
    }
}

fn ask(name: &str, body: Value) -> Value {
    within(&Unlimited, name, &body).unwrap()
}

fn colored(side: usize, color: impl Fn(usize, usize) -> usize) -> String {
    let row = |y| (1..=side).map(|x| char::from(b'A' + color(x, y) as u8)).collect::<String>();
    (1..=side).rev().map(row).collect::<Vec<_>>().join("/")
}

fn less_a_corner(colors: &str) -> Value {
    json!({ "board": "8x8", "piece": "straight-tromino", "pennies": "1,1", "colors": colors })
}

fn names(reply: &Value) -> Vec<&str> {
    reply["steps"].as_array().unwrap().iter().map(|step| step["name"].as_str().unwrap()).collect()
}

#[test]
fn hints_lead_to_a_cover_and_out_of_a_dead_end() {
    let hint = |pennies, laid: &str| {
        ask("pieces", json!({ "board": "5x5", "piece": "I3", "pennies": pennies, "laid": laid, "hint": true }))["hint"]
            .clone()
    };
    let mut laid = String::new();
    while let next @ Value::Object(_) = hint("3,3", &laid) {
        assert_eq!(next["kind"], "lay");
        let squares = next["squares"].as_array().unwrap().iter().map(|it| format!("{},{}", it[0], it[1]));
        laid += &format!(" {}", squares.collect::<Vec<_>>().join(":"));
    }
    assert_eq!(laid.split_whitespace().count(), 8);
    let lift = hint("3,3", "1,1:2,1:3,1 2,2:3,2:4,2 1,5:2,5:3,5");
    assert_eq!(lift, json!({ "kind": "lift", "squares": [[2, 2], [3, 2], [4, 2]] }));
    assert_eq!(hint("1,1", "1,5:2,5:3,5")["kind"], "look");
}

#[test]
fn a_search_that_is_stopped_names_no_winner() {
    let game = json!({ "board": "20x20", "piece": "Y5", "pennies": "", "hint": true });
    let reply = within(&|| true, "pieces", &game).unwrap();
    assert_eq!((&reply["has_cover"], &reply["hint"]["kind"]), (&Value::Null, &json!("unknown")));
}

#[test]
fn pieces_that_could_not_have_been_laid_are_refused() {
    for laid in ["1,1:2,1:1,2", "2,2:3,2:4,2", "2,2:3,2", "2,2:3,2:2,3 3,2:4,2:4,3", "2,2:2,2:2,3", "9,9:9,8:8,8", "x"]
    {
        let game = json!({ "board": "4x4", "piece": "L-tromino", "pennies": "1,1", "laid": laid });
        assert!(within(&Unlimited, "pieces", &game).is_err(), "{laid}");
    }
}

#[test]
fn prove_and_the_map_take_a_piece() {
    let proof = ask("prove", json!({ "board": "8x8", "piece": "straight-tromino", "pennies": "1,1" }));
    assert_eq!(names(&proof), ["board", "color", "one-piece", "count", "conclusion"]);
    let map = ask("map", json!({ "board": "5x5", "piece": "straight-tromino", "penny": "" }));
    assert_eq!(map["steps"][0]["caption"], "The bare square can only be (3,3).");
}

#[test]
fn one_way_of_the_diagonals_proves_it_in_any_letters_and_the_other_does_not() {
    for letters in [[0, 1, 2], [2, 0, 1], [5, 1, 3]] {
        let falling = ask("coloring", less_a_corner(&colored(8, |x, y| letters[(x + y) % 3])));
        assert_eq!((&falling["is_proof"], names(&falling)), (&json!(true), vec!["one-piece", "count", "conclusion"]));
    }
    let rising = ask("coloring", less_a_corner(&colored(8, |x, y| (x + 2 * y) % 3)));
    assert_eq!((&rising["is_proof"], names(&rising)), (&json!(false), vec!["mix"]));
    assert!(rising["steps"][0]["caption"].as_str().unwrap().contains("21 pieces on ABC"));
}

#[test]
fn a_slip_in_a_good_coloring_is_shown_by_the_piece_that_escapes() {
    let is_shaded = |x, y| (x + y) % 3 == 2;
    assert_eq!(ask("coloring", less_a_corner(&colored(8, |x, y| is_shaded(x, y).into())))["is_proof"], true);
    let reply = ask("coloring", less_a_corner(&colored(8, |x, y| (is_shaded(x, y) && (x, y) != (4, 4)).into())));
    assert_eq!((&reply["is_proof"], names(&reply)), (&json!(false), vec!["culprit", "mix"]));
    assert!(reply["steps"][0]["caption"].as_str().unwrap().contains("covers AAA"));
}

#[test]
fn a_coloring_that_is_out_of_time_is_never_turned_down() {
    let proof = less_a_corner(&colored(8, |x, y| (x + y) % 3 + 3 * (x % 2)));
    assert_ne!(within(&|| true, "coloring", &proof).unwrap()["is_proof"], false);
    assert_eq!(ask("coloring", proof)["is_proof"], true);
}

#[test]
fn a_coloring_has_hints_and_a_strip_and_must_fit_its_board() {
    let hints = ask("coloring", json!({ "board": "8x8", "piece": "I3", "pennies": "1,1" }));
    assert!(hints["hints"][1].as_str().unwrap().contains("diagonals that fall"));
    let mut strip = less_a_corner(&colored(8, |x, y| (x + y) % 3));
    strip["download"] = json!({ "figure": 1, "format": "svg" });
    assert_eq!(ask("coloring", strip), "my-coloring.svg");
    for colors in ["", "AB", "AB/A", "AB/AG", "AB/A.", "AB/AB/AB", "ABA/ABA", "éé/éé"] {
        let painted = json!({ "board": "2x2", "piece": "L3", "pennies": "1,1", "colors": colors });
        assert!(within(&Unlimited, "coloring", &painted).is_err(), "{colors}");
    }
}
