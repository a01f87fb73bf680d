//! A lesson as slides. This parts it at headings and tasks; [`clicks`] says what each part shows, and [`layout`] where.

mod clicks;
mod layout;
mod split;
mod state;

pub use clicks::Purpose;
pub use layout::{cramped, slides, table_pages};
pub use state::{State, Visual};

use std::ops::Range;

use super::item::Item;
use super::outline::Kind;
use super::settings::Settings;
use crate::document::deck::Deck;
use crate::document::{Inline, Prose};
use crate::wording::{Wording, say};
use clicks::{Clicks, Showing};

struct Writer<'a> {
    deck: Deck,
    purpose: Purpose,
    wording: &'a Wording,
    heading: Vec<Inline>,
    /// Whether the heading has had a slide.
    is_heading_shown: bool,
    tasks: usize,
    /// The slides of the latest task, by index.
    task_slides: Range<usize>,
    clicks: Clicks<'a>,
    /// What the latest slides under this heading ended with.
    on_show: Visual,
    /// Tasks whose answers are held back, each with how many more tasks it waits for.
    held: Vec<(u8, Task<'a>)>,
}

struct Task<'a> {
    items: &'a [Item],
    title: Vec<Inline>,
    /// What was on show before it.
    earlier: Visual,
}

#[derive(Clone, Copy)]
enum Place {
    AlsoOnPaper,
    SlidesOnly,
}

pub fn deck(settings: &Settings, items: &[Item], purpose: Purpose, wording: &Wording) -> Deck {
    let (title, subtitle, language) = (settings.title.clone(), settings.subtitle.clone(), settings.language_tag());
    let (heading, clicks) = (title.clone(), Clicks::new(purpose, wording));
    let deck = Deck { title, subtitle, language, notes: Vec::new(), slides: Vec::new() };
    let mut writer = Writer {
        deck,
        purpose,
        wording,
        heading,
        is_heading_shown: true,
        tasks: 0,
        task_slides: 0..0,
        clicks,
        on_show: Visual::None,
        held: Vec::new(),
    };
    writer.items(items, Place::AlsoOnPaper);
    writer.new_heading(Vec::new());
    writer.release(u8::MAX);
    writer.deck
}

impl<'a> Writer<'a> {
    fn items(&mut self, items: &'a [Item], place: Place) {
        for item in items {
            // Notes straight after a task are still that task's.
            if !matches!(item, Item::Block(Kind::Notes, _)) {
                self.release(0);
            }
            match item {
                Item::Heading(_, words) => self.new_heading(words.clone()),
                Item::NewSlide => {
                    self.flush();
                    self.on_show = Visual::None;
                }
                Item::Block(Kind::Slides, items) => {
                    let heading = self.heading.clone();
                    self.items(items, Place::SlidesOnly);
                    // A heading that the worksheet lacks ends with its block.
                    if items.iter().any(|item| matches!(item, Item::Heading(..))) {
                        self.new_heading(heading);
                        self.is_heading_shown = true;
                    }
                }
                Item::Block(Kind::Worksheet, items) => self.tasks += items.iter().map(Item::tasks).sum::<usize>(),
                Item::Block(Kind::Quote, items) if item.tasks() > 0 => self.items(items, place),
                Item::Block(Kind::Task { hold, .. }, items) => self.task(items, *hold, place),
                _ => self.clicks.content(std::slice::from_ref(item)),
            }
        }
    }

    fn new_heading(&mut self, words: Vec<Inline>) {
        self.flush();
        if !self.is_heading_shown {
            self.deck.slides.extend(layout::slides(&self.heading, vec![State::default()]));
        }
        (self.heading, self.is_heading_shown, self.on_show) = (words, false, Visual::None);
    }

    fn task(&mut self, items: &'a [Item], hold: u8, place: Place) {
        self.flush();
        let label = match place {
            Place::AlsoOnPaper => {
                self.tasks += 1;
                say!(self.wording, "slides-task", number = self.tasks)
            }
            Place::SlidesOnly => say!(self.wording, "slides-think"),
        };
        let title = [vec![Inline::label(label), Inline::text("\u{2003}")], self.heading.clone()].concat();
        // Lines to put in order fill their slide, and the boards that answer the wrong ones lead nowhere.
        let is_ordering = items.iter().any(|item| matches!(item, Item::Ordering(_)));
        let task = Task { items, title, earlier: if is_ordering { Visual::None } else { self.on_show.clone() } };
        let last = self.show_task(&task, if hold > 0 { Showing::WithoutAnswer } else { Showing::Whole });
        (self.on_show, self.is_heading_shown) = (if is_ordering { Visual::None } else { last }, true);
        for (wait, _) in &mut self.held {
            *wait = wait.saturating_sub(1);
        }
        if hold > 0 {
            self.held.push((hold, task));
        }
    }

    /// Makes a task's slides, and gives the picture or table that they end with.
    fn show_task(&mut self, task: &Task, showing: Showing) -> Visual {
        let mut clicks = Clicks::new(self.purpose, self.wording);
        clicks.task(task.items, showing);
        let (notes, mut states) = clicks.finish();
        keep_on_show(&task.earlier, &mut states);
        let (first, last) = (self.deck.slides.len(), last_visual(&states));
        self.add_slides(&task.title, states);
        self.task_slides = first..self.deck.slides.len();
        self.add_notes(&notes);
        last
    }

    /// Goes back to each task whose answer has at most `wait` more tasks to wait for.
    fn release(&mut self, wait: u8) {
        let due: Vec<_> = self.held.extract_if(.., |(own, _)| *own <= wait).collect();
        for (_, task) in due {
            self.flush();
            self.show_task(&task, Showing::WithoutHints);
        }
    }

    /// Makes slides of the clicks in hand.
    fn flush(&mut self) {
        let (notes, states) = std::mem::replace(&mut self.clicks, Clicks::new(self.purpose, self.wording)).finish();
        self.add_notes(&notes);
        if !states.is_empty() {
            (self.on_show, self.is_heading_shown) = (last_visual(&states), true);
        }
        self.add_slides(&self.heading.clone(), states);
    }

    fn add_slides(&mut self, title: &[Inline], states: Vec<State>) {
        for mut slide in layout::slides(title, states) {
            if self.purpose == Purpose::Handout {
                let last = slide.frames.len() - 1;
                slide.frames.drain(..last);
            }
            self.deck.slides.push(slide);
        }
    }

    /// Adds to the last slide's notes. If it ends a task, they go on every slide of that task.
    fn add_notes(&mut self, notes: &[Prose]) {
        if self.task_slides.end == self.deck.slides.len() && !self.task_slides.is_empty() {
            for slide in &mut self.deck.slides[self.task_slides.clone()] {
                slide.notes.extend_from_slice(notes);
            }
        } else if let Some(slide) = self.deck.slides.last_mut() {
            slide.notes.extend_from_slice(notes);
        } else {
            self.deck.notes.extend_from_slice(notes);
        }
    }
}

/// A question with nothing of its own to look at is about what the class has just seen, so that stays where it fits.
fn keep_on_show(earlier: &Visual, states: &mut [State]) {
    let is_bare = |state: &State| matches!(state.visual, Visual::None);
    if !states.iter().all(|state| state.follows || is_bare(state)) {
        return;
    }
    for state in states.iter_mut().filter(|state| is_bare(state)) {
        let with_it = State { visual: earlier.clone(), ..state.clone() };
        if layout::has_room(&with_it) {
            *state = with_it;
        }
    }
}

/// The last picture or table that can share a slide with words.
fn last_visual(states: &[State]) -> Visual {
    let can_share = |visual: &&Visual| match visual {
        Visual::None => false,
        Visual::Illustrations(illustrations) => !illustrations[0].is_slide,
        Visual::Table(_) => true,
    };
    states.iter().map(|state| &state.visual).rfind(can_share).cloned().unwrap_or_default()
}
