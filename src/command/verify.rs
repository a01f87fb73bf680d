//! `verify`: the faults in a pupil's own circuit, cover or stuck squares, drawn on their work.

use super::limits::require_at_most;
use super::report::{Field, Report};
use super::{Failure, Figure, Figures, Outcome, Role, board_text};
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::figure::{self, Look};
use crate::storyboard;
use crate::storyboard::diagram::Step;
use crate::tiling::board::{Board, Pair, Square};
use crate::tiling::certificate::Circuit;
use crate::tiling::grading::habit::Naming;
use crate::tiling::proof::Game;
use crate::tiling::verify::{self, Checked, Fault, Move, Outlook, Shown, Work};
use crate::wording::{Wording, say};

const MAX_SQUARES: usize = 10_000;
/// Past this many, the terminal gives the number of faults left. The JSON has all.
const MOST_FAULTS_TOLD: usize = 30;

pub struct Verify {
    pub game: Game,
    pub work: Work,
    /// Whether the text and the figure give the next move away.
    pub gives_hint: bool,
}

pub struct Verified {
    pub request: Verify,
    pub checked: Checked,
    pub outlook: Outlook,
    /// Another way to name squares, under which faulty work would be sound.
    pub naming: Option<Naming>,
}

impl Verify {
    pub fn run(self, budget: &dyn Budget) -> Result<Verified, Failure> {
        let Self { game, work, .. } = &self;
        require_at_most(MAX_SQUARES, &game.board, "checking work")?;
        let checked = verify::check(game, work);
        let outlook = verify::outlook(game, work, &checked, budget)?;
        let would_pass = |naming: &Naming| {
            let renamed = work.renamed(|square| naming.square([square.x.into(), square.y.into()], &game.board));
            renamed.is_some_and(|work| verify::check(game, &work).is_valid())
        };
        // A few marked squares may pass by chance.
        let may_be_misnamed = !checked.is_valid() && !matches!(work, Work::Stuck(squares) if squares.len() < 3);
        let naming = Naming::ALL.into_iter().filter(|_| may_be_misnamed).find(would_pass);
        Ok(Verified { request: self, checked, outlook, naming })
    }
}

/// `work` as a circuit of all of `board`, for a proof or a figure to follow.
pub fn own_circuit(board: &Board, work: &Work) -> Result<Circuit, Diagnostic> {
    let game = Game::new(board.clone(), Vec::new());
    let checked = verify::check(&game, work);
    if let Some(Shown::Circuit(circuit)) = checked.shown {
        return Ok(circuit);
    }
    let faults = checked.faults.iter().take(3).map(|fault| Wording::default().work_fault(&game, work, fault));
    let error = Diagnostic::new(format!("that is not a circuit of the board. {}", Vec::from_iter(faults).join(" ")));
    Err(error
        .hint("it must visit every square once, those under pennies too")
        .command_hint("`pennyclip verify` draws each fault"))
}

impl Verified {
    pub fn step(&self, wording: &Wording) -> Step {
        let Verify { game, work, .. } = &self.request;
        let mut step = storyboard::work(game, work, &self.checked, &self.outlook, wording);
        step.caption = [vec![step.caption], self.advice(wording)].concat().join(" ");
        step
    }

    /// What it shows, or its first `most` faults and what to do about them.
    pub fn sentences(&self, most: usize, wording: &Wording) -> Vec<String> {
        let Verify { game, work, .. } = &self.request;
        [wording.work_findings(game, work, &self.checked, &self.outlook, most), self.advice(wording)].concat()
    }

    fn advice(&self, wording: &Wording) -> Vec<String> {
        let naming = self.naming.map(|naming| say!(wording, "verify-naming", naming = naming.word()));
        let hint = wording.work_hint(&self.request.work, &self.outlook).filter(|_| self.request.gives_hint);
        naming.into_iter().chain(hint).collect()
    }

    fn next(&self, wording: &Wording) -> Option<Report> {
        let (action, squares): (_, Vec<Square>) = match self.outlook {
            Outlook::CanFinish(Move::Join(line)) => ("join", line.into()),
            Outlook::CanFinish(Move::Lay(clip)) => ("lay", clip.into()),
            Outlook::CanFinish(Move::Mark(square)) => ("mark", vec![square]),
            Outlook::CanFinish(Move::Unmark(square)) => ("unmark", vec![square]),
            Outlook::DeadEnd { take_back: Some(wrong), .. } => ("take_back", wrong.into()),
            _ => return None,
        };
        let message = wording.work_hint(&self.request.work, &self.outlook);
        Some(Report::default().found("move", action).found("squares", &squares[..]).found("message", message))
    }
}

impl Outcome for Verified {
    fn report(&self, wording: &Wording) -> Report {
        let Verify { game, work, .. } = &self.request;
        let fault = |fault: &Fault| {
            Report::default()
                .found("kind", <&str>::from(fault.kind))
                .found("squares", &fault.squares[..])
                .found("message", wording.work_fault(game, work, fault))
        };
        let read_as: Field = match work {
            Work::Circuit(runs) => Field::list(runs.iter().map(Vec::as_slice)),
            Work::Cover(clips) => <&[Pair]>::into(clips),
            Work::Stuck(squares) => <&[Square]>::into(squares),
        };
        let obstruction = match (&self.checked.shown, &self.outlook) {
            (Some(Shown::Stuck(obstruction) | Shown::WalledOff { obstruction, .. }), _) => Some(obstruction),
            (_, Outlook::DeadEnd { stranded, .. }) => stranded.as_ref(),
            _ => None,
        };
        Report::default()
            .given("board", &game.board)
            .given("pennies", &game.pennies[..])
            .given("work", work.word())
            .given("read_as", read_as)
            .found("valid", self.checked.is_valid())
            .found("faults", Field::list(self.checked.faults.iter().map(fault)))
            .found("reason", self.sentences(MOST_FAULTS_TOLD, wording).join(" "))
            .found("outlook", self.outlook.word())
            .found("hint", self.next(wording))
            .found("obstruction", obstruction)
            .found("naming", self.naming.map(Naming::word))
    }

    fn text(&self, wording: &Wording) -> String {
        let Verify { game, work, .. } = &self.request;
        let headline = wording.work_headline(work, &self.outlook);
        let sentences = self.sentences(MOST_FAULTS_TOLD, wording).join("\n");
        format!("{headline}.\n{sentences}\n\n{}", board_text::work(game, work, &self.checked, &self.outlook, wording))
    }

    fn notes(&self, _wording: &Wording) -> Vec<String> {
        match self.outlook {
            Outlook::Unknown => vec!["--time-limit gives the search longer.".into()],
            _ => Vec::new(),
        }
    }

    fn figures(&self, look: &Look, _columns: Option<usize>) -> Result<Figures, Failure> {
        if !figure::can_draw(&self.request.game.board) {
            return Ok(Figures::past_the_limit());
        }
        let scenes = figure::steps(&[self.step(&look.wording)], look);
        Ok(Figures::of(scenes.into_iter().map(|scene| Figure::new(Role::Main, self.request.work.word(), scene))))
    }
}
