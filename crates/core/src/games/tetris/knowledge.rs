//! What is known of Tetris beyond its rules.

use std::any::Any;
use std::time::Duration;

use ndarray::Array2;

use super::{Action, Block, Mode, Tetris, motifs};
use crate::knowledge::{Case, Knowledge, Lesson, Merit};
use crate::{Game, Seat};

/// What a player sees of Tetris besides its view.
#[derive(Clone, Debug)]
pub struct Scenery {
    /// See [`Tetris::blocks`].
    pub blocks: Array2<Option<Block>>,
    /// See [`Tetris::finesse_faults`].
    pub finesse_faults: u64,
}

impl Knowledge for Tetris {
    fn is_decision(&self, word: &str) -> Option<bool> {
        Some(word == Action::Drop.name())
    }

    /// About what two or three new holes cost.
    fn mistake_margin(&self) -> i32 {
        3000
    }

    fn captures(&self) -> u64 {
        self.view(Seat::First).lines.into()
    }

    /// A hint holds for as long as one piece is in play.
    fn hint_key(&self) -> Option<u64> {
        let view = self.view(Seat::First);
        Some(2 * view.last_lock.map_or(0, |lock| lock.number) + u64::from(!view.can_hold))
    }

    /// Until the piece falls a row or locks. A drop has done that already.
    fn ticks_to_change(&self, last: Option<&str>) -> usize {
        if last == Some(Action::Drop.name()) {
            return 0;
        }
        let (mut game, piece) = (self.clone(), self.view(Seat::First).piece);
        let unmoved =
            |_: &usize| game.apply(Action::Tick).is_ok() && game.view(Seat::First).piece == piece;
        (0..).take_while(unmoved).count() + 1
    }

    fn merit(&self, _: Duration) -> Option<Merit> {
        let view = self.view(Seat::First);
        let is_race = matches!(view.mode, Mode::Sprint | Mode::Dig);
        is_race.then(|| Merit::Millis(view.elapsed().as_millis() as u64))
    }

    fn scenery(&self) -> Option<Box<dyn Any>> {
        Some(Box::new(Scenery { blocks: self.blocks(), finesse_faults: self.finesse_faults() }))
    }

    fn explain(&self, case: &Case<'_>) -> Option<Lesson> {
        motifs::explain(self, case)
    }
}
