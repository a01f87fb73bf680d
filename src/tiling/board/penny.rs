//! Squares as people write them (`1,4`, `(1; 4)`, `a4`), and pennies placed on them.

use std::collections::HashSet;

use super::number::whole_number;
use super::shape::Board;
use super::square::Square;
use crate::diagnostic::{Diagnostic, Result, cause, quoted};

pub const FORMS: &str = "write the column, then the row, as 1,4 or (1,4) or a4; (1,1) is at the lower left";

/// The most pennies that are placed for the user: by `analyze`, in puzzles, in a record table and in the page.
pub const MOST_PLACED: u8 = 8;

/// A column and a row that may lie off any board, with the words that named them.
pub struct Written {
    pub x: u32,
    pub y: u32,
    pub text: String,
}

/// The pennies that `words` put on `board`.
pub fn place(board: &Board, words: &[String]) -> Result<Vec<Square>> {
    let written = scan(&words.join(" "))?;
    let pennies = written.iter().map(|place| place.on(board, "penny")).collect::<Result<Vec<_>>>()?;
    check(board, &pennies)?;
    Ok(pennies)
}

/// Requires every penny to have a square of its own.
pub fn check(board: &Board, pennies: &[Square]) -> Result<()> {
    let mut taken = HashSet::new();
    for &penny in pennies {
        Written { x: penny.x.into(), y: penny.y.into(), text: penny.to_string() }.on(board, "penny")?;
        if !taken.insert(penny) {
            let error = Diagnostic::new(format!("two pennies are on the square {penny}"))
                .because(cause!("complaint-same-square", square = penny));
            return Err(match board.squares().filter(|s| !pennies.contains(s)).min_by_key(|s| s.distance(penny)) {
                Some(free) => error.hint(format!("each needs a square of its own; {},{} is free", free.x, free.y)),
                None => error.hint("each needs a square of its own, so leave one out"),
            });
        }
    }
    Ok(())
}

/// Requires `count` pennies to be within the limit, and to fit on `board`.
pub fn require_room(board: &Board, count: usize) -> Result<()> {
    if !(1..=MOST_PLACED.into()).contains(&count) {
        let error = Diagnostic::new(format!("{count} pennies are outside the limit of 1 to {MOST_PLACED}"));
        return Err(error.hint(format!("use from 1 to {MOST_PLACED} pennies")));
    }
    if count > board.size() {
        let error = Diagnostic::new(format!("the board has no room for {count} pennies"));
        return Err(error.hint(format!("use a board of at least {count} squares, or fewer pennies")));
    }
    Ok(())
}

/// Every square written in `text`. A shell may have split `1, 4` in two, so spaces mean little.
pub fn scan(text: &str) -> Result<Vec<Written>> {
    let chars: Vec<char> = text.chars().collect();
    let is_bracket = |c: char| "()[]{}<>（）⟨⟩".contains(c);
    let is_separator = |c: char| c.is_whitespace() || ",;，'\"".contains(c);
    let words = |from: usize, to: usize| chars[from..to].iter().collect::<String>();
    let skip =
        |from, test: &dyn Fn(char) -> bool| (from..chars.len()).find(|&i| !test(chars[i])).unwrap_or(chars.len());
    let word_end = |from| skip(from, &|c| !is_separator(c) && !is_bracket(c));

    let (mut found, mut end) = (Vec::new(), 0);
    loop {
        let start = skip(end, &|c| is_separator(c) || is_bracket(c));
        if start == chars.len() {
            return Ok(found);
        }
        end = word_end(start);
        let first = words(start, end);
        let mut place = lettered(&first);
        if place.is_none() {
            let second = skip(end, &is_separator);
            let second_end = word_end(second);
            let row = whole_number(&words(second, second_end));
            // In `1 2,3` the 2 belongs with the 3: a row is missing, and we do not guess which.
            let stolen = words(end, second).trim().is_empty() && matches!(chars.get(second_end), Some(',' | ';'));
            let stolen = stolen && chars.get(second_end + 1).is_some_and(char::is_ascii_digit);
            place = whole_number(&first).or_else(|| column(&first).filter(|_| first.len() == 1)).zip(row);
            place = place.filter(|_| !stolen);
            if place.is_some() || !words(end, second).trim().is_empty() {
                end = second_end;
            }
        }
        let Some((x, y)) = place else {
            let error = Diagnostic::new(format!("{} is not a square", quoted(&words(start, end))))
                .because(cause!("complaint-not-a-square", word = quoted(&words(start, end))));
            let error = error.at(None, text, start, end - start).hint(FORMS);
            let is_word = first.chars().all(char::is_alphabetic);
            return Err(if is_word {
                error.command_hint("if this belongs to a caption, a piece or a file name, put quotes round all of it")
            } else {
                error
            });
        };
        found.push(Written { x, y, text: words(start, end) });
    }
}

impl Written {
    /// This place as a square of `board`; `what` names the thing that is put there.
    pub fn on(&self, board: &Board, what: &str) -> Result<Square> {
        let clamp = |n: u32| n.min(u32::from(u16::MAX)) as u16;
        let square = Square::new(clamp(self.x), clamp(self.y));
        if board.contains(square) {
            return Ok(square);
        }
        let (width, height, text) = (board.width(), board.height(), quoted(&self.text));
        let inside = (1..=width).contains(&square.x) && (1..=height).contains(&square.y);
        let fault = if inside { "on a gap in the board" } else { "off the board" };
        let mut error = Diagnostic::new(format!("the {what} at {text} is {fault}"))
            .because(cause!("complaint-off-the-board", square = text, width = width, height = height))
            .about(&self.text)
            .hint(format!("columns run 1 to {width} from the left, and rows 1 to {height} from the bottom"));
        if board.contains(Square::new(square.y, square.x)) {
            error = error.hint(format!("the column comes first: did you mean {},{}?", square.y, square.x));
        } else if let Some(near) = board.squares().min_by_key(|other| other.distance(square)) {
            error = error.hint(format!("the nearest square is {},{}", near.x, near.y));
        }
        if inside && width <= 40 && height <= 40 {
            error = error.hint(format!("the board was read, from the top and with # for a square, as {board}"));
        }
        Err(error)
    }
}

/// `a4`, with columns lettered as in a spreadsheet.
fn lettered(word: &str) -> Option<(u32, u32)> {
    let (letters, digits) = word.split_at(word.find(|c: char| !c.is_ascii_alphabetic())?);
    column(letters).zip(whole_number(digits))
}

/// The column that `letters` name, as in a spreadsheet.
pub fn column(letters: &str) -> Option<u32> {
    if !(1..=3).contains(&letters.len()) || !letters.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    Some(letters.bytes().fold(0, |n, byte| n * 26 + u32::from(byte.to_ascii_lowercase() - b'a') + 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pennies(text: &str) -> Result<Vec<Square>> {
        place(&Board::from_rows("###/#.#/###/###"), &[text.into()])
    }

    #[test]
    fn every_form_names_the_same_squares() {
        for text in
            ["1,4 3,2", "(1,4),(3,2)", "a4 C2", "[1; 4] {3 2}", "1, 4 3, 2", "1 4 3 2", "(a,4) <c2>", "1 4, 3 2"]
        {
            assert_eq!(pennies(text), Ok(vec![Square::new(1, 4), Square::new(3, 2)]), "{text}");
        }
    }

    #[test]
    fn faults_are_named() {
        for (text, complaint) in [
            ("4,1", "did you mean 1,4?"),
            ("0,0", "the nearest square is 1,1"),
            ("99999999999,1", "off the board"),
            ("2,3", "`2,3` is on a gap"),
            ("a1 1,1", "two pennies are on the square (1,1)"),
            ("1.4", "`1.4` is not a square"),
            ("1 2,2 3", "`1` is not a square"),
            ("(1) (2)", "`1` is not a square"),
            ("-1,2", "`-1,2` is not a square"),
            ("1,b", "`1,b` is not a square"),
        ] {
            let error = pennies(text).unwrap_err().to_string();
            assert!(error.contains(complaint), "{text}: {error}");
        }
    }
}
