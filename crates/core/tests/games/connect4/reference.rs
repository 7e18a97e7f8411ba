//! The rules and negamax as plainly as they can be written.

use std::collections::HashMap;

use boardgames_core::Seat;
use boardgames_core::games::connect4::Board;

/// Columns of discs from the bottom up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Plain([Vec<Seat>; 7]);

impl Plain {
    pub fn of(board: &Board) -> Self {
        let grid = board.grid();
        Self(std::array::from_fn(|x| (0..6).rev().filter_map(|row| grid[[row, x]]).collect()))
    }

    pub fn discs(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub fn open_columns(&self) -> Vec<usize> {
        (0..7).filter(|&x| self.0[x].len() < 6).collect()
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
        for (x, y) in (0..7).flat_map(|x| (0..6).map(move |y| (x, y))) {
            let Some(seat) = self.at((x, y)) else { continue };
            for (dx, dy) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let line = (0..4).map(|along| (x + along * dx, y + along * dy));
                if line.clone().all(|cell| self.at(cell) == Some(seat)) {
                    cells.extend(line.map(|(x, y)| (5 - y as usize, x as usize)));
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
            self.discs().div_ceil(2) as i32 - 22
        };
        seen.insert(self.clone(), score);
        score
    }
}

/// The score by textbook alpha-beta on the board's public moves, which reaches earlier positions
/// than [`Plain::score`] and still shares nothing with the solver.
pub fn alpha_beta(board: &Board, mut alpha: i32, beta: i32) -> i32 {
    use boardgames_core::Verdict;
    use boardgames_core::search::Position;

    let lost = |board: &Board| board.verdict() == Some(Verdict::Loss);
    if board.moves().any(|column| lost(&board.after(column))) {
        return 22 - (board.discs() as i32 / 2 + 1);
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
