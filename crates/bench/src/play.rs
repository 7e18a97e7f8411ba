//! One game of a run.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use boardgames_core::{AgentError, Chance, Seat, Status};

use crate::contest::Contest;
use crate::effort::Effort;
use crate::error::ArenaError;
use crate::plan::Plan;
use crate::played::{Clock, Ending, Finished};
use crate::shard::Shard;

/// How many random openings may run into the end of the game before the run gives up.
const OPENING_TRIES: usize = 200;

/// What the threads of a run share.
pub(crate) struct Run<'a, C: Contest> {
    pub contest: &'a C,
    pub plan: &'a Plan,
    pub shard: Shard,
    pub keep_moves: bool,
    pub stop: &'a AtomicBool,
    pub on_game: &'a OnGame<'a, C>,
    pub next_job: AtomicU64,
}

pub(crate) type OnGame<'a, C> =
    dyn Fn(Finished<<C as Contest>::Game, <C as Contest>::Move>) + Sync + 'a;

/// A player of a match, with its agent while it has one.
pub(crate) struct Side<C: Contest> {
    player: usize,
    agent: Option<C::Agent>,
}

impl<C: Contest> Side<C> {
    pub fn new(player: usize) -> Self {
        Self { player, agent: None }
    }
}

/// The position that the games of a round start from.
pub(crate) struct Start<C: Contest> {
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
        let mut chance = Chance::new(plan.opening_seed(round));
        let open = |_| {
            let mut game = game.clone();
            let moves = (0..plan.opening).map(|_| play_at_random::<C>(&mut game, &mut chance));
            Some(Self { seed, opening: moves.collect::<Option<_>>()?, game })
        };
        (0..OPENING_TRIES).find_map(open).ok_or(ArenaError::Opening(plan.opening))
    }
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
        self.stop.load(Ordering::Relaxed)
    }

    /// Plays game `index` of a match, whose first side sits at `lead`. `None` if the run is stopped.
    pub(crate) fn play(
        &self,
        start: &Start<C>,
        index: u64,
        sides: &mut [Side<C>],
        lead: Seat,
    ) -> Option<Finished<C::Game, C::Move>> {
        let seats = &Seat::BOTH[..sides.len()];
        let side_at = |seat: Seat| usize::from(seat != lead);
        let (mut game, mut clocks) = (start.game.clone(), [Clock::default(); 2]);
        let mut moves = if self.keep_moves { start.opening.clone() } else { Vec::new() };
        let mut moves_left = self.plan.max_moves.saturating_sub(start.opening.len() as u64);

        let ending = loop {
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
                Ok(action) => moves.extend(self.keep_moves.then_some(action)),
                Err(cause) => {
                    side.agent = None;
                    break Ending::Forfeit(seat, cause.to_string());
                }
            }
            moves_left -= 1;
        };

        for &seat in seats {
            let side = &mut sides[side_at(seat)];
            if let Some(agent) = &mut side.agent {
                C::game_over(agent, &game, seat);
            }
            side.agent.take_if(|_| !self.plan.learn);
        }
        let players = seats.iter().map(|&seat| sides[side_at(seat)].player).collect();
        Some(Finished { number: index + 1, players, seed: start.seed, moves, game, ending, clocks })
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
            vacant => vacant.insert(self.contest.agent(side.player, seed())?),
        };
        let view = C::view(game, seat);
        let effort =
            if self.contest.keeps_own_time(side.player) { Effort::Usual } else { self.plan.effort };

        let started = Instant::now();
        let action = C::choose(agent, &view, &mut effort.budget(|| self.is_stopped()))?;
        let time = started.elapsed();

        C::apply(game, &action).map_err(|fault| AgentError::Failed(format!("its move {fault}")))?;
        clock.moves += 1;
        clock.total += time;
        clock.longest = clock.longest.max(time);
        Ok(action)
    }
}
