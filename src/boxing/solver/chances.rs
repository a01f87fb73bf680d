//! Which pairs of moves in a round are worth searching, judged by the bounds on their outcomes alone.
//!
//! Knows nothing about where the bounds come from.

use super::prospects::MOST_MOVES;

/// The outcomes that each pair of moves allows the first player.
#[derive(Default)]
pub struct Chances {
    /// For each move, four bytes with a bit for each reply: a draw or better is certain, a win is certain, a draw or
    /// better is possible, a win is possible.
    rows: [u32; MOST_MOVES],
    /// The same for each reply, with a bit for each move.
    columns: [u32; MOST_MOVES],
}

/// The first bit of each byte.
const FIRSTS: u32 = 0x0101_0101;

impl Chances {
    /// Notes the first player's least and greatest final lead after a pair of moves.
    #[inline]
    pub fn note(&mut self, row: usize, column: usize, [least, most]: [i32; 2]) {
        let bits = u32::from_le_bytes([(least >= 0).into(), (least > 0).into(), (most >= 0).into(), (most > 0).into()]);
        self.rows[row] |= bits << column;
        self.columns[column] |= bits << row;
    }

    /// The first player's worst and best outcome, each -1, 0 or 1.
    #[inline]
    pub fn outcomes(&self, row: usize, column: usize) -> [i32; 2] {
        let [sure_draw, sure_win, draw, win] = (self.rows[row] >> column & FIRSTS).to_le_bytes();
        [i32::from(sure_draw + sure_win) - 1, i32::from(draw + win) - 1]
    }

    /// Each player's moves, one bit each, less those that at best do what another is certain to. Dropping these leaves
    /// the value as it was.
    #[inline]
    pub fn contenders(&self, counts: [usize; 2]) -> [u8; 2] {
        let (mut certain, mut possible) = ([[0; MOST_MOVES]; 2], [[0; MOST_MOVES]; 2]);
        for index in 0..MOST_MOVES {
            // The second player is sure of a draw where the first cannot win, and so on.
            let (first, second) = (self.rows[index], !self.columns[index].swap_bytes());
            (certain[0][index], possible[0][index]) = (first as u16, (first >> 16) as u16);
            (certain[1][index], possible[1][index]) = (second as u16, (second >> 16) as u16);
        }
        let mut live = [((1u16 << counts[0]) - 1) as u8, ((1u16 << counts[1]) - 1) as u8];
        let mut player = 0;
        let mut unchecked = 2;
        while unchecked > 0 {
            let before = live[player];
            let replies = u16::from(live[1 - player]) * 0x0101;
            for index in members(before) {
                let hopes = possible[player][index] & replies;
                let betters =
                    (0..MOST_MOVES).fold(0, |set, other| set | u8::from(hopes & !certain[player][other] == 0) << other);
                live[player] &= !(u8::from(betters & live[player] & !(1 << index) != 0) << index);
            }
            unchecked = if live[player] == before { unchecked - 1 } else { 1 };
            player = 1 - player;
        }
        live
    }
}

/// The places of the set bits, in order.
pub fn members(mut set: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}
