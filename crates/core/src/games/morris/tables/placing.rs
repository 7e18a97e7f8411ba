//! Solving a step of the placing phase, where no position comes back and one pass is enough.

use super::Tables;
use super::convert::{load, load_removals, store};
use super::cube::Block;
use super::links::{Change, Links};
use super::moves::{MoveKind, placements};
use super::step::Step;
use super::workers::{Stopped, Workers};

pub(super) fn solve(
    step: &Step,
    known: &Tables,
    workers: &mut dyn Workers,
) -> Result<Vec<Vec<u8>>, Stopped> {
    let milling =
        step.after_removal().map(|after| load_removals(&after, known, workers)).transpose()?;
    workers.progress(0.45);
    let quiet = load(&step.after_quiet_move(), known, workers)?;
    let links = Links::new(step.on_board.into(), Change::Add, workers)?;
    workers.progress(0.65);
    store(step, workers, |index, row, scratch| {
        let links = links.from(index);
        row.fill(Block::NONE);
        placements(links, MoveKind::Quiet, quiet.source(), row, &mut [], scratch);
        if let Some(milling) = &milling {
            placements(links, MoveKind::Milling, milling.source(), row, &mut [], scratch);
        }
        // A side that has just moved reaches its goal where the other cannot.
        row.rotate_left(row.len() / 2);
        row.iter_mut().for_each(|block| *block = !*block);
    })
}
