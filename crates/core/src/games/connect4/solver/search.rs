//! The null-window search: does the side to move score at least a target?
//!
//! Its answer is a bound on the score: a lower bound if it reaches the target, else an upper one.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::abdada::BusyNodes;
use super::bounds::win_in;
use super::children::{Children, expand};
use super::node::Node;
use super::order::Weights;
use super::table::{Key, Tables};
use super::zugzwang::{self, NO_FLOOR};
use super::{Bounds, Solver};
use crate::games::connect4::bitboard::Bitboard;
use crate::games::connect4::layout::{MOST_COLUMNS, Word};
use crate::{Budget, Exhausted};

/// With more empty cells than this, a node's searches are long enough to look each move up again.
const LONG_CELLS: i32 = 20;
/// Threads split the moves of positions with more empty cells than this. Later, telling each other
/// what they are busy with costs more than it saves.
const SPLIT_CELLS: i32 = 24;
/// For a solver alone and for one in a team, the fewest empty cells of a position that goes in the
/// shared table. Teammates repeat each other's work on the rest.
const EARLY_CELLS: [i32; 2] = [17, 15];
/// For the same, the entries put in the shared table between two calls of [`Search::sync`].
const SYNC_INTERVAL: [usize; 2] = [32, 128];

/// Why a search unwinds.
enum Stop {
    Exhausted,
    /// Another thread has answered a question that this one is still working on.
    Overtaken,
}

impl From<Exhausted> for Stop {
    fn from(_: Exhausted) -> Self {
        Self::Exhausted
    }
}

/// A search on a board of at most `N` columns.
pub(super) struct Search<'a, 'b, B: Bitboard, const N: usize> {
    tables: Tables<'a>,
    weights: &'a Weights,
    /// `None` for a solver that works alone.
    busy: Option<&'a BusyNodes>,
    /// The key and target of each position on the way to the current one, while threads cooperate.
    path: Vec<(B::Word, i32)>,
    uncounted_puts: &'a mut usize,
    budget: &'a mut Budget<'b>,
}

/// The moves of a node that are left to try. Each is its priority, with its lane in the low bits.
struct MoveQueue<const N: usize>([i32; N]);

impl<const N: usize> MoveQueue<N> {
    const STEP: usize = N.next_power_of_two();
    const NONE: i32 = i32::MIN;
    const EMPTY: Self = Self([Self::NONE; N]);

    #[inline(always)]
    fn set(&mut self, lane: usize, priority: i64, is_open: bool) {
        let ranked = priority as i32 * Self::STEP as i32 + lane as i32;
        self.0[lane] = std::hint::select_unpredictable(is_open, ranked, Self::NONE);
    }
}

impl<const N: usize> Iterator for MoveQueue<N> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let best = self.0.into_iter().fold(Self::NONE, i32::max);
        let lane = best as usize % Self::STEP % N;
        self.0[lane] = Self::NONE;
        (best != Self::NONE).then_some(lane)
    }
}

impl<'a, 'b, B: Bitboard<Word: Key>, const N: usize> Search<'a, 'b, B, N> {
    pub fn new(solver: &'a mut Solver, budget: &'a mut Budget<'b>) -> Self {
        let Solver { shared, late, uncounted_puts } = solver;
        let busy = (Arc::strong_count(shared) > 1).then_some(&shared.busy);
        let early_cells = EARLY_CELLS[usize::from(busy.is_some())];
        let tables = Tables { early: &shared.table, late, early_cells };
        Self { tables, busy, weights: &shared.weights, path: Vec::new(), uncounted_puts, budget }
    }

    /// Searches a position that [`Bounds::without_search`] does not settle.
    pub fn run(&mut self, board: &B, target: i32) -> Result<i32, Exhausted> {
        let (node, key) = (Node::new(*board), board.symmetric_key());
        let table = self.tables.with_left(board.left());
        loop {
            let known = table.get(key).answer(target);
            match known.map_or_else(|| self.visit(&node, board.left(), key, target), Ok) {
                Ok(answer) => return Ok(answer),
                Err(Stop::Exhausted) => return Err(Exhausted),
                // Start again: what is already proven is in the table, so little is repeated.
                Err(Stop::Overtaken) => {}
            }
        }
    }

    /// Searches a node that the table does not settle, and stores the answer under `key`.
    fn visit(&mut self, node: &Node<B>, left: i32, key: B::Word, target: i32) -> Result<i32, Stop> {
        let spent_before = self.budget.spent();
        self.budget.spend(1)?;
        let mut children = Children::EMPTY;
        if let Some(answer) = expand(node, target, &self.tables, self.weights, &mut children) {
            return Ok(answer);
        }

        // Enhanced transposition cutoff: look up every child before searching any.
        let (mut best, mut queue) = (NO_FLOOR as i32, MoveQueue::EMPTY);
        for lane in node.lanes::<N>() {
            let known = self.known(&children, lane, left);
            if known.lower >= target {
                best = known.lower;
                break;
            }
            let is_open = known.upper >= target;
            best = best.max(if is_open { NO_FLOOR as i32 } else { known.upper });
            queue.set(lane, children.priority[lane], is_open);
        }

        if best < target && left > LONG_CELLS {
            best = best.max(self.try_early_moves(node, left, key, &children, queue, target)?);
        } else if best < target {
            for lane in queue {
                best = best.max(self.try_move(node, left, &children, lane, target)?);
                if best >= target {
                    break;
                }
            }
        }

        self.tables.with_left(left).put(key, best, target, self.budget.spent() - spent_before);
        *self.uncounted_puts += usize::from(self.tables.is_early(left));
        if *self.uncounted_puts >= SYNC_INTERVAL[usize::from(self.busy.is_some())] {
            self.sync()?;
        }
        Ok(best)
    }

    /// What the table knows of a move's worth to the side that plays it.
    #[inline(always)]
    fn known(&self, children: &Children<B::Word, N>, lane: usize, left: i32) -> Bounds {
        let forced = children.is_forced(lane);
        let bounds = self.tables.with_left(left - 1 - i32::from(forced)).get(children.keys[lane]);
        std::hint::select_unpredictable(forced, bounds, -bounds)
    }

    /// Searches one move. A forced reply is played at once, and takes no entry in the table.
    #[inline(always)]
    fn try_move(
        &mut self,
        node: &Node<B>,
        left: i32,
        children: &Children<B::Word, N>,
        lane: usize,
        target: i32,
    ) -> Result<i32, Stop> {
        let (child, key) = (children.node(node, lane), children.keys[lane]);
        if !children.is_forced(lane) {
            return Ok(-self.visit(&child, left - 1, key, 1 - target)?);
        }
        let next = Node::new(child.board.with_disc(child.moves));
        if !next.moves.any() {
            return Ok(-win_in(4, left));
        }
        let ceiling = -zugzwang::floor(&next.board, next.threats, left % 2 == 0) as i32;
        if ceiling < target { Ok(ceiling) } else { self.visit(&next, left - 2, key, target) }
    }

    /// Tries the moves of an early node. Its searches are long, so each move is looked up again
    /// just before its turn, and one that another thread is busy with goes to the back.
    #[inline(never)]
    fn try_early_moves(
        &mut self,
        node: &Node<B>,
        left: i32,
        key: B::Word,
        children: &Children<B::Word, N>,
        queue: MoveQueue<N>,
        target: i32,
    ) -> Result<i32, Stop> {
        let mut lanes: ArrayVec<usize, { 2 * MOST_COLUMNS }> = queue.collect();
        let (moves, mut best) = (lanes.len(), NO_FLOOR as i32);
        let mut turn = 0;
        while turn < lanes.len() && best < target {
            let (lane, may_wait) = (lanes[turn], (1..moves).contains(&turn));
            let (child_key, _) = children.keys[lane].split();
            turn += 1;
            if let Some(answer) = self.known(children, lane, left).answer(target) {
                best = best.max(answer);
            } else if let Some(busy) = self.busy.filter(|_| left > SPLIT_CELLS) {
                if may_wait && busy.contains(child_key) {
                    lanes.push(lane);
                    continue;
                }
                busy.insert(child_key);
                self.path.push((key, target));
                let answer = self.try_move(node, left, children, lane, target);
                self.path.pop();
                busy.remove(child_key);
                best = best.max(answer?);
            } else {
                best = best.max(self.try_move(node, left, children, lane, target)?);
            }
        }
        Ok(best)
    }

    /// Lets the shared table grow, and stops if another thread has answered a question on the path.
    #[cold]
    fn sync(&mut self) -> Result<(), Stop> {
        let table = self.tables.early;
        table.make_room::<B::Word>(std::mem::take(self.uncounted_puts), self.budget)?;
        let is_answered = |&(key, target): &(B::Word, i32)| table.get(key).answer(target).is_some();
        if self.path.iter().any(is_answered) { Err(Stop::Overtaken) } else { Ok(()) }
    }
}
