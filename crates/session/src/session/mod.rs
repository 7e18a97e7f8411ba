//! A match in progress. Commands and the time go in, and events come out.

mod company;
mod manners;
mod moves;
mod protocol;
mod rated;
mod start;
mod timing;
mod words;

use std::collections::VecDeque;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use boardgames_core::knowledge::Merit;
use boardgames_core::runtime::{AnyGame, AnyView};
use boardgames_core::{Chance, Resources, Seat, Verdict};
pub use manners::LONGEST_CHAT;
pub use protocol::{Advice, Command, Deed, Event, Leaving, News, Offer, Refusal, Source, Time};
pub use words::Ending;

use self::company::Presence;
use crate::played::PlayedGame;
use crate::player::Player;
use crate::rating::Rating;
use crate::setup::Setup;

/// What a session is told, once, of the place where it is played.
#[derive(Clone)]
pub struct Surroundings {
    /// Random bits, from which the seeds that nobody chose are drawn.
    pub entropy: u64,
    /// What puzzles can be made from.
    pub resources: Arc<dyn Resources + Send + Sync>,
    /// Whether two people at the keyboard see one screen, so that secrets need a hand-over.
    pub hands_over: bool,
    /// Whether a real-time game moves on with each typed line, for want of a clock.
    pub steps_by_line: bool,
}

/// The results of a match so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The games that p1 and p2 have won.
    pub wins: [u32; 2],
    /// The games drawn.
    pub draws: u32,
}

/// One or more games between the same players.
#[derive(Clone)]
pub struct Session {
    setup: Setup,
    surroundings: Surroundings,
    entropy: Chance,
    played: PlayedGame,
    /// The game's number in the match, from 1.
    number: u32,
    earlier: Tally,
    /// Whom the answers are for: the keyboard, but in a copy that is [seen from](Self::seen_from) elsewhere.
    reader: Source,
    /// Whether each side is at the table, if it is a friend's.
    presence: [Presence; 2],
    /// The seat whose side the reader's screen shows. It lags until the keyboard is handed over.
    viewer: Seat,
    /// Whether the computer plays a solo game now, whoever sat down to it.
    autoplay: bool,
    /// When time was last added to a game that waits for its player, unless it is paused.
    counted_to: Option<Duration>,
    /// The seat whose clock runs, and when it was last charged.
    running: Option<(Seat, Duration)>,
    passing: Passing,
    events: Vec<Event>,
}

/// What is forgotten when the next game begins.
#[derive(Clone, Default)]
struct Passing {
    best: Option<Merit>,
    /// The person's rating before this game and after it.
    rating_change: Option<[Rating; 2]>,
    log: VecDeque<Logged>,
    partial: Option<String>,
    forfeit: Option<(Option<String>, Refusal)>,
    is_thinking: bool,
    is_advice_asked: bool,
    advice: Option<Advice>,
    /// How many lines each seat has typed, so that each `auto` draws another fleet.
    lines: [u64; 2],
    /// The open offer, and the seat that made it.
    offer: Option<(Seat, Offer)>,
    /// The offers that were declined since the last move.
    declined: Vec<(Seat, Offer)>,
}

/// A move that all may see, with the mover's view after it.
#[derive(Clone)]
struct Logged {
    seat: Seat,
    action: String,
    revealed: usize,
    view: AnyView,
}

impl Session {
    /// Carries out a command that `source` gives at `time`, and says what came of it.
    pub fn handle(&mut self, source: Source, command: Command, time: Time) -> Vec<Event> {
        self.charge_clock(time);
        if let Err(refusal) = self.obey(source, command, time) {
            self.refuse(refusal);
        }
        if !self.keeps_secrets() {
            self.viewer = self.due_viewer();
        }
        self.start_clock(time);
        if let Some(seat) = self.played.to_move().filter(|&seat| !self.is_person(seat))
            && !mem::replace(&mut self.passing.is_thinking, true)
        {
            self.events.push(Event::Think(seat));
        }
        mem::take(&mut self.events)
    }

    fn obey(&mut self, source: Source, command: Command, time: Time) -> Result<(), Refusal> {
        match command {
            Command::CheckClocks => {}
            // Nobody stops another's clock.
            Command::Pause(_) if self.is_shared() || source == Source::Watcher => {}
            _ if source == Source::Watcher => return Err(Refusal::Watching),
            Command::Play(actions) => _ = self.play_all(source, actions, time),
            Command::Type(line, labels) => self.read(source, &line, labels, time),
            Command::Start(partial) if self.mover(source).is_ok() => self.passing.partial = partial,
            Command::Start(_) => {}
            Command::Forfeit(reason) => self.forfeit(source, None, Refusal::Rule("", reason)),
            Command::Undo => self.undo(source, time)?,
            Command::Hint if !self.allows_hints() => self.offer(source, Offer::Hints, time)?,
            Command::Hint => self.ask_advice(source),
            Command::Resign => self.resign(source)?,
            Command::Offer(offer) => self.offer(source, offer, time)?,
            Command::Answer(offer, agrees) => self.answer(source, offer, agrees, time)?,
            Command::Say(line) => self.chat(source, &line)?,
            Command::Present(is_here) => self.set_present(source, is_here, time),
            Command::Again if self.is_shared() => self.offer(source, Offer::Rematch, time)?,
            Command::Restart(_) if self.is_shared() => return Err(Refusal::Unfinished),
            // The terms are the host's to change until a friend has come.
            Command::Change(..) if self.has_had_friend() => {
                return Err(Refusal::Unfinished);
            }
            Command::Advise(advice) if !matches!(source, Source::Seat(_)) => {
                if self.passing.is_advice_asked && self.mover(source).is_ok() {
                    self.passing.advice = Some(advice);
                }
            }
            // The rest concern the whole match, which is the keyboard's to run.
            _ if source != Source::Keyboard => return Err(Refusal::NotYourTurn),
            Command::Advise(_) => {}
            Command::Tick => self.pass_ticks(1, time),
            Command::Autoplay => self.toggle_autoplay(),
            Command::Pause(is_paused) => self.pause(is_paused, time),
            Command::HandOver => self.viewer = self.due_viewer(),
            Command::Restart(leaving) => self.restart(self.setup.clone(), leaving, time),
            Command::Change(rules, clock) => {
                self.restart(Setup { rules, clock, ..self.setup.clone() }, Leaving::Kept, time)
            }
            Command::Again => self.play_again(time),
            Command::Best(best) => self.passing.best = best,
            Command::Ratings(ratings) => self.take_ratings(ratings),
        }
        Ok(())
    }

    /// The game in progress with its details.
    pub fn played(&self) -> &PlayedGame {
        &self.played
    }

    /// The game and its moves.
    pub fn game(&self) -> &AnyGame {
        &self.played.game
    }

    /// What the match was started with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.played.to_move().is_none()
    }

    /// Who makes the moves of `seat` now.
    pub fn player(&self, seat: Seat) -> Player {
        match &self.played.details.seats[seat.index()].player {
            Player::Friend => Player::Friend,
            _ if self.is_person(seat) => Player::Human,
            Player::Human => self.played.entry.level("best"),
            computer => computer.clone(),
        }
    }

    /// Whether a person makes the moves of `seat` now.
    pub fn is_person(&self, seat: Seat) -> bool {
        match &self.played.details.seats[..] {
            [_] => !self.autoplay,
            seats => seats[seat.index()].player.is_person(),
        }
    }

    /// Whether the game waits for the reader's move.
    pub fn awaits_person(&self) -> bool {
        self.played.to_move().is_some_and(|seat| self.is_own(seat))
    }

    /// Whether computers play with nobody to wait for.
    pub fn is_watched(&self) -> bool {
        self.game().seats().iter().all(|&seat| !self.is_person(seat))
    }

    /// Whether two people share the screen and must not see each other's side of it.
    pub fn keeps_secrets(&self) -> bool {
        let share_screen = self.is_between_people() && !self.is_shared();
        share_screen
            && self.reader == Source::Keyboard
            && self.surroundings.hands_over
            && self.played.entry.is_secret()
    }

    /// The seat through whose eyes the game is shown to the reader.
    pub fn viewer(&self) -> Seat {
        self.viewer
    }

    /// The seat that the keyboard must pass to before play goes on.
    pub fn hand_over_to(&self) -> Option<Seat> {
        self.played.to_move().filter(|&seat| self.keeps_secrets() && seat != self.viewer)
    }

    /// A seat of the keyboard's, and if it may be the mover's.
    fn due_viewer(&self) -> Seat {
        let last_mover = self.game().history().next_back().map(|(seat, _)| seat);
        let movers = self.played.to_move().or(last_mover).into_iter();
        let mut seats = movers.chain(self.game().seats().iter().copied());
        seats.find(|&seat| self.speaks_for(Source::Keyboard, seat)).unwrap_or(Seat::First)
    }

    /// The start of a move that has been entered.
    pub fn partial(&self) -> Option<&str> {
        self.passing.partial.as_deref()
    }

    /// The analysis of this position for the seat to move, once there is one.
    pub fn advice(&self) -> Option<&Advice> {
        self.passing.advice.as_ref()
    }

    /// Whether the last [`Event::Analyse`] is still to be answered in full.
    pub fn awaits_advice(&self) -> bool {
        self.passing.is_advice_asked && self.advice().is_none_or(|advice| !advice.is_final)
    }

    /// Whether the last [`Event::Think`] is still to be answered.
    pub fn awaits_computer(&self) -> bool {
        self.passing.is_thinking
    }

    /// The match so far, with this game if it is over.
    pub fn tally(&self) -> Tally {
        let mut tally = self.earlier;
        match self.played.outcome().map(|outcome| outcome.verdict(self.played.details.p1_seat)) {
            Some(Verdict::Win) => tally.wins[0] += 1,
            Some(Verdict::Loss) => tally.wins[1] += 1,
            Some(Verdict::Draw) => tally.draws += 1,
            None => {}
        }
        tally
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.events.push(Event::Refused(refusal, None));
    }
}
