//! Guideline scoring.

use serde::{Deserialize, Serialize};

keywords! {
    /// A T that was turned into a tight spot as its last movement.
    pub enum Spin: "a spin" {
        /// One of the corners that it points to is open.
        Mini = "mini",
        /// A proper T-spin.
        Full = "full",
    }
}

/// What a piece achieved by locking, which may be nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clear {
    /// The rows cleared, from 0 to 4.
    pub lines: u32,
    /// The T-spin, if it was one.
    pub spin: Option<Spin>,
    /// Whether this and the clear before it were both [difficult](Self::is_difficult).
    pub back_to_back: bool,
    /// The number of pieces in a row that cleared lines just before this one did.
    pub combo: u32,
    /// Whether it left the well empty.
    pub perfect: bool,
}

impl Clear {
    /// Whether it is four lines, or a T-spin with at least one.
    pub const fn is_difficult(&self) -> bool {
        self.lines >= 4 || (self.lines > 0 && self.spin.is_some())
    }

    /// Its points: `level` times the sum of these.
    ///
    /// | lines | 0 | 1 | 2 | 3 | 4 |
    /// |---|---|---|---|---|---|
    /// | plain | 0 | 100 | 300 | 500 | 800 |
    /// | or mini T-spin | 100 | 200 | 400 | | |
    /// | or T-spin | 400 | 800 | 1200 | 1600 | |
    /// | back-to-back | | half as much again | | | |
    /// | each step of a combo | | 50 | 50 | 50 | 50 |
    /// | perfect clear | | 800 | 1200 | 1800 | 2000, or 3200 back-to-back |
    pub fn points(&self, level: u32) -> u64 {
        let by_lines = |table: &[u64]| table[(self.lines as usize).min(table.len() - 1)];
        let base = match self.spin {
            None => by_lines(&[0, 100, 300, 500, 800]),
            Some(Spin::Mini) => by_lines(&[100, 200, 400, 1600]),
            Some(Spin::Full) => by_lines(&[400, 800, 1200, 1600]),
        };
        let streak = if self.back_to_back { base / 2 } else { 0 };
        let perfect = match self.perfect {
            true if self.back_to_back && self.lines == 4 => 3200,
            true => by_lines(&[0, 800, 1200, 1800, 2000]),
            false => 0,
        };
        (base + streak + 50 * u64::from(self.combo) + perfect).saturating_mul(level.into())
    }
}
