//! A match set beside best play: its value after every round, and each mistake.

use super::Bout;
use super::position::Cell;
use super::solver::{Solution, Solver};
use crate::budget::Budget;

/// A change of value smaller than this would print as 0.00, and is not called luck.
const NOTICEABLE: f64 = 0.005;

pub struct Review {
    /// The value before round 1, and after each round. These two hold `None` before the review starts.
    pub values: Vec<Option<f64>>,
    pub rounds: Vec<Option<Judged>>,
    /// For each player, the round whose move made a trap unavoidable.
    pub trap_unavoidable: [Option<usize>; 2],
}

pub struct Judged {
    pub mistakes: [Option<Mistake>; 2],
    /// The player whose sound move happened to meet the wrong reply.
    pub unlucky: Option<usize>,
}

/// A move that no optimal mix plays.
pub struct Mistake {
    pub played: Cell,
    /// The move that an optimal mix plays most.
    pub better: Cell,
    /// The value given up, on average, against the opponent's optimal mix.
    pub cost: f64,
}

impl Review {
    /// The review from round `first`, or from the last if there are fewer. `None` if the budget runs out.
    pub fn new(bout: &Bout, first: usize, budget: &dyn Budget) -> Option<Self> {
        let skipped = first.min(bout.rounds().len()).saturating_sub(1);
        let solver = Solver::new(&bout.rules.swings(&bout.grids), bout.position_after(skipped), budget)?;
        Some(Self::with(bout, skipped, &solver))
    }

    /// `solver` knows the position after `skipped` rounds.
    fn with(bout: &Bout, skipped: usize, solver: &Solver) -> Self {
        let count = bout.rounds().len() + usize::from(!bout.is_finished());
        let solutions: Vec<Solution> =
            (skipped..count).map(|played| solver.solve(bout.position_after(played))).collect();
        Self::of_solutions(bout, skipped, &solutions)
    }

    /// `solutions` are for each round after the `skipped`, and for the next if the match is not finished.
    pub(crate) fn of_solutions(bout: &Bout, skipped: usize, solutions: &[Solution]) -> Self {
        let (solutions, next) = solutions.split_at(bout.rounds().len() - skipped);
        let last = next.first().map_or_else(|| bout.result(), |next| next.value);
        let values: Vec<f64> = solutions.iter().map(|solution| solution.value).chain([last]).collect();
        let judge = |(i, solution): (usize, &Solution)| {
            let mistakes = [0, 1].map(|player| mistake(bout, skipped + i, solution, player));
            let loser = if values[i + 1] > values[i] { 1 } else { 0 };
            let is_luck = (values[i + 1] - values[i]).abs() >= NOTICEABLE && mistakes[loser].is_none();
            Judged { mistakes, unlucky: is_luck.then_some(loser) }
        };
        let rounds = (0..skipped).map(|_| None).chain(solutions.iter().enumerate().map(judge).map(Some)).collect();
        let values = (0..skipped).map(|_| None).chain(values.into_iter().map(Some)).collect();
        Self { values, rounds, trap_unavoidable: [0, 1].map(|player| bout.doomed_in(player)) }
    }

    /// The value after `played` rounds, to two decimals.
    pub fn value_after(&self, played: usize) -> Option<String> {
        self.values[played].map(|value| signed(value, 2))
    }

    /// How many rounds were played before the review starts.
    pub fn skipped(&self) -> usize {
        self.values.iter().take_while(|value| value.is_none()).count()
    }

    pub fn mistake(&self, number: usize, player: usize) -> Option<&Mistake> {
        self.rounds[number - 1].as_ref()?.mistakes[player].as_ref()
    }

    pub fn was_unlucky(&self, number: usize, player: usize) -> bool {
        self.rounds[number - 1].as_ref().is_some_and(|judged| judged.unlucky == Some(player))
    }
}

fn mistake(bout: &Bout, played: usize, solution: &Solution, player: usize) -> Option<Mistake> {
    let cell = bout.rounds()[played].cells[player];
    let index = solution.moves[player].iter().position(|&other| other == cell)?;
    if solution.is_playable(player, index) {
        return None;
    }
    let best = (0..solution.moves[player].len())
        .max_by(|&a, &b| solution.mixes[player][a].total_cmp(&solution.mixes[player][b]))?;
    let payoff =
        |reply: usize| if player == 0 { solution.payoffs[index][reply] } else { solution.payoffs[reply][index] };
    let expected: f64 = solution.mixes[1 - player].iter().enumerate().map(|(reply, share)| share * payoff(reply)).sum();
    Some(Mistake { played: cell, better: solution.moves[player][best], cost: (solution.value - expected).abs() })
}

/// A value with its sign, to `places` decimals, and never "−0.00".
pub fn signed(value: f64, places: usize) -> String {
    let size = format!("{:.places$}", value.abs());
    let sign = if size.trim_matches(['0', '.']).is_empty() {
        ""
    } else if value > 0.0 {
        "+"
    } else {
        "−"
    };
    format!("{sign}{size}")
}

#[test]
fn perfect_play_makes_no_mistake_and_random_play_does() {
    use super::position::Position;
    use super::strategy::{Aids, Strategy, play_out};
    use super::{Grid, Rules};
    use rand::SeedableRng;
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(5);
    let bout = Bout::new(Rules::default(), [(); 2].map(|()| Grid::random(Rules::default(), &mut rng)));
    let solver = Solver::new(&bout.rules.swings(&bout.grids), Position::START, &crate::budget::Unlimited).unwrap();
    let (aids, mut mistakes) = (Aids { solver: Some(&solver), avoid_traps: false }, [0, 0]);
    for _ in 0..20 {
        let played = play_out(bout.clone(), [Strategy::Perfect, Strategy::Random], aids, &mut rng);
        let review = Review::with(&played, 0, &solver);
        assert_eq!(review.values.last(), Some(&Some(played.result())));
        for (player, count) in mistakes.iter_mut().enumerate() {
            *count += (1..=review.rounds.len()).filter_map(|number| review.mistake(number, player)).count();
        }
    }
    assert!(mistakes[0] == 0 && mistakes[1] > 10, "{mistakes:?}");
}
