//! The shape of a piece of pipe.

use crate::games::Direction;

/// The sides of a tile, in the order of their bits. The side opposite to `i` is `i ^ 2`.
pub(super) const SIDES: [Direction; 4] =
    [Direction::Right, Direction::Up, Direction::Left, Direction::Down];

/// The sides of a cell that a pipe reaches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile(pub(super) u8);

keywords! {
    /// A way to turn a tile.
    pub enum Turn: "a turn" {
        /// A quarter turn to the right.
        Clockwise = "cw",
        /// A quarter turn to the left.
        Anticlockwise = "ccw",
        /// A half turn.
        Half = "flip",
    }
}

impl Tile {
    /// The tile that reaches one side.
    pub const fn end(side: Direction) -> Self {
        Self(match side {
            Direction::Right => 1,
            Direction::Up => 2,
            Direction::Left => 4,
            Direction::Down => 8,
        })
    }

    /// The tile with these [`bits`](Self::bits), if they are under 16.
    pub const fn from_bits(bits: u8) -> Option<Self> {
        if bits < 16 { Some(Self(bits)) } else { None }
    }

    /// A number under 16, whose bits are right 1, up 2, left 4 and down 8.
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether the pipe reaches `side`.
    pub const fn reaches(self, side: Direction) -> bool {
        self.0 & Self::end(side).0 != 0
    }

    /// The sides that the pipe reaches.
    pub fn sides(self) -> impl Iterator<Item = Direction> {
        SIDES.into_iter().filter(move |&side| self.reaches(side))
    }

    /// The tile after `turn`.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        self.quarters_clockwise(match turn {
            Turn::Clockwise => 1,
            Turn::Half => 2,
            Turn::Anticlockwise => 3,
        })
    }

    /// The tile after 0 to 3 quarter turns.
    pub(super) const fn quarters_clockwise(self, quarters: usize) -> Self {
        Self((self.0 << 4 | self.0) >> quarters & 15)
    }
}
