//! The two bounds on a margin, packed into one byte. Packing may widen them, but never narrows them.
//!
//! Five bits hold one bound, and three say where the other is. Knows nothing about what is bounded.

/// How a margin of 0 is written. Every vector instruction set can compare unsigned bytes.
pub const LEVEL: u8 = 128;

/// A lead and a margin that cancel are made in 15 rounds between them, so neither is larger than this.
const REACH: u8 = 15;

/// Stands for no bound at all, and is still past `REACH` after a round's points.
const BOUNDLESS: u8 = 40;

/// The swing of a knockout. It carries any margin past `REACH`, and none out of its byte.
pub const DECISIVE: i8 = 64;

/// What the five bits count from. When they are 0, there is no lower bound.
const BASE: u8 = LEVEL - REACH - 1;

/// The three bits are the gap from the lower bound to the upper, or one of these.
const ONLY_LEAST: u8 = 6;
const ONLY_MOST: u8 = 7;

#[inline(always)]
pub fn pack(least: u8, most: u8) -> u8 {
    let (least, most) = (least.saturating_sub(BASE).min(2 * REACH + 1), most.saturating_sub(BASE).max(1));
    let gap = most.wrapping_sub(least);
    if most > 2 * REACH + 1 {
        least << 3 | ONLY_LEAST
    } else if least == 0 || gap >= ONLY_LEAST {
        most << 3 | ONLY_MOST
    } else {
        least << 3 | gap
    }
}

#[inline(always)]
pub const fn least(packed: u8) -> u8 {
    if (packed & 7 == ONLY_MOST) | (packed >> 3 == 0) { LEVEL - BOUNDLESS } else { BASE + (packed >> 3) }
}

#[inline(always)]
pub const fn most(packed: u8) -> u8 {
    let gap = if packed & 7 == ONLY_MOST { 0 } else { packed & 7 };
    if gap == ONLY_LEAST { LEVEL + BOUNDLESS } else { BASE + (packed >> 3) + gap }
}

/// Both bounds of each byte, as signed margins.
pub static UNPACKED: [[i8; 2]; 256] = {
    let mut table = [[0; 2]; 256];
    let mut packed = 0;
    while packed < table.len() {
        table[packed] = [least(packed as u8).wrapping_sub(LEVEL) as i8, most(packed as u8).wrapping_sub(LEVEL) as i8];
        packed += 1;
    }
    table
};

#[test]
fn packing_never_narrows_the_bounds_and_keeps_close_ones() {
    for (low, high) in (-104..=104).flat_map(|low| (low..=104).map(move |high| (low, high))) {
        let packed = pack(LEVEL.wrapping_add_signed(low), LEVEL.wrapping_add_signed(high));
        let [least, most] = UNPACKED[usize::from(packed)];
        assert!((least <= low || least == -40) && (most >= high || most == 40), "{low} to {high}");
        if low >= -15 && high <= 15 && high - low <= 5 {
            assert_eq!([least, most], [low, high]);
        }
    }
}
