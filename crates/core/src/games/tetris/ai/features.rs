//! What is measured of a landing and of the stack that it leaves: the features of Dellacherie and
//! of Thiery and Scherrer, and some for four-line clears and instant gravity.

use super::stack::{Cleared, Stack};
use crate::games::tetris::{Board, Clear, Falling, Spin};

pub(super) const OF_LANDING: [&str; 6] =
    ["landing-height", "eroded-cells", "plain-clear", "plain-lines", "four-lines", "spin-lines"];

pub(super) const OF_STACK: [&str; 16] = [
    "row-transitions",
    "column-transitions",
    "holes",
    "hole-depth",
    "rows-with-holes",
    "wells",
    "deepest-well",
    "diversity",
    "bumps",
    "cliffs",
    "rise-to-the-walls",
    "height",
    "danger",
    "ready-rows",
    "ready-rows-at-a-wall",
    "low-wall",
];

/// The place of `danger` in [`OF_STACK`].
pub(super) const DANGER: usize = 12;

/// Extra features for a low well with no preview: mainly whether each piece has a place.
pub(super) const OF_WELL: [&str; 6] = [
    "place-for-o",
    "places-for-s-and-z",
    "places-for-j-and-l",
    "flat-steps",
    "steps-at-the-walls",
    "little-room",
];

/// Extra features for a stack on garbage: the rows of it that a landing clears, and the cells that
/// lie over the gaps of the highest two.
pub(super) const OF_GARBAGE: [&str; 3] = ["garbage-cleared", "cover", "second-cover"];

/// The values of [`OF_LANDING`].
#[inline(always)]
pub(super) fn of_landing(
    piece: Falling,
    spin: Option<Spin>,
    Cleared { lines, own_cells }: Cleared,
) -> [i32; OF_LANDING.len()] {
    let [first, second, third, fourth] = piece.cells();
    let height =
        i32::from(first.1) + i32::from(second.1) + i32::from(third.1) + i32::from(fourth.1);
    let is_difficult = Clear { lines, spin, ..Clear::default() }.is_difficult();
    let plain = if is_difficult { 0 } else { lines as i32 };
    // A rare event counts for more, so that all weights come out of about one size.
    [
        height / 2,
        (lines * own_cells) as i32,
        4 * i32::from(plain > 0),
        4 * plain,
        16 * i32::from(lines == 4),
        if spin.is_some() { 4 * lines as i32 } else { 0 },
    ]
}

/// The values of [`OF_STACK`].
#[inline(always)]
pub(super) fn of_stack(stack: &Stack) -> [i32; OF_STACK.len()] {
    const LAST: usize = Board::WIDTH - 1;
    const SAFE_HEIGHT: i32 = 8;
    let (columns, heights) = (&stack.columns, stack.heights());
    let count = |cells: u64| cells.count_ones() as i32;
    let top = heights.iter().fold(0, |top, &height| top.max(height));

    let (mut column_transitions, mut holes, mut hole_depth, mut holed_rows) = (0, 0, 0, 0);
    for (&column, &height) in columns.iter().zip(&heights) {
        let covered = !column & ((1 << height) - 1);
        column_transitions += count(covered & column >> 1);
        holes += count(covered);
        hole_depth += count(column & (column + 1));
        holed_rows |= covered;
    }

    // Empty rows would each add two transitions at the walls, so they are left out.
    let mut row_transitions = -count(columns[0]) - count(columns[LAST]);
    let (mut steps, mut bumps, mut cliffs, mut rise) = (0_u64, 0, 0, 0);
    for x in 0..LAST {
        row_transitions += count(columns[x] ^ columns[x + 1]);
        let step = heights[x + 1] - heights[x];
        steps |= 1 << (step.clamp(-3, 3) + 3);
        bumps += step.abs();
        cliffs += i32::from(step.abs() > 2);
        // A piece on the ground slides down and away from the middle, and hardly climbs.
        rise += if x < LAST / 2 { -step } else { step }.max(0) * i32::from(x != LAST / 2);
    }

    let (mut wells, mut deepest_well) = (0, 0);
    for x in 0..=LAST {
        let left = if x == 0 { i32::MAX } else { heights[x - 1] };
        let right = if x == LAST { i32::MAX } else { heights[x + 1] };
        let depth = (left.min(right) - heights[x]).max(0);
        let cost = depth * (depth + 1) / 2;
        wells += cost.min(deepest_well);
        deepest_well = cost.max(deepest_well);
    }

    // The rows that an I in the lowest column would clear.
    let floor = heights.iter().fold(top, |floor, &height| floor.min(height));
    let (mut one_gap, mut two_gaps) = (0, 0);
    for column in columns {
        two_gaps |= one_gap & !column;
        one_gap |= !column;
    }
    let ready_rows = (two_gaps >> floor).trailing_zeros().min(4) as i32;
    let wall = heights[0].min(heights[LAST]);

    [
        row_transitions,
        2 * column_transitions,
        holes,
        hole_depth,
        2 * count(holed_rows),
        wells,
        deepest_well.min(15),
        count(steps & 0b011_1110),
        bumps,
        cliffs,
        rise,
        top,
        (top - SAFE_HEIGHT).max(0).pow(2) / 2,
        ready_rows,
        if wall == floor { ready_rows } else { 0 },
        wall - floor,
    ]
}

/// The values of [`OF_WELL`].
#[inline(always)]
pub(super) fn of_well(stack: &Stack, height: i8) -> [i32; OF_WELL.len()] {
    const LAST: usize = Board::WIDTH - 1;
    let heights = stack.heights();
    // Bit `x` is set if the ground rises by `step` after column `x`, with that `room` above it.
    let rises = |step: i32, room: i32| {
        (0..LAST).fold(0_u32, |set, x| {
            let has_room = heights[x].max(heights[x + 1]) + room <= i32::from(height);
            set | u32::from(heights[x + 1] - heights[x] == step && has_room) << x
        })
    };
    let (flat, up, down) = (rises(0, 2), rises(1, 1), rises(-1, 1));
    let any = |places: u32| 2 * i32::from(places != 0);
    let crowding = heights.iter().map(|&top| (top + 3 - i32::from(height)).max(0).pow(2));
    [
        any(flat),
        any(rises(-1, 2) | flat & up >> 1) + any(rises(1, 2) | down & flat >> 1),
        any(flat | rises(2, 1) | flat & down >> 1) + any(flat | rises(-2, 1) | up & flat >> 1),
        flat.count_ones() as i32,
        (heights[0] - heights[1]).clamp(-2, 2) + (heights[LAST] - heights[LAST - 1]).clamp(-2, 2),
        crowding.sum::<i32>() / 2,
    ]
}

/// The last two values of [`OF_GARBAGE`], for a stack whose lowest `rows` are garbage.
#[inline(always)]
pub(super) fn covers(stack: &Stack, rows: u32) -> [i32; 2] {
    [1, 2].map(|depth| {
        let Some(y) = rows.checked_sub(depth) else { return 0 };
        let with_gap = stack.columns.iter().find(|&&column| column >> y & 1 == 0);
        with_gap.map_or(0, |column| 2 * (column >> rows).count_ones() as i32)
    })
}
