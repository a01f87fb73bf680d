//! What testing a claim on a family found.

use super::cases::Case;
use super::claim::{Direction, Fact};
use crate::tiling::board::{Board, Square};
use crate::tiling::proof::Side;

#[derive(Clone, Debug)]
pub struct Example {
    pub board: Board,
    pub pennies: Vec<Square>,
    pub paperclips_win: bool,
}

/// The smallest game offered so far: fewest squares, then the most compact and the widest board.
#[derive(Clone, Debug, Default)]
pub struct Smallest(pub Option<Example>);

#[derive(Clone, Debug)]
pub struct Findings {
    pub cases: u64,
    pub failures: u64,
    pub directions: Vec<Tested>,
    /// For a claim about some game, the smallest game that shows it.
    pub example: Option<Example>,
    /// For games that pennies win, then paperclips: whether the claim names the winner of any, and one where it does not.
    pub(super) predicts: [bool; 2],
    pub(super) silent: [Smallest; 2],
    /// Cases on boards that the claim does not speak of.
    pub(super) outside: u64,
}

#[derive(Clone, Debug)]
pub struct Tested {
    pub direction: Direction,
    /// The restatement of a claim about some game, whose direction is the rule that it denies.
    some_game: Option<String>,
    /// Cases that meet the premise and the conclusion.
    pub borne_out: u64,
    pub failures: u64,
    pub counterexample: Smallest,
}

/// How much of the game a true claim explains.
pub enum Reach<'a> {
    /// It names the winner of every game.
    Complete,
    /// It covers every game that one player wins, so its converse holds too.
    OneSided(Side),
    Incomplete(&'a Example),
}

/// Why a claim that holds may be worth less than it seems. A part is named only if the claim has several.
#[derive(Clone, Debug, PartialEq)]
pub enum Warning {
    /// This many cases are on boards that the claim does not speak of.
    OtherBoards(u64),
    RepeatsItself(Option<Direction>),
    /// No case meets the premise.
    Untested(Option<Direction>),
    NamesNoWinner,
}

impl Example {
    fn rank(&self) -> impl Ord + use<> {
        (
            shape_rank(self.board.size(), (self.board.width(), self.board.height())),
            std::cmp::Reverse(self.board.slots().to_vec()),
            self.pennies.clone(),
        )
    }
}

fn shape_rank(squares: usize, (width, height): (u16, u16)) -> (usize, u32, u16) {
    (squares, u32::from(width) * u32::from(height), height)
}

impl Smallest {
    /// Whether a game on this board could be the smallest. Asked once a board, to keep `offer` out of the inner loop.
    pub(super) fn is_open_to(&self, squares: usize, size: (u16, u16)) -> bool {
        self.0.as_ref().is_none_or(|best| {
            shape_rank(squares, size) <= shape_rank(best.board.size(), (best.board.width(), best.board.height()))
        })
    }

    pub(super) fn offer(&mut self, case: Option<Case>) {
        if let Some(case) = case.filter(|case| self.is_open_to(case.table.squares.len(), case.table.size)) {
            self.merge(Self(Some(Example {
                board: case.table.board().clone(),
                pennies: case.pennies.to_vec(),
                paperclips_win: case.paperclips_win,
            })));
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.0 = self.0.take().into_iter().chain(other.0).min_by_key(Example::rank);
    }
}

impl Findings {
    pub(super) fn new(directions: Vec<Direction>) -> Self {
        let untested = |direction| Tested {
            direction,
            some_game: None,
            borne_out: 0,
            failures: 0,
            counterexample: Smallest::default(),
        };
        Self {
            cases: 0,
            failures: 0,
            directions: directions.into_iter().map(untested).collect(),
            example: None,
            predicts: [false; 2],
            silent: Default::default(),
            outside: 0,
        }
    }

    /// Every kind of game of which the smallest is kept.
    pub(super) fn smallest(&mut self) -> impl Iterator<Item = &mut Smallest> {
        self.directions.iter_mut().map(|tested| &mut tested.counterexample).chain(&mut self.silent)
    }

    pub(super) fn merged(mut self, other: Self) -> Self {
        (self.cases, self.failures, self.outside) =
            (self.cases + other.cases, self.failures + other.failures, self.outside + other.outside);
        for (own, other) in self.directions.iter_mut().zip(other.directions) {
            (own.borne_out, own.failures) = (own.borne_out + other.borne_out, own.failures + other.failures);
            own.counterexample.merge(other.counterexample);
        }
        for (winner, silent) in other.silent.into_iter().enumerate() {
            self.predicts[winner] |= other.predicts[winner];
            self.silent[winner].merge(silent);
        }
        self
    }

    /// From the findings for the rule that a claim about some game denies, those for the claim. If no game shows it,
    /// all the games of its kind count against it.
    pub(super) fn of_some_game(mut self, statement: String) -> Self {
        let tested = &mut self.directions[0];
        self.example = tested.counterexample.0.take();
        let (showing, others) = (tested.failures, tested.borne_out);
        self.failures = if showing == 0 { others } else { 0 };
        (tested.borne_out, tested.failures, tested.some_game) = (showing, self.failures, Some(statement));
        self.predicts = [false; 2];
        self
    }

    pub fn is_of_some_game(&self) -> bool {
        self.directions.iter().any(|tested| tested.some_game.is_some())
    }

    /// The smallest for each direction that fails, smallest first.
    pub fn counterexamples(&self) -> Vec<&Example> {
        let mut examples: Vec<_> =
            self.directions.iter().filter_map(|tested| tested.counterexample.0.as_ref()).collect();
        examples.sort_by_key(|example| example.board.size());
        examples
    }

    /// Whether any case met a premise. If none did, having no failures is no success.
    pub fn is_tested(&self) -> bool {
        self.directions.iter().any(|tested| tested.borne_out + tested.failures > 0)
    }

    /// `None` unless the claim holds, and names some winner.
    pub fn reach(&self) -> Option<Reach<'_>> {
        if self.failures > 0 || self.predicts == [false; 2] {
            return None;
        }
        let missed = [0, 1]
            .into_iter()
            .filter(|&winner| self.predicts[winner])
            .filter_map(|winner| self.silent[winner].0.as_ref());
        Some(match missed.min_by_key(|example| example.rank()) {
            Some(example) => Reach::Incomplete(example),
            None if self.silent.iter().all(|silent| silent.0.is_none()) => Reach::Complete,
            None => Reach::OneSided(Side::winning(self.predicts[1])),
        })
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if self.outside > 0 {
            warnings.push(Warning::OtherBoards(self.outside));
        }
        for tested in &self.directions {
            let part = (self.directions.len() > 1).then(|| tested.direction.clone());
            if repeats_itself(&tested.direction) {
                warnings.push(Warning::RepeatsItself(part));
            } else if tested.borne_out + tested.failures == 0 {
                warnings.push(Warning::Untested(part));
            }
        }
        if warnings.is_empty() && self.failures == 0 && self.predicts == [false; 2] && !self.is_of_some_game() {
            warnings.push(Warning::NamesNoWinner);
        }
        warnings
    }
}

impl Tested {
    pub fn statement(&self) -> String {
        self.some_game.clone().unwrap_or_else(|| self.direction.to_string())
    }
}

/// Whether the direction is true however its facts fall. One with too many facts to try is taken not to be.
fn repeats_itself(direction: &Direction) -> bool {
    let mut facts: Vec<&Fact> = Vec::new();
    for fact in direction.facts() {
        if !facts.contains(&fact) {
            facts.push(fact);
        }
    }
    facts.len() <= 12
        && (0..1u32 << facts.len()).all(|truths| {
            let is_true = |fact: &Fact| {
                facts.iter().position(|known| *known == fact).is_some_and(|place| truths >> place & 1 == 1)
            };
            direction.conclusion.holds(&is_true)
                || direction.premise.as_ref().is_some_and(|premise| !premise.holds(&is_true))
        })
}
