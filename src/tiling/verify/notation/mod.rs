//! Work as people type it: `a1 a2`, `(1,1) -> (1,2)`, `1,1:1,2`, a square a line, or a board of numbers.

mod corners;
mod numbered;
mod places;
mod runs;
mod table;
#[cfg(test)]
mod tests;
mod tokens;

use super::work::{Kind, Work};
use crate::diagnostic::{Diagnostic, Result, cause};
use crate::input;
use crate::tiling::board::{Board, Color, Pair, Square, penny};
use crate::tiling::proof::Game;
use places::Place;
use tokens::Gap;

const MAX_BYTES: usize = 1 << 20;

/// A square that is off the board is kept, since that is a fault in the work and not in its writing.
pub fn read(kind: Kind, text: &str, game: &Game) -> Result<Work> {
    if text.len() > MAX_BYTES {
        let error = Diagnostic::new(format!("the work is past the limit of {} MB", MAX_BYTES >> 20));
        return Err(error.hint("give one circuit, cover or set of squares at a time"));
    }
    if kind == Kind::Circuit
        && let Some(tour) = numbered::read(text, &game.board)
    {
        return Ok(Work::Circuit(vec![tour]));
    }
    if kind == Kind::Stuck
        && let Some(color) = whole_color(text)
    {
        return Ok(Work::Stuck(game.free.squares().filter(|square| square.color() == color).collect()));
    }
    let places = places::read(text, &game.board)?;
    require_this_board(&places, text, &game.board)?;
    if places.is_empty() {
        return Err(Diagnostic::new("no square is written here")
            .because(cause!("complaint-no-square"))
            .hint(format!("write them as in {}", example(kind))));
    }
    Ok(match kind {
        Kind::Circuit => Work::Circuit(runs::of(&places, game)),
        Kind::Cover => Work::Cover(clips(&places, text)?),
        Kind::Stuck => Work::Stuck(places.iter().map(|place| place.square).collect()),
    })
}

/// A text file, or the first sheet of a workbook.
pub fn read_file(kind: Kind, bytes: &[u8], game: &Game) -> Result<Work> {
    read(kind, input::pages(bytes)?.first().map_or("", |page| &page.text), game)
}

/// How many squares `text` names, on any board. None if it cannot be read.
pub fn count_squares(text: &str) -> usize {
    let count = places::read(text, &Board::rectangle(1, 1)).map_or(0, |places| places.len());
    count + usize::from(whole_color(text).is_some())
}

/// "All the dark squares": the count of colors.
fn whole_color(text: &str) -> Option<Color> {
    let lower = text.to_lowercase();
    let is_idle = |word: &str| ["", "all", "every", "of", "the", "free", "square", "squares", "ones"].contains(&word);
    match lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !is_idle(word)).collect::<Vec<_>>()[..] {
        ["dark" | "black" | "shaded" | "gray" | "grey"] => Some(Color::Dark),
        ["light" | "white" | "unshaded"] => Some(Color::Light),
        _ => None,
    }
}

/// A few squares far off the board are slips. So many mean another board, or a notation that we have misread.
fn require_this_board(places: &[Place], text: &str, board: &Board) -> Result<()> {
    let side = 1..=board.width().max(board.height());
    let far: Vec<&Place> =
        places.iter().filter(|it| !side.contains(&it.square.x) || !side.contains(&it.square.y)).collect();
    if far.len() < 4 || 2 * far.len() < places.len() {
        return Ok(());
    }
    let (width, height) = (board.width(), board.height());
    let error = Diagnostic::new(format!("{} of these {} squares are off the board", far.len(), places.len()))
        .because(cause!("complaint-squares-off-the-board", off = far.len(), count = places.len()));
    Err(tokens::point_at(error, text, far[0].span.clone())
        .hint(format!("columns run 1 to {width} from the left, and rows 1 to {height} from the bottom"))
        .hint(penny::FORMS))
}

fn example(kind: Kind) -> &'static str {
    match kind {
        Kind::Circuit => "a1 a2 b2 b1",
        Kind::Cover => "a1:a2 b1:b2",
        Kind::Stuck => "a1 c1",
    }
}

/// Squares are paired in order. After a paperclip with one end, that would pair all the rest wrongly.
fn clips(places: &[Place], text: &str) -> Result<Vec<Pair>> {
    let squares: Vec<Square> = places.iter().map(|place| place.square).collect();
    let (clips, odd) = squares.as_chunks::<2>();
    if odd.is_empty() && clips.iter().all(|[a, b]| a.touches(*b)) {
        return Ok(clips.into());
    }
    // Whatever parts the first two squares lies within a paperclip, and any wider gap between two.
    let within = places.get(1).map_or(Gap::Joint, |second| second.after);
    let groups = || places.chunk_by(|_, next| next.after <= within);
    let is_grouped = groups().any(|group| group.len() == 2) || !odd.is_empty();
    let Some([.., lone]) = groups().find(|group| is_grouped && group.len() % 2 == 1) else { return Ok(clips.into()) };
    let error = Diagnostic::new(format!("the paperclip at {} has only one end", lone.square))
        .because(cause!("complaint-one-end", square = lone.square));
    Err(tokens::point_at(error, text, lone.span.clone())
        .hint(format!("name two squares for each paperclip, as in {}", example(Kind::Cover))))
}
