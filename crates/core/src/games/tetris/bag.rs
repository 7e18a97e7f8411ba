//! The order of the pieces.

use std::collections::VecDeque;

use super::Piece;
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
    coming: VecDeque<Piece>,
    chance: Chance,
}

impl SevenBag {
    pub(super) fn new(first: &Queue, seed: u64) -> Self {
        Self { coming: first.0.iter().copied().collect(), chance: Chance::new(seed) }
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
