//! Stones, hands and moves, apart from any rule.

use ndarray::Array2;

use super::geometry::{POINTS, Point, in_mills};
use crate::Seat;

/// The stones that a side starts with.
pub(super) const STONES: u8 = 9;

/// A whole turn: a stone placed or moved, and the stone that its mill removes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Action {
    /// Where the stone stood; `None` places one from the hand.
    pub from: Option<Point>,
    /// Where it goes.
    pub to: Point,
    /// The other side's stone that is removed.
    pub take: Option<Point>,
}

/// The stones on the points and in hand, and the side to move. The default is the start.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) mover: u32,
    pub(super) waiter: u32,
    pub(super) mover_hand: u8,
    pub(super) waiter_hand: u8,
    pub(super) turn: Seat,
}

impl Default for Board {
    fn default() -> Self {
        Self { mover: 0, waiter: 0, mover_hand: STONES, waiter_hand: STONES, turn: Seat::First }
    }
}

impl Board {
    /// The side whose turn it is, or would be if the game were not over.
    pub const fn to_move(&self) -> Seat {
        self.turn
    }

    /// Whose stone is on `point`.
    pub fn stone(&self, point: Point) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.stones(seat) & point.bit() != 0)
    }

    /// Whether the stone on `point` is part of a mill.
    pub fn in_mill(&self, point: Point) -> bool {
        (in_mills(self.mover) | in_mills(self.waiter)) & point.bit() != 0
    }

    /// The stones that `seat` has on the board.
    pub fn on_board(&self, seat: Seat) -> u32 {
        self.stones(seat).count_ones()
    }

    /// The stones that `seat` has yet to place.
    pub fn in_hand(&self, seat: Seat) -> u32 {
        if seat == self.turn { self.mover_hand.into() } else { self.waiter_hand.into() }
    }

    /// The stones on a 7x7 grid with a7 at the top left. See [`Point::at`] for which are points.
    pub fn grid(&self) -> Array2<Option<Seat>> {
        Array2::from_shape_fn((7, 7), |(row, column)| self.stone(Point::at(row, column)?))
    }

    pub(super) fn stones(&self, seat: Seat) -> u32 {
        if seat == self.turn { self.mover } else { self.waiter }
    }

    #[inline]
    pub(super) const fn empty(&self) -> u32 {
        POINTS & !(self.mover | self.waiter)
    }

    #[inline]
    pub(super) fn key(&self) -> u64 {
        u64::from(self.mover)
            | u64::from(self.waiter) << 24
            | u64::from(self.mover_hand) << 48
            | u64::from(self.waiter_hand) << 52
            | (self.turn as u64) << 56
    }
}
