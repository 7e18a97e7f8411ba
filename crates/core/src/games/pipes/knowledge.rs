//! What is known of Pipes beyond its rules.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use super::rules::State;
use super::{Pipes, flow};
use crate::knowledge::{Knowledge, Merit};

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
}
