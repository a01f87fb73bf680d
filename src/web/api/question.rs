//! Reads a question, and sends it to whatever answers it.

use super::body::fields;
use super::reply::{Reply, Result};
use super::{boxing, builder, claim, explore, play, teacher, work};
use crate::budget::Budget;
use crate::diagnostic::{Diagnostic, quoted};
use crate::figure::Look;

/// Each is the body of a POST to `/api/` and its name.
pub enum Question {
    Board(play::Setup),
    Game(play::Position),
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
    pub const NAMES: [&str; 12] =
        ["board", "game", "prove", "map", "work", "read", "understand", "build", "check", "grid", "round", "timeline"];

    pub fn read(name: &str, body: &[u8]) -> Result<Self> {
        Ok(match name {
            "board" => Self::Board(fields(body)?),
            "game" => Self::Game(fields(body)?),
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

    pub fn weight(&self) -> Weight {
        match self {
            Self::Round(round) if round.needs_solver() => Weight::Search,
            Self::Timeline(timeline) if timeline.review => Weight::Search,
            Self::Check(_) => Weight::Search,
            Self::Prove(_) | Self::Map(_) | Self::Grid(_) | Self::Timeline(_) => Weight::Figure,
            Self::Work(_) | Self::Read(_) | Self::Understand(_) => Weight::Figure,
            Self::Board(_) | Self::Game(_) | Self::Build(_) | Self::Round(_) => Weight::Move,
            Self::Teacher(_) => Weight::Teacher,
        }
    }

    /// A circuit is sought only within `brief`, after which a matching decides the game.
    pub fn answer(&self, look: &Look, budget: &dyn Budget, brief: &dyn Budget) -> Result<Reply> {
        self.answer_with(None, look, budget, brief)
    }

    /// The same, with a `press` for the teacher's questions that typeset.
    pub fn answer_with(
        &self,
        press: Option<&dyn teacher::Press>,
        look: &Look,
        budget: &dyn Budget,
        brief: &dyn Budget,
    ) -> Result<Reply> {
        match self {
            Self::Board(setup) => Reply::json(&setup.answer(look)?),
            Self::Game(position) => Reply::json(&position.answer(&look.wording)?),
            Self::Prove(prove) => prove.answer(look, brief),
            Self::Map(map) => map.answer(look),
            Self::Work(work) => work.answer(look, brief),
            Self::Read(claim) => Reply::json(&claim.read()?),
            Self::Understand(claim) => Reply::json(&claim.understand(&look.wording)),
            Self::Build(draft) => Reply::json(&draft.answer(&look.wording)?),
            Self::Check(claim) => Reply::json(&claim.check(look, budget)?),
            Self::Grid(deal) => Reply::json(&deal.answer()?),
            Self::Round(round) => Reply::json(&round.answer(look, budget)?),
            Self::Timeline(timeline) => timeline.answer(look, budget),
            Self::Teacher(job) => job.answer(press, look, budget, brief),
        }
    }
}
