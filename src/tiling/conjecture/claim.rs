//! What a claim means, with its wording gone.

pub use super::logic::Logic;
use crate::tiling::board::Board;
use crate::tiling::board::family::Family;

/// Statements about every game, or one about some game, perhaps on just one kind of board.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub(crate) scope: Option<Scope>,
    /// From 0 to 4. With `None`, the usual two, unless the teacher asks for another number.
    pub(super) pennies: Option<u8>,
    pub(crate) parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scope {
    /// Both sides even.
    Rectangles,
    /// Two rows, and an even width.
    Strips,
    Connected,
    /// Both sides odd. Here and below, a board one square wide is left out, as the textbooks' theorems leave it.
    OddRectangles,
    /// At least one side even.
    EvenArea,
    /// "m by n", with nothing said of m and n.
    AnyRectangles,
    /// "n by n".
    SquareBoards,
    EvenSquares,
    OddSquares,
    /// "2 by n".
    TwoRows,
    One(String, Board),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Always(Prop),
    /// The first, if the second.
    If(Prop, Prop),
    /// The first, only if the second.
    OnlyIf(Prop, Prop),
    /// The first exactly when the second, in the games where the third is so.
    Iff(Prop, Prop, Option<Prop>),
    /// The first, in at least one game where the second is so. Such a part stands alone.
    Sometimes(Prop, Option<Prop>),
}

/// One implication that a claim makes.
#[derive(Clone, Debug, PartialEq)]
pub struct Direction {
    pub premise: Option<Prop>,
    pub conclusion: Prop,
    pub pennies: u8,
}

/// Something true or false of a game.
pub type Prop = Logic<Fact>;

/// Something true or false of a square.
pub type Spot = Logic<Place>;

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    PaperclipsWin,
    /// Of two pennies. Of more, only "the same" color, row or column has a meaning: all the same.
    Pair(Relation),
    EveryPair(Relation),
    SomePair(Relation),
    CutOff,
    /// A free corner has no free neighbor.
    CornerTrapped,
    /// The free squares are in more pieces than the board was.
    Split,
    /// Some piece of the free squares has an odd number of them.
    OddPart,
    /// A circuit passes through every free square.
    FreeCircuit,
    /// As many dark squares are free as light.
    EvenlyLeft,
    Board(Quality),
    /// "The board can be covered", until its place in the claim says whether with pennies or without.
    Covered,
    Pennies(Who, Spot),
    /// One penny on the first, and the other on the second.
    OneEach(Spot, Spot),
    /// How many pennies are on such squares: `Count(Equal, 2, dark)`.
    Count(Comparison, u8, Spot),
    /// There is a penny on each of these squares, as (column, row).
    Taken(Vec<(u32, u32)>),
    Compare(Expr, Comparison, Expr),
    Multiple(Expr, u32),
    Odd(Expr),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    SameColor,
    SameRow,
    SameColumn,
    Adjacent,
    CornerToCorner,
    Diagonal,
    OppositeCorners,
    /// Two corners that are not opposite.
    AdjacentCorners,
    Knight,
    /// Side by side in a column.
    Above,
    /// Side by side in a row.
    Beside,
    /// Along one side of the bounding rectangle.
    SameEdge,
    OppositeEdges,
    /// On one diagonal from corner to corner, which only a square board has.
    LongDiagonal,
    /// By a side or a corner. Four pennies that all touch make a 2x2 block.
    Touching,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quality {
    Balanced,
    Circuit,
    Coverable,
    Hole,
    ColorRule,
    Rectangle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    First,
    Second,
    /// All of them, however many there are.
    Both,
    Neither,
    AtLeastOne,
    ExactlyOne,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Dark,
    Edge,
    Corner,
    TopRow,
    RightColumn,
    Row(u32),
    Column(u32),
    At(u32, u32),
    /// The one, two or four squares at the center. A bare "the middle" may also mean not on the edge.
    Middle,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
    NextToCorner,
    /// The color with more squares, which on an odd rectangle is the corners'. A balanced board has none.
    Majority,
    Minority,
    EvenRow,
    OddRow,
    EvenColumn,
    OddColumn,
    /// The middle row or column of an odd board is in neither half.
    LeftHalf,
    RightHalf,
    TopHalf,
    BottomHalf,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(f64),
    Quantity(Quantity),
    Negative(Box<Self>),
    Abs(Box<Self>),
    Binary(Box<Self>, Operator, Box<Self>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Quantity {
    X1,
    Y1,
    X2,
    Y2,
    Distance,
    FreeDark,
    FreeLight,
    DarkPennies,
    LightPennies,
    Width,
    Height,
    Squares,
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Over,
    Mod,
    Power,
    Min,
    Max,
}

impl Claim {
    pub fn penny_count(&self) -> u8 {
        self.pennies.unwrap_or(2)
    }

    /// Whether it says only that something can happen, so that one game proves it and no one game refutes it.
    pub fn is_of_some_game(&self) -> bool {
        matches!(self.parts[..], [Part::Sometimes(..)])
    }

    /// The boards that the claim itself names, if it names any.
    pub fn families(&self) -> Option<Vec<Family>> {
        Some(match self.scope.as_ref()? {
            Scope::Rectangles => vec![Family::Rectangles(8)],
            Scope::Strips => vec![Family::Strips(20)],
            Scope::Connected => vec![Family::Connected(10).fitted(self.penny_count())],
            Scope::OddRectangles => vec![Family::Odd(7)],
            Scope::EvenArea => vec![Family::EvenArea(8)],
            Scope::AnyRectangles => vec![Family::EvenArea(8), Family::Odd(7)],
            Scope::SquareBoards => vec![Family::EvenSquares(8), Family::OddSquares(7)],
            Scope::EvenSquares => vec![Family::EvenSquares(8)],
            Scope::OddSquares => vec![Family::OddSquares(7)],
            Scope::TwoRows => vec![Family::TwoRows(20)],
            Scope::One(_, board) => vec![Family::One(board.clone())],
        })
    }

    /// For a claim about some game, the rule that such a game would break.
    pub(super) fn directions(&self) -> Vec<Direction> {
        let pennies = self.penny_count();
        let implies = |premise: &Prop, conclusion: &Prop| Direction {
            premise: Some(premise.clone()),
            conclusion: conclusion.clone(),
            pennies,
        };
        let directions = |part: &Part| match part {
            Part::Always(prop) => vec![Direction { premise: None, conclusion: prop.clone(), pennies }],
            Part::If(conclusion, premise) | Part::OnlyIf(premise, conclusion) => vec![implies(premise, conclusion)],
            Part::Iff(left, right, given) => {
                let with = |prop: &Prop| Prop::joined(true, given.iter().chain([prop]).cloned());
                vec![implies(&with(right), left), implies(&with(left), right)]
            }
            Part::Sometimes(main, given) => {
                vec![Direction { premise: given.clone(), conclusion: main.clone().negated(), pennies }]
            }
        };
        self.parts.iter().flat_map(directions).collect()
    }
}

impl Direction {
    pub fn facts(&self) -> Vec<&Fact> {
        self.premise.iter().chain([&self.conclusion]).flat_map(Prop::atoms).collect()
    }
}

impl Prop {
    pub fn mentions(&self, fact: &Fact) -> bool {
        self.atoms().contains(&fact)
    }

    /// With [`Fact::Covered`] given the meaning `meant`.
    pub fn settled(&self, meant: &Fact) -> Self {
        match self {
            Self::Is(Fact::Covered) => Self::Is(meant.clone()),
            Self::Is(_) => self.clone(),
            Self::Not(inner) => inner.settled(meant).negated(),
            Self::All(items) | Self::Any(items) => {
                Self::joined(matches!(self, Self::All(_)), items.iter().map(|item| item.settled(meant)))
            }
        }
    }
}

impl Relation {
    /// Whether it can be said of many pennies at once.
    pub fn is_sameness(self) -> bool {
        matches!(self, Self::SameColor | Self::SameRow | Self::SameColumn)
    }
}

impl Fact {
    pub(super) fn quantities(&self) -> Vec<Quantity> {
        match self {
            Self::Compare(left, _, right) => [left.quantities(), right.quantities()].concat(),
            Self::Multiple(expr, _) | Self::Odd(expr) => expr.quantities(),
            _ => Vec::new(),
        }
    }

    pub fn tells_pennies_apart(&self) -> bool {
        matches!(self, Self::Pennies(Who::First | Who::Second, _))
            || self.quantities().iter().any(|&quantity| quantity as u8 <= Quantity::Y2 as u8)
    }

    pub fn is_about_the_board(&self) -> bool {
        let is_arithmetic = matches!(self, Self::Compare(..) | Self::Multiple(..) | Self::Odd(_));
        matches!(self, Self::Board(_))
            || (is_arithmetic && self.quantities().iter().all(|&quantity| quantity as u8 >= Quantity::Width as u8))
    }
}

impl Expr {
    pub fn with(self, operator: Operator, right: Self) -> Self {
        Self::Binary(Box::new(self), operator, Box::new(right))
    }

    /// How far apart two quantities are.
    pub fn gap(a: Quantity, b: Quantity) -> Self {
        Self::Abs(Box::new(Self::Quantity(a).with(Operator::Minus, Self::Quantity(b))))
    }

    fn quantities(&self) -> Vec<Quantity> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Quantity(quantity) => vec![*quantity],
            Self::Negative(inner) | Self::Abs(inner) => inner.quantities(),
            Self::Binary(left, _, right) => [left.quantities(), right.quantities()].concat(),
        }
    }
}
