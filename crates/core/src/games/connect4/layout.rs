//! Where the cells of a board lie in a word.
//!
//! Bit `stride * column + row` is a cell, with row 0 at the bottom. The bit over each column stays
//! empty, so that no shifted line runs from one column into the next.

use std::fmt::Debug;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};
use std::sync::LazyLock;

use crate::Size;

/// The discs in a line, and so the shortest side of a board.
pub(crate) const LEAST_SIDE: usize = 4;
pub(crate) const MOST_COLUMNS: usize = 9;
pub(crate) const MOST_ROWS: usize = 8;

/// The usual board.
pub(crate) const STANDARD: Layout<u64> = Layout::<u64>::new(7, 6);

/// A set of cells.
pub(crate) trait Word:
    Copy
    + Debug
    + Ord
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitOrAssign
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
    + 'static
{
    const NONE: Self;
    const ONE: Self;
    /// The stride of every board, if the word has room for that. A constant shift is cheaper.
    const STRIDE: Option<u8>;

    fn count(self) -> u32;
    fn lowest(self) -> u8;
    /// Wrapping addition.
    fn plus(self, other: Self) -> Self;
    /// Wrapping subtraction.
    fn minus(self, other: Self) -> Self;
    /// The layout of a board of that size, if there is such a board and it fits in the word.
    fn layout(size: Size) -> Option<&'static Layout<Self>>;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn is_at_most_one(self) -> bool {
        !(self & self.minus(Self::ONE)).any()
    }

    /// The indices of the set bits, lowest first.
    #[inline(always)]
    fn bits(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let bit = self.any().then(|| self.lowest())?;
            self = self & self.minus(Self::ONE);
            Some(bit)
        })
    }
}

/// The shape of a board, and the masks that follow from it.
#[derive(PartialEq, Eq)]
pub(crate) struct Layout<W> {
    pub width: u8,
    pub height: u8,
    stride: u8,
    /// 1024 / `stride`, rounded up, which turns a division into a multiplication.
    reciprocal: usize,
    pub bottom: W,
    pub cells: W,
    /// The top row and every second one below it: on 7x6, the even rows. When the board fills up
    /// in pairs, they fall to the side that has the last move.
    pub top_rows: W,
    /// Empty past the board's width.
    pub columns: [W; MOST_COLUMNS],
    /// For each column, how many lie between it and the nearer edge.
    pub inset: [i64; MOST_COLUMNS],
    /// The middle column, or the middle two.
    pub centre: W,
}

macro_rules! word {
    ($word:ty, $stride:expr) => {
        impl Word for $word {
            const NONE: Self = 0;
            const ONE: Self = 1;
            const STRIDE: Option<u8> = $stride;

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> u8 {
                self.trailing_zeros() as u8
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            fn layout(size: Size) -> Option<&'static Layout<Self>> {
                static ALL: LazyLock<Vec<Layout<$word>>> = LazyLock::new(|| {
                    let fitting = sizes().filter(|(w, h)| u32::from(w * (h + 1)) <= <$word>::BITS);
                    fitting.map(|(width, height)| Layout::<$word>::new(width, height)).collect()
                });
                ALL.iter().find(|layout| layout.size() == size)
            }
        }

        impl Layout<$word> {
            const fn new(width: u8, height: u8) -> Self {
                let stride = if let Some(stride) = <$word>::STRIDE { stride } else { height + 1 };
                let (mut columns, mut inset) = ([0; MOST_COLUMNS], [0; MOST_COLUMNS]);
                let (mut bottom, mut left): ($word, u8) = (0, 0);
                let first = (1 << height) - 1;
                while left < width {
                    let right = width - 1 - left;
                    bottom |= 1 << (left * stride);
                    columns[left as usize] = first << (left * stride);
                    inset[left as usize] = if left < right { left } else { right } as i64;
                    left += 1;
                }
                Self {
                    width,
                    height,
                    stride,
                    reciprocal: 1024_usize.div_ceil(stride as usize),
                    bottom,
                    cells: bottom * first,
                    top_rows: bottom * (0b1010_1010 >> (MOST_ROWS - height as usize)),
                    columns,
                    inset,
                    centre: columns[width as usize / 2] | columns[(width as usize - 1) / 2],
                }
            }
        }
    };
}

word!(u64, None);
word!(u128, Some(MOST_ROWS as u8 + 1));

/// The width and height of every board.
fn sizes() -> impl Iterator<Item = (u8, u8)> {
    let sides = |most: usize| LEAST_SIDE as u8..=most as u8;
    sides(MOST_COLUMNS).flat_map(move |width| sides(MOST_ROWS).map(move |height| (width, height)))
}

impl<W: Word> Layout<W> {
    pub fn size(&self) -> Size {
        Size::new(self.width.into(), self.height.into()).expect("no side is 0")
    }

    /// The rows and the columns, as a grid's shape.
    pub fn shape(&self) -> (usize, usize) {
        (self.height.into(), self.width.into())
    }

    /// The bits that a column takes.
    #[inline(always)]
    pub fn stride(&self) -> u8 {
        W::STRIDE.unwrap_or(self.stride)
    }

    #[inline(always)]
    pub fn top(&self) -> W {
        self.bottom << (self.height - 1)
    }

    /// The shifts from a cell to the next of a line: up, across and the two diagonals.
    #[inline(always)]
    pub fn directions(&self) -> [u8; 4] {
        [1, self.stride(), self.stride() - 1, self.stride() + 1]
    }

    /// The directions that cross columns.
    #[inline(always)]
    pub fn sideways(&self) -> [u8; 3] {
        let [_, sideways @ ..] = self.directions();
        sideways
    }

    /// The cell at `(row, column)` of a grid, whose top row comes first.
    pub fn cell(&self, (row, column): (usize, usize)) -> W {
        W::ONE << (column as u8 * self.stride() + self.height - 1 - row as u8)
    }

    /// The column that holds `bit`.
    #[inline(always)]
    pub fn column_of(&self, bit: u8) -> usize {
        usize::from(bit) * self.reciprocal / 1024
    }

    /// The `(row, column)` in a grid of each of `cells`.
    pub fn places(&self, cells: W) -> impl Iterator<Item = (usize, usize)> {
        cells
            .bits()
            .map(|bit| ((self.height - 1 - bit % self.stride()).into(), self.column_of(bit)))
    }

    #[inline(always)]
    pub fn has_four(&self, discs: W) -> bool {
        let [up, across, down, rising] = self.directions().map(|step| line_starts(discs, step));
        (up | across | down | rising).any()
    }

    /// The cells, empty or not, at which one more of `discs` makes four.
    #[inline(always)]
    pub fn completing_cells(&self, discs: W) -> W {
        let mut cells = discs << 1 & discs << 2 & discs << 3;
        for step in self.sideways() {
            let (two_before, two_after) =
                (discs << step & discs << (2 * step), discs >> step & discs >> (2 * step));
            cells |= two_before & (discs << (3 * step) | discs >> step);
            cells |= two_after & (discs >> (3 * step) | discs << step);
        }
        cells & self.cells
    }

    /// In each column, the cells under the lowest of `cells`: all of them, where it has none.
    #[inline(always)]
    pub fn below(&self, cells: W) -> W {
        (cells | self.top() << 1).minus(self.bottom) & !cells & self.cells
    }

    /// Reverses the order of the columns, with the bit over each.
    #[inline(always)]
    pub fn mirror(&self, mut bits: W) -> W {
        for left in 0..MOST_COLUMNS as u8 / 2 {
            // A column from the middle on is swapped with itself.
            let distance = (self.width - 1).saturating_sub(2 * left) * self.stride();
            let column = self.columns[usize::from(left)];
            let differing = (bits ^ bits >> distance) & (column | column << 1);
            bits = bits ^ differing ^ differing << distance;
        }
        bits
    }
}

/// The lowest bit of each line of four in one direction.
#[inline(always)]
pub(super) fn line_starts<W: Word>(discs: W, step: u8) -> W {
    let pairs = discs & discs >> step;
    pairs & pairs >> (2 * step)
}

/// The cells of the lines that begin at `starts`.
#[inline(always)]
pub(super) fn line_cells<W: Word>(starts: W, step: u8) -> W {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}
