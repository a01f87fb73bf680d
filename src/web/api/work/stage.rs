//! One screen of the Build view: what to do now, how the work stands, and what the page may change.

use serde::Serialize;

use crate::figure::Look;
use crate::storyboard::diagram::{Diagram, Mark, Tag, Tone};
use crate::tiling::board::{Board, Pair, Square, named};
use crate::tiling::proof::{Game, Side};
use crate::web::api::figures::Image;
use crate::web::api::play::ShownBoard;
use crate::wording::{Wording, say};

/// `Stage` in replies.js, with [`ShownStage`].
#[derive(Serialize)]
pub struct Stage {
    /// Also the field that its tool writes.
    pub name: String,
    pub task: String,
    pub feedback: String,
    is_wrong: bool,
    taken: Vec<Square>,
    question: Option<Asking>,
    hints: Vec<Hint>,
    #[serde(skip)]
    tool: Option<Tool>,
    /// All but what the tool has made, which the page draws.
    #[serde(skip)]
    pub diagram: Option<Diagram>,
    #[serde(skip)]
    pub example: Option<Diagram>,
}

#[derive(Serialize)]
pub struct ShownStage<'a> {
    #[serde(flatten)]
    stage: &'a Stage,
    tool: Option<ShownTool<'a>>,
    board: Option<ShownBoard>,
    labels: Vec<(Square, String)>,
    example: Option<Image>,
    finished: Option<&'a [Row]>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Tool {
    Line,
    Pennies,
    Clips,
    Marks,
    /// Numbers the squares that are tapped, and is not kept.
    Tally,
    Window {
        width: u16,
        least: u16,
        most: u16,
    },
    Order {
        claim: String,
        lines: Vec<OfferedLine>,
        refused: Vec<String>,
    },
}

#[derive(Serialize)]
struct ShownTool<'a> {
    #[serde(flatten)]
    tool: &'a Tool,
    field: &'a str,
}

#[derive(Serialize)]
pub struct OfferedLine {
    pub id: String,
    pub text: String,
}

#[derive(Serialize)]
pub struct Asking {
    field: String,
    label: String,
    choices: Vec<Offered>,
}

#[derive(Serialize)]
struct Offered {
    value: String,
    label: String,
}

#[derive(Serialize)]
struct Hint {
    words: String,
    squares: Vec<Square>,
}

/// Finished work as a row of the group's sheet, in the notation of `verify`.
#[derive(Default, Serialize)]
pub struct Row {
    board: String,
    pennies: Vec<String>,
    winner: Option<Side>,
    circuit: String,
    cover: String,
    stuck: String,
}

impl Stage {
    pub fn new(name: impl Into<String>, task: String, diagram: impl Into<Option<Diagram>>) -> Self {
        let diagram = diagram.into();
        Self {
            name: name.into(),
            task,
            feedback: String::new(),
            is_wrong: false,
            taken: diagram.as_ref().map(|diagram| diagram.pennies.clone()).unwrap_or_default(),
            question: None,
            hints: Vec::new(),
            tool: None,
            diagram,
            example: None,
        }
    }

    pub fn finished(conclusion: String, diagram: impl Into<Option<Diagram>>, wording: &Wording) -> Self {
        Self::new("finished", say!(wording, "build-finished"), diagram).saying(conclusion)
    }

    pub fn saying(self, feedback: String) -> Self {
        Self { feedback, is_wrong: false, ..self }
    }

    pub fn wrong(self, feedback: String) -> Self {
        Self { feedback, is_wrong: true, ..self }
    }

    pub fn with_tool(self, tool: Tool) -> Self {
        Self { tool: Some(tool), ..self }
    }

    pub fn asking(self, question: Asking) -> Self {
        Self { question: Some(question), ..self }
    }

    /// Keeps the tool to `squares`.
    pub fn only_on(self, squares: &[Square]) -> Self {
        let all = self.diagram.iter().flat_map(|diagram| diagram.board.squares());
        Self { taken: all.filter(|square| !squares.contains(square)).collect(), ..self }
    }

    pub fn marking(mut self, mark: Mark) -> Self {
        if let Some(diagram) = &mut self.diagram {
            diagram.marks.push(mark);
        }
        self
    }

    /// Adds a hint that is plainer than those before it, and points at `squares`.
    pub fn hint(mut self, words: String, squares: impl Into<Vec<Square>>) -> Self {
        self.hints.push(Hint { words, squares: squares.into() });
        self
    }

    pub fn shown<'a>(&'a self, finished: Option<&'a [Row]>, look: &Look) -> ShownStage<'a> {
        ShownStage {
            stage: self,
            tool: self.tool.as_ref().map(|tool| ShownTool { tool, field: &self.name }),
            board: self.diagram.as_ref().map(|diagram| ShownBoard::of(diagram, look)),
            labels: self.diagram.as_ref().map(|diagram| labels(diagram, &look.wording)).unwrap_or_default(),
            example: self.example.as_ref().map(|diagram| Image::of_board(diagram, look)),
            finished,
        }
    }
}

impl Asking {
    pub fn number(field: String, label: String) -> Self {
        Self { field, label, choices: Vec::new() }
    }

    pub fn choice(field: String, label: String, choices: impl Iterator<Item = (String, String)>) -> Self {
        Self { field, label, choices: choices.map(|(value, label)| Offered { value, label }).collect() }
    }
}

impl Row {
    pub fn of_circuit(board: &Board, tour: &[Square]) -> Self {
        Self { board: named::word_for(board), circuit: written(tour, " "), ..Self::default() }
    }

    pub fn of_cover(game: &Game, clips: &[Pair]) -> Self {
        let clips: Vec<String> = clips.iter().map(|clip| written(clip, ":")).collect();
        Self { cover: clips.join(" "), ..Self::of_game(game, Side::Paperclips) }
    }

    pub fn of_stuck(game: &Game, squares: &[Square]) -> Self {
        Self { stuck: written(squares, " "), ..Self::of_game(game, Side::Pennies) }
    }

    fn of_game(game: &Game, winner: Side) -> Self {
        let pennies = game.pennies.iter().map(Square::to_string).collect();
        Self { board: named::word_for(&game.board), pennies, winner: Some(winner), ..Self::default() }
    }
}

fn written(squares: &[Square], joint: &str) -> String {
    squares.iter().map(|square| format!("{},{}", square.x, square.y)).collect::<Vec<_>>().join(joint)
}

/// A board for a lesson's task to draw on: those fields of a stage that show it.
pub fn sketchpad(diagram: &Diagram, look: &Look) -> serde_json::Value {
    let (board, labels) = (ShownBoard::of(diagram, look), labels(diagram, &look.wording));
    serde_json::json!({ "board": board, "labels": labels, "taken": diagram.pennies })
}

/// What a screen reader says of each square that has something on it.
fn labels(diagram: &Diagram, wording: &Wording) -> Vec<(Square, String)> {
    let all = |squares: &[Square], label: String| squares.iter().map(|&square| (square, label.clone())).collect();
    let mut labels: Vec<(Square, String)> = all(&diagram.pennies, say!(wording, "page-square-penny"));
    for mark in &diagram.marks {
        let more: Vec<(Square, String)> = match mark {
            Mark::Circuit(tour) | Mark::Trace(tour) => {
                let steps = tour.iter().zip(tour.iter().cycle().skip(1));
                steps.map(|(&from, to)| (from, say!(wording, "page-build-line-to", square = to.to_string()))).collect()
            }
            Mark::Clips(_, clips) | Mark::Wires(clips) => {
                let ends = clips.iter().flat_map(|&[a, b]| [(a, b), (b, a)]);
                ends.map(|(end, other)| (end, say!(wording, "page-square-clip", square = other.to_string()))).collect()
            }
            Mark::Band(tone, path) | Mark::Path(tone, path) => all(path, path_name(*tone, wording)),
            Mark::Tags(Tag::Stuck, squares) => all(squares, say!(wording, "page-square-stuck")),
            Mark::Tags(Tag::Partner, squares) => all(squares, say!(wording, "page-square-partner")),
            Mark::Window([low, high]) => {
                let inside: Vec<Square> =
                    diagram.board.squares().filter(|it| (low.x..=high.x).contains(&it.x)).collect();
                all(&inside, say!(wording, "page-build-in-window"))
            }
            _ => Vec::new(),
        };
        labels.extend(more);
    }
    labels
}

pub fn path_name(tone: Tone, wording: &Wording) -> String {
    if tone == Tone::Second { say!(wording, "build-second-path") } else { say!(wording, "build-first-path") }
}
