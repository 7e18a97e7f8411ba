//! How the levels grow harder.

use super::{Board, LEVELS, Square};
use crate::games::Direction;
use crate::games::pipes::{Difficulty, List};
use crate::{Chance, Size};

/// The ticks that the water takes through a piece, at medium difficulty.
const PACES: [u32; LEVELS as usize] = [40, 36, 32, 29, 26, 23, 20, 18, 16, 14, 12, 10];

/// One of the levels, from 1, on a field of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Level {
    pub number: u32,
    pub size: Size,
    pub difficulty: Difficulty,
}

impl Level {
    /// The ticks that the water takes through a piece.
    pub fn pace(self) -> u32 {
        self.scaled(PACES[self.number as usize - 1])
    }

    /// The ticks before the water starts.
    pub fn countdown(self) -> u32 {
        self.scaled(205 - 5 * self.number)
    }

    /// The length that passes: from a sixth of the field to a half.
    pub fn required(self) -> usize {
        self.size.area() * (14 + 3 * self.number as usize) / 100
    }

    fn scaled(self, ticks: u32) -> u32 {
        match self.difficulty {
            Difficulty::Easy => ticks * 3 / 2,
            Difficulty::Medium => ticks,
            Difficulty::Hard => ticks * 2 / 3,
        }
    }

    /// Makes `board` a fresh field. The source is off the edge, and no block touches it or another
    /// block, even at a corner, so that nothing is walled in.
    pub fn lay_out(self, board: &mut Board, chance: &mut Chance) {
        let (width, height) = (self.size.width(), self.size.height());
        let source = (1 + chance.below(height - 2), 1 + chance.below(width - 2));
        board.clear(source, Direction::ALL[chance.below(4)]);
        let mut cells: List<_> = ndarray::indices((height, width)).into_iter().collect();
        chance.shuffle(&mut cells);
        let mut blocks = self.size.area() * (self.number as usize - 1) / 100;
        for (row, column) in cells {
            let near = |at: usize, side: usize| [at + side - 1, at, at + 1].map(|at| at % side);
            let is_clear = |row| {
                near(column, width)
                    .iter()
                    .all(|&column| board.squares[(row, column)] == Square::Empty)
            };
            if blocks > 0 && near(row, height).into_iter().all(is_clear) {
                board.squares[(row, column)] = Square::Blocked;
                blocks -= 1;
            }
        }
    }
}
