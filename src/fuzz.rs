//! Feeds every reader mangled copies of good input. None may panic, and every refusal must come with a hint.
//!
//! `FUZZ_ROUNDS=1000000 FUZZ_SEED=7 cargo test fuzz` runs for longer. What that finds goes into `found_before`.

mod documents;
mod workbooks;

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::boxing::match_file;
use crate::command::Outcome;
use crate::command::grade::Grade;
use crate::command::verify::Verify;
use crate::diagnostic::{Diagnostic, Result};
use crate::document::Formula;
use crate::figure::Look;
use crate::input::Files;
use crate::lesson::{self, Choices, Surroundings};
use crate::tiling::board::{notation, penny};
use crate::tiling::conjecture;
use crate::tiling::proof::Game;
use crate::tiling::verify::{self, Kind};
use crate::web::api::Question;
use crate::{Board, Square};

const PIECES: [&str; 40] = [
    "\n",
    "\r",
    "\t",
    " ",
    ",",
    ";",
    "|",
    "\"",
    "'",
    "(",
    ")",
    "[",
    "{",
    "}",
    "#",
    ".",
    "/",
    "\\",
    "$",
    "=",
    "-",
    ":",
    "*",
    "0",
    "9",
    "x",
    "é",
    "İ",
    "€",
    "\u{301}",
    "\u{1f600}",
    "\u{202e}",
    "65536",
    "4294967296",
    "1e999",
    "```",
    ":::",
    "{{",
    " not ",
    " and ",
];

struct OneFile<'a>(&'a [u8]);

impl Files for OneFile<'_> {
    fn exists(&self, name: &str) -> bool {
        name == "file"
    }

    fn read(&self, _: &str) -> Result<Vec<u8>> {
        Ok(self.0.into())
    }
}

fn mangle(seeds: &[&str], rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = seeds.choose(rng).unwrap().as_bytes().to_vec();
    for _ in 0..rng.random_range(1..5) {
        let (at, other) = (rng.random_range(0..=bytes.len()), seeds.choose(rng).unwrap().as_bytes());
        let (end, from) = (bytes.len().min(at + rng.random_range(0..4usize).pow(3)), rng.random_range(0..other.len()));
        let stretch = &other[from..other.len().min(from + rng.random_range(1..40))];
        match rng.random_range(0..12) {
            0 => bytes.insert(at, rng.random()),
            1 => bytes.truncate(at),
            2 => drop(bytes.splice(at..at, stretch.repeat(rng.random_range(2..60)))),
            3..=5 => drop(bytes.splice(at..end, stretch.iter().copied())),
            6 => drop(bytes.drain(at..end)),
            _ => drop(bytes.splice(at..end.min(at + 1), PIECES.choose(rng).unwrap().bytes())),
        }
    }
    bytes
}

/// A reader that is `cost` times slower than the rest gets that many times fewer rounds.
fn fuzz(cost: u64, seeds: &[&str], read: impl Fn(&[u8]) -> Result<()>) {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let mut rng = ChaCha8Rng::seed_from_u64(setting("FUZZ_SEED", 1));
    for _ in 0..setting("FUZZ_ROUNDS", 4000) / cost {
        let bytes = mangle(seeds, &mut rng);
        let outcome = catch_unwind(AssertUnwindSafe(|| read(&bytes)));
        let has_hint = |error: &Diagnostic| !error.clone().for_command_line().hints().is_empty();
        let is_sound = outcome.as_ref().is_ok_and(|read| read.as_ref().err().is_none_or(has_hint));
        assert!(is_sound, "{:?}\ngave {:?}", String::from_utf8_lossy(&bytes), outcome.ok());
    }
}

fn board(bytes: &[u8]) -> Result<()> {
    let read = notation::read("file", &OneFile(bytes))?.board;
    assert!(read.size() > 10_000 || read.to_string().parse::<Board>().is_ok_and(|again| again == read));
    Ok(())
}

fn claim(bytes: &[u8]) -> Result<()> {
    let said = conjecture::read(&String::from_utf8_lossy(bytes))?.to_string();
    match conjecture::read(&said) {
        Ok(again) => assert_eq!(again.to_string(), said),
        Err(error) => assert!(error.message().contains("limit"), "{said}: {error}"),
    }
    Ok(())
}

fn sheet(bytes: &[u8]) -> Result<()> {
    let board = Some(("4x4".into(), Board::rectangle(4, 4)));
    let grade = Grade {
        text_size: None,
        columns: Vec::new(),
        readings: Vec::new(),
        stem: None,
        further: Vec::new(),
        explains: false,
        shows_names: false,
        sheets: vec!["file".into()],
        board,
        paper: Default::default(),
    };
    Ok(grade.run(&OneFile(bytes), &|| true).map(drop)?)
}

fn bout(bytes: &[u8]) -> Result<()> {
    let saved = match_file::json::write(&match_file::read(bytes)?.bout, [None; 2]);
    assert_eq!(match_file::json::write(&match_file::read(saved.as_bytes()).unwrap().bout, [None; 2]), saved);
    Ok(())
}

fn formula(bytes: &[u8]) -> Result<()> {
    Formula::read(&String::from_utf8_lossy(bytes), true).map(|formula| drop(formula.plain()))
}

fn lesson(bytes: &[u8]) -> Result<()> {
    let surroundings = Surroundings {
        files: &lesson::Shelf,
        budget: &|_| Box::new(|| true),
        fonts: Default::default(),
        wording: Default::default(),
    };
    Ok(lesson::compose("lesson.md", bytes, &Choices::default(), &surroundings).map(drop)?)
}

#[test]
fn found_before() {
    // A name that ends in a control character changed each time that it was saved.
    bout(include_str!("../samples/match.txt").replace("Red", "Red\u{81}").as_bytes()).unwrap();
}

#[test]
fn boards() {
    fuzz(
        1,
        &[include_str!("../samples/board.txt"), "4x3\n1,1,0,1\n1,1,1,1\n0,1,1,1\n", "x x\n\nx x\n", "aztec:3", "##/#."],
        board,
    );
}

#[test]
fn pennies() {
    let board: Board = "redux".parse().unwrap();
    fuzz(1, &["(1,3) (7,4)", "a3 G4", "[3;1], 4 2"], |bytes| {
        penny::place(&board, &[String::from_utf8_lossy(bytes).into()]).map(drop)
    });
}

#[test]
fn pieces() {
    fuzz(1, &["L-tromino", "straight tetrominoes", "##/#.", "T4", "3x1"], |bytes| {
        String::from_utf8_lossy(bytes).parse::<crate::Piece>().map(drop)
    });
}

#[test]
fn work() {
    let seeds = [
        "Loop 1: a1-a2-b2-b1-a1\nLoop 2: (3,1) → (3, 2) → (4,2) then 4,1",
        "x1,y1,x2,y2\n1,1,1,2\n2,1,2,2\n",
        "1. 1,1:1,2; 2) c1 & d1\n# note\n11 12 3b",
        "4 5 6 7\n3 . 9 8\n2 1 10 11",
    ];
    let game = Game::new("####/#.##/####".parse().unwrap(), vec![Square::new(4, 3)]);
    for kind in [Kind::Circuit, Kind::Cover, Kind::Stuck] {
        fuzz(10, &seeds, |bytes| {
            let work = verify::notation::read_file(kind, bytes, &game)?;
            let verified = Verify { game: game.clone(), work, gives_hint: true }.run(&|| true)?;
            assert_eq!(verified.checked.is_valid(), verified.checked.faults.is_empty());
            assert!(!verified.text(&Default::default()).is_empty());
            Ok(verified.figures(&Look::default(), None).map(drop)?)
        });
    }
}

#[test]
fn claims() {
    let mut claims: Vec<String> = conjecture::vocabulary().0.iter().map(|it| format!("pennies win if {it}")).collect();
    claims.push("on a 6x6 board, B wins exactly when |x1 - x2| * (y1 + 3) mod 2 = 1, otherwise A wins".into());
    fuzz(16, &claims.iter().map(String::as_str).collect::<Vec<_>>(), claim);
}

#[test]
fn sheets() {
    let table = "Group 3\nBoard: 6x6\n| # | x1 | y1 | x2 | y2 | Covered? |\n|---|---|---|---|---|---|\n| 1 | 1 | 4 | 4 | 2 | yes |\n";
    let work =
        "Group,Board,Penny 1,Penny 2,Circuit,Cover,Stuck squares\nRed,2x2,,,a1 a2 b2,,\n,,a1,a2,,\"2,1:2,2\",b1\n";
    fuzz(8, &[include_str!("../samples/records.csv"), table, work, "a1 b2 pennies\n-14;4-Jan;B\n"], sheet);
}

#[test]
fn matches() {
    fuzz(1, &[include_str!("../samples/match.txt"), include_str!("../samples/match.json")], bout);
}

#[test]
fn formulas() {
    let seeds = [
        r"\frac{2k-1}{\sqrt[3]{x_1^2}} \le \left(\overline{AB}\right)",
        r"\begin{cases} 1 & \text{if } a \\ \dot{3} \end{cases}",
    ];
    fuzz(1, &seeds, formula);
}

#[test]
fn lessons() {
    let prose = "# T\n> *a* **b**\n\n1. `c`\n   - $d$\n\n| e | f |\n|:-|-:|\n| | \\(g\\) |\n\n$$h$$\n<!-- i -->\n---\n[j](https://k.example)\n";
    fuzz(40, &[include_str!("../samples/lesson.md"), prose], lesson);
}

#[test]
fn questions() {
    let round = format!(r#"{{"moves": ["W", "S"], "seed": 1, "match": {}}}"#, include_str!("../samples/match.json"));
    for (name, seed) in [
        ("game", r#"{"board": "4x4", "pennies": "1,2 4,4", "clips": "1,3:1,4 2,1:3,1"}"#),
        ("prove", r#"{"board": "4x2", "pennies": "1,1 3,2", "method": "induction"}"#),
        ("map", r#"{"board": "xxx/.x.", "penny": "1,2"}"#),
        ("work", r#"{"challenge": "induction", "work": {"window-4": "2", "case-4": "2 B", "window-2": "4"}}"#),
        ("round", &round),
        (
            "teacher-figure",
            r#"{"panels": [{"board": "4x2", "clip": ["1,1:2,1"]}], "sheet": {"copies": 2}, "format": "svg", "page": 1, "wanted": "file"}"#,
        ),
    ] {
        fuzz(8, &[seed], |bytes| {
            Ok(Question::read(name, bytes)?.answer_with(None, &Look::default(), &|| true, &|| true).map(drop)?)
        });
    }
}
