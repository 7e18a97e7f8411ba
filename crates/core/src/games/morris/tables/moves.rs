//! The rules, applied to all the colourings of a row at once.
//!
//! Each function reads where a side that has just moved reaches its goal, and marks in `row`
//! where a side can move to such a position.

use super::cube::Block;
use super::level::Source;
use super::links::Link;
use crate::simd::vectorised;

/// Which of the moves count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum MoveKind {
    /// Those that close a mill. The source then tells what the best removal brings.
    Milling,
    Quiet,
}

impl MoveKind {
    #[inline(always)]
    fn of(self, mills: Block) -> Block {
        if self == Self::Milling { mills } else { !mills }
    }
}

/// The links that can be of that `kind`, after prefetching their rows.
#[inline(always)]
fn prefetched<'a>(
    links: &'a [Link],
    kind: MoveKind,
    source: Source<'_>,
) -> impl Iterator<Item = &'a Link> {
    let links = links.iter().filter(move |link| kind == MoveKind::Quiet || link.can_mill());
    links.clone().for_each(|link| source.prefetch(link.target as usize));
    links
}

/// Room for five cubes of `width` blocks, which is all that any function here needs.
pub(super) fn scratch(width: usize) -> Vec<Block> {
    vec![Block::NONE; 5 * width]
}

/// Marks `good` in the cube of the side that `attacker` says.
#[inline(always)]
fn mark(row: &mut [Block], block: usize, attacker: Block, good: Block) {
    row[block] |= good & !attacker;
    row[row.len() / 2 + block] |= good & attacker;
}

vectorised! {
    pub(super) fn slides(
        links: &[Link],
        kind: MoveKind,
        source: Source<'_>,
        row: &mut [Block],
        scratch: &mut [Block],
    ) {
        let after = &mut scratch[..row.len() / 2];
        for link in prefetched(links, kind, source) {
            link.read_for_owner(source, after);
            let mills = link.mills();
            for (block, &good) in after.iter().enumerate() {
                mark(row, block, mills.stone.at(block), good & kind.of(mills.at(block)));
            }
        }
    }
}

vectorised! {
    /// Also marks in `twice`, if it is not empty, where two or more placements reach the goal.
    pub(super) fn placements(
        links: &[Link],
        kind: MoveKind,
        source: Source<'_>,
        row: &mut [Block],
        twice: &mut [Block],
        scratch: &mut [Block],
    ) {
        // The new stone is the highest variable, so the halves are the two sides' cubes.
        let after = &mut scratch[..row.len()];
        for link in prefetched(links, kind, source) {
            link.read_for_owner(source, after);
            let mills = link.mills();
            for (block, (&good, once)) in after.iter().zip(&mut *row).enumerate() {
                let good = good & kind.of(mills.at(block));
                if let Some(twice) = twice.get_mut(block) {
                    *twice |= *once & good;
                }
                *once |= good;
            }
        }
    }
}

vectorised! {
    /// For a side that has just closed a mill. `row` must start empty.
    pub(super) fn removals(
        links: &[Link],
        source: Source<'_>,
        row: &mut [Block],
        scratch: &mut [Block],
    ) {
        let (after, rest) = scratch.split_at_mut(row.len() / 2);
        rest.fill(Block::NONE);
        let (by_loose, has_loose) = rest.split_at_mut(row.len());
        for link in prefetched(links, MoveKind::Quiet, source) {
            link.read_for_opponent(source, after);
            let mills = link.mills();
            for (block, &good) in after.iter().enumerate() {
                let (taker, loose) = (!mills.stone.at(block), !mills.at(block));
                mark(row, block, taker, good);
                mark(by_loose, block, taker, good & loose);
                mark(has_loose, block, taker, loose);
            }
        }
        for (block, by_any) in row.iter_mut().enumerate() {
            *by_any = has_loose[block].choose(by_loose[block], *by_any);
        }
    }
}

vectorised! {
    /// A flight lifts a stone and places it. `lifted` has the [`placements`] of the level below,
    /// once and twice. Putting the stone back is no move, so where that would reach the goal, as
    /// `here` tells, a second placement must too.
    pub(super) fn flights(
        links: &[Link],
        kind: MoveKind,
        lifted: [Source<'_>; 2],
        here: [&[Block]; 2],
        row: &mut [Block],
        scratch: &mut [Block],
    ) {
        let (once, twice) = scratch[..row.len()].split_at_mut(row.len() / 2);
        for link in links {
            lifted.iter().for_each(|lifted| lifted.prefetch(link.target as usize));
        }
        for link in links {
            link.read_for_owner(lifted[0], once);
            link.read_for_owner(lifted[1], twice);
            let mills = link.mills();
            for block in 0..once.len() {
                let owner = mills.stone.at(block);
                let put_back =
                    owner.choose(here[1][block], here[0][block]) & kind.of(mills.at(block));
                mark(row, block, owner, put_back.choose(twice[block], once[block]));
            }
        }
    }
}
