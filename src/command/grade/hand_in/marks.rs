//! Marks the answers that have a mark, and words them all.

use std::collections::HashMap;

use super::answers::Answer;
use super::file::Opinion;
use super::key::MarkingKey;
use super::pieces::PieceWork;
use crate::boxing::{Bout, match_file};
use crate::budget::Budget;
use crate::command::Failure;
use crate::command::check::response::{Judgement, Response};
use crate::command::check::{Check, nearest_family};
use crate::diagnostic::Diagnostic;
use crate::input::NoFiles;
use crate::ordering::{Fault, Line, Role, Task};
use crate::plain_text::capitalized;
use crate::storyboard::diagram::Step;
use crate::tiling::board::Board;
use crate::tiling::conjecture::{Claim, Family, reading};
use crate::tiling::grading::marking::Status;
use crate::wording::{Wording, say};

/// A lesson sets the same few for everyone.
const MAX_CLAIMS: usize = 100;

/// A claim, its board and its families, as they were written.
type Asked = (String, String, Vec<String>);

pub struct Marker<'a> {
    key: &'a MarkingKey,
    budget: &'a dyn Budget,
    checked: HashMap<Asked, Result<(Claim, Response), Diagnostic>>,
}

pub enum MarkedAnswer {
    /// For the teacher to read.
    Words {
        kind: &'static str,
        text: String,
    },
    Sketch {
        board: String,
        pennies: Vec<String>,
        words: String,
    },
    Claim {
        claim: Claim,
        holds: bool,
        response: Box<Response>,
    },
    /// `checked` is `None` when there is no key for it.
    Order {
        lines: Vec<String>,
        order: Vec<usize>,
        checked: Option<Result<(), Fault>>,
    },
    Gomory(Vec<usize>),
    Match(Box<Bout>),
    Pieces(Box<PieceWork>),
    Unreadable {
        kind: &'static str,
        cause: Diagnostic,
    },
}

impl<'a> Marker<'a> {
    pub fn new(key: &'a MarkingKey, budget: &'a dyn Budget) -> Self {
        Self { key, budget, checked: HashMap::new() }
    }

    pub fn mark(&mut self, answer: Answer) -> MarkedAnswer {
        let with_pieces = |work: Result<PieceWork, Failure>| Ok(MarkedAnswer::Pieces(work?.into()));
        let (kind, marked) = match answer {
            Answer::Writing(text) => return MarkedAnswer::Words { kind: "writing", text },
            Answer::Conjecture(text) => return MarkedAnswer::Words { kind: "conjecture", text },
            Answer::Table(rows) => {
                let text = rows.iter().map(|row| row.join(" | ")).collect::<Vec<_>>().join("\n");
                return MarkedAnswer::Words { kind: "table", text };
            }
            Answer::Sketch { board, pennies, words } => return MarkedAnswer::Sketch { board, pennies, words },
            Answer::Pieces(game) => ("pieces", with_pieces(PieceWork::of_game(&game, self.budget))),
            Answer::Coloring(colored) => ("coloring", with_pieces(PieceWork::of_coloring(&colored, self.budget))),
            Answer::Claim(opinion) => ("claim", self.claim(opinion)),
            Answer::Order { lines, order } => ("order", self.order(lines, &order)),
            Answer::Gomory(order) => {
                let place = |word: &str| word.parse().ok();
                (
                    "order",
                    places(&order, Wording::default().gomory_task().lines().len(), place).map(MarkedAnswer::Gomory),
                )
            }
            Answer::Match(written) => ("match", replayed(&written.to_string())),
        };
        marked.unwrap_or_else(|cause| MarkedAnswer::Unreadable { kind, cause })
    }

    fn claim(&mut self, Opinion { claim, board, on, holds }: Opinion) -> Result<MarkedAnswer, Diagnostic> {
        let asked = (claim, board, on);
        if !self.checked.contains_key(&asked) {
            if self.checked.len() == MAX_CLAIMS {
                return Err(Diagnostic::new(format!("the files are past the limit of {MAX_CLAIMS} different claims")));
            }
            let checked = check(&asked.0, &asked.1, &asked.2, self.budget).map_err(Diagnostic::from);
            self.checked.insert(asked.clone(), checked);
        }
        let (claim, response) = self.checked[&asked].clone()?;
        Ok(MarkedAnswer::Claim { claim, holds, response: response.into() })
    }

    fn order(&self, lines: Vec<String>, letters: &str) -> Result<MarkedAnswer, Diagnostic> {
        let place = |word: &str| ('A'..='Z').position(|letter| word.chars().eq([letter]));
        let order = places(letters, lines.len(), place)?;
        let role = |needs: &Option<Vec<usize>>| match needs {
            Some(needs) => Role::Step { needs: needs.clone(), nudge: None },
            None => Role::Wrong { answer: (), counterexample: None },
        };
        let keyed = self.key.find(&lines).map(|key| key.iter().map(|it| Line { text: (), role: role(&it.needs) }));
        let checked = keyed.and_then(|lines| Task::new(lines.collect()).ok()).map(|task| task.check(&order));
        Ok(MarkedAnswer::Order { lines, order, checked })
    }
}

/// On the boards that the page checks it on, so that the mark agrees with what the pupil was told.
fn check(words: &str, board: &str, on: &[String], budget: &dyn Budget) -> Result<(Claim, Response), Failure> {
    let claim = reading::understand(words, None).map_err(|unread| unread.error)?.claim;
    let in_hand = Some(board.parse::<Board>()?).filter(|_| claim.families().is_none());
    let mut families = on.iter().map(|word| Family::read(word, &NoFiles)).collect::<Result<Vec<_>, _>>()?;
    if families.is_empty() {
        families.extend(in_hand.as_ref().map(|board| nearest_family(&claim, board)));
    }
    let checked = Check { claims: vec![claim.clone()], families }.run(budget)?;
    Ok((claim, checked.respond(&checked.claims[0], in_hand.as_ref(), budget)?))
}

fn places(order: &str, lines: usize, place: impl Fn(&str) -> Option<usize>) -> Result<Vec<usize>, Diagnostic> {
    let places: Option<Vec<usize>> =
        order.split_whitespace().map(|word| place(word).filter(|&at| at < lines)).collect();
    places.filter(|it| it.len() <= lines).ok_or_else(|| Diagnostic::new("the order names a line that the task lacks"))
}

fn replayed(written: &str) -> Result<MarkedAnswer, Diagnostic> {
    let file = match_file::read(written.as_bytes())?;
    file.slip.map_or(Ok(MarkedAnswer::Match(file.bout.into())), Err)
}

impl MarkedAnswer {
    /// Its name in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Words { kind, .. } | Self::Unreadable { kind, .. } => kind,
            Self::Sketch { .. } => "sketch",
            Self::Claim { .. } => "claim",
            Self::Order { .. } | Self::Gomory(_) => "order",
            Self::Match(_) => "match",
            Self::Pieces(work) => work.kind(),
        }
    }

    /// `None` if it is for the teacher to judge.
    pub fn status(&self) -> Option<Status> {
        let is_right = match self {
            Self::Claim { holds, response, .. } => match response.judgement {
                Judgement::Right | Judgement::HalfSaid(_) | Judgement::Incomplete | Judgement::Happens => *holds,
                Judgement::NotAlways | Judgement::OneWayOnly { .. } => !*holds,
                // True on the pupil's board and false on another, or not tested: neither answer is wrong.
                _ => return None,
            },
            Self::Order { checked, .. } => checked.as_ref()?.is_ok(),
            Self::Gomory(order) => Wording::default().gomory_task().check(order).is_ok(),
            Self::Pieces(work) => work.is_right()?,
            Self::Unreadable { .. } => return Some(Status::Unreadable),
            Self::Words { .. } | Self::Sketch { .. } | Self::Match(_) => return None,
        };
        Some(if is_right { Status::Right } else { Status::Wrong })
    }

    pub fn lacks_a_key(&self) -> bool {
        matches!(self, Self::Order { checked: None, .. })
    }

    /// What the pupil said.
    pub fn text(&self, wording: &Wording) -> String {
        let numbered = |lines: Vec<&String>| {
            (1..).zip(lines).map(|(number, line)| format!("{number}. {line}")).collect::<Vec<_>>().join("\n")
        };
        match self {
            Self::Words { text, .. } => text.clone(),
            Self::Sketch { board, pennies, words } => {
                let (board, count, pennies) = (wording.board_name(board), pennies.len(), wording.all_of(pennies));
                say!(wording, "hand-in-board", board = board, count = count, pennies = pennies, text = words)
            }
            Self::Claim { claim, holds, .. } => {
                let said = if *holds { "holds" } else { "fails" };
                say!(wording, "hand-in-claim", said = said, claim = capitalized(&wording.claim_for_a_child(claim)))
            }
            Self::Order { lines, order, .. } => numbered(order.iter().map(|&line| &lines[line]).collect()),
            Self::Gomory(order) => {
                let task = wording.gomory_task();
                numbered(order.iter().map(|&line| &task.lines()[line].text).collect())
            }
            Self::Match(bout) => say!(wording, "hand-in-match", headline = wording.match_headline(bout)),
            Self::Pieces(work) => work.text(wording),
            Self::Unreadable { .. } => String::new(),
        }
    }

    /// Why it has its mark.
    pub fn reason(&self, wording: &Wording) -> Option<String> {
        let of_order = |checked: &Result<(), Fault>| match checked {
            Err(Fault::Wrong { at, .. }) => say!(wording, "hand-in-wrong-line", place = at + 1),
            other => wording.ordering_verdict(&wording.gomory_task(), other),
        };
        match self {
            Self::Claim { response, .. } => Some(match self.status() {
                Some(status) => say!(wording, "hand-in-claim-mark", mark = status.word()),
                None => response.headline(wording),
            }),
            Self::Order { checked, .. } => checked.as_ref().map(of_order),
            Self::Gomory(order) => Some(of_order(&wording.gomory_task().check(order))),
            Self::Pieces(work) => Some(work.reason(wording)),
            Self::Unreadable { cause, .. } => {
                let cause = wording.complaint(cause.clone());
                Some(say!(wording, "hand-in-unread", cause = cause.message()))
            }
            Self::Words { .. } | Self::Sketch { .. } | Self::Match(_) => None,
        }
    }

    /// For a pupil who thought a false claim true, or whose work with other pieces fell short.
    pub fn counterexample(&self, wording: &Wording) -> Option<Step> {
        match self {
            Self::Pieces(work) => work.picture(wording),
            Self::Claim { holds: true, response, .. } if self.status() != Some(Status::Right) => {
                let squares = wording.all_of(&response.game.as_ref()?.game.pennies);
                Some(Step {
                    caption: say!(wording, "page-lesson-counterexample", squares = squares),
                    ..response.game_step(wording)?
                })
            }
            _ => None,
        }
    }
}
