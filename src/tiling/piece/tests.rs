use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::certificate::Coloring;
use super::coloring::{Census, Colors, Judgment, Lines, Pattern, Rule, judge};
use super::solve::count::covers;
use super::*;
use crate::budget::Unlimited;
use crate::tiling::board::{Board, Square};
use crate::tiling::proof::Game;
use crate::wording::Wording;

fn piece(word: &str) -> Piece {
    word.parse().unwrap()
}

fn squares(pairs: &[(u16, u16)]) -> Vec<Square> {
    pairs.iter().map(|&(x, y)| Square::new(x, y)).collect()
}

fn game(width: u16, height: u16, pennies: &[(u16, u16)]) -> Game {
    Game::new(Board::rectangle(width, height), squares(pennies))
}

/// A small game whose area is a multiple of the piece's.
fn random_game(random: &mut ChaCha8Rng, piece: Piece) -> Game {
    let board = Board::rectangle(random.random_range(3..=6), random.random_range(3..=5));
    let count = board.size() % piece.size() + piece.size() * random.random_range(0..2);
    let pennies = board.squares().collect::<Vec<_>>().sample(random, count).copied().collect();
    Game::new(board, pennies)
}

/// Tries every placement on the first square.
fn brute_force(free: &Board, placements: &[Placement]) -> u64 {
    let Some(first) = free.squares().next() else { return 1 };
    let fitting = placements.iter().filter(|it| it[0] == first && it.iter().all(|&square| free.contains(square)));
    fitting.map(|placement| brute_force(&free.without(placement), placements)).sum()
}

#[test]
fn the_pieces_and_their_orientations_are_as_published() {
    let of_size = |size| Piece::ALL.into_iter().filter(move |piece| piece.size() == size);
    let fixed = |size| of_size(size).flat_map(Piece::orientations).collect::<BTreeSet<_>>().len();
    // OEIS A000105 and A001168.
    assert_eq!([1, 2, 3, 4, 5].map(|size| of_size(size).count()), [1, 1, 2, 5, 12]);
    assert_eq!([1, 2, 3, 4, 5].map(fixed), [1, 2, 6, 19, 63]);
}

#[test]
fn a_piece_is_read_from_its_name_or_its_rows() {
    for known in Piece::ALL {
        assert_eq!((piece(&known.to_string()), piece(known.rows())), (known, known));
    }
    for word in ["##/#.", ".#/##", "l3", "L tromino", "bent-trominoes", "V-triomino", ".../.xx/.x.", "11/01"] {
        assert_eq!(piece(word), Piece::L_TROMINO, "{word}");
    }
    for (word, rows) in [("3x1", "###"), ("xxx", "###"), ("square", "##/##"), ("Z4", "##./.##"), ("paperclip", "##")] {
        assert_eq!(piece(word), piece(rows), "{word}");
    }
}

#[test]
fn a_bad_piece_is_refused_with_the_cause() {
    let refusal = |word: &str| word.parse::<Piece>().unwrap_err().to_string();
    assert!(refusal("#./.#").starts_with("the piece `#./.#` falls into 2 parts"));
    assert!(refusal("###/###").starts_with("the piece `###/###` has 6 squares, which is past the limit of 5"));
    assert!(refusal("60000x60000").contains("past the limit of 5"));
    assert!(refusal("0x3").contains("has no squares"));
    assert!(refusal("tromino").ends_with("choose one: straight-tromino, L-tromino"));
    assert!(refusal("L-tromnio").contains("did you mean `L-tromino`?"));
    assert!(refusal("##/#?").starts_with("the piece: "));
    for word in ["", "é1", "L1"] {
        assert!(refusal(word).contains("is not a piece"), "{word}");
    }
    for word in ["hexomino", "L hexominoes", "nonomino", "L9", "3 by 2"] {
        assert!(refusal(word).contains("past the limit of 5"), "{word}");
    }
    assert!(refusal("T-shape").ends_with("choose one: T-tetromino, T-pentomino"));
}

#[test]
fn natural_names_and_common_misspellings_are_read() {
    for (word, name) in [
        ("T tetronimo", "T4"),
        ("S tetronimo", "S4"),
        ("T-tetramino", "T4"),
        ("tetromino S", "S4"),
        ("long tetromino", "I4"),
        ("long tromino", "I3"),
        ("3 by 1", "I3"),
        ("1-by-4", "I4"),
        ("plus", "X5"),
        ("trominó en L", "L3"),
        ("###\n.#.", "T4"),
        (" #\r\n###\r\n", "T4"),
    ] {
        assert_eq!(piece(word), piece(name), "{word}");
    }
    for wording in Wording::all() {
        for (known, count) in Piece::ALL.into_iter().flat_map(|known| [(known, 1), (known, 2)]) {
            assert_eq!(piece(&wording.pieces(known, count)), known);
        }
    }
}

#[test]
fn a_slip_is_never_taken_for_another_piece() {
    for known in Piece::ALL {
        let name = known.to_string();
        for at in name.find('-').map_or(0, |hyphen| hyphen + 1)..name.len() {
            let slip = format!("{}{}", &name[..at], &name[at + 1..]);
            let Err(error) = slip.parse::<Piece>() else {
                assert_eq!(piece(&slip), known, "{slip}");
                continue;
            };
            assert!(error.hints()[0].contains(&name), "{slip}: {error}");
        }
    }
    let hint = |word: &str| word.parse::<Piece>().unwrap_err().hints()[0].clone();
    assert_eq!(hint("stright tromino"), "did you mean `straight-tromino`?");
    assert_eq!(hint("T-tromino"), "choose one: straight-tromino, L-tromino");
    assert!(hint("banana").ends_with("Z-pentomino"));
}

#[test]
fn faulty_rows_are_told_what_to_change() {
    for (word, advice) in [
        ("### .#.", "put / between"),
        ("###,.#.", "put / between"),
        ("###\\n.#.", "put / between"),
        ("XXX/OXO", "`O` is neither a square nor a gap"),
        ("***/.*.", "`*` is neither a square nor a gap"),
    ] {
        let error = word.parse::<Piece>().unwrap_err().to_string();
        assert!(error.contains(advice), "{word}: {error}");
    }
}

#[test]
fn forged_covers_are_rejected() {
    let check = |rows, pieces: &[&[(u16, u16)]]| {
        let pieces = pieces.iter().map(|pairs| squares(pairs)).collect();
        Cover::check(&Board::from_rows(rows), Piece::L_TROMINO, pieces).map_err(|flaw| flaw.to_string())
    };
    let (left, right): (&[_], &[_]) = (&[(1, 1), (2, 1), (1, 2)], &[(3, 2), (2, 2), (3, 1)]);
    assert!(check("###/###", &[left, right]).is_ok());
    assert_eq!(check("###/###", &[left]).unwrap_err(), "3 of 6 squares are used");
    assert_eq!(check("###/###", &[left, left]).unwrap_err(), "(1,1) is used twice");
    assert_eq!(check("###/##.", &[left, right]).unwrap_err(), "(3,1) is not a free square");
    assert_eq!(check("###", &[&[(1, 1), (2, 1), (3, 1)]]).unwrap_err(), "(1,1) (2,1) (3,1) is no L-tromino");
    assert!(check("###/###", &[left, right, &[]]).is_err());
}

#[test]
fn forged_colorings_are_rejected() {
    let check = |game: &Game, weight: &dyn Fn(Square) -> i64, modulus| {
        let weights = game.free.squares().map(|square| (square, weight(square))).collect();
        Coloring::check(&game.free, piece("###"), weights, modulus).map_err(|flaw| flaw.to_string())
    };
    let (lost, won) = (game(8, 8, &[(1, 1)]), game(8, 8, &[(3, 3)]));
    let falling = |s: Square| if (s.x + s.y).is_multiple_of(3) { -2 } else { 1 };
    let rising = |s: Square| if s.x % 3 == s.y % 3 { -2 } else { 1 };
    assert!(check(&lost, &falling, None).is_ok());
    assert_eq!(check(&won, &falling, None).unwrap_err(), "the free squares total 0, as a cover could");
    assert_eq!(check(&lost, &rising, None).unwrap_err(), "the free squares total 0, as a cover could");
    assert_eq!(check(&lost, &falling, Some(3)).unwrap_err(), "the free squares total -3, as a cover could");
    assert!(check(&lost, &falling, Some(2)).is_ok());
    let one_changed = |s: Square| falling(s) - i64::from(s == Square::new(8, 8));
    assert_eq!(check(&won, &one_changed, None).unwrap_err(), "the piece on (8,6) (8,7) (8,8) totals -1");
    assert!(check(&won, &one_changed, Some(2)).is_err());
    assert!(check(&won, &|_| i64::MAX, None).is_err());
    for modulus in [0, 1] {
        assert_eq!(check(&lost, &falling, Some(modulus)).unwrap_err(), "a modulus must be 2 or more");
    }
    let listed = |weights| Coloring::check(&won.free, piece("###"), weights, None).unwrap_err().to_string();
    assert_eq!(listed(vec![(Square::new(3, 3), -1)]), "(3,3) is not a free square");
    assert_eq!(listed(vec![(Square::new(1, 1), -1), (Square::new(1, 1), 1)]), "(1,1) is used twice");
}

#[test]
fn counts_are_as_published() {
    let count = |width, height, word| covers(&Board::rectangle(width, height), piece(word), &Unlimited).unwrap();
    assert_eq!(count(9, 9, "L3"), 1_193_600u32.into());
    assert_eq!(count(6, 9, "L3"), 4312u32.into());
    assert_eq!(count(8, 8, "T4"), 84u32.into());
    assert_eq!(count(8, 8, "domino"), 12_988_816u32.into());
    // Two rows fall into blocks of three columns, with two covers each.
    assert_eq!(count(198, 2, "L3"), (1u128 << 66).into());
}

#[test]
fn counts_and_winners_agree_with_brute_force() {
    let (mut random, mut seen) = (ChaCha8Rng::seed_from_u64(1), [0; 4]);
    for piece in Piece::ALL.into_iter().chain([Piece::L_TROMINO; 5]).cycle().take(600) {
        let game = random_game(&mut random, piece);
        let count = brute_force(&game.free, &piece.placements(&game.free));
        assert_eq!(covers(&game.free, piece, &Unlimited), Some(count.into()), "{piece} on {}", game.free);
        assert_eq!(has_cover(&game, piece, &Unlimited), Ok(Some(count > 0)));
        let outcome = match prove(game.clone(), piece, &Unlimited).unwrap().verdict {
            PieceVerdict::Covered(..) => 0,
            PieceVerdict::Colored(proof) if proof.pattern == Pattern::Weights => 1,
            PieceVerdict::Colored(_) => 2,
            PieceVerdict::Exhausted => 3,
            PieceVerdict::Unknown => panic!("the budget is unlimited"),
        };
        assert_eq!(outcome == 0, count > 0, "{piece} on {}", game.free);
        seen[outcome] += 1;
    }
    assert!(seen.iter().all(|&games| games > 0), "{seen:?}");
}

#[test]
fn the_textbooks_games_get_the_textbooks_proofs() {
    let found = |game, word| match prove(game, piece(word), &Unlimited).unwrap().verdict {
        PieceVerdict::Colored(proof) => (proof.pattern, proof.counting.rule, proof.counting.total),
        other => panic!("{other:?}"),
    };
    let odd = Rule::Remainder { remainder: 1, modulus: 2 };
    assert_eq!(found(game(8, 8, &[(1, 1)]), "I3"), (Pattern::Stripes(Lines::Falling, 3), Rule::Exactly(1), 22));
    assert_eq!(found(game(10, 10, &[]), "I4"), (Pattern::Stripes(Lines::Falling, 4), Rule::Exactly(1), 26));
    assert_eq!(found(game(10, 10, &[]), "T4"), (Pattern::Checkers, odd, 50));
    assert_eq!(found(game(10, 10, &[]), "L4"), (Pattern::Stripes(Lines::Columns, 2), odd, 50));
    let dots = Pattern::Dots { gap: 2, first: Square::new(1, 1) };
    assert_eq!(found(game(5, 5, &[(2, 3)]), "L3"), (dots, Rule::AtMost(1), 9));
    assert_eq!(found(game(8, 8, &[]), "L3"), (Pattern::Plain, Rule::Area, 64));
}

#[test]
fn a_spent_budget_leaves_the_game_unknown() {
    let proof = prove(game(9, 9, &[]), Piece::L_TROMINO, &|| true).unwrap();
    assert!(matches!(proof.verdict, PieceVerdict::Unknown));
    assert_eq!(covers(&Board::rectangle(9, 9), Piece::L_TROMINO, &|| true), None);
}

#[test]
fn golombs_induction_covers_the_board_for_every_penny() {
    for side in [2, 4, 8, 16] {
        for penny in Board::rectangle(side, side).squares() {
            let game = game(side, side, &[(penny.x, penny.y)]);
            let golomb = Golomb::of(&game, Piece::L_TROMINO).unwrap();
            assert_eq!(golomb.rounds.len() as u32, side.ilog2());
            assert!(Cover::check(&game.free, Piece::L_TROMINO, golomb.trominoes()).is_ok());
        }
    }
    assert_eq!(Golomb::of(&game(7, 7, &[(1, 1)]), Piece::L_TROMINO), None);
    assert_eq!(Golomb::of(&game(8, 8, &[(3, 3)]), piece("###")), None);
}

/// Whether the colors add up, by listing all that one piece can cover, then two, and so on.
fn some_mix_adds_up(census: &Census) -> bool {
    let mut reached = BTreeSet::from([vec![0; census.totals.len()]]);
    for _ in 0..census.pieces() {
        let sums = reached.iter().flat_map(|sum| census.kinds.iter().map(move |kind| (sum.clone(), kind)));
        let sums = sums.map(|(mut sum, kind)| {
            for &color in &kind.colors {
                sum[color] += 1;
            }
            sum
        });
        reached = sums.filter(|sum| sum.iter().zip(&census.totals).all(|(some, all)| some <= all)).collect();
    }
    reached.contains(&census.totals)
}

#[test]
fn a_coloring_is_accepted_exactly_when_no_mix_adds_up() {
    let (mut random, mut seen) = (ChaCha8Rng::seed_from_u64(2), [0; 4]);
    for piece in Piece::ALL[1..].iter().copied().cycle().take(1500) {
        let game = random_game(&mut random, piece);
        let (count, period) = (random.random_range(2..=5), random.random_range(2..=4));
        let tile: Vec<usize> = (0..16).map(|_| random.random_range(0..count)).collect();
        let colors = Colors::from_fn(&game.board, |s| tile[usize::from(s.x % period * 4 + s.y % period)]);
        let outcome = match judge(&game.free, piece, &colors, &Unlimited).unwrap() {
            Judgment::Escapes(escape) => {
                let kinds = escape.census.kinds.iter().zip(&escape.mix);
                let covered = kinds.flat_map(|(kind, &times)| kind.placements[0].repeat(times));
                assert_eq!(colors.tally(covered), colors.tally(game.free.squares()));
                0
            }
            Judgment::Proves(proof) if proof.counting.is_plain() => 1,
            Judgment::Proves(_) => 2,
            Judgment::NoMixAddsUp(_) => 3,
            Judgment::Unknown => panic!("the budget is unlimited"),
        };
        assert_eq!(outcome == 0, some_mix_adds_up(&Census::of(&game.free, piece, &colors)), "{piece} {colors:?}");
        seen[outcome] += 1;
    }
    assert!(seen.iter().all(|&games| games > 0), "{seen:?}");
}

#[test]
fn a_slip_in_a_good_coloring_is_shown_by_the_placement_that_escapes() {
    let (game, slip) = (game(5, 5, &[(2, 3)]), Square::new(2, 1));
    let colors = Colors::from_fn(&game.board, |s| (s == slip || s.x % 2 == 1 && s.y % 2 == 1).into());
    let Ok(Judgment::Escapes(escape)) = judge(&game.free, Piece::L_TROMINO, &colors, &Unlimited) else { panic!() };
    let culprit = &escape.census.kinds[escape.culprit.unwrap()];
    assert!(culprit.placements.iter().all(|placement| placement.contains(&slip)));
}

#[test]
fn the_numbered_covers_are_all_the_covers() {
    for (width, height, word) in [(6, 5, "L3"), (4, 6, "L4"), (8, 8, "T4"), (3, 3, "L3")] {
        let (free, piece) = (Board::rectangle(width, height), piece(word));
        let numbered = solve::numbered::Numbered::new(&free, piece).unwrap();
        let all = (0u32..).map_while(|number| numbered.cover(&number.into()));
        let all: BTreeSet<_> = all.map(|it| Cover::check(&free, piece, it).unwrap().pieces().to_vec()).collect();
        assert_eq!(all.len() as u64, brute_force(&free, &piece.placements(&free)), "{word}");
    }
}

#[test]
fn the_squares_that_can_be_left_bare_are_as_published() {
    let bare = |side, word| {
        let survey = Survey::take(&Board::rectangle(side, side), piece(word), 1, &Unlimited).unwrap().unwrap();
        survey.covered.concat()
    };
    assert_eq!(bare(8, "I3"), squares(&[(3, 3), (3, 6), (6, 3), (6, 6)]));
    assert_eq!(bare(5, "L3"), squares(&[1, 3, 5].map(|x| [1, 3, 5].map(|y| (x, y))).concat()));
    assert_eq!(bare(7, "L3").len(), 49);
}

#[test]
fn a_survey_of_several_pennies_agrees_with_brute_force() {
    for (rows, word) in [("####/####/####", "L3"), ("####./#####/#####/#.###", "I3"), ("####/####/####/###.", "L4")] {
        let (board, piece) = (Board::from_rows(rows), piece(word));
        let (all, placements) = (board.squares().collect::<Vec<_>>(), piece.placements(&board));
        for pennies in 1..=4 {
            let sets = (0u32..1 << all.len()).filter(|set| set.count_ones() == pennies);
            let taken =
                |set: u32| (0..all.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| all[bit]).collect::<Vec<_>>();
            let won = sets.filter(|&set| brute_force(&board.without(&taken(set)), &placements) > 0).count();
            let survey = Survey::take(&board, piece, pennies as usize, &Unlimited).unwrap().unwrap();
            assert_eq!(survey.covered.len(), won, "{rows} with {pennies}");
        }
    }
}

#[test]
fn a_good_try_leaves_few_squares_bare() {
    let free = game(8, 8, &[(1, 1)]).free;
    let pieces = solve::packing::good_try(&free, piece("I3"));
    assert_eq!((pieces.len(), free.without(&pieces.concat()).size()), (20, 3));
}

#[test]
fn a_large_board_is_covered_brick_by_brick() {
    for (side, word) in [(32, "T4"), (20, "Y5")] {
        let free = Board::rectangle(side, side);
        let pieces = solve::bricks::cover(&free, piece(word), &Unlimited).unwrap();
        assert!(Cover::check(&free, piece(word), pieces).is_ok(), "{word}");
    }
}
