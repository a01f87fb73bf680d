//! A result as named fields that keep their types. Its JSON and a lesson's `{{name.field}}` are both read off this.

use serde::{Serialize, Serializer};

use crate::boxing::{Grid, Number, Rules};
use crate::tiling::board::{Board, Pair, Square};
use crate::tiling::certificate::{Obstruction, Tiling};
use crate::tiling::piece::{Cover, Piece};
use crate::tiling::proof::Side;

#[derive(Clone, Debug, Default)]
pub struct Report(Vec<Entry>);

#[derive(Clone, Debug)]
pub struct Entry {
    pub name: &'static str,
    pub field: Field,
    /// Whether it only repeats the question, and so gives no answer away.
    pub is_given: bool,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Field {
    Absent,
    Flag(bool),
    Count(u64),
    /// A count in decimal, since JSON readers round large numbers.
    LargeCount(String),
    /// A whole number that may be negative.
    Integer(i64),
    Real(f64),
    Exact(Number),
    /// A word that programs rely on, the same in every language.
    Word(&'static str),
    /// A sentence, or a user's own words.
    Text(String),
    Side(Side),
    Square(Square),
    /// These two are lists, kept compact because a cover can have two million paperclips.
    Squares(Vec<Square>),
    Pairs(Vec<Pair>),
    Board(Board),
    Score([u8; 2]),
    Player(Player),
    List(Vec<Field>),
    Record(Report),
}

/// A seat in a match: its number to a program, and its name to a reader.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Player {
    pub seat: usize,
    #[serde(skip)]
    pub name: String,
}

impl Report {
    /// With a field that the question already shows.
    pub fn given(mut self, name: &'static str, field: impl Into<Field>) -> Self {
        self.0.push(Entry { name, field: field.into(), is_given: true });
        self
    }

    /// With a field that the command worked out.
    pub fn found(mut self, name: &'static str, field: impl Into<Field>) -> Self {
        self.0.push(Entry { name, field: field.into(), is_given: false });
        self
    }

    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// Every [`Field::Text`] in it, run together.
    pub fn texts(&self) -> String {
        fn of(field: &Field) -> String {
            match field {
                Field::Text(text) => text.clone(),
                Field::List(items) => items.iter().map(of).collect(),
                Field::Record(report) => report.texts(),
                _ => String::new(),
            }
        }
        self.0.iter().map(|entry| of(&entry.field)).collect()
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|entry| (entry.name, &entry.field)))
    }
}

impl Field {
    pub fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// Its parts, if its JSON is an array.
    pub fn items(&self) -> Option<Vec<Self>> {
        Some(match self {
            Self::Square(square) => vec![square.x.into(), square.y.into()],
            Self::Squares(squares) => squares.iter().copied().map(Self::Square).collect(),
            Self::Pairs(pairs) => pairs.iter().map(|pair| Self::Squares(pair.into())).collect(),
            Self::Board(board) => board.rows().map(Self::Text).collect(),
            Self::Score(score) => score.map(Self::from).into(),
            Self::List(items) => items.clone(),
            _ => return None,
        })
    }
}

macro_rules! fields {
    ($($value:ident: $kind:ty => $field:expr;)*) => {$(
        impl From<$kind> for Field {
            fn from($value: $kind) -> Self {
                $field
            }
        }
    )*};
}

fields! {
    flag: bool => Self::Flag(flag);
    count: u8 => Self::Count(count.into());
    count: u16 => Self::Count(count.into());
    count: u32 => Self::Count(count.into());
    count: u64 => Self::Count(count);
    count: usize => Self::Count(count as u64);
    number: i64 => Self::Integer(number);
    piece: Piece => Self::Text(piece.to_string());
    cover: &Cover => Self::list(cover.pieces().iter().map(Vec::as_slice));
    real: f64 => Self::Real(real);
    number: Number => Self::Exact(number);
    word: &'static str => Self::Word(word);
    text: String => Self::Text(text);
    side: Side => Self::Side(side);
    square: Square => Self::Square(square);
    squares: &[Square] => Self::Squares(squares.into());
    pairs: &[Pair] => Self::Pairs(pairs.into());
    board: &Board => Self::Board(board.clone());
    player: Player => Self::Player(player);
    report: Report => Self::Record(report);
    tiling: &Tiling => Self::Pairs(tiling.clips().into());
    stuck: &Obstruction => Report::default().found("squares", stuck.squares()).found("neighbors", stuck.neighbors()).into();
    rules: Rules => Self::list(rules.names());
    grid: &Grid => Self::list(grid.rows().into_iter().map(Self::list));
}

impl<T: Into<Field>> From<Option<T>> for Field {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Absent, Into::into)
    }
}
