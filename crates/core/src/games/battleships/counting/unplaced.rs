//! The ships that are counted in closed form.

use super::field::Field;

/// No ship has over 232 berths, so a berth is in under 232^3 layouts of four: exact in a [`Field`].
pub const MOST_SHIPS: usize = 4;

/// A number for each berth of a ship, at the berth's first cell: horizontal, then vertical.
pub type Berths = [Field; 2];

/// A ship to be laid.
#[derive(Clone, Copy)]
pub struct Loose {
    pub length: usize,
    /// The weight of each berth: 0 if it is not open.
    pub berths: Berths,
}
