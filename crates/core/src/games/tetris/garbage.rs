//! Garbage: rows with one gap each, which lie under the stack.

use super::Board;
use super::board::FULL_ROW;
use crate::Chance;

/// The most garbage rows that are in the well at once. The rest rise as these clear.
pub(super) const IN_WELL: u32 = 10;
/// The most garbage rows in a game.
pub(super) const MOST: u32 = 100;

/// The gaps' chance. It is apart from the bag's, so that a seed deals the same pieces in every mode.
pub(super) fn chance(seed: u64) -> Chance {
    Chance::new(Chance::derive(seed, 1))
}

impl Board {
    /// Lifts the stack by a garbage row, whose gap is under a locked cell if there is any.
    pub(super) fn raise(&mut self, chance: &mut Chance) {
        let covered = if self.rows[0] == 0 { FULL_ROW } else { self.rows[0] };
        let mut columns = (0..Self::WIDTH).filter(|x| covered >> x & 1 != 0);
        let gap = columns.nth(chance.below(covered.count_ones() as usize)).unwrap_or(0);
        self.rows.rotate_right(1);
        self.rows[0] = FULL_ROW ^ 1 << gap;
    }

    /// Whether its lowest `rows` have one gap each.
    pub(super) fn has_garbage(&self, rows: u32) -> bool {
        self.rows[..rows as usize].iter().all(|row| (row ^ FULL_ROW).is_power_of_two())
    }
}
