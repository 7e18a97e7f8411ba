//! The shot that `best` takes.

use super::counting::Tally;
use super::evidence::Evidence;
use super::sea::{Cells, highest};

/// The untried cells that promise the fewest shots to the end of the game.
pub(super) fn best_cells(evidence: &Evidence, tally: &Tally) -> Cells {
    let cover = tally.cover(&evidence.sea);
    highest(evidence.untried, |cell| cover[cell])
}
