//! Conjectures that say the same of every game on the class's boards are one idea.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::budget::Budget;
use crate::command::Failure;
use crate::command::check::response::own_counterexample;
use crate::diagnostic::Result as Checked;
use crate::tiling::board::Board;
use crate::tiling::conjecture::{self, Claim, Example, Family, Findings, Reach};
use crate::tiling::proof::{self, Game, Proof, Side};

pub struct Contribution {
    pub group: String,
    pub words: String,
    pub claim: Claim,
}

pub struct Idea {
    /// There is at least one. The first stands for them all.
    pub said: Vec<Contribution>,
    /// The most played of the boards that test it.
    pub board: Board,
    /// On that board.
    pub standing: Standing,
    /// For an idea that is true on that board, a game on another of the class's that it gets wrong.
    pub fails_elsewhere: Option<Proof>,
    /// What tells it from the idea before it.
    pub parting: Option<Parting>,
    /// Cases that it gets wrong, and cases that bear it out.
    failures: u64,
    borne_out: u64,
}

pub enum Standing {
    /// With a game that it gets wrong.
    Refuted(Proof),
    /// With a game whose winner it does not name.
    Incomplete(Proof),
    /// It finds every game that this player wins.
    OneSided(Side),
    Complete,
}

pub struct Parting {
    pub game: Proof,
    /// The earlier idea first.
    pub says: [Says; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Says {
    Winner(Side),
    Nothing,
    /// It rules out both players.
    Neither,
}

/// Leaves out a claim about some game only, one that names no winner on these boards, or one past a limit there.
pub fn group(
    said: impl Iterator<Item = Contribution>,
    boards: &[Board],
    played: &[&Proof],
    budget: &dyn Budget,
) -> Result<Vec<Idea>, Failure> {
    let families: Vec<Family> = boards.iter().cloned().map(Family::One).collect();
    let mut ideas: Vec<Idea> = Vec::new();
    for said in said.filter(|said| !said.claim.is_of_some_game()) {
        if let Some(idea) = ideas.iter_mut().find(|idea| idea.said.iter().any(|other| other.claim == said.claim)) {
            idea.said.push(said);
            continue;
        }
        let Some(mut new) = Idea::new(said, boards, budget)? else { continue };
        let is_same = |idea: &&mut Idea| {
            idea.failures == new.failures
                && idea.claim().penny_count() == new.claim().penny_count()
                && idea.standing.rank() == new.standing.rank()
                && matches!(tell_apart(idea.claim(), new.claim(), &families, budget), Ok(None))
        };
        match ideas.iter_mut().find(is_same) {
            Some(idea) => idea.said.append(&mut new.said),
            None => ideas.push(new),
        }
    }
    // Another number of pennies is another game, whose ideas come afterwards in a run of their own.
    let other_count = |idea: &Idea| Some(idea.claim().penny_count()).filter(|&count| count != 2);
    ideas.sort_by_key(|idea| (other_count(idea), idea.standing.rank(), Reverse(idea.failures), idea.borne_out));
    for later in 1..ideas.len() {
        if other_count(&ideas[later - 1]) != other_count(&ideas[later]) {
            continue;
        }
        if let Ok(Some(found)) = tell_apart(ideas[later - 1].claim(), ideas[later].claim(), &families, budget) {
            let game = proved(&found.example)?;
            let says = [0, 1].map(|side| Says::of(found.holds[side], found.would_hold[side], game.winner()));
            ideas[later].parting = Some(Parting { game, says });
        }
    }
    refute_by_class_games(&mut ideas, played);
    Ok(ideas)
}

/// The first counterexample is much the same for every idea, so a game of the class's that is not yet shown replaces it.
fn refute_by_class_games(ideas: &mut [Idea], played: &[&Proof]) {
    let key = |proof: &Proof| (proof.game.board.clone(), BTreeSet::from_iter(proof.game.pennies.clone()));
    let mut shown: Vec<_> = ideas.iter().flat_map(|idea| &idea.parting).map(|parting| key(&parting.game)).collect();
    for idea in ideas.iter_mut().filter(|idea| matches!(idea.standing, Standing::Refuted(_))) {
        let is_fresh = |proof: &&Proof| proof.game.board == idea.board && !shown.contains(&key(proof));
        let fresh: Vec<&Proof> = played.iter().copied().filter(is_fresh).collect();
        if let Some(place) = own_counterexample(idea.claim(), &fresh) {
            shown.push(key(fresh[place]));
            idea.standing = Standing::Refuted(fresh[place].clone());
        }
    }
}

impl Idea {
    pub fn claim(&self) -> &Claim {
        &self.said[0].claim
    }

    fn new(said: Contribution, boards: &[Board], budget: &dyn Budget) -> Result<Option<Self>, Failure> {
        let search = |board: &Board| conjecture::search(&said.claim, &Family::One(board.clone()), budget).ok();
        let mut searched = boards.iter().filter_map(|board| Some((board.clone(), search(board)?)));
        let is_tested = |findings: &Findings| findings.failures > 0 || findings.reach().is_some();
        let Some((board, findings)) = searched.find(|(_, findings)| is_tested(findings)) else { return Ok(None) };
        let counterexample = |findings: &Findings| findings.counterexamples().first().map(|example| proved(example));
        let standing = match (counterexample(&findings), findings.reach()) {
            (Some(game), _) => Standing::Refuted(game?),
            (None, Some(Reach::Incomplete(example))) => Standing::Incomplete(proved(example)?),
            (None, Some(Reach::OneSided(side))) => Standing::OneSided(side),
            (None, _) => Standing::Complete,
        };
        let fails_elsewhere = match standing {
            Standing::Refuted(_) => None,
            _ => searched.find_map(|(_, findings)| counterexample(&findings)).transpose()?,
        };
        let (failures, borne_out) = (findings.failures, findings.directions.iter().map(|it| it.borne_out).sum());
        Ok(Some(Self { said: vec![said], board, standing, fails_elsewhere, parting: None, failures, borne_out }))
    }
}

impl Standing {
    fn rank(&self) -> u8 {
        match self {
            Self::Refuted(_) => 0,
            Self::Incomplete(_) => 1,
            Self::OneSided(_) => 2,
            Self::Complete => 3,
        }
    }
}

impl Says {
    /// From whether a claim holds with the true winner, and whether it would with the other.
    fn of(holds: bool, would_hold: bool, winner: Side) -> Self {
        match (holds, would_hold) {
            (true, true) => Self::Nothing,
            (true, false) => Self::Winner(winner),
            (false, true) => Self::Winner(Side::winning(winner == Side::Pennies)),
            (false, false) => Self::Neither,
        }
    }
}

fn tell_apart(a: &Claim, b: &Claim, families: &[Family], budget: &dyn Budget) -> Checked<Option<conjecture::Parting>> {
    for family in families {
        if let Some(parting) = conjecture::tell_apart([a, b], family, budget)? {
            return Ok(Some(parting));
        }
    }
    Ok(None)
}

fn proved(example: &Example) -> Result<Proof, Failure> {
    Ok(proof::decide(Game::new(example.board.clone(), example.pennies.to_vec()))?)
}
