//! What a mistake overlooked, read from the end of the line of perfect play that follows it.
//!
//! A threat is an empty cell that would complete a four. Against the longest defence a game is won
//! in one of three ways: two threats can be played at once, the block of one lies under another, or
//! the loser has to play under one (zugzwang).

use super::bitboard::Bitboard;
use super::layout::Word;
use super::playable::Playable;
use crate::Verdict;
use crate::knowledge::{Case, Lesson, Motif, Playout};

pub(super) fn explain<B: Playable>(board: B, case: &Case<'_>) -> Option<Lesson> {
    let [line, best_line] = case.play_out(&board.game());
    let four = |motif, line: &Playout<B::Game>| {
        Some(Lesson::new(motif, B::of(line.end()).winning_places()).naming(line.moves.last()))
    };
    let above = (board.playable() & board.cells_of(*line.moves.first()?)) << 1;
    let reply = line.moves.get(1).map_or(Word::NONE, |&column| board.cells_of(column) & above);
    match case.plain {
        Some(Motif::MissedWin) => return four(Motif::MissedWin, &best_line),
        Some(_) if reply.any() => return four(Motif::UnderThreat, &line),
        Some(motif) => return four(motif, &line),
        None => {}
    }
    let lost = line.ends_in(Verdict::Loss, board.turn()).then(|| how_won::<B>(&line, 1));
    let won = best_line.ends_in(Verdict::Win, board.turn()).then(|| how_won::<B>(&best_line, 0));
    let spoiled = (reply & board.own_threats())
        .any()
        .then(|| at_threats(Motif::SpoiledThreat, &board, above));
    // The shorter line is the easier one to learn from.
    let (lost, won) = (lost.flatten(), won.flatten());
    let is_win_shorter = won.is_some() && best_line.moves.len() < line.moves.len();
    spoiled.or(if is_win_shorter { won } else { lost.or(won) })
}

/// The cells at which the side that moved last would complete a four.
pub(super) fn threatened(board: &impl Bitboard) -> Vec<(usize, usize)> {
    board.layout().places(board.threats()).collect()
}

/// How `line` is won by the side that makes its move number `first`, from 0.
fn how_won<B: Playable>(line: &Playout<B::Game>, first: usize) -> Option<Lesson> {
    use Motif::*;
    let after = |index: usize| B::of(&line.games[index + 1]);
    // The winner's move before its last, and the position in which the loser has no defence left.
    let decisive = line.moves.len().checked_sub(3).filter(|&index| index >= first)?;
    let board = after(decisive);
    let (threats, urgent) = (board.threats(), urgent(&board));
    let is_forcing = (first..=decisive).step_by(2).all(|index| self::urgent(&after(index)).any());
    let (motifs, cells) = match urgent.count() {
        0 if !(board.playable() & !(threats >> 1)).any() => {
            let cell = B::of(line.end()).filled() ^ after(decisive + 1).filled();
            match row_number(&board, cell) % 2 {
                1 => ([MissedOddThreat, OddThreat], cell),
                _ => ([MissedEvenThreat, EvenThreat], cell),
            }
        }
        1 if (threats & urgent << 1).any() => {
            ([MissedStackedThreats, StackedThreats], urgent | urgent << 1)
        }
        0 | 1 => return None,
        _ if decisive == first => ([MissedDoubleThreat, DoubleThreat], urgent),
        _ => ([MissedPreparedDoubleThreat, PreparedDoubleThreat], urgent),
    };
    Some(if is_forcing && decisive > first {
        let motif = [MissedForcingSequence, ForcingSequence][first];
        let moves = (line.moves.len() - first).div_ceil(2);
        Lesson::new(motif, board.layout().places(cells)).naming([line.moves[first]]).counting(moves)
    } else {
        let lesson = at_threats(motifs[first], &board, cells);
        Lesson { named: [vec![line.moves[first].to_string()], lesson.named].concat(), ..lesson }
    })
}

/// A lesson that names the columns of `cells` and the row of the first.
fn at_threats<B: Playable>(motif: Motif, board: &B, cells: B::Word) -> Lesson {
    let places = || board.layout().places(cells);
    let columns = places().filter_map(|(_, column)| board.column(column));
    Lesson::new(motif, places()).naming(columns).counting(row_number(board, cells))
}

/// The threats of the side that moved last that can be played now.
fn urgent<B: Bitboard>(board: &B) -> B::Word {
    board.threats() & board.playable()
}

/// The row of the lowest bit, from 1 at the bottom.
fn row_number<B: Bitboard>(board: &B, cells: B::Word) -> usize {
    usize::from(cells.lowest() % board.layout().stride()) + 1
}
