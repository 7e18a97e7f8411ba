//! A session on this machine: its events are carried out, and what comes of them goes back to it as
//! commands.

mod audience;
mod computers;
mod daily;
mod keeper;
mod table;

use std::env;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use boardgames_core::{Chance, Seat};
use boardgames_session::{Command, Event, Player, Session, Source, Surroundings};

use self::audience::Audience;
pub use self::audience::Dismissal;
use self::computers::Computers;
use self::keeper::Keeper;
pub(crate) use self::keeper::{DayTable, Filing};
pub(crate) use self::table::Place;
pub use self::table::Ticket;
use crate::clock::{entropy, time_since};
use crate::engine::{Engine, Terms};
use crate::machine::{Machine, SeatError, resumed_engine};
use crate::saves::{Notes, Slot};
use crate::scores::Scores;
use crate::warning::Warning;
use crate::worker::{Waker, Worker};

/// A [`Session`] with its clock, its files and its computer players. Dropping it saves the game.
pub(crate) struct Referee {
    pub session: Session,
    machine: Machine,
    waker: Waker,
    pub started: Instant,
    keeper: Keeper,
    computers: Computers,
    /// Those who play or watch on other threads, if any may.
    audience: Option<Arc<Audience>>,
    /// In a resumed match, the folder that its outside engines ran in.
    engine_folder: Option<PathBuf>,
}

/// The surroundings of a session whose players share no screen.
pub(crate) fn surroundings(machine: &Machine) -> Surroundings {
    let resources = Arc::new(machine.tables.for_analysts());
    Surroundings { entropy: entropy(), resources, hands_over: false, steps_by_line: false }
}

impl Referee {
    /// Seats the computer players, whose moves `waker` tells of, and starts the game or goes on
    /// with the one that was `resumed`.
    pub fn open(
        session: Session,
        resumed: Option<Slot>,
        filing: Filing,
        machine: &Machine,
        waker: Waker,
    ) -> Result<Self, String> {
        let noted = |slot: &Slot| slot.notes.engine_folder.clone().filter(|folder| folder.is_dir());
        let (started, is_in_club) = (Instant::now(), filing.day_table.is_some());
        let audience =
            (session.is_shared() || is_in_club).then(|| Arc::new(Audience::new(&session, started)));
        let waker: Waker = match audience.clone().filter(|_| session.is_shared()) {
            Some(audience) => Arc::new(move || audience.state().wake_all()),
            None => waker,
        };
        let mut referee = Self {
            session,
            machine: machine.clone(),
            waker,
            started,
            // It stores nothing until every player is seated.
            keeper: Keeper::new(machine, None, Filing::default()),
            computers: Default::default(),
            audience,
            engine_folder: resumed
                .as_ref()
                .and_then(|slot| noted(slot).or_else(|| env::current_dir().ok())),
        };
        for &seat in referee.session.game().seats() {
            referee.seat(seat).map_err(|cause| cause.to_string())?;
        }
        let is_result_due = resumed.is_some() && referee.session.is_over();
        referee.keeper = Keeper::new(machine, resumed.or_else(|| referee.new_slot()), filing);
        if is_result_due {
            // It was saved because its result could not be stored.
            referee.store_result();
        }
        referee.look_up_best();
        referee.handle(Source::Keyboard, Command::Pause(false));
        Ok(referee)
    }

    /// Where the game that has just begun is saved. An endgame is neither saved nor counted.
    fn new_slot(&self) -> Option<Slot> {
        let (setup, seats) = (self.session.setup(), &self.session.played().details.seats);
        let has_engine = seats.iter().any(|seat| matches!(seat.player, Player::Exec(_)));
        let folder = || self.engine_folder.clone().or_else(|| env::current_dir().ok());
        let engine_folder = has_engine.then(folder).flatten();
        let has_fixed_seed = setup.seed.is_some();
        let is_adaptive = setup.players.iter().any(Player::is_adaptive);
        let notes = Notes { has_fixed_seed, is_adaptive, engine_folder, ..Notes::default() };
        setup.endgame.is_none().then(|| Slot::new(&self.machine, notes))
    }

    /// Waits at most `wait` for the computer's move, and plays it.
    pub fn computer_move(&mut self, wait: Duration) -> Vec<Event> {
        match self.session.played().to_move().zip(self.computers.answer(wait)) {
            Some((seat, command)) => self.handle(Source::Seat(seat), command),
            None => Vec::new(),
        }
    }

    /// Saves the game now, even if it is one that is saved each second.
    pub fn save(&mut self) {
        self.keeper.save(self.session.played());
    }

    /// What has gone wrong in storing the game.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.keeper.warnings)
    }

    /// Stores all that there is to store, and returns what went wrong.
    pub fn close(mut self) -> Vec<Warning> {
        self.store_all();
        self.take_warnings()
    }

    fn store_all(&mut self) {
        if self.session.flag_falls_at().is_some() {
            self.handle(Source::Keyboard, Command::CheckClocks);
        }
        if self.session.expects_friend() {
            self.keeper.withdraw_challenge();
        }
        self.keeper.close(self.session.played());
    }

    pub fn handle(&mut self, source: Source, command: Command) -> Vec<Event> {
        let events = self.session.handle(source, command, time_since(self.started));
        self.computers.thinking.take_if(|_| !self.session.awaits_computer());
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
        if let Some(audience) = &self.audience {
            audience.state().publish(&self.session, &events, source);
        }
        events
    }

    fn carry_out(&mut self, event: &Event) {
        let (played, game) = (self.session.played(), self.session.game());
        match *event {
            Event::Moved { .. } | Event::Refused(..) | Event::Told(_) | Event::Analyse(_) => {}
            Event::Marked => self.keeper.changed(played, false),
            Event::TookBack => self.keeper.rewound(played),
            Event::Finished => {
                for &seat in game.seats() {
                    self.computers.game_over(played.details.side(seat), game, seat);
                }
                self.store_result();
            }
            Event::Began(ref left, leaving) => {
                self.computers.dismiss_replaced(&left.details, &played.details);
                self.keeper.turn_to(self.new_slot(), left, leaving);
                self.look_up_best();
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
        let player = self.session.player(seat);
        let agent = match (&player, &self.engine_folder) {
            (Player::Human | Player::Friend, _) => return Ok(()),
            _ if self.computers.workers[side].is_some() => return Ok(()),
            (Player::Exec(text), Some(folder)) => {
                self.machine.allows(&player)?;
                let make = |command| Engine::new(command, Terms::USUAL, kind, rules, seed);
                resumed_engine(text, folder, make, self.session.setup().language)?
            }
            _ => self.machine.agent(kind, rules, &player, seed)?,
        };
        self.computers.workers[side] = Some(Worker::new(agent, self.waker.clone(), &self.machine));
        Ok(())
    }

    /// Stores the finished game, and shows the session what that did to the ratings. They are read
    /// before as well, since another copy of the program may have changed them meanwhile.
    fn store_result(&mut self) {
        self.look_up_ratings();
        self.keeper.changed(self.session.played(), false);
        self.look_up_ratings();
    }

    fn look_up_ratings(&mut self) {
        let ratings = Scores::new(&self.machine.home).ratings(self.session.played().entry);
        self.session.handle(Source::Keyboard, Command::Ratings(ratings), time_since(self.started));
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

impl Drop for Referee {
    fn drop(&mut self) {
        self.store_all();
        self.audience.iter().for_each(|audience| audience.state().close(Dismissal::Closed));
    }
}
