//! Boards drawn in characters, for the terminal.

use std::collections::{HashMap, HashSet};

use crate::plain_text::counted;
use crate::tiling::board::{Board, Color, Pair, Square};
use crate::tiling::proof::{Argument, Game, Map, Proof};
use crate::tiling::solve::circuit::Search;
use crate::tiling::verify::{Checked, FaultKind, Outlook, Shown, Work};
use crate::wording::{Wording, say};

/// The largest board shown, which just fits a terminal of 100 columns.
const MOST_COLUMNS: u16 = 32;
const MOST_ROWS: u16 = 50;

/// Three characters for a square: two of its own, and one that may join it to the next.
type Cells<'a> = HashMap<Square, &'a str>;

pub fn plain(board: &Board, wording: &Wording) -> String {
    show(board, wording, |_| Vec::new())
}

pub fn game(board: &Board, pennies: &[Square], wording: &Wording) -> String {
    show(board, wording, |cells| {
        cells.extend(pennies.iter().map(|&square| (square, "1¢ ")));
        if pennies.is_empty() { Vec::new() } else { vec![format!("1¢ {}", say!(wording, "terminal-penny"))] }
    })
}

pub fn map(board: &Board, map: &Map, wording: &Wording) -> String {
    show(board, wording, |cells| {
        let (upsets, covered): (Vec<_>, Vec<_>) = map.exceptions.iter().partition(|s| map.pennies_win.contains(s));
        let (fixed, exception) = match map.fixed.len() {
            1 => (say!(wording, "terminal-first-penny"), say!(wording, "terminal-breaks-the-color-rule")),
            _ => (say!(wording, "terminal-penny"), say!(wording, "terminal-equal-colors")),
        };
        let layers = [
            (&map.fixed, "1¢ ", fixed),
            (&map.pennies_win, "P  ", say!(wording, "terminal-pennies-win")),
            (&map.paperclips_win, "=  ", say!(wording, "terminal-paperclips-win")),
            (&upsets, "P! ", String::new()),
            (&covered, "=! ", String::new()),
        ];
        let mut key = Vec::new();
        for (squares, cell, meaning) in layers {
            cells.extend(squares.iter().map(|&square| (square, cell)));
            if !squares.is_empty() && !meaning.is_empty() {
                key.push(format!("{} {meaning}", cell.trim_end()));
            }
        }
        if !map.exceptions.is_empty() {
            key.push(format!("! {exception}"));
        }
        key
    })
}

pub fn proof(proof: &Proof, wording: &Wording) -> String {
    show(&proof.game.board, wording, |cells| {
        let mut key = Vec::new();
        let mut put = |squares: &[Square], cell, meaning: String| {
            cells.extend(squares.iter().map(|&square| (square, cell)));
            if !squares.is_empty() {
                key.push(format!("{cell}{meaning}"));
            }
        };
        put(&proof.game.pennies, "1¢ ", say!(wording, "terminal-penny"));
        if let (Some(obstruction), Argument::Matching { .. }) = (proof.verdict.obstruction(), &proof.argument) {
            put(obstruction.squares(), "!! ", say!(wording, "terminal-needs-a-partner"));
            put(obstruction.neighbors(), "() ", say!(wording, "terminal-their-only-neighbors"));
        } else if !proof.paperclips_win() {
            let (dark, light): (Vec<_>, Vec<_>) = proof.game.free.squares().partition(|s| s.color() == Color::Dark);
            put(&dark, "██ ", say!(wording, "terminal-dark-square"));
            put(&light, "░░ ", say!(wording, "terminal-light-square"));
        }
        lay(cells, proof.tiling().unwrap_or_default());
        if proof.tiling().is_some_and(|clips| !clips.is_empty()) {
            key.push(format!("(===) {}", say!(wording, "terminal-paperclip")));
        }
        key
    })
}

/// The game with a short label on each of some squares. All are left out if one is too long for a square.
pub fn labeled(game: &Game, mut labels: HashMap<Square, String>, wording: &Wording) -> String {
    if labels.values().any(|label| label.chars().count() > 2) {
        labels.clear();
    }
    let labels: Vec<(Square, String)> = labels.into_iter().map(|(at, label)| (at, format!("{label:>2} "))).collect();
    show(&game.board, wording, |cells| {
        cells.extend(labels.iter().map(|(square, label)| (*square, label.as_str())));
        cells.extend(game.pennies.iter().map(|&square| (square, "1¢ ")));
        if game.pennies.is_empty() { Vec::new() } else { vec![format!("1¢ {}", say!(wording, "terminal-penny"))] }
    })
}

pub fn circuit(board: &Board, search: &Search, wording: &Wording) -> String {
    show(board, wording, |cells| match search {
        Search::Found(circuit) => {
            join(cells, &[closed(circuit.squares())]);
            Vec::new()
        }
        Search::NoLoops(shortage) => {
            cells.extend(shortage.squares().iter().map(|&square| (square, " * ")));
            for (lines, cell) in [(1, " 1 "), (2, " 2 ")] {
                cells.extend(shortage.neighbors_taking(lines).into_iter().map(|square| (square, cell)));
            }
            vec![format!("* {}", say!(wording, "no-circuit-key-needy")), say!(wording, "no-circuit-key-takes")]
        }
        _ => Vec::new(),
    })
}

/// A pupil's work, with a mark on each square that is at fault.
pub fn work(game: &Game, work: &Work, checked: &Checked, outlook: &Outlook, wording: &Wording) -> String {
    show(&game.board, wording, |cells| {
        match (work, &checked.shown) {
            (_, Some(Shown::Circuit(circuit) | Shown::CircuitRoundPennies(circuit))) => {
                join(cells, &[closed(circuit.squares())]);
            }
            (Work::Circuit(runs), _) => match &runs[..] {
                [only] if checked.is_taken_as_closed() => join(cells, &[closed(only)]),
                _ => join(cells, runs),
            },
            (Work::Cover(clips), _) => lay(cells, clips),
            (Work::Stuck(_), _) => {}
        }
        let mut key = Vec::new();
        let mut put = |squares: &[Square], cell, meaning: String| {
            cells.extend(squares.iter().map(|&square| (square, cell)));
            if !squares.is_empty() && !key.contains(&format!("{cell}{meaning}")) {
                key.push(format!("{cell}{meaning}"));
            }
        };
        for fault in &checked.faults {
            match fault.kind {
                FaultKind::Missed | FaultKind::Bare if outlook.is_only_unfinished() => {}
                FaultKind::Missed => put(&fault.squares, "×× ", say!(wording, "terminal-not-visited")),
                FaultKind::Bare => put(&fault.squares, "×× ", say!(wording, "terminal-no-paperclip")),
                FaultKind::Repeat => put(&fault.squares, "!! ", say!(wording, "terminal-visited-again")),
                FaultKind::Overlap => put(&fault.squares, "!! ", say!(wording, "terminal-more-than-one-paperclip")),
                FaultKind::Jump => put(&fault.squares, "?? ", say!(wording, "terminal-end-of-a-jump")),
                FaultKind::Apart => put(&fault.squares, "?? ", say!(wording, "terminal-not-side-by-side")),
                FaultKind::EnoughNeighbors => put(&fault.squares, "() ", say!(wording, "terminal-free-neighbor")),
                FaultKind::OffBoard | FaultKind::OnPenny | FaultKind::Loop | FaultKind::TooShort | FaultKind::Open => {}
            }
        }
        if let Work::Stuck(squares) = work {
            put(squares, "!! ", say!(wording, "terminal-marked"));
        }
        put(&game.pennies, "1¢ ", say!(wording, "terminal-penny"));
        cells.retain(|&square, _| game.board.contains(square));
        key
    })
}

fn closed(tour: &[Square]) -> Vec<Square> {
    tour.iter().chain(tour.first()).copied().collect()
}

fn lay(cells: &mut Cells, clips: &[Pair]) {
    for clip in clips.iter().filter(|[a, b]| a.touches(*b)) {
        let (low, high) = (clip[0].min(clip[1]), clip[0].max(clip[1]));
        cells.extend(if low.y == high.y {
            [(low, "(=="), (high, "=) ")]
        } else {
            [(low, "╰╯ "), (high, "╭╮ ")]
        });
    }
}

fn join(cells: &mut Cells, runs: &[Vec<Square>]) {
    let steps = runs.iter().flat_map(|run| run.windows(2));
    let joined: HashSet<Pair> = steps.flat_map(|step| [[step[0], step[1]], [step[1], step[0]]]).collect();
    for &square in runs.iter().flatten() {
        let cell = match square.around().map(|next| joined.contains(&[square, next])) {
            [true, true, ..] => " ╰─",
            [true, _, true, _] => "───",
            [true, _, _, true] => " ╭─",
            [_, true, true, _] => "─╯ ",
            [_, true, _, true] => " │ ",
            [_, _, true, true] => "─╮ ",
            [true, ..] => " o─",
            [_, _, true, _] => "─o ",
            _ => " o ",
        };
        cells.insert(square, cell);
    }
}

/// The board as it was read. `fill` marks squares and returns the key to its marks.
fn show<'a>(board: &Board, wording: &Wording, fill: impl FnOnce(&mut Cells<'a>) -> Vec<String>) -> String {
    let (width, height) = (board.width(), board.height());
    if width > MOST_COLUMNS || height > MOST_ROWS {
        let gaps = usize::from(width) * usize::from(height) - board.size();
        let (squares, gaps) = (counted(board.size(), "square"), counted(gaps, "gap"));
        return format!(
            "The board was read as {width}x{height}, with {squares} and {gaps}. It is too large to show here.\n"
        );
    }
    let mut cells = Cells::new();
    let mut key = fill(&mut cells);
    let mut text = String::new();
    for y in (1..=height).rev() {
        let cell = |x| match Square::new(x, y) {
            square if board.contains(square) => cells.get(&square).copied().unwrap_or("[] "),
            _ => " · ",
        };
        text += format!("{y:>2}  {}", (1..=width).map(cell).collect::<String>()).trim_end();
        text.push('\n');
    }
    text += &format!("   {}\n", (1..=width).map(|x| format!("{x:>3}")).collect::<String>());
    if !key.is_empty() {
        if cells.len() < board.size() {
            key.push(format!("[] {}", say!(wording, "terminal-square")));
        }
        if !board.is_rectangle() {
            key.push(format!("· {}", say!(wording, "terminal-gap")));
        }
        text += &format!("\n    {}\n", key.join("   "));
    }
    text
}
