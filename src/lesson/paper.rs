//! A lesson as a worksheet and as its key.

use super::illustration::{Illustration, PAGE_WIDTH};
use super::item::{self, CommandBlock, Item, View};
use super::outline::Kind;
use super::settings::Settings;
use crate::document::pages::{Aside, Block, Booklet, Pages};
use crate::document::{Inline, Prose, Table, beside, plain};
use crate::figure::ThemeName;
use crate::wording::{Wording, say};

/// How large the key shows a sheet that each group has its own of.
const SHEET_IN_KEY: f32 = 0.45;

pub fn worksheet(settings: &Settings, editions: &[&[Item]], wording: &Wording) -> Pages {
    let booklet = |(group, items): (usize, &&[Item])| Booklet {
        subtitle: settings.subtitle.clone(),
        label: if editions.len() > 1 { say!(wording, "worksheet-group", number = group) } else { String::new() },
        asks_names: true,
        blocks: Writer::new(Version::Worksheet, wording).all(items, |_| true),
    };
    pages(settings, (1..).zip(editions).map(booklet).collect(), wording)
}

/// All of the first group's, then just what differs for each other group.
pub fn key(settings: &Settings, editions: &[&[Item]], wording: &Wording) -> Pages {
    let mut blocks = Writer::new(Version::Key, wording).all(editions[0], |_| true);
    let varies = editions.len() > 1 && editions[0].iter().any(Item::varies);
    if varies {
        for (group, items) in (1..).zip(editions).skip(1) {
            let own = Writer::new(Version::GroupKey, wording).all(items, Item::varies);
            blocks
                .push(Block::Heading(1, vec![Inline::text(say!(wording, "worksheet-group-answers", number = group))]));
            blocks.extend(own);
        }
    }
    let label = if varies { say!(wording, "worksheet-key-of-groups") } else { say!(wording, "worksheet-key") };
    let booklet = Booklet { subtitle: settings.subtitle.clone(), label, asks_names: false, blocks };
    pages(settings, vec![booklet], wording)
}

fn pages(settings: &Settings, booklets: Vec<Booklet>, wording: &Wording) -> Pages {
    let is_monochrome = settings.theme != ThemeName::Color;
    let arranged = |booklet: Booklet| Booklet { blocks: beside::arranged(booklet.blocks, settings.area()), ..booklet };
    Pages {
        title: settings.title.clone(),
        paper: settings.paper,
        area: settings.area(),
        is_monochrome,
        language: settings.language_tag(),
        wording: wording.clone(),
        booklets: booklets.into_iter().map(arranged).collect(),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Version {
    Worksheet,
    Key,
    /// The key for a later group, without the hints and notes that have been printed once.
    GroupKey,
}

struct Writer<'a> {
    version: Version,
    wording: &'a Wording,
    tasks: usize,
    /// Worked out, and waiting to join the task's written answer.
    answers: Vec<Block>,
    /// Waiting for the end of the block that asked for them.
    sheets: Vec<Block>,
}

impl<'a> Writer<'a> {
    fn new(version: Version, wording: &'a Wording) -> Self {
        Self { version, wording, tasks: 0, answers: Vec::new(), sheets: Vec::new() }
    }

    fn is_key(&self) -> bool {
        self.version != Version::Worksheet
    }

    /// The items that are not wanted are still counted, so that tasks keep their numbers.
    fn all(mut self, items: &[Item], is_wanted: impl Fn(&Item) -> bool) -> Vec<Block> {
        let mut blocks = Vec::new();
        for item in items.iter().flat_map(|item| item.inside(Kind::Worksheet)) {
            let mut made = self.blocks(std::slice::from_ref(item));
            made.extend(self.answer(Vec::new()));
            // A sheet has no room for a heading, which would be left alone at the foot of the page before.
            if made.is_empty() && !self.sheets.is_empty() && matches!(blocks.last(), Some(Block::Heading(..))) {
                made.push(Block::Prose(Prose::Paragraph(vec![Inline::text(say!(
                    self.wording,
                    "worksheet-see-next-page"
                ))])));
            }
            made.append(&mut self.sheets);
            if is_wanted(item) {
                blocks.extend(made);
            }
        }
        drop_answered_tables(&mut blocks);
        blocks
    }

    fn blocks(&mut self, items: &[Item]) -> Vec<Block> {
        let mut blocks = Vec::new();
        for item in items {
            match item {
                Item::Heading(level, words) => blocks.push(Block::Heading(*level, words.clone())),
                Item::Prose(prose) => blocks.push(Block::Prose(prose.clone())),
                Item::Table(table) => blocks.push(Block::Table(table.clone())),
                Item::CommandBlock(command_block) => blocks.extend(self.command_block(command_block)),
                Item::Ordering(ordering) if self.is_key() => {
                    let answer = self.blocks(&ordering.answers.concat());
                    self.answers.extend(answer);
                }
                Item::Ordering(ordering) => blocks.push(Block::Strips(ordering.strips.clone())),
                Item::Block(kind, items) => blocks.extend(self.block(*kind, items)),
                Item::NewPage if !self.is_key() => blocks.push(Block::PageBreak),
                Item::NewPage | Item::NewSlide => {}
            }
        }
        blocks
    }

    fn block(&mut self, kind: Kind, items: &[Item]) -> Vec<Block> {
        match kind {
            Kind::Slides => Vec::new(),
            Kind::Answer | Kind::Notes if !self.is_key() => Vec::new(),
            Kind::Hint | Kind::Notes if self.version == Version::GroupKey => Vec::new(),
            Kind::Worksheet => self.blocks(items),
            Kind::Quote => vec![Block::Aside(Aside::Quote, self.blocks(items))],
            Kind::Hint => vec![Block::Aside(Aside::Hint, self.blocks(items))],
            Kind::Answer => {
                let written = self.blocks(items);
                self.answer(written).into_iter().collect()
            }
            Kind::Notes => vec![Block::Aside(Aside::Notes, self.blocks(items))],
            Kind::Task { lines, is_ruled, .. } => {
                self.tasks += 1;
                let (number, mut body) = (self.tasks, self.blocks(items));
                body.extend(self.answer(Vec::new()));
                if !self.is_key() && lines > 0 {
                    body.push(Block::Space { lines, is_ruled });
                }
                // The question first, whatever the order in the file, unless each part has its own answer.
                let rank = |block: &Block| match block {
                    Block::Aside(Aside::Answer, _) => 1,
                    Block::Aside(Aside::Notes, _) => 2,
                    _ => 0,
                };
                if body.iter().filter(|block| rank(block) == 1).count() < 2 && !item::has_parts(items) {
                    body.sort_by_key(rank);
                }
                drop_answered_tables(&mut body);
                vec![Block::Task { number, body }]
            }
        }
    }

    fn answer(&mut self, mut written: Vec<Block>) -> Option<Block> {
        written.append(&mut self.answers);
        (!written.is_empty()).then_some(Block::Aside(Aside::Answer, written))
    }

    fn command_block(&mut self, command_block: &CommandBlock) -> Vec<Block> {
        let mut blocks = view(&command_block.shown, Steps::Shown);
        if !self.is_key() {
            self.sheets.extend(command_block.sheets.iter().cloned().map(Block::Sheet));
        } else if command_block.varies {
            let scenes = command_block.sheets.iter().flat_map(|sheet| sheet.scene.clone());
            blocks.extend(view(
                &View::of(scenes.map(|scene| Illustration::scene(scene.scaled(SHEET_IN_KEY), None)).collect()),
                Steps::SummedUp,
            ));
        }
        if self.is_key()
            && let Some(answer) = &command_block.answer
        {
            // The answer's pictures show the question too.
            if answer.illustrations.len() >= command_block.shown.illustrations.len() {
                blocks.retain(|block| !matches!(block, Block::Pictures { .. }));
            }
            self.answers.extend(view(answer, Steps::SummedUp));
        }
        if self.is_key() {
            let place = if command_block.answer.is_some() { &mut self.answers } else { &mut blocks };
            place.extend(command_block.for_teacher.iter().cloned().map(Block::Prose));
            blocks.retain_mut(|block| if let Block::Table(table) = block { keep_example(table) } else { true });
        }
        blocks
    }
}

/// Nobody writes in a key, so a table that its answer fills in is printed once, filled.
fn drop_answered_tables(blocks: &mut Vec<Block>) {
    let shape = |table: &Table| (Vec::from_iter(table.head.iter().map(|cell| plain(cell))), table.rows.len());
    let is_answered = |at: usize| {
        let Block::Table(form) = &blocks[at] else { return false };
        let fills = |block: &Block| matches!(block, Block::Table(filled) if shape(filled) == shape(form));
        let mut after = blocks[at + 1..].iter().take_while(|block| matches!(block, Block::Prose(_) | Block::Aside(..)));
        after.any(|block| matches!(block, Block::Aside(Aside::Answer, answer) if answer.iter().any(fills)))
    };
    let mut answered = Vec::from_iter((0..blocks.len()).map(is_answered)).into_iter();
    blocks.retain(|_| answered.next() == Some(false));
}

/// Cuts a record table down to its example, since the other games are each group's own. Tells whether it has one.
fn keep_example(table: &mut Table) -> bool {
    let width = item::record_width(table);
    for row in table.rows.iter_mut().chain([&mut table.head]) {
        row.truncate(width);
    }
    table.aligns.truncate(width);
    table.rows.retain(|row| !row.iter().any(Vec::is_empty));
    !table.rows.is_empty()
}

/// What becomes of a run of steps.
#[derive(Clone, Copy)]
enum Steps {
    Shown,
    SummedUp,
}

fn view(view: &View, steps: Steps) -> Vec<Block> {
    let pictures = |illustrations: &[Illustration], columns| Block::Pictures {
        pictures: illustrations.iter().map(Illustration::printed).collect(),
        columns,
    };
    let mut blocks: Vec<Block> = view.words.iter().cloned().map(Block::Prose).collect();
    let runs: Vec<_> = match steps {
        Steps::Shown => view.printed_runs().collect(),
        Steps::SummedUp => Vec::new(),
    };
    let illustrations = if runs.is_empty() { view.illustrations.clone() } else { view.stills() };
    if !illustrations.is_empty() {
        blocks.push(pictures(&illustrations, view.columns));
    }
    blocks.extend(runs.iter().map(|run| pictures(run, ((PAGE_WIDTH / run[0].picture.width) as usize).clamp(1, 3))));
    blocks.extend(view.tables.iter().cloned().map(Block::Table));
    blocks
}
