//! What each command's result shows in a lesson, as a question and its answer.

use std::sync::Arc;

use super::illustration::{BoardScale, Illustration, PAGE_WIDTH};
use super::item::{CommandBlock, View};
use super::shape::Shape;
use crate::boxing::Bout;
use crate::command::analyze::Analysis;
use crate::command::boards::BoardsFound;
use crate::command::boxing::grids::Grids;
use crate::command::boxing::replay::Replayed;
use crate::command::census::TakenCensus;
use crate::command::circuit::Searched;
use crate::command::count::Counted;
use crate::command::covers::Gallery;
use crate::command::draw::{Drawn, DrawnBoard, Kind};
use crate::command::record::RecordTable;
use crate::command::{Failure, Outcome};
use crate::document::{Inline, Picture, Prose, Table, fit};
use crate::figure::{self, Look};
use crate::scene::{Align, Point, Scene, point};
use crate::storyboard;
use crate::storyboard::diagram::{Diagram, Mark, Step, Tag};
use crate::tiling::board::{Board, Square};
use crate::tiling::conjecture;
use crate::tiling::proof::{Proof, Side};
use crate::wording::say;

/// How many boards may stand side by side: games to play, steps of a proof, and findings with long captions.
const MOST_GAMES: usize = 4;
const MOST_STEPS: usize = 3;
const MOST_FINDINGS: usize = 2;
/// A third record table would leave no room to write in.
pub const MOST_TABLES: usize = 2;
/// The width that two take, which large print may not leave.
const TWO_TABLES: f32 = 420.0;
/// The room for covers: under a question, and no taller than a slide can show.
const GALLERY_PAGE: Point = point(PAGE_WIDTH, 400.0);

pub struct Layout<'a> {
    pub shape: &'a Shape,
    pub look: Look,
    /// How many commands share a row.
    pub beside: usize,
    /// Whether the worksheet shows the question rather than the answer.
    pub is_asked: bool,
}

type Result<T> = std::result::Result<T, Failure>;

impl Layout<'_> {
    /// `answers` are the same boards with the layer that the worksheet hides.
    pub fn drawn(&self, drawn: &Drawn, answers: Option<&[DrawnBoard]>) -> CommandBlock {
        let wording = &self.look.wording;
        if let Some(scene) = drawn.with_tables(&self.look, self.shape.columns.map(usize::from)) {
            return CommandBlock::given(View::of(vec![Illustration::scene(scene, Some(self.shape))]));
        }
        let scale = self.scale(drawn.boards.iter().map(|board| &board.diagram), MOST_GAMES);
        let view = |illustrations| View { illustrations, columns: scale.columns, ..View::default() };
        let question = |board: &DrawnBoard| {
            let caption = match drawn.kind {
                Kind::Puzzles { .. } if board.diagram.piece().is_some() => {
                    say!(wording, "pieces-puzzle-blank-in-lesson")
                }
                Kind::Puzzles { .. } => say!(wording, "puzzle-blank-in-lesson"),
                _ => drawn.caption(board, wording).unwrap_or_default(),
            };
            scale.board(&board.diagram).captioned(&caption)
        };
        let answer = |board: &DrawnBoard| match (&board.key, board.winner) {
            (Some(key), _) => scale.board(&key.diagram).titled(&key.headline(wording), &key.detail(wording)),
            (None, Some(winner)) => {
                let needs_legend = winner == Side::Pennies && scale.columns < MOST_GAMES;
                let legend = if board.diagram.marks.iter().any(|mark| matches!(mark, Mark::OddRun(_))) {
                    say!(wording, "forced-legend")
                } else {
                    say!(wording, "obstruction-legend", neighbors = partners(&board.diagram))
                };
                scale.board(&board.diagram).titled(&wording.headline(winner), if needs_legend { &legend } else { "" })
            }
            (None, None) => question(board),
        };
        let answers = answers.or(matches!(drawn.kind, Kind::Puzzles { .. }).then_some(&drawn.boards[..]));
        CommandBlock {
            answer: answers.map(|boards| view(boards.iter().map(answer).collect())),
            ..CommandBlock::given(view(drawn.boards.iter().map(question).collect()))
        }
    }

    pub fn proof(&self, proof: &Proof) -> Result<CommandBlock> {
        let (bare, wording) = (bare(&proof.game.board, &proof.game.pennies)?, &self.look.wording);
        self.argument(
            &bare,
            storyboard::proof(proof, wording),
            &wording.headline(proof.winner()),
            &wording.reason(proof),
        )
    }

    pub fn circuit(&self, searched: &Searched) -> Result<CommandBlock> {
        let (Searched { board, search }, wording) = (searched, &self.look.wording);
        let bare = bare(board, &[])?;
        let reason = wording.circuit_reason(board, search);
        self.argument(&bare, storyboard::circuit(board, search, wording), &searched.headline(wording), &reason)
    }

    /// The bare board, then the verdict under the last picture, with every step for whoever has room.
    pub(super) fn argument(
        &self,
        bare: &Diagram,
        steps: Vec<Step>,
        headline: &str,
        reason: &str,
    ) -> Result<CommandBlock> {
        let (steps, scale) = (self.shape.select(steps)?, self.scale([bare], 1));
        let mut view = View::of(Vec::from_iter(steps.last().map(|step| {
            scale.step(step).titled(headline, if self.shape.only.is_empty() { reason } else { &step.caption })
        })));
        if steps.len() > 1 {
            let scale = self.scale(steps.iter().map(|step| &step.diagram), MOST_STEPS);
            view.illustrations[0].is_summary = true;
            view.runs.push(steps.iter().map(|step| scale.step(step)).collect());
        }
        Ok(CommandBlock::asked(View::of(vec![scale.board(bare)]), view))
    }

    pub fn analysis(&self, analysis: &Analysis) -> Result<CommandBlock> {
        let (request, wording) = (&analysis.request, &self.look.wording);
        let summary = View { words: paragraphs(analysis.findings(wording)), ..View::default() };
        self.findings(&bare(&request.board, request.first.as_slice())?, analysis.steps(wording), summary)
    }

    pub fn census(&self, taken: &TakenCensus) -> Result<CommandBlock> {
        let (request, wording) = (&taken.request, &self.look.wording);
        let mut summary = View { words: paragraphs(taken.findings(wording)), ..View::default() };
        // With one penny, the map says all that the table would.
        if request.pennies > 1 {
            let mut rows = taken.table(wording).into_iter().map(|row| row.iter().map(cell).collect::<Vec<_>>());
            let head = rows.next().unwrap_or_default();
            summary.tables.push(Table { aligns: vec![Align::Center; head.len()], head, rows: rows.collect() });
        }
        self.findings(&bare(&request.board, &request.fixed)?, taken.steps(wording), summary)
    }

    /// The bare board, then `steps` side by side, with the `summary` unless only some are asked for.
    pub(super) fn findings(&self, bare: &Diagram, steps: Vec<Step>, summary: View) -> Result<CommandBlock> {
        let mut answer = self.side_by_side(steps)?;
        if self.shape.only.is_empty() {
            (answer.words, answer.tables) = (summary.words, summary.tables);
        }
        Ok(CommandBlock::asked(self.alone(bare), answer))
    }

    pub fn gallery(&self, gallery: &Gallery) -> Result<CommandBlock> {
        if gallery.covers.is_empty() {
            return self.count(&gallery.counted);
        }
        let game = &gallery.counted.game;
        self.covers(&bare(&game.board, &game.pennies)?, |page, columns, look| gallery.pages(page, columns, look))
    }

    /// The bare board, then the `pages` of its covers for a size of page, a number of columns and a look.
    pub(super) fn covers(
        &self,
        bare: &Diagram,
        pages: impl FnOnce(Point, Option<usize>, &Look) -> Vec<Scene>,
    ) -> Result<CommandBlock> {
        let look = Look { captions: !self.shape.no_caption, ..self.look.clone() };
        let pages = self.shape.select(pages(GALLERY_PAGE, self.shape.columns.map(usize::from), &look))?;
        let illustrations = pages.into_iter().flat_map(|page| self.answer_figure(page)).collect();
        Ok(CommandBlock::asked(self.alone(bare), View { illustrations, columns: 1, ..View::default() }))
    }

    pub fn count(&self, counted: &Counted) -> Result<CommandBlock> {
        self.shape.select(Vec::<Step>::new())?;
        let question = self.alone(&bare(&counted.game.board, &counted.game.pennies)?);
        let answer = View { words: paragraphs([counted.sentence(&self.look.wording)]), ..question.clone() };
        Ok(CommandBlock::asked(question, answer))
    }

    /// The conditions that a claim can use.
    pub fn vocabulary(&self) -> CommandBlock {
        let items = conjecture::vocabulary().0.iter().map(|condition| paragraphs([condition.to_string()])).collect();
        CommandBlock::given(View { words: vec![Prose::List { start: None, items }], ..View::default() })
    }

    /// With `--columns`, the games run on into a second table at the side of the first.
    pub fn record(&self, record: &RecordTable) -> CommandBlock {
        let (headings, games) = (record.headings(&self.look.wording), record.rows(&self.look.wording));
        let most = if self.look.area.figure_width() < TWO_TABLES || !record.is_narrow() { 1 } else { MOST_TABLES };
        let columns = self.shape.columns.map_or(1, usize::from).min(games.len()).min(most);
        let height = games.len().div_ceil(columns);
        let blank = vec![String::new(); headings.len()];
        let row = |row: usize| {
            (0..columns).flat_map(|column| games.get(column * height + row).unwrap_or(&blank)).map(cell).collect()
        };
        let table = Table {
            head: headings.iter().cycle().take(columns * headings.len()).map(cell).collect(),
            rows: (0..height).map(row).collect(),
            aligns: vec![Align::Center; columns * headings.len()],
        };
        CommandBlock::given(View { tables: vec![table], ..View::default() })
    }

    pub fn boards(&self, found: &BoardsFound) -> Result<CommandBlock> {
        let (mut block, wording) = (self.whole_figures(found, None)?, &self.look.wording);
        if let Some(answer) = block.answer.as_mut().filter(|answer| answer.illustrations.is_empty()) {
            answer.words = paragraphs([format!("{}.", found.title(wording)), found.summary(wording)]);
        }
        Ok(block)
    }

    pub fn grids(&self, grids: &Grids) -> Result<CommandBlock> {
        self.shape.select(vec![grids])?;
        Ok(CommandBlock::given(self.row_of(grids)))
    }

    /// In large print each grid is a picture of its own, so that the row can wrap.
    fn row_of(&self, grids: &Grids) -> View {
        let scene = grids.scene(&self.look);
        let (width, whole) = (scene.width, Illustration::scene(scene, Some(self.shape)));
        if !self.look.area.is_large_print() {
            return View::of(vec![whole]);
        }
        let alone = |grid: Scene| Illustration::scene(grid.scaled(whole.picture.width / width), None);
        let mut all: Vec<_> = grids.apart(&self.look).into_iter().map(alone).collect();
        if let Some(caption) = grids.caption.as_ref().filter(|_| self.look.captions) {
            let last = all.pop().map(|last| last.captioned(caption));
            all.extend(last);
        }
        View::of(all)
    }

    pub fn replay(&self, replayed: &Replayed) -> Result<CommandBlock> {
        let slide = |scene| Illustration { is_slide: true, ..Illustration::scene(scene, None) };
        let rounds: Vec<_> = self.shape.select(replayed.rounds(&self.look))?.into_iter().map(slide).collect();
        let mut illustrations = if !self.shape.only.is_empty() && rounds.len() == 1 {
            rounds.clone()
        } else {
            replayed.pages(&self.look).into_iter().flat_map(|page| self.answer_figure(page.scene)).collect()
        };
        for illustration in &mut illustrations {
            illustration.is_summary = !rounds.is_empty();
        }
        let runs = if rounds.is_empty() { Vec::new() } else { vec![rounds] };
        let answer = View { illustrations, columns: 1, runs, ..View::default() };
        Ok(CommandBlock::asked(self.grids_of(Some(&replayed.bout)), answer))
    }

    /// A command whose figures hold their own words, asked about the grids of `bout`.
    pub fn whole_figures(&self, outcome: &dyn Outcome, bout: Option<&Bout>) -> Result<CommandBlock> {
        let figures = self.shape.select(outcome.figures(&self.look, self.shape.columns.map(usize::from))?.all)?;
        let illustrations = figures.into_iter().flat_map(|figure| self.answer_figure(figure.scene)).collect();
        Ok(CommandBlock::asked(self.grids_of(bout), View { illustrations, columns: 1, ..View::default() }))
    }

    pub fn sheets(&self, outcome: &dyn Outcome) -> Result<CommandBlock> {
        let figures = outcome.figures(&self.look, None)?.all;
        let sheets = figures.into_iter().map(|figure| Picture::figure(figure.scene).into()).collect();
        Ok(CommandBlock { sheets, ..CommandBlock::default() })
    }

    /// In a task the size that was asked for is the question's. Large print has laid the figure out for the page.
    fn answer_figure(&self, scene: Scene) -> Vec<Illustration> {
        let area = self.look.area;
        if scene.breaks.is_empty() || !area.is_large_print() {
            return vec![Illustration::scene(scene, (!self.is_asked).then_some(self.shape))];
        }
        let part = |(number, part): (usize, Scene)| {
            let later = say!(self.look.wording, "figure-later-page", title = &part.title, page = number);
            Illustration::new(Picture::figure(if number > 1 { part.described(&later, &later) } else { part }))
        };
        (1..).zip(scene.parted(fit::tallest(area) / area.zoom())).map(part).collect()
    }

    fn grids_of(&self, bout: Option<&Bout>) -> View {
        bout.map_or_else(View::default, |bout| self.row_of(&Grids::of(bout.clone())))
    }

    pub(super) fn alone(&self, diagram: &Diagram) -> View {
        View::of(vec![self.scale([diagram], 1).board(diagram)])
    }

    pub(super) fn side_by_side(&self, steps: Vec<Step>) -> Result<View> {
        let steps = self.shape.select(steps)?;
        let scale = self.scale(steps.iter().map(|step| &step.diagram), MOST_FINDINGS);
        Ok(View {
            illustrations: steps.iter().map(|step| scale.step(step)).collect(),
            columns: scale.columns,
            ..View::default()
        })
    }

    fn scale<'d>(&self, diagrams: impl IntoIterator<Item = &'d Diagram>, most_columns: usize) -> BoardScale {
        BoardScale::new(&Vec::from_iter(diagrams), most_columns, self.shape, self.beside, self.look.clone())
    }
}

pub fn strip_captions(block: &mut CommandBlock) {
    block.for_teacher.clear();
    for view in block.answer.iter_mut().chain([&mut block.shown]) {
        view.words.clear();
        for illustration in view.illustrations.iter_mut().chain(view.runs.iter_mut().flatten()) {
            illustration.keyed = illustration.picture.clone();
            illustration.key = None;
            if let Some(sketch) = illustration.sketch.as_mut().and_then(Arc::get_mut) {
                sketch.caption = None;
            }
            illustration.caption.clear();
            illustration.detail.clear();
        }
    }
}

fn bare(board: &Board, pennies: &[Square]) -> Result<Diagram> {
    figure::require_drawable(board)?;
    Ok(Diagram { pennies: pennies.into(), ..Diagram::new(board, []) })
}

fn cell(text: impl AsRef<str>) -> Vec<Inline> {
    if text.as_ref().is_empty() { Vec::new() } else { vec![Inline::text(text.as_ref())] }
}

pub(super) fn paragraphs(sentences: impl IntoIterator<Item = String>) -> Vec<Prose> {
    sentences.into_iter().map(|sentence| Prose::Paragraph(vec![Inline::text(sentence)])).collect()
}

/// How many squares are marked as an obstruction's neighbors.
fn partners(diagram: &Diagram) -> usize {
    let count = |mark: &Mark| if let Mark::Tags(Tag::Partner, squares) = mark { squares.len() } else { 0 };
    diagram.marks.iter().map(count).sum()
}
