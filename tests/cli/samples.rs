//! Files that users have stored must open in every later release. Add samples here, and never edit one.

use serde_json::json;

use crate::Scratch;

#[test]
fn each_format_still_means_the_same() {
    let scratch = Scratch::with_samples();
    for (command, field, expected) in [
        ("count samples/board.txt", "/board", json!(["..####", "######", "###..#", "######"])),
        ("count samples/board.xlsx", "/board", json!(["###.", "#.##"])),
        ("boxing replay samples/match.txt", "/score", json!([9, 10])),
        ("boxing replay samples/match.json", "/score", json!([2, 4])),
        ("grade samples/records.csv --board 4x4", "/rows/10/status", json!("wrong")),
        ("grade samples/records.xlsx --board 4x4", "/rows/10/status", json!("wrong")),
        ("grade samples/conjectures.csv", "/groups/0/conjectures/0/feedback/verdict", json!("right")),
        (
            "grade samples/hand-in.json",
            "/answers/0/text",
            json!("Pennies, because the corner (1,1) has no free neighbor."),
        ),
        ("lesson samples/lesson.md", "/slides", json!(5)),
    ] {
        assert_eq!(scratch.json(&format!("{command} --no-figures")).pointer(field), Some(&expected), "{command}");
    }
    assert_eq!(scratch.list(""), ["samples"]);
}

#[test]
fn a_missing_sample_says_how_to_get_it() {
    Scratch::new().refuses("boxing replay samples/match.txt", "`pennyclip samples`");
}

#[test]
fn a_star_is_expanded_where_the_shell_leaves_it() {
    let report = Scratch::with_samples().json("boxing replay samples/match.* --no-figures");
    assert_eq!(report["matches"].as_array().unwrap().len(), 2);
}
