//! What the boards of every size have in common.

use ndarray::Array2;

use super::layout::{Layout, Word, line_cells, line_starts};
use crate::{Seat, Verdict};

/// A position as two sets of cells.
pub(crate) trait Bitboard: Copy + Eq {
    type Word: Word;

    fn layout(&self) -> &'static Layout<Self::Word>;

    /// The discs of the side to move.
    fn mover(&self) -> Self::Word;

    /// The discs of both sides.
    fn filled(&self) -> Self::Word;

    /// A board of the same size with other discs.
    fn with(&self, mover: Self::Word, filled: Self::Word) -> Self;

    /// The discs of the side that moved last.
    #[inline(always)]
    fn waiter(&self) -> Self::Word {
        self.mover() ^ self.filled()
    }

    #[inline(always)]
    fn empty(&self) -> Self::Word {
        self.layout().cells ^ self.filled()
    }

    /// The number of empty cells.
    #[inline(always)]
    fn left(&self) -> i32 {
        self.empty().count() as i32
    }

    #[inline(always)]
    fn turn(&self) -> Seat {
        Seat::BOTH[self.filled().count() as usize % 2]
    }

    /// The cells that a disc can fall into now.
    #[inline(always)]
    fn playable(&self) -> Self::Word {
        self.filled().plus(self.layout().bottom) & self.layout().cells
    }

    /// The position after a disc falls into `cell`.
    #[inline(always)]
    fn with_disc(&self, cell: Self::Word) -> Self {
        self.with(self.waiter(), self.filled() | cell)
    }

    /// The empty cells that would complete a line for the side that moved last.
    #[inline(always)]
    fn threats(&self) -> Self::Word {
        self.layout().completing_cells(self.waiter()) & !self.filled()
    }

    /// The same for the side to move.
    #[inline(always)]
    fn own_threats(&self) -> Self::Word {
        self.layout().completing_cells(self.mover()) & !self.filled()
    }

    /// Whether the side that moved last has a line.
    #[inline(always)]
    fn is_lost(&self) -> bool {
        self.layout().has_four(self.waiter())
    }

    /// The same, counting only some of the [directions](Layout::directions).
    fn is_lost_along(&self, counted: [bool; 4]) -> bool {
        let mut directions = self.layout().directions().into_iter().zip(counted);
        directions.any(|(step, counts)| counts && line_starts(self.waiter(), step).any())
    }

    /// The result for the side to move, if the game is over.
    #[inline(always)]
    fn result(&self) -> Option<Verdict> {
        if self.is_lost() {
            Some(Verdict::Loss)
        } else {
            (!self.empty().any()).then_some(Verdict::Draw)
        }
    }

    #[inline(always)]
    fn mirror(&self, bits: Self::Word) -> Self::Word {
        self.layout().mirror(bits)
    }

    /// A number that only this position and its mirror image have: the discs of the side to move
    /// under a marker on top of each column, whichever way round is less. Never 0.
    #[inline(always)]
    fn symmetric_key(&self) -> Self::Word {
        let key = self.mover() | self.filled().plus(self.layout().bottom);
        key.min(self.mirror(key))
    }

    /// The discs, top row first.
    fn marks(&self) -> Array2<Option<Seat>> {
        Array2::from_shape_fn(self.layout().shape(), |place| {
            let cell = self.layout().cell(place);
            let owner = if (self.mover() & cell).any() { self.turn() } else { self.turn().other() };
            (self.filled() & cell).any().then_some(owner)
        })
    }

    /// A board of the same size with these discs, whether or not play could lead to it.
    fn with_marks(&self, grid: &Array2<Option<Seat>>) -> Self {
        let discs = Seat::BOTH.map(|seat| {
            let own = grid.indexed_iter().filter(|(_, mark)| **mark == Some(seat));
            own.fold(Word::NONE, |discs: Self::Word, (place, _)| discs | self.layout().cell(place))
        });
        let filled = discs[0] | discs[1];
        self.with(discs[filled.count() as usize % 2], filled)
    }

    /// The `(row, column)` of every disc in a winning line.
    fn winning_places(&self) -> Vec<(usize, usize)> {
        let lines = self
            .layout()
            .directions()
            .map(|step| line_cells(line_starts(self.waiter(), step), step));
        self.layout().places(lines.into_iter().fold(Word::NONE, |all, line| all | line)).collect()
    }
}
