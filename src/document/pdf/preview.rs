//! The pages of a PDF as SVG, to show on a screen.

use typst_layout::PagedDocument;
use typst_svg::SvgOptions;

use super::world;
use crate::diagnostic::Result;
use crate::document::deck::Deck;
use crate::document::pages::Pages;
use crate::scene::FontFile;

pub fn pages(pages: &Pages, stand_ins: &[FontFile]) -> Result<Vec<String>> {
    world::with_room(|| Ok(drawn(&world::set(super::pages::script(pages), stand_ins)?)))
}

pub fn slides(deck: &Deck, stand_ins: &[FontFile]) -> Result<Vec<String>> {
    world::with_room(|| Ok(drawn(&super::slides::set(deck, stand_ins)?)))
}

fn drawn(document: &PagedDocument) -> Vec<String> {
    document.pages().iter().map(|page| typst_svg::svg(page, &SvgOptions::default())).collect()
}
