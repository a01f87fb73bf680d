//! Cuts written work into numbers and lettered squares, each with what parts it from the one before.

use std::ops::Range;

use crate::diagnostic::{Diagnostic, Result, cause, quoted};
use crate::plain_text::is_in;
use crate::tiling::board::penny::{self, FORMS};

/// Words that may stand among the squares, and change nothing.
const IDLE: &str = "and at a back begin by circuit column col cover end ends finish from go goes i is my on our row \
    square squares start starts stuck the we with x y \
    after again are corner finally first last next only that went";
const JOINING: &str = "to then";
/// Words that start a new part, with or without its number.
const PARTS: &str = "loop line path clip paperclip domino";
const JOINTS: &str = "…\\:-‐‑‒–—―−→⇒⟶➔➜➝➞➡↔>=~_+&";
const BRACKETS: &str = "()[]{}<⟨⟩";
const QUOTES: &str = "\"'`“”‘’*•·\u{fe0f}\u{200b}\u{200e}\u{200f}\u{feff}";

/// What parts two squares, from the narrowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// A dash, an arrow or a colon.
    Joint,
    Space,
    Comma,
    Line,
    /// A semicolon, a bar, a blank line or a label.
    Break,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Value {
    Number(u32),
    /// A column's letter alone, as in `(a, 1)`.
    Letter(u32),
    Lettered(u32, u32),
}

pub struct Token {
    pub value: Value,
    /// In bytes.
    pub span: Range<usize>,
    pub after: Gap,
    /// The marks since the last token, less quotes, with a word as `w` and any space but a new line as ` `.
    pub between: String,
}

/// `is_wide` says that columns may need more than one letter.
pub fn read(text: &str, is_wide: bool) -> Result<Vec<Token>> {
    let (mut tokens, mut between, mut at) = (Vec::new(), String::new(), 0);
    let mut last_item = 0;
    while let Some(c) = text[at..].chars().next().map(narrow) {
        let rest = &text[at..];
        let starts_line =
            between.trim_end_matches(' ').ends_with('\n') || (tokens.is_empty() && between.trim().is_empty());
        if let Some((count, length)) = item(rest)
            && (starts_line
                || (last_item > 0 && count.checked_sub(1) == Some(last_item) && is_outside_a_square(&text[..at])))
        {
            last_item = count;
            between.push(if starts_line { 'w' } else { ',' });
            at += length;
        } else if let Some(length) = label(rest, starts_line, between.ends_with('w')) {
            between.push(if c.is_alphabetic() { '|' } else { 'w' });
            at += length;
        } else if let Some((value, length)) = value(rest, is_wide) {
            let between = std::mem::take(&mut between);
            tokens.push(Token { value, span: at..at + length, after: gap(&between), between });
            at += length;
        } else if c.is_alphabetic() {
            let word = &rest[..length_of(rest, char::is_alphabetic)];
            between += match word {
                _ if is_in(word, IDLE) => "w",
                _ if is_in(word, JOINING) => "w-",
                _ if is_in(word, PARTS) => "w|",
                _ => return Err(not_a_square(text, at..at + length_of(rest, char::is_alphanumeric))),
            };
            at += word.len();
        } else {
            let length = rest.chars().next().map_or(1, char::len_utf8);
            match c {
                '\n' | ',' | ';' | '|' | '/' | '.' => between.push(c),
                '、' => between.push(','),
                _ if c.is_whitespace() => between.push(' '),
                // One arrow leads to a square. Several give directions, which are not read.
                '↑' | '↓' | '←' if !between.contains('-') => between.push('-'),
                _ if JOINTS.contains(c) => between.push(if c == '>' { '>' } else { '-' }),
                _ if BRACKETS.contains(c) => between.push('('),
                _ if QUOTES.contains(c) || "!?".contains(c) => {}
                _ => return Err(not_a_square(text, at..at + length)),
            }
            at += length;
        }
    }
    Ok(tokens)
}

/// East Asian keyboards type wide forms of ASCII.
fn narrow(c: char) -> char {
    if ('！'..='～').contains(&c) { char::from((u32::from(c) - 0xfee0) as u8) } else { c }
}

fn length_of(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(narrow(c))).unwrap_or(text.len())
}

fn number(text: &str) -> (u32, usize) {
    let length = length_of(text, |c| c.is_ascii_digit());
    // Some programs give a whole number a `.0`.
    let zeros = text[length..].strip_prefix('.').filter(|_| length > 0).map_or(0, |rest| {
        let digits = length_of(rest, |c| c.is_ascii_digit());
        if digits > 0 && rest[..digits].bytes().all(|byte| byte == b'0') { 1 + digits } else { 0 }
    });
    (String::from_iter(text[..length].chars().map(narrow)).parse().unwrap_or(u32::MAX), length + zeros)
}

fn value(text: &str, is_wide: bool) -> Option<(Value, usize)> {
    let column = |letters: &str| {
        let letters = String::from_iter(letters.chars().map(narrow));
        penny::column(&letters).filter(|_| is_wide || letters.len() == 1)
    };
    let letters = length_of(text, char::is_alphabetic);
    let (row, digits) = number(&text[letters..]);
    let rest = &text[letters + digits..];
    match (letters, digits) {
        (0, 0) => None,
        (0, _) => {
            // The row may come first, as in `3b`, since a letter is always the column.
            let letters = length_of(rest, char::is_alphabetic);
            let lettered = column(&rest[..letters])
                .filter(|_| number(&rest[letters..]).1 == 0 && !is_in(&rest[..letters], JOINING));
            Some(lettered.map_or((Value::Number(row), digits), |x| (Value::Lettered(x, row), digits + letters)))
        }
        (_, 0) => {
            let has_row = number(&rest[length_of(rest, |c| ", \t-".contains(c))..]).1 > 0;
            column(&text[..letters])
                .filter(|_| has_row && text[..letters].chars().count() == 1)
                .map(|x| (Value::Letter(x), letters))
        }
        _ => Some((Value::Lettered(column(&text[..letters])?, row), letters + digits)),
    }
}

/// The number of a list's item, as in `3. `, and its length.
fn item(text: &str) -> Option<(u32, usize)> {
    let (count, digits @ 1..) = number(text) else { return None };
    let after = text[digits..].strip_prefix(['.', ')', ':'])?;
    (after.starts_with([' ', '\t']) && !after.trim_start_matches([' ', '\t']).starts_with('\n'))
        .then_some((count, digits + 1))
}

/// Not so after `(1, `, where `2) ` ends a square.
fn is_outside_a_square(before: &str) -> bool {
    before.ends_with(' ') && before.chars().rev().take(12).find(|c| "()".contains(*c)) != Some('(')
}

/// The length of what only names or numbers the squares after it: `My circuit:`, `Loop 2`, or a line after `# `.
fn label(text: &str, starts_line: bool, follows_word: bool) -> Option<usize> {
    const LONGEST: usize = 80;
    if starts_line && text.starts_with("# ") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let word = &text[..length_of(text, char::is_alphabetic)];
    if follows_word || word.chars().count() < 2 || number(&text[word.len()..]).1 > 0 {
        return None;
    }
    let words = text.char_indices().take(LONGEST).find(|(_, c)| !c.is_alphabetic() && !" '’".contains(*c))?.0;
    // A digit straight after a letter belongs to a square.
    let digits = if text[..words].ends_with(' ') { number(&text[words..]).1 } else { 0 };
    let after = &text[words + digits..];
    let is_numbered_part = digits > 0 && is_in(text[..words].trim_end(), PARTS) && {
        let next = after.trim_start_matches(' ');
        !next.starts_with([',', ';']) && !next.starts_with(|c: char| c.is_ascii_digit() && !next[1..].starts_with(','))
    };
    (after.starts_with(':') || is_numbered_part).then(|| words + digits + usize::from(after.starts_with(':')))
}

fn gap(between: &str) -> Gap {
    let has = |marks: &str| between.contains(|c| marks.contains(c));
    // A dash that starts a line is a bullet. An arrow there carries the line on.
    let first_line = between.split('\n').next().unwrap_or_default();
    if has(";|/") || between.matches('\n').count() > 1 {
        Gap::Break
    } else if first_line.contains('-') || has(">") {
        Gap::Joint
    } else if has("\n") {
        Gap::Line
    } else if has(",.") {
        Gap::Comma
    } else {
        Gap::Space
    }
}

pub fn not_a_square(text: &str, span: Range<usize>) -> Diagnostic {
    let error = Diagnostic::new(format!("{} is not a square", quoted(&text[span.clone()])))
        .because(cause!("complaint-not-a-square", word = quoted(&text[span.clone()])));
    point_at(error, text, span).hint(FORMS)
}

pub fn point_at(error: Diagnostic, text: &str, span: Range<usize>) -> Diagnostic {
    let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let number = text.trim_end().contains('\n').then(|| text[..start].matches('\n').count() + 1);
    error.at(number, line, text[start..span.start].chars().count(), text[span].chars().count())
}
