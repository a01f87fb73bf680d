//! Reads a piece from its name, its size or its rows.

use std::str::FromStr;

use super::shape::{FAMILIES, Piece};
use crate::diagnostic::{Diagnostic, Result, nearest, quoted};
use crate::tiling::board::{Board, Square, graph, looks_inline, read_inline};

const FORMS_HINT: &str = "name a piece, such as L-tromino or T-tetromino, or give its rows, such as \"##/#.\"";

/// Other words for a family, with the number of squares.
const OTHER_FAMILIES: [(&str, usize); 4] = [("paperclip", 2), ("triomino", 3), ("trimino", 3), ("tetrimino", 4)];

impl FromStr for Piece {
    type Err = Diagnostic;

    fn from_str(word: &str) -> Result<Self> {
        let word = word.trim();
        read(word).map_err(|error| error.about(word))
    }
}

impl Piece {
    /// The piece that `word` names, unless there is no word or this is the main game.
    pub(crate) fn unless_domino(word: Option<&str>) -> Result<Option<Self>> {
        Ok(word.map(str::parse).transpose()?.filter(|&piece| piece != Self::DOMINO))
    }
}

fn read(word: &str) -> Result<Piece> {
    if let Some((width, height)) = rectangle(word) {
        require_small(word, usize::from(width) * usize::from(height))?;
        return drawn(word, &Board::rectangle(width, height));
    }
    match named(word)[..] {
        [piece] => Ok(piece),
        [] if looks_inline(word) || is_one_row(word) => {
            let reading = read_inline(word).map_err(|error| error.within("the piece"))?;
            drawn(word, &reading.board)
        }
        [] => Err(unknown(word)),
        ref several => {
            let names: Vec<String> = several.iter().map(Piece::to_string).collect();
            Err(Diagnostic::new(format!("{} could be any of {} pieces", quoted(word), names.len()))
                .hint(format!("choose one: {}", names.join(", "))))
        }
    }
}

fn rectangle(word: &str) -> Option<(u16, u16)> {
    let (width, height) = word.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

fn is_one_row(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| matches!(c, 'x' | 'X' | '.'))
}

/// The pieces that `word` fits: a shape, a family or both, as in `T`, `tromino`, `L3` and `straight trominoes`.
fn named(word: &str) -> Vec<Piece> {
    let plain: String = word.to_lowercase().replace('ó', "o").replace(['-', '_', ' '], "");
    let (shape, size) = without_family(&plain);
    let fits = |piece: &Piece| {
        let letter = piece.letter().to_ascii_lowercase();
        match shape.strip_suffix("shaped").unwrap_or(shape) {
            "" => size.is_some(),
            "straight" | "line" => letter == 'i',
            "square" => letter == 'o',
            "bent" | "right" | "corner" => *piece == Piece::L_TROMINO,
            "v" if size == Some(3) => *piece == Piece::L_TROMINO,
            "j" => letter == 'l' && piece.size() == 4,
            "skew" => letter == 's',
            "z" if size != Some(5) && letter == 's' => true,
            other => other.chars().eq([letter]),
        }
    };
    Piece::ALL.into_iter().filter(|piece| size.is_none_or(|size| size == piece.size())).filter(fits).collect()
}

/// What comes before the family's name or number, and the size that this gives.
fn without_family(word: &str) -> (&str, Option<usize>) {
    // The larger first, since `tetromino` ends in `tromino`.
    let mut families: Vec<(&str, usize)> = FAMILIES.into_iter().zip(1..).chain(OTHER_FAMILIES).collect();
    families.reverse();
    for (family, size) in families {
        if let Some((shape, "" | "s" | "es")) = word.rsplit_once(family) {
            return (shape, Some(size));
        }
    }
    match word.as_bytes() {
        [letter, digit] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() => {
            (&word[..1], Some(usize::from(digit - b'0')))
        }
        _ => (word, None),
    }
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
    let names = Piece::ALL.map(|piece| piece.to_string());
    match nearest(word, names.iter().map(String::as_str)) {
        Some(name) => error.hint(format!("did you mean `{name}`?")).hint(FORMS_HINT),
        None => error.hint(FORMS_HINT),
    }
}
