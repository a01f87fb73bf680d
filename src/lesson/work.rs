//! Works one command out, as a question and its answer.

use serde::Serialize;
use serde_json::{Value, json};

use super::call::{Boxing, Call, Command, Record};
use super::item::{Exhibit, View};
use super::shot::{Easel, Shot};
use crate::board::{Board, notation};
use crate::diagnostic::Diagnostic;
use crate::document::{Inline, Picture, Prose, Table};
use crate::draw::Align;
use crate::figure::paper::Paper;
use crate::figure::{Look, Theme};
use crate::proof::Method;
use crate::proof::diagram::{Diagram, Mark, Step, Tag};
use crate::request::boxing::draw::DrawGrids;
use crate::request::boxing::new::New;
use crate::request::boxing::replay::Replay;
use crate::request::check::Check;
use crate::request::draw::{self, Panel, Placed, Sheet};
use crate::request::prove::Prove;
use crate::request::{Answer, Context, Failure, Figure, Role};
use crate::words::capitalized;

/// What a command gave.
#[derive(Default)]
pub struct Worked {
    pub exhibit: Exhibit,
    pub report: Value,
    pub notes: Vec<String>,
    pub forms: Vec<(String, String)>,
    pub boards: Vec<Board>,
}

pub struct Work<'a> {
    pub call: &'a Call,
    pub context: Context<'a>,
    pub theme: Theme,
    pub paper: Paper,
    /// This group's seed for this command.
    pub seed: u64,
    /// How many commands share a row.
    pub beside: usize,
    /// Whether the worksheet shows the question rather than the answer.
    pub is_asked: bool,
}

type Result<T> = std::result::Result<T, Failure>;

impl Work<'_> {
    pub fn run(&self) -> Result<Worked> {
        let context = &self.context;
        let mut worked = match &self.call.command {
            Command::Draw { sheet, .. } => self.draw(sheet)?,
            Command::Prove(prove) => self.steps(prove.answer(context)?, &prove.board, &prove.pennies)?,
            Command::Circuit(circuit) => self.steps(circuit.answer(context)?, &circuit.board, &[])?,
            Command::Analyze(analyze) => self.survey(analyze.answer(context)?, &analyze.board, &analyze.penny)?,
            Command::Count(count) => self.survey(count.answer(context)?, &count.board, &count.pennies)?,
            Command::Check(check) => self.check(check)?,
            Command::Record(record) => self.record(record)?,
            Command::Boards(boards) => self.whole(boards.answer(context)?, View::default())?,
            Command::Boxing(Boxing::Draw(grids)) => {
                let answer = grids.answer(context)?;
                let shots = self.shots(&answer.figures, true)?;
                worked(answer, Exhibit::given(View::of(shots)))
            }
            Command::Boxing(Boxing::New(new)) => {
                let answer =
                    New { seed: new.seed.wrapping_add(self.seed), paper: self.paper, ..new.clone() }.answer(context)?;
                sheets(answer)
            }
            Command::Boxing(Boxing::Replay(replay)) => self.replay(replay)?,
            Command::Boxing(Boxing::Solve(solve)) => {
                self.whole(solve.answer(context)?, self.grids(&solve.file, solve.after)?)?
            }
            Command::Boxing(Boxing::Tournament(compare)) => self.whole(compare.answer(context)?, View::default())?,
        };
        let words = self.call.boards().into_iter();
        worked.boards = words.filter_map(|word| Some(notation::read(word, context.files).ok()?.board)).collect();
        worked.exhibit.varies = self.call.varies();
        if !self.is_asked && !worked.exhibit.varies {
            worked.exhibit = worked.exhibit.worked();
        }
        let exhibit = &mut worked.exhibit;
        for view in exhibit.answer.iter_mut().chain([&mut exhibit.shown]).filter(|_| self.call.shape.no_caption) {
            view.words.clear();
            for shot in view.shots.iter_mut().chain(view.runs.iter_mut().flatten()) {
                *shot = Shot {
                    keyed: shot.picture.clone(),
                    key: None,
                    caption: Vec::new(),
                    detail: String::new(),
                    ..shot.clone()
                };
            }
        }
        Ok(worked)
    }

    fn easel<'d>(&self, diagrams: impl IntoIterator<Item = &'d Diagram>, most_columns: usize) -> Easel {
        Easel::new(&diagrams.into_iter().collect::<Vec<_>>(), most_columns, &self.call.shape, self.beside, self.theme)
    }

    fn draw(&self, sheet: &Sheet) -> Result<Worked> {
        let (panels, mut notes) = (&self.call.panels, Vec::new());
        let paper = if sheet.paper == Paper::default() { self.paper } else { sheet.paper };
        let sheet = Sheet { seed: sheet.seed.wrapping_add(self.seed), paper, ..sheet.clone() };
        let is_hiding = self.is_asked && panels.iter().any(|panel| panel.answer);
        let plain: Vec<Panel> =
            panels.iter().map(|panel| Panel { answer: panel.answer && !is_hiding, ..panel.clone() }).collect();
        if sheet.life_size {
            return Ok(sheets(sheet.answer(&plain, &self.context)?));
        }
        if self.is_asked && panels.iter().any(|panel| panel.cover || panel.obstruction) {
            notes.push("The worksheet shows who wins this game. To keep that for the key, use --answer alone.".into());
        }
        let shape = &self.call.shape;
        let asked = shape.select(sheet.boards(&plain, &self.context, &mut notes)?)?;
        let easel = self.easel(asked.iter().map(|it| &it.diagram), 4);
        let view = |shots| View { shots, columns: easel.columns, ..View::default() };
        let captioned = |it: &Placed| easel.board(&it.diagram).captioned(it.caption.as_deref().unwrap_or_default());
        let mut exhibit = Exhibit::given(view(asked.iter().map(captioned).collect()));
        if sheet.puzzles.is_some() {
            exhibit.shown.shots.iter_mut().for_each(|shot| shot.caption = vec![Inline::text("Winner: __________")]);
            let keys = asked.iter().flat_map(|it| &it.key).map(|key| {
                let (winner, why) = key.verdict.split_once(": ").unwrap_or((&key.verdict, ""));
                easel.board(&key.diagram).titled(winner, &capitalized(why))
            });
            exhibit.answer = Some(view(keys.collect()));
        } else if is_hiding {
            let answered = shape.select(sheet.boards(panels, &self.context, &mut Vec::new())?)?;
            let verdict = |Placed { diagram, .. }: &Placed| match diagram
                .marks
                .iter()
                .any(|mark| matches!(mark, Mark::Clips(..) | Mark::Wires(_) | Mark::Tags(Tag::Stuck, _)))
            {
                true => easel
                    .board(diagram)
                    .titled(draw::winner(diagram), if easel.columns < 4 { legend(diagram) } else { "" }),
                false => easel.board(diagram),
            };
            exhibit.answer = Some(view(answered.iter().map(verdict).collect()));
        }
        Ok(Worked { exhibit, report: json!(draw::Report::new(&asked)), notes, ..Worked::default() })
    }

    /// A proof: its board, then its verdict under its last picture, with every step for whoever has room.
    fn steps<R: Serialize>(&self, answer: Answer<R>, board: &str, pennies: &[String]) -> Result<Worked> {
        let (steps, bare) = (self.steps_of(&answer)?, self.bare(board, pennies)?);
        let easel = self.easel([&bare], 1);
        let (headline, reason) = gist(&answer.text).split_once('\n').unwrap_or_default();
        let last = steps.last().map(|step| {
            let detail = if self.call.shape.only.is_empty() { reason } else { &step.caption };
            easel.step(step).titled(headline.trim_end_matches('.'), detail)
        });
        let mut view = View::of(last.into_iter().collect());
        if steps.len() > 1 {
            let easel = self.easel(steps.iter().map(|step| &step.diagram), 3);
            view.shots[0].is_summary = true;
            view.runs.push(steps.iter().map(|step| easel.step(step)).collect());
        }
        Ok(worked(answer, Exhibit::asked(View::of(vec![easel.board(&bare)]), view)))
    }

    /// A board, then what was counted on it.
    fn survey<R: Serialize>(&self, answer: Answer<R>, board: &str, pennies: &[String]) -> Result<Worked> {
        let (bare, mut view) = (self.bare(board, pennies)?, self.side_by_side(&answer)?);
        let question = View::of(vec![self.easel([&bare], 1).board(&bare)]);
        if view.shots.is_empty() {
            view = question.clone();
        }
        if self.call.shape.only.is_empty() {
            view = view.saying(&gist(&answer.text).replace(" `pennyclip prove` shows why.", ""));
        }
        Ok(worked(answer, Exhibit::asked(question, view)))
    }

    fn check(&self, check: &Check) -> Result<Worked> {
        let answer = check.answer(&self.context)?;
        let quote = |claim: &String| format!("“{}.”", capitalized(claim.trim().trim_end_matches('.')));
        let claims: Vec<Prose> =
            check.texts().iter().map(|claim| Prose::Paragraph(vec![Inline::bold(quote(claim))])).collect();
        let mut view = self.side_by_side(&answer)?.saying(&answer.brief_findings().join("\n"));
        let report = json!(answer.report);
        let holds_somewhere = report["families"].as_array().into_iter().flatten().any(|it| it["verdict"] == "holds");
        let verdict = match report["verdict"].as_str() {
            Some("holds") => "True on every board checked. ",
            Some(_) if holds_somewhere => "False on some boards. ",
            Some(_) => "False. ",
            None => "",
        };
        if let Some(Prose::Paragraph(words)) = view.words.first_mut() {
            words.insert(0, Inline::bold(verdict));
            words.push(Inline::text("."));
        }
        if !self.is_asked {
            view.words.splice(..0, claims.clone());
        }
        Ok(worked(answer, Exhibit::asked(View { words: claims, ..View::default() }, view)))
    }

    fn record(&self, record: &Record) -> Result<Worked> {
        let prove = Prove { board: record.board.clone(), pennies: record.pennies.clone(), method: Method::Matching };
        let answer = prove.answer(&Context { look: None, ..self.context })?;
        let (pennies, winner) = (&answer.report.0.game.pennies, answer.report.0.winner());
        let example = match pennies[..] {
            [] => None,
            [a, b] => Some(["Example".into(), a.to_string(), b.to_string(), capitalized(winner)]),
            _ => {
                return Err(Diagnostic::new("the example game needs two pennies")
                    .hint("give two squares, or none")
                    .into());
            }
        };
        let blank = (1..=record.games).map(|game| [game.to_string(), String::new(), String::new(), String::new()]);
        let row = |cells: [String; 4]| {
            cells.map(|cell| (!cell.is_empty()).then(|| Inline::text(cell)).into_iter().collect()).into()
        };
        let head = row(["Game", "Penny 1", "Penny 2", "Winner"].map(String::from));
        let table =
            Table { head, rows: example.into_iter().chain(blank).map(row).collect(), aligns: vec![Align::Center; 4] };
        Ok(worked(answer, Exhibit::given(View { tables: vec![table], ..View::default() })))
    }

    fn replay(&self, replay: &Replay) -> Result<Worked> {
        let mut answer = replay.answer(&self.context)?;
        let is_round = |figure: &Figure| figure.name.starts_with("round");
        let (rounds, pages): (Vec<Figure>, _) = std::mem::take(&mut answer.figures).into_iter().partition(is_round);
        let rounds = self
            .call
            .shape
            .select(rounds)?
            .into_iter()
            .map(|round| Shot { is_slide: true, ..Shot::scene(round.scene, None) });
        let shape = Some(&self.call.shape).filter(|_| !self.is_asked);
        let shots = pages.into_iter().map(|page| Shot::scene(page.scene, shape)).collect();
        let mut view = View { shots, columns: 1, runs: vec![rounds.collect()], ..View::default() };
        view.runs.retain(|run| !run.is_empty());
        if !self.call.shape.only.is_empty() && view.runs.concat().len() == 1 {
            view.shots = view.runs.concat();
        }
        view.shots.iter_mut().for_each(|shot| shot.is_summary = !view.runs.is_empty());
        let question = if self.is_asked { self.grids(&replay.matches[0], None)? } else { View::default() };
        Ok(worked(answer, Exhibit::asked(question, view)))
    }

    /// A command whose figures hold their own words.
    fn whole<R: Serialize>(&self, answer: Answer<R>, question: View) -> Result<Worked> {
        let mut view = View { columns: 1, ..View::of(self.shots(&answer.figures, !self.is_asked)?) };
        if view.shots.is_empty() {
            view = view.saying(gist(&answer.text));
        }
        Ok(worked(answer, Exhibit::asked(question, view)))
    }

    fn grids(&self, file: &str, after: Option<usize>) -> Result<View> {
        let answer = DrawGrids { file: Some(file.into()), after, ..DrawGrids::default() }.answer(&self.context)?;
        Ok(View::of(
            answer.figures.into_iter().map(|figure| Shot::scene(figure.scene, Some(&self.call.shape))).collect(),
        ))
    }

    fn shots(&self, figures: &[Figure], is_shaped: bool) -> Result<Vec<Shot>> {
        let shape = &self.call.shape;
        Ok(shape.select(
            figures.iter().map(|figure| Shot::scene(figure.scene.clone(), is_shaped.then_some(shape))).collect(),
        )?)
    }

    fn side_by_side<R>(&self, answer: &Answer<R>) -> Result<View> {
        let steps = self.steps_of(answer)?;
        let easel = self.easel(steps.iter().map(|step| &step.diagram), 2);
        Ok(View {
            shots: steps.iter().map(|step| easel.step(step)).collect(),
            columns: easel.columns,
            ..View::default()
        })
    }

    fn steps_of<'s, R>(&self, answer: &'s Answer<R>) -> Result<Vec<&'s Step>> {
        Ok(self.call.shape.select(answer.figures.iter().flat_map(|figure| &figure.step).collect())?)
    }

    fn bare(&self, board: &str, pennies: &[String]) -> Result<Diagram> {
        Panel { board: board.into(), pennies: pennies.into(), ..Panel::default() }.bare(&self.context, &mut Vec::new())
    }
}

impl Call {
    pub fn look(&self, theme: Theme) -> Look {
        Look { theme, captions: !self.shape.no_caption, ..Look::default() }
    }
}

fn worked<R: Serialize>(answer: Answer<R>, exhibit: Exhibit) -> Worked {
    Worked { exhibit, report: json!(answer.report), notes: answer.notes, forms: answer.forms, boards: Vec::new() }
}

fn sheets<R: Serialize>(mut answer: Answer<R>) -> Worked {
    let figures = answer.figures.drain(..).filter(|figure| figure.role != Role::Step);
    let sheets = figures.map(|figure| Picture::figure(figure.scene).into()).collect();
    worked(answer, Exhibit { sheets, ..Exhibit::default() })
}

/// The opening paragraph of what the terminal prints, which holds the verdict.
fn gist(text: &str) -> &str {
    text.split("\n\n").next().unwrap_or_default()
}

/// What the marks of an obstruction mean.
fn legend(diagram: &Diagram) -> &'static str {
    let has = |wanted| {
        diagram
            .marks
            .iter()
            .any(|mark| matches!(mark, Mark::Tags(tag, squares) if *tag == wanted && !squares.is_empty()))
    };
    match (has(Tag::Stuck), has(Tag::Partner)) {
        (false, _) => "",
        (true, false) => "A diamond has no free neighbor.",
        (true, true) => "The diamonds outnumber their free neighbors, the rings.",
    }
}
