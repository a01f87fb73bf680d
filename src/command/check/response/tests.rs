//! Each kind of claim gets its verdict, and a game that bears the verdict out.

use super::{Asked, Judgement, Responder, Response};
use crate::budget::Unlimited;
use crate::tiling::board::{Board, Color, Square};
use crate::tiling::conjecture::reading::Reason;
use crate::tiling::conjecture::{self, Family};
use crate::tiling::proof::{self, Game, Proof, Side};
use crate::wording::Wording;

const COLOR_RULE: &str = "pennies win if and only if they are on the same color";

fn four_by_four() -> Family {
    Family::One(Board::rectangle(4, 4))
}

fn respond_to(text: &str, in_hand: &[Family], further: &[Family], games: &[&Proof]) -> Response {
    let claim = conjecture::read(text).unwrap();
    let asked = Asked { claim: &claim, reason: None, in_hand, games, further, explains: false };
    Responder::new(&Unlimited).respond(&asked).unwrap()
}

fn all_words(response: &Response) -> String {
    let wording = Wording::default();
    let caption = response.caption(&wording).unwrap_or_default();
    [response.headline(&wording), response.verdict(&wording), caption, response.question(&wording)].join(" ")
}

#[test]
fn a_claim_is_judged_on_the_board_in_hand_without_giving_the_colors_away() {
    for (text, verdict, winner) in [
        (COLOR_RULE, "right", Some(Side::Paperclips)),
        ("pennies win if they are on the same color", "half_said", Some(Side::Pennies)),
        ("pennies win if they are on the same diagonal", "incomplete", Some(Side::Pennies)),
        ("pennies win if and only if they are on the same diagonal", "one_way_only", Some(Side::Pennies)),
        ("pennies win if they are in the same row", "not_always", Some(Side::Paperclips)),
        ("paperclips win if they are in the same row", "not_always", Some(Side::Pennies)),
        ("pennies sometimes win if they are in the same row", "happens", Some(Side::Pennies)),
        ("paperclips sometimes win if they are on the same diagonal", "never_happens", None),
        ("pennies win if the board has a hole", "untested", None),
        ("pennies win if pennies win", "names_no_winner", None),
    ] {
        let response = respond_to(text, &[four_by_four()], &[], &[]);
        assert_eq!(response.judgement.word(), verdict, "{text}");
        assert_eq!(response.game.as_ref().map(Proof::winner), winner, "{text}");
        assert!(response.game.iter().all(|proof| proof.game.board == Board::rectangle(4, 4)), "{text}");
        let words = all_words(&response);
        for word in ["color", "dark", "light", "False", "prove", "counterexample", "120"] {
            assert!(!words.contains(word), "{words}");
        }
        assert_eq!(words.matches('?').count(), 1, "{words}");
    }
}

#[test]
fn an_only_if_is_answered_of_the_player_that_it_names() {
    let response = respond_to("To win as pennies you have to put them on the same colour", &[four_by_four()], &[], &[]);
    assert_eq!(response.game.as_ref().map(Proof::winner), Some(Side::Pennies));
    let words = all_words(&response);
    assert!(words.contains("what pennies need") && !words.contains("aperclips"), "{words}");
}

#[test]
fn a_further_board_never_makes_a_true_claim_plainly_false() {
    let response = respond_to(COLOR_RULE, &[four_by_four()], &[Family::Connected(4)], &[]);
    assert_eq!((&response.judgement, &response.boards[..]), (&Judgement::FailsElsewhere, &[four_by_four()][..]));
    let proof = response.game.unwrap();
    let is_same_color = proof.game.pennies[0].color() == proof.game.pennies[1].color();
    assert_eq!(is_same_color, proof.paperclips_win());
}

#[test]
fn the_next_question_moves_as_many_pennies_as_the_claim_has() {
    for (pennies, board, asked) in [("one penny", 3, "Try the penny"), ("four pennies", 4, "keep the others still")] {
        let in_hand = [Family::One(Board::rectangle(board, board))];
        let response = respond_to(&format!("with {pennies}, paperclips always win"), &in_hand, &[], &[]);
        assert!(all_words(&response).contains(asked), "{}", all_words(&response));
    }
}

#[test]
fn the_two_square_board_is_never_shown() {
    let response = respond_to("pennies win if they are in the same row", &[], &[Family::Connected(6)], &[]);
    let proof = response.game.unwrap();
    assert!(proof.game.board.size() > 2 && proof.paperclips_win());
    assert_eq!(proof.game.pennies[0].y, proof.game.pennies[1].y);
}

#[test]
fn a_game_of_their_own_is_preferred() {
    let play = |pennies: [(u16, u16); 2]| {
        proof::decide(Game::new(Board::rectangle(4, 4), pennies.map(|(x, y)| Square::new(x, y)).into())).unwrap()
    };
    let games = [&play([(1, 2), (3, 2)]), &play([(1, 3), (4, 3)])];
    let response = respond_to("pennies win if they are in the same row", &[four_by_four()], &[], &games);
    assert_eq!(response.own_game, Some(1));
    assert_eq!(response.game.unwrap().game.pennies, games[1].game.pennies);
}

#[test]
fn the_usual_wrong_proof_meets_equal_colors_with_no_cover() {
    let claim = conjecture::read(COLOR_RULE).unwrap();
    let reason = Reason { words: String::new(), trusts_equal_colors: true };
    let in_hand = [four_by_four()];
    let asked =
        Asked { claim: &claim, reason: Some(&reason), in_hand: &in_hand, games: &[], further: &[], explains: false };
    let response = Responder::new(&Unlimited).respond(&asked).unwrap();
    assert_eq!(response.judgement, Judgement::Right);
    let proof = response.four_pennies.unwrap();
    assert_eq!([Color::Dark, Color::Light].map(|color| proof.game.free.count(color)), [6, 6]);
    assert!(!proof.paperclips_win());
}

#[test]
fn a_right_claim_gets_a_picture_where_paperclips_never_win() {
    let response = respond_to("with one penny, pennies always win", &[four_by_four()], &[], &[]);
    assert_eq!((response.judgement, response.game.map(|it| it.game.pennies.len())), (Judgement::Right, Some(1)));
}

#[test]
fn a_board_goes_by_its_name_and_a_large_one_is_not_tried_square_by_square() {
    let words = |board: Board| all_words(&respond_to("pennies always win", &[Family::One(board)], &[], &[]));
    let redux = words(crate::tiling::board::named::board("redux").unwrap().unwrap());
    assert!(redux.contains("on the redux board") && redux.contains("each square in turn"), "{redux}");
    assert!(!words(Board::rectangle(10, 10)).contains("each square in turn"));
}
