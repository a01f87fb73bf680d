//! One cover among many, drawn so that the eye can tell it from the others.

use super::diagram::{Coordinates, Diagram, Mark, Tone};
use crate::tiling::board::{Pair, Square};
use crate::tiling::certificate::Tiling;
use crate::tiling::proof::Game;

/// Flat paperclips in one tone, and upright ones in another.
pub fn cover(game: &Game, cover: &Tiling) -> Diagram {
    in_two_tones(game, cover, |[a, b]| a.x == b.x)
}

/// A frame round the first so many `columns`, with the paperclips beyond it in another tone.
pub fn cover_and_its_end(game: &Game, cover: &Tiling, columns: u16) -> Diagram {
    let mut diagram = in_two_tones(game, cover, |[a, _]| a.x > columns);
    diagram.marks.push(Mark::Window([Square::new(1, 1), Square::new(columns, game.board.height())]));
    diagram
}

fn in_two_tones(game: &Game, cover: &Tiling, is_set_off: impl Fn(&Pair) -> bool) -> Diagram {
    let (set_off, plain) = cover.clips().iter().copied().partition(is_set_off);
    let marks = [Mark::Clips(Tone::Plain, plain), Mark::Clips(Tone::Second, set_off)];
    Diagram { coordinates: Coordinates::None, shaded: false, ..game.diagram(marks) }
}
