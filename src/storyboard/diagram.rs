//! What a picture of a board shows, in roles rather than shapes.

use crate::tiling::board::general::General;
use crate::tiling::board::{Board, Color, Pair, Square};
use crate::tiling::certificate::Obstruction;
use crate::tiling::piece::{Piece, Placement};
use crate::tiling::proof::Game;

/// One picture of a proof, adding one idea.
#[derive(Clone, Debug)]
pub struct Step {
    /// A word for the file name.
    pub name: &'static str,
    pub title: String,
    pub caption: String,
    pub diagram: Diagram,
    pub key: Vec<(Symbol, String)>,
}

#[derive(Clone, Debug)]
pub struct Diagram {
    pub board: Board,
    pub pennies: Vec<Square>,
    /// Drawn in order, under the pennies.
    pub marks: Vec<Mark>,
    pub shaded: bool,
    pub coordinates: Coordinates,
    /// For a general board, the names of its width and height; `board` then stands in for it.
    pub general: General,
    /// Whether braces give the size of the board and of any window.
    pub braces: bool,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::VariantArray,
    strum::EnumMessage,
    strum::IntoStaticStr,
    serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Coordinates {
    #[default]
    Numbers,
    /// Lettered columns, as in chess
    Letters,
    None,
}

#[derive(Clone, Debug)]
pub enum Mark {
    /// A dot in each square, and a line between neighbors.
    Graph,
    Circuit(Vec<Square>),
    /// A circuit that has been cut, left faint under its paths.
    Trace(Vec<Square>),
    /// Numbered places along the circuit, with arrows for its direction.
    Moments {
        tour: Vec<Square>,
        moments: Vec<(u8, Square)>,
    },
    /// A path with its squares numbered.
    Path(Tone, Vec<Square>),
    /// A path as a band for paperclips to lie on.
    Band(Tone, Vec<Square>),
    Clips(Tone, Vec<Pair>),
    /// Paperclips with nothing drawn under them, for laying on a band.
    Wires(Vec<Pair>),
    /// Squares numbered from 1.
    Count(Tone, Vec<Square>),
    Tags(Tag, Vec<Square>),
    /// Squares where one more penny would win the game.
    PenniesWin(Vec<Square>),
    /// Squares where one more penny would lose it.
    PaperclipsWin(Vec<Square>),
    /// Other games on this board, each as a curve between its two pennies.
    Games(Tone, Vec<Pair>),
    /// Edges that any circuit must use.
    Forced(Vec<Pair>),
    /// Squares that each need, or can each take, this many lines, with that number on their tag.
    LineCounts(Tag, usize, Vec<Square>),
    /// Forced edges that close into a loop.
    Loop(Vec<Square>),
    /// A pupil's own lines, each through squares that share sides.
    Lines(Tone, Vec<Vec<Square>>),
    /// Steps or paperclips between squares that share no side.
    Leaps(Vec<Pair>),
    /// A frame round the squares between two opposite corners.
    Window(Pair),
    /// The window before this one.
    OldWindow(Pair),
    /// The ends of a stretch of one row that has an odd number of squares.
    OddRun(Pair),
    /// A teacher's words for a square.
    Label(Square, String),
    /// A teacher's arrow, from the first square through the others.
    Arrow(Vec<Square>),
    /// The squares of one color of a coloring.
    Paint(Paint, Vec<Square>),
    /// Pieces other than paperclips.
    Pieces(Finish, Vec<Placement>),
    /// Walls round the blocks that the board is cut into, each given by two opposite corners.
    Blocks(Vec<Pair>),
    /// One piece at the side of the board, to show what it is to be covered with.
    Sample(Piece),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    White,
    Shaded,
    /// Counted from 0, and lettered from A. It can be hatched only where there are no tints.
    Color {
        color: usize,
        is_hatched: bool,
    },
    /// A number written on the square.
    Value(i64),
}

impl Paint {
    /// A color of a coloring in which none is singled out. B is hatched, to show the pattern.
    pub fn color(color: usize) -> Self {
        Self::Color { color, is_hatched: color == 1 }
    }
}

/// How pieces are filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// Neighbors differ.
    Varied,
    /// Laid in this step.
    Fresh,
    Earlier,
    /// An outline, through which a coloring shows.
    Clear,
    /// Clear over tints. Hatching would make a maze of so many outlines, so it shows only where they leave it bare.
    Crowded,
}

/// Tells two things of one kind apart, by shape as well as by color.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// A member of an obstruction.
    Stuck,
    /// A neighbor of an obstruction.
    Partner,
    /// A square that no paperclip covers.
    LeftOver,
    /// The square where a circuit fails.
    Culprit,
    /// A square that the teacher points at.
    Highlight,
    /// Where a line stops.
    LooseEnd,
    /// A square that no piece covers, and whose color must still show.
    Bare,
}

/// What a line of a step's key explains.
#[derive(Clone, Copy, Debug)]
pub enum Symbol {
    Square(Color),
    Hole,
    Moment(u8),
    Path(Tone),
    Clip(Tone),
    Game(Tone),
    Tag(Tag),
    PenniesWin,
    PaperclipsWin,
    Forced,
    Loop,
    Leap,
    Paint(Paint),
}

impl Step {
    pub fn new(name: &'static str, title: impl Into<String>, caption: impl Into<String>, diagram: Diagram) -> Self {
        Self { name, title: title.into(), caption: caption.into(), diagram, key: Vec::new() }
    }

    pub fn key(mut self, symbol: Symbol, meaning: impl Into<String>) -> Self {
        self.key.push((symbol, meaning.into()));
        self
    }
}

impl Diagram {
    pub fn new(board: &Board, marks: impl IntoIterator<Item = Mark>) -> Self {
        Self {
            board: board.clone(),
            pennies: Vec::new(),
            marks: marks.into_iter().collect(),
            shaded: true,
            coordinates: Coordinates::Numbers,
            general: General::default(),
            braces: false,
        }
    }

    /// What the board is to be covered with, unless that is paperclips.
    pub fn piece(&self) -> Option<Piece> {
        self.marks.iter().find_map(|mark| if let Mark::Sample(piece) = mark { Some(*piece) } else { None })
    }
}

impl Game {
    /// The board and its pennies, under `marks`.
    pub fn diagram(&self, marks: impl IntoIterator<Item = Mark>) -> Diagram {
        Diagram { pennies: self.pennies.clone(), ..Diagram::new(&self.board, marks) }
    }
}

impl Mark {
    /// The squares of an obstruction, then their neighbors.
    pub fn obstruction(obstruction: &Obstruction) -> [Self; 2] {
        [Self::Tags(Tag::Stuck, obstruction.squares().into()), Self::Tags(Tag::Partner, obstruction.neighbors().into())]
    }
}

impl Tone {
    /// Neighbors along a circuit get different tones.
    pub fn alternating(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::First } else { Self::Second }
    }
}
