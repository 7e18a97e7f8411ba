//! A session under a clock that the test moves, and the set-ups that tests start from.

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use boardgames_core::runtime::Rules;
use boardgames_core::{Analysis, GameId, Resources, Seat};
use boardgames_session::presented::First;
use boardgames_session::{
    Advice, Command, Details, Entry, Event, Labels, Language, Participant, PlayedGame, Refusal,
    Session, Setup, Source, Surroundings, Time,
};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub const ENGLISH: Labels = Labels::NOTATION;
pub const RUSSIAN: Labels = Labels { language: Language::Russian, ..ENGLISH };
pub const FIRST: Source = Source::Seat(Seat::First);
pub const SECOND: Source = Source::Seat(Seat::Second);

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn rules(options: Value) -> Rules {
    options.as_object().unwrap().clone()
}

/// A name and a player for each seat.
pub fn details(seats: &[(&str, &str)]) -> Details {
    let seat =
        |&(name, player): &(&str, &str)| Participant { name: name.into(), player: player.into() };
    Details::new(seats.iter().map(seat).collect(), None)
}

/// A game under the usual rules after `moves`.
pub fn played(id: GameId, moves: &str, seats: &[(&str, &str)]) -> PlayedGame {
    let entry = Entry::from(id);
    let mut game = entry.start(&Rules::new(), 7).unwrap();
    entry.split_moves(moves).into_iter().for_each(|word| game.play(word).unwrap());
    PlayedGame { entry, game, details: details(seats) }
}

/// Ann, a person who starts, against Bob, who is `opponent`.
pub fn against(game: GameId, opponent: &str) -> Setup {
    Setup {
        players: ["human".into(), opponent.into()],
        names: [Some("Ann".into()), Some("Bob".into())],
        first: First::P1,
        seed: Some(1),
        hints: Some(true),
        ..Setup::new(game.into(), Language::English)
    }
}

/// Two people, or Ann alone, under these rule options.
pub fn people(game: GameId, options: Value) -> Setup {
    Setup { rules: rules(options), ..against(game, "human") }
}

/// No tables, no hand-over and no steps by line.
pub fn plain() -> Surroundings {
    struct NoTables;
    impl Resources for NoTables {}

    let resources = Arc::new(NoTables);
    Surroundings { entropy: 77, resources, hands_over: false, steps_by_line: false }
}

pub fn play(moves: &str) -> Command {
    Command::Play(moves.split(' ').map(Into::into).collect())
}

pub fn advise(best: &str, is_final: bool) -> Command {
    Command::Advise(Advice { analysis: Analysis::new(best.into(), Vec::new()), is_final })
}

/// What a command came to.
#[derive(Debug)]
pub struct Events(pub Vec<Event>);

impl Events {
    /// The events in a line, without the details of moves and refusals.
    pub fn told(&self) -> String {
        let name = |event: &Event| match event {
            Event::Moved { .. } => "Moved".into(),
            Event::Refused(..) => "Refused".into(),
            Event::Began(_, leaving) => format!("Began({leaving:?})"),
            other => format!("{other:?}"),
        };
        self.0.iter().map(name).collect::<Vec<String>>().join(" ")
    }

    /// The refusal that was all that happened.
    #[track_caller]
    pub fn refusal(self) -> Refusal {
        let [Event::Refused(refusal, _)] = &self.0[..] else { panic!("{}", self.told()) };
        refusal.clone()
    }
}

pub struct Table {
    session: Session,
    time: Time,
}

impl Table {
    pub fn new(setup: Setup) -> Self {
        Self::within(setup, plain())
    }

    pub fn within(setup: Setup, surroundings: Surroundings) -> Self {
        Session::start(setup, surroundings, Time::default()).unwrap().into()
    }

    pub fn handle(&mut self, source: Source, command: Command) -> Events {
        Events(self.session.handle(source, command, self.time))
    }

    /// Gives a command at the keyboard.
    pub fn send(&mut self, command: Command) -> Events {
        self.handle(Source::Keyboard, command)
    }

    /// Types a line at the keyboard.
    pub fn enter(&mut self, line: &str) -> Events {
        self.send(Command::Type(line.into(), ENGLISH))
    }

    pub fn wait(&mut self, millis: u64) {
        self.time.elapsed += Duration::from_millis(millis);
    }

    /// The moves so far, in a line.
    pub fn moves(&self) -> String {
        Vec::from_iter(self.game().history().map(|(_, word)| word)).join(" ")
    }
}

impl From<Session> for Table {
    fn from(session: Session) -> Self {
        Self { session, time: Time::default() }
    }
}

impl Deref for Table {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}
