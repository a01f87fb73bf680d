//! A lesson as slides. This parts it at headings and tasks; [`clicks`] says what each part shows, and [`layout`] where.

mod clicks;
mod layout;
mod split;

pub use layout::cramped;

use super::item::Item;
use super::outline::Kind;
use super::settings::Settings;
use crate::document::Inline;
use crate::document::deck::Deck;
use clicks::{Clicks, State};

struct Writer {
    deck: Deck,
    is_handout: bool,
    heading: Vec<Inline>,
    /// Whether the heading has had a slide.
    is_heading_shown: bool,
    tasks: usize,
    clicks: Clicks,
}

/// A handout has one frame to a slide, with a proof's steps side by side.
pub fn deck(settings: &Settings, items: &[Item], is_handout: bool) -> Deck {
    let [title, subtitle, language] = [&settings.title, &settings.subtitle, &settings.language].map(String::clone);
    let (heading, clicks) = (vec![Inline::text(&title)], Clicks::new(is_handout));
    let deck = Deck { title, subtitle, language, notes: Vec::new(), slides: Vec::new() };
    let mut writer = Writer { deck, is_handout, heading, is_heading_shown: true, tasks: 0, clicks };
    writer.items(items, true);
    writer.new_heading(Vec::new());
    writer.deck
}

impl Writer {
    fn items(&mut self, items: &[Item], is_on_paper: bool) {
        for item in items {
            match item {
                Item::Heading(_, words) => self.new_heading(words.clone()),
                Item::NewSlide => self.flush(None),
                Item::Block(Kind::Slides, items) => {
                    let heading = self.heading.clone();
                    self.items(items, false);
                    // A heading that the worksheet lacks ends with its block.
                    if items.iter().any(|item| matches!(item, Item::Heading(..))) {
                        self.new_heading(heading);
                        self.is_heading_shown = true;
                    }
                }
                Item::Block(Kind::Worksheet, items) => {
                    self.tasks += items.iter().filter(|item| matches!(item, Item::Block(Kind::Task { .. }, _))).count()
                }
                Item::Block(Kind::Task { .. }, items) => {
                    self.flush(None);
                    self.clicks.task(items);
                    self.tasks += usize::from(is_on_paper);
                    self.flush(Some(if is_on_paper { format!("Task {}", self.tasks) } else { "Think".into() }));
                }
                _ => self.clicks.content(std::slice::from_ref(item)),
            }
        }
    }

    fn new_heading(&mut self, words: Vec<Inline>) {
        self.flush(None);
        if !self.is_heading_shown {
            self.deck.slides.extend(layout::slides(&self.heading, vec![State::default()]));
        }
        (self.heading, self.is_heading_shown) = (words, false);
    }

    /// Makes slides of the clicks in hand, with any `label` before their heading.
    fn flush(&mut self, label: Option<String>) {
        let (notes, states) = std::mem::replace(&mut self.clicks, Clicks::new(self.is_handout)).finish();
        self.deck.slides.last_mut().map_or(&mut self.deck.notes, |slide| &mut slide.notes).extend(notes);
        self.is_heading_shown |= !states.is_empty();
        let label = label.into_iter().flat_map(|label| [Inline::label(label), Inline::text("\u{2003}")]);
        for mut slide in layout::slides(&label.chain(self.heading.clone()).collect::<Vec<_>>(), states) {
            slide.frames.drain(..if self.is_handout { slide.frames.len() - 1 } else { 0 });
            self.deck.slides.push(slide);
        }
    }
}
