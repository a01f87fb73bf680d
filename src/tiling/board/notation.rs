//! The BOARD word: a size, a name, rows, or a file.

use std::str::FromStr;

use super::general::General;
use super::named;
use super::number::whole_number;
use super::rows::{self, Reading};
use super::shape::{Board, MAX_SIDE, too_large};
use crate::diagnostic::{Diagnostic, Result, cause, quoted};
use crate::input::{self, Files, NoFiles};

const FORMS: &str = "give a size such as 8x6, a name such as redux, or rows such as \"###/#.#/###\"";

pub fn read(word: &str, files: &dyn Files) -> Result<Reading> {
    // The Windows command prompt passes single quotes through.
    let bare = word.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(word);
    if let Some(board) = size_or_name(bare) {
        Ok(Reading { board: board?, notes: Vec::new() })
    } else if word == "-" || files.exists(word) {
        from_pages(&files.pages(word)?).map_err(|error| error.within(&input::label(word)))
    } else if is_the_chessboard(bare) {
        Ok(Reading { board: Board::rectangle(8, 8), notes: Vec::new() })
    } else if word.contains('\n') {
        from_pages(&[input::typed(word)?])
    } else if rows::looks_inline(bare) || bare.trim_matches(['.', ' ']).is_empty() {
        rows::read_inline(bare)
    } else {
        Err(not_a_board(word, bare))
    }
}

fn is_the_chessboard(word: &str) -> bool {
    matches!(word.to_lowercase().replace([' ', '-'], "").as_str(), "chessboard" | "checkerboard" | "chequerboard")
}

fn not_a_board(word: &str, bare: &str) -> Diagnostic {
    let error = Diagnostic::new(format!("{} is not a board", quoted(word)))
        .because(cause!("complaint-not-a-board", word = quoted(word)));
    let error = match named::nearest(bare) {
        Some(name) => error.hint(format!("did you mean `{name}`?")),
        None if General::read(bare).is_some() => {
            return error
                .hint("a general board can only be drawn; give a size such as 8x2")
                .command_hint("only `draw` takes a general board");
        }
        None if whole_number(bare).is_some() => error.hint("write a size with no spaces, as in 8x8"),
        None => error.hint(FORMS).command_hint("`pennyclip names` lists the names"),
    };
    error.command_hint("a board can also be a file, but there is no file of that name")
}

/// Reads a size (`8x6`), a name (`redux`) or rows from the top (`###/#.#/###`).
impl FromStr for Board {
    type Err = Diagnostic;

    fn from_str(word: &str) -> Result<Self> {
        Ok(read(word, &NoFiles)?.board)
    }
}

fn from_pages(pages: &[input::Page]) -> Result<Reading> {
    let text = pages.first().map_or("", |page| &page.text);
    let line = text.trim();
    let one_line = !line.contains('\n');
    let named = if one_line { size_or_name(line) } else { None };
    let mut reading = match named {
        Some(board) => Reading { board: board?, notes: Vec::new() },
        None if one_line && line.contains('/') => rows::read_inline(line)?,
        None => rows::read(text)?,
    };
    if let [input::Page { sheet: Some(name), .. }, _, ..] = pages {
        reading.notes.push(format!("Only the first sheet, {}, was read.", quoted(name)));
    }
    Ok(reading)
}

/// `None` if `word` is neither a size nor a name; an error if it is one that gives no board, as past the limit.
pub(crate) fn size_or_name(word: &str) -> Option<Result<Board>> {
    let word = word.trim();
    let lower = word.to_lowercase();
    named::board(&lower).or_else(|| {
        let lower = lower.replace("by", "x");
        let (width, height) = lower.split_once(['x', '×', '*'])?;
        Some(rectangle(word, whole_number(width)?, whole_number(height)?))
    })
}

fn rectangle(word: &str, width: u32, height: u32) -> Result<Board> {
    if width.min(height) == 0 {
        Err(Diagnostic::new(format!("the board {} has no squares", quoted(word)))
            .hint("give a width and a height of at least 1, as in 4x4"))
    } else if width.max(height) > u32::from(MAX_SIDE) {
        Err(too_large(&format!("the board {}", quoted(word))))
    } else {
        Ok(Board::rectangle(width as u16, height as u16))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_names_and_rows() {
        for word in ["3x2", "3X2", "3 × 2", "3 by 2", "###/###", "'###/###'", "xxx/111", "..../.###/.###", "###\n###"]
        {
            assert_eq!(word.parse(), Ok(Board::rectangle(3, 2)), "{word}");
        }
        assert_eq!("Aztec:2".parse(), Ok(Board::from_rows(".##./####/####/.##.")));
        for word in ["chessboard", "Checkerboard", "chess board"] {
            assert_eq!(word.parse(), Ok(Board::rectangle(8, 8)), "{word}");
        }
        assert_eq!("#/##".parse(), Ok(Board::from_rows("#./##")));
    }

    #[test]
    fn faults_are_named() {
        for (word, complaint) in [
            ("0x4", "`0x4` has no squares"),
            ("99999999999999x2", "limit"),
            ("aztec:1001", "limit"),
            ("aztec", "aztec:4"),
            ("reduks", "did you mean `redux`"),
            ("##o/###", "`o` is neither"),
            ("../..", "no squares"),
            ("", "no squares"),
            ("10", "not a board"),
        ] {
            let error = word.parse::<Board>().unwrap_err().to_string();
            assert!(error.contains(complaint), "{word}: {error}");
        }
    }

    #[test]
    fn only_the_command_line_hears_of_files_and_commands() {
        for word in ["nonsense", "reduks", "10", "2kx2"] {
            let error = word.parse::<Board>().unwrap_err().to_string();
            assert!(["file", "pennyclip", "`draw`"].iter().all(|term| !error.contains(term)), "{error}");
        }
        let error = "board.txt".parse::<Board>().unwrap_err().for_command_line();
        assert!(error.to_string().contains("there is no file of that name"), "{error}");
    }
}
