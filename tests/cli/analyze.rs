//! `analyze`: shares, exceptions, the circuit and the map.

use serde_json::json;

use crate::Scratch;

#[test]
fn an_even_rectangle_obeys_the_rule_because_of_its_circuit() {
    let report = Scratch::new().json("analyze 8x6 --no-figures");
    assert_eq!(report["placements"], 48 * 47 / 2);
    assert_eq!(report["paperclip_wins"], 24 * 24);
    assert_eq!(report["color_rule_holds"], true);
    assert_eq!(report["circuit"]["status"], "found");
}

#[test]
fn the_rule_can_hold_without_a_circuit() {
    let report = Scratch::new().json("analyze handle --no-figures");
    assert_eq!(report["color_rule_holds"], true);
    assert_eq!(report["circuit"]["status"], "none");
}

#[test]
fn each_direction_has_its_exceptions_and_a_certificate() {
    let scratch = Scratch::new();
    let row = scratch.json("analyze 4x1 --no-figures");
    assert_eq!(row["different_colors"]["examples"], json!([[[2, 1], [3, 1]]]));
    assert_eq!(row["different_colors"]["obstruction"]["neighbors"], json!([]));
    assert_eq!(row["same_color"]["exceptions"], 0);

    let tee = scratch.json("analyze tee -o out");
    assert_eq!([&tee["different_colors"]["exceptions"], &tee["same_color"]["exceptions"]], [3, 3]);
    assert_eq!(tee["same_color"]["tiling"].as_array().unwrap().len(), 1);
    let files = ["index.html", "step-01-map.svg", "step-02-different-colors.svg", "step-03-same-color.svg"];
    assert_eq!(scratch.list("out"), files);
}

#[test]
fn the_map_agrees_with_prove() {
    let scratch = Scratch::new();
    let map = &scratch.json("analyze narrows --no-figures")["map"];
    assert!(!map["exceptions"].as_array().unwrap().is_empty());
    for (list, winner) in [("pennies_win", "pennies"), ("paperclips_win", "paperclips")] {
        for second in map[list].as_array().unwrap() {
            let proof = scratch.json(&format!("prove narrows {} {second} --no-figures", map["first"]));
            assert_eq!(proof["winner"], winner, "{second}");
        }
    }
}

#[test]
fn the_first_penny_can_be_chosen() {
    let scratch = Scratch::new();
    for first in ["2,1", "b1", "2 1", "--first 2,1"] {
        let text = scratch.run(&format!("analyze 4x1 {first} --no-figures"));
        assert!(text.contains(" 1  =  1¢ P! P\n"), "{text}");
    }
}

#[test]
fn odd_split_and_tiny_boards_are_answered() {
    let scratch = Scratch::new();
    for (board, placements, wins) in [("1x1", 0, 0), ("2x1", 1, 1), ("3x3", 36, 0), ("##.##", 6, 2), ("#.#", 1, 1)] {
        let report = scratch.json(&format!("analyze {board}"));
        assert_eq!([&report["placements"], &report["paperclip_wins"]], [placements, wins], "{board}");
    }
}

#[test]
fn bad_input_is_refused() {
    let scratch = Scratch::new();
    scratch.refuses("analyze 101x100", "limit of 10,000");
    scratch.refuses("analyze 4x4 1,1 2,2", "one first penny, not 2");
    scratch.refuses("analyze ring --first 2,2", "on a gap");
}
