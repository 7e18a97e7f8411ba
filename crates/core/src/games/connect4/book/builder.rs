//! Working out a book's entries.

use super::Book;
use crate::bits::Bits;
use crate::games::connect4::bitboard::Bitboard;
use crate::games::connect4::root_moves::RootMoves;
use crate::games::connect4::{Board, Solver};
use crate::search::Position;
use crate::{Budget, Exhausted};

/// Solves positions for a [`Book`]. The caller keeps the file and the threads, with a builder for
/// each thread.
#[derive(Debug)]
pub struct BookBuilder {
    solver: Solver,
}

impl BookBuilder {
    /// A builder that searches with `solver`. Its table is kept from one position to the next, so
    /// a large one saves much of the work.
    pub fn new(solver: Solver) -> Self {
        Self { solver }
    }

    /// Every unfinished position that is `start` with `added` more discs, each as one of its mirror
    /// images. That includes those which no order of moves gives, since a board can be set up.
    /// Similar positions come together, so that they find each other's work in the table.
    pub fn layer(start: &Board, added: u32) -> Vec<Board> {
        let mut shapes = vec![*start];
        for _ in 0..added {
            let taller =
                |shape: Board| Bits(shape.playable()).map(move |b| shape.with_disc(1 << b));
            shapes = shapes.into_iter().flat_map(taller).collect();
            shapes.sort_by_key(|shape| shape.filled);
            shapes.dedup_by_key(|shape| shape.filled);
        }

        let old_discs = if added.is_multiple_of(2) { start.mover } else { start.waiter() };
        let mut boards = Vec::new();
        for Board { filled, .. } in shapes {
            let shares = subsets(filled ^ start.filled).filter(|it| it.count_ones() == added / 2);
            boards.extend(shares.map(|new_discs| Board { mover: old_discs | new_discs, filled }));
        }
        boards.retain(|board| !board.layout().has_four(board.mover) && board.verdict().is_none());
        boards.sort_by_key(Board::symmetric_key);
        boards.dedup_by_key(|board| board.symmetric_key());
        boards
    }

    /// The score of an unfinished position. It takes no search if `book` has the position's moves.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn score(
        &mut self,
        board: &Board,
        book: &Book,
        budget: &mut Budget<'_>,
    ) -> Result<i32, Exhausted> {
        match RootMoves::new(board, book).bounds().score() {
            Some(score) => Ok(score),
            None => self.solver.score(board, budget),
        }
    }
}

/// Every subset of `cells`.
fn subsets(cells: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(cells), move |subset| Some(subset.checked_sub(1)? & cells))
}
