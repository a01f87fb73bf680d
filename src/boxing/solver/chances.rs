//! Which pairs of moves in a round are worth searching, judged by the bounds on their outcomes alone.
//!
//! Knows nothing about where the bounds come from.

use super::prospects::MOST_MOVES;

/// The outcomes that each pair of moves allows, from both players' sides.
#[derive(Default)]
pub struct Chances {
    /// For each player and move, bit `reply` is set if a draw or better is certain, and bit `8 + reply` if a win is.
    certain: [[u16; MOST_MOVES]; 2],
    /// Likewise for what is possible.
    possible: [[u16; MOST_MOVES]; 2],
}

impl Chances {
    /// Notes the first player's least and greatest final lead after a pair of moves.
    #[inline]
    pub fn note(&mut self, row: usize, column: usize, [least, most]: [i32; 2]) {
        let bits = |lead: i32| u16::from(lead >= 0) | u16::from(lead > 0) << 8;
        self.certain[0][row] |= bits(least) << column;
        self.possible[0][row] |= bits(most) << column;
        self.certain[1][column] |= bits(-most) << row;
        self.possible[1][column] |= bits(-least) << row;
    }

    /// The replies to a move of the first player that leave the outcome in doubt, one bit each.
    pub fn open(&self, row: usize) -> u8 {
        let [draws, wins] = (self.certain[0][row] ^ self.possible[0][row]).to_le_bytes();
        draws | wins
    }

    /// The first player's outcome, -1, 0 or 1, if it is beyond doubt.
    pub fn outcome(&self, row: usize, column: usize) -> Option<i32> {
        let certain = i32::from(self.certain[0][row] >> column);
        (self.open(row) >> column & 1 == 0).then_some((certain & 1) + (certain >> 8 & 1) - 1)
    }

    /// Each player's moves, one bit each, less those that at best do what another is certain to. Dropping these leaves
    /// the value as it was.
    #[inline]
    pub fn contenders(&self, counts: [usize; 2]) -> [u8; 2] {
        let mut live = [((1u16 << counts[0]) - 1) as u8, ((1u16 << counts[1]) - 1) as u8];
        let mut player = 0;
        let mut unchecked = 2;
        while unchecked > 0 {
            let before = live[player];
            let replies = u16::from(live[1 - player]) * 0x0101;
            for index in members(before) {
                let hopes = self.possible[player][index] & replies;
                let betters = (0..MOST_MOVES)
                    .fold(0, |set, other| set | u8::from(hopes & !self.certain[player][other] == 0) << other);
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
