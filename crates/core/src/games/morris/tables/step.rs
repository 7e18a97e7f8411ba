//! The order in which the game is solved.

use std::fmt;

use super::super::board::STONES;
use super::rows::MOST_STONES;
use super::subspace::Subspace;

/// Of the placing phase, the tables of one move in this many are kept. The positions between are
/// solved on the way, and their values follow from looking that far ahead.
pub(super) const KEPT_EVERY: u8 = 4;

/// The most stones a side that have distances. Seven would take four times the disk.
const MOST_WITH_DISTANCES: u8 = 6;

/// How much of the game a set of tables solves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// The sliding phase with up to this many stones a side.
    Endgames(u8),
    /// Every position, from the empty board on.
    Whole,
}

impl Scope {
    /// The steps that solve it, each after those that it needs.
    pub fn steps(self) -> Vec<Step> {
        let (most, in_hand) = match self {
            Self::Endgames(most) => (most.min(STONES), 0),
            Self::Whole => (STONES, 2 * STONES / KEPT_EVERY * KEPT_EVERY),
        };
        let all = (0..=in_hand).flat_map(|in_hand| {
            (0..=MOST_STONES as u8 - in_hand).map(move |on_board| Step { in_hand, on_board, most })
        });
        let mut steps: Vec<_> = all.filter(|step| !step.solves().is_empty()).collect();
        // Within the placing phase, this order frees each temporary table soonest.
        steps.sort_by_key(|step| (step.in_hand > 0, step.in_hand + step.on_board, step.in_hand));
        steps
    }

    /// The part of it that has distances.
    #[doc(hidden)]
    #[must_use]
    pub fn with_distances(self) -> Self {
        Self::Endgames(match self {
            Self::Endgames(most) => most.min(MOST_WITH_DISTANCES),
            Self::Whole => MOST_WITH_DISTANCES,
        })
    }

    /// The subspaces whose tables it keeps.
    pub fn subspaces(self) -> Vec<Subspace> {
        self.steps().iter().filter(|step| step.is_kept()).flat_map(Step::solves).collect()
    }
}

/// The subspaces that are solved together: those with the same stones in hand, and the same
/// number on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) in_hand: u8,
    pub(super) on_board: u8,
    most: u8,
}

impl Step {
    /// The subspaces whose tables it makes.
    pub fn solves(&self) -> Vec<Subspace> {
        self.splits().filter(|subspace| subspace.is_in_play(self.most)).collect()
    }

    /// The subspaces whose tables it reads.
    pub fn needs(&self) -> Vec<Subspace> {
        let quiet = (self.in_hand > 0).then(|| self.after_quiet_move());
        self.after_removal().into_iter().chain(quiet).flat_map(|step| step.solves()).collect()
    }

    /// Whether play uses its tables, or only later steps do.
    #[doc(hidden)]
    pub fn is_kept(&self) -> bool {
        self.in_hand.is_multiple_of(KEPT_EVERY)
    }

    /// Every split of its stones between the sides, whether or not it can occur.
    pub(super) fn splits(&self) -> impl Iterator<Item = Subspace> {
        let (hands, on_board) = ([self.in_hand.div_ceil(2), self.in_hand / 2], self.on_board);
        (0..=on_board).map(move |mover| Subspace { hands, stones: [mover, on_board - mover] })
    }

    pub(super) fn after_quiet_move(&self) -> Self {
        let placed = u8::from(self.in_hand > 0);
        Self { in_hand: self.in_hand - placed, on_board: self.on_board + placed, ..*self }
    }

    /// `None` if there are too few stones for a mill and one to remove.
    pub(super) fn after_removal(&self) -> Option<Self> {
        let quiet = self.after_quiet_move();
        (quiet.on_board > 3).then(|| Self { on_board: quiet.on_board - 1, ..quiet })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} stones on the board and {} in hand", self.on_board, self.in_hand)
    }
}
