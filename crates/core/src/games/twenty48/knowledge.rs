//! What is known of 2048 beyond its rules.

use super::Twenty48;
use crate::knowledge::Knowledge;

impl Knowledge for Twenty48 {
    /// An estimate counts thousandths of the way from the best move to a lost game.
    fn mistake_margin(&self) -> i32 {
        3
    }

    fn captures(&self) -> u64 {
        self.board().largest().into()
    }
}
