//! What is known of Snake beyond its rules.

use super::Snake;
use crate::knowledge::Knowledge;
use crate::{Game, Seat};

impl Knowledge for Snake {
    /// Once a turn is waiting, the next step has been chosen.
    fn is_decision(&self, _: &str) -> Option<bool> {
        Some(self.view(Seat::First).turns.is_empty())
    }

    /// A longer way to the food costs less than this, and a trap costs more.
    fn mistake_margin(&self) -> i32 {
        self.board().size().area() as i32
    }

    fn captures(&self) -> u64 {
        self.board().body().len() as u64
    }
}
