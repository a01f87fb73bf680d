//! Reads a question, and sends it to whatever answers it.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::body::fields;
use super::line::Line;
use super::reply::{Reply, Result};
use super::{boxing, builder, claim, coloring, explore, pieces, play, teacher, work};
use crate::boxing::solver::Solution;
use crate::budget::Budget;
use crate::command::Failure;
use crate::diagnostic::{Diagnostic, quoted};
use crate::figure::Look;
use crate::wording::{Language, Wording};

/// Each is the body of a POST to `/api/` and its name.
pub enum Question {
    Board(play::Setup),
    Game(play::Position),
    Pieces(pieces::PiecesLaid),
    Coloring(coloring::Painted),
    Prove(explore::ProveGame),
    Map(explore::MapPenny),
    Work(work::PupilsWork),
    Read(claim::TypedClaim),
    Understand(claim::TypedClaim),
    Build(builder::Draft),
    Check(claim::TypedClaim),
    Grid(boxing::Deal),
    Round(boxing::Round),
    Timeline(boxing::Timeline),
    Teacher(teacher::Job),
    /// Any of those, with a `language` field that names one that we have.
    InLanguage(Wording, Box<Self>),
}

/// How long a question may take, so that quick ones never wait behind slow ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weight {
    Move,
    Figure,
    Search,
    /// One of the teacher's, which may take files and much time.
    Teacher,
}

impl Question {
    /// The pupils' questions.
    pub const NAMES: [&str; 14] = [
        "board",
        "game",
        "pieces",
        "coloring",
        "prove",
        "map",
        "work",
        "read",
        "understand",
        "build",
        "check",
        "grid",
        "round",
        "timeline",
    ];

    pub fn read(name: &str, body: &[u8]) -> Result<Self> {
        let mut rest: BTreeMap<String, &RawValue> = serde_json::from_slice(body).unwrap_or_default();
        // A teacher's job has a language of its own, for what it makes.
        let Some(language) = rest.remove("language").filter(|_| !name.starts_with("teacher-")) else {
            return Self::read_fields(name, body);
        };
        let language = fields::<String>(language.get().as_bytes())?.parse::<Language>().ok();
        let question = Self::read_fields(name, &serde_json::to_vec(&rest).map_err(Failure::withheld)?)?;
        Ok(match language.and_then(|language| language.wording) {
            Some(wording) => Self::InLanguage(wording, Box::new(question)),
            None => question,
        })
    }

    /// The wording that it asks to be answered in.
    pub fn wording(&self) -> Option<&Wording> {
        if let Self::InLanguage(wording, _) = self { Some(wording) } else { None }
    }

    fn read_fields(name: &str, body: &[u8]) -> Result<Self> {
        Ok(match name {
            "board" => Self::Board(fields(body)?),
            "game" => Self::Game(fields(body)?),
            "pieces" => Self::Pieces(fields(body)?),
            "coloring" => Self::Coloring(fields(body)?),
            "prove" => Self::Prove(fields(body)?),
            "map" => Self::Map(fields(body)?),
            "work" => Self::Work(fields(body)?),
            "read" => Self::Read(fields(body)?),
            "understand" => Self::Understand(fields(body)?),
            "build" => Self::Build(fields(body)?),
            "check" => Self::Check(fields(body)?),
            "grid" => Self::Grid(fields(body)?),
            "round" => Self::Round(fields(body)?),
            "timeline" => Self::Timeline(fields(body)?),
            _ if teacher::Job::NAMES.contains(&name) => Self::Teacher(teacher::Job::read(name, body)?),
            _ => return Err(Diagnostic::new(format!("{} is not a question", quoted(name))).into()),
        })
    }

    /// What it needs solved in Paper Boxing. It solves that itself, unless it is first told by [`Self::learn`].
    pub fn line(&self) -> Option<Line> {
        match self {
            Self::InLanguage(_, question) => question.line(),
            Self::Round(round) => round.line(),
            Self::Timeline(timeline) => timeline.line(),
            _ => None,
        }
    }

    /// Takes best play in each position of its line.
    pub fn learn(&mut self, solutions: Vec<Solution>) {
        match self {
            Self::InLanguage(_, question) => question.learn(solutions),
            Self::Round(round) => round.solved = Some(solutions),
            Self::Timeline(timeline) => timeline.solved = Some(solutions),
            _ => {}
        }
    }

    pub fn is_a_large_check(&self) -> bool {
        match self {
            Self::InLanguage(_, question) => question.is_a_large_check(),
            Self::Check(claim) => claim.is_large(),
            _ => false,
        }
    }

    /// Its weight once its line is solved.
    pub fn weight(&self) -> Weight {
        match self {
            Self::InLanguage(_, question) => question.weight(),
            Self::Check(_) => Weight::Search,
            Self::Prove(_) | Self::Map(_) | Self::Grid(_) | Self::Timeline(_) => Weight::Figure,
            Self::Pieces(_) | Self::Coloring(_) => Weight::Figure,
            Self::Work(_) | Self::Read(_) | Self::Understand(_) => Weight::Figure,
            Self::Board(_) | Self::Game(_) | Self::Build(_) | Self::Round(_) => Weight::Move,
            Self::Teacher(_) => Weight::Teacher,
        }
    }

    /// Answers any question, with a `press` for those that typeset.
    pub fn answer_with(
        &self,
        press: Option<&dyn teacher::Press>,
        look: &Look,
        budget: &dyn Budget,
        brief: &dyn Budget,
    ) -> Result<Reply> {
        match self {
            Self::Teacher(job) => job.answer(press, look, budget, brief),
            _ => self.answer(look, budget, brief),
        }
    }

    /// Answers a pupil's question. A circuit is sought only within `brief`, after which a matching decides the game.
    /// So is a cover by other pieces, which is then unknown.
    pub fn answer(&self, look: &Look, budget: &dyn Budget, brief: &dyn Budget) -> Result<Reply> {
        let look = &Look { wording: self.wording().unwrap_or(&look.wording).clone(), ..look.clone() };
        self.reply(look, budget, brief).map_err(|failure| failure.map(|error| look.wording.complaint(error)))
    }

    fn reply(&self, look: &Look, budget: &dyn Budget, brief: &dyn Budget) -> Result<Reply> {
        match self {
            Self::InLanguage(_, question) => question.reply(look, budget, brief),
            Self::Board(setup) => Reply::json(&setup.answer(look)?),
            Self::Game(position) => Reply::json(&position.answer(&look.wording)?),
            Self::Pieces(laid) => Reply::json(&laid.answer(look, brief)?),
            Self::Coloring(painted) => painted.answer(look, brief),
            Self::Prove(prove) => prove.answer(look, brief),
            Self::Map(map) => map.answer(look, budget),
            Self::Work(work) => work.answer(look, brief),
            Self::Read(claim) => Reply::json(&claim.read(&look.wording)?),
            Self::Understand(claim) => Reply::json(&claim.understand(&look.wording)),
            Self::Build(draft) => Reply::json(&draft.answer(&look.wording)?),
            Self::Check(claim) => Reply::json(&claim.check(look, budget)?),
            Self::Grid(deal) => Reply::json(&deal.answer()?),
            Self::Round(round) => Reply::json(&round.answer(look, budget)?),
            Self::Timeline(timeline) => timeline.answer(look, budget),
            Self::Teacher(_) => Err(Diagnostic::new("this page answers only pupils' questions").into()),
        }
    }
}
