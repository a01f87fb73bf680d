//! The answer to a pupil's coloring: its counting argument, or the pieces that escape it.

use super::coloring;
use super::marks::diagram;
use crate::plain_text::letter;
use crate::storyboard::diagram::{Finish, Mark, Paint, Step};
use crate::tiling::board::Board;
use crate::tiling::piece::coloring::{Colors, Escape, Judgment, Kind};
use crate::tiling::piece::{Piece, Placement};
use crate::tiling::proof::Game;
use crate::wording::{Wording, say};

pub fn judgment(game: &Game, piece: Piece, colors: &Colors, judgment: &Judgment, wording: &Wording) -> Vec<Step> {
    let step = |name, title: String, caption: String, pieces: Vec<Placement>| {
        let outlines = (!pieces.is_empty()).then_some(Mark::Pieces(Finish::Clear, pieces));
        Step::new(name, title, caption, diagram(game, piece, lettered(&game.board, colors).chain(outlines)))
    };
    match judgment {
        Judgment::Proves(proof) => {
            let mut steps = coloring::steps(game, proof, wording);
            // The pupil has colored the board, so that step is news only if it gives the colors numbers.
            steps.retain(|step| step.name != "color" || !proof.counting.is_plain());
            steps
        }
        Judgment::NoMixAddsUp(census) => {
            vec![step("no-mix", wording.cover_headline(Some(false)), wording.no_mix(census), Vec::new())]
        }
        Judgment::Unknown => {
            vec![step("unknown", wording.cover_headline(None), say!(wording, "own-coloring-unknown"), Vec::new())]
        }
        Judgment::Escapes(escape) => {
            let culprit = escape.culprit.map(|index| &escape.census.kinds[index]).map(|kind| {
                let caption =
                    say!(wording, "own-coloring-culprit", piece = wording.pieces(piece, 1), colors = under(kind));
                step("culprit", say!(wording, "own-coloring-culprit-title"), caption, apart([kind]))
            });
            let examples = apart(mixed(escape).map(|(kind, _)| kind));
            let mix = step("mix", say!(wording, "own-coloring-mix-title"), mix_in_words(escape, wording), examples);
            culprit.into_iter().chain([mix]).collect()
        }
    }
}

fn lettered<'a>(board: &'a Board, colors: &'a Colors) -> impl Iterator<Item = Mark> + 'a {
    (0..colors.count()).filter_map(|color| {
        let squares: Vec<_> = board.squares().filter(|&square| colors.of(square) == color).collect();
        (!squares.is_empty()).then_some(Mark::Paint(Paint::color(color), squares))
    })
}

/// Each kind that the mix uses, and how often.
fn mixed(escape: &Escape) -> impl Iterator<Item = (&Kind, usize)> {
    escape.census.kinds.iter().zip(escape.mix.iter().copied()).filter(|&(_, times)| times > 0)
}

fn mix_in_words(escape: &Escape, wording: &Wording) -> String {
    let used = escape.census.totals.iter().enumerate().filter(|&(_, &count)| count > 0);
    let total = |(color, &count): (usize, &usize)| {
        say!(wording, "own-coloring-total", count = count, color = letter(color).to_string())
    };
    let part = |(kind, count): (&Kind, usize)| say!(wording, "own-coloring-part", count = count, colors = under(kind));
    let (totals, mix) = (wording.all_of(used.map(total)), wording.all_of(mixed(escape).map(part)));
    say!(wording, "own-coloring-mix", count = escape.census.pieces(), totals = totals, mix = mix)
}

/// "AAB".
fn under(kind: &Kind) -> String {
    kind.colors.iter().map(|&color| letter(color)).collect()
}

/// One piece of each kind that there is room for, the rarest first. They touch only if they must.
fn apart<'a>(kinds: impl IntoIterator<Item = &'a Kind>) -> Vec<Placement> {
    let mut kinds: Vec<&Kind> = kinds.into_iter().collect();
    kinds.sort_by_key(|kind| kind.placements.len());
    let mut chosen: Vec<Placement> = Vec::new();
    for kind in kinds {
        let taken = chosen.concat();
        let keeps_off = |gap| {
            let is_clear = |squares: &&Placement| squares.iter().all(|a| taken.iter().all(|&b| a.distance(b) > gap));
            kind.placements.iter().find(is_clear)
        };
        chosen.extend(keeps_off(1).or_else(|| keeps_off(0)).cloned());
    }
    chosen
}
