//! One game of a run.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use boardgames_core::{AgentError, Chance, Seat, Status};

use crate::contest::Contest;
use crate::effort::Effort;
use crate::error::ArenaError;
use crate::ledger::Summary;
use crate::plan::Plan;
use crate::played::{Clock, Ending, Finished};
use crate::repeats::Fingerprint;
use crate::shard::Shard;

/// How many random openings may run into the end of the game before the run gives up.
const OPENING_TRIES: usize = 200;
/// How many random games, of how many moves, are searched for a sign of chance.
const PROBE_GAMES: u64 = 8;
const PROBE_MOVES: usize = 100;

/// What the threads of a run share.
pub(crate) struct Run<'a, C: Contest> {
    pub contest: &'a C,
    pub plan: &'a Plan,
    pub shard: Shard,
    pub keep_moves: bool,
    pub stop: &'a AtomicBool,
    pub on_game: &'a OnGame<'a, C>,
    pub next_job: AtomicU64,
    /// Set once the sequential test has decided.
    pub decided: AtomicBool,
    pub compared_rounds: u64,
    pub has_chance: bool,
}

pub(crate) type Shown<C> = Finished<<C as Contest>::Game, <C as Contest>::Move>;
pub(crate) type OnGame<'a, C> = dyn Fn(Shown<C>) + Sync + 'a;

/// A player of a match, with its agent while it has one.
pub(crate) struct Side<C: Contest> {
    player: usize,
    agent: Option<C::Agent>,
}

impl<C: Contest> Side<C> {
    pub fn new(player: usize) -> Self {
        Self { player, agent: None }
    }

    /// The game is settled by now, so a panic in the agent's `Drop` changes nothing.
    fn dismiss(&mut self) {
        let agent = self.agent.take();
        let _ = guarded(|| drop(agent));
    }
}

/// Runs an agent's own code. If that panics the agent is not used again, whatever state it is in.
fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, AgentError> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|cause| {
        let text = cause.downcast_ref::<String>().map(String::as_str);
        let text = text.or_else(|| cause.downcast_ref::<&str>().copied());
        AgentError::Failed(format!("it panicked: {}", text.unwrap_or("no message")))
    })
}

/// The position that the games of a round start from.
pub(crate) struct Start<C: Contest> {
    round: u64,
    seed: u64,
    opening: Vec<C::Move>,
    game: C::Game,
}

impl<C: Contest> Start<C> {
    pub fn new(plan: &Plan, contest: &C, round: u64) -> Result<Self, ArenaError> {
        let seed = plan.game_seed(round);
        let game = contest.start(seed)?;
        // Chance may deal a game that is over, and that counts. A fixed start that is over is a slip.
        if !plan.solo && C::status(&game).outcome().is_some() {
            return Err(ArenaError::AlreadyOver);
        }
        if plan.opening == 0 {
            return Ok(Self { round, seed, opening: Vec::new(), game });
        }
        let mut chance = Chance::new(plan.opening_seed(round));
        let open = |_| {
            let mut game = game.clone();
            let moves = (0..plan.opening).map(|_| play_at_random::<C>(&mut game, &mut chance));
            Some(Self { round, seed, opening: moves.collect::<Option<_>>()?, game })
        };
        (0..OPENING_TRIES).find_map(open).ok_or(ArenaError::Opening(plan.opening))
    }
}

/// Whether the seed matters under these rules: whether the same random moves, played on two seeds,
/// ever look different. If not, games on different seeds can be the same game.
pub(crate) fn has_chance<C: Contest>(plan: &Plan, contest: &C) -> bool {
    let seats = if plan.solo { &Seat::SOLO[..] } else { &Seat::BOTH };
    let looks = |game: &C::Game| {
        let views = Vec::from_iter(seats.iter().map(|&seat| C::view(game, seat)));
        (format!("{views:?}"), C::status(game), C::figures(game))
    };
    (0..PROBE_GAMES).any(|probe| {
        let [Ok(mut one), Ok(mut other)] = [2 * probe, 2 * probe + 1].map(|it| contest.start(it))
        else {
            return true;
        };
        let mut chance = Chance::new(probe);
        for _ in 0..PROBE_MOVES {
            let seat = C::status(&one).to_move().filter(|_| looks(&one) == looks(&other));
            let legal = seat.map(|seat| C::legal(&C::view(&one, seat))).unwrap_or_default();
            let Some(action) = legal.get(chance.below(legal.len())) else { break };
            let _ = (C::apply(&mut one, action), C::apply(&mut other, action));
        }
        looks(&one) != looks(&other)
    })
}

/// Plays a random move among those that do not end the game.
fn play_at_random<C: Contest>(game: &mut C::Game, chance: &mut Chance) -> Option<C::Move> {
    let mut legal = C::legal(&C::view(game, C::status(game).to_move()?));
    chance.shuffle(&mut legal);
    legal.into_iter().find(|action| {
        let mut next = game.clone();
        let goes_on = C::apply(&mut next, action).is_ok() && C::status(&next).outcome().is_none();
        if goes_on {
            *game = next;
        }
        goes_on
    })
}

impl<C: Contest> Run<'_, C> {
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed) || self.decided.load(Ordering::Relaxed)
    }

    /// Plays game `index` of a match, whose first side sits at `lead`. `None` if the run is stopped.
    pub(crate) fn play(
        &self,
        start: &Start<C>,
        index: u64,
        sides: &mut [Side<C>],
        lead: Seat,
    ) -> Option<(Shown<C>, Summary)> {
        let seats = &Seat::BOTH[..sides.len()];
        let side_at = |seat: Seat| usize::from(seat != lead);
        let (mut game, mut clocks) = (start.game.clone(), [Clock::default(); 2]);
        let mut moves = if self.keep_moves { start.opening.clone() } else { Vec::new() };
        let mut moves_left = self.plan.max_moves.saturating_sub(start.opening.len() as u64);
        let mut fingerprint = Fingerprint::new(if self.has_chance { start.seed } else { 0 });
        start.opening.iter().for_each(|action| C::add_move(&mut fingerprint, action));

        let mut ending = loop {
            let seat = match C::status(&game) {
                Status::Over(outcome) => break Ending::Over(outcome),
                Status::ToMove(_) if moves_left == 0 => break Ending::Unfinished,
                Status::ToMove(seat) => seat,
            };
            let seed = || self.plan.agent_seed(index, side_at(seat));
            let (side, clock) = (&mut sides[side_at(seat)], &mut clocks[seat.index()]);
            let turn = self.take_turn(&mut game, seat, side, seed, clock);
            if self.is_stopped() {
                return None;
            }
            match turn {
                Ok(action) => {
                    C::add_move(&mut fingerprint, &action);
                    moves.extend(self.keep_moves.then_some(action));
                }
                Err(cause) => {
                    side.dismiss();
                    break Ending::Forfeit(seat, cause.to_string());
                }
            }
            moves_left -= 1;
        };

        for &seat in seats {
            let side = &mut sides[side_at(seat)];
            let told = guarded(|| side.agent.as_mut().map(|it| C::game_over(it, &game, seat)));
            if told.is_err() || !self.plan.learn {
                side.dismiss();
            }
            if let (Err(cause), false) = (told, matches!(ending, Ending::Forfeit(..))) {
                ending = Ending::Forfeit(seat, cause.to_string());
            }
        }

        let (number, figures) = (index + 1, self.plan.solo.then(|| C::figures(&game)));
        let fingerprint = (start.round < self.compared_rounds).then(|| fingerprint.finish());
        let summary =
            Summary { number, lead, ending: ending.clone(), clocks, fingerprint, figures };
        let players = seats.iter().map(|&seat| sides[side_at(seat)].player).collect();
        let seed = start.seed;
        Some((Finished { number, players, seed, moves, game, ending, sprt: None, clocks }, summary))
    }

    /// Has a side choose a move and plays it. Making its agent is not on the clock.
    fn take_turn(
        &self,
        game: &mut C::Game,
        seat: Seat,
        side: &mut Side<C>,
        seed: impl FnOnce() -> u64,
        clock: &mut Clock,
    ) -> Result<C::Move, AgentError> {
        let agent = match &mut side.agent {
            Some(agent) => agent,
            vacant => vacant.insert(guarded(|| self.contest.agent(side.player, seed()))??),
        };
        let view = C::view(game, seat);
        let effort =
            if self.contest.keeps_own_time(side.player) { Effort::Usual } else { self.plan.effort };

        let started = Instant::now();
        let action = guarded(|| C::choose(agent, &view, &mut effort.budget(|| self.is_stopped())));
        let time = started.elapsed();
        clock.overruns += u64::from(self.plan.effort.is_overrun_by(time));

        let action = action??;
        C::apply(game, &action).map_err(|fault| AgentError::Failed(format!("its move {fault}")))?;
        clock.moves += 1;
        clock.total += time;
        clock.longest = clock.longest.max(time);
        Ok(action)
    }
}
