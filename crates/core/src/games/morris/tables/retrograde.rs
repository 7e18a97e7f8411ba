//! Retrograde analysis for the long wins of a level. They are few, so they are followed back one
//! position at a time.

use super::super::geometry::{POINTS, closing_points, neighbours, points};
use super::super::symmetry::images;
use super::cube::WORDS;
use super::level::Level;
use super::rows::{Rows, rank};
use super::workers::{Stopped, Workers, map, rows_per_job};
use crate::memory::prefetch;
use crate::simd::vectorised;

/// One bit of a level.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub row: u32,
    /// Whether it is in the attacker's cube.
    pub attacker: bool,
    pub colouring: u32,
}

impl Entry {
    /// The entry for `side`, the attacker or not, where `others` are the other side's stones.
    #[inline(always)]
    fn of(rows: &Rows, attacker: bool, side: u32, others: u32) -> Self {
        let (row, symmetry) = rows.locate(side | others);
        let attackers = symmetry.of(if attacker { side } else { others });
        Self { row: row as u32, attacker, colouring: colouring(rows.sets[row], attackers) }
    }

    /// The stones of its side and of the other.
    #[inline(always)]
    fn stones(self, rows: &Rows) -> (u32, u32) {
        let (set, mut attackers) = (rows.sets[self.row as usize], 0);
        for (variable, point) in points(set).enumerate() {
            attackers |= (self.colouring >> variable & 1) * point.bit();
        }
        if self.attacker { (attackers, set ^ attackers) } else { (set ^ attackers, attackers) }
    }

    /// Its block, its word in that, and its bit in that.
    #[inline(always)]
    fn place(self, level: &Level) -> (usize, usize, u64) {
        let (cube, word) =
            (2 * self.row as usize + usize::from(self.attacker), self.colouring as usize / 64);
        (cube * level.width + word / WORDS, word % WORDS, 1 << (self.colouring % 64))
    }

    #[inline(always)]
    fn is_set(self, level: &Level) -> bool {
        let (block, word, bit) = self.place(level);
        level.blocks[block].0[word] & bit != 0
    }

    /// Whether the attacker is known to win.
    #[inline(always)]
    fn is_won(self, level: &Level) -> bool {
        self.is_set(level) == self.attacker
    }
}

#[inline(always)]
fn colouring(set: u32, attackers: u32) -> u32 {
    let mut colouring = 0;
    for point in points(attackers) {
        colouring |= 1 << rank(set, point.bit());
    }
    colouring
}

/// Finds every win that follows from the `won` entries, which the last sweep found. `by_mills` is
/// what a side gets by closing a mill.
///
/// It updates only a cube's first colourings, not their copies for variables without a stone.
pub(super) fn finish(
    level: &mut Level,
    mut won: Vec<Entry>,
    by_mills: &Level,
    flying: bool,
    workers: &mut dyn Workers,
) -> Result<(), Stopped> {
    while !won.is_empty() {
        let parts = won.chunks(rows_per_job(won.len()).max(256));
        won = map(workers, parts, |won| wins_before(won, level, by_mills, flying))?.concat();
        won.retain(|entry| {
            let (is_new, (block, word, bit)) = (!entry.is_won(level), entry.place(level));
            level.blocks[block].0[word] ^= if is_new { bit } else { 0 };
            is_new
        });
    }
    Ok(())
}

vectorised! {
    /// The entries one move before `won` that are now won as well.
    fn wins_before(won: &[Entry], level: &Level, by_mills: &Level, flying: bool) -> Vec<Entry> {
        let rows = Rows::of(level.stones);
        let (mut found, mut earlier) = (Vec::new(), Vec::new());
        for entry in won {
            let (side, others) = entry.stones(rows);
            for to in points(side & !closing_points(side)) {
                for from in points(reach(to.bit(), side, others, flying)) {
                    let before =
                        Entry::of(rows, !entry.attacker, others, side ^ to.bit() ^ from.bit());
                    prefetch(&level.blocks[before.place(level).0]);
                    earlier.push(before);
                }
            }
        }
        earlier.retain(|entry| !entry.is_won(level));
        for entry in earlier {
            let (waiter, mover) = entry.stones(rows);
            let defender_moves = entry.attacker;
            if defender_moves
                && (Entry { attacker: false, ..entry }.is_set(by_mills)
                    || can_hold(rows, mover, waiter, level, flying))
            {
                continue;
            }
            // A symmetric row holds a position more than once.
            let set = mover | waiter;
            let attackers = images(if entry.attacker { waiter } else { mover });
            for (_, attackers) in
                images(set).into_iter().zip(attackers).filter(|&(image, _)| image == set)
            {
                found.push(Entry { colouring: colouring(set, attackers), ..entry });
            }
        }
        found
    }
}

/// Whether the defender has a move that closes no mill and is not known to lose.
#[inline(always)]
fn can_hold(rows: &Rows, defender: u32, attacker: u32, level: &Level, flying: bool) -> bool {
    for from in points(defender) {
        let staying = defender ^ from.bit();
        for to in points(reach(from.bit(), defender, attacker, flying) & !closing_points(staying)) {
            if Entry::of(rows, false, staying | to.bit(), attacker).is_set(level) {
                return true;
            }
        }
    }
    false
}

/// The empty points that `stone`, one of `side`, can go to or have come from.
#[inline(always)]
fn reach(stone: u32, side: u32, others: u32, flying: bool) -> u32 {
    !(side | others) & if flying && side.count_ones() == 3 { POINTS } else { neighbours(stone) }
}
