//! A board of any size.

use std::hash::{Hash, Hasher};

use ndarray::Array2;

use crate::games::connect4::bitboard::Bitboard;
use crate::games::connect4::layout::{LEAST_SIDE, Layout, MOST_COLUMNS, MOST_ROWS, STANDARD, Word};
use crate::games::connect4::{self, evaluate};
use crate::search::Position;
use crate::{Seat, SetupError, Size, Verdict};

/// A column of the widest board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// The column at `index`, from 0 on the left to 8.
    pub const fn new(index: usize) -> Option<Self> {
        if index < MOST_COLUMNS { Some(Self(index as u8)) } else { None }
    }

    /// 0 on the left.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A position. The default is the empty board of 7x6.
#[derive(Clone, Copy, Eq)]
pub struct Board {
    mover: u128,
    filled: u128,
    layout: &'static Layout<u128>,
}

impl Board {
    /// The empty board.
    ///
    /// # Errors
    /// Unless it has 4 to 9 columns and 4 to 8 rows.
    pub fn new(size: Size) -> Result<Self, SetupError> {
        let layout = u128::layout(size).ok_or_else(|| {
            SetupError::new(format!(
                "Connect Four has no board of {size}: \
                 use {LEAST_SIDE}x{LEAST_SIDE} to {MOST_COLUMNS}x{MOST_ROWS}, columns first"
            ))
        })?;
        Ok(Self { mover: 0, filled: 0, layout })
    }

    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.layout.size()
    }

    /// Every column, from the left.
    pub fn columns(&self) -> impl Iterator<Item = Column> + use<> {
        (0..self.layout.width).map(Column)
    }

    /// The number of discs on the board.
    pub fn discs(&self) -> u32 {
        self.filled.count_ones()
    }

    /// The side whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Seat {
        self.turn()
    }

    /// The number of discs in `column`.
    pub fn height(&self, column: Column) -> usize {
        (self.filled & self.layout.columns[column.index()]).count_ones() as usize
    }

    /// The discs, top row first.
    pub fn grid(&self) -> Array2<Option<Seat>> {
        self.marks()
    }

    /// The `(row, column)` in [`grid`](Self::grid) of every disc in a winning line.
    pub fn winning_cells(&self) -> Vec<(usize, usize)> {
        self.winning_places()
    }

    /// The same position as the usual type, if it is one of 7x6.
    pub fn standard(&self) -> Option<connect4::Board> {
        (self.size() == STANDARD.size()).then(|| self.packed_into(connect4::Board::default()))
    }

    /// Its discs on `other`, a board of the same size in 64 bits.
    pub(in crate::games::connect4) fn packed_into<B: Bitboard<Word = u64>>(&self, other: B) -> B {
        let [mover, filled] = [self.mover, self.filled]
            .map(|cells| restrided(cells, self.layout.stride(), other.layout().stride()) as u64);
        other.with(mover, filled)
    }
}

/// Moves columns that are `from` bits apart to `to` bits apart.
fn restrided(cells: u128, from: u8, to: u8) -> u128 {
    let column = |index: u8| cells >> (index * from) & ((1 << from) - 1);
    (0..MOST_COLUMNS as u8).fold(0, |moved, index| moved | column(index) << (index * to))
}

impl From<connect4::Board> for Board {
    fn from(board: connect4::Board) -> Self {
        let layout = u128::layout(STANDARD.size()).expect("7x6 is a size");
        let [mover, filled] = [board.mover(), board.filled()]
            .map(|cells| restrided(cells.into(), STANDARD.stride(), layout.stride()));
        Self { mover, filled, layout }
    }
}

impl Default for Board {
    fn default() -> Self {
        connect4::Board::default().into()
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.mover, self.filled, self.size()) == (other.mover, other.filled, other.size())
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.mover, self.filled, self.size()).hash(state);
    }
}

impl Bitboard for Board {
    type Word = u128;

    #[inline(always)]
    fn layout(&self) -> &'static Layout<u128> {
        self.layout
    }

    #[inline(always)]
    fn mover(&self) -> u128 {
        self.mover
    }

    #[inline(always)]
    fn filled(&self) -> u128 {
        self.filled
    }

    #[inline(always)]
    fn with(&self, mover: u128, filled: u128) -> Self {
        Self { mover, filled, ..*self }
    }
}

impl Position for Board {
    type Move = Column;

    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        self.result()
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Column> {
        self.playable().bits().map(|bit| Column(bit / self.layout.stride()))
    }

    #[inline]
    fn after(&self, column: Column) -> Self {
        self.with_disc(self.playable() & self.layout.columns[column.index()])
    }

    /// A board of 8 or 9 columns has more positions than 64 bits can tell apart, so there this is
    /// a hash. [`Solver`](super::Solver) does not use it.
    #[inline]
    fn key(&self) -> u64 {
        let key = self.mover + self.filled;
        key as u64 ^ ((key >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    #[inline]
    fn evaluate(&self) -> i32 {
        evaluate::estimate(self)
    }

    #[inline]
    fn priority(&self, column: Column) -> i16 {
        evaluate::priority(self, column.index())
    }

    fn plies_left(&self) -> Option<u32> {
        Some(self.left() as u32)
    }
}
