//! `boxing replay`: the score sheet and timeline of one match.

use super::grid_text;
use crate::boxing::match_file::MatchFile;
use crate::boxing::review::{Judged, Mistake, Review};
use crate::boxing::{Bout, Round};
use crate::budget::Budget;
use crate::command::report::{Field, Player, Report};
use crate::command::{Failure, Figure, Figures, Outcome, Role};
use crate::diagnostic::Diagnostic;
use crate::figure::Look;
use crate::figure::boxing::{charts, timeline};
use crate::scene::Scene;
use crate::wording::{Wording, say};

pub struct Replay {
    pub file: MatchFile,
    /// The round from which to compare moves with best play.
    pub review_from: Option<u8>,
}

pub struct Replayed {
    pub bout: Bout,
    /// The move at which the replay stopped short.
    pub slip: Option<Diagnostic>,
    pub(crate) review: Option<Review>,
}

impl Replay {
    pub fn run(self, budget: &dyn Budget) -> Result<Replayed, Failure> {
        let MatchFile { bout, slip, .. } = self.file;
        let review = match self.review_from {
            Some(first) => Some(Review::new(&bout, first.into(), budget).ok_or_else(Failure::stopped)?),
            None => None,
        };
        Ok(Replayed { bout, slip, review })
    }
}

impl Replayed {
    /// The timeline, then any review.
    pub fn pages(&self, look: &Look) -> Vec<Figure> {
        let mut pages = vec![Figure::new(Role::Main, "timeline", self.timeline(look))];
        pages.extend(self.review_chart(look).map(|chart| Figure::new(Role::Other, "review", chart)));
        pages
    }

    pub fn timeline(&self, look: &Look) -> Scene {
        let slip = self.slip.clone().map(|slip| look.wording.complaint(slip));
        timeline::page(&self.bout, slip.as_ref().map(Diagnostic::message), look)
    }

    pub fn review_chart(&self, look: &Look) -> Option<Scene> {
        self.review.as_ref().map(|review| charts::review(&self.bout, review, look))
    }

    /// A slide for each round.
    pub fn rounds(&self, look: &Look) -> Vec<Scene> {
        (1..=self.bout.rounds().len())
            .map(|round| timeline::frame(&self.bout, round, self.review.as_ref(), look))
            .collect()
    }

    fn review_report(&self, review: &Review, wording: &Wording) -> Report {
        let mistake = |played: usize, player: usize, mistake: &Mistake| {
            let name = |cell| {
                wording.move_name(&self.bout.grids[player], self.bout.position_after(played).walks[player], cell)
            };
            Report::default()
                .found("played", name(mistake.played))
                .found("better", name(mistake.better))
                .found("cost", mistake.cost)
        };
        let round = |played: usize, judged: &Judged| {
            let mistakes = [0, 1].map(|player| judged.mistakes[player].as_ref().map(|it| mistake(played, player, it)));
            Report::default().found("mistakes", Field::list(mistakes)).found("unlucky", judged.unlucky)
        };
        let rounds =
            review.rounds.iter().enumerate().map(|(played, judged)| judged.as_ref().map(|it| round(played, it)));
        Report::default()
            .found("values", Field::list(review.values.iter().copied()))
            .found("rounds", Field::list(rounds))
            .found("trap_unavoidable", Field::list(review.trap_unavoidable))
    }
}

impl Outcome for Replayed {
    fn report(&self, wording: &Wording) -> Report {
        let bout = &self.bout;
        let round = |round: &Round| {
            Report::default().found("values", Field::list(round.values)).found("points", Field::Score(round.points))
        };
        let margins = [0, 1].map(|player| {
            let margins = bout.margins(player);
            Report::default()
                .found("rounds_won", margins.rounds_won)
                .found("average_winning_margin", margins.average_winning_margin)
                .found("average_losing_margin", margins.average_losing_margin)
                .found("waste", margins.waste)
        });
        Report::default()
            .given("rules", bout.rules)
            .given("names", Field::list(bout.names.clone()))
            .found("rounds", Field::list(bout.rounds().iter().map(round)))
            .found("score", Field::Score(bout.score()))
            .found("finished", bout.is_finished())
            .found("winner", bout.winner().map(|seat| Player { seat, name: bout.names[seat].clone() }))
            .found("knockout", bout.is_knockout())
            .found("settled", bout.settled_in())
            .found("trapped", Field::list([0, 1].map(|player| bout.trapped_in(player))))
            .found("margins", Field::list(margins))
            .found("slip", self.slip.as_ref().map(|slip| slip.message().to_string()))
            .found("review", self.review.as_ref().map(|review| self.review_report(review, wording)))
    }

    fn text(&self, wording: &Wording) -> String {
        let bout = &self.bout;
        let mut text = format!("{}.\n{}.\n", wording.match_headline(bout), wording.rules(bout.rules));
        if let Some(review) = &self.review {
            text += &format!("{}\n", wording.review_opening(review, bout));
        }
        if !bout.rounds().is_empty() {
            let sheet = grid_text::score_sheet(bout, self.review.as_ref(), wording);
            text += &format!("\n{sheet}\n{}\n{}\n", wording.margins(bout, 0), wording.margins(bout, 1));
        }
        text
    }

    fn notes(&self, _wording: &Wording) -> Vec<String> {
        self.slip
            .iter()
            .map(|slip| format!("The replay stops at a slip. {}", slip.clone().for_command_line()))
            .collect()
    }

    fn figures(&self, look: &Look, _columns: Option<usize>) -> Result<Figures, Failure> {
        let mut figures = self.pages(look);
        for (number, scene) in (1..).zip(self.rounds(look)) {
            figures.push(Figure::new(Role::Step, format!("round-{number:02}"), scene));
        }
        let [first, second] = self.bout.names.clone();
        let title = say!(look.wording, "replay-title", first = first, second = second);
        Ok(Figures::of(figures).on_a_page(title, format!("{}.", look.wording.match_headline(&self.bout))))
    }
}
