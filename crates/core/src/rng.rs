//! Seeded randomness.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// A game's own chance: tiles, pieces, food and puzzles.
///
/// `rand`'s ranges and shuffles change between its versions, so all of this derives from the
/// generator's raw output. A seed gives the same draws on every platform and in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Pcg64Mcg);

impl Chance {
    /// The draws that `seed` fixes.
    pub fn new(seed: u64) -> Self {
        let (high, low) = (Self::derive(seed, 0), Self::derive(seed, 1));
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(low)))
    }

    /// The seed of an independent `stream`, such as one game of a match or one of its players.
    pub fn derive(seed: u64, stream: u64) -> u64 {
        mix(mix(seed).wrapping_add(stream))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, or 0 if `bound` is 0. The bias is under `bound / 2^64`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// One step of SplitMix64, which spreads every input bit over the output.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// An agent's generator. Its choices may change between releases, so it uses `rand` freely.
pub(crate) type AgentRng = Pcg64Mcg;

pub(crate) fn agent_rng(seed: u64) -> AgentRng {
    AgentRng::seed_from_u64(seed)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every stored game depends on these values.
    #[test]
    fn draws_are_pinned() {
        assert_eq!(mix(0), 0xe220_a839_7b1d_cdaf);
        let mut chance = Chance::new(1);
        let mut items = [0, 1, 2, 3, 4, 5, 6];
        chance.shuffle(&mut items);
        assert_eq!(
            (items, chance.below(1000), chance.bits()),
            ([2, 1, 0, 5, 6, 4, 3], 352, 0x9dc2c9939846d6c7)
        );
    }
}
