//! What a picture of a board shows, in roles rather than shapes.

use crate::board::{Board, Color, Pair, Square};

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
    /// Edges that any circuit must use.
    Forced(Vec<Pair>),
    /// A frame round the squares between two opposite corners.
    Window(Pair),
    /// The window before this one.
    OldWindow(Pair),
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
}

/// What a line of a step's key explains.
#[derive(Clone, Copy, Debug)]
pub enum Symbol {
    Square(Color),
    Moment(u8),
    Path(Tone),
    Clip(Tone),
    Tag(Tag),
    Forced,
    Loop,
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
        Self { board: board.clone(), pennies: Vec::new(), marks: marks.into_iter().collect() }
    }
}

impl Tone {
    /// Neighbors along a circuit get different tones.
    pub fn alternating(index: usize) -> Self {
        if index.is_multiple_of(2) { Self::First } else { Self::Second }
    }
}
