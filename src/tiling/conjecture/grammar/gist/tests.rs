//! The sentences here are model-written.

use crate::budget::Unlimited;
use crate::tiling::conjecture::grammar::{self, Care};
use crate::tiling::conjecture::{Family, read, reading, search, textbook};

fn assert_read(pairs: &[(&str, &str)]) {
    for &(words, meaning) in pairs {
        let claim = read(words).unwrap_or_else(|error| panic!("{words}: {error}"));
        assert_eq!(claim.to_string(), meaning, "{words}");
        assert_eq!(read(meaning).unwrap().directions(), claim.directions(), "{meaning}");
    }
}

fn assert_refused(sentences: &[&str]) {
    for words in sentences {
        assert!(read(words).is_err(), "{words} was read as {}", read(words).unwrap());
    }
}

#[test]
fn reads_cue_words_in_any_order() {
    assert_read(&[
        (
            "If a bishop could go from one penny to the other, pennies win.",
            "pennies win if the pennies are on the same diagonal",
        ),
        ("if they are diagonally next to each other it won't work", "pennies win if the pennies are corner to corner"),
        ("if the other one is right next to it paperclips win", "paperclips win if the pennies are side by side"),
        (
            "Count the steps from one penny to the other. If it's odd, paperclips win.",
            "paperclips win if the distance is odd",
        ),
        ("if nothing is on a corner then paperclips win", "paperclips win if neither penny is in a corner"),
        (
            "Should the holes lie in a common diagonal, the 8x8 board cannot be covered.",
            "on the 8x8 board, pennies win if the pennies are on the same diagonal",
        ),
        (
            "If two squares of each colour are removed from a chessboard, the rest can be tiled.",
            "on the 8x8 board, with four pennies, paperclips win if exactly two pennies are on dark",
        ),
    ]);
}

#[test]
fn keeps_the_direction_and_the_denials() {
    assert_read(&[
        (
            "A necessary condition for a domino tiling is that equally many black and white squares remain.",
            "paperclips win only if the same number of dark and light squares remain",
        ),
        (
            "Having opposite colours is a necessary and sufficient condition for the remaining board to be tiled.",
            "paperclips win if and only if the pennies are on different colors",
        ),
        (
            "If the 6x6 board minus two squares can be tiled, then those squares were not the same color.",
            "on the 6x6 board, paperclips win only if the pennies are on different colors",
        ),
        (
            "Must the two squares removed from a chessboard be of different colours for a tiling to exist?",
            "on the 8x8 board, paperclips win only if the pennies are on different colors",
        ),
        (
            "Having equally many black and white squares is necessary for a domino tiling.",
            "paperclips win only if the same number of dark and light squares remain",
        ),
        ("I don't think it works if they are on the same color", "pennies win if the pennies are on the same color"),
    ]);
    assert_refused(&["I don't think it always works if they are in the same row"]);
}

#[test]
fn the_penny_on_an_odd_board_is_the_only_one() {
    assert_read(&[
        (
            "On the 5x5 you can win with paperclips if the penny is in the very middle",
            "on the 5x5 board, with one penny, paperclips win if the penny is in the very middle",
        ),
        (
            "pennies win on 5x5 if the penny is in row 2",
            "on the 5x5 board, with one penny, pennies win if the penny is in row 2",
        ),
        (
            "In 5x5 board if penny is in the center, paperclips will win",
            "on the 5x5 board, with one penny, paperclips win if the penny is in the very middle",
        ),
        (
            "on odd boards the middle penny loses",
            "on odd rectangles, with one penny, paperclips win if the penny is in the very middle",
        ),
        ("on 5x5 the penny player wins", "on the 5x5 board, pennies always win"),
    ]);
}

#[test]
fn a_square_that_is_named_need_not_hold_a_penny() {
    assert_refused(&[
        "In a 7x7 the clips win when the penny is two squares from the corner",
        "If the removed squares are two squares from the boundary, a 6x6 board can be tiled.",
        "If you cut off a corner square by deleting its neighbours, dominoes can't cover the board.",
        "If all but two squares are removed the board can be tiled.",
        "If two black squares are added to the board it cannot be tiled.",
        "Two black squares remain uncovered if opposite corners are removed.",
        "Show that the eight by eight board stripped of its main diagonal has no domino tiling.",
        "pennies win if one penny is by the corner",
        "pennies win if you leave two black squares",
        "pennies win if there is a black square between them",
        "If all four corners are left empty, paperclips win.",
        "If four pennies are at the corners of a rectangle, paperclips win.",
        "Pennies win if both are on the same colour as the top left square.",
        "pennies win if the corners are empty",
        "pennies win if they are opposite each other",
        "pennies win if they are in the same place",
        "pennies win if a penny touches a white square",
        "pennies win if they are a knights move from the corner",
        "pennies win if they are the same distance from the middle",
        "pennies win if the last two squares are diagonal",
        "paperclips win if the paperclips are next to each other",
        "paperclips win if you put a paperclip in the middle",
        "paperclips win if you start in the corner",
    ]);
}

#[test]
fn what_is_counted_and_what_is_cut_off_are_told_apart() {
    assert_read(&[
        (
            "Even with two on each colour the pennies can sometimes win",
            "with four pennies, in some game where exactly two pennies are on dark, pennies win",
        ),
        (
            "A 6x6 board cannot be tiled if more black squares than white squares have been removed.",
            "on the 6x6 board, pennies win if both pennies are on dark",
        ),
        (
            "A board with unequal numbers of black and white squares has no tiling.",
            "with no pennies, pennies win if the board is not balanced",
        ),
        (
            "When a corner cell is cut off from all other cells, no tiling is possible.",
            "pennies win if a corner is trapped",
        ),
    ]);
}

#[test]
fn some_game_is_never_taken_for_every_game() {
    assert_refused(&[
        "Paperclips can win even if both pennies are in corners.",
        "Paperclips can lose with two pennies in one column.",
        "There is a game where pennies win with two on each colour.",
        "If the two pennies are in rows next to each other it could still be impossible.",
        "Even when the two pennies are an even number of steps apart, the paperclips can win.",
        "The pennies don't both have to be black to win.",
        "It isn't true that pennies on the edge always win.",
        "Only one of the pennies needs to be in a corner for pennies to win.",
    ]);
}

#[test]
fn a_denial_is_never_lost_or_moved() {
    assert_refused(&[
        "As long as both pennies stay off the black squares, they win.",
        "Neither two blacks nor two whites lets the paperclips win.",
        "When two black squares are taken there are too many whites left, so the paperclips lose.",
    ]);
}

#[test]
fn a_number_is_never_passed_over() {
    assert_refused(&[
        "Does it work if one is 2 above the other?",
        "it works if one is three below the other one",
        "pennies win if they are 2 diagonal from each other",
        "pennies win if they are 2 knights moves apart",
        "pennies win if they are in rows 1 and 2",
        "pennies win if they split the board in three",
        "pennies win if they touch two edges",
        "pennies win 3 games when they are on black",
    ]);
}

#[test]
fn two_conditions_with_one_winner_are_one_rule() {
    assert_read(&[(
        "We couldn't solve it with both in the center squares going diagonal so thats impossible",
        "pennies win if both pennies are in the very middle and the pennies are on the same diagonal",
    )]);
}

#[test]
fn nothing_that_the_claim_rests_on_is_set_aside() {
    assert_refused(&[
        "You can draw a loop through every square. If the pennies split it into two even pieces the paperclips win.",
        "If sum of row and column is even for both coins then pennies are the winner",
        "We put 4 pennies in a square. It works no matter where the square is.",
        "As the 8 × 8 board has a Hamiltonian cycle, deleting one square of each colour always leaves a perfect matching.",
        "A covering of the 4x4 board is impossible if the coordinates of both missing cells have odd sum.",
    ]);
}

#[test]
fn reads_claims_about_some_game() {
    assert_read(&[
        (
            "Are there two squares in the same row whose removal makes the chessboard impossible to tile?",
            "on the 8x8 board, in some game where the pennies are in the same row, pennies win",
        ),
        ("pennies don't always win", "in some game, paperclips win"),
        (
            "can pennies ever win if they are on different colours?",
            "in some game where the pennies are on different colors, pennies win",
        ),
        (
            "Not every 6x6 board with four squares removed can be tiled.",
            "on the 6x6 board, with four pennies, in some game, pennies win",
        ),
        (
            "With four pennies the penny player can sometimes win even with two on each color.",
            "with four pennies, in some game where exactly two pennies are on dark, pennies win",
        ),
    ]);
}

#[test]
fn one_game_shows_a_claim_about_some_game() {
    let on_4x4 = |words| search(&read(words).unwrap(), &Family::One("4x4".parse().unwrap()), &Unlimited).unwrap();
    // Of the 784 ways to put two pennies on each color, 80 leave no cover.
    let shown = on_4x4("with four pennies, in some game where exactly two pennies are on dark, pennies win");
    assert_eq!((shown.failures, shown.directions[0].borne_out), (0, 80));
    assert!(!shown.example.unwrap().paperclips_win);

    let never = on_4x4("in some game where the pennies are on different colors, pennies win");
    assert_eq!((never.failures, never.example.is_none()), (64, true));
}

/// The gist is asked only where the rules fail, so this is the one place where the two meet.
#[test]
fn never_contradicts_the_rules() {
    let frames = [
        "pennies win if #",
        "if # it works",
        "it is impossible when #",
        "paperclips win only if #",
        "you cannot cover it unless #",
        "on 6x6 paperclips win exactly when #",
    ];
    let mut compared = 0;
    for words in reading::vocabulary().0.iter().flat_map(|condition| frames.map(|it| it.replace('#', condition))) {
        let by_gist = super::meanings(&words, &textbook::glosses(&words).unwrap());
        if let ([gist], [rule]) = (&by_gist[..], &grammar::meanings(&words, Care::Strict).claims[..]) {
            assert_eq!(gist.directions(), rule.directions(), "{words}");
            compared += 1;
        }
    }
    assert!(compared > 60, "{compared}");
}
