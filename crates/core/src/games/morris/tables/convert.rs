//! Loading stored tables into levels, and storing solved rows as tables.

use super::Tables;
use super::cube::{Block, blocks_for};
use super::level::Level;
use super::links::{Change, Links};
use super::rows::ROW_COUNTS;
use super::step::Step;
use super::workers::{Stopped, Workers, map, rows_per_job};
use super::{moves, packing};

/// Where a side that has just moved into a solved `step` reaches its goal.
pub(super) fn load(
    step: &Step,
    known: &Tables,
    workers: &mut dyn Workers,
) -> Result<Level, Stopped> {
    let stones = usize::from(step.on_board);
    let fields = |mover: u8| packing::fields(stones, mover.into());
    let mut ended = vec![[0; 2]; packing::sorted_length(stones)];
    for lost in step.splits().filter(|split| split.stones[0] + split.hands[0] < 3) {
        packing::lose_all(&fields(lost.stones[0]), &mut ended);
    }
    let tables: Vec<_> = (step.solves().into_iter())
        .map(|subspace| {
            let table = known.table(subspace).unwrap_or_else(|| panic!("{subspace} is not solved"));
            (table, subspace.row_bytes(), fields(subspace.stones[0]))
        })
        .collect();

    let mut level = Level::empty(stones);
    level.update(
        workers,
        || ended.clone(),
        |index, row, sorted| {
            sorted.copy_from_slice(&ended);
            for (table, row_bytes, fields) in &tables {
                packing::unpack(&table[index * row_bytes..], fields, sorted);
            }
            packing::unsort(stones, sorted, row);
        },
    )?;
    Ok(level)
}

/// Where a side that has just closed a mill reaches its goal, by a removal into a solved `step`.
pub(super) fn load_removals(
    step: &Step,
    known: &Tables,
    workers: &mut dyn Workers,
) -> Result<Level, Stopped> {
    let after = load(step, known, workers)?;
    let links = Links::new(after.stones + 1, Change::Remove, workers)?;
    let mut level = Level::empty(after.stones + 1);
    let width = level.width;
    level.update(
        workers,
        || moves::scratch(width),
        |index, row, scratch| {
            moves::removals(links.from(index), after.source(), row, scratch);
        },
    )?;
    Ok(level)
}

/// The tables of `step`. Given a row's index and scratch space, `fill` says where a side that has
/// just moved reaches its goal.
pub(super) fn store(
    step: &Step,
    workers: &mut dyn Workers,
    fill: impl Fn(usize, &mut [Block], &mut [Block]) + Sync,
) -> Result<Vec<Vec<u8>>, Stopped> {
    let (stones, subspaces) = (usize::from(step.on_board), step.solves());
    let fields: Vec<_> =
        subspaces.iter().map(|of| packing::fields(stones, of.stones[0].into())).collect();
    let mut tables: Vec<_> = subspaces.iter().map(|subspace| vec![0; subspace.bytes()]).collect();
    let (rows, job_rows) = (ROW_COUNTS[stones], rows_per_job(ROW_COUNTS[stones]));
    let mut chunks: Vec<_> = (tables.iter_mut().zip(&subspaces))
        .map(|(table, of)| {
            table
                .chunks_mut(job_rows * of.row_bytes())
                .map(|chunk| chunk.chunks_mut(of.row_bytes()))
        })
        .collect();
    let parts = (0..rows)
        .step_by(job_rows)
        .map(|first| (first, chunks.iter_mut().flat_map(Iterator::next).collect::<Vec<_>>()));

    map(workers, parts, |(first, mut outputs)| {
        let mut row = vec![Block::NONE; 2 * blocks_for(stones)];
        let mut scratch = moves::scratch(blocks_for(stones));
        let mut sorted = vec![[0; 2]; packing::sorted_length(stones)];
        for index in first..rows.min(first + job_rows) {
            fill(index, &mut row, &mut scratch);
            packing::sort(stones, &row, &mut sorted);
            for (bytes, fields) in outputs.iter_mut().flat_map(Iterator::next).zip(&fields) {
                packing::pack(&sorted, fields, bytes);
            }
        }
    })?;
    drop(chunks);
    Ok(tables)
}
