//! What is known of 2048 beyond its rules.

use super::{Board, Twenty48, ai};
use crate::knowledge::{Case, Knowledge, Lesson, Motif, Puzzles};

impl Knowledge for Twenty48 {
    fn puzzles() -> Option<Puzzles> {
        Some(Puzzles {
            longest: 0,
            win_in: |_, _| None,
            endgame: Some(|seed, _| ai::endgame(seed)),
        })
    }

    /// An estimate counts thousandths of the way from the best move to a lost game.
    fn mistake_margin(&self) -> i32 {
        3
    }

    fn captures(&self) -> u64 {
        self.board().largest().into()
    }

    /// Both slides are judged before their new tile, which the player could not know.
    fn explain(&self, case: &Case<'_>) -> Option<Lesson> {
        let (board, [played, best]) = (self.board(), case.moves::<Self>()?);
        let (after, otherwise) = (board.slide(played)?.0, board.slide(best)?.0);
        let corner = |board: Board| {
            let corners = [(0, 0), (0, 3), (3, 0), (3, 3)];
            corners.into_iter().find(|&cell| board.grid()[cell] == board.largest())
        };
        let free = |board: Board| board.grid().iter().filter(|&&tile| tile == 0).count();
        match (corner(board), corner(after), corner(otherwise)) {
            _ if case.plain.is_some() => None,
            (Some(cell), None, Some(_)) if after.largest() == board.largest() => {
                Some(Lesson::new(Motif::LeftCorner, [cell]).counting(board.largest() as usize))
            }
            _ if free(otherwise) > free(after) => {
                let merged = board.motions(best).into_iter().filter(|motion| motion.merges);
                let lesson = Lesson::new(Motif::Crowded, merged.map(|motion| motion.from));
                Some(lesson.counting(free(otherwise) - free(after)))
            }
            _ => None,
        }
    }
}
