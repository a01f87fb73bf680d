//! What a Rust program is offered, with or without the default features.

use pennyclip::{Board, Claim, Format, Match, Method, Square, Style, Theme, Unlimited};

fn board(word: &str) -> Board {
    word.parse().unwrap()
}

#[test]
fn a_board_is_made_from_squares() {
    let squares = [(1, 1), (2, 1), (2, 2), (1, 2), (1, 1)].map(|(x, y)| Square::new(x, y));
    assert_eq!(Board::from_squares(squares), Ok(board("2x2")));
    assert!(Board::from_squares([]).unwrap_err().message().contains("no squares"));
    assert!(Board::from_squares([Square::new(0, 1)]).unwrap_err().message().contains("(0,1)"));
}

#[test]
fn a_spent_budget_leaves_a_circuit_unknown_and_the_winner_known() {
    let (holed, spent) = (board("####/#..#/#..#/####"), || true);
    assert_eq!(pennyclip::find_circuit(&holed, &Unlimited).unwrap().squares().map(<[_]>::len), Some(12));
    assert_eq!(pennyclip::find_circuit(&board("3x3"), &Unlimited).unwrap().has_circuit(), Some(false));
    assert_ne!(pennyclip::find_circuit(&board("redux"), &spent).unwrap().has_circuit(), Some(false));
    let proof = pennyclip::prove_within(&board("redux"), &[Square::new(1, 3), Square::new(7, 4)], Method::Auto, &spent);
    assert_eq!(proof.unwrap().tiling().map(<[_]>::len), Some(20));
    let claim: Claim = "pennies win if they are on the same color".parse().unwrap();
    assert!(claim.check(&"connected:8".parse().unwrap(), &spent).unwrap_err().message().contains("time"));
}

#[test]
fn a_proof_is_drawn_in_every_theme_and_format() {
    let proof = pennyclip::prove(&board("4x4"), &[Square::new(1, 1), Square::new(4, 4)], Method::Auto).unwrap();
    let pictures = |style| pennyclip::proof_pictures(&proof, &style).unwrap();
    let (colored, plain) = (pictures(Style::default()), pictures(Style::default().with_theme(Theme::Bw)));
    assert_eq!(colored.len(), proof.captions().len());
    for (format, start) in
        [(Format::Svg, &b"<svg"[..]), (Format::Png, b"\x89PNG"), (Format::Pdf, b"%PDF"), (Format::Tikz, b"%")]
    {
        let [colored, plain] = [&colored, &plain].map(|pictures| pictures[1].write(format).unwrap());
        assert!(colored.starts_with(start) && colored != plain, "{format:?}");
    }
}

#[test]
fn a_match_is_replayed_and_solved() {
    let bout: Match = include_str!("../samples/match.txt").parse().unwrap();
    let taken = |player: usize| bout.rounds().iter().map(|points| points[player]).sum::<u8>();
    assert_eq!(bout.score(), [taken(0), taken(1)]);
    let result = match bout.winner() {
        Some(0) => 1.0,
        Some(_) => -1.0,
        None => 0.0,
    };
    assert_eq!(bout.solve(&Unlimited).unwrap().value, result);
    for mix in bout.after(8).solve(&Unlimited).unwrap().mixes {
        assert!((mix.iter().map(|(_, share)| share).sum::<f64>() - 1.0).abs() < 1e-9);
    }
    assert!(bout.timeline(&Style::default()).description().contains(&bout.names()[0]));
}

#[test]
fn errors_name_no_flag_and_no_file() {
    let pennies = [Square::new(1, 1), Square::new(2, 1)];
    for error in [
        pennyclip::prove(&board("4x4"), &pennies, Method::Induction).unwrap_err(),
        pennyclip::prove(&board("narrows"), &pennies, Method::Circuit).unwrap_err(),
        "four by four".parse::<Board>().unwrap_err(),
        "board.txt".parse::<pennyclip::Boards>().unwrap_err(),
        Style::default().with_font(vec![0; 40]).unwrap_err(),
    ] {
        assert!(!error.to_string().contains("--") && !error.hints().concat().contains("file"), "{error}");
    }
}

#[test]
fn another_piece_is_proved_counted_drawn_and_its_colorings_judged() {
    use pennyclip::{ColoringVerdict, Piece, Unlimited};

    let (board, corner) = ("8x8".parse().unwrap(), [Square::new(1, 1)]);
    let straight: Piece = "###".parse().unwrap();
    let proof = pennyclip::prove_piece(&board, &corner, straight, &Unlimited).unwrap();
    assert_eq!((proof.has_cover(), proof.cover(), proof.modulus()), (Some(false), None, None));
    assert_eq!(pennyclip::piece_pictures(&proof, &Style::default()).unwrap().len(), 5);
    assert_eq!(pennyclip::count_piece_covers(&board, &[Square::new(3, 3)], straight).unwrap(), "356");

    let judge = |color: fn(Square) -> usize| pennyclip::judge_coloring(&board, &corner, straight, color, &Unlimited);
    assert!(matches!(judge(|s| usize::from(s.x + s.y) % 3), Ok(ColoringVerdict::Proves(_))));
    // The other diagonals leave 21 squares of each color.
    let Ok(ColoringVerdict::Escapes { mix, .. }) = judge(|s| usize::from(s.x + 2 * s.y) % 3) else { panic!() };
    assert_eq!(mix.iter().map(|(_, times)| times).sum::<usize>(), 21);
    assert!(judge(|_| usize::MAX).is_err());
}
