//! `count --piece` with `--all` or `--sample`: the covers themselves.

use super::count::{CountCovers, CoversCounted};
use crate::budget::Budget;
use crate::command::covers::{Which, pages_as_figures};
use crate::command::limits::require_at_most;
use crate::command::report::{Field, Report};
use crate::command::{Failure, Figures, Outcome};
use crate::diagnostic::Diagnostic;
use crate::figure::gallery::{self, Group};
use crate::figure::{self, Look};
use crate::scene::{Point, Scene};
use crate::storyboard::diagram::{Coordinates, Diagram, Finish, Mark};
use crate::tiling::piece::Cover;
use crate::tiling::piece::solve::numbered::{MOST_SQUARES, Numbered};
use crate::wording::{Wording, say};

pub struct DrawPieceCovers {
    pub count: CountCovers,
    pub which: Which,
}

pub struct PieceGallery {
    pub counted: CoversCounted,
    which: Which,
    pub covers: Vec<Cover>,
}

impl DrawPieceCovers {
    pub fn run(self, budget: &dyn Budget) -> Result<PieceGallery, Failure> {
        let Self { count, which } = self;
        if which == Which::Grouped {
            let error = Diagnostic::new("only covers by dominoes are grouped by how they end");
            return Err(error.command_hint("--all draws the covers by any piece").into());
        }
        require_at_most(MOST_SQUARES, &count.game.board, "drawing covers by pieces other than the domino")?;
        figure::require_drawable(&count.game.board)?;
        let counted = count.run(budget)?;
        let (free, piece) = (&counted.game.free, counted.piece);
        let numbers = which.numbers(&counted.covers, &counted.game.board)?;
        budget.stage("finding covers");
        let numbered = if numbers.is_empty() { None } else { Numbered::new(free, piece) };
        let mut covers = Vec::new();
        for number in &numbers {
            let pieces = numbered.as_ref().and_then(|numbered| numbered.cover(number));
            let pieces = pieces.ok_or_else(|| Failure::withheld("two counts of the covers disagree"))?;
            covers.push(Cover::check(free, piece, pieces)?);
        }
        Ok(PieceGallery { counted, which, covers })
    }
}

impl PieceGallery {
    /// The covers, on as few pages of this size as hold them legibly.
    pub fn pages(&self, page: Point, columns: Option<usize>, look: &Look) -> Vec<Scene> {
        let wording = &look.wording;
        let shown = |cover: &Cover| {
            let diagram = self.counted.game.diagram([Mark::Pieces(Finish::Varied, cover.pieces().into())]);
            let pieces = cover.pieces().iter().map(|squares| squares.iter().map(ToString::to_string).collect());
            let described = pieces.collect::<Vec<String>>().join(", ");
            (Diagram { coordinates: Coordinates::None, shaded: false, ..diagram }, described)
        };
        let group = Group { heading: String::new(), boards: self.covers.iter().map(shown).collect() };
        let summary = match self.is_whole() {
            true => String::new(),
            false => say!(wording, "covers-sampled", covers = wording.number(&self.counted.covers)),
        };
        gallery::pages(&self.title(wording), &summary, &[group], page, columns, look)
    }

    fn is_whole(&self) -> bool {
        self.counted.covers == self.covers.len().into()
    }

    fn title(&self, wording: &Wording) -> String {
        let (board, count) = (wording.board(&self.counted.game.board), self.covers.len());
        let covers = match self.is_whole() {
            true => say!(wording, "covers-title-all", count = count, board = board),
            false => say!(wording, "covers-title-sample", count = count, board = board),
        };
        say!(wording, "pieces-covers-title", covers = covers, pieces = wording.pieces(self.counted.piece, 2))
    }
}

impl Outcome for PieceGallery {
    fn report(&self, wording: &Wording) -> Report {
        self.counted.report(wording).found("covers", Field::list(&self.covers))
    }

    fn text(&self, wording: &Wording) -> String {
        match self.which {
            Which::Sample { seed, .. } if !self.is_whole() => {
                format!("{}\n{}, from seed {seed}.\n", self.counted.text(wording), self.title(wording))
            }
            _ => self.counted.text(wording),
        }
    }

    fn notes(&self, _wording: &Wording) -> Vec<String> {
        self.which.notes(self.covers.len())
    }

    fn figures(&self, look: &Look, columns: Option<usize>) -> Result<Figures, Failure> {
        let pages = if self.covers.is_empty() { Vec::new() } else { self.pages(figure::sheet::PAGE, columns, look) };
        Ok(pages_as_figures(pages))
    }
}
