//! Works out a lesson's commands, then reads its text with their results at hand.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Surroundings;
use super::blocks::Layout;
use super::call::Call;
use super::fields::{Fields, Shown};
use super::item::{self, CommandBlock, Item, View, usual_columns};
use super::load::Load;
use super::order;
use super::outline::{Kind, Node, Order, Outline, Words};
use super::settings::Settings;
use super::source::Source;
use super::text::{self, Kept, Setter};
use super::work::{Work, Worked};
use crate::command::Failure;
use crate::diagnostic::Result;
use crate::document::formula::Macros;
use crate::document::{Inline, Prose, Style, Table};
use crate::figure::Look;
use crate::input::Files;
use crate::syntax::{Command, Reader};
use crate::tiling::board::Board;

/// Commands in quotes and callouts deal from a count of their own, past any that the rest can reach.
const FIRST_QUOTED_DEAL: u64 = 1 << 15;

/// Makes each group's copy of a lesson, working out once what they all share.
pub struct Resolver<'a> {
    source: &'a Source,
    outline: &'a Outline,
    settings: &'a Settings,
    surroundings: &'a Surroundings<'a>,
    look: Look,
    load: Load,
    /// By line.
    worked: BTreeMap<usize, Rc<Worked>>,
    kept: Kept,
}

/// One group's copy.
pub struct Edition<'a> {
    pub items: Vec<Item>,
    pub commands: Vec<(&'a Call, Rc<Worked>)>,
}

/// Where in a lesson something stands.
#[derive(Clone, Copy)]
struct Place {
    is_asked: bool,
    is_on_worksheet: bool,
    /// In an answer or in notes.
    is_secret: bool,
    is_quoted: bool,
}

struct Placed<'a> {
    call: &'a Call,
    place: Place,
    beside: usize,
}

impl<'a> Resolver<'a> {
    pub fn new(
        source: &'a Source,
        outline: &'a Outline,
        settings: &'a Settings,
        surroundings: &'a Surroundings<'a>,
        look: Look,
    ) -> Self {
        let load = Load::new(settings.groups);
        Self { source, outline, settings, surroundings, look, load, worked: BTreeMap::new(), kept: Kept::default() }
    }

    /// The copy for `group`, counted from 0.
    pub fn edition(&mut self, group: u8) -> std::result::Result<Edition<'a>, Failure> {
        let (mut fields, mut commands, mut varied) = (Fields::new(self.look.wording.clone()), Vec::new(), 0);
        let top = Place { is_asked: false, is_on_worksheet: true, is_secret: false, is_quoted: false };
        let (mut last_board, mut quoted) = (None, FIRST_QUOTED_DEAL);
        for placed in calls(&self.outline.nodes, top) {
            let call = placed.call;
            if call.varies() || !self.worked.contains_key(&call.line) {
                // Counted among the commands that vary, so that editing the text changes nobody's games.
                let count = if placed.place.is_quoted { &mut quoted } else { &mut varied };
                *count += u64::from(call.varies());
                let deal = *count + self.outline.hidden_deals.partition_point(|&line| line < call.line) as u64;
                let seed =
                    self.settings.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ (deal << 48) ^ (u64::from(group) << 32);
                let worked = match (self.work(&placed, seed, last_board.as_ref()), &call.quoted) {
                    (Ok(worked), _) => worked,
                    (Err(failure), Some(typed)) => {
                        self.source.note_not_run(call.line, &failure.into(), typed);
                        let shown = View { words: vec![Prose::Code(typed.clone())], ..View::default() };
                        Worked { command_block: CommandBlock::given(shown), ..Worked::default() }
                    }
                    (Err(failure), None) => return Err(self.source.blame_command(call.line, failure)),
                };
                if group == 0 {
                    self.load.add_command(&worked).map_err(|error| self.source.blame(call.line, "", error))?;
                }
                self.worked.insert(call.line, Rc::new(worked));
            }
            let worked = self.worked[&call.line].clone();
            last_board = worked.boards.last().cloned().or(last_board);
            if let Some(name) = &call.shape.name {
                let shown = match (placed.place.is_secret, &worked.command_block.answer) {
                    (true, _) => Shown::Nothing,
                    (false, Some(_)) => Shown::Question,
                    (false, None) => Shown::All,
                };
                fields
                    .add(name, worked.report.clone(), shown)
                    .map_err(|error| self.source.blame(call.line, name, error))?;
            }
            commands.push((call, worked));
        }
        let mut kept = std::mem::take(&mut self.kept);
        let mut setter = Setter {
            source: self.source,
            files: self,
            fields: &fields,
            fonts: &self.look.fonts,
            is_in_color: self.look.theme.is_in_color,
            kept: &mut kept,
            macros: Macros::default(),
            is_on_worksheet: true,
        };
        let items = self.items(&self.outline.nodes, top, &mut setter)?;
        self.kept = kept;
        if group == 0 {
            self.load.add_text(&items)?;
        }
        Ok(Edition { items, commands })
    }

    fn work(
        &self,
        Placed { call, place, beside }: &Placed,
        seed: u64,
        last_board: Option<&Board>,
    ) -> std::result::Result<Worked, Failure> {
        let budget = (self.surroundings.budget)(call.command().and_then(Command::time_limit));
        let reader = Reader {
            paper: self.settings.paper,
            seed,
            takes_face_value: true,
            ..Reader::in_words_of(&self.look.wording, self)
        };
        let look = Look { captions: !call.shape.no_caption, ..self.look.clone() };
        let layout = Layout { shape: &call.shape, look, beside: *beside, is_asked: place.is_asked };
        let is_on_worksheet = place.is_on_worksheet;
        let worked = Work { call, reader, budget: &*budget, layout, last_board, is_on_worksheet }.run()?;
        Ok(worked)
    }

    fn items(&self, nodes: &[Node], place: Place, setter: &mut Setter) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        for node in nodes {
            setter.is_on_worksheet = place.is_on_worksheet;
            let mut pictures = Vec::new();
            let mut line = |words: &Words| setter.line(&words.spans, &mut pictures);
            match node {
                Node::Paragraph(words) => items.extend(setter.paragraph(&words.spans)?),
                Node::Heading(level, words) => items.push(Item::Heading(*level, line(words)?)),
                Node::Title(label, words) => items.push(title(label, line(words)?)),
                Node::Code(code) => items.push(Item::Prose(Prose::Code(code.clone()))),
                Node::Formula { line, latex } => match setter.formula(latex, true, *line) {
                    Ok(formula) => items.extend(formula.map(Prose::Formula).map(Item::Prose)),
                    Err(_) => {
                        self.source.note(*line, "Printed as typed, since it cannot be read as a formula", latex);
                        items.push(Item::Prose(Prose::Code(latex.clone())));
                    }
                },
                Node::List { start, items: entries } => {
                    let entries = entries.iter().map(|entry| self.items(entry, place, setter));
                    items.extend(item::list(*start, entries.collect::<Result<_>>()?));
                }
                Node::Table { aligns, rows } => {
                    let rows = rows.iter().map(|row| row.iter().map(&mut line).collect());
                    let mut rows = rows.collect::<Result<Vec<_>>>()?.into_iter();
                    let head = rows.next().unwrap_or_default();
                    items.push(Item::Table(Table { head, rows: rows.collect(), aligns: aligns.clone() }));
                }
                // Each has by now been moved to its mark.
                Node::Footnote { .. } => {}
                Node::Commands(calls) => {
                    let block = |call: &Call| self.worked[&call.line].command_block.clone();
                    let command_blocks: Vec<_> = calls.iter().filter(|call| !call.is_on_screen()).map(block).collect();
                    // A run of steps takes whole rows, so it parts the figures before it from those after.
                    let rows = command_blocks
                        .chunk_by(|a, b| a.shown.printed_runs().chain(b.shown.printed_runs()).count() == 0);
                    items.extend(
                        rows.map(|row| Item::CommandBlock(CommandBlock::join(row.into(), columns(calls)).into())),
                    );
                    items.extend(
                        calls
                            .iter()
                            .filter(|call| call.is_on_screen())
                            .map(|call| Item::CommandBlock(block(call).into())),
                    );
                }
                Node::Order(Order { number, task, texts, answers }) => {
                    let texts = texts.iter().map(line).collect::<Result<Vec<_>>>()?;
                    let answers = answers.iter().map(|answer| self.items(answer, place, setter));
                    let answers = answers.collect::<Result<Vec<_>>>()?;
                    // The same for every group, so that one key and one set of slides serve them all.
                    let seed = self.settings.seed ^ (number << 48);
                    items.push(Item::Ordering(order::dealt(task, &texts, &answers, seed, &self.look.wording)));
                }
                Node::Block(kind, nodes) => {
                    items.push(Item::Block(*kind, self.items(nodes, place.inside(*kind), setter)?))
                }
                Node::NewSlide => items.push(Item::NewSlide),
                Node::NewPage => items.push(Item::NewPage),
            }
            items.extend(text::row(pictures));
        }
        Ok(items)
    }
}

/// The lesson's own `file` blocks, then the files around it.
impl Files for Resolver<'_> {
    fn exists(&self, name: &str) -> bool {
        self.outline.files.contains_key(name) || self.surroundings.files.exists(name)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let own = self.outline.files.get(name);
        let bytes = own.map_or_else(|| self.surroundings.files.read(name), |text| Ok(text.clone().into()))?;
        self.load.add_file(name, &bytes).map(|()| bytes)
    }
}

impl Place {
    fn inside(self, kind: Kind) -> Self {
        match kind {
            Kind::Task { .. } => Self { is_asked: true, ..self },
            Kind::Answer | Kind::Notes => Self { is_asked: false, is_on_worksheet: false, is_secret: true, ..self },
            Kind::Slides => Self { is_on_worksheet: false, ..self },
            Kind::Quote => Self { is_quoted: true, ..self },
            Kind::Hint | Kind::Worksheet => self,
        }
    }
}

fn calls<'a>(nodes: &'a [Node], place: Place) -> Vec<Placed<'a>> {
    let within = |node: &'a Node| match node {
        Node::Commands(calls) => {
            let count = calls.iter().filter(|call| !call.is_on_screen()).count();
            let beside = columns(calls).unwrap_or(usual_columns(count)).min(count);
            calls.iter().map(|call| Placed { call, place, beside }).collect()
        }
        Node::Block(kind, nodes) => calls(nodes, place.inside(*kind)),
        Node::List { items, .. } | Node::Order(Order { answers: items, .. }) => {
            items.iter().flat_map(|item| calls(item, place)).collect()
        }
        _ => Vec::new(),
    };
    nodes.iter().flat_map(within).collect()
}

/// The first line of a box, as in "Theorem. Two colors".
fn title(label: &str, words: Vec<Inline>) -> Item {
    let bold = |inline| match inline {
        Inline::Text(text, style) => Inline::Text(text, Style { bold: true, ..style }),
        other => other,
    };
    let label = (!label.is_empty()).then(|| Inline::label(format!("{label}. ")));
    Item::Prose(Prose::Paragraph(label.into_iter().chain(words.into_iter().map(bold)).collect()))
}

fn columns(calls: &[Call]) -> Option<usize> {
    calls.iter().find_map(|call| call.shape.columns).map(usize::from)
}
