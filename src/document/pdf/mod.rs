//! Pages and slides as tagged PDF, set by Typst.
//!
//! The look is in the `.typ` templates. The code here only calls them, and a user's words are only ever string literals.

mod literal;
mod math;
mod pages;
pub mod preview;
mod script;
mod slides;
#[cfg(test)]
mod tests;
mod world;

use super::deck::Deck;
use super::pages::Pages;
use crate::diagnostic::Result;
use crate::scene::FontFile;

#[cfg(test)]
pub use tests::filled_shares;
pub use world::{Typeset, has_glyph, require_pixels, with_room};

/// `stand_ins` hold the characters that the built-in fonts lack.
pub fn pages(pages: &Pages, stand_ins: &[FontFile]) -> Result<Typeset> {
    world::with_room(|| {
        let typeset = world::export(&world::set(pages::script(pages), stand_ins)?);
        if pages.is_heavy() {
            // What Typst remembers of these would crowd out the rest of the work.
            comemo::evict(0);
        }
        typeset
    })
}

/// The cover, then a page for each frame.
pub fn slides(deck: &Deck, stand_ins: &[FontFile]) -> Result<Typeset> {
    world::with_room(|| world::export(&slides::set(deck, stand_ins)?))
}
