//! Finds an obstruction that is small enough to see.
//!
//! Take a bare square that no sliding can cover, and every square that sliding can leave bare in its
//! place. Their neighbors are one fewer, and any one of them can be the bare one, so none can be
//! dropped. Which such *tree* turns up depends on the layout, so many are tried.

use super::layout::Layout;
use crate::board::Board;

/// Roughly the squares visited for each size of tree or ball. A count, so that the answer never varies.
const EFFORT: usize = 40_000;

/// The slots of the smallest obstruction found. `largest` is a maximum matching that is no cover.
pub fn smallest(free: &Board, largest: &Layout) -> Vec<usize> {
    let bare: Vec<usize> = largest.bare().collect();
    let mut tree = Tree::new(free);
    let mut best = smallest_tree(&mut tree, largest, &bare);

    // Every obstruction holds a bare square, and small ones sit in corners, where neighbors are few.
    let neighbors = |&slot: &usize| largest.around(slot).into_iter().filter(|&next| largest.is_square(next)).count();
    let mut seeds: Vec<usize> = best.iter().copied().take(EFFORT).filter(|slot| neighbors(slot) < 4).collect();
    seeds.sort_by_key(neighbors);
    seeds.splice(0..0, bare.into_iter().take(EFFORT));

    let mut balls = Balls { layout: Layout::empty(free), inside: vec![false; free.slots().len()], tree };
    for size in [16, 64, 256, 1024, 4096] {
        let limit = balls.tree.work + EFFORT;
        for &seed in &seeds {
            // A lone square is always bare, so the trees have found it, and two is the next best.
            if best.len() <= 2 || balls.tree.work > limit {
                break;
            }
            if let Some(found) = balls.grow(seed, size, limit).filter(|found| found.len() < best.len()) {
                best = found;
            }
        }
        if size >= free.size() {
            break;
        }
    }
    best
}

/// Raises the size allowed in steps, so that one huge tree is not walked before many small ones.
fn smallest_tree(tree: &mut Tree, largest: &Layout, bare: &[usize]) -> Vec<usize> {
    let by_color: [Vec<usize>; 2] = [0, 1].map(|parity| bare.iter().copied().filter(|s| s % 2 == parity).collect());
    let mut best = Vec::new();
    let mut limit = 4;
    while best.is_empty() {
        let tries = (largest_effort(bare) / limit).max(1);
        for &root in by_color.iter().flat_map(|roots| roots.iter().take(tries)) {
            if let Growth::Stuck = tree.grow(largest, root, if best.is_empty() { limit } else { best.len() - 1 }) {
                best = tree.squares.iter().map(|&(slot, _)| slot as usize).collect();
            }
        }
        limit *= 8;
    }
    best
}

/// Enough to give every bare square one small try.
fn largest_effort(bare: &[usize]) -> usize {
    (4 * bare.len()).max(8 * EFFORT)
}

/// A breadth-first search along alternating paths.
struct Tree {
    /// Squares of the root's color, each with the place in this list of the one it was reached from.
    squares: Vec<(u32, u32)>,
    reached: Vec<bool>,
    work: usize,
}

enum Growth {
    /// The squares of the tree are an obstruction.
    Stuck,
    TooLarge,
    /// The square at place `from` in the tree has the bare neighbor `to`.
    Escape {
        from: usize,
        to: usize,
    },
}

impl Tree {
    fn new(free: &Board) -> Self {
        Self { squares: Vec::new(), reached: vec![false; free.slots().len()], work: 0 }
    }

    fn grow(&mut self, layout: &Layout, root: usize, limit: usize) -> Growth {
        self.squares.drain(..).for_each(|(slot, _)| self.reached[slot as usize] = false);
        self.squares.push((root as u32, 0));
        let mut from = 0;
        while let Some(&(slot, _)) = self.squares.get(from) {
            if self.squares.len() > limit {
                return Growth::TooLarge;
            }
            self.work += 1;
            for to in layout.around(slot as usize) {
                if layout.is_bare(to) {
                    return Growth::Escape { from, to };
                }
                if let Some(next) = layout.partner(to)
                    && !std::mem::replace(&mut self.reached[next], true)
                {
                    self.squares.push((next as u32, from as u32));
                }
            }
            from += 1;
        }
        Growth::Stuck
    }

    /// Slides the paperclips between the root and an escape, which covers both.
    fn slide(&self, layout: &mut Layout, mut from: usize, to: usize) {
        let mut spare = Some(to);
        while let Some(to) = spare {
            let (slot, parent) = self.squares[from];
            spare = layout.partner(slot as usize);
            layout.lay(slot as usize, to);
            from = parent as usize;
        }
    }
}

/// Covers the squares of one color outward from a seed, on an otherwise empty board.
struct Balls {
    layout: Layout,
    inside: Vec<bool>,
    tree: Tree,
}

impl Balls {
    /// The tree of the first square that cannot be covered, which lies wholly inside the ball.
    fn grow(&mut self, seed: usize, size: usize, work_limit: usize) -> Option<Vec<usize>> {
        let mut ball = vec![seed];
        self.inside[seed] = true;
        let (mut head, mut found) = (0, None);
        while head < ball.len().min(size) && self.tree.work <= work_limit {
            let slot = ball[head];
            head += 1;
            if slot % 2 == seed % 2 {
                let Growth::Escape { from, to } = self.tree.grow(&self.layout, slot, usize::MAX) else {
                    found = Some(self.tree.squares.iter().map(|&(slot, _)| slot as usize).collect());
                    break;
                };
                self.tree.slide(&mut self.layout, from, to);
            }
            for next in self.layout.around(slot) {
                if self.layout.is_square(next) && !std::mem::replace(&mut self.inside[next], true) {
                    ball.push(next);
                }
            }
        }
        for slot in ball {
            self.inside[slot] = false;
            self.layout.lift(slot);
        }
        found
    }
}
