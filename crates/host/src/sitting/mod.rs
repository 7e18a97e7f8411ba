//! A session on this machine: its events are carried out, and what comes of them goes back to it as
//! commands.

mod computers;
mod keeper;
mod start;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use boardgames_core::{Chance, Seat};
use boardgames_session::{Command, Event, Player, Session, Source};
pub use start::Start;

use self::computers::Computers;
use self::keeper::Keeper;
use crate::adviser::{Adviser, Purpose};
use crate::clock::time_since;
use crate::engine::{Engine, Terms};
use crate::machine::{Machine, SeatError, resumed_engine};
use crate::profile::Profile;
use crate::scores::Scores;
use crate::worker::{Task, Waker, Worker};

/// A [`Session`] with its clock, its files and its computer players. Dropping it saves the game.
pub struct Sitting {
    session: Session,
    machine: Machine,
    waker: Waker,
    started: Instant,
    keeper: Keeper,
    computers: Computers,
    adviser: Adviser,
    /// In a resumed match, the folder that its outside engines ran in.
    engine_folder: Option<PathBuf>,
}

impl Sitting {
    /// The match.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Carries out a command of the people at the keyboard.
    pub fn send(&mut self, command: Command) -> Vec<Event> {
        self.handle(Source::Keyboard, command)
    }

    /// Waits at most `wait` for the computer's move, and plays it.
    pub fn computer_move(&mut self, wait: Duration) -> Vec<Event> {
        match self.session.played().to_move().zip(self.computers.answer(wait)) {
            Some((seat, command)) => self.handle(Source::Seat(seat), command),
            None => Vec::new(),
        }
    }

    /// Waits at most `wait` for advice that was asked for, and says whether any came.
    pub fn poll_advice(&mut self, wait: Duration) -> bool {
        self.adviser.answer(wait).map(|advice| self.send(Command::Advise(advice))).is_some()
    }

    /// The positions that the analyst has searched, while it goes on.
    pub fn advice_progress(&self) -> Option<u64> {
        self.adviser.task.as_ref().map(Task::nodes)
    }

    /// Saves the game now, even if it is one that is saved each second.
    pub fn save(&mut self) {
        self.keeper.save(self.session.played());
    }

    /// Passes on what has gone wrong in storing the game.
    pub fn warn(&mut self, profile: &mut Profile) {
        self.keeper.warnings.drain(..).for_each(|warning| profile.warn(warning));
    }

    /// Stores all that there is to store.
    pub fn close(mut self, profile: &mut Profile) {
        self.keeper.close(self.session.played());
        self.warn(profile);
    }

    fn handle(&mut self, source: Source, command: Command) -> Vec<Event> {
        let events = self.session.handle(source, command, time_since(self.started));
        self.computers.thinking.take_if(|_| !self.session.awaits_computer());
        self.adviser.task.take_if(|_| !self.session.awaits_advice());
        let played = self.session.played();
        if events.iter().any(|event| matches!(event, Event::Moved { .. }))
            && !self.session.is_over()
        {
            self.keeper.changed(
                played,
                played.game.is_real_time() || played.is_solo() && self.session.is_watched(),
            );
        }
        events.iter().for_each(|event| self.carry_out(event));
        events
    }

    fn carry_out(&mut self, event: &Event) {
        let (played, game) = (self.session.played(), self.session.game());
        match *event {
            Event::Moved { .. } | Event::Refused(..) => {}
            Event::Marked => self.keeper.changed(played, false),
            Event::TookBack => self.keeper.rewound(played),
            Event::Finished => {
                self.keeper.changed(played, false);
                for &seat in game.seats() {
                    self.computers.game_over(played.details.side(seat), game, seat);
                }
            }
            Event::Began(ref left, leaving) => {
                self.keeper.turn_to(self.new_slot(), left, leaving);
                self.look_up_best();
            }
            Event::Analyse(seat) => {
                self.adviser.ask(game, seat, Purpose::Hint, &self.machine, &self.waker)
            }
            Event::Think(seat) => {
                let (side, view) = (played.details.side(seat), game.view(seat));
                match self.seat(seat) {
                    Ok(()) => self.computers.think(side, view),
                    Err(cause) => {
                        drop(self.handle(Source::Seat(seat), Command::Forfeit(cause.to_string())))
                    }
                }
            }
        }
    }

    /// Makes the agent for `seat`, unless a person plays there or its side has one.
    fn seat(&mut self, seat: Seat) -> Result<(), SeatError> {
        let (game, side) = (self.session.game(), self.session.played().details.side(seat));
        let (kind, rules, seed) =
            (game.kind(), game.rules(), Chance::derive(game.seed(), 1 + side as u64));
        let agent = match (self.session.player(seat), &self.engine_folder) {
            (Player::Human, _) => return Ok(()),
            _ if self.computers.workers[side].is_some() => return Ok(()),
            (Player::Exec(text), Some(folder)) => {
                let make = |command| Engine::new(command, Terms::USUAL, kind, rules, seed);
                resumed_engine(&text, folder, make, self.session.setup().language)?
            }
            (player, _) => self.machine.agent(kind, rules, &player, seed)?,
        };
        self.computers.workers[side] = Some(Worker::new(agent, self.waker.clone(), &self.machine));
        Ok(())
    }

    fn look_up_best(&mut self) {
        let played = self.session.played();
        if played.is_solo() {
            let best =
                Scores::new(&self.machine.home).best(played.entry.name(), played.game.rules());
            let command = Command::Best(best.map(|best| best.merit));
            self.handle(Source::Keyboard, command);
        }
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        self.keeper.close(self.session.played());
    }
}
