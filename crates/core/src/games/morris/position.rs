//! A [`State`] as the [`Position`] that the searches work on.

use super::board::{Action, Board};
use super::geometry::{Point, closing_points, neighbours};
use super::state::{SLIDE_LIMIT, State, has_fewer};
use super::{evaluate, random};
use crate::search::Position;
use crate::{Chance, Verdict};

impl Position for State {
    type Move = Action;

    #[inline]
    fn verdict(&self) -> Option<Verdict> {
        let board = &self.board;
        if has_fewer(board.mover, board.mover_hand, 3) {
            Some(Verdict::Loss)
        } else if has_fewer(board.waiter, board.waiter_hand, 3) {
            Some(Verdict::Win)
        } else if neighbours(board.mover) & board.empty() == 0
            && board.mover_hand == 0
            && !self.flies()
        {
            Some(Verdict::Loss)
        } else {
            (self.slides >= SLIDE_LIMIT).then_some(Verdict::Draw)
        }
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Action> {
        self.moves_to(self.board.empty(), false)
    }

    #[inline]
    fn after(&self, step: Action) -> Self {
        let board = &self.board;
        let reversible = step.from.is_some() && step.take.is_none();
        Self {
            board: Board {
                mover: board.waiter & !step.take.map_or(0, Point::bit),
                waiter: board.mover & !step.from.map_or(0, Point::bit) | step.to.bit(),
                mover_hand: board.waiter_hand,
                waiter_hand: board.mover_hand.saturating_sub(1),
                turn: board.turn.other(),
            },
            rules: self.rules,
            slides: if reversible { self.slides.saturating_add(1) } else { 0 },
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        self.board.key()
    }

    #[inline]
    fn evaluate(&self) -> i32 {
        evaluate::estimate(self)
    }

    #[inline]
    fn priority(&self, step: Action) -> i16 {
        evaluate::priority(&self.board, step)
    }

    #[inline]
    fn captures(&self) -> impl Iterator<Item = Action> {
        self.moves_to(closing_points(self.board.mover) & self.board.empty(), true)
    }

    #[inline]
    fn reversible_plies(&self) -> usize {
        self.slides.into()
    }

    #[inline]
    fn random_move(&self, chance: &mut Chance) -> Action {
        random::random_move(self, chance)
    }
}
