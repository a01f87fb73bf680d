//! One certificate for a whole map: who wins with one more penny on each free square.
//!
//! A cover or an obstruction for each square would take a pass over the board each. These share their evidence.

use std::collections::HashMap;

use super::flaw::{Flaw, require, require_distinct};
use super::verdict::Tiling;
use crate::tiling::board::{Board, Pair, Square};

/// What a solver puts forward.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// A square, and a cover of all the others.
    pub cover: Option<(Square, Vec<Pair>)>,
    /// A square already shown bare, and the neighbor whose paperclip swings round to cover it.
    pub slides: Vec<Pair>,
    /// Sets of squares, each of one color.
    pub crowds: Vec<Vec<Square>>,
}

/// The free squares, parted by who wins with the last penny there. Both lists run row by row from the lower left.
///
/// *Paperclips win* on the cover's bare square, and on each square that a slide bares. The bared squares are all of
/// one color and none is bared twice, so the slides that lead to any of them move different paperclips, and can be
/// made one after another.
///
/// *Pennies win* where, with the penny down, some crowd still has fewer free neighbors than members.
#[derive(Clone, Debug)]
pub struct LastPenny {
    paperclips_win: Vec<Square>,
    pennies_win: Vec<Square>,
}

impl LastPenny {
    /// Checks `evidence` against `free`, the board less the other pennies. It must settle every square.
    pub fn check(free: &Board, evidence: Evidence) -> Result<Self, Flaw> {
        let is_bared = bared(free, evidence.cover, &evidence.slides)?;
        let crowds: Vec<Crowd> = evidence.crowds.iter().map(|it| Crowd::new(free, it)).collect::<Result<_, _>>()?;
        let (paperclips_win, pennies_win): (Vec<_>, Vec<_>) = free.squares().partition(|&s| is_bared[free.slot(s)]);
        for &square in &pennies_win {
            let is_stuck = crowds.iter().any(|crowd| crowd.is_short_without(free.slot(square)));
            require(is_stuck, || format!("nothing shows who wins on {square}"))?;
        }
        Ok(Self { paperclips_win, pennies_win })
    }

    pub fn paperclips_win(&self) -> &[Square] {
        &self.paperclips_win
    }

    pub fn pennies_win(&self) -> &[Square] {
        &self.pennies_win
    }
}

/// For each slot, whether the cover or a slide leaves it bare.
fn bared(free: &Board, cover: Option<(Square, Vec<Pair>)>, slides: &[Pair]) -> Result<Vec<bool>, Flaw> {
    let (mut is_bared, mut other_end) = (vec![false; free.slots().len()], HashMap::new());
    if let Some((bare, clips)) = cover {
        require_distinct(free, &[bare])?;
        let tiling = Tiling::check(&free.without(&[bare]), clips)?;
        other_end.extend(tiling.clips().iter().flat_map(|&[a, b]| [(a, b), (b, a)]));
        is_bared[free.slot(bare)] = true;
    }
    for &[bare, pivot] in slides {
        require(free.contains(bare) && is_bared[free.slot(bare)], || format!("{bare} has not been left bare"))?;
        require(bare.touches(pivot), || format!("{bare} and {pivot} share no side"))?;
        let &next = other_end.get(&pivot).ok_or_else(|| Flaw(format!("{pivot} is under no paperclip")))?;
        require(!std::mem::replace(&mut is_bared[free.slot(next)], true), || format!("{next} is left bare twice"))?;
    }
    Ok(is_bared)
}

struct Crowd {
    /// For each slot, 1 for a member, -1 for a free neighbor, and else 0.
    weights: Vec<i32>,
    /// Members less neighbors.
    surplus: i32,
}

impl Crowd {
    fn new(free: &Board, members: &[Square]) -> Result<Self, Flaw> {
        require_distinct(free, members)?;
        require(members.windows(2).all(|w| w[0].color() == w[1].color()), || "the squares are of both colors".into())?;
        let mut weights = vec![0; free.slots().len()];
        for &member in members {
            weights[free.slot(member)] = 1;
            for neighbor in free.neighbors(member) {
                weights[free.slot(neighbor)] = -1;
            }
        }
        Ok(Self { surplus: weights.iter().sum(), weights })
    }

    fn is_short_without(&self, slot: usize) -> bool {
        self.surplus - self.weights[slot] > 0
    }
}

#[test]
fn forged_evidence_is_rejected() {
    use super::flaw::squares;
    let pairs = |ends: &[(u16, u16)]| squares(ends).as_chunks().0.to_vec();
    let sound = Evidence {
        cover: Some((Square::new(1, 1), pairs(&[(2, 1), (3, 1), (4, 1), (5, 1)]))),
        slides: pairs(&[(1, 1), (2, 1), (3, 1), (4, 1)]),
        crowds: vec![squares(&[(1, 1), (3, 1), (5, 1)])],
    };
    let check = |evidence| LastPenny::check(&Board::from_rows("#####"), evidence);
    assert_eq!(check(sound.clone()).unwrap().pennies_win(), squares(&[(2, 1), (4, 1)]));

    let slides = |ends| Evidence { slides: pairs(ends), ..sound.clone() };
    let crowd = |members| Evidence { crowds: vec![squares(members)], ..sound.clone() };
    let cover = |x, ends| Evidence { cover: Some((Square::new(x, 1), pairs(ends))), ..sound.clone() };
    for (forged, flaw) in [
        (slides(&[(1, 1), (2, 1)]), "nothing shows who wins on (5,1)"),
        (slides(&[(3, 1), (4, 1)]), "(3,1) has not been left bare"),
        (slides(&[(1, 1), (3, 1)]), "(1,1) and (3,1) share no side"),
        (slides(&[(1, 1), (1, 2)]), "(1,2) is under no paperclip"),
        (slides(&[(1, 1), (2, 1), (3, 1), (2, 1)]), "(3,1) is left bare twice"),
        (crowd(&[(1, 1)]), "nothing shows who wins on (4,1)"),
        (crowd(&[(1, 1), (2, 1)]), "the squares are of both colors"),
        (crowd(&[(1, 1), (1, 1)]), "(1,1) is used twice"),
        (cover(1, &[(2, 1), (3, 1)]), "2 of 4 squares are used"),
        (cover(9, &[]), "(9,1) is not a free square"),
        (Evidence { cover: None, slides: Vec::new(), ..sound.clone() }, "nothing shows who wins on (1,1)"),
    ] {
        assert_eq!(check(forged).unwrap_err().0, flaw);
    }
}
