//! The pages as the script gets them. lesson-types.js has the same shapes.

use serde::Serialize;
use serde_json::Value;

use crate::tiling::board::Square;

#[derive(Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Page {
    /// Whether it starts with a heading, and so leans on no page before it.
    pub is_new_section: bool,
    /// The heading of its section.
    pub heading: String,
    /// What comes before the task.
    pub lead: Vec<Part>,
    pub task: Option<Task>,
}

#[derive(PartialEq, Serialize)]
pub struct Task {
    pub number: usize,
    /// Its words alone, for the teacher who reads the answer.
    pub question: String,
    pub parts: Vec<Part>,
    /// Of writing.
    pub lines: u8,
}

/// A board is named by its word.
#[derive(PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Part {
    Text {
        html: String,
    },
    Box {
        parts: Vec<Part>,
    },
    Hint {
        parts: Vec<Part>,
    },
    /// Figures side by side.
    Row {
        parts: Vec<Part>,
    },
    /// A table with a field in each empty cell. `rows` are its words, the head first.
    Form {
        html: String,
        rows: Vec<Vec<String>>,
    },
    Sketch {
        letter: String,
        caption: String,
        pad: Value,
        pennies: Vec<String>,
        tools: Vec<Tool>,
        start: String,
        asks_winner: bool,
    },
    Play {
        board: String,
        games: Option<u8>,
        pennies: Option<usize>,
        example: String,
        is_painted: bool,
    },
    Pieces {
        board: String,
        piece: String,
        count: Option<u8>,
        /// The teacher's own.
        pennies: Vec<Square>,
        is_painted: bool,
    },
    Coloring {
        board: String,
        piece: String,
        pennies: Vec<Square>,
    },
    Claim {
        claim: String,
        words: String,
        on: Vec<String>,
        board: String,
        /// In the games that test it, if they can be played on this board.
        pennies: Option<u8>,
    },
    Conjecture {
        stem: Option<String>,
        board: String,
        /// As many as pupils last played with on that board.
        pennies: usize,
    },
    Order {
        lines: Vec<Line>,
    },
    Build {
        challenge: &'static str,
    },
    Boxing,
}

#[derive(PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Tool {
    Clips,
    Line,
    Window { width: u16, least: u16, most: u16 },
}

#[derive(PartialEq, Serialize)]
pub struct Line {
    /// Its letter.
    pub id: String,
    pub text: String,
    pub html: String,
}

impl Part {
    /// Whether a pupil can answer in it.
    pub fn takes_work(&self) -> bool {
        match self {
            Self::Text { .. } => false,
            Self::Box { parts } | Self::Hint { parts } | Self::Row { parts } => parts.iter().any(Self::takes_work),
            _ => true,
        }
    }
}
