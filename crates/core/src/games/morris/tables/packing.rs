//! Converts between a row's cubes, which mix all splits of its stones between the sides, and the
//! rows of tables, which hold one split each at five values to a byte.

use super::cube::{Block, WORDS};
use super::subspace::PER_BYTE;
use crate::simd::vectorised;

/// The values that eight bytes hold.
const PER_GROUP: u32 = 8 * PER_BYTE as u32;

/// How many of a word's 64 colourings have each number of ones, and where they start once sorted.
const WIDTHS: [u32; 7] = [1, 6, 15, 20, 15, 6, 1];
const STARTS: [u32; 7] = [0, 1, 7, 22, 42, 57, 63];

/// A rearrangement of a word's bits: what each byte contributes.
struct BitPermutation([[u64; 256]; 8]);

impl BitPermutation {
    /// Sorts colourings by their number of ones, or undoes that. With `swap_colours`, the unsorted
    /// word is in reverse order.
    const fn new(undo: bool, swap_colours: bool) -> Self {
        let (mut table, mut next) = ([[0; 256]; 8], STARTS);
        let mut colouring = 0_usize;
        while colouring < 64 {
            let sorted = next[colouring.count_ones() as usize] as usize;
            next[colouring.count_ones() as usize] += 1;
            let unsorted = if swap_colours { 63 - colouring } else { colouring };
            let (from, to) = if undo { (sorted, unsorted) } else { (unsorted, sorted) };
            let mut byte = 0;
            while byte < 256 {
                table[from / 8][byte] |= (byte as u64 >> (from % 8) & 1) << to;
                byte += 1;
            }
            colouring += 1;
        }
        Self(table)
    }

    #[inline(always)]
    fn of(&self, word: u64) -> u64 {
        (0..8).fold(0, |moved, byte| moved | self.0[byte][(word >> (8 * byte)) as usize & 255])
    }
}

static SORT: [BitPermutation; 2] =
    [BitPermutation::new(false, false), BitPermutation::new(false, true)];
static UNSORT: [BitPermutation; 2] =
    [BitPermutation::new(true, false), BitPermutation::new(true, true)];

/// Ten bits as two bytes of the digits 0 and 1.
static TO_DIGITS: [u16; 1024] = {
    let mut table = [0; 1024];
    let mut bits = 1;
    while bits < 1024 {
        table[bits] = match bits {
            ..32 => 3 * table[bits / 2] + bits as u16 % 2,
            _ => table[bits / 32] << 8 | table[bits % 32],
        };
        bits += 1;
    }
    table
};

/// A byte's five digits as bits: its wins and its losses.
static FROM_DIGITS: [[u8; 2]; 256] = {
    let mut table = [[0; 2]; 256];
    let mut byte = 1;
    while byte < 243 {
        let [wins, losses] = table[byte / 3];
        table[byte] = [wins << 1 | (byte % 3 == 1) as u8, losses << 1 | (byte % 3 == 2) as u8];
        byte += 1;
    }
    table
};

/// The colourings in one word of a cube that belong to one table.
#[derive(Clone, Copy)]
pub(super) struct Field {
    word: usize,
    start: u32,
    width: u32,
}

/// The fields, in order, of the colourings of `stones` stones that have `ones` ones.
pub(super) fn fields(stones: usize, ones: usize) -> Vec<Field> {
    let field = |word: usize| {
        let within = ones.checked_sub(word.count_ones() as usize).filter(|&within| within <= 6)?;
        // With under six stones only the first colourings of the first word exist.
        let exist = (0..1_u32 << stones.min(6)).filter(|bits| bits.count_ones() as usize == within);
        Some(Field { word, start: STARTS[within], width: WIDTHS[within].min(exist.count() as u32) })
    };
    (0..1 << stones.saturating_sub(6)).filter_map(field).collect()
}

/// A row as words of the wins and the losses of the side to move, each sorted into fields.
pub(super) type Sorted = [[u64; 2]];

/// The length of a [`Sorted`] row.
pub(super) fn sorted_length(stones: usize) -> usize {
    1 << stones.saturating_sub(6)
}

vectorised! {
    /// Reads a row that says where a side that has just moved reaches its goal.
    pub(super) fn sort(stones: usize, row: &[Block], sorted: &mut Sorted) {
        let (defender, attacker) = row.split_at(row.len() / 2);
        let word = |cube: &[Block], index: usize| cube[index / WORDS].0[index % WORDS];
        // Swapping colours reverses a cube, however many of its variables stand for no stone.
        let last = sorted_length(stones) - 1;
        for (index, sorted) in sorted.iter_mut().enumerate() {
            *sorted =
                [SORT[0].of(!word(defender, index)), SORT[1].of(word(attacker, last - index))];
        }
    }
}

vectorised! {
    /// The reverse of [`sort`].
    pub(super) fn unsort(stones: usize, sorted: &Sorted, row: &mut [Block]) {
        let (defender, attacker) = row.split_at_mut(row.len() / 2);
        let (words, last) = (defender.len() * WORDS, sorted.len() - 1);
        for index in 0..words {
            let [wins, losses] = sorted[index & last];
            let (mut wins, mut losses) = (UNSORT[0].of(wins), UNSORT[1].of(losses));
            for unused in stones..6 {
                wins |= wins << (1 << unused);
                losses |= losses >> (1 << unused);
            }
            let reversed = words - 1 - index;
            defender[index / WORDS].0[index % WORDS] = !wins;
            attacker[reversed / WORDS].0[reversed % WORDS] = losses;
        }
    }
}

vectorised! {
    /// Writes the row of one table.
    pub(super) fn pack(sorted: &Sorted, fields: &[Field], bytes: &mut [u8]) {
        let group = |[wins, losses]: [u64; 2]| {
            let digits =
                |bits: u64, pair: u32| u64::from(TO_DIGITS[(bits >> (10 * pair)) as usize & 1023]);
            let pair = |pair| (digits(wins, pair) + 2 * digits(losses, pair)) << (16 * pair);
            (pair(0) | pair(1) | pair(2) | pair(3)).to_le_bytes()
        };
        let (mut pending, mut count, mut written) = ([0; 2], 0, 0);
        for &Field { word, start, width } in fields {
            for side in 0..2 {
                pending[side] |= (sorted[word][side] >> start & ((1 << width) - 1)) << count;
            }
            count += width;
            if count >= PER_GROUP {
                bytes[written..written + 8].copy_from_slice(&group(pending));
                pending = [pending[0] >> PER_GROUP, pending[1] >> PER_GROUP];
                (count, written) = (count - PER_GROUP, written + 8);
            }
        }
        let rest = &mut bytes[written..];
        rest.copy_from_slice(&group(pending)[..rest.len()]);
    }
}

vectorised! {
    /// Adds the row of one table, at the start of `bytes`, to `sorted`.
    pub(super) fn unpack(bytes: &[u8], fields: &[Field], sorted: &mut Sorted) {
        let (mut pending, mut count, mut bytes) = ([0; 2], 0, bytes);
        for &Field { word, start, width } in fields {
            if count < width {
                let (group, rest) = bytes.split_at(bytes.len().min(8));
                for (index, &byte) in group.iter().enumerate() {
                    for side in 0..2 {
                        let bits = u64::from(FROM_DIGITS[usize::from(byte)][side]);
                        pending[side] |= bits << (count + (PER_BYTE * index) as u32);
                    }
                }
                (count, bytes) = (count + PER_GROUP, rest);
            }
            for side in 0..2 {
                sorted[word][side] |= (pending[side] & ((1 << width) - 1)) << start;
                pending[side] >>= width;
            }
            count -= width;
        }
    }
}

/// Marks every position of one table as lost.
pub(super) fn lose_all(fields: &[Field], sorted: &mut Sorted) {
    for &Field { word, start, width } in fields {
        sorted[word][1] |= ((1 << width) - 1) << start;
    }
}
