//! What is known of Greed beyond its rules.

use super::{Greed, motifs};
use crate::knowledge::{Case, Knowledge, Lesson};

impl Knowledge for Greed {
    /// An estimate counts the cells that can still be eaten.
    fn mistake_margin(&self) -> i32 {
        (self.board().remaining() as i32 / 10).max(5)
    }

    fn explain(&self, case: &Case<'_>) -> Option<Lesson> {
        motifs::explain(self, case)
    }
}
