//! A match set beside best play: its value after every round, and each mistake.

use serde::Serialize;

use super::position::Position;
use super::solver::{Solution, Solver};
use super::{Bout, moves};
use crate::budget::Budget;

/// A change of value smaller than this would print as 0.00, and is not called luck.
const NOTICEABLE: f64 = 0.005;

#[derive(Serialize)]
pub struct Review {
    /// The value before round 1, and after each round.
    pub values: Vec<f64>,
    pub rounds: Vec<Judged>,
    /// For each player, the round whose move made a trap unavoidable.
    pub trap_unavoidable: [Option<usize>; 2],
}

#[derive(Serialize)]
pub struct Judged {
    pub mistakes: [Option<Mistake>; 2],
    /// The player whose sound move happened to meet the wrong reply.
    pub unlucky: Option<usize>,
}

/// A move that no optimal mix plays.
#[derive(Serialize)]
pub struct Mistake {
    pub played: String,
    /// The move that an optimal mix plays most.
    pub better: String,
    /// The value given up, on average, against the opponent's optimal mix.
    pub cost: f64,
}

impl Review {
    /// `None` if the budget runs out.
    pub fn new(bout: &Bout, budget: &dyn Budget) -> Option<Self> {
        let solver = Solver::new(&bout.rules.swings(&bout.grids), Position::START, budget)?;
        Some(Self::with(bout, &solver))
    }

    pub fn with(bout: &Bout, solver: &Solver) -> Self {
        let count = bout.rounds().len();
        let solutions: Vec<Solution> = (0..count).map(|played| solver.solve(bout.position_after(played))).collect();
        let last = if bout.is_finished() { bout.result() } else { solver.solve(bout.position()).value };
        let values: Vec<f64> = solutions.iter().map(|solution| solution.value).chain([last]).collect();
        let judge = |(i, solution): (usize, &Solution)| {
            let mistakes = [0, 1].map(|player| mistake(bout, i, solution, player));
            let loser = usize::from(values[i + 1] > values[i]);
            let is_luck = (values[i + 1] - values[i]).abs() >= NOTICEABLE && mistakes[loser].is_none();
            Judged { mistakes, unlucky: is_luck.then_some(loser) }
        };
        let rounds = solutions.iter().enumerate().map(judge).collect();
        Self { values, rounds, trap_unavoidable: [0, 1].map(|player| bout.doomed_in(player)) }
    }

    /// What the review has to say of round `number`.
    pub fn remarks(&self, bout: &Bout, number: usize) -> Vec<String> {
        let (judged, mut remarks) = (&self.rounds[number - 1], Vec::new());
        for (player, name) in bout.names.iter().enumerate() {
            if let Some(Mistake { played, better, .. }) = &judged.mistakes[player] {
                remarks.push(format!("Mistake by {name}: {played}. Better was {better}."));
            } else if judged.unlucky == Some(player) {
                remarks.push(format!("Bad luck for {name}: a sound move, but a wrong guess."));
            }
            if self.trap_unavoidable[player] == Some(number) {
                remarks.push(format!("From here {name} cannot avoid a trap."));
            }
        }
        remarks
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
    let name = |cell| moves::name(&bout.grids[player], bout.position_after(played).walks[player], cell);
    Some(Mistake {
        played: name(cell),
        better: name(solution.moves[player][best]),
        cost: (solution.value - expected).abs(),
    })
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
    use super::strategy::{Aids, Strategy, play_out};
    use super::{Grid, Rules};
    use rand::SeedableRng;
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(5);
    let bout = Bout::new(Rules::default(), [(); 2].map(|()| Grid::random(Rules::default(), &mut rng)));
    let solver = Solver::new(&bout.rules.swings(&bout.grids), Position::START, &crate::budget::Unlimited).unwrap();
    let (aids, mut mistakes) = (Aids { solver: Some(&solver), avoid_traps: false }, [0, 0]);
    for _ in 0..20 {
        let played = play_out(bout.clone(), [Strategy::Perfect, Strategy::Random], aids, &mut rng);
        let review = Review::with(&played, &solver);
        assert_eq!(review.values.last(), Some(&played.result()));
        review
            .rounds
            .iter()
            .for_each(|round| (0..2).for_each(|p| mistakes[p] += u32::from(round.mistakes[p].is_some())));
    }
    assert!(mistakes[0] == 0 && mistakes[1] > 10, "{mistakes:?}");
}
