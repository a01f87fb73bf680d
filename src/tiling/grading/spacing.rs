//! Sheets whose cells are parted by spaces, which may as well lie within a cell.

use super::cell::{self, Telling, is_number};
use crate::input::table::{Row, Separator};
use crate::plain_text::is_in;

/// Words as cells, where only single spaces part them: "Penny 1", "(1, 4)" and "paper clips" are each one.
pub fn phrases(words: &[String]) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    let is_heading = !words.iter().any(|word| word.starts_with('(') || cell::is_square(word));
    for word in words {
        let last = cells.last().map(|last| last.to_lowercase()).unwrap_or_default();
        let goes_on = match (&*last, &*word.to_lowercase()) {
            ("penny" | "coin" | "moneda", "1" | "2" | "3" | "4")
            | ("primera" | "segunda", "moneda")
            | ("first" | "second" | "third" | "fourth", "penny") => is_heading,
            ("group" | "team" | "table" | "pair" | "game" | "grupo" | "equipo" | "partida", next) => {
                is_number(next.trim_end_matches([':', ',', '.'])) || next.len() == 1
            }
            ("ganan" | "ganaron" | "ganan las" | "ganan los" | "ganaron las" | "ganaron los" | "las" | "los", _) => {
                true
            }
            ("paper", "clip" | "clips") | ("player", _) | (_, "win" | "wins" | "won") => !last.is_empty(),
            _ => (cell::opens_bracket(&last) && last.len() < 12) || last.strip_suffix(',').is_some_and(is_number),
        };
        match cells.last_mut() {
            Some(last) if goes_on => *last += &format!(" {word}"),
            _ => cells.push(word.clone()),
        }
    }
    cells
}

/// The squares that stand among the words of `text`.
pub fn squares_among(text: &str) -> Vec<String> {
    let words: Vec<String> =
        text.split_whitespace().map(|word| word.trim_end_matches(['.', '?', ':']).into()).collect();
    phrases(&words).into_iter().filter(|phrase| cell::squares(phrase).is_some()).collect()
}

/// How many of `cells` belong to the winner that they start with. `is_last` says that no column follows it.
pub fn winner_length(cells: &[String], separator: Separator, is_last: bool) -> usize {
    // A word that may take the winner back stays with it, even where it could start the next column.
    const TURNING: &str = "lost lose loses not never t cannot couldnt cant didnt failed gave stuck or maybe almost \
        nearly could did do does can have has had got was were will";
    const OUTCOMES: &str = "win wins won beat beats beaten defeated loser losers loss no but";
    let is_turned = cells.get(1).is_some_and(|next| cell::words(next).iter().any(|word| is_in(word, TURNING)));
    // A remark such as "took ages" says nothing of who won.
    let bears_on_it = |word: &String| is_in(word, TURNING) || is_in(word, OUTCOMES) || cell::player(word).is_some();
    let says_more = cells.iter().skip(1).flat_map(|text| cell::words(text)).any(|word| bears_on_it(&word));
    let is_named = cells.first().is_some_and(|first| cell::winner(first, Telling::Winner).is_ok());
    match (separator, is_last, is_turned) {
        (Separator::Space, true, _) if is_named && !says_more && is_in_words(&cells[1..]) => 1,
        (Separator::Space, true, _) | (Separator::Gutter, true, true) => cells.len(),
        (Separator::Space, false, true) => {
            let is_winner = |&count: &usize| cell::winner(&cells[..count].join(" "), Telling::Winner).is_ok();
            (2..=cells.len().min(8)).rfind(is_winner).unwrap_or(2)
        }
        _ => 1,
    }
}

/// A cross or a score after a winner may take it back.
fn is_in_words(cells: &[String]) -> bool {
    cells.iter().all(|text| text.contains(char::is_alphabetic))
}

/// Whether the words of `row` state a condition. Other words after a winner may be the rest of its sentence.
pub fn has_condition(row: &Row) -> bool {
    let mut words = row.cells.iter().flat_map(|text| cell::words(text));
    words.any(|word| is_in(&word, "if iff when whenever unless always"))
}
