//! Small pieces of English.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

/// The spaces between two columns.
const GUTTER: usize = 2;

/// Whether `word` is in `list`, which is parted by spaces. Capitals make no difference.
pub fn is_in(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// "1 square", "1,200 squares".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// "a", "a and b", "a, b and c"; a long list ends "and 12 more".
pub fn listed(items: impl IntoIterator<Item = impl Display>, last_joint: &str) -> String {
    const MOST: usize = 10;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(MOST).map(|item| item.to_string()).collect();
    match items.count() {
        0 => {}
        more => shown.push(format!("{} more", grouped(more))),
    }
    match shown.pop() {
        Some(last) if !shown.is_empty() => format!("{} {last_joint} {last}", shown.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}

/// In lower case and without the accents of Spanish and its neighbors, as people type in a hurry.
pub fn unaccented(text: &str) -> String {
    let bare = |c| match c {
        'á' | 'à' | 'â' | 'ã' | 'ä' => Some('a'),
        'é' | 'è' | 'ê' | 'ë' => Some('e'),
        'í' | 'ì' | 'î' | 'ï' => Some('i'),
        'ó' | 'ò' | 'ô' | 'õ' | 'ö' => Some('o'),
        'ú' | 'ù' | 'û' | 'ü' => Some('u'),
        'ñ' => Some('n'),
        'ç' => Some('c'),
        // An accent that follows its letter, as a Mac may save it.
        '\u{300}'..='\u{36f}' => None,
        other => Some(other),
    };
    text.to_lowercase().chars().filter_map(bare).collect()
}

/// Rows as lines of aligned columns. An empty column takes no room.
pub fn table(rows: &[impl AsRef<[String]>]) -> String {
    let printed =
        |row: &[String]| -> Vec<String> { row.iter().map(|cell| cell.replace(char::is_control, " ")).collect() };
    let rows: Vec<Vec<String>> = rows.iter().map(|row| printed(row.as_ref())).collect();
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in &rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }
    let mut text = String::new();
    for row in &rows {
        let mut line = String::new();
        for (cell, &width) in row.iter().zip(&widths) {
            if width > 0 {
                line += cell;
                line += &" ".repeat(width - cell.width() + GUTTER);
            }
        }
        text += line.trim_end();
        text.push('\n');
    }
    text
}

/// `text` as lower-case words with hyphens between, which every file system accepts.
pub fn slug(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-").to_lowercase();
    slug.truncate(60);
    slug.trim_end_matches('-').into()
}

/// With a true minus sign.
pub fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

/// A for 0, B for 1, and so on, starting again after Z.
pub fn letter(number: usize) -> char {
    char::from(b'A' + (number % 26) as u8)
}

#[test]
fn counts_and_lists() {
    assert_eq!([1, 0, 1200].map(|n| counted(n, "square")), ["1 square", "0 squares", "1,200 squares"]);
    assert_eq!([1, 3].map(|n| listed(1..=n, "and")), ["1", "1, 2 and 3"]);
    assert!(listed(1..=13, "and").ends_with("9, 10 and 3 more"));
}

#[test]
fn columns_line_up_in_any_alphabet() {
    let rows = [["Red", "", "1"], ["赤組", "", "2"], ["e\u{301}", "", "3"]].map(|row| row.map(String::from));
    assert_eq!(table(&rows), "Red   1\n赤組  2\ne\u{301}     3\n");
}
