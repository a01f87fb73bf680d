//! The two bounds on a margin, packed into one byte, for sixteen margins at once.
//!
//! Packing may widen them, but never narrows them. Five bits hold one bound, and three say where the other is.
//! Knows nothing about what is bounded.

use std::sync::LazyLock;

use wide::u8x16;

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

/// The most that they hold.
const TOP: u8 = 2 * REACH + 1;

/// The three bits are the gap from the lower bound to the upper, or one of these.
const ONLY_LEAST: u8 = 6;
const ONLY_MOST: u8 = 7;

#[inline(always)]
pub fn pack(least: u8x16, most: u8x16) -> u8x16 {
    let all = u8x16::splat;
    let (least, most) = (least.saturating_sub(all(BASE)).min(all(TOP)), most.saturating_sub(all(BASE)).max(all(1)));
    let gap = most - least;
    let is_far = least.simd_eq(all(0)) | gap.simd_ge(all(ONLY_LEAST));
    let bounded = is_far.select(most << 3 | all(ONLY_MOST), least << 3 | gap);
    most.simd_le(all(TOP)).select(bounded, least << 3 | all(ONLY_LEAST))
}

/// The least and the most.
#[inline(always)]
pub fn unpack(packed: u8x16) -> [u8x16; 2] {
    let all = u8x16::splat;
    let (held, gap): (u8x16, _) = (packed >> 3, packed & all(7));
    let (bound, is_only_most) = (all(BASE) + held, gap.simd_eq(all(ONLY_MOST)));
    let least = (is_only_most | held.simd_eq(all(0))).select(all(LEVEL - BOUNDLESS), bound);
    let most = gap.simd_eq(all(ONLY_LEAST)).select(all(LEVEL + BOUNDLESS), bound + (gap & !is_only_most));
    [least, most]
}

/// Both bounds of each byte, as signed margins.
pub static UNPACKED: LazyLock<[[i8; 2]; 256]> = LazyLock::new(|| {
    let signed = |bound: u8x16| bound.to_array()[0].wrapping_sub(LEVEL).cast_signed();
    std::array::from_fn(|packed| unpack(u8x16::splat(packed as u8)).map(signed))
});

#[test]
fn packing_never_narrows_the_bounds_and_keeps_close_ones() {
    let lanes = |margin| u8x16::splat(LEVEL.wrapping_add_signed(margin));
    for (low, high) in (-104..=104).flat_map(|low| (low..=104).map(move |high| (low, high))) {
        let packed = pack(lanes(low), lanes(high)).to_array()[0];
        let [least, most] = UNPACKED[usize::from(packed)];
        assert!((least <= low || least == -40) && (most >= high || most == 40), "{low} to {high}");
        if low >= -15 && high <= 15 && high - low <= 5 {
            assert_eq!([least, most], [low, high]);
        }
    }
}
