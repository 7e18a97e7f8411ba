//! The weight of each berth before any shot.

use super::field::Field;
use super::unplaced::Berths;
use crate::games::battleships::Ship;
use crate::games::battleships::sea::{Cells, Sea};

/// How much each berth is believed in, for each length of ship. A fleet weighs their product.
pub struct Prior([Berths; Ship::MAX_LENGTH]);

impl Prior {
    /// Every fleet counts once.
    pub const UNIFORM: &Self = &Self([[Field::ONE; 2]; _]);

    /// The prior that gives each berth on `sea` its `weight`.
    pub fn new(sea: &Sea, mut weight: impl FnMut(Cells) -> f64) -> Self {
        let mut prior = Self([[Field::ZERO; 2]; _]);
        for (length, berths) in (1..).zip(&mut prior.0) {
            for berth in sea.berths(length, sea.all) {
                let way = usize::from(sea.is_vertical(berth));
                berths[way].0[berth.trailing_zeros() as usize] = weight(berth) as f32;
            }
        }
        prior
    }

    pub(super) fn of(&self, length: usize) -> &Berths {
        &self.0[length - 1]
    }
}
