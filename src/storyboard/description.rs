//! Pictures in words, for a reader who cannot see them.

use super::diagram::{Diagram, Mark, Paint, Step, Symbol, Tag, Tone};
use crate::plain_text::{letter, signed};
use crate::tiling::board::Square;
use crate::wording::{Wording, say};

/// A title and a description of just what `diagram` shows.
pub fn describe(diagram: &Diagram, wording: &Wording) -> (String, String) {
    let title = title(diagram, wording);
    let mut shown = Vec::new();
    if !diagram.pennies.is_empty() {
        let squares = names(diagram, &diagram.pennies, wording);
        shown.push(say!(wording, "diagram-shows-pennies", count = diagram.pennies.len(), squares = squares));
    }
    shown.extend(diagram.marks.iter().filter_map(|mark| describe_mark(diagram, mark, wording)));
    let description = if shown.is_empty() {
        say!(wording, "diagram-empty", title = &title)
    } else {
        say!(wording, "diagram-with", title = &title, shown = wording.all_of(shown))
    };
    (title, description)
}

impl Step {
    /// The key as sentences. Empty if there is no key.
    pub fn key_description(&self, wording: &Wording) -> String {
        let sentences = self.key.iter().map(|(symbol, meaning)| match symbol {
            Symbol::Moment(number) => say!(wording, "diagram-key-moment", number = *number, text = meaning),
            _ => say!(wording, "diagram-key-label", label = meaning),
        });
        sentences.collect::<Vec<_>>().join(" ")
    }
}

fn title(diagram: &Diagram, wording: &Wording) -> String {
    let Diagram { board, general, .. } = diagram;
    if board.is_rectangle() {
        let (width, height) = (general.span(0, 1, board.width()), general.span(1, 1, board.height()));
        say!(wording, "diagram-title-rectangle", width = width, height = height)
    } else {
        say!(wording, "diagram-title-irregular", count = board.size())
    }
}

/// `None` for a mark that draws nothing, or that only decorates another.
fn describe_mark(diagram: &Diagram, mark: &Mark, wording: &Wording) -> Option<String> {
    let description = match mark {
        Mark::Circuit(squares) | Mark::Path(_, squares) | Mark::Band(_, squares) | Mark::Tags(_, squares)
            if squares.is_empty() =>
        {
            return None;
        }
        Mark::Clips(_, clips) | Mark::Wires(clips) if clips.is_empty() => return None,
        Mark::Graph => say!(wording, "diagram-shows-graph"),
        Mark::Circuit(_) => say!(wording, "diagram-shows-circuit"),
        Mark::Lines(_, lines) if lines.is_empty() => return None,
        Mark::Path(..) | Mark::Band(..) | Mark::Lines(..) => say!(wording, "diagram-shows-path"),
        Mark::Clips(..) | Mark::Wires(_) if diagram.general.is_general() => {
            say!(wording, "diagram-shows-uncounted-clips")
        }
        Mark::Clips(_, clips) | Mark::Wires(clips) => say!(wording, "diagram-shows-clips", count = clips.len()),
        Mark::Tags(Tag::Highlight, squares) => {
            say!(wording, "diagram-shows-highlight", squares = names(diagram, squares, wording), count = squares.len())
        }
        Mark::Tags(Tag::Stuck, squares) => {
            say!(wording, "diagram-shows-stuck", squares = names(diagram, squares, wording))
        }
        Mark::LineCounts(_, lines, squares) if !squares.is_empty() => {
            say!(wording, "diagram-shows-paint", label = lines.to_string(), squares = names(diagram, squares, wording))
        }
        Mark::Games(tone, games) if !games.is_empty() => {
            let joined = games.iter().map(|pair| names(diagram, pair, wording)).collect::<Vec<_>>().join("; ");
            let line = if *tone == Tone::Second { "dashed" } else { "solid" };
            say!(wording, "diagram-shows-games", count = games.len(), line = line, pairs = joined)
        }
        Mark::Window([from, to]) => {
            say!(wording, "diagram-shows-window", from = diagram.general.name(*from), to = diagram.general.name(*to))
        }
        Mark::OddRun([from, to]) => {
            let [from, to] = [from, to].map(|end| diagram.general.name(*end));
            let size = if from == to { "single" } else { "several" };
            say!(wording, "diagram-shows-odd-run", from = from, to = to, size = size)
        }
        Mark::Label(square, words) => {
            say!(wording, "diagram-shows-label", words = words, square = diagram.general.name(*square))
        }
        Mark::Arrow(squares) => {
            let (from, to) = (diagram.general.name(*squares.first()?), diagram.general.name(*squares.last()?));
            say!(wording, "diagram-shows-arrow", from = from, to = to)
        }
        Mark::Pieces(_, pieces) if !pieces.is_empty() => say!(wording, "diagram-shows-pieces", count = pieces.len()),
        Mark::Sample(piece) => say!(wording, "diagram-shows-sample", piece = wording.pieces(*piece, 1)),
        Mark::Paint(paint, squares) if !squares.is_empty() => {
            let squares = names(diagram, squares, wording);
            let labeled = |label: String| say!(wording, "diagram-shows-paint", label = label, squares = &squares);
            match *paint {
                Paint::White | Paint::Value(0) => return None,
                Paint::Shaded => say!(wording, "diagram-shows-shaded", squares = &squares),
                Paint::Color { color, .. } => labeled(letter(color).into()),
                Paint::Value(value) => labeled(signed(value)),
            }
        }
        _ => return None,
    };
    Some(description)
}

fn names(diagram: &Diagram, squares: &[Square], wording: &Wording) -> String {
    wording.all_of(squares.iter().map(|&square| diagram.general.name(square)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Unlimited;
    use crate::storyboard;
    use crate::tiling::board::Board;
    use crate::tiling::proof::Map;
    use crate::tiling::solve::circuit;

    #[test]
    fn an_empty_mark_is_not_described() {
        let (board, wording) = (Board::rectangle(4, 4), Wording::default());
        let map = storyboard::map(&Map::new(&board, &[Square::new(2, 2)]).unwrap(), &board, &wording);
        assert_eq!(describe(&map.diagram, &wording).1, "4 × 4 board, with a penny on (2,2).");

        let marks = [Mark::Clips(Tone::Plain, Vec::new()), Mark::Tags(Tag::Stuck, Vec::new())];
        let bare = Diagram::new(&Board::from_rows("##/#."), marks);
        assert_eq!(describe(&bare, &wording).1, "Board of 3 squares, empty.");
    }

    #[test]
    fn each_line_of_a_key_ends_in_one_period() {
        let (board, wording) = (Board::rectangle(2, 2), Wording::default());
        let steps = storyboard::circuit(&board, &circuit::search(&board, &Unlimited).unwrap(), &wording);
        let keys: Vec<String> = steps.iter().map(|step| step.key_description(&wording)).collect();
        assert_eq!(keys[..2], ["2 dark squares. 2 light squares.", ""]);
        assert!(keys[2].starts_with("Start at the top left. Go right"), "{}", keys[2]);
    }
}
