//! What each click shows, from one break between slides to the next.

use super::layout;
use super::state::{State, Visual};
use crate::document::{Inline, Prose, Table, plain};
use crate::lesson::illustration::Illustration;
use crate::lesson::item::{self, CommandBlock, Item, View};
use crate::lesson::outline::Kind;
use crate::wording::{Wording, say};

/// The most pictures on one slide, and the most of those that are drawn to fill a slide.
const MOST_PICTURES: usize = 8;
const MOST_LARGE_PICTURES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Screen,
    /// One frame to a slide, with a proof's steps side by side.
    Handout,
}

/// How much of a task is shown. One whose answer is held back is shown twice.
#[derive(Clone, Copy, PartialEq)]
pub enum Showing {
    Whole,
    WithoutAnswer,
    WithoutHints,
}

pub struct Clicks<'a> {
    purpose: Purpose,
    wording: &'a Wording,
    /// The last of them is still being filled.
    states: Vec<State>,
    /// Worked out, and waiting for the task's written answer.
    answers: Vec<View>,
    /// The answers of ordering tasks, each of which starts a slide after all else.
    closing: Vec<Vec<Item>>,
    /// Those of a whole task; or those met before anything was shown, and so meant for what came before.
    loose_notes: Vec<Prose>,
    is_task: bool,
    showing: Showing,
}

impl<'a> Clicks<'a> {
    pub fn new(purpose: Purpose, wording: &'a Wording) -> Self {
        Self {
            purpose,
            wording,
            states: Vec::new(),
            answers: Vec::new(),
            closing: Vec::new(),
            loose_notes: Vec::new(),
            is_task: false,
            showing: Showing::Whole,
        }
    }

    /// The notes that belong to no one state, and the states.
    pub fn finish(mut self) -> (Vec<Prose>, Vec<State>) {
        if self.showing == Showing::WithoutAnswer {
            return (self.loose_notes, self.states);
        }
        let answers = std::mem::take(&mut self.answers);
        if !answers.is_empty() {
            self.reveal(&say!(self.wording, "slides-answer"), &[], answers);
        }
        for mut items in std::mem::take(&mut self.closing) {
            if let Some(Item::Prose(Prose::Paragraph(words))) = items.first_mut() {
                words.insert(0, Inline::label(format!("{} ", say!(self.wording, "slides-answer"))));
            }
            self.states.push(State::default());
            self.content(&items);
        }
        (self.loose_notes, self.states)
    }

    pub fn task(&mut self, items: &[Item], showing: Showing) {
        (self.is_task, self.showing) = (true, showing);
        let mut items: Vec<&Item> = items.iter().flat_map(|item| item.inside(Kind::Slides)).collect();
        let rank = |item: &&Item| match item {
            Item::Block(Kind::Hint, _) => 1,
            Item::Block(Kind::Answer, _) => 2,
            _ => 0,
        };
        if !item::has_parts(items.iter().copied()) {
            items.sort_by_key(rank);
        }
        for item in items {
            self.content(std::slice::from_ref(item));
        }
    }

    pub fn content(&mut self, items: &[Item]) {
        for item in items {
            match item {
                Item::Heading(_, words) => self.add_prose(Prose::Paragraph(vec![Inline::bold(plain(words))])),
                Item::Prose(prose) => self.add_prose(prose.clone()),
                Item::Table(table) => self.table(table),
                Item::CommandBlock(block) => {
                    let CommandBlock { shown, answer, .. } = &**block;
                    self.view(shown);
                    self.answers.extend(answer.clone());
                }
                Item::Ordering(ordering) => {
                    self.add_prose(Prose::Lettered(ordering.strips.clone()));
                    self.closing.extend(ordering.answers.iter().cloned());
                }
                Item::Block(Kind::Hint, _) if self.showing == Showing::WithoutHints => {}
                Item::Block(Kind::Answer, _) if self.showing == Showing::WithoutAnswer => {}
                Item::Block(Kind::Hint, items) => self.reveal(&say!(self.wording, "slides-hint"), items, Vec::new()),
                Item::Block(Kind::Answer, items) => {
                    let answers = std::mem::take(&mut self.answers);
                    self.reveal(&say!(self.wording, "slides-answer"), items, answers);
                    if let Some(state) = self.states.last_mut() {
                        state.is_closed = true;
                    }
                }
                Item::Block(Kind::Notes, items) => match self.states.last_mut() {
                    Some(state) if !self.is_task => state.notes.extend(notes(items)),
                    _ => self.loose_notes.extend(notes(items)),
                },
                Item::Block(Kind::Worksheet, _) | Item::NewSlide | Item::NewPage => {}
                Item::Block(_, items) => self.content(items),
            }
        }
    }

    /// A click that adds to the question. What was worked out takes the place of the question's picture.
    fn reveal(&mut self, label: &str, items: &[Item], answers: Vec<View>) {
        let question = self.states.iter().rfind(|state| !state.follows).cloned().unwrap_or_default();
        let question = State { context: [question.context, question.prose].concat(), prose: Vec::new(), ..question };
        let (start, is_second) = (self.states.len(), self.states.last().is_some_and(|state| state.is_closed));
        self.states.push(State { follows: true, ..State::default() });
        // Steps come before the words that give away their end.
        let (stepped, still): (Vec<View>, Vec<View>) = answers.into_iter().partition(|view| !view.runs.is_empty());
        for view in &stepped {
            self.view(view);
        }
        if !stepped.is_empty() && items.len() + still.len() > 0 {
            self.states.push(State { follows: true, ..State::default() });
        }
        let first = self.states.len() - 1;
        self.content(items);
        for view in &still {
            self.view(view);
        }
        if stepped.is_empty() || !items.is_empty() {
            let state = &mut self.states[first];
            match state.prose.first_mut() {
                Some(Prose::Paragraph(words)) => words.insert(0, Inline::label(format!("{label} "))),
                None => {}
                _ => state.prose.insert(0, Prose::Paragraph(vec![Inline::label(label)])),
            }
            state.context = question.context;
            if question.after > 0 {
                state.after = question.after + state.prose.len();
            }
            if matches!(state.visual, Visual::None) {
                state.visual = question.visual;
            }
        }
        // So that the next click finds the question again, and not this.
        for state in &mut self.states[start..] {
            state.follows = true;
        }
        self.states[start].follows = !is_second;
        // A handout prints the last click of each slide, so steps and the words after them need slides of their own.
        if self.purpose == Purpose::Handout && !stepped.is_empty() {
            for state in &mut self.states[start + 1..] {
                state.follows = false;
            }
        }
    }

    fn add_prose(&mut self, prose: Prose) {
        if self.states.last().is_none_or(|state| {
            state.is_closed
                || is_past_its_item(state, &prose)
                || (state.prose.is_empty() && state.follows && !matches!(state.visual, Visual::None))
        }) {
            self.states.push(State::default());
        }
        if let Some(state) = self.states.last_mut() {
            state.prose.push(prose);
            state.after += usize::from(!matches!(state.visual, Visual::None));
        }
    }

    fn show(&mut self, visual: Visual) {
        match self.states.last_mut() {
            Some(state) if matches!(state.visual, Visual::None) && !state.is_closed => state.visual = visual,
            _ => self.states.push(State { visual, ..State::default() }),
        }
    }

    fn table(&mut self, table: &Table) {
        for page in layout::table_pages(table) {
            self.show(Visual::Table(page));
        }
    }

    fn view(&mut self, view: &View) {
        // Its words belong beside its own pictures.
        let is_taken = self.states.last().is_some_and(|state| !matches!(state.visual, Visual::None));
        if is_taken && !view.words.is_empty() && !view.illustrations.is_empty() {
            self.states.push(State::default());
        }
        for prose in &view.words {
            self.add_prose(prose.clone());
        }
        for run in &view.runs {
            self.steps(run);
        }
        let stills = view.stills();
        if !view.runs.is_empty() && !stills.is_empty() {
            self.states.push(State::default());
        }
        match &stills[..] {
            [] => {}
            [only] if !only.detail.is_empty() && self.states.last().is_none_or(|state| state.prose.is_empty()) => {
                self.step(only)
            }
            illustrations => self.spread(illustrations, MOST_PICTURES),
        }
        for mut table in view.tables.iter().cloned() {
            item::shorten(&mut table);
            self.table(&table);
        }
    }

    fn steps(&mut self, run: &[Illustration]) {
        if self.purpose == Purpose::Handout {
            let most = if run[0].is_slide { MOST_LARGE_PICTURES } else { MOST_PICTURES };
            return self.spread(run, most);
        }
        for (index, illustration) in run.iter().enumerate() {
            let is_fresh = |state: &State| state.prose.is_empty() && matches!(state.visual, Visual::None);
            if !self.states.last().is_some_and(is_fresh) {
                self.states.push(State { follows: index > 0, ..State::default() });
            }
            self.step(illustration);
        }
    }

    /// One picture, with its words beside it.
    fn step(&mut self, illustration: &Illustration) {
        self.show(Visual::Illustrations(vec![Illustration { caption: Vec::new(), ..illustration.clone() }]));
        let words = [illustration.caption.clone(), vec![Inline::text(&illustration.detail)]].into_iter();
        if let Some(state) = self.states.last_mut() {
            state.prose.extend(words.filter(|words| !plain(words).is_empty()).map(Prose::Paragraph));
        }
    }

    /// Shares `illustrations` evenly among as few slides as hold `most` each.
    fn spread(&mut self, illustrations: &[Illustration], most: usize) {
        let slides = illustrations.len().div_ceil(most);
        for share in illustrations.chunks(illustrations.len().div_ceil(slides)) {
            self.side_by_side(share);
        }
    }

    /// Several pictures. Their longer words go to the speaker's notes.
    fn side_by_side(&mut self, illustrations: &[Illustration]) {
        let mut shown = illustrations.to_vec();
        // Only a picture on its own has room for its key.
        if shown.len() > 1 {
            for illustration in &mut shown {
                illustration.key = None;
            }
        }
        self.show(Visual::Illustrations(shown));
        let details = illustrations
            .iter()
            .filter(|illustration| !illustration.detail.is_empty())
            .map(|illustration| Prose::Paragraph(illustration.printed().caption));
        if let Some(state) = self.states.last_mut() {
            state.notes.extend(details);
        }
    }
}

/// Whether `prose` carries on a list that a picture or table has parted. That stays with its own item, and in order.
fn is_past_its_item(state: &State, prose: &Prose) -> bool {
    let is_in_list = matches!(state.prose.last(), Some(Prose::List { .. } | Prose::Indented(_)));
    match (&state.visual, prose) {
        (Visual::None, _) => false,
        (_, Prose::List { .. }) | (Visual::Table(_), Prose::Indented(_)) => is_in_list,
        _ => false,
    }
}

/// Speaker's notes hold words alone, so a picture is given by its description.
fn notes(items: &[Item]) -> Vec<Prose> {
    let line = |text: String| Prose::Paragraph(vec![Inline::text(text)]);
    let rows = |table: &Table| {
        let row = |row: &Vec<Vec<Inline>>| line(row.iter().map(|cell| plain(cell)).collect::<Vec<_>>().join(" | "));
        [&table.head].into_iter().chain(&table.rows).map(row).collect()
    };
    let one = |item: &Item| match item {
        Item::Heading(_, words) => vec![Prose::Paragraph(words.clone())],
        Item::Prose(prose) => vec![prose.clone()],
        Item::Table(table) => rows(table),
        Item::CommandBlock(block) => {
            let shown = &block.shown;
            let illustrations = shown.illustrations.iter().map(|illustration| {
                line(format!("{} {}", illustration.picture.alt, plain(&illustration.printed().caption)))
            });
            shown.words.iter().cloned().chain(illustrations).collect()
        }
        Item::Ordering(ordering) => notes(&ordering.answers.concat()),
        Item::Block(_, items) => notes(items),
        Item::NewSlide | Item::NewPage => Vec::new(),
    };
    items.iter().flat_map(one).collect()
}
