//! What is known of Morris beyond its rules.

use super::margins::{MARGINS, phase};
use super::{Board, Config, Morris, State, motifs};
use crate::knowledge::{Case, Knowledge, Lesson, Puzzles};
use crate::puzzles::Maker;
use crate::rules::{self, Rules};
use crate::{Budget, Chance, Resources, Seat, search};

impl Knowledge for Morris {
    fn maker() -> Option<Maker> {
        Some(super::puzzles::MAKER)
    }

    fn threats(&self) -> Vec<(usize, usize)> {
        motifs::threatened(self)
    }

    fn puzzles() -> Option<Puzzles> {
        Some(Puzzles { longest: 4, win_in, endgame: Some(endgame) })
    }

    fn mistake_margin(&self) -> i32 {
        MARGINS[phase(&self.board())].loss
    }

    fn decided_at(&self) -> i32 {
        MARGINS[phase(&self.board())].decided
    }

    fn captures(&self) -> u64 {
        let board = self.board();
        let stones = Seat::BOTH.map(|seat| u64::from(board.on_board(seat) + board.in_hand(seat)));
        18 - stones[0] - stones[1]
    }

    fn explain(&self, case: &Case<'_>) -> Option<Lesson> {
        motifs::explain(self, case)
    }
}

fn win_in(moves: u32, seed: u64) -> Option<Rules> {
    let start = State::new(Board::default(), super::Rules::default());
    Some(starting_at(search::puzzle(start, moves, seed, &mut Budget::unlimited()).ok()?.board()))
}

fn endgame(seed: u64, resources: &dyn Resources) -> Option<Rules> {
    resources.morris_endgames()?.won_endgame(&mut Chance::new(seed)).map(starting_at)
}

fn starting_at(board: Board) -> Rules {
    rules::of::<Morris>(&Config { board, ..Config::default() })
}
