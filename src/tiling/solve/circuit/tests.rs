use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use petgraph::algo::articulation_points::articulation_points;

use super::*;
use crate::budget::{Effort, Unlimited};
use crate::tiling::board::Square;
use crate::tiling::board::graph::{Graph, pieces};
use crate::tiling::certificate::{Barrier, Clash};
use crate::tiling::solve::samples::{self, Random};

/// Tries every path from the first square.
fn brute_force(board: &Board) -> bool {
    fn extend(board: &Board, path: &mut Vec<Square>) -> bool {
        let last = path[path.len() - 1];
        if path.len() == board.size() {
            return last.touches(path[0]);
        }
        board.neighbors(last).any(|next| {
            !path.contains(&next) && {
                path.push(next);
                let closed = extend(board, path);
                path.pop();
                closed
            }
        })
    }
    board.size() >= 4 && extend(board, &mut board.squares().take(1).collect())
}

fn has_circuit(board: &Board) -> bool {
    match search(board, &Unlimited).unwrap() {
        Search::Found(_) => true,
        Search::Unknown => panic!("no answer for {board}"),
        _ => false,
    }
}

/// Runs one stage with only the flow before it, and checks any circuit that it gives.
fn alone(board: &Board, stage: impl Fn(&Choices, Loops) -> Result<Loops, Stop>) -> bool {
    let choices = Choices::new(board);
    let mut loops = Loops::blocks(&choices);
    let circuit = flow::fit(&mut loops, &choices, &Unlimited).and_then(|()| stage(&choices, loops));
    circuit.map(|loops| Circuit::check(board, loops.tour(board)).unwrap()).is_ok()
}

fn by_backtracking(board: &Board) -> bool {
    alone(board, |choices, loops| {
        let answer = backtrack::search(choices, &loops, backtrack::MOST_NODES, &Unlimited)?;
        Ok(answer.unwrap_or_else(|| panic!("backtracking gave up on {board}")))
    })
}

fn by_sat(board: &Board) -> bool {
    alone(board, |choices, loops| sat::search(choices, &loops, &Unlimited))
}

fn by_repair(board: &Board) -> bool {
    alone(board, |choices, mut loops| {
        let joined = repair::join(&mut loops, choices, repair::PATIENCE, &Unlimited)?;
        if joined { Ok(loops) } else { Err(Stop::Impossible) }
    })
}

fn reason(rows: &str) -> Barrier {
    barrier(&Board::from_rows(rows)).unwrap().expect("a simple reason").barrier().clone()
}

#[test]
fn every_stage_agrees_with_brute_force() {
    let mut random = Random::new(1);
    let mut tally = [0, 0];
    for round in 0..1500 {
        let board = random.holes(4 + round % 3, 4 + round % 2, 1 + usize::from(round) % 4);
        let expected = brute_force(&board);
        tally[usize::from(expected)] += 1;
        assert_eq!(has_circuit(&board), expected, "{board}");
        if pieces(&board) == 1 {
            assert_eq!([by_backtracking(&board), by_sat(&board), by_repair(&board)], [expected; 3], "{board}");
        }
    }
    assert!(tally.iter().all(|&count| count > 100), "{tally:?}");
}

#[test]
fn backtracking_settles_classroom_boards_and_sat_agrees() {
    let mut random = Random::new(2);
    let boards = std::iter::repeat_with(|| random.holes(12, 12, 14));
    let mut tally = [0, 0];
    for board in boards.filter(|board| barrier(board).unwrap().is_none()).take(200) {
        let found = by_backtracking(&board);
        tally[usize::from(found)] += 1;
        assert_eq!(by_sat(&board), found, "{board}");
    }
    assert!(tally.iter().all(|&count| count > 10), "{tally:?}");
}

#[test]
fn a_flow_that_fails_leaves_a_shortage_and_sat_agrees() {
    let mut random = Random::new(6);
    let mut shortages = 0;
    for board in std::iter::repeat_with(|| random.holes(10, 10, 10)).take(5000) {
        if let Search::NoLoops(_) = search(&board, &Effort::new(50)).unwrap() {
            let choices = Choices::new(&board);
            assert_eq!(sat::search(&choices, &Loops::blocks(&choices), &Unlimited).err(), Some(Stop::Impossible));
            shortages += 1;
        }
    }
    assert!(shortages > 10, "{shortages}");
}

#[test]
fn large_grown_boards_get_the_same_clockwise_circuit_each_time() {
    let board = Random::new(3).grown(60, 2800);
    let [Search::Found(first), Search::Found(second)] = [(); 2].map(|()| search(&board, &Unlimited).unwrap()) else {
        panic!("a grown board has a circuit");
    };
    assert_eq!(first, second);
    let [start, next, ..] = *first.squares() else { panic!("a circuit has four squares") };
    assert!(board.squares().all(|s| s.y < start.y || s.y == start.y && s.x >= start.x));
    assert_eq!(next, Square::new(start.x + 1, start.y));
}

/// The expected counts are A361288 in the On-Line Encyclopedia of Integer Sequences.
#[test]
fn counts_of_polyominoes_with_a_circuit_are_the_published_ones() {
    let mut shapes = BTreeSet::from([vec![(0, 0)]]);
    let mut counts = Vec::new();
    for size in 2..=10 {
        shapes = shapes.iter().flat_map(samples::one_larger).collect();
        if size >= 4 && size % 2 == 0 {
            counts.push(shapes.iter().filter(|shape| has_circuit(&samples::polyomino(shape))).count());
        }
    }
    assert_eq!(counts, [1, 1, 3, 6]);
}

#[test]
fn the_easiest_reason_is_given() {
    assert_eq!(reason("##/#."), Barrier::TooSmall);
    assert_eq!(reason("##.#/##.."), Barrier::Pieces { piece: vec![Square::new(4, 2)] });
    assert_eq!(reason("###/##."), Barrier::DeadEnd(Square::new(3, 2)));
    assert_eq!(reason("###/###/###"), Barrier::UnequalColors);
    assert!(matches!(reason("##..###/#######"), Barrier::Splitter { piece, .. } if piece.len() == 3));
    let crowded = reason("####/#..#/####/#..#/####");
    assert!(matches!(crowded, Barrier::Forced { edges, clash: Clash::Crowded(_) } if edges.len() == 3));
    let short_loop = reason("...###/.#####/.##.##/##.###/####.#/######");
    assert!(matches!(short_loop, Barrier::Forced { edges, clash: Clash::ShortLoop(_) } if edges.len() == 4));
}

#[test]
fn splitters_agree_with_petgraph() {
    let mut random = Random::new(4);
    for board in std::iter::repeat_with(|| random.holes(7, 6, 4)).take(4000) {
        let found = barrier(&board).unwrap();
        if let None | Some(Barrier::Forced { .. }) = found.as_ref().map(CheckedBarrier::barrier) {
            assert!(articulation_points(&Graph::of(&board)).is_empty(), "{board}");
        }
    }
}

/// Spent after being asked so many times.
struct Polls(AtomicUsize);

impl Budget for Polls {
    fn is_spent(&self) -> bool {
        self.0.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1)).is_err()
    }
}

#[test]
fn a_budget_spent_at_any_moment_gives_unknown_and_never_none() {
    for board in [Random::new(5).grown(12, 100), Random::new(5).grown(30, 700)] {
        let mut answers = (0..).map(|polls| search(&board, &Polls(polls.into())).unwrap());
        assert!(matches!(answers.next(), Some(Search::Unknown)));
        assert!(matches!(answers.find(|answer| !matches!(answer, Search::Unknown)), Some(Search::Found(_))));

        let choices = Choices::new(&board);
        let answer = sat::search(&choices, &Loops::blocks(&choices), &Polls(5.into()));
        assert_eq!(answer.err(), Some(Stop::Spent));
    }
}
