//! Move generation: a board under its rules.

use serde::{Deserialize, Serialize};

use super::board::{Action, Board};
use super::geometry::{Point, closing_points, in_mills, neighbours};

/// The slides in a row, with no removal, that draw the game.
pub(super) const SLIDE_LIMIT: u8 = 100;

/// The variants. The default has neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Rules {
    /// A side with three stones and none in hand may move to any free point.
    pub flying: bool,
    /// Mills do not protect their stones.
    pub take_from_mills: bool,
}

/// A board with its rules and its count of slides: all of a game but the rule of repetition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub(super) board: Board,
    pub(super) rules: Rules,
    /// Slides since the last placement or removal.
    pub(super) slides: u8,
}

/// Whether a side has fewer than `count` stones on the board and in hand together.
#[inline]
pub(super) fn has_fewer(stones: u32, hand: u8, count: u8) -> bool {
    // Clearing low bits is quicker than a population count that the CPU may not have.
    hand < count && (hand + 1..count).fold(stones, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

impl State {
    /// A game that starts from `board`.
    pub const fn new(board: Board, rules: Rules) -> Self {
        Self { board, rules, slides: 0 }
    }

    /// The stones and the side to move.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// Whether the side to move may go to any free point with a stone on the board.
    #[inline]
    pub fn flies(&self) -> bool {
        self.rules.flying && self.board.mover_hand == 0 && has_fewer(self.board.mover, 0, 4)
    }

    /// The other side's stones that a mill may remove.
    #[inline]
    pub(super) fn removable(&self) -> u32 {
        let loose = self.board.waiter & !in_mills(self.board.waiter);
        if loose == 0 || self.rules.take_from_mills { self.board.waiter } else { loose }
    }

    /// The points at which the stone from `from`, or from the hand, earns a removal.
    #[inline]
    pub(super) fn milling_points(&self, from: Option<Point>) -> u32 {
        let staying = self.board.mover & !from.map_or(0, Point::bit);
        if self.board.waiter == 0 { 0 } else { closing_points(staying) }
    }

    /// The moves that end on one of `targets`.
    #[inline]
    pub(super) fn moves_to(&self, targets: u32, only_captures: bool) -> Moves<'_> {
        let mut moves = Moves {
            state: self,
            targets,
            only_captures,
            sources: 0,
            from: None,
            quiet: 0,
            milling: 0,
            takes: 0,
        };
        if self.board.mover_hand > 0 {
            moves.lift(None, targets);
        } else if targets != 0 {
            moves.sources = self.board.mover & if self.flies() { !0 } else { neighbours(targets) };
        }
        moves
    }
}

/// The legal moves, made one by one from sets of points.
pub(super) struct Moves<'a> {
    state: &'a State,
    targets: u32,
    only_captures: bool,
    /// The stones not yet lifted.
    sources: u32,
    from: Option<Point>,
    /// The lifted stone's remaining targets that close no mill.
    quiet: u32,
    /// Its remaining targets that close one.
    milling: u32,
    /// The remaining removals for the first of `milling`.
    takes: u32,
}

impl Moves<'_> {
    #[inline]
    fn lift(&mut self, from: Option<Point>, reach: u32) {
        self.from = from;
        self.milling = reach & self.state.milling_points(from);
        self.quiet = if self.only_captures { 0 } else { reach & !self.milling };
    }
}

#[inline]
fn pop(set: &mut u32) -> Point {
    let point = Point::first_of(*set);
    *set &= *set - 1;
    point
}

impl Iterator for Moves<'_> {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        while self.quiet | self.milling == 0 {
            if self.sources == 0 {
                return None;
            }
            let from = pop(&mut self.sources);
            let reach = if self.state.flies() { !0 } else { neighbours(from.bit()) };
            self.lift(Some(from), reach & self.targets);
        }
        if self.milling == 0 {
            return Some(Action { from: self.from, to: pop(&mut self.quiet), take: None });
        }
        if self.takes == 0 {
            self.takes = self.state.removable();
        }
        let take = Some(pop(&mut self.takes));
        let to =
            if self.takes == 0 { pop(&mut self.milling) } else { Point::first_of(self.milling) };
        Some(Action { from: self.from, to, take })
    }
}
