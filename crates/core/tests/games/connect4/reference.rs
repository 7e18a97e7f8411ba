//! The rules and negamax as plainly as they can be written.

use std::collections::HashMap;

use boardgames_core::games::connect4::sized;
use boardgames_core::search::Position;
use boardgames_core::{Seat, Verdict};

/// Columns of discs from the bottom up, and the height.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plain(Vec<Vec<Seat>>, usize);

impl Default for Plain {
    fn default() -> Self {
        Self::empty(7, 6)
    }
}

impl Plain {
    pub fn empty(width: usize, height: usize) -> Self {
        Self(vec![Vec::new(); width], height)
    }

    pub fn of(board: &(impl Into<sized::Board> + Copy)) -> Self {
        let grid = (*board).into().grid();
        let columns =
            grid.columns().into_iter().map(|it| it.iter().rev().flatten().copied().collect());
        Self(columns.collect(), grid.nrows())
    }

    pub fn discs(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub fn open_columns(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|&x| self.0[x].len() < self.1).collect()
    }

    pub fn after(&self, x: usize) -> Self {
        let mut next = self.clone();
        next.0[x].push(Seat::BOTH[self.discs() % 2]);
        next
    }

    fn at(&self, (x, y): (i32, i32)) -> Option<Seat> {
        self.0.get(usize::try_from(x).ok()?)?.get(usize::try_from(y).ok()?).copied()
    }

    /// The `(row, column)` of each disc in a line of four, with rows from the top.
    pub fn winning_cells(&self) -> Vec<(usize, usize)> {
        let mut cells = Vec::new();
        for (x, y) in (0..self.0.len() as i32).flat_map(|x| (0..self.1 as i32).map(move |y| (x, y)))
        {
            let Some(seat) = self.at((x, y)) else { continue };
            for (dx, dy) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let line = (0..4).map(|along| (x + along * dx, y + along * dy));
                if line.clone().all(|cell| self.at(cell) == Some(seat)) {
                    cells.extend(line.map(|(x, y)| (self.1 - 1 - y as usize, x as usize)));
                }
            }
        }
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Pons's score for the side to move, by trying everything.
    pub fn score(&self, seen: &mut HashMap<Self, i32>) -> i32 {
        if let Some(&score) = seen.get(self) {
            return score;
        }
        let score = if self.winning_cells().is_empty() {
            self.open_columns().into_iter().map(|x| -self.after(x).score(seen)).max().unwrap_or(0)
        } else {
            -((self.0.len() * self.1 + 2 - self.discs()) as i32 / 2)
        };
        seen.insert(self.clone(), score);
        score
    }
}

/// The score by textbook alpha-beta on the board's public moves, which reaches earlier positions
/// than [`Plain::score`] and still shares nothing with the solver.
pub fn alpha_beta<P: Position>(board: &P, mut alpha: i32, beta: i32) -> i32 {
    let lost = |board: &P| board.verdict() == Some(Verdict::Loss);
    if board.moves().any(|column| lost(&board.after(column))) {
        return (board.plies_left().unwrap() as i32 + 1) / 2;
    }
    if board.verdict().is_some() {
        return 0;
    }
    for column in board.moves() {
        alpha = alpha.max(-alpha_beta(&board.after(column), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
