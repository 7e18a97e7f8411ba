//! The order of the pieces.

use std::collections::VecDeque;

use super::{Piece, View};
use crate::Chance;

/// The number of pieces that the player sees coming.
pub(super) const PREVIEW: usize = 5;

/// Pieces in the order that they come, written as their letters: `TIOSZJL`.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Queue(pub(super) Vec<Piece>);

impl Queue {
    /// The pieces, soonest first.
    pub fn pieces(&self) -> &[Piece] {
        &self.0
    }
}

impl FromIterator<Piece> for Queue {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        Self(pieces.into_iter().collect())
    }
}

/// Some fixed pieces, then shuffled bags of all seven without end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct SevenBag {
    pub(super) coming: VecDeque<Piece>,
    chance: Chance,
}

impl SevenBag {
    /// `coming` lends its memory.
    pub(super) fn new(first: &Queue, seed: u64, mut coming: VecDeque<Piece>) -> Self {
        coming.clear();
        coming.reserve(PREVIEW + Piece::ALL.len());
        coming.extend(&first.0);
        Self { coming, chance: Chance::new(seed) }
    }

    /// The preview of `view`, and then the rest of the bag that it ends in.
    pub(super) fn behind(view: &View, seed: u64) -> Self {
        let mut bag = Self::new(&view.queue, seed, VecDeque::new());
        let shown = shown_of_last_bag(view);
        let mut rest: Vec<_> = Piece::ALL.into_iter().filter(|p| !shown.contains(p)).collect();
        if shown.len() + rest.len() == Piece::ALL.len() {
            bag.chance.shuffle(&mut rest);
            bag.coming.extend(rest);
        }
        bag
    }

    /// Takes the next piece, and writes those that follow it into `preview`.
    pub(super) fn deal(&mut self, preview: &mut Queue) -> Piece {
        if self.coming.len() <= PREVIEW {
            let mut bag = Piece::ALL;
            self.chance.shuffle(&mut bag);
            self.coming.extend(bag);
        }
        preview.0.clear();
        preview.0.extend(self.coming.range(1..=PREVIEW));
        self.coming.pop_front().expect("a bag was just added if few were left")
    }
}

/// The pieces seen so far of the bag that is not yet wholly seen.
fn shown_of_last_bag(view: &View) -> Vec<Piece> {
    let (Some(falling), preview) = (view.piece, view.queue.pieces()) else { return Vec::new() };
    let locked = view.last_lock.map_or(0, |lock| lock.number);
    let dealt = (locked % 7) as usize + 1 + usize::from(view.hold.is_some());
    // The piece dealt last is in play, unless it has just been swapped for the held one.
    let is_swapped = |held: &Piece| !view.can_hold && locked > 0 && !preview.contains(held);
    let last_dealt = view.hold.filter(is_swapped).unwrap_or(falling.piece);
    let newest_first = preview.iter().rev().copied().chain([last_dealt]);
    newest_first.take((dealt + PREVIEW) % Piece::ALL.len()).collect()
}
