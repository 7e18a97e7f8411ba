//! What a move cost: the game, or a region of the field.

use ndarray::Array2;

use super::{Board, Compass, Greed};
use crate::knowledge::{Case, Lesson, Motif};
use crate::{Game, Outcome};

/// The fewest cells that count as a region.
const REGION: usize = 5;

pub(super) fn explain(game: &Greed, case: &Case<'_>) -> Option<Lesson> {
    let [line, best_line] = case.play_out(game);
    let path = game.board().path(*line.moves.first()?);
    match case.plain {
        Some(Motif::Fatal) => return Some(Lesson::new(Motif::Fatal, path.cells().iter().copied())),
        Some(_) => return None,
        None => {}
    }
    let after = line.games[1].board();
    let (reached, otherwise) = (connected(after), connected(best_line.games.get(1)?.board()));
    let is_lost =
        |&cell: &(usize, usize)| otherwise[cell] && !reached[cell] && after.grid()[cell] > 0;
    let region: Vec<_> = ndarray::indices(reached.dim()).into_iter().filter(is_lost).collect();
    if region.len() >= REGION {
        return Some(Lesson::new(Motif::CutOff, region.iter().copied()).counting(region.len()));
    }
    let end = line.end().board();
    let is_stuck = line.end().status().outcome() == Some(Outcome::Lost);
    (is_stuck && best_line.end().board().remaining() < end.remaining())
        .then(|| Lesson::new(Motif::DeadEnd, [end.player()]).counting(line.moves.len()))
}

/// The digits that touch the player's cell, or touch one that does, and so on.
fn connected(board: &Board) -> Array2<bool> {
    let (grid, mut open) = (board.grid(), vec![board.player()]);
    let mut reached = Array2::from_elem(grid.dim(), false);
    while let Some(cell) = open.pop() {
        for next in Compass::ALL.into_iter().filter_map(|way| board.step(cell, way, 1)) {
            if grid[next] > 0 && !std::mem::replace(&mut reached[next], true) {
                open.push(next);
            }
        }
    }
    reached
}
