//! One grid from its numbers alone, with no player, rules or match.

use super::{Grid, Number, Rules, Variation};
use crate::diagnostic::{Diagnostic, Result, quoted};

/// Reads fifteen numbers, row by row, after an optional START.
///
/// A grid that breaks the rules may be the point of a question, so it gets a note and is not refused.
pub fn read(text: &str, notes: &mut Vec<String>) -> Result<Grid> {
    let is_a_joint = |c: char| c.is_whitespace() || ",;/|[]()".contains(c);
    let mut words: Vec<&str> = text.split(is_a_joint).filter(|word| !word.is_empty()).collect();
    let is_start = |word: &str| {
        ["start", "s", "inicio", "null", "-", "*", "x"].contains(&&*word.to_lowercase())
            || (word == "0" && words.len() == 16)
    };
    if words.first().is_some_and(|first| is_start(first)) {
        words.remove(0);
    }
    let number = |word: &&str| {
        let error = Diagnostic::new(format!("{} is not a number from 0 up", quoted(word)));
        Number::parse(word).ok_or(error.hint("write the fifteen numbers after START, row by row, such as 7 or 7.5"))
    };
    let numbers = words.iter().map(number).collect::<Result<Vec<_>>>()?;
    let grid = Grid::of(&numbers)?;
    if let Err(fault) = Grid::check(&numbers, Rules::default())
        && Grid::check(&numbers, Rules::from_iter([Variation::Flexible])).is_err()
    {
        notes.push(format!("This is neither a standard grid nor a flexible one: {}.", fault.message()));
    }
    Ok(grid)
}

#[test]
fn the_numbers_are_read_however_they_are_parted() {
    let mut notes = Vec::new();
    let plain = read("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15", &mut notes).unwrap();
    assert_eq!(plain.at(4), Number::whole(4));
    for text in [
        "START 1 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 15",
        "0,1,2,3/4,5,6,7/8,9,10,11/12,13,14,15",
        "[[null,1,2,3],[4,5,6,7],[8,9,10,11],[12,13,14,15]]",
    ] {
        assert_eq!(read(text, &mut notes), Ok(plain), "{text}");
    }
    read("0 0 0 0 0 0 0 15 15 15 15 15 15 15 15", &mut notes).unwrap();
    assert!(notes.is_empty());
    read("1 1 3 4 5 6 7 8 9 10 11 12 13 14 15", &mut notes).unwrap();
    assert!(notes[0].contains("repeats 1"));
    assert!(read("1 2 3", &mut notes).unwrap_err().message().contains("needs 15"));
}
