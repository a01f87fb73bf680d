use serde_json::json;

use crate::Scratch;

#[test]
fn equal_colors_and_no_cover_first_meet_at_six_squares() {
    let scratch = Scratch::new();
    let found =
        |size| scratch.json(&format!("boards --squares {size} --where \"balanced and not can be tiled\" -o out"));
    assert_eq!([&found(4)["count"], &found(6)["count"]], [&json!(0), &json!(1)]);
    assert_eq!(scratch.list("out"), ["boards.svg"]);
    assert_eq!(scratch.json("boards --squares 8 --where \"the board has a hole\" --no-figures")["count"], 6);
}

#[test]
fn statements_about_games_and_large_sizes_are_refused() {
    Scratch::new().refuses("boards --squares 6 --where \"pennies win\"", "not about a board");
    Scratch::new().refuses("boards --squares 15", "limit");
}
