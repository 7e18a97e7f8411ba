//! 2048 in words.

use boardgames_core::games::Direction;
use boardgames_core::games::twenty48::Twenty48;
use boardgames_core::{Game, Outcome, Seat};

use super::{Labels, Presented, direction_name, grid_lines};
use crate::texts::{Sources, sources};
use crate::tr;

const FAMOUS_TILE: u32 = 2048;

impl Presented for Twenty48 {
    const TEXTS: Sources = sources!("2048");

    fn picture(&self, _seat: Seat, _: Labels) -> String {
        let grid = self.board().grid();
        let cell = |row, column| match grid[[row, column]] {
            0 => format!("{:>7}", "."),
            tile => format!("{tile:7}"),
        };
        grid_lines(grid.dim(), cell).join("\n")
    }

    fn figures(&self) -> Vec<(String, String)> {
        vec![(tr!("figure-largest-tile"), self.board().largest().to_string())]
    }

    fn trophies(&self) -> u64 {
        self.board().largest().into()
    }

    fn ending(&self) -> Option<String> {
        let tile = self.board().largest();
        Some(match self.status().outcome()? {
            Outcome::Won => tr!("ending-2048-goal", tile = tile),
            _ => tr!("ending-2048-stuck", tile = tile),
        })
    }

    fn milestone(&self) -> Option<String> {
        let reached = self.view(Seat::First).new_largest() == Some(FAMOUS_TILE);
        reached.then(|| tr!("milestone-2048"))
    }

    fn spoken(way: Direction, _: Labels) -> String {
        direction_name(way)
    }

    /// An estimate counts thousandths of the way from the best move to a lost game.
    fn mistake_margin(&self) -> i32 {
        3
    }
}
