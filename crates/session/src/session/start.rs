//! The ways in which a match, and each game of it, begins.

use std::mem;

use boardgames_core::ladder::Level;
use boardgames_core::{Budget, Chance, Seat, Value, Verdict};

use super::{
    Event, Leaving, Passing, Presence, Refusal, Session, Source, Surroundings, Tally, Time,
};
use crate::clock::Clocks;
use crate::details::{Details, Participant};
use crate::played::PlayedGame;
use crate::player::Player;
use crate::presented::First;
use crate::setup::Setup;
use crate::texts::Language;
use crate::tr;

impl Session {
    /// Starts a match. Like any session, it is paused until it is told otherwise.
    ///
    /// # Errors
    /// With the reason why the set-up allows no game.
    pub fn start(setup: Setup, surroundings: Surroundings, time: Time) -> Result<Self, String> {
        let seed = setup.seed.unwrap_or_else(|| short(surroundings.entropy));
        let p1_starts = match setup.first {
            First::Random => Chance::new(Chance::derive(seed, 0)).below(2) == 0,
            first => first == First::P1,
        };
        let p1_seat = if p1_starts { Seat::First } else { Seat::Second };
        let played = new_game(&setup, seed, p1_seat, &surroundings, time)?;
        let setup = Setup { win_in: win_in(&setup, &played, &surroundings), ..setup };
        Ok(Self { presence: [Presence::Expected; 2], ..Self::open(setup, played, surroundings) })
    }

    /// Takes up a saved game. `usual` gives what a record does not say, and any seed that was chosen.
    pub fn resume(mut played: PlayedGame, usual: Setup, surroundings: Surroundings) -> Self {
        played.details.translate(usual.language);
        let daily = played.details.daily;
        let seed = usual.seed.or(daily.map(|_| played.game.seed()));
        Self::open(Setup { daily, seed, ..usual.like(&played) }, played, surroundings)
    }

    /// Plays on from a game as it stands, as a new game between the same players, all at the
    /// keyboard. If none of them is a person, one takes the seat that is to move.
    pub fn take_over(mut played: PlayedGame, usual: Setup, surroundings: Surroundings) -> Self {
        let details = &mut played.details;
        (details.early_end, details.clocks, details.daily) = Default::default();
        details.help.undo = true;
        for seated in details.seats.iter_mut().filter(|seated| seated.player.is_person()) {
            seated.player = Player::Human;
        }
        if let Some(mover) = played.game.status().to_move()
            && details.seats.iter().all(|seat| seat.player != Player::Human)
        {
            details.seats[mover.index()] =
                Participant { name: usual.name(0), player: Player::Human };
        }
        Self::resume(played, usual, surroundings)
    }

    /// Makes the level of a resumed game `adaptive` again, for the games that follow it.
    #[must_use]
    pub fn adapting(mut self) -> Self {
        let Setup { players, names, .. } = &mut self.setup;
        for (player, name) in players.iter_mut().zip(names) {
            if Level::named(&player.to_string()).is_some() {
                name.take_if(|name| Language::ALL.iter().any(|&it| *name == player.title(it)));
                *player = Player::ADAPTIVE.into();
            }
        }
        self
    }

    fn open(setup: Setup, played: PlayedGame, surroundings: Surroundings) -> Self {
        let mut session = Self {
            entropy: Chance::new(surroundings.entropy),
            autoplay: setup.players[0] != Player::Human,
            number: 1,
            earlier: Tally::default(),
            viewer: Seat::First,
            reader: Source::Keyboard,
            presence: [Presence::Away; 2],
            counted_to: None,
            running: None,
            passing: Passing::default(),
            events: Vec::new(),
            setup,
            surroundings,
            played,
        };
        session.viewer = session.due_viewer();
        session
    }

    pub(super) fn restart(&mut self, setup: Setup, leaving: Leaving, time: Time) {
        let keeps_seed = setup.seed.is_some()
            || setup.endgame.is_some()
            || self.game().knowledge().restarts_alike();
        let seed = if keeps_seed { self.game().seed() } else { short(self.entropy.bits()) };
        self.begin(setup, seed, leaving, time);
    }

    /// After an endgame comes another, or the same again if it was not won.
    pub(super) fn play_again(&mut self, time: Time) {
        let mut setup = Setup { daily: None, moves: Vec::new(), ..self.setup.clone() };
        if let Some(number) = setup.endgame {
            if self.verdict() != Some(Verdict::Win) {
                return self.restart(self.setup.clone(), Leaving::Discarded, time);
            }
            setup.endgame = Some(number + 1);
        }
        // The other side starts, and each keeps the mark that was picked.
        setup.o_starts ^= setup.game.form().picks_mark;
        let of_match = setup.seed.map(|seed| Chance::derive(seed, u64::from(self.number) + 1));
        let seed = of_match.unwrap_or_else(|| short(self.entropy.bits()));
        self.begin(setup, seed, Leaving::Followed, time);
    }

    fn begin(&mut self, setup: Setup, seed: u64, leaving: Leaving, time: Time) {
        let (is_next, p1_seat) = (leaving == Leaving::Followed, self.played.details.p1_seat);
        let p1_seat = if is_next { p1_seat.other() } else { p1_seat };
        let played = match new_game(&setup, seed, p1_seat, &self.surroundings, time) {
            Ok(played) => played,
            Err(cause) => return self.refuse(Refusal::NotStarted(cause)),
        };
        if is_next {
            (self.earlier, self.number) = (self.tally(), self.number + 1);
        }
        let setup = Setup { win_in: win_in(&setup, &played, &self.surroundings), ..setup };
        self.autoplay = setup.players[0] != Player::Human;
        self.counted_to = self.absent().is_none().then_some(time.elapsed);
        (self.setup, self.passing) = (setup, Passing::default());
        self.events.push(Event::Began(Box::new(mem::replace(&mut self.played, played)), leaving));
    }
}

/// A seed that is short enough to copy by hand.
fn short(bits: u64) -> u64 {
    bits % 1_000_000_000
}

/// The moves in which an endgame that has just been set is won, if that takes no search.
fn win_in(setup: &Setup, played: &PlayedGame, surroundings: &Surroundings) -> Option<u32> {
    let mut analyst =
        setup.endgame.and_then(|_| setup.game.analyst_with(&*surroundings.resources))?;
    let view = played.game.view(played.game.status().to_move()?);
    let analysis = analyst.analyze(&view, &mut Budget::nodes(0)).ok()?;
    let Value::Proven { plies, .. } = analysis.value_of(&analysis.best)? else { return None };
    Some(plies?.div_ceil(2))
}

/// A game that begins now with p1 in `p1_seat`, unless there is one seat or an endgame sets the side.
fn new_game(
    setup: &Setup,
    seed: u64,
    p1_seat: Seat,
    surroundings: &Surroundings,
    time: Time,
) -> Result<PlayedGame, String> {
    let entry = setup.game;
    setup.check_adaptive()?;
    let rules = match setup.endgame {
        Some(_) => &(entry.puzzles().and_then(|it| it.endgame?(seed, &*surroundings.resources)))
            .ok_or_else(|| tr!(setup.language, "endgame-none", game = entry.name()))?,
        None => &setup.rules,
    };
    let mut game = entry.start(rules, seed).map_err(|cause| cause.to_string())?;
    for (word, number) in setup.moves.iter().zip(1..) {
        game.play(word).map_err(|fault| fault.at(number).to_string())?;
    }
    let p1_seat = match game.status().to_move() {
        _ if game.seats().len() == 1 => Seat::First,
        Some(mover) if setup.endgame.is_some() => mover,
        _ => p1_seat,
    };
    if game.seats().len() == 1 && setup.players[0] == Player::Friend {
        return Err(tr!(setup.language, "refusal-alone"));
    }
    let mut seats: Vec<_> = (0..game.seats().len()).map(|side| setup.participant(side)).collect();
    seats.rotate_left(p1_seat.index());
    let (daily, o_starts) = (setup.daily, setup.o_starts);
    let mut details = Details { p1_seat, daily, o_starts, ..Details::new(seats, time.date) };
    details.clocks = setup.clock.filter(|_| game.seats().len() == 2).map(Clocks::from);
    // Moves that were given may be anyone's, so the result is not ranked.
    details.help.undo = !setup.moves.is_empty();
    Ok(PlayedGame { entry, game, details })
}
