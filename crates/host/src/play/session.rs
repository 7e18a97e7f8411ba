//! A match in progress: the referee, the players and what is kept of it.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use boardgames_core::{Chance, Outcome, Referee, Seat, Verdict};

use super::adviser::{Advice, Adviser};
use super::computers::Computers;
use super::keeper::{Keeper, record_path};
use super::{First, Setup};
use crate::clock::fresh_seed;
use crate::files::Warning;
use crate::home::Home;
use crate::players::Player;
use crate::presented::{Labels, Presented};
use crate::printable::{clean, fit};
use crate::profile::Profile;
use crate::records::{Details, Participant, game_id};
use crate::saves::{Save, Slot};
use crate::scores::{Merit, Scores};
use crate::worker::Waker;
use crate::{rules, texts, tr};

/// The columns that a name may take.
const NAME_WIDTH: usize = 28;
/// How many moves are remembered in words.
const TOLD_MOVES: usize = 12;
/// In a real-time game the clock runs this long after each of the computer's key presses.
const KEY_TIME: Duration = Duration::from_millis(50);

/// The results of a match so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The games that p1 and p2 have won.
    pub wins: [u32; 2],
    /// The games drawn.
    pub draws: u32,
}

/// One or more games between the same players. Every move, a person's or a computer's, goes
/// through [`play`](Self::play). Dropping it saves the game.
pub struct Session<G: Presented> {
    setup: Setup,
    home: Home,
    labels: Labels,
    referee: Referee<G>,
    details: Details,
    keeper: Keeper<G>,
    computers: Computers<G>,
    adviser: Adviser<G>,
    /// The game's number in the match, from 1.
    number: u32,
    earlier: Tally,
    best: Option<Merit>,
    told: VecDeque<String>,
    moves_told: usize,
    forfeit_reason: Option<String>,
    /// Whether the computer plays a solo game now, whoever sat down to it.
    autoplay: bool,
    /// When time was last added to a game that waits for its player, unless it is paused.
    clock: Option<Instant>,
}

impl<G: Presented> Session<G> {
    /// Starts a match.
    ///
    /// # Errors
    /// With the reason why the rules allow no game, or a player cannot be seated.
    pub fn start(setup: Setup, profile: &Profile, waker: Waker) -> Result<Self, String> {
        let seed = setup.seed.unwrap_or_else(fresh_seed);
        let referee = setup.config::<G>().and_then(|config| Referee::new(config, seed));
        let p1_starts = match setup.first {
            First::Random => Chance::new(Chance::derive(seed, 0)).below(2) == 0,
            first => first == First::P1,
        };
        let details = seating(&setup, if p1_starts { Seat::First } else { Seat::Second });
        let referee = referee.map_err(|cause| cause.to_string())?;
        Self::open(setup, referee, details, Slot::new(&profile.home), profile, waker)
    }

    /// Takes up a saved game, and writes it to `record` too if that is given.
    ///
    /// # Errors
    /// With the reason why it cannot be taken up.
    pub fn resume(
        save: &Save,
        record: Option<PathBuf>,
        profile: &Profile,
        waker: Waker,
    ) -> Result<Self, String> {
        let resumed =
            save.resume::<G>(&profile.home).map_err(|warning| super::warning(&warning))?;
        let setup = Setup { record, ..stored_setup(&resumed.referee, &resumed.details, profile) };
        Self::open(setup, resumed.referee, resumed.details, resumed.slot, profile, waker)
    }

    /// Plays on from a game as it stands, as a new game between the players of `details`.
    ///
    /// # Errors
    /// If a player cannot be seated.
    pub fn take_over(
        referee: Referee<G>,
        details: Details,
        profile: &Profile,
        waker: Waker,
    ) -> Result<Self, String> {
        let setup = stored_setup(&referee, &details, profile);
        let mut details = Details { forfeit: None, ..details };
        details.help.undo = true;
        Self::open(setup, referee, details, Slot::new(&profile.home), profile, waker)
    }

    fn open(
        setup: Setup,
        referee: Referee<G>,
        details: Details,
        slot: Slot<G>,
        profile: &Profile,
        waker: Waker,
    ) -> Result<Self, String> {
        let mut computers = Computers::new(waker.clone());
        for (side, player) in setup.players.iter().enumerate().take(details.seats.len()) {
            if *player != Player::Human {
                computers
                    .seat(side, player, referee.config(), referee.seed())
                    .map_err(|cause| cause.to_string())?;
            }
        }
        let mut session = Self {
            home: profile.home.clone(),
            labels: profile.labels(setup.o_starts),
            keeper: Keeper::new(&profile.home, slot, setup.record.clone()),
            adviser: Adviser::new(waker),
            autoplay: setup.players[0] != Player::Human,
            number: 1,
            earlier: Tally::default(),
            best: None,
            told: VecDeque::new(),
            moves_told: 0,
            forfeit_reason: None,
            clock: Some(Instant::now()),
            setup,
            referee,
            details,
            computers,
        };
        session.look_up_best();
        Ok(session)
    }

    /// The game and its moves.
    pub fn referee(&self) -> &Referee<G> {
        &self.referee
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        self.referee.game()
    }

    /// Who plays, and with what help.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// What the match was started with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// How marks and columns are named.
    pub fn labels(&self) -> Labels {
        self.labels
    }

    /// How the game ended, by its rules or by forfeit.
    pub fn outcome(&self) -> Option<Outcome> {
        self.details.outcome(&self.referee)
    }

    /// The seat to move, unless the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.referee.status().to_move().filter(|_| self.details.forfeit.is_none())
    }

    /// Whether one player plays alone.
    pub fn is_solo(&self) -> bool {
        self.details.seats.len() == 1
    }

    /// Whether a person makes the moves of `seat` now.
    pub fn is_person(&self, seat: Seat) -> bool {
        if self.is_solo() {
            !self.autoplay
        } else {
            self.details.seats[seat.index()].player == Player::Human
        }
    }

    /// Whether the game waits for a person's move.
    pub fn awaits_person(&self) -> bool {
        self.to_move().is_some_and(|seat| self.is_person(seat))
    }

    /// Whether two people share the screen and must not see each other's side of it.
    pub fn needs_hand_over(&self) -> bool {
        G::SECRET && !self.is_solo() && Seat::BOTH.iter().all(|&seat| self.is_person(seat))
    }

    /// The seat through whose eyes the game is shown: a person's, and if it may be the mover's.
    pub fn viewer(&self) -> Seat {
        let last_mover = self.referee.history().last().map(|&(seat, _)| seat);
        let mut seats = self
            .to_move()
            .or(last_mover)
            .into_iter()
            .chain(G::seats(self.referee.config()).iter().copied());
        seats.find(|&seat| self.is_person(seat)).unwrap_or(Seat::First)
    }

    /// The name of whoever is in `seat`, fit to be shown.
    pub fn name(&self, seat: Seat) -> String {
        fit(&self.details.seats[seat.index()].name, NAME_WIDTH)
    }

    /// 0 if p1 is in `seat`, and 1 if p2 is.
    pub fn side(&self, seat: Seat) -> usize {
        usize::from(seat != self.details.p1_seat)
    }

    /// The match so far, with this game if it is over.
    pub fn tally(&self) -> Tally {
        let mut tally = self.earlier;
        match self.outcome().map(|outcome| outcome.verdict(self.details.p1_seat)) {
            Some(Verdict::Win) => tally.wins[0] += 1,
            Some(Verdict::Loss) => tally.wins[1] += 1,
            Some(Verdict::Draw) => tally.draws += 1,
            None => {}
        }
        tally
    }

    /// The best that had been done in this solo game before it began.
    pub fn best(&self) -> Option<Merit> {
        self.best
    }

    /// The latest moves of a two-player game in words, oldest first.
    pub fn told(&self) -> &VecDeque<String> {
        &self.told
    }

    /// How many moves have been put into words so far.
    pub fn moves_told(&self) -> usize {
        self.moves_told
    }

    /// Why a computer player forfeited the game, if one did.
    pub fn forfeit_reason(&self) -> Option<&str> {
        self.forfeit_reason.as_deref()
    }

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
        (self.details.help.undo, self.details.forfeit, self.forfeit_reason) = (true, None, None);
        self.told.clear();
        self.adviser.forget();
        self.changed(false);
        true
    }

    /// Gives this game up, uncounted, and starts it again.
    pub fn restart(&mut self) {
        let keeps_seed = self.setup.seed.is_some() || self.game().is_puzzle();
        let seed = if keeps_seed { self.referee.seed() } else { fresh_seed() };
        self.keeper.discard();
        self.begin(seed, self.details.p1_seat);
    }

    /// Counts this game and starts the next of the match, in which the other side moves first.
    pub fn play_again(&mut self) {
        (self.earlier, self.number, self.setup.daily) = (self.tally(), self.number + 1, None);
        let seed = self
            .setup
            .seed
            .map_or_else(fresh_seed, |seed| Chance::derive(seed, self.number.into()));
        if G::PICKS_MARK {
            // A mark that was picked is kept for the whole match.
            self.labels.o_starts = !self.labels.o_starts;
            self.setup.o_starts = self.labels.o_starts;
        }
        self.begin(seed, self.details.p1_seat.other());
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
        Ok(())
    }

    /// Has the position analysed for the person to move, which marks the game as helped.
    pub fn ask_advice(&mut self) {
        if let Some(seat) = self.to_move().filter(|&seat| self.is_person(seat)) {
            self.details.help.hints = true;
            self.adviser.ask(self.referee.config(), || self.referee.game().view(seat));
        }
    }

    /// Waits at most `wait` for news of the analysis, and says whether there was any.
    pub fn poll_advice(&mut self, wait: Duration) -> bool {
        self.adviser.poll(wait)
    }

    /// The analysis of this position, once there is one.
    pub fn advice(&self) -> Option<&Advice<G::Action>> {
        self.adviser.advice()
    }

    /// The positions that the analysis has searched, while it goes on.
    pub fn advice_progress(&self) -> Option<u64> {
        self.adviser.progress()
    }

    /// Stops or starts the count of time played. Stopping saves the game.
    pub fn set_paused(&mut self, paused: bool) {
        if paused {
            if self.to_move().is_some() && !self.referee.is_real_time() {
                self.read_clock();
            }
            self.save();
        }
        self.clock = (!paused).then(|| self.clock.unwrap_or_else(Instant::now));
    }

    /// Saves the game now, even if it is one that is saved each second.
    pub fn save(&mut self) {
        self.keeper.save(&self.referee, &self.details);
    }

    /// Stores all that there is to store, and gives what went wrong in that.
    pub fn close(mut self) -> Vec<Warning> {
        self.keeper.close(&self.referee, &self.details);
        self.take_warnings()
    }

    /// What has gone wrong in storing the game since the last call.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.keeper.warnings)
    }

    fn begin(&mut self, seed: u64, p1_seat: Seat) {
        let Ok(referee) = Referee::new(self.referee.config().clone(), seed) else { return };
        let record = self.setup.record.as_deref().map(|path| record_path(path, self.number));
        self.keeper = Keeper::new(&self.home, Slot::new(&self.home), record);
        (self.referee, self.details) = (referee, seating(&self.setup, p1_seat));
        (self.forfeit_reason, self.clock) = (None, Some(Instant::now()));
        self.autoplay = self.setup.players[0] != Player::Human;
        self.told.clear();
        self.computers.interrupt();
        self.adviser.forget();
        self.look_up_best();
    }

    fn look_up_best(&mut self) {
        if self.is_solo() {
            let best = Scores::new(&self.home)
                .best(self.setup.game, &rules::of::<G>(self.referee.config()));
            self.best = best.map(|best| best.merit);
        }
    }

    fn read_clock(&mut self) {
        if let Some(since) = &mut self.clock {
            self.details.played += std::mem::replace(since, Instant::now()).elapsed();
        }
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

impl<G: Presented> Drop for Session<G> {
    fn drop(&mut self) {
        self.keeper.close(&self.referee, &self.details);
    }
}

/// The details of a game that begins now with p1 in `p1_seat`, or in the only seat.
fn seating(setup: &Setup, p1_seat: Seat) -> Details {
    let participant =
        |side: usize| Participant { name: setup.name(side), player: setup.players[side].clone() };
    let mut seats: Vec<_> = (0..setup.sides()).map(participant).collect();
    let p1_seat = if seats.len() == 1 { Seat::First } else { p1_seat };
    seats.rotate_left(p1_seat.index());
    Details { p1_seat, daily: setup.daily, o_starts: setup.o_starts, ..Details::new(seats) }
}

fn stored_setup<G: Presented>(referee: &Referee<G>, details: &Details, profile: &Profile) -> Setup {
    Setup::of_stored(game_id::<G>(), rules::of::<G>(referee.config()), details, &profile.settings)
}
