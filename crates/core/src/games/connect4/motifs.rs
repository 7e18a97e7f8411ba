//! What a mistake overlooked, read from the end of the line of perfect play that follows it.
//!
//! A threat is an empty cell that would complete a four. Against the longest defence a game is won
//! in one of three ways: two threats can be played at once, the block of one lies under another, or
//! the loser has to play under one (zugzwang).

use super::board::{STRIDE, completing_cells};
use super::{Board, Column, Connect4};
use crate::Verdict;
use crate::bits::Bits;
use crate::knowledge::{Case, Lesson, Motif, Playout};

pub(super) fn explain(game: &Connect4, case: &Case<'_>) -> Option<Lesson> {
    let ([line, best_line], board) = (case.play_out(game), game.board());
    let four = |motif, line: &Playout<Connect4>| {
        Some(Lesson::new(motif, line.end().board().winning_cells()).naming(line.moves.last()))
    };
    let above = (board.playable() & line.moves.first()?.cells()) << 1;
    let reply = line.moves.get(1).map_or(0, |column| column.cells());
    match case.plain {
        Some(Motif::MissedWin) => return four(Motif::MissedWin, &best_line),
        Some(_) if reply & above != 0 => return four(Motif::UnderThreat, &line),
        Some(motif) => return four(motif, &line),
        None => {}
    }
    let lost = line.ends_in(Verdict::Loss, board.to_move()).then(|| how_won(&line, 1));
    let won = best_line.ends_in(Verdict::Win, board.to_move()).then(|| how_won(&best_line, 0));
    let spoiled = (reply & above & completing_cells(board.mover) != 0)
        .then(|| at_threats(Motif::SpoiledThreat, above));
    // The shorter line is the easier one to learn from.
    let (lost, won) = (lost.flatten(), won.flatten());
    let is_win_shorter = won.is_some() && best_line.moves.len() < line.moves.len();
    spoiled.or(if is_win_shorter { won } else { lost.or(won) })
}

/// The cells at which the side that moved last would complete a four.
pub(super) fn threatened(game: &Connect4) -> Vec<(usize, usize)> {
    places(threats(&game.board())).collect()
}

/// How `line` is won by the side that makes its move number `first`, from 0.
fn how_won(line: &Playout<Connect4>, first: usize) -> Option<Lesson> {
    use Motif::*;
    // The winner's move before its last, and the position in which the loser has no defence left.
    let decisive = line.moves.len().checked_sub(3).filter(|&index| index >= first)?;
    let board = line.games[decisive + 1].board();
    let (threats, urgent) = (threats(&board), urgent(&board));
    let threatens = |index: usize| self::urgent(&line.games[index + 1].board()) != 0;
    let is_forcing = (first..=decisive).step_by(2).all(threatens);
    let (motifs, cells) = match urgent.count_ones() {
        0 if board.playable() & !(threats >> 1) == 0 => {
            let cell = line.end().board().filled ^ line.games[decisive + 2].board().filled;
            match row_number(cell) % 2 {
                1 => ([MissedOddThreat, OddThreat], cell),
                _ => ([MissedEvenThreat, EvenThreat], cell),
            }
        }
        1 if threats & urgent << 1 != 0 => {
            ([MissedStackedThreats, StackedThreats], urgent | urgent << 1)
        }
        0 | 1 => return None,
        _ if decisive == first => ([MissedDoubleThreat, DoubleThreat], urgent),
        _ => ([MissedPreparedDoubleThreat, PreparedDoubleThreat], urgent),
    };
    Some(if is_forcing && decisive > first {
        let motif = [MissedForcingSequence, ForcingSequence][first];
        let moves = (line.moves.len() - first).div_ceil(2);
        Lesson::new(motif, places(cells)).naming([line.moves[first]]).counting(moves)
    } else {
        let lesson = at_threats(motifs[first], cells);
        Lesson { named: [vec![line.moves[first].to_string()], lesson.named].concat(), ..lesson }
    })
}

/// A lesson that names the columns of `cells` and the row of the first.
fn at_threats(motif: Motif, cells: u64) -> Lesson {
    let columns = places(cells).filter_map(|(_, column)| Column::new(column));
    Lesson::new(motif, places(cells)).naming(columns).counting(row_number(cells))
}

/// The threats of the side that moved last.
fn threats(board: &Board) -> u64 {
    completing_cells(board.waiter()) & board.empty()
}

/// Those of them that can be played now.
fn urgent(board: &Board) -> u64 {
    threats(board) & board.playable()
}

/// The row of the lowest bit, from 1 at the bottom.
fn row_number(cells: u64) -> usize {
    cells.trailing_zeros() as usize % usize::from(STRIDE) + 1
}

fn places(cells: u64) -> impl Iterator<Item = (usize, usize)> {
    Bits(cells).map(|bit| (Board::HEIGHT - row_number(1 << bit), usize::from(bit / STRIDE)))
}
