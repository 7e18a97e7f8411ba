//! The exact solver.
//!
//! A score is found by a few null-window searches, each of which answers "is it at least this?".
//!
//! - `bounds` picks the next question, and `search` answers it.
//! - `children` works out a `node`'s children at once, in vector code: their threats, the
//!   scores that `zugzwang` guarantees, and the `order` to try them in.
//! - `table` is the transposition table, and `abdada` divides a search among threads.
//!
//! The search is compiled four times: for 7x6, whose masks are constants; for the other boards that
//! are `compact`, with eight lanes and with nine; and for the three that need 128 bits.

mod abdada;
mod bounds;
mod children;
mod compact;
mod memory;
mod node;
mod order;
mod search;
mod table;
mod training;
mod zugzwang;

use std::fmt;
use std::sync::Arc;

use self::abdada::BusyNodes;
pub(super) use self::bounds::{Bounds, Goal, plies_to_end};
use self::compact::Compact;
use self::order::Weights;
pub(super) use self::order::move_priority;
use self::search::Search;
use self::table::{Key, TranspositionTable};
pub use self::training::OrderTrainer;
use super::bitboard::Bitboard;
use super::layout::STANDARD;
use super::{Board, sized};
use crate::{Budget, Exhausted, Size, Verdict};

/// Small enough to stay in a core's own cache.
const LATE_TABLE_BYTES: usize = 512 << 10;

/// Finds the value of a position under perfect play.
///
/// A score is for the side to move: 0 for a draw, or else 22 less the discs that the winner has
/// played at the end, negative for a loss. What one search proves is kept for the next.
///
/// ```
/// use boardgames_core::games::connect4::{Board, Solver};
/// use boardgames_core::{Budget, Verdict};
///
/// let board = Board::from_moves("4455")?;
/// let mut solver = Solver::new();
/// assert_eq!(solver.score(&board, &mut Budget::unlimited())?, 18);
/// assert_eq!(solver.verdict(&board, &mut Budget::unlimited())?, Verdict::Win);
/// assert!(solver.score(&Board::default(), &mut Budget::nodes(1000)).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    shared: Arc<Shared>,
    /// This thread's own table for late positions, which are too cheap to keep for long.
    late: TranspositionTable,
    /// Entries put in the shared table since it last checked whether to grow.
    uncounted_puts: usize,
}

/// What solvers that work together have in common.
struct Shared {
    /// The size of the boards in the table.
    size: Size,
    weights: Weights,
    table: TranspositionTable,
    busy: BusyNodes,
}

impl Solver {
    /// The most memory that the table of [`new`](Self::new) takes.
    pub const DEFAULT_TABLE_BYTES: usize = 128 << 20;

    /// A solver with a table of the default size.
    pub fn new() -> Self {
        Self::with_table_bytes(Self::DEFAULT_TABLE_BYTES)
    }

    /// A solver whose table starts small and doubles as it fills, up to `bytes`: at least 64 KiB,
    /// and at most 32 GiB or what the system will give. It needs 512 KiB besides.
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self::for_size(STANDARD.size(), bytes)
    }

    pub(super) fn for_size(size: Size, bytes: usize) -> Self {
        Self::with_weights(size, bytes, Weights::of(size).clone())
    }

    fn with_weights(size: Size, bytes: usize, weights: Weights) -> Self {
        let table = TranspositionTable::growing(bytes, size);
        Self::joining(Arc::new(Shared { size, weights, table, busy: BusyNodes::new() }))
    }

    /// A solver for another thread, which shares this one's table. Solvers that are given the same
    /// position at the same time divide the work, and each returns the answer.
    ///
    /// ```
    /// use boardgames_core::Budget;
    /// use boardgames_core::games::connect4::{Board, Solver};
    ///
    /// let board = Board::from_moves("444444333")?;
    /// let mut solver = Solver::new();
    /// let mut teammate = solver.teammate();
    /// let thread = std::thread::spawn(move || teammate.score(&board, &mut Budget::unlimited()));
    /// assert_eq!(solver.score(&board, &mut Budget::unlimited()), thread.join().unwrap());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn teammate(&self) -> Self {
        Self::joining(Arc::clone(&self.shared))
    }

    fn joining(shared: Arc<Shared>) -> Self {
        let late = TranspositionTable::fixed(LATE_TABLE_BYTES, shared.size);
        Self { shared, late, uncounted_puts: 0 }
    }

    /// Forgets every earlier search, also in the table that teammates share.
    pub fn clear(&mut self) {
        self.shared.table.clear();
        self.late.clear();
        self.uncounted_puts = 0;
    }

    /// The exact score. A budget with no limit lets it run to the end.
    ///
    /// # Errors
    /// If the budget runs out first. Another call takes up most of the work where it stopped.
    pub fn score(&mut self, board: &Board, budget: &mut Budget<'_>) -> Result<i32, Exhausted> {
        Ok(self.bounds(board, Goal::Score, budget)?.lower)
    }

    /// Whether the side to move wins, draws or loses, which takes less work than the score.
    ///
    /// # Errors
    /// As for [`score`](Self::score).
    pub fn verdict(
        &mut self,
        board: &Board,
        budget: &mut Budget<'_>,
    ) -> Result<Verdict, Exhausted> {
        Ok(self.bounds(board, Goal::Verdict, budget)?.worst_verdict())
    }

    /// Bounds that meet `goal`.
    pub(super) fn bounds(
        &mut self,
        board: &impl Solvable,
        goal: Goal,
        budget: &mut Budget<'_>,
    ) -> Result<Bounds, Exhausted> {
        let mut bounds = Bounds::without_search(board);
        self.narrow(board, &mut bounds, goal, budget).map(|()| bounds)
    }

    /// Narrows `bounds`, which are within [`Bounds::without_search`], until they meet `goal`.
    pub(super) fn narrow(
        &mut self,
        board: &impl Solvable,
        bounds: &mut Bounds,
        goal: Goal,
        budget: &mut Budget<'_>,
    ) -> Result<(), Exhausted> {
        while let Some(target) = bounds.next_target(board, goal) {
            bounds.update(board.search(target, self, budget)?, target);
        }
        Ok(())
    }

    /// Searches with `N` lanes. A board of another size than the last gets a new table.
    fn search<B: Bitboard<Word: Key>, const N: usize>(
        &mut self,
        board: &B,
        target: i32,
        budget: &mut Budget<'_>,
    ) -> Result<i32, Exhausted> {
        if board.layout().size() != self.shared.size {
            *self = Self::for_size(board.layout().size(), self.shared.table.bytes());
        }
        Search::<B, N>::new(self, budget).run(board, target)
    }
}

/// A board that knows which of the compiled searches suits it.
pub(crate) trait Solvable: Bitboard {
    /// A lower bound on the score if that reaches `target`, and else an upper one.
    fn search(
        &self,
        target: i32,
        solver: &mut Solver,
        budget: &mut Budget<'_>,
    ) -> Result<i32, Exhausted>;
}

impl Solvable for Board {
    fn search(
        &self,
        target: i32,
        solver: &mut Solver,
        budget: &mut Budget<'_>,
    ) -> Result<i32, Exhausted> {
        solver.search::<_, 8>(self, target, budget)
    }
}

impl Solvable for sized::Board {
    fn search(
        &self,
        target: i32,
        solver: &mut Solver,
        budget: &mut Budget<'_>,
    ) -> Result<i32, Exhausted> {
        if let Some(board) = self.standard() {
            return board.search(target, solver, budget);
        }
        match Compact::of(self) {
            Some(board) if self.size().width() <= 8 => {
                solver.search::<_, 8>(&board, target, budget)
            }
            Some(board) => solver.search::<_, 9>(&board, target, budget),
            None => solver.search::<_, 9>(self, target, budget),
        }
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
