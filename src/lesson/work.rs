//! Works one line of a command block out.

use super::activity::{Activity, Pencil, Sketch, is_playable};
use super::blocks::{Layout, MOST_TABLES, strip_captions};
use super::call::{Call, Job, NoOptions, not_for_lessons};
use super::claims;
use super::item::CommandBlock;
use crate::budget::Budget;
use crate::command::check::Vocabulary;
use crate::command::draw::Kind;
use crate::command::report::Report;
use crate::command::{Failure, Outcome, TextFile};
use crate::plain_text::listed;
use crate::syntax::boxing::Replays;
use crate::syntax::draw::DrawWords;
use crate::syntax::{BoxingCommand, Command, Reader};
use crate::tiling::board::Board;

/// What a command gave.
#[derive(Default)]
pub struct Worked {
    pub command_block: CommandBlock,
    pub report: Report,
    pub notes: Vec<String>,
    pub forms: Vec<TextFile>,
    pub boards: Vec<Board>,
    /// For a record table, how many pennies its games have.
    pub recorded_pennies: Option<usize>,
}

impl Worked {
    fn offering(mut self, activities: impl IntoIterator<Item = Activity>) -> Self {
        self.command_block.screen.activities.extend(activities);
        self
    }

    /// One for each picture of the question.
    fn with_sketches(mut self, sketches: impl IntoIterator<Item = Option<Sketch>>) -> Self {
        for (illustration, sketch) in self.command_block.shown.illustrations.iter_mut().zip(sketches) {
            illustration.sketch = sketch.map(Into::into);
        }
        self
    }
}

pub struct Work<'a> {
    pub call: &'a Call,
    pub reader: Reader<'a>,
    pub budget: &'a dyn Budget,
    pub layout: Layout<'a>,
    /// The board that the lesson used last before this line.
    pub last_board: Option<&'a Board>,
    pub is_on_worksheet: bool,
}

type Result<T> = std::result::Result<T, Failure>;

impl Work<'_> {
    pub fn run(mut self) -> Result<Worked> {
        let mut worked = match &self.call.job {
            Job::Command(command) => self.command(command)?,
            Job::Record(words) => {
                let table = words.read(&mut self.reader)?.run(self.budget)?;
                self.pass_over(self.call.shape.sizing_flags(), "a record table fills the width of the page");
                self.pass_over_only("a record table has no figures");
                if !table.is_narrow() {
                    let flags = Vec::from_iter(self.call.shape.columns.map(|_| "--columns"));
                    self.pass_over(flags, "a table for more than two pennies needs the width of the page");
                } else if self.call.shape.columns.is_some_and(|columns| columns.get() > MOST_TABLES) {
                    self.reader.notes.push(format!("Only {MOST_TABLES} record tables fit side by side."));
                }
                let worked = self.worked(&table.example, self.layout.record(&table));
                Worked { recorded_pennies: Some(table.pennies), ..worked }.offering(Activity::record(&table))
            }
            Job::OnScreen(words) => Worked::default().offering([words.read(self.reader.files)?]),
        };
        worked.notes.splice(..0, self.reader.notes);
        worked.boards = self.reader.boards;
        worked.command_block.screen.name_board(worked.boards.last());
        worked.command_block.varies = self.call.varies();
        if !self.layout.is_asked && !self.call.varies() && self.call.question.is_none() {
            worked.command_block = worked.command_block.worked();
        }
        if self.call.shape.no_caption {
            strip_captions(&mut worked.command_block);
        }
        Ok(worked)
    }

    fn command(&mut self, command: &Command<NoOptions>) -> Result<Worked> {
        let (reader, budget) = (&mut self.reader, self.budget);
        Ok(match command {
            Command::Draw { words, .. } => self.draw(words)?,
            Command::Prove { words, .. } if let Some(piece) = words.piece.other()? => {
                let proof = words.read_with(piece, reader)?.run(budget)?;
                self.worked(&proof, self.layout.piece_proof(&proof)?)
            }
            Command::Count { words, .. } if let Some(piece) = words.piece.other()? => {
                let count = words.read_with(piece, reader)?;
                if words.covers.are_drawn() {
                    let gallery = words.covers.of_pieces(count).run(budget)?;
                    self.worked(&gallery, self.layout.piece_gallery(&gallery)?)
                } else {
                    let counted = count.run(budget)?;
                    self.worked(&counted, self.layout.piece_count(&counted)?)
                }
            }
            Command::Analyze { words, .. } if let Some(piece) = words.piece.other()? => {
                let analyzed = words.read_with(piece, reader)?.run(budget)?;
                self.worked(&analyzed, self.layout.piece_analysis(&analyzed)?)
            }
            Command::Prove { words, .. } => {
                let proof = words.read(reader)?.run(budget)?;
                let sketch = Sketch::asking(&proof.game.board, &proof.game.pennies, Pencil::Paperclips);
                self.worked(&proof, self.layout.proof(&proof)?).with_sketches([sketch])
            }
            Command::Circuit { words, .. } => {
                let searched = words.read(reader)?.run(budget)?;
                let sketch = Sketch::asking(&searched.board, &[], Pencil::Line);
                self.worked(&searched, self.layout.circuit(&searched)?).with_sketches([sketch])
            }
            Command::Analyze { words, .. } if !words.is_of_two_pennies() => {
                let taken = words.read_census(reader)?.run(budget)?;
                self.worked(&taken, self.layout.census(&taken)?)
            }
            Command::Analyze { words, .. } => {
                let analysis = words.read(reader)?.run(budget)?;
                self.worked(&analysis, self.layout.analysis(&analysis)?)
            }
            Command::Count { words, .. } if words.covers.are_drawn() => {
                let gallery = words.covers.of(words.read(reader)?.game).run(budget)?;
                self.worked(&gallery, self.layout.gallery(&gallery)?)
            }
            Command::Count { words, .. } => {
                let counted = words.read(reader)?.run(budget)?;
                self.worked(&counted, self.layout.count(&counted)?)
            }
            Command::Check { words, .. } if words.vocabulary => self.worked(&Vocabulary, self.layout.vocabulary()),
            Command::Check { words, .. } => {
                let request = words.read(reader)?;
                let last_board = || self.last_board.cloned().unwrap_or_else(claims::first_board);
                let in_hand = request.families.is_empty().then(last_board);
                let (families, wording) = (request.families.clone(), &self.layout.look.wording);
                let checked = request.run(budget)?;
                // A claim is typed in English, whatever the pupils read.
                let restated = || checked.claims.iter().map(|it| wording.claim(&it.claim)).collect();
                let texts = if wording.is_english() { words.texts() } else { restated() };
                let claims = Activity::claims(&checked, &texts, &words.on, &families);
                self.worked(&checked, self.layout.check(&texts, &checked, in_hand.as_ref(), budget)?)
                    .offering(claims.into_iter().filter(|_| self.layout.is_asked))
            }
            Command::Boards { words, .. } => {
                let found = words.read()?.run(budget)?;
                self.worked(&found, self.layout.boards(&found)?)
            }
            Command::Boxing(command) => self.boxing(command)?,
            Command::Grade { .. } => return Err(not_for_lessons("grade").into()),
        })
    }

    fn boxing(&mut self, command: &BoxingCommand<NoOptions>) -> Result<Worked> {
        let (reader, budget) = (&mut self.reader, self.budget);
        Ok(match command {
            BoxingCommand::Draw { words, .. } => {
                let grids = words.read(reader)?;
                self.worked(&grids, self.layout.grids(&grids)?)
            }
            BoxingCommand::New { words, .. } => {
                let dealt = words.read(reader)?.run();
                self.sheets(&dealt)?.offering(self.layout.is_asked.then_some(Activity::Boxing))
            }
            BoxingCommand::Replay { words, .. } => match words.read(reader)? {
                Replays::One(replay) => {
                    let replayed = replay.run(budget)?;
                    self.worked(&replayed, self.layout.replay(&replayed)?)
                }
                Replays::Class(class) => {
                    let class = class.run(budget)?;
                    self.worked(&class, self.layout.whole_figures(&class, class.bouts().next())?)
                }
            },
            BoxingCommand::Solve { words, .. } => {
                let solved = words.read(reader)?.run(budget)?;
                self.worked(&solved, self.layout.whole_figures(&solved, Some(&solved.bout))?)
            }
            BoxingCommand::Tournament { words, .. } => {
                let compared = words.read(reader)?.run(budget)?;
                self.worked(&compared, self.layout.whole_figures(&compared, None)?)
            }
            BoxingCommand::Play { .. } => return Err(not_for_lessons("boxing play").into()),
        })
    }

    fn draw(&mut self, words: &DrawWords) -> Result<Worked> {
        let request = words.read(&mut self.reader)?;
        let mut shown = request.clone();
        if let Some(question) = &self.call.question {
            // With a reader of its own, since these boards and their notes have been taken down once.
            shown.panels = question.read(&mut Reader::new(self.reader.files))?.panels;
        }
        let hides_answer = self.layout.is_asked && shown.panels.iter().any(|panel| panel.layers.answer);
        let shown = if hides_answer { shown.unanswered() } else { shown };
        let layers = || shown.panels.iter().map(|panel| &panel.layers);
        let mut drawn = shown.run(self.budget)?;
        if let Kind::LifeSize { .. } = request.kind {
            self.pass_over(Vec::from_iter(self.call.question.as_ref().map(|_| "--key")), "the key has no such page");
            // With its cover, a board of other pieces is there to be cut up.
            let (piece, is_covered) = (request.panels[0].bare.piece(), request.panels[0].layers.cover);
            let is_played = self.layout.is_asked && !(piece.is_some() && is_covered);
            let board = Some(&drawn.boards[0].diagram.board).filter(|board| is_played && is_playable(board));
            let play = board.map(|board| Activity::play(board, piece));
            return Ok(self.sheets(&drawn)?.offering(play));
        }
        if words.sheet.paper.is_some() {
            self.pass_over(vec!["--paper"], "these boards go on the lesson's own pages");
        }
        let tells_winner = layers().any(|layers| layers.cover || layers.obstruction || layers.forced);
        if self.layout.is_asked && self.is_on_worksheet && tells_winner {
            let note = "The worksheet shows who wins this game. To keep that for the key, use --answer alone.";
            self.reader.notes.push(note.into());
        }
        if drawn.boards.iter().any(|board| board.table.is_some()) {
            let note =
                "This table is a picture. `record` makes one that can be filled in on screen and in the record sheet.";
            self.reader.notes.push(note.into());
        }
        drawn.boards = self.call.shape.select(drawn.boards)?;
        let answers = if hides_answer || self.call.question.is_some() {
            Some(self.call.shape.select(request.run(self.budget)?.boards)?)
        } else {
            None
        };
        let worked = self.worked(&drawn, self.layout.drawn(&drawn, answers.as_deref()));
        if !self.layout.is_asked && !self.call.varies() && self.call.question.is_none() {
            return Ok(worked);
        }
        let key = |at: usize| answers.as_ref().and_then(|answers| answers.get(at));
        let boards = drawn.boards.iter().enumerate();
        Ok(worked.with_sketches(boards.map(|(at, board)| Sketch::of_drawing(board, key(at), drawn.kind))))
    }

    /// A command whose figures are each a page of their own.
    fn sheets(&mut self, outcome: &dyn Outcome) -> Result<Worked> {
        let mut flags = self.call.shape.sizing_flags();
        flags.extend(self.call.shape.columns.map(|_| "--columns"));
        self.pass_over(flags, "this fills a page of its own");
        self.pass_over_only("every sheet is printed");
        Ok(self.worked(outcome, self.layout.sheets(outcome)?))
    }

    fn worked(&self, outcome: &dyn Outcome, command_block: CommandBlock) -> Worked {
        let wording = &self.layout.look.wording;
        let (report, notes, forms) = (outcome.report(wording), outcome.notes(wording), outcome.forms());
        Worked { command_block, report, notes, forms, ..Worked::default() }
    }

    /// No flag is ignored in silence.
    fn pass_over(&mut self, flags: Vec<&str>, why: &str) {
        if !flags.is_empty() {
            self.reader.notes.push(format!("Passed over {}: {why}.", listed(flags, "and")));
        }
    }

    fn pass_over_only(&mut self, why: &str) {
        if !self.call.shape.only.is_empty() {
            self.pass_over(vec!["--only"], why);
        }
    }
}
