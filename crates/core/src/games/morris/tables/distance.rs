//! How soon a position is won or lost, and looking that up.

use rustc_hash::FxHashMap;

use super::super::symmetry::images;
use super::super::{Board, State};
use super::{Subspace, Tables};
use crate::search::Position;
use crate::{Chance, Verdict};

/// With up to this many stones a side, any placements are followed into the sliding phase.
const FEW_STONES: u8 = 4;
/// With more stones, only this many placements are.
const FEW_PLACEMENTS: u8 = 2;

/// A result with its distance to mate, for the side to move. The greater is the better: the
/// sooner win, or the later loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in super::super) struct Distance(i16);

impl Distance {
    pub const DRAW: Self = Self(0);

    /// The game ends after `plies`. Whoever moves last wins, so an odd number is a win.
    #[inline]
    pub fn after(plies: u16) -> Self {
        let nearness = i16::MAX - plies as i16;
        Self(if plies % 2 == 1 { nearness } else { -nearness })
    }

    /// A table's byte is 0 for a draw, and else one more than the plies.
    #[inline]
    pub(super) fn from_byte(byte: u8) -> Self {
        byte.checked_sub(1).map_or(Self::DRAW, |plies| Self::after(plies.into()))
    }

    /// `None` for a draw.
    #[inline]
    pub fn plies(self) -> Option<u16> {
        (self != Self::DRAW).then(|| (i16::MAX - self.0.abs()) as u16)
    }

    pub fn verdict(self) -> Verdict {
        [Verdict::Loss, Verdict::Draw, Verdict::Win][(self.0.signum() + 1) as usize]
    }

    /// The same for the side that moves here, a ply earlier.
    #[inline]
    pub fn before(self) -> Self {
        self.plies().map_or(self, |plies| Self::after(plies + 1))
    }
}

/// Looks distances up. Only the sliding phase has tables, so it plays out any stones in hand, and
/// remembers the positions on the way.
pub(in super::super) struct Distances<'a> {
    tables: &'a Tables,
    placing: FxHashMap<(u64, [u8; 2]), Distance>,
}

impl<'a> Distances<'a> {
    pub fn new(tables: &'a Tables) -> Self {
        Self { tables, placing: FxHashMap::default() }
    }

    /// That of `board`, if the tables give it.
    pub fn of(&mut self, board: &Board) -> Option<Distance> {
        let state = State::new(*board, self.tables.rules());
        if let Some(verdict) = state.verdict() {
            return (verdict == Verdict::Loss).then(|| Distance::after(0));
        }
        let Subspace { stones, hands } = Subspace::of(board);
        if hands == [0, 0] {
            return self.tables.read_distance(board);
        }
        let most = (stones[0] + hands[0]).max(stones[1] + hands[1]);
        if most > FEW_STONES && hands[0] + hands[1] > FEW_PLACEMENTS {
            return None;
        }
        let pairs = images(board.mover).into_iter().zip(images(board.waiter));
        let least =
            pairs.map(|(mover, waiter)| u64::from(mover) << 24 | u64::from(waiter)).min()?;
        if let Some(&known) = self.placing.get(&(least, hands)) {
            return Some(known);
        }
        let best = self.by_moves(&state)?;
        self.placing.insert((least, hands), best);
        Some(best)
    }

    /// The best that the moves of `state` give.
    fn by_moves(&mut self, state: &State) -> Option<Distance> {
        state.moves().try_fold(Distance::after(0), |best, step| {
            Some(best.max(self.of(&state.after(step).board)?.before()))
        })
    }
}

impl Tables {
    /// The plies to the end of a won or lost game, when the winner hurries, the loser delays and
    /// neither draw rule counts. An odd number is a win for the side to move. `None` for a draw,
    /// and where [`solve_distances`](Self::solve_distances) has not reached.
    pub fn distance(&self, board: &Board) -> Option<u32> {
        Distances::new(self).of(board)?.plies().map(u32::from)
    }

    /// Compares the distances of `samples` random positions of `subspace` with those of their
    /// successors, and with their values.
    ///
    /// # Errors
    /// With a position where they disagree.
    #[doc(hidden)]
    pub fn check_distances(
        &self,
        subspace: Subspace,
        samples: u32,
        chance: &mut Chance,
    ) -> Result<(), Board> {
        (0..samples).map(|_| subspace.sample(chance)).try_for_each(|board| {
            let Some(stored) = self.read_distance(&board) else { return Ok(()) };
            let by_moves = Distances::new(self).by_moves(&State::new(board, self.rules()));
            let is_sound = by_moves.is_none_or(|by_moves| by_moves == stored)
                && self.read(&board).is_none_or(|verdict| verdict == stored.verdict());
            if is_sound { Ok(()) } else { Err(board) }
        })
    }
}
