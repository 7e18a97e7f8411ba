//! What a mistake overlooked: a win, or a fork.

use super::board::{LINES, cells};
use super::{Board, Cell, TicTacToe};
use crate::Verdict;
use crate::knowledge::{Case, Knowledge, Lesson, Motif, Playout};
use crate::puzzles::Maker;

impl Knowledge for TicTacToe {
    fn maker() -> Option<Maker> {
        Some(super::puzzles::MAKER)
    }

    fn explain(&self, case: &Case<'_>) -> Option<Lesson> {
        let ([line, best_line], seat) = (case.play_out(self), self.board().to_move());
        if let Some(motif) = case.plain {
            let won = if motif == Motif::MissedWin { best_line } else { line };
            return Some(
                Lesson::new(motif, won.end().board().winning_cells()).naming(won.moves.last()),
            );
        }
        if line.ends_in(Verdict::Loss, seat) {
            fork(&line, 1, [Motif::DoubleThreat, Motif::PreparedDoubleThreat])
        } else if best_line.ends_in(Verdict::Win, seat) {
            fork(&best_line, 0, [Motif::MissedDoubleThreat, Motif::MissedPreparedDoubleThreat])
        } else {
            None
        }
    }
}

/// The fork that wins `line`, made by its move number `first` or by a later one.
fn fork(line: &Playout<TicTacToe>, first: usize, [at_once, later]: [Motif; 2]) -> Option<Lesson> {
    let index = line.moves.len().checked_sub(3)?;
    let threats = threats(&line.games[index + 1].board());
    let motif = if index == first { at_once } else { later };
    let lesson = Lesson::new(motif, cells(threats).map(Cell::coordinates));
    (threats.count_ones() > 1).then(|| lesson.naming([line.moves[index]]).naming(cells(threats)))
}

/// The empty cells at which the side that moved last would complete a line.
fn threats(board: &Board) -> u16 {
    let (grid, waiter) = (board.grid(), Some(board.to_move().other()));
    let marks = cells(!board.empty() & super::board::CELLS)
        .filter(|cell| grid[cell.coordinates()] == waiter);
    let marks = marks.fold(0, |marks, cell| marks | cell.bit());
    let gaps = LINES.iter().map(|line| line & !marks).filter(|gap| gap.count_ones() == 1);
    gaps.fold(0, |gaps, gap| gaps | gap) & board.empty()
}
