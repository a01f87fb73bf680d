//! A lesson with every command worked out, before it is laid out for paper or for slides.

use std::sync::Arc;

use super::activity::OnScreen;
use super::illustration::Illustration;
use super::markdown::letter as opening_letter;
use super::outline::Kind;
use crate::document::{Inline, Lettered, Picture, Prose, Table, plain};

#[derive(Clone)]
pub enum Item {
    Heading(u8, Vec<Inline>),
    Prose(Prose),
    Table(Table),
    CommandBlock(Box<CommandBlock>),
    Ordering(Ordering),
    Block(Kind, Vec<Item>),
    NewSlide,
    NewPage,
}

/// The lines of a proof to put in order.
#[derive(Clone)]
pub struct Ordering {
    /// Shuffled.
    pub strips: Vec<Lettered>,
    /// For each strip, the places of those that it needs, or `None` if it is a wrong line.
    pub needs: Vec<Option<Vec<usize>>>,
    /// What the worksheet must not show: a right order, then the answer to each wrong line.
    pub answers: Vec<Vec<Item>>,
}

/// What a block of commands shows.
#[derive(Clone, Default)]
pub struct CommandBlock {
    pub shown: View,
    /// What the worksheet must not show.
    pub answer: Option<View>,
    /// Pictures that are each a page of their own.
    pub sheets: Vec<Arc<Picture>>,
    /// What only the key prints.
    pub for_teacher: Vec<Prose>,
    /// Whether each group has its own.
    pub varies: bool,
    pub screen: OnScreen,
}

#[derive(Clone, Default)]
pub struct View {
    pub words: Vec<Prose>,
    pub tables: Vec<Table>,
    pub illustrations: Vec<Illustration>,
    /// How many illustrations stand side by side on paper.
    pub columns: usize,
    /// Runs of steps, which the illustrations may sum up.
    pub runs: Vec<Vec<Illustration>>,
}

impl Item {
    /// What it holds if it is a block of this kind, and else itself.
    pub fn inside(&self, kind: Kind) -> &[Self] {
        match self {
            Self::Block(own, items) if *own == kind => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// How many numbered tasks it is or holds.
    pub fn tasks(&self) -> usize {
        match self {
            Self::Block(Kind::Task { .. }, _) => 1,
            Self::Block(Kind::Quote, items) => items.iter().map(Self::tasks).sum(),
            _ => 0,
        }
    }

    pub fn varies(&self) -> bool {
        match self {
            Self::CommandBlock(command_block) => command_block.varies,
            Self::Block(_, items) => items.iter().any(Self::varies),
            _ => false,
        }
    }
}

impl CommandBlock {
    pub fn given(shown: View) -> Self {
        Self { shown, ..Self::default() }
    }

    pub fn asked(question: View, answer: View) -> Self {
        Self { answer: Some(answer), ..Self::given(question) }
    }

    /// As a worked example, with its answer on show.
    pub fn worked(self) -> Self {
        Self { shown: self.answer.unwrap_or(self.shown), answer: None, ..self }
    }

    /// What several commands show, side by side. Several questions are lettered, and their answers to match.
    pub fn join(mut all: Vec<Self>, columns: Option<usize>) -> Self {
        let questions: usize = all.iter().filter(|it| it.answer.is_some()).map(|it| it.shown.illustrations.len()).sum();
        if questions > 1 {
            add_letters(&mut all);
        }
        let (mut joined, is_single) = (Self::default(), all.len() == 1);
        for Self { shown, answer, sheets, for_teacher, varies, screen } in all {
            if let Some(answer) = answer {
                joined.answer.get_or_insert_default().add(answer);
            }
            joined.shown.add(shown);
            joined.sheets.extend(sheets);
            joined.for_teacher.extend(for_teacher);
            joined.varies |= varies;
            joined.screen.add(screen);
        }
        if !is_single {
            for view in joined.answer.iter_mut().chain([&mut joined.shown]) {
                view.columns = columns.unwrap_or(usual_columns(view.illustrations.len()));
            }
        }
        joined
    }
}

impl View {
    pub fn of(illustrations: Vec<Illustration>) -> Self {
        Self { columns: usual_columns(illustrations.len()), illustrations, ..Self::default() }
    }

    /// The illustrations that do not sum up a run.
    pub fn stills(&self) -> Vec<Illustration> {
        self.illustrations.iter().filter(|illustration| !illustration.is_summary).cloned().collect()
    }

    /// The runs that paper has room for.
    pub fn printed_runs(&self) -> impl Iterator<Item = &Vec<Illustration>> {
        self.runs.iter().filter(|run| !run[0].is_slide)
    }

    fn add(&mut self, other: Self) {
        self.words.extend(other.words);
        self.tables.extend(other.tables);
        self.illustrations.extend(other.illustrations);
        self.runs.extend(other.runs);
        self.columns = other.columns;
    }
}

pub fn usual_columns(count: usize) -> usize {
    if count == 4 { 2 } else { count.clamp(1, 3) }
}

fn add_letters(all: &mut [CommandBlock]) {
    let mut count = 0;
    for CommandBlock { shown, answer, .. } in all {
        let Some(answer) = answer else { continue };
        for (index, question) in shown.illustrations.iter_mut().enumerate() {
            let letter = Inline::bold(format!("({}) ", letter(count)));
            if let Some(answered) = answer.illustrations.get_mut(index) {
                answered.caption.insert(0, letter.clone());
            }
            question.caption.insert(0, letter);
            count += 1;
        }
    }
}

/// a to z, then aa, bb and so on.
pub fn letter(index: usize) -> String {
    char::from(b'a' + (index % 26) as u8).to_string().repeat(1 + index / 26)
}

/// A list whose entries may hold anything. It is parted round what is not prose, and carries on after it.
pub fn list(start: Option<u64>, entries: Vec<Vec<Item>>) -> Vec<Item> {
    let mut parts = Vec::new();
    for (index, entry) in (0..).zip(entries) {
        if !matches!(parts.last(), Some(Item::Prose(Prose::List { .. }))) {
            parts.push(Item::Prose(Prose::List { start: start.map(|start| start + index), items: Vec::new() }));
        }
        if let Some(Item::Prose(Prose::List { items, .. })) = parts.last_mut() {
            items.push(Vec::new());
        }
        for item in entry {
            let open = match parts.last_mut() {
                Some(Item::Prose(Prose::List { items, .. })) => items.last_mut(),
                Some(Item::Prose(Prose::Indented(prose))) => Some(prose),
                _ => None,
            };
            match (item, open) {
                (Item::Prose(prose), Some(open)) => open.push(prose),
                (Item::Prose(prose), None) => parts.push(Item::Prose(Prose::Indented(vec![prose]))),
                (other, _) => parts.push(other),
            }
        }
    }
    parts
}

/// Whether a task goes on to a further part after an answer, which must then stay where it is.
pub fn has_parts<'a>(items: impl IntoIterator<Item = &'a Item>) -> bool {
    let is_answer = |item: &Item| matches!(item, Item::Block(Kind::Answer, _));
    items.into_iter().skip_while(|item| !is_answer(item)).skip(1).any(|item| match item {
        Item::Prose(Prose::List { start, .. }) => start.is_some_and(|start| start > 1),
        Item::Prose(Prose::Paragraph(words)) => opening_letter(&plain(words)).is_some(),
        Item::Prose(Prose::Indented(_) | Prose::Lettered(_)) => true,
        _ => is_answer(item),
    })
}

/// Cuts a record table down to its first rows and its last, for the slides, where nobody writes in it.
pub fn shorten(table: &mut Table) {
    if !table.is_form() {
        return;
    }
    let width = record_width(table);
    if let [_, _, dots, _, .., _] = &mut table.rows[..] {
        for game in dots.iter_mut().step_by(width) {
            *game = vec![Inline::text("…")];
        }
        table.rows.drain(3..table.rows.len() - 1);
    }
}

/// How many columns one record table has, where two may stand side by side.
pub fn record_width(table: &Table) -> usize {
    let starts_again = |&column: &usize| plain(&table.head[column]) == plain(&table.head[0]);
    (1..table.head.len()).find(starts_again).unwrap_or(table.head.len())
}
