//! Whether some ships fit in the water that is left.

use std::collections::HashSet;

use arrayvec::ArrayVec;

use super::Ship;
use super::sea::{Cells, Sea};

/// How many ships there are of each length.
type Wanted = [u8; Ship::MAX_LENGTH + 1];

/// Whether `ships` can all be placed within `free`.
pub(super) fn fits(sea: &Sea, free: Cells, ships: impl Iterator<Item = Ship> + Clone) -> bool {
    let first_fit = ships.clone().try_fold(free, |free, ship| {
        Some(free & !sea.claimed(sea.placements(ship.length(), free).next()?))
    });
    first_fit.is_some() || {
        let mut wanted = Wanted::default();
        ships.for_each(|ship| wanted[ship.length()] += 1);
        Packing { sea, first_failed: ArrayVec::new(), failed: HashSet::new() }.fits(free, wanted)
    }
}

/// A backtracking search that starts a ship on the first useful cell, or gives that cell up.
struct Packing<'a> {
    sea: &'a Sea,
    /// The first dead ends are kept on the stack, so that a short search allocates nothing.
    first_failed: ArrayVec<(Cells, Wanted), 64>,
    failed: HashSet<(Cells, Wanted)>,
}

impl Packing<'_> {
    fn fits(&mut self, free: Cells, wanted: Wanted) -> bool {
        let sea = self.sea;
        let lengths = || (1..wanted.len()).rev().filter(|&length| wanted[length] > 0);
        // The ships of each length and longer need room among the cells that they can reach.
        let (mut useful, mut needed) = (0, 0);
        for length in lengths() {
            let reach =
                |vertical| sea.ship_cells(length, vertical, sea.starts(length, vertical, free));
            useful = reach(false) | reach(true);
            let each = if sea.no_touch { 2 * (length + 1) } else { length };
            needed += each as u32 * u32::from(wanted[length]);
            if self.area(useful) < needed {
                return false;
            }
        }
        if needed == 0 {
            return true;
        }
        let state = (useful, wanted);
        if self.first_failed.contains(&state) || self.failed.contains(&state) {
            return false;
        }
        let first = useful & useful.wrapping_neg();
        for (length, vertical) in lengths().flat_map(|length| [(length, false), (length, true)]) {
            if sea.starts(length, vertical, useful) & first != 0 {
                let mut rest = wanted;
                rest[length] -= 1;
                if self.fits(useful & !sea.claimed(sea.ship_cells(length, vertical, first)), rest) {
                    return true;
                }
            }
        }
        let fits = self.fits(useful & !first, wanted);
        if !fits && self.first_failed.try_push(state).is_err() {
            self.failed.insert(state);
        }
        fits
    }

    /// Ships that keep apart are blocks that may touch, once each is grown by a cell rightwards and
    /// downwards. This is the area of `cells` grown likewise, past the grid's edge too.
    fn area(&self, cells: Cells) -> u32 {
        let sea = self.sea;
        if !sea.no_touch {
            return cells.count_ones();
        }
        let grown_down = |cells: Cells| {
            (cells | sea.ahead(cells, true)).count_ones() + (cells & sea.last_row).count_ones()
        };
        grown_down(cells | sea.ahead(cells, false)) + grown_down(cells & sea.last_column)
    }
}
