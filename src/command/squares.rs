//! Squares and paperclips as they are typed on the command line and sent by the page.

use crate::diagnostic::{Diagnostic, Result, printable, quoted};
use crate::storyboard::diagram::{Diagram, Mark};
use crate::tiling::board::{Board, Pair, Square, penny};

const CLIP_FORM: &str = "name two squares side by side, as in 1,1:2,1";
const LABEL_FORM: &str = "give a square and then its words, as in 2,3 \"start here\"";
const MAX_LABEL: usize = 80;

/// The squares in `text`, where `:` and `-` may part them. `what` names the thing that is put there.
pub fn read(text: &str, on: &Diagram, what: &str) -> Result<Vec<Square>> {
    let text = on.general.resolve(text, &on.board)?;
    let is_joint = |at: usize, c: char| c == ':' || (c == '-' && at > 0);
    let parted: String = text.char_indices().map(|(at, c)| if is_joint(at, c) { ' ' } else { c }).collect();
    penny::scan(&parted)?.iter().map(|place| place.on(&on.board, what)).collect()
}

pub fn read_clips(text: &str, on: &Diagram) -> Result<Vec<Pair>> {
    let ends = read(text, on, "paperclip's end")?;
    match ends.as_chunks() {
        (clips, []) => Ok(clips.into()),
        (_, [end, ..]) => {
            Err(Diagnostic::new(format!("the paperclip at {} has only one end", name(on, *end))).hint(CLIP_FORM))
        }
    }
}

/// A label on the one square that `place` names.
pub fn read_label(place: &str, words: &str, on: &Diagram) -> Result<Mark> {
    let refuse = |fault: String, hint: &str| Err(Diagnostic::new(fault).hint(hint));
    match read(place, &without_gaps(on), "label")?[..] {
        _ if words.trim().is_empty() => refuse(format!("the label at {place} has no words"), LABEL_FORM),
        _ if words.chars().count() > MAX_LABEL => {
            refuse(format!("the label at {place} is past the limit of {MAX_LABEL} characters"), "shorten it")
        }
        [square] => Ok(Mark::Label(square, words.trim().chars().map(printable).collect())),
        _ => refuse(format!("a label needs one square, and {} is not one", quoted(place)), LABEL_FORM),
    }
}

/// An arrow from the first square in `text` through the others.
pub fn read_arrow(text: &str, on: &Diagram) -> Result<Mark> {
    let mut squares = read(&text.replace("->", ":").replace(['>', '→'], ":"), &without_gaps(on), "arrow's end")?;
    squares.dedup();
    if squares.len() < 2 {
        let error = Diagnostic::new(format!("the arrow {} has only one end", quoted(text)));
        return Err(error.hint("name where it starts and where it ends, as in 1,1:3,2"));
    }
    Ok(Mark::Arrow(squares))
}

/// For things that may lie on a gap.
fn without_gaps(on: &Diagram) -> Diagram {
    Diagram { board: Board::rectangle(on.board.width(), on.board.height()), ..on.clone() }
}

/// Requires each paperclip to lie on two free squares that share a side.
pub fn check_clips(clips: &[Pair], on: &Diagram) -> Result<()> {
    for (laid, &[a, b]) in clips.iter().enumerate() {
        let end_among = |taken: &[Square]| [a, b].into_iter().find(|end| taken.contains(end));
        let (fault, mend) = if !a.touches(b) {
            ("lies on squares that share no side".into(), CLIP_FORM)
        } else if let Some(end) = end_among(&on.pennies) {
            (format!("lies on the penny at {}", name(on, end)), "move one of them")
        } else if let Some(end) = end_among(clips[..laid].as_flattened()) {
            (format!("overlaps another at {}", name(on, end)), "move one of them")
        } else {
            continue;
        };
        let error = Diagnostic::new(format!("the paperclip from {} to {} {fault}", name(on, a), name(on, b)));
        return Err(error.hint(mend));
    }
    Ok(())
}

/// Two opposite corners, or one of the induction's cases A, B and C.
pub fn read_window(text: &str, on: &Diagram) -> Result<Pair> {
    let (width, height) = (on.board.width(), on.board.height());
    let refuse = |fault| {
        Diagnostic::new(format!("the window {} {fault}", quoted(text))).hint("name two opposite corners, as in 1,1:4,2")
    };
    match ["a", "b", "c"].iter().position(|case| text.eq_ignore_ascii_case(case)) {
        Some(_) if width < 3 => Err(refuse("needs a board of at least three columns")),
        Some(shift) => Ok([Square::new(1 + shift as u16, 1), Square::new(width - 2 + shift as u16, height)]),
        None => read(text, &without_gaps(on), "window's corner")?
            .try_into()
            .map_err(|_| refuse("does not have two corners")),
    }
}

fn name(on: &Diagram, square: Square) -> String {
    let label = |axis, n| on.general.label(axis, n).unwrap_or_default();
    format!("({},{})", label(0, square.x), label(1, square.y))
}
