//! Solving a step of the sliding phase by fixed-point iteration over its rows.
//!
//! At first the attacker wins nowhere and the defender holds everywhere. Each sweep looks two moves
//! further, and what the attacker never wins is a draw. Once a sweep changes little, the rest is
//! left to [`retrograde`].

use super::Tables;
use super::convert::{load_removals, store};
use super::cube::{Block, WORDS, by_count};
use super::flying::Flights;
use super::level::{Level, Source};
use super::links::{Change, Links};
use super::moves::{self, MoveKind};
use super::retrograde::{self, Entry};
use super::rows::Rows;
use super::step::Step;
use super::workers::{Stopped, Workers, for_chunks};
use crate::bits::Bits;
use crate::simd::vectorised;

/// About how many sweeps over all rows the level with `stones` stones costs.
pub(super) fn usual_sweeps(stones: usize) -> usize {
    if stones < 13 { 15 } else { 30 }
}

pub(super) fn solve(
    step: &Step,
    known: &Tables,
    workers: &mut dyn Workers,
) -> Result<Vec<Vec<u8>>, Stopped> {
    let stones = usize::from(step.on_board);
    let splits: Vec<usize> =
        step.solves().iter().map(|subspace| subspace.stones[0].into()).collect();
    let removals =
        load_removals(&step.after_removal().expect("six stones or more"), known, workers)?;
    let links = Links::new(stones, Change::Slide, workers)?;
    let mut flying = (known.flying() && splits.contains(&3))
        .then(|| Flights::new(stones, workers))
        .transpose()?;

    // Closing a mill leaves the level, so what it brings never changes.
    let mut by_mills = Level::empty(stones);
    by_mills.update(
        workers,
        || moves::scratch(removals.width),
        |index, row, scratch| {
            moves::slides(links.from(index), MoveKind::Milling, removals.source(), row, scratch);
        },
    )?;
    let mut by_flights = None;
    if let Some(flying) = &mut flying {
        let mut reach = Level::empty(stones);
        flying.reach(MoveKind::Milling, &removals, &by_mills, &mut reach, workers)?;
        by_flights = Some(std::mem::replace(&mut by_mills, reach));
    }
    drop(removals);

    let in_play = by_count(stones, |ones| splits.contains(&ones));
    let level =
        Level::filled(stones, &[in_play.clone(), vec![Block::NONE; in_play.len()]].concat());
    let mut sweeper = Sweeper { level, links, in_play };
    let mut sweeps = 0.0;
    let changed = loop {
        sweeps += 1.0;
        workers.progress(1.0 - (-2.0 * sweeps / usual_sweeps(stones) as f64).exp());
        if let (Some(flying), Some(reach)) = (&mut flying, &mut by_flights) {
            flying.reach(MoveKind::Quiet, &sweeper.level, &by_mills, reach, workers)?;
        }
        let otherwise = by_flights.as_ref().unwrap_or(&by_mills);
        let halves =
            [sweeper.sweep(false, otherwise, workers)?, sweeper.sweep(true, otherwise, workers)?];
        if let [Some(even), Some(odd)] = halves {
            break [even, odd].concat();
        }
    };
    let mut level = sweeper.level;
    retrograde::finish(&mut level, changed, &by_mills, known.flying(), workers)?;
    drop((by_mills, by_flights, flying));
    store(step, workers, |index, row, _| row.copy_from_slice(level.row(index)))
}

struct Sweeper {
    /// Where a side that has just moved reaches its goal, as far as is known.
    level: Level,
    links: Links,
    /// The colourings that the step solves.
    in_play: Vec<Block>,
}

impl Sweeper {
    /// Brings the even or the odd rows up to date, and returns what changed if that is little.
    /// They slide only into each other, so one half can be written while the other is read.
    /// `otherwise` is what a side gets by other moves.
    fn sweep(
        &mut self,
        odd: bool,
        otherwise: &Level,
        workers: &mut dyn Workers,
    ) -> Result<Option<Vec<Entry>>, Stopped> {
        let (width, even) = (self.level.width, Rows::of(self.level.stones).even);
        let (evens, odds) = self.level.blocks.split_at_mut(even * 2 * width);
        let (written, first_written, source) = match odd {
            true => (odds, even, Source { first_row: 0, width, blocks: evens }),
            false => (evens, 0, Source { first_row: even, width, blocks: odds }),
        };
        let colourings = 1 << self.level.stones;
        let changes = for_chunks(workers, written, 2 * width, |first, rows| {
            let (mut scratch, mut reach) = (moves::scratch(width), vec![Block::NONE; 2 * width]);
            // Following up a change costs as much as sweeping a dozen blocks.
            let (mut changed, few) = (Vec::new(), rows.len() / (2 * width) * (width + 4) / 10);
            for (row, index) in rows.chunks_exact_mut(2 * width).zip(first_written + first..) {
                reach.copy_from_slice(otherwise.row(index));
                moves::slides(
                    self.links.from(index),
                    MoveKind::Quiet,
                    source,
                    &mut reach,
                    &mut scratch,
                );
                let flipped = &mut scratch[..2 * width];
                if settle(&reach, &self.in_play, row, flipped) && changed.len() <= few {
                    changed.extend(
                        entries(index, flipped).filter(|entry| entry.colouring < colourings),
                    );
                }
            }
            (changed.len() <= few).then_some(changed)
        })?;
        Ok(changes.into_iter().collect::<Option<Vec<_>>>().map(|changes| changes.concat()))
    }
}

vectorised! {
    /// A side that has just moved reaches its goal where the other cannot `reach` its own. Returns
    /// whether any bit of `row` has `flipped`.
    fn settle(
        reach: &[Block],
        in_play: &[Block],
        row: &mut [Block],
        flipped: &mut [Block],
    ) -> bool {
        let (width, mut any) = (in_play.len(), Block::NONE);
        for (index, (old, flipped)) in row.iter_mut().zip(flipped).enumerate() {
            let new = !reach[index ^ width] & in_play[index & (width - 1)];
            (*flipped, *old) = (new ^ *old, new);
            any |= *flipped;
        }
        any != Block::NONE
    }
}

/// The set bits of a row.
fn entries(row: usize, blocks: &[Block]) -> impl Iterator<Item = Entry> {
    let per_cube = (blocks.len() / 2 * WORDS * 64) as u32;
    let words = blocks.iter().flat_map(|block| block.0).zip((0..).step_by(64));
    let bits = words.flat_map(|(word, first)| Bits(word).map(move |bit| first + u32::from(bit)));
    bits.map(move |bit| Entry {
        row: row as u32,
        attacker: bit >= per_cube,
        colouring: bit % per_cube,
    })
}
