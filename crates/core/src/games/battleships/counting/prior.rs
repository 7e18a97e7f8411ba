//! The weight of each placement before any shot.

use super::field::Field;
use super::unplaced::PlacementWeights;
use crate::games::battleships::Ship;
use crate::games::battleships::sea::{Cells, Sea};

/// The prior weight of each placement, by length of ship. A fleet's weight is the product.
pub struct Prior([PlacementWeights; Ship::MAX_LENGTH]);

impl Prior {
    /// Every fleet counts once.
    pub const UNIFORM: &Self = &Self([[Field::ONE; 2]; _]);

    /// The prior that gives each placement on `sea` its `weight`.
    pub fn new(sea: &Sea, mut weight: impl FnMut(Cells) -> f64) -> Self {
        let mut prior = Self([[Field::ZERO; 2]; _]);
        for (length, placements) in (1..).zip(&mut prior.0) {
            for placement in sea.placements(length, sea.all) {
                let axis = usize::from(sea.is_vertical(placement));
                placements[axis].0[placement.trailing_zeros() as usize] = weight(placement) as f32;
            }
        }
        prior
    }

    pub(super) fn of(&self, length: usize) -> &PlacementWeights {
        &self.0[length - 1]
    }
}
