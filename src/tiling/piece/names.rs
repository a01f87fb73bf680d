//! Reads a piece from its name, its size or its rows.

use std::str::FromStr;

use super::shape::Piece;
use super::spelling::Name;
use crate::diagnostic::{Diagnostic, Result, quoted};
use crate::tiling::board::{Board, Square, graph, read_inline};

const FORMS_HINT: &str = "name a piece, such as L-tromino or T-tetromino, or give its rows, such as \"##/#.\"";
const ROWS_HINT: &str = "put / between the rows, as in \"###/.#.\"";
const QUOTES_HINT: &str = "put quotes round a name of several words, as in --piece \"straight tromino\"";

impl FromStr for Piece {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        read(text).map_err(|error| error.about(text.trim()))
    }
}

impl Piece {
    /// The piece that `word` names, unless there is no word or this is the main game.
    pub(crate) fn unless_domino(word: Option<&str>) -> Result<Option<Self>> {
        Ok(word.map(str::parse).transpose()?.filter(|&piece| piece != Self::DOMINO))
    }
}

fn read(text: &str) -> Result<Piece> {
    let word = text.trim();
    if let Some((width, height)) = rectangle(word) {
        require_small(word, usize::from(width) * usize::from(height))?;
        return drawn(word, &Board::rectangle(width, height));
    }
    let name = Name::read(word);
    let error = match name.pieces()[..] {
        [piece] => return Ok(piece),
        [] if looks_drawn(word) => return from_rows(text),
        [] => {
            name.size.map_or(Ok(()), |size| require_small(word, size))?;
            unknown(word)
        }
        ref several => Diagnostic::new(format!("{} could be any of {} pieces", quoted(word), several.len()))
            .hint(choose_from(several)),
    };
    // The shell may have kept the rest of the name back.
    Err(if word.chars().all(char::is_alphanumeric) { error.command_hint(QUOTES_HINT) } else { error })
}

fn rectangle(word: &str) -> Option<(u16, u16)> {
    let word = word.to_lowercase().replace("-by-", "x").replace("by", "x").replace("por", "x");
    let (width, height) = word.split_once(['x', '×', '*'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

/// Whether `word` is meant as rows, even if its marks are not ours.
fn looks_drawn(word: &str) -> bool {
    let is_mark = |c: char| !c.is_alphanumeric() || "xXoO".contains(c);
    word.contains(['/', '\n', '\\', '#']) || (!word.is_empty() && word.chars().all(is_mark))
}

fn from_rows(text: &str) -> Result<Piece> {
    // With no mark for a gap, a space before the first row is one.
    let text = if text.contains(['.', '0', '·']) { text.trim() } else { text.trim_end() };
    let rows = text.lines().collect::<Vec<_>>().join("/");
    let piece = match read_inline(&rows) {
        Ok(reading) => drawn(rows.trim(), &reading.board),
        Err(error) => Err(error.within("the piece")),
    };
    piece.map_err(|error| if rows.contains('/') { error } else { error.hint(ROWS_HINT) })
}

fn drawn(word: &str, board: &Board) -> Result<Piece> {
    require_small(word, board.size())?;
    let squares: Vec<Square> = board.squares().collect();
    Piece::made_of(&squares).ok_or_else(|| {
        Diagnostic::new(format!("the piece {} falls into {} parts", quoted(word), graph::pieces(board)))
            .hint("join its squares side to side; squares that touch only at a corner are not joined")
    })
}

fn require_small(word: &str, size: usize) -> Result<()> {
    let (word, most) = (quoted(word), Piece::MOST_SQUARES);
    match size {
        0 => Err(Diagnostic::new(format!("the piece {word} has no squares")).hint(FORMS_HINT)),
        1..=Piece::MOST_SQUARES => Ok(()),
        _ => Err(Diagnostic::new(format!("the piece {word} has {size} squares, which is past the limit of {most}"))
            .hint(format!("use a piece of at most {most} squares"))),
    }
}

fn unknown(word: &str) -> Diagnostic {
    let error = Diagnostic::new(format!("{} is not a piece of up to {} squares", quoted(word), Piece::MOST_SQUARES));
    let meant = Name::mended(word);
    let of_its_size: Vec<Piece> = Piece::ALL.into_iter().filter(|piece| Some(piece.size()) == meant.size).collect();
    let hint = match meant.pieces()[..] {
        [piece] => format!("did you mean `{piece}`?"),
        [] if of_its_size.is_empty() => choose_from(&Piece::ALL),
        [] => choose_from(&of_its_size),
        ref several => choose_from(several),
    };
    error.hint(hint).hint(FORMS_HINT)
}

fn choose_from(pieces: &[Piece]) -> String {
    format!("choose one: {}", pieces.iter().map(Piece::to_string).collect::<Vec<_>>().join(", "))
}
