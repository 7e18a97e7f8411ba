//! One game of a run.

use std::time::{Duration, Instant};

use boardgames_core::{Agent, AgentError, Chance, Game, Outcome, Seat, Status, Verdict};
use boardgames_host::effort::Effort;

use crate::ArenaError;
use crate::plan::Plan;
use crate::worker::Run;

/// How many random openings may run into the end of the game before the run gives up.
const OPENING_TRIES: usize = 200;

/// A game that the arena has played.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played<G: Game> {
    /// Its place in its match, counted from 1.
    pub number: u64,
    /// Who sat in each seat, by their places in the list of entrants.
    pub players: Vec<usize>,
    /// The seed of the game's own chance.
    pub seed: u64,
    /// All its moves, if [`keep_moves`](crate::Arena::keep_moves) asked for them.
    pub moves: Vec<G::Action>,
    /// Its last position.
    pub game: G,
    /// How it ended.
    pub ending: Ending,
    pub(crate) clocks: [Clock; 2],
}

/// How a game of the arena ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// By its rules.
    Over(Outcome),
    /// At the limit of moves, which counts as a draw.
    Unfinished,
    /// The agent in this seat failed or moved illegally, for this reason, and loses.
    Forfeit(Seat, String),
}

impl<G: Game> Played<G> {
    /// The result for `seat`.
    pub fn verdict(&self, seat: Seat) -> Verdict {
        match self.ending {
            Ending::Over(outcome) => outcome.verdict(seat),
            Ending::Unfinished => Verdict::Draw,
            Ending::Forfeit(loser, _) => Outcome::win_for(loser.other()).verdict(seat),
        }
    }

    /// The time that its players took over their moves.
    #[doc(hidden)]
    pub fn thinking_time(&self) -> Duration {
        self.clocks.iter().map(|clock| clock.total).sum()
    }
}

/// The moves that one seat chose in a game, and the time that it took.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    pub moves: u64,
    pub total: Duration,
    pub longest: Duration,
}

/// A player of a match, with its agent while it has one.
pub(crate) struct Side<G: Game> {
    player: usize,
    agent: Option<Box<dyn Agent<G>>>,
}

impl<G: Game> Side<G> {
    pub fn new(player: usize) -> Self {
        Self { player, agent: None }
    }
}

/// The position that the games of a round start from.
pub(crate) struct Start<G: Game> {
    seed: u64,
    opening: Vec<G::Action>,
    game: G,
}

impl<G: Game> Start<G> {
    pub fn new(plan: &Plan, config: &G::Config, round: u64) -> Result<Self, ArenaError> {
        let seed = plan.game_seed(round);
        let game = G::new(config, seed)?;
        // Chance may deal a game that is over, and that counts. A fixed start that is over is a slip.
        if !plan.solo && game.status().outcome().is_some() {
            return Err(ArenaError::AlreadyOver);
        }
        let mut chance = Chance::new(plan.opening_seed(round));
        let open = |_| {
            let mut game = game.clone();
            let moves = (0..plan.opening).map(|_| play_at_random(&mut game, &mut chance));
            Some(Self { seed, opening: moves.collect::<Option<_>>()?, game })
        };
        (0..OPENING_TRIES).find_map(open).ok_or(ArenaError::Opening(plan.opening))
    }
}

/// Plays a random move among those that do not end the game.
fn play_at_random<G: Game>(game: &mut G, chance: &mut Chance) -> Option<G::Action> {
    let mut legal = G::legal(&game.view(game.status().to_move()?));
    chance.shuffle(&mut legal);
    legal.into_iter().find(|&action| {
        let mut next = game.clone();
        let goes_on = next.apply(action).is_ok() && next.status().outcome().is_none();
        if goes_on {
            *game = next;
        }
        goes_on
    })
}

impl<G: Game> Run<'_, G> {
    /// Plays game `index` of a match, whose first side sits at `lead`. `None` if the run is stopped.
    pub(crate) fn play(
        &self,
        start: &Start<G>,
        index: u64,
        sides: &mut [Side<G>],
        lead: Seat,
    ) -> Option<Played<G>> {
        let seats = G::seats(self.config);
        let side_at = |seat: Seat| usize::from(seat != lead);
        let (mut game, mut clocks) = (start.game.clone(), [Clock::default(); 2]);
        let mut moves = if self.keep_moves { start.opening.clone() } else { Vec::new() };
        let mut moves_left = self.plan.max_moves.saturating_sub(start.opening.len() as u64);

        let ending = loop {
            let seat = match game.status() {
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
                agent.game_over(&game, seat);
            }
            side.agent.take_if(|_| !self.plan.learn);
        }
        let players = seats.iter().map(|&seat| sides[side_at(seat)].player).collect();
        Some(Played { number: index + 1, players, seed: start.seed, moves, game, ending, clocks })
    }

    /// Has a side choose a move and plays it. Making its agent is not on the clock.
    fn take_turn(
        &self,
        game: &mut G,
        seat: Seat,
        side: &mut Side<G>,
        seed: impl FnOnce() -> u64,
        clock: &mut Clock,
    ) -> Result<G::Action, AgentError> {
        let entrant = &self.entrants[side.player];
        let agent = match &mut side.agent {
            Some(agent) => agent,
            vacant => vacant.insert((entrant.make)(seed())?),
        };
        let view = game.view(seat);
        let effort = if entrant.keeps_own_time { Effort::Usual } else { self.plan.effort };

        let started = Instant::now();
        let action = agent.choose(&view, &mut effort.budget(|| self.is_stopped()))?;
        let time = started.elapsed();

        game.apply(action)
            .map_err(|rule| AgentError::Failed(format!("its move {action} is illegal: {rule}")))?;
        clock.moves += 1;
        clock.total += time;
        clock.longest = clock.longest.max(time);
        Ok(action)
    }
}
