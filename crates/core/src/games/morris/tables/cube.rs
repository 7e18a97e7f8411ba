//! Cubes: one bit for every way to colour the stones of a row.
//!
//! A cube is a truth table. Each stone is a variable, and the bits of a colouring's index are their
//! values. The lowest nine pick a bit within a [`Block`] and the others pick the block. A cube has
//! at least ten variables; one that stands for no stone has no effect on it.

use std::hint::black_box;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

use arrayvec::ArrayVec;

use super::rows::MOST_STONES;

const IN_WORD: usize = 6;
const IN_BLOCK: usize = 9;
const MOST_BETWEEN_BLOCKS: usize = MOST_STONES - IN_BLOCK;
pub(super) const WORDS: usize = 8;

/// 512 colourings, which wide registers handle at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Block(pub [u64; WORDS]);

macro_rules! word_by_word {
    ($($trait:ident::$method:ident),*) => {$(
        impl $trait for Block {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..WORDS {
                    self.0[index] = self.0[index].$method(other.0[index]);
                }
                self
            }
        }
    )*};
}

word_by_word!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl BitOrAssign for Block {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Not for Block {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

impl Block {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([!0; WORDS]);

    /// `ones` where this is set, and `zeros` elsewhere.
    #[inline(always)]
    pub fn choose(self, ones: Self, zeros: Self) -> Self {
        zeros ^ self & (ones ^ zeros)
    }
}

/// The variables of a cube for `stones` stones.
pub(super) fn variables_for(stones: usize) -> usize {
    stones.max(IN_BLOCK + 1)
}

/// The blocks of a cube for `stones` stones.
pub(super) fn blocks_for(stones: usize) -> usize {
    1 << (variables_for(stones) - IN_BLOCK)
}

/// The cube of the colourings of `stones` stones in which the number of ones passes `test`.
pub(super) fn by_count(stones: usize, test: impl Fn(usize) -> bool) -> Vec<Block> {
    let passes: Vec<bool> = (0..=stones).map(test).collect();
    let word = |index: usize| {
        let ones = |bit: usize| ((index * 64 + bit) % (1 << stones)).count_ones() as usize;
        (0..64).map(|bit| u64::from(passes[ones(bit)]) << bit).sum()
    };
    let block = |block| Block(std::array::from_fn(|index| word(block * WORDS + index)));
    (0..blocks_for(stones)).map(block).collect()
}

/// Where each variable within a block is 1; then a block of zeros and one of ones.
static PATTERNS: [Block; IN_BLOCK + 2] = {
    let mut patterns = [Block::NONE; IN_BLOCK + 2];
    let mut entry = 0;
    while entry < IN_BLOCK << IN_BLOCK {
        let (variable, bit) = (entry >> IN_BLOCK, entry % (1 << IN_BLOCK));
        patterns[variable].0[bit / 64] |= (bit as u64 >> variable & 1) << (bit % 64);
        entry += 1;
    }
    patterns[IN_BLOCK + 1] = Block::ALL;
    patterns
};

/// The cube in which one variable is 1.
#[derive(Clone, Copy)]
pub(super) struct Variable {
    patterns: &'static [Block; 2],
    shift: u32,
}

impl Variable {
    #[inline(always)]
    pub fn new(variable: u8) -> Self {
        let first = usize::from(variable).min(IN_BLOCK);
        let patterns = PATTERNS[first..].first_chunk().expect("two follow the last variable");
        // A variable within a block has one pattern for all blocks, so its shift discards the
        // index.
        Self { patterns, shift: u32::from(variable).wrapping_sub(IN_BLOCK as u32).min(31) }
    }

    #[inline(always)]
    pub fn at(self, block: usize) -> Block {
        self.patterns[block >> self.shift & 1]
    }
}

/// A renumbering of a cube's variables, as the steps that carry it out.
#[derive(Clone, Debug)]
pub(super) struct Permutation {
    /// Where each variable between blocks goes as the cube is copied.
    copy_to: [u8; MOST_BETWEEN_BLOCKS],
    /// Then these swaps: a variable within a block in the low half, one between blocks in the high.
    swaps: ArrayVec<u8, 16>,
}

impl Permutation {
    /// Turns variable `v` into `targets[v]`.
    #[inline(always)]
    pub fn new(targets: &mut [u8]) -> Self {
        let (within, between) = targets.split_at_mut(IN_BLOCK);
        let mut swaps = ArrayVec::<u8, 16>::new();
        let mut send_home = |within: &mut [u8], held: &mut u8, slot: usize, first: u8| {
            let mut next = first;
            while usize::from(next) < IN_BLOCK {
                swaps.push(next | (slot as u8) << 4);
                std::mem::swap(&mut within[usize::from(next)], held);
                next = *held;
            }
        };
        for (slot, held) in between.iter_mut().enumerate() {
            send_home(within, held, slot, *held);
        }
        // What is left are cycles within the block. They use the first variable outside it as a
        // temporary.
        for variable in 0..IN_BLOCK as u8 {
            if within[usize::from(variable)] != variable {
                send_home(within, &mut between[0], 0, variable);
            }
        }
        let mut copy_to = [0; MOST_BETWEEN_BLOCKS];
        for (to, held) in copy_to.iter_mut().zip(between) {
            *to = *held - IN_BLOCK as u8;
        }
        for swap in &mut swaps {
            *swap = *swap & 15 | copy_to[usize::from(*swap >> 4)] << 4;
        }
        Self { copy_to, swaps }
    }

    /// Fills `cube` from `sources[0]` where their variable `choice` is 0 and from `sources[1]`
    /// where it is 1, renumbered. Sources that are shorter than `cube` repeat.
    #[inline(always)]
    pub fn apply(&self, sources: [&[Block]; 2], choice: u8, cube: &mut [Block]) {
        let (last, chosen) = (sources[0].len() - 1, Variable::new(choice));
        // Counting from `index` to the next flips its lowest 0 and all below it.
        let mut flips = [0; MOST_BETWEEN_BLOCKS + 1];
        let mut flipped = 0;
        for (flip, to) in flips.iter_mut().zip(self.copy_to) {
            flipped ^= 1 << to;
            *flip = flipped;
        }
        let mut place = 0;
        for index in 0..cube.len() {
            cube[place] = if usize::from(choice) < IN_BLOCK {
                chosen.at(0).choose(sources[1][index & last], sources[0][index & last])
            } else {
                sources[index >> chosen.shift & 1][index & last]
            };
            place ^= flips[index.trailing_ones() as usize];
        }
        for &swap in &self.swaps {
            let (within, distance) = (usize::from(swap & 15), 1 << (swap >> 4));
            // Seen as a constant, the mask would have the compiler move words one by one.
            let ones = *black_box(&PATTERNS[within]);
            match within {
                ..IN_WORD => {
                    let shift = 1 << within;
                    swap_with(
                        cube,
                        distance,
                        ones,
                        |block, index| block[index] << shift,
                        |block, index| block[index] >> shift,
                    );
                }
                IN_WORD => swap_with(cube, distance, ones, across::<1>, across::<1>),
                7 => swap_with(cube, distance, ones, across::<2>, across::<2>),
                _ => swap_with(cube, distance, ones, across::<4>, across::<4>),
            }
        }
    }
}

/// Swaps the variable that is 1 at `ones` with the bit `distance` of the blocks' indices. `raise`
/// and `lower` give a word of a block once its bits have moved to where that variable is 1, or 0.
#[inline(always)]
fn swap_with(
    cube: &mut [Block],
    distance: usize,
    ones: Block,
    raise: impl Fn(&[u64; WORDS], usize) -> u64,
    lower: impl Fn(&[u64; WORDS], usize) -> u64,
) {
    let mut index = 0;
    while index + distance < cube.len() {
        let (low, high) = (cube[index], cube[index + distance]);
        let (mut raised, mut lowered) = (Block::NONE, Block::NONE);
        for word in 0..WORDS {
            (raised.0[word], lowered.0[word]) = (raise(&high.0, word), lower(&low.0, word));
        }
        cube[index] = ones.choose(raised, low);
        cube[index + distance] = ones.choose(high, lowered);
        index = (index + distance + 1) & !distance;
    }
}

#[inline(always)]
fn across<const APART: usize>(block: &[u64; WORDS], index: usize) -> u64 {
    block[index ^ APART]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Chance;
    use crate::simd::vectorised;

    fn bit(cube: &[Block], index: usize) -> bool {
        cube[index / 512].0[index / 64 % WORDS] >> (index % 64) & 1 == 1
    }

    vectorised! {
        fn apply_wide(
            permutation: &Permutation,
            sources: [&[Block]; 2],
            choice: u8,
            cube: &mut [Block],
        ) {
            permutation.apply(sources, choice, cube);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]
        #[test]
        fn reordering_moves_every_bit_home(variables in 10..=14usize, seed: u64) {
            let mut chance = Chance::new(seed);
            let mut targets: Vec<u8> = (0..variables as u8).collect();
            chance.shuffle(&mut targets);
            let choice = chance.below(variables) as u8;
            let [zeros, ones, mut portable, mut wide] = [(); 4].map(|()| {
                let block = |_| Block([(); WORDS].map(|()| chance.bits()));
                (0..blocks_for(variables)).map(block).collect::<Vec<_>>()
            });
            let permutation = Permutation::new(&mut targets.clone());
            permutation.apply([&zeros, &ones], choice, &mut portable);
            apply_wide(&permutation, [&zeros, &ones], choice, &mut wide);
            prop_assert_eq!(&portable, &wide);
            for index in 0..1 << variables {
                let moved = (0..variables).map(|v| (index >> v & 1) << targets[v]).sum();
                let source = if index >> choice & 1 == 1 { &ones } else { &zeros };
                prop_assert_eq!(bit(&portable, moved), bit(source, index));
            }
        }
    }
}
