//! Two pennies on one color of a board with two rows: the paperclips that they force, and the row that fails.

use super::diagram::{Mark, Tag, Tone};
use crate::tiling::board::{Board, Square};

/// `None` for any other game.
///
/// The columns to the left of both pennies hold an even number of squares, so the square beside the left penny must
/// pair to the right. That forces the next paperclip, in the other row, and so on up to the other penny.
pub fn forced_clips(board: &Board, pennies: &[Square]) -> Option<Vec<Mark>> {
    let &[a, b] = pennies else { return None };
    if !board.is_rectangle() || board.height() != 2 || a.color() != b.color() {
        return None;
    }
    let (left, right) = if a.x < b.x { (a, b) } else { (b, a) };
    let start = |x: u16| Square::new(x, if Square::new(x, 1).color() == left.color() { 2 } else { 1 });
    let clips = (left.x..right.x - 1).map(|x| [start(x), Square::new(x + 1, start(x).y)]).collect();
    let left_over = Square::new(right.x - 1, right.y);
    let first = Square::new(if left.y == right.y { left.x + 1 } else { left.x }, right.y);
    Some(vec![
        Mark::Clips(Tone::Plain, clips),
        Mark::Tags(Tag::LeftOver, vec![left_over]),
        Mark::OddRun([first, left_over]),
    ])
}

#[test]
fn each_paperclip_is_the_only_one_left_and_an_odd_run_ends_at_the_other_penny() {
    let board = Board::rectangle(9, 2);
    let games = board.squares().flat_map(|a| board.squares().filter(move |&b| a != b).map(move |b| [a, b]));
    for pennies in games {
        let Some(marks) = forced_clips(&board, &pennies) else {
            assert_ne!(pennies[0].color(), pennies[1].color());
            continue;
        };
        let [Mark::Clips(_, clips), Mark::Tags(_, left_over), Mark::OddRun([first, last])] = &marks[..] else {
            panic!()
        };
        let edge = pennies[0].x.min(pennies[1].x);
        let mut taken = pennies.to_vec();
        let partners = |square, taken: &[Square]| -> Vec<Square> {
            board.neighbors(square).filter(|it| it.x >= edge && !taken.contains(it)).collect()
        };
        for &[from, to] in clips {
            assert_eq!(partners(from, &taken), [to], "{pennies:?}");
            taken.extend([from, to]);
        }
        assert!(!taken.contains(last) && partners(*last, &taken).is_empty() && left_over == &[*last], "{pennies:?}");
        assert!((last.x - first.x).is_multiple_of(2) && first.y == last.y, "{pennies:?}");
    }
}
