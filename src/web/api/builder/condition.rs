//! The conditions that a pupil can tap. A label is in the page's language, and a claim is always in English.

use serde::{Deserialize, Serialize};

use crate::tiling::conjecture::claim::{Logic, Part};
use crate::tiling::conjecture::reading;
use crate::wording::{Wording, say};

/// The largest number of steps, column or row on offer.
pub const MOST: u8 = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Condition {
    SameRow,
    SameColumn,
    SameDiagonal,
    InRow {
        row: u8,
    },
    InColumn {
        column: u8,
    },
    SideBySide,
    Above,
    Beside,
    CornerToCorner,
    KnightsMove,
    Apart {
        steps: u8,
    },
    FartherThan {
        steps: u8,
    },
    EvenDistance,
    OneInCorner,
    BothInCorners,
    OppositeCorners,
    OneOnEdge,
    BothOnEdge,
    OneInMiddle,
    BothInMiddle,
    OnSquare {
        column: u8,
        row: u8,
    },
    OneOnDark,
    BothOnDark,
    BothOnLight,
    SameColor,
    CutOff,
    CornerTrapped,
    OddPart,
    EvenlyLeft,
    Balanced,
    Circuit,
    /// Understood from what the pupil typed, and not among the others.
    Typed {
        words: String,
    },
}

/// The conditions that fit this many pennies, by idea. Color comes late, so that the order gives nothing away.
pub fn by_idea(pennies: u8, wording: &Wording) -> Vec<(String, Vec<Condition>)> {
    use Condition::*;
    let mut ideas = vec![
        (
            say!(wording, "idea-lines"),
            vec![SameRow, SameColumn, SameDiagonal, InRow { row: 1 }, InColumn { column: 1 }],
        ),
        (
            say!(wording, "idea-distance"),
            vec![
                SideBySide,
                Above,
                Beside,
                CornerToCorner,
                KnightsMove,
                Apart { steps: 2 },
                FartherThan { steps: 2 },
                EvenDistance,
            ],
        ),
        (
            say!(wording, "idea-places"),
            vec![
                OneInCorner,
                BothInCorners,
                OppositeCorners,
                OneOnEdge,
                BothOnEdge,
                OneInMiddle,
                BothInMiddle,
                OnSquare { column: 1, row: 1 },
            ],
        ),
        (say!(wording, "idea-colors"), vec![OneOnDark, BothOnDark, SameColor, BothOnLight]),
        (say!(wording, "idea-board"), vec![CutOff, CornerTrapped, OddPart, EvenlyLeft, Balanced, Circuit]),
    ];
    for (_, conditions) in &mut ideas {
        conditions.retain(|condition| condition.fits(pennies));
    }
    ideas.retain(|(_, conditions)| !conditions.is_empty());
    ideas
}

impl Condition {
    /// Whether it means something with this many pennies.
    pub fn fits(&self, pennies: u8) -> bool {
        use Condition::*;
        match self {
            Apart { .. } | FartherThan { .. } | EvenDistance => pennies == 2,
            SameRow | SameColumn | SameDiagonal | SameColor | SideBySide | Above | Beside | CornerToCorner
            | KnightsMove | OppositeCorners | BothInCorners | BothOnEdge | BothInMiddle | BothOnDark | BothOnLight => {
                pennies >= 2
            }
            InRow { .. }
            | InColumn { .. }
            | OnSquare { .. }
            | OneInCorner
            | OneOnEdge
            | OneInMiddle
            | OneOnDark
            | CutOff
            | CornerTrapped
            | OddPart
            | EvenlyLeft
            | Balanced
            | Circuit
            | Typed { .. } => true,
        }
    }

    /// The same condition with every choice of its numbers.
    pub fn variations(&self) -> Vec<Self> {
        let numbers = || 1..=MOST;
        match self {
            Self::InRow { .. } => numbers().map(|row| Self::InRow { row }).collect(),
            Self::InColumn { .. } => numbers().map(|column| Self::InColumn { column }).collect(),
            Self::Apart { .. } => numbers().map(|steps| Self::Apart { steps }).collect(),
            Self::FartherThan { .. } => numbers().map(|steps| Self::FartherThan { steps }).collect(),
            Self::OnSquare { .. } => {
                numbers().flat_map(|column| numbers().map(move |row| Self::OnSquare { column, row })).collect()
            }
            _ => vec![self.clone()],
        }
    }

    /// What it adds to a claim.
    pub fn english(&self, is_denied: bool, pennies: u8) -> String {
        let either = |affirmed: &str, denied: &str| String::from(if is_denied { denied } else { affirmed });
        let not = either("", "not ");
        let one = |place: &str| match pennies {
            1 => format!("the penny is {not}{place}"),
            2 => format!("{} penny is {place}", either("at least one", "neither")),
            _ => format!("{} penny is {place}", either("at least one", "no")),
        };
        let both = |place: &str| match pennies {
            2 => either(&format!("both pennies are {place}"), &format!("the pennies are not both {place}")),
            _ => format!("the pennies are {not}all {place}"),
        };
        let pair = |relation: &str| match pennies {
            2 => format!("the pennies are {not}{relation}"),
            _ => format!("{} two pennies are {relation}", either("some", "no")),
        };
        match self {
            Self::SameRow if is_denied && pennies == 2 => "the pennies are in different rows".into(),
            Self::SameColumn if is_denied && pennies == 2 => "the pennies are in different columns".into(),
            Self::SameRow => pair("in the same row"),
            Self::SameColumn => pair("in the same column"),
            Self::SameDiagonal => pair("on the same diagonal"),
            Self::InRow { row } => one(&format!("in row {row}")),
            Self::InColumn { column } => one(&format!("in column {column}")),
            Self::SideBySide => pair("side by side"),
            Self::CornerToCorner => pair("corner to corner"),
            Self::Above => pair("side by side in a column"),
            Self::Beside => pair("side by side in a row"),
            Self::KnightsMove => pair("a knight's move apart"),
            Self::Apart { steps } => format!("the distance is {not}{steps}"),
            Self::FartherThan { steps } => format!("the distance is {} {steps}", either("more than", "at most")),
            Self::EvenDistance => either("the distance is even", "the distance is odd"),
            Self::OneInCorner => one("in a corner"),
            // "All in a corner" could be a block that fills one.
            Self::BothInCorners if pennies > 2 => {
                either("every penny is in a corner", "at least one penny is not in a corner")
            }
            Self::BothInCorners => both("in a corner"),
            Self::OppositeCorners => pair("in opposite corners"),
            Self::OneOnEdge => one("on the edge"),
            Self::BothOnEdge => both("on the edge"),
            Self::OnSquare { column, row } => one(&format!("at ({column},{row})")),
            Self::OneInMiddle => one("in the very middle"),
            Self::BothInMiddle => both("in the very middle"),
            Self::OneOnDark => one("on dark"),
            Self::BothOnDark => both("on dark"),
            Self::BothOnLight => both("on light"),
            Self::SameColor if pennies > 2 => both("on the same color"),
            Self::SameColor => either("the pennies are on the same color", "the pennies are on different colors"),
            Self::CutOff => either("a square is cut off", "no square is cut off"),
            Self::CornerTrapped => either("a corner is trapped", "no corner is trapped"),
            Self::OddPart => format!("{} part has an odd number of squares", either("some", "no")),
            Self::EvenlyLeft => {
                format!("{} of dark and light squares remain", either("the same number", "different numbers"))
            }
            Self::Balanced => format!("the board is {not}balanced"),
            Self::Circuit => either("the board has a circuit", "the board has no circuit"),
            Self::Typed { words } => {
                let has_joint = words.split(' ').any(|word| ["and", "or"].contains(&word));
                if is_denied || has_joint { format!("{not}({words})") } else { words.clone() }
            }
        }
    }

    /// What the pupil typed, restated in the page's language.
    fn typed(&self, pennies: u8, wording: &Wording) -> String {
        let words = self.english(false, pennies);
        if wording.is_english() {
            return words;
        }
        match reading::understand(&format!("pennies win if {words}"), None).as_ref().map(|it| &it.claim.parts[..]) {
            Ok([Part::If(_, condition @ (Logic::All(_) | Logic::Any(_)))]) => {
                format!("({})", wording.condition(condition))
            }
            Ok([Part::If(_, condition)]) => wording.condition(condition),
            _ => words,
        }
    }

    pub fn label(&self, is_denied: bool, pennies: u8, wording: &Wording) -> String {
        let is_of_the_board = matches!(
            self,
            Self::CutOff
                | Self::CornerTrapped
                | Self::OddPart
                | Self::EvenlyLeft
                | Self::Balanced
                | Self::Circuit
                | Self::Typed { .. }
        );
        let [so, not] = match pennies {
            _ if is_of_the_board || !self.fits(pennies) => ["so", "not"],
            1 => ["lone-so", "lone-not"],
            2 => ["so", "not"],
            _ => ["many-so", "many-not"],
        };
        let sense = if is_denied { not } else { so };
        match self {
            Self::SameRow => say!(wording, "part-same-row", sense = sense),
            Self::SameColumn => say!(wording, "part-same-column", sense = sense),
            Self::SameDiagonal => say!(wording, "part-same-diagonal", sense = sense),
            Self::InRow { row } => say!(wording, "part-in-row", sense = sense, row = *row),
            Self::InColumn { column } => say!(wording, "part-in-column", sense = sense, column = *column),
            Self::SideBySide => say!(wording, "part-side-by-side", sense = sense),
            Self::CornerToCorner => say!(wording, "part-corner-to-corner", sense = sense),
            Self::Above => say!(wording, "part-above", sense = sense),
            Self::Beside => say!(wording, "part-beside", sense = sense),
            Self::KnightsMove => say!(wording, "part-knights-move", sense = sense),
            Self::Apart { steps } => say!(wording, "part-apart", sense = sense, steps = *steps),
            Self::FartherThan { steps } => say!(wording, "part-farther-than", sense = sense, steps = *steps),
            Self::EvenDistance => say!(wording, "part-even-distance", sense = sense),
            Self::OneInCorner => say!(wording, "part-one-in-corner", sense = sense),
            Self::BothInCorners => say!(wording, "part-both-in-corners", sense = sense),
            Self::OppositeCorners => say!(wording, "part-opposite-corners", sense = sense),
            Self::OneOnEdge => say!(wording, "part-one-on-edge", sense = sense),
            Self::BothOnEdge => say!(wording, "part-both-on-edge", sense = sense),
            Self::OnSquare { column, row } => {
                say!(wording, "part-on-square", sense = sense, column = *column, row = *row)
            }
            Self::OneInMiddle => say!(wording, "part-one-in-middle", sense = sense),
            Self::BothInMiddle => say!(wording, "part-both-in-middle", sense = sense),
            Self::OneOnDark => say!(wording, "part-one-on-dark", sense = sense),
            Self::BothOnDark => say!(wording, "part-both-on-dark", sense = sense),
            Self::BothOnLight => say!(wording, "part-both-on-light", sense = sense),
            Self::SameColor => say!(wording, "part-same-color", sense = sense),
            Self::CutOff => say!(wording, "part-cut-off", sense = sense),
            Self::CornerTrapped => say!(wording, "part-corner-trapped", sense = sense),
            Self::OddPart => say!(wording, "part-odd-part", sense = sense),
            Self::EvenlyLeft => say!(wording, "part-evenly-left", sense = sense),
            Self::Balanced => say!(wording, "part-balanced", sense = sense),
            Self::Circuit => say!(wording, "part-circuit", sense = sense),
            Self::Typed { .. } => say!(wording, "part-typed", sense = sense, words = self.typed(pennies, wording)),
        }
    }
}
