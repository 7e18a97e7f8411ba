//! Judging a position that search cannot see to its end: counts of features, times the weights
//! that [`fit`](super::fit) finds for each stage of the game.

use super::board::{Action, Board};
use super::geometry::{CROSSINGS, MIDDLES, closing_points, in_mills, neighbours, slides_closing};
use super::state::State;

/// The features of one side.
pub(super) const FEATURES: usize = 16;
pub(super) const STAGES: usize = 9;

/// For one stage: the worth of each feature of the side to move, of the other side, and of the
/// move.
pub(super) type Weights = ([i16; FEATURES], [i16; FEATURES], i16);

/// Without flying, and with.
static WEIGHTS: [[Weights; STAGES]; 2] =
    [include!("weights/standard.in"), include!("weights/flying.in")];

/// The worth of the position to the side to move. With a lead of 100 it expects 88% of the points.
#[inline(always)]
pub(super) fn estimate(state: &State) -> i32 {
    let (of_mover, of_waiter, of_move) =
        &WEIGHTS[usize::from(state.rules.flying)][stage(&state.board)];
    let [mover, waiter] = features(&state.board);
    let mut sum = i32::from(*of_move);
    for index in 0..FEATURES {
        sum += mover[index].count_ones() as i32 * i32::from(of_mover[index])
            + waiter[index].count_ones() as i32 * i32::from(of_waiter[index]);
    }
    sum
}

/// Four stages of placing, by the stones in hand and who places last, and five of sliding.
#[inline(always)]
pub(super) fn stage(board: &Board) -> usize {
    let in_hand = usize::from(board.mover_hand + board.waiter_hand);
    match (in_hand, board.mover.count_ones(), board.waiter.count_ones()) {
        (3.., ..) => in_hand % 2,
        (1.., ..) => 2 + in_hand % 2,
        (0, 6.., 6..) => 4,
        (0, 4.., 4..) => 5,
        (0, 4.., _) => 6,
        (0, _, 4..) => 7,
        _ => 8,
    }
}

/// For the side to move and the other, a set for each feature, whose size is its count.
#[inline(always)]
pub(super) fn features(board: &Board) -> [[u32; FEATURES]; 2] {
    let empty = board.empty();
    [
        side(board.mover, board.mover_hand, board.waiter, empty),
        side(board.waiter, board.waiter_hand, board.mover, empty),
    ]
}

#[inline(always)]
fn side(stones: u32, hand: u8, others: u32, empty: u32) -> [u32; FEATURES] {
    let but_one = |set: u32| set & set.wrapping_sub(1);
    let (near, near_others) = (neighbours(stones) & empty, neighbours(others));
    let mills = in_mills(stones);
    let pairs = closing_points(stones) & empty;
    let open_mills = slides_closing(stones, stones) & empty;
    let territory = near & !near_others;
    [
        (1 << (stones.count_ones() + u32::from(hand))) - 1,
        // Mobility: points within one slide, those past the first two, and those within two slides.
        near,
        but_one(but_one(near)),
        neighbours(near) & empty & !near,
        territory,
        // Blocked stones, and stones that the other side has to get past.
        stones & !neighbours(empty),
        stones & near_others,
        stones & CROSSINGS,
        stones & MIDDLES,
        // Mills, and their stones that can step out with nobody near enough to take their place.
        mills,
        mills & neighbours(empty) & !near_others,
        // Two in a line, more than one such, and those that a slide completes.
        pairs,
        but_one(pairs),
        open_mills,
        open_mills & territory,
        // Running mills: the slide that opens one closes another.
        slides_closing(stones, mills) & empty,
    ]
}

/// Removals, then blocks, then the points with the most ways out.
#[inline]
pub(super) fn priority(board: &Board, step: Action) -> i16 {
    let blocks = closing_points(board.waiter) & step.to.bit() != 0;
    let crossing = step.from.is_none() && CROSSINGS & step.to.bit() != 0;
    4 * i16::from(step.take.is_some()) + 2 * i16::from(blocks) + i16::from(crossing)
}
