//! `analyze`: every placement of two pennies on one board.

use super::limits::require_at_most;
use super::report::Report;
use super::{Failure, Figures, Outcome, board_text, circuit};
use crate::budget::{Budget, Effort};
use crate::diagnostic::Diagnostic;
use crate::figure::{self, Look};
use crate::plain_text::{grouped, table};
use crate::storyboard::{self, diagram::Step};
use crate::tiling::board::{Board, Square};
use crate::tiling::proof::survey::{Direction, Survey};
use crate::tiling::proof::{self, Game, Map, Proof};
use crate::tiling::solve::{self, circuit::Search};
use crate::wording::{Wording, say};

pub(super) const MOST_SQUARES: usize = 10_000;

pub struct Analyze {
    pub board: Board,
    /// The first penny of the map. Without one, a square that shows exceptions is chosen.
    pub first: Option<Square>,
}

pub struct Analysis {
    pub request: Analyze,
    paperclip_wins: usize,
    different_colors: Half,
    same_color: Half,
    search: Search,
    map: Map,
}

/// One direction of the color rule, with the proof of its first exception.
struct Half {
    direction: Direction,
    exception: Option<Proof>,
}

impl Analyze {
    pub fn run(self, budget: &dyn Budget) -> Result<Analysis, Failure> {
        let board = &self.board;
        require_at_most(MOST_SQUARES, board, "analysis")
            .map_err(|error| error.command_hint("`pennyclip prove` decides one placement on a larger board"))?;
        budget.stage("deciding every placement");
        let survey = Survey::new(board);
        let first = self.first.or_else(|| survey.telling_first());
        let first = first.ok_or_else(|| Diagnostic::new("the board has no squares").hint("write # for a square"))?;
        let map = Map::new(board, &[first])?;
        // An exception rules out a circuit, so then only the simple reasons are sought.
        let effort = if survey.exceptions() > 0 { Effort::new(0) } else { Effort::for_a_circuit(board.size()) };
        let search = solve::circuit::search(board, &effort)?;
        let Survey { paperclip_wins, different, same, .. } = survey;
        let (different_colors, same_color) = (Half::proved(different, board)?, Half::proved(same, board)?);
        Ok(Analysis { request: self, paperclip_wins, different_colors, same_color, search, map })
    }
}

impl Half {
    /// Decides the first exception afresh, so that no board is said to break the rule without a certificate.
    fn proved(direction: Direction, board: &Board) -> Result<Self, Failure> {
        let Some(&[a, b]) = direction.examples.first() else { return Ok(Self { direction, exception: None }) };
        let proof = proof::decide(Game::new(board.clone(), vec![a, b]))?;
        if proof.paperclips_win() != (a.color() == b.color()) {
            return Err(Failure::withheld(format_args!("two methods disagree about {a} and {b}")));
        }
        Ok(Self { direction, exception: Some(proof) })
    }

    fn report(&self) -> Report {
        let verdict = self.exception.as_ref().map(|proof| &proof.verdict);
        Report::default()
            .found("placements", self.direction.placements)
            .found("exceptions", self.direction.exceptions)
            .found("examples", &self.direction.examples[..])
            .found("tiling", verdict.and_then(|verdict| verdict.tiling()))
            .found("obstruction", verdict.and_then(|verdict| verdict.obstruction()))
    }

    fn exceptions_in_words(&self, wording: &Wording) -> String {
        let (Some(proof), Direction { exceptions, examples, .. }) = (&self.exception, &self.direction) else {
            return String::new();
        };
        let mut others: Vec<String> = examples[1..].iter().map(|[a, b]| format!("{a} {b}")).collect();
        if *exceptions > examples.len() {
            others.push(format!("and {} more", grouped(exceptions - examples.len())));
        }
        let likewise = if others.is_empty() { String::new() } else { format!("Likewise: {}.\n", others.join("; ")) };
        format!("\n{}\n{likewise}", wording.exception(proof))
    }
}

impl Analysis {
    /// The totals, then whether the color rule holds.
    pub fn findings(&self, wording: &Wording) -> Vec<String> {
        let (all, wins) = (self.placements(), self.paperclip_wins);
        if all == 0 {
            return vec![say!(wording, "analysis-no-room")];
        }
        vec![totals(all, wins, wording), say!(wording, "analysis-color-rule", exceptions = self.exceptions())]
    }

    /// The map, then the first exception in each direction.
    pub fn steps(&self, wording: &Wording) -> Vec<Step> {
        let mut steps = vec![storyboard::map(&self.map, &self.request.board, wording)];
        for proof in self.halves().into_iter().flat_map(|half| &half.exception) {
            steps.push(storyboard::exception(proof, wording));
        }
        steps
    }

    fn halves(&self) -> [&Half; 2] {
        [&self.different_colors, &self.same_color]
    }

    fn placements(&self) -> usize {
        self.halves().iter().map(|half| half.direction.placements).sum()
    }

    fn exceptions(&self) -> usize {
        self.halves().iter().map(|half| half.direction.exceptions).sum()
    }

    fn circuit_report(&self, wording: &Wording) -> Report {
        match (&self.search, self.exceptions()) {
            (Search::Unknown, 0) => circuit::fields("unknown", None, SHORT_SEARCH.into()),
            (Search::Unknown, _) => circuit::fields("none", None, say!(wording, "analysis-rule-bars-circuit")),
            (search, _) => circuit::report(&self.request.board, Some(search), wording),
        }
    }

    fn circuit_in_words(&self, wording: &Wording) -> String {
        match (&self.search, self.exceptions()) {
            (Search::Unknown, 0) => format!("The board may have a circuit. {SHORT_SEARCH}"),
            (Search::Unknown, _) => {
                format!("The board has no circuit. {}", say!(wording, "analysis-rule-bars-circuit"))
            }
            (Search::Found(_), _) => "The board has a circuit, which is why the rule holds.".into(),
            (none, _) => circuit::verdict(&self.request.board, none, wording),
        }
    }

    fn table(&self) -> String {
        let (different, same) = (&self.different_colors.direction, &self.same_color.direction);
        let row = |name: &str, half: &Direction, wins: usize| {
            let [all, wins, losses, exceptions] =
                [half.placements, wins, half.placements - wins, half.exceptions].map(grouped);
            [name.into(), all, wins, losses, exceptions]
        };
        table(&[
            ["Pennies on", "Placements", "Paperclips win", "Pennies win", "Exceptions"].map(String::from),
            row("different colors", different, different.placements - different.exceptions),
            row("the same color", same, same.exceptions),
        ])
    }
}

const SHORT_SEARCH: &str = "A short search did not settle it; `pennyclip circuit` searches for longer.";

impl Outcome for Analysis {
    fn report(&self, wording: &Wording) -> Report {
        let (map, first) = (Report::default(), self.map.fixed[0]);
        let map = if self.request.first.is_some() { map.given("first", first) } else { map.found("first", first) };
        let map = map.and(map_report(&self.map));
        Report::default()
            .given("board", &self.request.board)
            .given("pennies", 2u8)
            .found("placements", self.placements())
            .found("paperclip_wins", self.paperclip_wins)
            .found("penny_wins", self.placements() - self.paperclip_wins)
            .found("color_rule_holds", self.exceptions() == 0)
            .found("different_colors", self.different_colors.report())
            .found("same_color", self.same_color.report())
            .found("circuit", self.circuit_report(wording))
            .found("map", map)
    }

    fn text(&self, wording: &Wording) -> String {
        format!(
            "{}\n\n{}{}\n{}\n\n{}\n\n{}",
            self.findings(wording).join("\n"),
            self.table(),
            self.halves().map(|half| half.exceptions_in_words(wording)).concat(),
            self.circuit_in_words(wording),
            wording.map_summary(&self.map),
            board_text::map(&self.request.board, &self.map, wording)
        )
    }

    fn notes(&self, _wording: &Wording) -> Vec<String> {
        Vec::from_iter(note_on_an_odd_square(&self.request.board, 2))
    }

    fn figures(&self, look: &Look, _columns: Option<usize>) -> Result<Figures, Failure> {
        let wording = &look.wording;
        Ok(findings_drawn(&self.request.board, &self.findings(wording), || self.steps(wording), look))
    }
}

pub(super) fn map_report(map: &Map) -> Report {
    Report::default()
        .found("pennies_win", &map.pennies_win[..])
        .found("paperclips_win", &map.paperclips_win[..])
        .found("exceptions", &map.exceptions[..])
}

/// Points to the number of pennies that gives paperclips a chance, where this one leaves a square over.
pub(super) fn note_on_an_odd_square(board: &Board, pennies: usize) -> Option<String> {
    let other = if pennies == 1 { 2 } else { pennies - 1 };
    ((board.size() + pennies) % 2 == 1).then(|| {
        format!("These games leave an odd number of squares to cover. `--pennies {other}` leaves an even number.")
    })
}

/// How many of `all` the placements each player wins.
pub(super) fn totals(all: usize, paperclip_wins: usize, wording: &Wording) -> String {
    let (paperclips, pennies) = (share(paperclip_wins, all, wording), share(all - paperclip_wins, all, wording));
    say!(wording, "analysis-totals", count = all, paperclips = paperclips, pennies = pennies)
}

/// "12 (40.0%)". Only none and all are shown as 0% and 100%.
fn share(part: usize, all: usize, wording: &Wording) -> String {
    let percent = 100.0 * part as f64 / all as f64;
    let (bound, percent) = match percent {
        _ if part == 0 || part == all => ("exact", format!("{percent:.0}")),
        ..0.1 => ("under", "0.1".into()),
        99.9.. => ("over", "99.9".into()),
        _ => ("exact", format!("{percent:.1}")),
    };
    say!(wording, "analysis-share", count = part, bound = bound, percent = percent)
}

/// The `steps` of any analysis of `board`, on a page that tells its `findings`.
pub(super) fn findings_drawn(
    board: &Board,
    findings: &[String],
    steps: impl FnOnce() -> Vec<Step>,
    look: &Look,
) -> Figures {
    if !figure::can_draw(board) {
        return Figures::past_the_limit();
    }
    Figures::of_steps(&steps(), look).on_a_page(circuit::board_title(board, &look.wording), findings.join(" "))
}
