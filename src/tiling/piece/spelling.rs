//! The words in a piece's name: one for its shape and one for its size, in English or Spanish.

use super::shape::{FAMILIES, Piece};
use crate::diagnostic::nearest;
use crate::plain_text::unaccented;

/// Other spellings of a family that have one reading, and the families past the limit, with the number of squares.
const OTHER_FAMILIES: [(&str, usize); 19] = [
    ("paperclip", 2),
    ("triomino", 3),
    ("trimino", 3),
    ("tronimo", 3),
    ("trionimo", 3),
    ("tetrimino", 4),
    ("tetramino", 4),
    ("tetraomino", 4),
    ("tetronimo", 4),
    ("pentamino", 5),
    ("pentimino", 5),
    ("pentonimo", 5),
    ("hexomino", 6),
    ("hexamino", 6),
    ("hexonimo", 6),
    ("heptomino", 7),
    ("octomino", 8),
    ("nonomino", 9),
    ("decomino", 10),
];

/// Words for a shape, with its letter.
const SHAPES: [(&str, char); 14] = [
    ("straight", 'I'),
    ("line", 'I'),
    ("long", 'I'),
    ("bar", 'I'),
    ("recto", 'I'),
    ("rectos", 'I'),
    ("square", 'O'),
    ("cuadrado", 'O'),
    ("cuadrados", 'O'),
    ("skew", 'S'),
    ("tee", 'T'),
    ("plus", 'X'),
    ("cross", 'X'),
    ("cruz", 'X'),
];

const IDLE_WORDS: [&str; 9] = ["the", "shape", "shaped", "piece", "sign", "en", "forma", "de", "pieza"];
/// A word that is more letters than this from a family's name is no slip for it.
const MOST_SLIPS: usize = 2;

/// A shape, a size or both, as in `T`, `tromino`, `L3`, `straight trominoes` and `trominó en L`.
pub(super) struct Name {
    shape: String,
    pub size: Option<usize>,
}

impl Name {
    pub fn read(text: &str) -> Self {
        Self::with(text, family)
    }

    /// What `text` is a slip for. A letter is never changed, and neither is a size.
    pub fn mended(text: &str) -> Self {
        let mut name = Self::with(text, |word| Some(("", misspelled_family(word)?)));
        let long_shapes = SHAPES.into_iter().map(|(word, _)| word).filter(|word| word.len() > 5);
        if let Some(shape) = nearest(&name.shape, long_shapes) {
            name.shape = shape.into();
        }
        name
    }

    fn with(text: &str, family: impl Fn(&str) -> Option<(&str, usize)>) -> Self {
        let (mut shape, mut size) = (String::new(), None);
        for word in unaccented(text).split(['-', '_', ' ']).filter(|word| !IDLE_WORDS.contains(word)) {
            match family(word) {
                Some((before, squares)) if size.is_none() => {
                    shape += before;
                    size = Some(squares);
                }
                _ => shape += word,
            }
        }
        match *shape.as_bytes() {
            [letter @ b'a'..=b'z', digit @ b'2'..=b'9'] | [letter @ b'i', digit @ b'1'] if size.is_none() => {
                Self { shape: char::from(letter).into(), size: Some(usize::from(digit - b'0')) }
            }
            _ => Self { shape, size },
        }
    }

    /// The pieces that it fits.
    pub fn pieces(&self) -> Vec<Piece> {
        // Nobody says "straight" for a domino.
        let has_the_size = |piece: &Piece| self.size.map_or(piece.size() > 2, |size| size == piece.size());
        Piece::ALL.into_iter().filter(has_the_size).filter(|&piece| self.has_the_shape_of(piece)).collect()
    }

    fn has_the_shape_of(&self, piece: Piece) -> bool {
        let letter = piece.letter();
        match self.shape.strip_suffix("shaped").unwrap_or(&self.shape) {
            "" => self.size.is_some(),
            "bent" | "right" | "corner" => piece == Piece::L_TROMINO,
            "v" if self.size == Some(3) => piece == Piece::L_TROMINO,
            "j" => letter == 'L' && piece.size() == 4,
            "z" if letter == 'S' => true,
            other => SHAPES.contains(&(other, letter)) || other.chars().eq([letter.to_ascii_lowercase()]),
        }
    }
}

fn families() -> impl Iterator<Item = (&'static str, usize)> {
    FAMILIES.into_iter().zip(1..).chain(OTHER_FAMILIES)
}

fn singular(word: &str) -> &str {
    word.strip_suffix("es").or_else(|| word.strip_suffix('s')).unwrap_or(word)
}

/// What comes before the family's name that ends `word`, and the size that this gives.
fn family(word: &str) -> Option<(&str, usize)> {
    let endings = families().filter_map(|(family, size)| Some((singular(word).strip_suffix(family)?, size)));
    // The longest, since `tetromino` ends in `tromino`.
    endings.min_by_key(|(before, _)| before.len())
}

/// The size of the family that `word` is nearest to, unless another size is as near.
fn misspelled_family(word: &str) -> Option<usize> {
    let word: String = singular(word).chars().take(20).collect();
    let slips: Vec<_> = families().map(|(family, size)| (strsim::damerau_levenshtein(&word, family), size)).collect();
    let &(fewest, size) = slips.iter().min()?;
    (fewest <= MOST_SLIPS && slips.iter().all(|&(count, other)| count > fewest || other == size)).then_some(size)
}
