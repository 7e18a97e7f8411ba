//! Moves, by people, computers and the clock, and taking them back.

use std::time::Duration;

use super::Session;
use crate::players::Player;
use crate::presented::Presented;
use crate::printable::clean;
use crate::{texts, tr};

/// How many moves are remembered in words.
const TOLD_MOVES: usize = 12;
/// In a real-time game the clock runs this long after each of the computer's key presses.
const KEY_TIME: Duration = Duration::from_millis(50);

impl<G: Presented> Session<G> {
    /// Plays an action for the side to move.
    ///
    /// # Errors
    /// With the reason in words, if it is not legal. Nothing changes then.
    pub fn play(&mut self, action: G::Action) -> Result<(), String> {
        let seat = self.to_move().ok_or_else(|| tr!("refusal-game-over"))?;
        let (tick, situation) = (self.game().tick(), self.game().situation());
        self.referee.play(action).map_err(|broken| texts::refusal::<G>(&broken))?;
        match tick {
            Some(tick) if tick.action == action => self.details.played += tick.after,
            Some(_) => {}
            None => self.read_clock(),
        }
        if (!self.is_solo() || G::SECRET)
            && let Some(told) = self.game().told(&self.name(seat), seat, action, self.labels)
        {
            self.told.push_back(told);
            self.moves_told += 1;
            self.told.drain(..self.told.len().saturating_sub(TOLD_MOVES));
        }
        if situation.is_none() || situation != self.game().situation() {
            self.adviser.forget();
        }
        if self.moves_left() == Some(0) && self.outcome().is_none() {
            self.details.forfeit = Some(self.details.p1_seat);
        }
        self.changed(tick.is_some() || (self.is_solo() && self.autoplay));
        Ok(())
    }

    /// Sets the computer thinking, if it is to move and has not begun.
    pub fn think(&mut self) {
        if let Some(seat) = self.to_move().filter(|&seat| !self.is_person(seat)) {
            self.computers.think(self.side(seat), || self.referee.game().view(seat));
        }
    }

    /// Waits at most `wait` for the computer's move and plays it. A computer that fails or breaks a
    /// rule forfeits. Returns whether the game changed.
    pub fn computer_move(&mut self, wait: Duration) -> bool {
        self.think();
        let Some(answer) = self.computers.answer(wait) else { return false };
        let (seat, tick) = (self.to_move(), self.game().tick());
        let played = answer.map_err(|cause| cause.to_string()).and_then(|action| {
            self.play(action)
                .map_err(|reason| format!("{}: {reason}", G::label(action, self.labels)))?;
            Ok(action)
        });
        match (played, tick) {
            (Ok(action), Some(tick)) if action != tick.action => {
                self.pass_ticks((KEY_TIME.as_micros() / tick.after.as_micros().max(1)) as usize);
            }
            (Ok(_), _) => {}
            (Err(reason), _) => {
                (self.details.forfeit, self.forfeit_reason) = (seat, Some(clean(&reason)));
                self.changed(false);
            }
        }
        true
    }

    /// Moves a real-time game on by `count` steps of time, or to its end.
    pub fn pass_ticks(&mut self, count: usize) {
        for _ in 0..count {
            if self.game().tick().is_none_or(|tick| self.play(tick.action).is_err()) {
                break;
            }
        }
    }

    /// Takes back a person's last move and all since, unless the game runs on a clock. Returns
    /// whether it did.
    pub fn undo(&mut self) -> bool {
        let own = self.referee.history().iter().rposition(|&(seat, _)| self.is_person(seat));
        let Some(keep) = own.filter(|_| !self.referee.is_real_time()) else { return false };
        self.referee.rewind(keep);
        self.keeper.rewound();
        (self.details.help.undo, self.details.forfeit, self.forfeit_reason) = (true, None, None);
        self.told.clear();
        self.adviser.forget();
        self.changed(false);
        true
    }

    /// Hands a solo game to the computer, or takes it back.
    ///
    /// # Errors
    /// If the game has no computer player.
    pub fn toggle_autoplay(&mut self) -> Result<(), String> {
        let (config, seed) = (self.referee.config(), self.referee.seed());
        self.computers
            .seat(0, &Player::Builtin("best".into()), config, seed)
            .map_err(|cause| cause.to_string())?;
        self.computers.interrupt();
        (self.autoplay, self.details.help.autoplay) = (!self.autoplay, true);
        self.keeper.changed(&self.referee, &self.details, false);
        Ok(())
    }

    fn changed(&mut self, fast: bool) {
        self.computers.interrupt();
        self.keeper.changed(&self.referee, &self.details, fast);
        if self.outcome().is_some() {
            for &seat in G::seats(self.referee.config()) {
                self.computers.game_over(self.side(seat), self.game(), seat);
            }
        }
    }
}
