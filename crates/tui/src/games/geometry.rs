//! Steps and sizes on a board.

use boardgames_core::games::Direction;

use crate::paint::Area;

/// The cell one step from `cell` on a board of `(rows, columns)`, round the edges.
pub fn stepped(
    (row, column): (usize, usize),
    way: Direction,
    (rows, columns): (usize, usize),
) -> (usize, usize) {
    let (down, right) = way.offset();
    let along = |at: usize, step: isize, side: usize| (at + side).wrapping_add_signed(step) % side;
    (along(row, down, rows), along(column, right, columns))
}

/// The main direction from one cell to another.
pub fn way_to(from: (usize, usize), to: (usize, usize)) -> Option<Direction> {
    let (down, right) = (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize);
    let along = |way: &Direction| way.offset().0 * down + way.offset().1 * right;
    Direction::ALL.into_iter().max_by_key(along).filter(|way| along(way) > 0)
}

/// The largest of 1, 2, 3 and so on for which the board's `size` fits `room`; else 1.
pub fn scale(room: Area, size: impl Fn(i32) -> (i32, i32)) -> i32 {
    (2..).take_while(|&k| size(k).0 <= room.w && size(k).1 <= room.h).last().unwrap_or(1)
}
