//! Finds every square that a cover can leave bare, from one largest layout of paperclips.

use super::matching::{self, Layout};
use crate::tiling::board::{Board, Color, Pair, Square};
use crate::tiling::certificate::{Evidence, Flaw, LastPenny};

/// Who wins with one more penny on each square of `free`.
pub fn decide(free: &Board) -> Result<LastPenny, Flaw> {
    let layout = matching::largest(free);
    let bare: Vec<Square> = layout.bare().map(|slot| free.square_at(slot)).collect();
    let mut evidence = Evidence::default();
    if let [only] = bare[..] {
        evidence.cover = Some((only, layout.clips(free)));
    }
    for color in [Color::Dark, Color::Light] {
        // With no square bare, one more penny upsets the colors.
        evidence.crowds.push(free.squares().filter(|square| square.color() == color).collect());
        let (reached, slides) = slide_from(bare.iter().copied().filter(|it| it.color() == color), free, &layout);
        // These outnumber their neighbors by as many of them as are bare.
        evidence.crowds.push(reached);
        if evidence.cover.is_some() {
            evidence.slides.extend(slides);
        }
    }
    LastPenny::check(free, evidence)
}

/// The squares that sliding can leave bare in place of `bare`, and the slides that first reach them.
fn slide_from(bare: impl Iterator<Item = Square>, free: &Board, layout: &Layout) -> (Vec<Square>, Vec<Pair>) {
    let (mut reached, mut slides) = (Vec::from_iter(bare), Vec::new());
    let (mut is_reached, mut head) = (vec![false; free.slots().len()], 0);
    while let Some(&square) = reached.get(head) {
        for pivot in free.neighbors(square) {
            if let Some(next) = layout.partner(free.slot(pivot))
                && !std::mem::replace(&mut is_reached[next], true)
            {
                reached.push(free.square_at(next));
                slides.push([square, pivot]);
            }
        }
        head += 1;
    }
    (reached, slides)
}

#[test]
fn every_square_agrees_with_brute_force() {
    use super::samples::{Random, covers_by_brute_force};
    let (mut random, mut won) = (Random::new(3), 0);
    for round in 0..1500 {
        let free = random.scatter(1 + round % 6, 1 + round % 5, 0.85);
        let coverable = |&square: &Square| !covers_by_brute_force(&free.without(&[square])).is_empty();
        let (wins, losses): (Vec<_>, Vec<_>) = free.squares().partition(coverable);
        let decided = decide(&free).unwrap();
        assert_eq!((decided.paperclips_win(), decided.pennies_win()), (&wins[..], &losses[..]), "{free}");
        won += usize::from(wins.len() > 1);
    }
    assert!(won > 200, "{won}");
}
