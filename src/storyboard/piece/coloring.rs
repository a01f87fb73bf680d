//! The proof by coloring: color the board, see what any one piece covers, count, and conclude.

use std::cmp::Reverse;

use super::examples;
use super::marks::{diagram, good_try, painted, paints};
use crate::plain_text::{letter, signed};
use crate::storyboard::diagram::{Finish, Mark, Paint, Step, Symbol, Tag, Tone};
use crate::tiling::board::Square;
use crate::tiling::piece::coloring::{ColoringProof, Pattern, Rule};
use crate::tiling::proof::Game;
use crate::wording::{Wording, say};

/// A key to more numbers than this would be longer than the proof.
const MOST_IN_THE_KEY: usize = 8;

pub fn steps(game: &Game, proof: &ColoringProof, wording: &Wording) -> Vec<Step> {
    let piece = proof.census.piece;
    if proof.counting.rule == Rule::Area {
        return vec![conclusion(game, proof, Vec::new(), wording.coloring_reason(proof), wording)];
    }
    let counted = counted(game, proof);
    if proof.pattern == Pattern::Stranded {
        let diagram = diagram(game, piece, [Mark::Tags(Tag::LeftOver, counted)]);
        return vec![Step::new(
            "stranded",
            say!(wording, "pieces-stranded-title"),
            wording.coloring_reason(proof),
            diagram,
        )];
    }
    let colors = painted(&game.board, proof);
    let over_colors = |mark: Option<Mark>| diagram(game, piece, colors.iter().cloned().chain(mark));
    let way = if proof.counting.is_plain() { "count" } else { "add" };

    let numbers = if proof.pattern == Pattern::Weights { way } else { "count" };
    let title = say!(wording, "pieces-color-title", way = numbers);
    let color = Step::new("color", title, wording.pattern(proof), over_colors(None));

    let examples = Mark::Pieces(Finish::Clear, examples::choose(&game.board, proof));
    let title = say!(wording, "pieces-rule-title");
    let rule = Step::new("one-piece", title, wording.any_one_piece(proof), over_colors(Some(examples)));

    let badges = proof.counting.is_plain().then_some(Mark::Count(Tone::Plain, counted));
    let title = say!(wording, "pieces-count-title", way = way);
    let mut count = Step::new("count", title, wording.board_total(proof), over_colors(badges));
    count.key = key(proof, wording);

    vec![color, rule, count, conclusion(game, proof, colors, wording.contradiction(proof), wording)]
}

/// The free squares that are worth 1, in reading order.
fn counted(game: &Game, proof: &ColoringProof) -> Vec<Square> {
    let is_counted = |&square: &Square| proof.counting.values[proof.colors.of(square)] == 1;
    let mut squares: Vec<Square> = game.free.squares().filter(is_counted).collect();
    squares.sort_by_key(|square| Reverse(square.y));
    squares
}

/// How many free squares have each color.
fn key(proof: &ColoringProof, wording: &Wording) -> Vec<(Symbol, String)> {
    let used = paints(proof).into_iter().zip(&proof.census.totals).filter(|&(_, &count)| count > 0);
    let entry = |(paint, &count): (Paint, &usize)| {
        let meaning = match paint {
            Paint::Value(0) => return None,
            Paint::Value(value @ ..0) => format!("{count} × ({}) = {}", signed(value), signed(value * count as i64)),
            Paint::Value(value) => format!("{count} × {} = {}", signed(value), signed(value * count as i64)),
            Paint::White => say!(wording, "pieces-squares", count = count, number = count, what = "white", colors = ""),
            Paint::Shaded => {
                say!(wording, "pieces-squares", count = count, number = count, what = "shaded", colors = "")
            }
            Paint::Color { color, .. } => {
                let colors = letter(color).to_string();
                say!(wording, "pieces-squares", count = count, number = count, what = "lettered", colors = colors)
            }
        };
        Some((Symbol::Paint(paint), meaning))
    };
    let key: Vec<_> = used.filter_map(entry).collect();
    if key.len() > MOST_IN_THE_KEY { Vec::new() } else { key }
}

/// The last words, over a try that fails.
fn conclusion(game: &Game, proof: &ColoringProof, mut marks: Vec<Mark>, caption: String, wording: &Wording) -> Step {
    let piece = proof.census.piece;
    // On a colored board, the colors of the bare squares must show.
    let (finish, tag) = if marks.is_empty() { (Finish::Varied, Tag::LeftOver) } else { (Finish::Crowded, Tag::Bare) };
    let mut key = Vec::new();
    if let Some((tried, bare)) = good_try(&game.free, piece, finish, tag) {
        marks.extend(tried);
        key.push((Symbol::Tag(tag), say!(wording, "pieces-try-key", count = bare)));
    }
    Step { key, ..Step::new("conclusion", wording.cover_headline(Some(false)), caption, diagram(game, piece, marks)) }
}
