//! What a drop cost, against the better landing.

use super::{Board, Tetris};
use crate::knowledge::{Case, Lesson, Motif};
use crate::{Game, Seat};

/// A landing this many rows above the better one makes a tall stack.
const TALLER: usize = 3;

/// A cell as `(y, x)`, with `y` from the floor.
type Cell = (usize, usize);

pub(super) fn explain(game: &Tetris, case: &Case<'_>) -> Option<Lesson> {
    let view = game.view(Seat::First);
    let dropped = view.ghost()?.cells().map(|(x, y)| (y as usize, x as usize));
    let [played, best] = [&dropped[..], case.goal].map(|piece| Landing::new(&view.board, piece));
    let at = |motif, cells: &[Cell], count| {
        let places = cells.iter().map(|&(y, x)| (Board::ROWS - 1 - y, x));
        Some(Lesson::new(motif, places).counting(count))
    };
    let [line, _] = case.play_out(game);
    if case.plain.is_some() {
        None
    } else if line.end().status().outcome() == Some(crate::Outcome::Lost) {
        at(Motif::Fatal, &dropped, 0)
    } else if played.holes.len() > best.holes.len() {
        at(Motif::Hole, &played.holes, played.holes.len())
    } else if best.cleared > played.cleared {
        at(Motif::MissedClear, case.goal, best.cleared)
    } else if played.top >= best.top + TALLER {
        at(Motif::TallStack, &dropped, played.top - best.top)
    } else {
        None
    }
}

struct Landing {
    /// The empty cells that were open from above and no longer are.
    holes: Vec<Cell>,
    cleared: usize,
    top: usize,
}

impl Landing {
    fn new(board: &Board, piece: &[Cell]) -> Self {
        let was_filled = |(y, x): Cell| board.rows().get(y).is_some_and(|row| row >> x & 1 != 0);
        let is_filled = |cell| was_filled(cell) || piece.contains(&cell);
        let clears = |y| (0..Board::WIDTH).all(|x| is_filled((y, x)));
        let is_hole = |&(y, x): &Cell| {
            let above = || y + 1..Board::ROWS;
            !is_filled((y, x))
                && !above().any(|y| was_filled((y, x)))
                && above().any(|y| piece.contains(&(y, x)) && !clears(y))
        };
        let cells = (0..Board::ROWS).flat_map(|y| (0..Board::WIDTH).map(move |x| (y, x)));
        Self {
            holes: cells.filter(is_hole).collect(),
            cleared: (0..Board::ROWS).filter(|&y| clears(y)).count(),
            top: piece.iter().map(|&(y, _)| y).max().unwrap_or(0),
        }
    }
}
