//! What is known of Greed beyond its rules.

use super::Greed;
use crate::knowledge::Knowledge;

impl Knowledge for Greed {
    /// An estimate counts the cells that can still be eaten.
    fn mistake_margin(&self) -> i32 {
        (self.board().remaining() as i32 / 10).max(5)
    }
}
