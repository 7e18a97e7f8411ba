//! Random moves, with few branches for the processor to guess wrong.

use super::board::Action;
use super::geometry::{Point, anticlockwise, clockwise, inwards, outwards};
use super::state::State;
use crate::Chance;

/// Every slide from `from` into `to`, a bit each: clockwise, anticlockwise, then between rings,
/// where only odd points have lines and so the two directions can share their bits.
#[inline]
const fn slides(from: u32, to: u32) -> u64 {
    let between = (inwards(from) & to) >> 8 | (outwards(from) & to) >> 1;
    (clockwise(from) & to) as u64
        | ((anticlockwise(from) & to) as u64) << 24
        | (between as u64) << 48
}

/// The ends of the slide that each bit of [`slides`] stands for.
const ENDS: [(Point, Point); 64] = {
    let mut ends = [(Point::first_of(1), Point::first_of(1)); 64];
    let mut pair = 0;
    while pair < 24 * 24 {
        let (from, to) = (1 << (pair / 24), 1 << (pair % 24));
        if slides(from, to) != 0 {
            ends[slides(from, to).trailing_zeros() as usize] =
                (Point::first_of(from), Point::first_of(to));
        }
        pair += 1;
    }
    ends
};

/// The places of each byte's set bits, lowest first.
const PLACES: [[u8; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut entry = 0_usize;
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        places[byte][(byte % (1 << bit)).count_ones() as usize] = bit as u8;
        entry += 1;
    }
    places
};

/// One of the bits of a `set` that is not empty, each as likely as any other.
#[inline]
fn random_bit(set: u64, chance: &mut Chance) -> usize {
    const BYTES: u64 = u64::MAX / 255;
    let pairs = set - ((set >> 1) & (0x55 * BYTES));
    let nibbles = (pairs & (0x33 * BYTES)) + ((pairs >> 2) & (0x33 * BYTES));
    // Prefix sums: each byte counts the set bits in it and in the bytes below.
    let counts = ((nibbles + (nibbles >> 4)) & (0x0f * BYTES)).wrapping_mul(BYTES);
    let index = chance.below((counts >> 56) as usize) as u64;
    let past_index = (counts + (0x7f - index) * BYTES) & (0x80 * BYTES);
    let shift = past_index.trailing_zeros() as usize & 56;
    let within = index - (counts << 8 >> shift & 255);
    shift + usize::from(PLACES[(set >> shift) as usize & 255][within as usize & 7])
}

#[inline]
fn random_point(set: u32, chance: &mut Chance) -> Point {
    Point::first_of(1 << random_bit(set.into(), chance))
}

/// Picks the stone's path first and its removal after, so a mill is no likelier than a slide.
#[inline]
pub(super) fn random_move(state: &State, chance: &mut Chance) -> Action {
    let (own, empty) = (state.board.mover, state.board.empty());
    let (from, to) = if state.board.mover_hand > 0 {
        (None, random_point(empty, chance))
    } else if state.flies() {
        (Some(random_point(own, chance)), random_point(empty, chance))
    } else {
        let (from, to) = ENDS[random_bit(slides(own, empty), chance) % 64];
        (Some(from), to)
    };
    let mills = state.milling_points(from) & to.bit() != 0;
    Action { from, to, take: mills.then(|| random_point(state.removable(), chance)) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::bits::Bits;

    proptest! {
        #[test]
        fn the_bit_is_the_one_that_counting_finds(set in 1..=u64::MAX, thinning: u64, seed: u64) {
            for set in [set, set & thinning | 1 << 63, u64::MAX] {
                let index = Chance::new(seed).below(set.count_ones() as usize);
                let found = random_bit(set, &mut Chance::new(seed));
                prop_assert_eq!(Bits(set).nth(index), Some(found as u8));
            }
        }
    }
}
