//! The ships that are counted in closed form.

use super::field::Field;

/// No ship has over 232 placements, so a placement is in under 232^3 layouts of four: exact in a
/// [`Field`].
pub const MOST_SHIPS: usize = 4;

/// A number for each placement of a ship, at the placement's first cell: horizontal, then vertical.
pub type PlacementWeights = [Field; 2];

/// A ship to be laid.
#[derive(Clone, Copy)]
pub struct UnplacedShip {
    pub length: usize,
    /// The weight of each placement: 0 if it is not open.
    pub placements: PlacementWeights,
}
