//! The points and lines of the board, as sets of 24 bits.
//!
//! Bit `8 * ring + place` is a point. Ring 0 is the outer square; places run clockwise from its top
//! left corner, so the odd ones are the middles of the sides. A slide is then a shift.

use crate::bits::Bits;

pub(super) const POINTS: u32 = 0xff_ffff;
pub(super) const MIDDLES: u32 = 0xaa_aaaa;
/// The four points where two lines cross.
pub(super) const CROSSINGS: u32 = 0x00_aa00;
/// The bits of the points in reading order.
const READING_ORDER: [u8; 24] =
    [0, 1, 2, 8, 9, 10, 16, 17, 18, 7, 15, 23, 19, 11, 3, 22, 21, 20, 14, 13, 12, 6, 5, 4];

/// One of the 24 points.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    /// Every point in reading order: a7, d7, g7, b6, and so on to g1.
    pub fn all() -> impl Iterator<Item = Self> {
        READING_ORDER.into_iter().map(Self)
    }

    /// The point at a `(row, column)` of the 7x7 grid, where a7 is `(0, 0)`.
    pub fn at(row: usize, column: usize) -> Option<Self> {
        Self::all().find(|point| point.coordinates() == (row, column))
    }

    /// The point's `(row, column)` in the 7x7 grid.
    pub const fn coordinates(self) -> (usize, usize) {
        let near = self.0 as usize / 8;
        let far = 6 - near;
        let rows = [near, near, near, 3, far, far, far, 3];
        let columns = [near, 3, far, far, far, 3, near, near];
        (rows[self.0 as usize % 8], columns[self.0 as usize % 8])
    }

    /// The points one slide away.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        points(neighbours(self.bit()))
    }

    #[inline]
    pub(super) const fn bit(self) -> u32 {
        1 << self.0
    }

    /// The lowest point of a set that is not empty.
    #[inline]
    pub(super) const fn first_of(set: u32) -> Self {
        Self(set.trailing_zeros() as u8)
    }
}

#[inline]
pub(super) fn points(set: u32) -> impl Iterator<Item = Point> {
    Bits(set.into()).map(Point)
}

#[inline]
pub(super) const fn clockwise(set: u32) -> u32 {
    set << 1 & 0xfe_fefe | set >> 7 & 0x01_0101
}

#[inline]
pub(super) const fn anticlockwise(set: u32) -> u32 {
    set >> 1 & 0x7f_7f7f | set << 7 & 0x80_8080
}

#[inline]
pub(super) const fn inwards(set: u32) -> u32 {
    set << 8 & MIDDLES
}

#[inline]
pub(super) const fn outwards(set: u32) -> u32 {
    set >> 8 & MIDDLES
}

#[inline]
pub(super) const fn neighbours(set: u32) -> u32 {
    clockwise(set) | anticlockwise(set) | inwards(set) | outwards(set)
}

/// The points, empty or not, that have two of `stones` on a line through them.
#[inline]
pub(super) const fn closing_points(stones: u32) -> u32 {
    let (before, after) = (clockwise(stones), anticlockwise(stones));
    let middles = stones & MIDDLES;
    let along_a_side =
        before & after & MIDDLES | clockwise(middles & before) | anticlockwise(middles & after);
    let across_rings = (middles << 8 | middles >> 16) & (middles << 16 | middles >> 8) & POINTS;
    along_a_side | across_rings
}

/// Those of `stones` that are in a mill.
#[inline]
pub(super) const fn in_mills(stones: u32) -> u32 {
    stones & closing_points(stones)
}

/// The other two points of each of the two lines through `point`.
#[inline]
pub(super) const fn lines_through(point: Point) -> [u32; 2] {
    let bit = point.bit();
    let (after, before) = (clockwise(bit), anticlockwise(bit));
    if bit & MIDDLES == 0 {
        [after | clockwise(after), before | anticlockwise(before)]
    } else {
        [after | before, 0x01_0101 << (point.0 % 8) & !bit]
    }
}

/// The points, empty or not, at which one of `sliders` closes a mill of `stones` with one slide.
#[inline]
pub(super) const fn slides_closing(stones: u32, sliders: u32) -> u32 {
    // The stone has to come from outside the line that it completes.
    let (before, after, middles) = (clockwise(stones), anticlockwise(stones), stones & MIDDLES);
    let (from_before, from_after) = (clockwise(sliders), anticlockwise(sliders));
    let across_rings = (middles << 8 | middles >> 16) & (middles << 16 | middles >> 8) & POINTS;
    before & after & (inwards(sliders) | outwards(sliders))
        | clockwise(middles & before) & from_after
        | anticlockwise(middles & after) & from_before
        | across_rings & (from_before | from_after)
}
