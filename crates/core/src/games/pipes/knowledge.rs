//! What is known of Pipes beyond its rules.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use super::rules::State;
use super::{Action, Pipes, flow};
use crate::Value;
use crate::knowledge::{Case, Knowledge, Lesson, Merit, Motif};

impl Pipes {
    fn race(&self) -> Option<&flow::View> {
        if let State::Flow(game) = &self.0 { Some(&game.view) } else { None }
    }
}

impl Knowledge for Pipes {
    /// In net only a turn away from the solution is this far below the best.
    fn mistake_margin(&self) -> i32 {
        if self.race().is_some() { 300 } else { 2 }
    }

    /// In flow a hint holds until a piece is laid or the water moves on.
    fn hint_key(&self) -> Option<u64> {
        let flow::View { board, queue, length, fast, phase, .. } = self.race()?;
        Some(
            BuildHasherDefault::<DefaultHasher>::new()
                .hash_one((board, queue, length, fast, phase)),
        )
    }

    /// The water's time through one piece.
    fn ticks_to_change(&self, _: Option<&str>) -> usize {
        self.race().map_or(0, |race| race.pace as usize)
    }

    fn merit(&self, played: Duration) -> Option<Merit> {
        self.race().is_none().then_some(Merit::Millis(played.as_millis() as u64))
    }

    fn restarts_alike(&self) -> bool {
        self.race().is_none()
    }

    /// In net, a move that is worth less than nothing spoils a tile or locks a wrong one.
    fn explain(&self, case: &Case<'_>) -> Option<Lesson> {
        let is_harmful = self.race().is_none() && matches!(case.played, Value::Estimate(..0));
        let (motif, cell) = match case.moves::<Self>().filter(|_| is_harmful)?[0] {
            Action::Turn(cell, _) => (Motif::SpoiledTile, cell),
            Action::Lock(cell) => (Motif::WrongLock, cell),
            _ => return None,
        };
        Some(Lesson::new(motif, [cell.coordinates()]).naming([cell]))
    }
}
