//! A piece's turn, shift and drop as one move.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Board, Facing, Falling, Turn, View};
use crate::ParseError;

/// A step of Tetris as an environment: hold or not, turn the piece where it is, shift it and drop
/// it. For tucks and spins too, see [`View::landings`].
///
/// Its notation is the facing and the column, after `hold:` if it holds: `R:0` or `hold:2:7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    /// Whether to hold first, and place the piece that then comes into play.
    pub hold: bool,
    /// How far to turn the piece.
    pub facing: Facing,
    /// The `x` of its leftmost cell, from 0 to 9.
    pub column: u8,
}

pub(super) const fn turns(facing: Facing) -> &'static [Turn] {
    match facing {
        Facing::Up => &[],
        Facing::Right => &[Turn::Clockwise],
        Facing::Down => &[Turn::Clockwise; 2],
        Facing::Left => &[Turn::Anticlockwise],
    }
}

/// The `x` of a piece's leftmost and rightmost cells.
#[inline]
pub(super) fn span(piece: Falling) -> (u8, u8) {
    let [a, b, c, d] = piece.cells().map(|(x, _)| x as u8);
    (a.min(b).min(c.min(d)), a.max(b).max(c.max(d)))
}

impl View {
    /// The piece in play, or the one that a hold would bring.
    #[inline]
    pub(super) fn piece_after(&self, hold: bool) -> Option<Falling> {
        let piece = self.piece?;
        if !hold {
            return Some(piece);
        }
        let next = self.hold.or(self.queue.pieces().first().copied());
        self.board.entered(next.filter(|_| self.can_hold)?)
    }
}

impl Board {
    /// The columns that `piece` can be shifted to after turning by `facing`. `None` if it cannot
    /// turn so, or if fewer turns give the same shape.
    #[inline]
    pub(super) fn columns(&self, piece: Falling, facing: Facing) -> Option<RangeInclusive<u8>> {
        if facing as usize >= piece.piece.shapes() {
            return None;
        }
        // With its square in four empty rows, a piece turns without a kick and reaches both walls.
        if self.under(piece) == Some(0) {
            let facing = Facing::ALL[(piece.facing as usize + facing as usize) % 4];
            let (left, right) = span(Falling { facing, ..piece });
            return Some(0..=Self::WIDTH as u8 - 1 - (right - left));
        }
        let turn = |piece, &turn| Some(self.turned(piece, turn)?.0);
        let piece = turns(facing).iter().try_fold(piece, turn)?;
        // Bit `n` is set if the piece is blocked with its leftmost cell in column `n`.
        let (left, walls) = (span(piece).0, u32::MAX << Self::WIDTH);
        let blocks =
            |(x, y): (i8, i8)| (u32::from(self.rows[y as usize]) | walls) >> (x as u8 - left);
        let blocked = piece.cells().into_iter().map(blocks).fold(0, |all, one| all | one);
        let first = u32::BITS - (blocked & ((1 << left) - 1)).leading_zeros();
        Some(first as u8..=left + (blocked >> left).trailing_zeros() as u8 - 1)
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}:{}", if self.hold { "hold:" } else { "" }, self.facing, self.column)
    }
}

impl FromStr for Placement {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = |text: &str| {
            let rest = text.strip_prefix("hold:");
            let (facing, column) = rest.unwrap_or(text).split_once(':')?;
            let column = column.parse().ok().filter(|&x| usize::from(x) < Board::WIDTH)?;
            Some(Self { hold: rest.is_some(), facing: facing.parse().ok()?, column })
        };
        let fix = "write a facing of 0, R, 2 or L and a column from 0 to 9, as in R:0 or hold:2:7";
        read(&text.trim().to_ascii_lowercase())
            .ok_or_else(|| ParseError::new(text, "a placement", fix))
    }
}

serde_as_notation!(Placement);
