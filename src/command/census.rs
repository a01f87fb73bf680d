//! `analyze --pennies N`: every placement of one penny, or of three or more, counted by their colors.

use super::analyze::{MOST_SQUARES, findings_drawn, map_report, note_on_an_odd_square, totals};
use super::limits::require_at_most;
use super::report::{Field, Report};
use super::{Failure, Figures, Outcome, board_text};
use crate::budget::Budget;
use crate::diagnostic::Diagnostic;
use crate::figure::Look;
use crate::plain_text::{grouped, table};
use crate::storyboard::{self, diagram::Step};
use crate::tiling::board::{Board, Square, penny};
use crate::tiling::proof::census::{Census, Games, Split, choices};
use crate::tiling::proof::{self, Game, Map, Proof};
use crate::wording::{Wording, say};

/// Enough for four pennies on 16x16, or six on 8x8.
const MOST_PLACEMENTS: usize = 200_000_000;

pub struct TakeCensus {
    pub board: Board,
    pub pennies: usize,
    /// For the map, all the pennies but the last. With none, some that show exceptions are chosen.
    pub fixed: Vec<Square>,
}

pub struct TakenCensus {
    pub request: TakeCensus,
    census: Census,
    /// The first balanced loss of each kind.
    cut_off: Option<Proof>,
    crowded: Option<Proof>,
    map: Map,
}

impl TakeCensus {
    pub fn run(self, budget: &dyn Budget) -> Result<TakenCensus, Failure> {
        self.require_within_limits()?;
        budget.stage("deciding every placement");
        let census = Census::take(&self.board, self.pennies, budget)?.ok_or_else(Failure::stopped)?;
        let (cut_off, crowded) = (self.proved(&census.tally.cut_off)?, self.proved(&census.tally.crowded)?);
        let map = self.map(&census)?;
        Ok(TakenCensus { request: self, census, cut_off, crowded, map })
    }

    fn require_within_limits(&self) -> Result<(), Diagnostic> {
        let to_prove = "`pennyclip prove` decides one placement of any number of pennies";
        require_at_most(MOST_SQUARES, &self.board, "analysis").map_err(|error| error.command_hint(to_prove))?;
        penny::require_room(&self.board, self.pennies)?;
        let placements = choices(self.board.size(), self.pennies);
        if placements <= MOST_PLACEMENTS.into() {
            return Ok(());
        }
        let (placements, most) = (grouped(placements), grouped(MOST_PLACEMENTS));
        let error = format!("{placements} placements of {} pennies are past the limit of {most}", self.pennies);
        Err(Diagnostic::new(error).hint("use fewer pennies, or a smaller board").command_hint(to_prove))
    }

    /// Decides the first of `losses` afresh, so that none is shown without a certificate.
    fn proved(&self, losses: &Games) -> Result<Option<Proof>, Failure> {
        let Some(pennies) = losses.examples.first() else { return Ok(None) };
        let proof = proof::decide(Game::new(self.board.clone(), pennies.clone()))?;
        if proof.paperclips_win() {
            return Err(Failure::withheld(format_args!("two methods disagree about {}", listed(pennies))));
        }
        Ok(Some(proof))
    }

    /// Unless the pennies are given, an example less one penny, rich both in exceptions and in wins for paperclips.
    fn map(&self, census: &Census) -> Result<Map, Failure> {
        if self.fixed.len() + 1 == self.pennies {
            return Ok(Map::new(&self.board, &self.fixed)?);
        }
        let mut best = Map::new(&self.board, &Vec::from_iter(self.board.squares().take(self.pennies - 1)))?;
        let merit = |map: &Map| (map.exceptions.len().min(map.paperclips_win.len()), map.paperclips_win.len());
        let tally = &census.tally;
        for example in [&tally.crowded, &tally.cut_off, &tally.won].into_iter().flat_map(|games| &games.examples) {
            for lifted in 0..example.len() {
                let map = Map::new(&self.board, &[&example[..lifted], &example[lifted + 1..]].concat())?;
                if merit(&map) > merit(&best) {
                    best = map;
                }
            }
        }
        Ok(best)
    }
}

impl TakenCensus {
    /// The totals, what the colors settle, and what they do not.
    pub fn findings(&self, wording: &Wording) -> Vec<String> {
        let (census, tally) = (&self.census, &self.census.tally);
        let totals = totals(census.placements(), tally.won.count, wording);
        let Some(&Split { dark, light, placements, .. }) = census.balanced() else {
            return vec![totals, say!(wording, "census-never-balanced")];
        };
        let colors = match self.request.pennies {
            1 => say!(wording, "census-balanced-by-one", color = if dark == 1 { "dark" } else { "light" }),
            _ => say!(wording, "census-balanced", dark = dark, light = light),
        };
        let rest = match (census.exceptions(), tally.cut_off.count) {
            (0, _) => say!(wording, "census-all-won", count = placements),
            (lost, cut_off) => {
                let how = if cut_off == lost {
                    "all"
                } else if cut_off == 0 {
                    "none"
                } else {
                    "some"
                };
                say!(wording, "census-some-lost", count = placements, lost = lost, how = how, cut = cut_off)
            }
        };
        vec![totals, colors, rest]
    }

    /// The headings, then a row for each way to share the pennies between the colors.
    pub fn table(&self, wording: &Wording) -> Vec<[String; 5]> {
        let mut rows = vec![[
            say!(wording, "census-heading-dark"),
            say!(wording, "census-heading-light"),
            say!(wording, "census-heading-placements"),
            say!(wording, "census-heading-paperclips"),
            say!(wording, "census-heading-pennies"),
        ]];
        for split @ &Split { dark, light, placements, .. } in &self.census.splits {
            let wins = self.census.paperclip_wins(split);
            rows.push([dark, light, placements, wins, placements - wins].map(|count| wording.number(count)));
        }
        rows
    }

    /// The map, then a balanced loss of each kind.
    pub fn steps(&self, wording: &Wording) -> Vec<Step> {
        let mut steps = vec![storyboard::map(&self.map, &self.request.board, wording)];
        steps.extend(self.losses().map(|(_, proof)| storyboard::balanced_loss(proof, wording)));
        steps
    }

    fn losses(&self) -> impl Iterator<Item = (&Games, &Proof)> {
        let tally = &self.census.tally;
        let kinds = [(&tally.cut_off, &self.cut_off), (&tally.crowded, &self.crowded)];
        kinds.into_iter().filter_map(|(games, proof)| Some((games, proof.as_ref()?)))
    }
}

impl Outcome for TakenCensus {
    fn report(&self, _wording: &Wording) -> Report {
        let (census, tally) = (&self.census, &self.census.tally);
        let shares = |placements: usize, wins: usize| {
            Report::default()
                .found("placements", placements)
                .found("paperclip_wins", wins)
                .found("penny_wins", placements - wins)
        };
        let split = |split: &Split| {
            let colors = Report::default().found("dark", split.dark).found("light", split.light);
            colors.and(shares(split.placements, census.paperclip_wins(split)))
        };
        let losses = |games: &Games, proof: &Option<Proof>| {
            Report::default()
                .found("placements", games.count)
                .found("examples", Field::list(games.examples.iter().map(Vec::as_slice)))
                .found("obstruction", proof.as_ref().and_then(|proof| proof.verdict.obstruction()))
        };
        let balanced = shares(census.balanced().map_or(0, |split| split.placements), tally.won.count)
            .found("cut_off", losses(&tally.cut_off, &self.cut_off))
            .found("crowded", losses(&tally.crowded, &self.crowded));
        let (map, fixed) = (Report::default(), &self.map.fixed[..]);
        let map = if self.request.fixed == fixed { map.given("fixed", fixed) } else { map.found("fixed", fixed) };
        Report::default()
            .given("board", &self.request.board)
            .given("pennies", self.request.pennies)
            .and(shares(census.placements(), tally.won.count))
            .found("by_colors", Field::list(census.splits.iter().map(split)))
            .found("balanced", balanced)
            .found("map", map.and(map_report(&self.map)))
    }

    fn text(&self, wording: &Wording) -> String {
        let mut text = format!("{}\n\n{}", self.findings(wording).join("\n"), table(&self.table(wording)));
        for (Games { count, examples }, proof) in self.losses() {
            text += &format!("\n{}\n", wording.balanced_loss(proof));
            let mut others: Vec<String> = examples[1..].iter().map(|pennies| listed(pennies)).collect();
            if *count > examples.len() {
                others.push(format!("and {} more", grouped(count - examples.len())));
            }
            if !others.is_empty() {
                text += &format!("Likewise: {}.\n", others.join("; "));
            }
        }
        let map = board_text::map(&self.request.board, &self.map, wording);
        format!("{text}\n{}\n\n{map}", wording.map_summary(&self.map))
    }

    fn notes(&self, _wording: &Wording) -> Vec<String> {
        Vec::from_iter(note_on_an_odd_square(&self.request.board, self.request.pennies))
    }

    fn figures(&self, look: &Look, _columns: Option<usize>) -> Result<Figures, Failure> {
        let wording = &look.wording;
        Ok(findings_drawn(&self.request.board, &self.findings(wording), || self.steps(wording), look))
    }
}

fn listed(pennies: &[Square]) -> String {
    pennies.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
