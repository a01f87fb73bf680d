//! A lesson to do on screen: the worksheet as pages, with at most one task on each.
//!
//! It is made from what the worksheet shows, so that no answer and no note can reach it.

mod pages;
mod part;
mod table;
#[cfg(test)]
mod tests;

use serde::Serialize;

use self::part::Page;
use super::activity::is_playable;
use super::item::Item;
use super::outline::Kind;
use crate::command::Failure;
use crate::command::grade::MarkingKey;
use crate::document::{Inline, markup, plain};
use crate::figure::Look;
use crate::tiling::board::Board;
use crate::web::page::{self, Engine, View, Views};

pub struct Screen {
    pub title: Vec<Inline>,
    pub subtitle: Vec<Inline>,
    /// For each group, or just one if all are alike.
    pub editions: Vec<Vec<Item>>,
    /// The teacher's choice.
    pub views: Option<Views>,
    pub has_boxing: bool,
}

/// `Lesson` in lesson-types.js.
#[derive(Serialize)]
struct Shown {
    title: String,
    heading: String,
    subtitle: String,
    /// Each page for every group, or once if all have the same.
    pages: Vec<Vec<Page>>,
}

impl Screen {
    /// play.html, and any key to it. With no engine, the page has just the boards, if there are any.
    pub fn files(
        &self,
        boards: &[Board],
        look: &Look,
        engine: Option<&Engine>,
        notes: &mut Vec<String>,
    ) -> Result<Vec<(&'static str, String)>, Failure> {
        let title = plain(&self.title);
        let Some(engine) = engine else {
            if self.views.is_some() {
                notes.push(
                    "Passed over the choice of views: with no engine, play.html has only Play, with its answers."
                        .into(),
                );
            }
            return Ok(Vec::from_iter(page::offline(&title, boards, look, notes)?.map(|page| ("play.html", page))));
        };
        let page = page::lesson::write(&title, &self.shown(look), boards, &self.views(boards), look, engine);
        Ok([("play.html", page)].into_iter().chain(self.marking_key().map(|key| ("marking-key.json", key))).collect())
    }

    fn shown(&self, look: &Look) -> Shown {
        let mut pages: Vec<Vec<Page>> = Vec::new();
        for items in &self.editions {
            let own = pages::of(items, look);
            pages.resize_with(own.len(), Vec::new);
            for (versions, page) in pages.iter_mut().zip(own) {
                versions.push(page);
            }
        }
        for versions in &mut pages {
            if versions.iter().all(|page| *page == versions[0]) {
                versions.truncate(1);
            }
        }
        let (heading, subtitle) = (markup::inlines(&self.title), markup::inlines(&self.subtitle));
        Shown { title: plain(&self.title), heading, subtitle, pages }
    }

    /// Unless the teacher says otherwise, just what stands in for the things on the pupils' desks.
    fn views(&self, boards: &[Board]) -> Views {
        let usual = [(View::Play, boards.iter().any(is_playable)), (View::Boxing, self.has_boxing)];
        let usual = usual.into_iter().filter(|(_, is_needed)| *is_needed).map(|(view, _)| view);
        self.views.clone().unwrap_or_else(|| Views(usual.collect()))
    }

    /// What `grade` needs to mark the ordering tasks, if there are any.
    fn marking_key(&self) -> Option<String> {
        let mut key = MarkingKey::default();
        add_orders(&self.editions[0], &mut key);
        key.written()
    }
}

fn add_orders(items: &[Item], key: &mut MarkingKey) {
    for item in items {
        match item {
            Item::Ordering(ordering) => {
                key.add(ordering.strips.iter().map(|strip| plain(&strip.words)).zip(ordering.needs.iter().cloned()));
            }
            Item::Block(Kind::Answer | Kind::Notes | Kind::Slides, _) => {}
            Item::Block(_, items) => add_orders(items, key),
            _ => {}
        }
    }
}
