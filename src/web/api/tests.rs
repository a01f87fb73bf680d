use serde_json::{Value, json};

use super::{Question, Reply, play};
use crate::budget::Unlimited;
use crate::diagnostic::Diagnostic;
use crate::tiling::board::{Board, Square};
use crate::tiling::certificate::{Obstruction, Tiling};

fn reply(name: &str, body: &Value) -> Result<Reply, Diagnostic> {
    Ok(Question::read(name, body.to_string().as_bytes())?.answer(&Default::default(), &Unlimited, &Unlimited)?)
}

fn ask(name: &str, body: Value) -> Value {
    match reply(name, &body).unwrap() {
        Reply::Json(bytes) => serde_json::from_slice(&bytes).unwrap(),
        Reply::File { .. } => panic!("a file"),
    }
}

fn clip_word(clip: &Value) -> String {
    format!(" {},{}:{},{}", clip[0][0], clip[0][1], clip[1][0], clip[1][1])
}

#[test]
fn hints_lead_to_a_cover() {
    let mut clips = String::new();
    loop {
        let game = ask("game", json!({ "board": "redux", "pennies": "1,3 7,4", "clips": clips }));
        if game["hint"].is_null() {
            break;
        }
        assert_eq!(game["hint"]["kind"], "lay");
        clips += &clip_word(&game["hint"]["clip"]);
    }
    assert_eq!(clips.matches(':').count(), 20);
}

#[test]
fn a_dead_end_names_the_first_bad_paperclip() {
    let game = ask("game", json!({ "board": "4x4", "pennies": "1,2 4,4", "clips": "1,3:1,4 2,1:3,1 2,4:3,4" }));
    assert_eq!((&game["winner"], &game["rest"]["winner"]), (&json!("paperclips"), &json!("pennies")));
    assert_eq!(game["hint"], json!({ "kind": "lift", "clip": [[2, 1], [3, 1]] }));
}

#[test]
fn every_game_worked_out_in_advance_has_its_certificate() {
    let board: Board = "narrows".parse().unwrap();
    let table = serde_json::to_value(play::worked_out(&board, &Default::default()).unwrap()).unwrap();
    let mut squares: Vec<Square> = board.squares().collect();
    squares.sort();
    let pairs = squares.iter().enumerate().flat_map(|(i, &a)| squares[i + 1..].iter().map(move |&b| [a, b]));
    let mut wins = 0;
    for (pennies, game) in pairs.zip(table["games"].as_array().unwrap()) {
        let ((reason, letters), free) = (game.as_str().unwrap().split_once(':').unwrap(), board.without(&pennies));
        let with =
            |wanted| squares.iter().zip(letters.chars()).filter(move |(_, c)| *c == wanted).map(|(square, _)| *square);
        if table["reasons"][reason.parse::<usize>().unwrap()][0] == "paperclips" {
            let clips = with('r')
                .map(|it| [it, Square::new(it.x + 1, it.y)])
                .chain(with('u').map(|it| [it, Square::new(it.x, it.y + 1)]));
            Tiling::check(&free, clips.collect()).unwrap();
            wins += 1;
        } else {
            assert!(free.majority().is_some() || Obstruction::check(&free, with('s').collect()).is_ok());
        }
    }
    assert_eq!(wins, 300);
}

#[test]
fn the_computer_moves_without_seeing_the_other_move() {
    let mut written: Value = serde_json::from_str(include_str!("../../../samples/match.json")).unwrap();
    (written["players"][0]["moves"], written["players"][1]["moves"]) = (json!([]), json!([]));
    written["players"][1]["computer"] = json!("random");
    for seed in 0..10 {
        let answer = |own| {
            ask("round", json!({ "match": written, "moves": [own, null], "seed": seed }))["players"][1]["moves"].clone()
        };
        assert!(answer("E") == answer("S") && answer("E").as_array().unwrap().len() == 1);
    }
    written["players"][1]["computer"] = json!("perfect");
    let body = json!({ "match": written, "moves": ["E", null] }).to_string();
    assert_eq!(Question::read("round", body.as_bytes()).unwrap().line().unwrap().perfect, [false, true]);
}

#[test]
fn a_step_downloads_in_every_format() {
    for (format, start) in [("svg", &b"<svg"[..]), ("png", b"\x89PNG"), ("pdf", b"%PDF"), ("tikz", b"%")] {
        let body = json!({ "board": "4x4", "pennies": "1,4 4,2", "download": { "figure": 4, "format": format } });
        let Ok(Reply::File { name, bytes, .. }) = reply("prove", &body) else { panic!("{format}") };
        assert!(name.starts_with("step-04-circuit.") && bytes.starts_with(start), "{name}");
    }
}

#[test]
fn a_bad_question_s_error_names_no_flag_and_no_file() {
    let claim = "pennies win if they are in the same row";
    for (name, body, complaint) in [
        ("board", json!({ "board": "31x2" }), "limit"),
        ("board", json!({ "board": "Cargo.toml" }), "Cargo.toml"),
        ("board", json!({ "bord": "4x4" }), "bord"),
        ("game", json!({ "board": "4x4", "pennies": "1,1 9,9" }), "9,9"),
        ("game", json!({ "board": "4x4", "pennies": "1,1 2,2", "clips": "1,1:2,1" }), "lies on the penny"),
        ("prove", json!({ "board": "4x4", "pennies": "", "method": "induction" }), "two rows"),
        ("check", json!({ "claim": claim, "on": ["100x100"] }), "limit"),
        ("check", json!({ "claim": claim, "on": ["samples/board.txt"] }), "samples/board.txt"),
        ("round", json!({ "match": "samples/match.txt" }), "two players"),
    ] {
        let error = reply(name, &body).err().unwrap_or_else(|| panic!("{body}"));
        let text = error.to_string();
        assert!(text.contains(complaint) && !error.hints().is_empty(), "{body}: {error}");
        assert!(!text.contains("--") && !error.hints().concat().contains(" file"), "{text}");
    }
}

#[test]
fn a_claim_is_judged_on_the_board_in_hand_unless_others_are_named() {
    let check = |claim: &str, on: &[&str]| ask("check", json!({ "claim": claim, "board": "4x4", "on": on }));
    let color_rule = "paperclips win exactly when they are on different colors";
    let own = check(color_rule, &[]);
    assert_eq!((&own["response"]["judgement"], &own["report"]["cases"]), (&json!("right"), &json!(120)));
    assert_eq!(check(color_rule, &["narrows"])["response"]["judgement"], "fails_elsewhere");
    assert_eq!(check("on a 6x2 board, pennies always win", &[])["response"]["games"][0]["board"], "6x2");
    let one_penny = |claim: &str| check(&format!("with one penny, {claim}"), &[])["response"]["judgement"].clone();
    assert_eq!(one_penny("paperclips win exactly when the penny is on dark"), "right");
    assert_eq!(one_penny("pennies always win"), "fails_elsewhere");
    let any_shape = check(&format!("on connected boards, {color_rule}"), &[]);
    assert_eq!((&any_shape["on_own_boards"], &own["on_own_boards"]), (&json!(true), &json!(false)));
    assert!(!any_shape["response"].to_string().contains("True on the 4x4"));
}

#[test]
fn an_unread_claim_is_an_error_to_read_and_an_answer_to_understand() {
    let body = json!({ "claim": "pennies win if they are zigzaggy" });
    assert!(reply("read", &body).is_err());
    let unread = ask("understand", body);
    assert_eq!(unread["marked"], json!(["pennies win if they are ", "zigzaggy", ""]));
    assert_eq!(ask("build", unread["draft"].clone())["sentence"], "Pennies win if ____.");
}

#[test]
fn the_saved_match_keeps_every_decimal() {
    let mut grid = vec!["START".to_string(), "1.333333333333333333".into(), "1.666666666666666667".into()];
    grid.extend((3..=15).map(|number| number.to_string()));
    let players = json!([{ "grid": grid }, { "grid": grid }]);
    let file = ask("round", json!({ "match": { "rules": ["flexible"], "players": players } }))["file"].clone();
    let saved: Value = serde_json::from_str(file.as_str().unwrap()).unwrap();
    assert_eq!(ask("round", json!({ "match": saved }))["file"], file);
}

#[test]
fn the_computers_flexible_grid_leaves_a_game_to_play() {
    let dealt = ask("grid", json!({ "rules": ["flexible", "adversarial"], "seed": 1, "awkward": true }));
    let cells = dealt["grid"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    // A flexible grid may hold a zero or two.
    let zeros = cells.filter(|cell| cell.as_f64() == Some(0.0)).count();
    assert!(zeros <= 2, "{dealt}");
}
