//! What is known of Connect Four beyond its rules.

use super::{Board, Config, Connect4, motifs};
use crate::knowledge::{Case, Knowledge, Lesson, Puzzles};
use crate::puzzles::Maker;
use crate::{Budget, rules, search};

impl Knowledge for Connect4 {
    fn maker() -> Option<Maker> {
        Some(super::puzzles::MAKER)
    }

    fn threats(&self) -> Vec<(usize, usize)> {
        motifs::threatened(&self.board())
    }

    fn puzzles() -> Option<Puzzles> {
        let win_in = |moves, seed| {
            let board = search::puzzle(Board::default(), moves, seed, &mut Budget::unlimited());
            Some(rules::of::<Self>(&Config { board: board.ok()? }))
        };
        Some(Puzzles { longest: 5, win_in, endgame: None })
    }

    fn is_provable(&self) -> bool {
        true
    }

    fn explain(&self, case: &Case<'_>) -> Option<Lesson> {
        motifs::explain(self.board(), case)
    }
}
