//! `analyze --piece`: every placement of some pennies, and the squares where the last one leaves a cover.

use super::limits::require_sweepable;
use crate::budget::Budget;
use crate::command::analyze::findings_drawn;
use crate::command::report::{Field, Report};
use crate::command::{Failure, Figures, Outcome, board_text};
use crate::diagnostic::Diagnostic;
use crate::figure::Look;
use crate::plain_text::grouped;
use crate::storyboard::{self, diagram::Step};
use crate::tiling::board::{Board, Square, penny};
use crate::tiling::piece::{self, Map, Piece, PieceProof, Survey};
use crate::tiling::proof::Game;
use crate::tiling::proof::census::choices;
use crate::wording::{Wording, say};

/// Placements times squares. Enough for four pennies on 8x8.
const MOST_WORK: usize = 45_000_000;
const MOST_EXAMPLES: usize = 10;

pub struct AnalyzePieces {
    pub board: Board,
    pub piece: Piece,
    pub pennies: usize,
    /// For the map, all the pennies but the last. With none, some that allow a cover are chosen.
    pub fixed: Vec<Square>,
}

pub struct PiecesAnalyzed {
    pub request: AnalyzePieces,
    placements: usize,
    survey: Survey,
    map: Map,
    /// Of the games on the map, one with a cover and one without, where there are such.
    proofs: Vec<PieceProof>,
}

impl AnalyzePieces {
    pub fn run(self, budget: &dyn Budget) -> Result<PiecesAnalyzed, Failure> {
        let placements = self.placements()?;
        budget.stage("deciding every placement");
        let survey = Survey::take(&self.board, self.piece, self.pennies, budget)?.ok_or_else(Failure::stopped)?;
        let fixed = match survey.covered.first() {
            _ if self.fixed.len() + 1 == self.pennies => self.fixed.clone(),
            Some(placed) => placed[..self.pennies - 1].to_vec(),
            None => self.board.squares().take(self.pennies - 1).collect(),
        };
        let map = survey.map(&self.board, &fixed);
        let mut proofs = Vec::new();
        for (squares, has_cover) in [(&map.covered, true), (&map.uncovered, false)] {
            let Some(&last) = squares.first() else { continue };
            let game = Game::new(self.board.clone(), [&fixed[..], &[last]].concat());
            let proof = piece::prove(game, self.piece, budget)?;
            if proof.has_cover().ok_or_else(Failure::stopped)? != has_cover {
                return Err(Failure::withheld(format_args!("two methods disagree about the penny on {last}")));
            }
            proofs.push(proof);
        }
        Ok(PiecesAnalyzed { request: self, placements, survey, map, proofs })
    }

    /// How many there are, if that is within the limits.
    fn placements(&self) -> Result<usize, Diagnostic> {
        require_sweepable(&self.board, self.piece, "analysis with")?;
        penny::require_room(&self.board, self.pennies)?;
        let (placements, most) = (choices(self.board.size(), self.pennies), MOST_WORK / self.board.size());
        usize::try_from(&placements).ok().filter(|&placements| placements <= most).ok_or_else(|| {
            let (placements, most, pennies) = (grouped(&placements), grouped(most), self.pennies);
            let error =
                format!("{placements} placements of {pennies} pennies are past the limit of {most} on this board");
            Diagnostic::new(error)
                .hint("use fewer pennies, or a smaller board")
                .command_hint("`pennyclip prove` decides one placement of any number of pennies")
        })
    }
}

impl PiecesAnalyzed {
    pub fn findings(&self, wording: &Wording) -> Vec<String> {
        let AnalyzePieces { board, piece, pennies, .. } = &self.request;
        let (pieces, covered) = (wording.pieces(*piece, 2), self.survey.covered.len());
        let placements = self.placements;
        let mut findings = vec![say!(
            wording,
            "pieces-survey",
            pennies = *pennies,
            placements = placements,
            covered = covered,
            pieces = pieces
        )];
        let free = board.size() - pennies;
        if !free.is_multiple_of(piece.size()) {
            findings.push(wording.area_reason(*piece, free));
        }
        findings
    }

    /// The map, then a game of each kind.
    pub fn steps(&self, wording: &Wording) -> Vec<Step> {
        let mut steps = vec![storyboard::piece::map(&self.map, &self.request.board, self.request.piece, wording)];
        steps.extend(self.proofs.iter().map(|proof| storyboard::piece::in_one_picture(proof, wording)));
        steps
    }
}

impl Outcome for PiecesAnalyzed {
    fn report(&self, _wording: &Wording) -> Report {
        let (request, covered, fixed) = (&self.request, &self.survey.covered, &self.map.fixed[..]);
        let map = Report::default();
        let map = if request.fixed == fixed { map.given("fixed", fixed) } else { map.found("fixed", fixed) };
        let map = map.found("pennies_win", &self.map.uncovered[..]).found("paperclips_win", &self.map.covered[..]);
        Report::default()
            .given("board", &request.board)
            .given("pennies", request.pennies)
            .given("piece", request.piece)
            .found("placements", self.placements)
            .found("paperclip_wins", covered.len())
            .found("penny_wins", self.placements - covered.len())
            .found("examples", Field::list(covered.iter().take(MOST_EXAMPLES).map(Vec::as_slice)))
            .found("map", map)
    }

    fn text(&self, wording: &Wording) -> String {
        let marked = |squares: &[Square], label: &str| squares.iter().map(|&it| (it, label.into())).collect::<Vec<_>>();
        let labels = [marked(&self.map.covered, "()"), marked(&self.map.uncovered, "··")].concat();
        let game = Game::new(self.request.board.clone(), self.map.fixed.clone());
        let mut board = board_text::labeled(&game, labels.into_iter().collect(), wording);
        if !self.map.covered.is_empty() {
            board += &format!("\n    () {}\n", say!(wording, "pieces-map-key"));
        }
        format!("{}\n{}\n\n{board}", self.findings(wording).join("\n"), wording.piece_map(&self.map))
    }

    fn figures(&self, look: &Look, _columns: Option<usize>) -> Result<Figures, Failure> {
        let wording = &look.wording;
        Ok(findings_drawn(&self.request.board, &self.findings(wording), || self.steps(wording), look))
    }
}
