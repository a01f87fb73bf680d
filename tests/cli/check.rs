use serde_json::json;

use crate::Scratch;

#[test]
fn the_color_rule_holds_on_rectangles_and_fails_both_ways_elsewhere() {
    let scratch = Scratch::new();
    let line = "check \"paperclips win iff they are on different colors\" -o out";
    let (answer, text) = (scratch.json(line), scratch.run(line));
    let [rectangles, connected] = [0, 1].map(|i| &answer["families"][i]);
    assert_eq!([&rectangles["verdict"], &rectangles["complete"]], [&json!("holds"), &json!(true)]);
    assert_eq!(rectangles["directions"][0]["borne_out"], 3600);
    let winners = [0, 1].map(|i| connected["counterexamples"][i]["winner"].as_str().unwrap());
    assert_eq!((winners, &answer["counterexamples"][0]["board"]), (["pennies", "paperclips"], &json!(["####"])));
    assert!(text.contains("holds on all 7,000 cases") && !text.contains("prove"), "{text}");
    assert_eq!(scratch.list("out"), ["01-counterexample.svg", "02-counterexample.svg"]);
}

#[test]
fn a_true_claim_may_be_incomplete_empty_or_circular() {
    let family = |claim: &str| {
        Scratch::new().json(&format!("check \"{claim}\" --on rectangles:4 --no-figures"))["families"][0].clone()
    };
    let partial = family("pennies win if they are in opposite corners");
    assert_eq!([&partial["complete"], &partial["unexplained"]["winner"]], [&json!(false), &json!("pennies")]);
    assert!(family("pennies win if they are 9 apart")["warnings"][0].as_str().unwrap().contains("No case meets"));
    assert!(family("pennies win if paperclips lose")["warnings"][0].as_str().unwrap().contains("repeats itself"));
}

#[test]
fn two_claims_are_told_apart() {
    let apart = |second: &str| {
        Scratch::new().json(&format!("check \"pennies win if they are diagonal\" \"{second}\" --on strips:6 --no-figures"))["apart"].clone()
    };
    let game = apart("pennies win if they are in the same row");
    assert_eq!([&game["board"], &game["holds"]], [&json!(["##", "##"]), &json!([true, false])]);
    assert_eq!(apart("pennies win if they are on the same color")["board"], json!(["####", "####"]));
    assert!(apart("pennies win if dx = dy").is_null());
}

#[test]
fn limits_are_refused() {
    Scratch::new().refuses("check \"pennies always win\" --on connected:16", "limit");
    Scratch::new().refuses("check \"pennies always win\" --on 200x200", "limit");
}
