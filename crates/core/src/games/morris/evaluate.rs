//! Judging a position that search cannot see to its end.

use super::board::{Board, Move};
use super::geometry::{
    CROSSINGS, anticlockwise, clockwise, closing_points, in_mills, inwards, outwards,
};
use super::state::{State, has_fewer};

const STONE: i32 = 100;
const SLIDE: i32 = 9;
const OPEN_MILL: i32 = 8;
const STONE_IN_MILL: i32 = 2;
/// What flying is worth, counted in slides.
const FLYING_SLIDES: i32 = 8;

/// The worth of the position to the side to move, in hundredths of a stone.
#[inline]
pub(super) fn estimate(state: &State) -> i32 {
    let board = &state.board;
    let empty = board.empty();
    let side = |stones: u32, hand: u8| {
        let count = |set: u32| set.count_ones() as i32;
        let slides = if state.rules.flying && has_fewer(stones, hand, 4) {
            FLYING_SLIDES
        } else {
            let around = u64::from(clockwise(stones) & empty) << 32
                | u64::from(anticlockwise(stones) & empty);
            around.count_ones() as i32
                + count(inwards(stones) & empty | (outwards(stones) & empty) >> 1)
        };
        STONE * (count(stones) + i32::from(hand))
            + SLIDE * slides
            + OPEN_MILL * count(closing_points(stones) & empty)
            + STONE_IN_MILL * count(in_mills(stones))
    };
    side(board.mover, board.mover_hand) - side(board.waiter, board.waiter_hand)
}

/// Removals, then blocks, then the points with the most ways out.
#[inline]
pub(super) fn priority(board: &Board, step: Move) -> i16 {
    let blocks = closing_points(board.waiter) & step.to.bit() != 0;
    let crossing = step.from.is_none() && CROSSINGS & step.to.bit() != 0;
    4 * i16::from(step.take.is_some()) + 2 * i16::from(blocks) + i16::from(crossing)
}
