//! Nobody who may be right is told otherwise. The wordings here are model-written.

use super::*;

const SAME_COLOR: &str = "pennies win if and only if the pennies are on the same color";

fn finishing(ending: &str) -> Reading {
    understand(ending, Some("Pennies win exactly when")).unwrap_or_else(|unread| panic!("{}", unread.error))
}

fn assert_read(pairs: &[(&str, &str)]) {
    for &(words, meaning) in pairs {
        assert_eq!(read(words).map(|claim| claim.to_string()).as_deref(), Ok(meaning), "{words}");
    }
}

/// The words are refused, `other` is offered beside their usual meaning, and each offer is read as it stands.
fn assert_asked(words: &str, other: &str) {
    let unread = understand(words, None).expect_err(words);
    assert_eq!(unread.trouble, Trouble::SeveralMeanings, "{words}");
    assert_eq!(unread.error.readings()[1..], [other], "{words}");
    for offer in unread.error.readings() {
        assert_eq!(&read(offer).unwrap().to_string(), offer);
    }
}

#[test]
fn can_win_is_asked_about_where_it_holds_of_only_some_games() {
    let in_a_row = "in some game where the pennies are in the same row";
    for (words, winner) in [
        ("Paperclips can win if the pennies are in the same row", "paperclips"),
        ("paperclips can still win if they are in the same row", "paperclips"),
        ("it can work if they are in the same row", "paperclips"),
        ("it is possible for paperclips to win if they are in the same row", "paperclips"),
        ("pennies can win if they are in the same row", "pennies"),
    ] {
        assert_asked(words, &format!("{in_a_row}, {winner} win"));
    }
    let in_corners = "in some game where both pennies are in a corner, pennies win";
    assert_asked("I can beat the paperclips with just two corners", in_corners);
    // This happens, but on no rectangle.
    let unlike = "in some game where the pennies are on different colors, pennies win";
    assert_asked("pennies can win if they are on different colours", unlike);
}

#[test]
fn can_win_is_read_where_it_holds_of_every_game_or_says_that_it_does() {
    assert_read(&[
        ("pennies can win if they are on the same colour", "pennies win if the pennies are on the same color"),
        ("paperclips can win if they are side by side", "paperclips win if the pennies are side by side"),
        ("paperclips can always win if they are in the same row", "paperclips win if the pennies are in the same row"),
        ("you can cover it if they are in the same row", "paperclips win if the pennies are in the same row"),
        ("no way paperclips can win if they are in the same row", "pennies win if the pennies are in the same row"),
    ]);
}

#[test]
fn squares_apart_may_count_the_squares_between() {
    assert_asked("Pennies win if they are one square apart", "pennies win if the distance is 2");
    assert_asked("paperclips win if they are 2 spaces away", "paperclips win if the distance is 3");
    assert_asked("pennies win if they are an odd number of squares apart", "pennies win if the distance is even");
    assert_read(&[
        ("pennies win if they are 2 squares apart", "pennies win if the distance is 2"),
        ("pennies win if they are one step apart", "pennies win if the distance is 1"),
        ("pennies win if they are more than 2 squares apart", "pennies win if the distance is more than 2"),
    ]);
}

#[test]
fn a_penny_near_a_place_is_never_put_on_it() {
    let trapped = read("pennies win if they surround a corner").unwrap();
    for place in ["around the corner", "round a corner"] {
        assert_eq!(read(&format!("pennies win if they are {place}")).as_ref(), Ok(&trapped));
    }
    for word in ["around", "round", "by", "near", "across", "off", "behind", "from", "1 from", "along", "left of"] {
        for place in ["the middle", "b2", "a black square"] {
            let words = format!("pennies win if they are {word} {place}");
            assert_eq!(read(&words).ok().map(|claim| claim.to_string()), None, "{words}");
        }
    }
    assert_asked("Pennies always win if they are beside a corner", &trapped.to_string());
    for condition in ["they are diagonal to a corner", "they touch the corner", "one is around the corner"] {
        assert!(read(&format!("pennies win if {condition}")).is_err(), "{condition}");
    }
}

#[test]
fn cases_joined_by_and_are_read_as_a_choice() {
    let reading = finishing("they are both on black and both on white");
    assert_eq!(reading.claim, finishing("they are both on black or both on white").claim);
    assert_eq!(reading.mends, [Respelling { typed: "and".into(), meant: "or".into() }]);
    assert_eq!(finishing("both are black and when both are white").claim, reading.claim);
    assert_asked(
        "pennies win if they are on 2 blacks and 2 whites",
        "pennies win if the pennies are on the same color",
    );
}

#[test]
fn a_condition_that_says_nothing_is_asked_about() {
    for (words, complaint) in [
        ("Paperclips win if one is odd and one is even", "`one` seems to be a penny"),
        ("paperclips win if 1 is odd and 1 is even", "`1` seems to be a penny"),
        ("Pennies win if there are 2 squares left", "says what it is to win"),
        ("Pennies win if the clips get stuck", "says what it is to win"),
    ] {
        assert!(read(words).unwrap_err().message().contains(complaint), "{words}");
    }
}

#[test]
fn what_only_spells_a_condition_out_changes_nothing() {
    for more in [
        "(black or white)",
        ", both black or both white",
        "e.g. A1 and C3",
        "like a1 and d4",
        "even if they are far apart",
        "but not when they are on different colours",
    ] {
        assert_eq!(finishing(&format!("they are on the same colour {more}")).claim.to_string(), SAME_COLOR, "{more}");
    }
    assert_eq!(finishing("they are on black and black or white and white").claim.to_string(), SAME_COLOR);
    assert_eq!(finishing("one is on black and the other one is too").claim, finishing("both are black").claim);
}

#[test]
fn the_squares_left_of_each_color_may_be_counted() {
    use crate::tiling::conjecture::{Family, search};
    let failures = |ending| {
        let board = Family::One("4x4".parse().unwrap());
        search(&finishing(ending).claim, &board, &crate::budget::Unlimited).unwrap().failures
    };
    assert_eq!(failures("there are 6 of one colour and 8 of the other"), 0);
    // The 28 pairs of light squares are left out.
    assert_eq!(failures("there are 6 black and 8 white squares left"), 28);
    // After a comma, the counts are no second condition.
    let remarked = read("pennies win exactly when they are on the same colour, there are 6 black and 8 white left");
    assert!(remarked.ok().is_none_or(|claim| claim.to_string() == SAME_COLOR));
}

#[test]
fn how_many_games_are_meant_is_never_lost() {
    assert_read(&[
        ("Pennies don't always win, it depends on the colours", "in some game, paperclips win"),
        ("paperclips don't always win", "in some game, pennies win"),
        (
            "Paperclips always win. But only if the pennies are on different colours",
            "paperclips win if and only if the pennies are on different colors",
        ),
    ]);
    assert!(read("Pennies win. It depends on the colours.").is_err());
}
