//! The loops of a batch, compiled for each game.

use std::any::Any;
use std::fmt::Debug;

use multiversion::multiversion;

use super::{Buffers, EnvError, Environment, Spec};
use crate::{Chance, Seat, SetupError};

/// The seeds to try for a start that is not already the end.
const MOST_STARTS: usize = 1000;

/// Games of one type. Their callers have checked all lengths.
pub(super) trait AnyGames: Any + Debug + Send + Sync {
    fn boxed(&self) -> Box<dyn AnyGames>;
    fn episodes(&self) -> &[Episode];
    /// `first` is the number of the first game in the whole batch.
    fn reset(&mut self, seed: u64, first: usize);
    fn check(&self, spec: &Spec, actions: &[usize], first: usize) -> Result<(), EnvError>;
    fn observe(&self, spec: &Spec, out: Buffers<'_>);
    fn step(&mut self, spec: &Spec, actions: &[usize], out: Buffers<'_>);
    fn split_off(&mut self, at: usize) -> Box<dyn AnyGames>;
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Episode {
    pub seed: u64,
    steps: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Games<G: Environment> {
    config: G::Config,
    pub games: Vec<G>,
    episodes: Vec<Episode>,
}

impl<G: Environment> Games<G> {
    /// A game under `config` that has a move.
    pub fn playable(config: &G::Config) -> Result<G, SetupError> {
        for seed in 0..MOST_STARTS as u64 {
            let game = G::new(config, seed)?;
            if game.status().to_move().is_some() {
                return Ok(game);
            }
        }
        Err(SetupError::new("the game is over before its first move: use another board"))
    }

    /// Copies of `game`, to be reset.
    pub fn new(config: &G::Config, game: G, size: usize) -> Self {
        let episodes = vec![Episode::default(); size];
        Self { config: config.clone(), games: vec![game; size], episodes }
    }
}

/// Starts the next game, and returns its first mover. Each seed derives from the one before, so no
/// game depends on another of the batch.
#[inline]
fn restart<G: Environment>(game: &mut G, episode: &mut Episode, config: &G::Config) -> Seat {
    loop {
        *episode = Episode { seed: Chance::derive(episode.seed, 0), steps: 0 };
        // Chance can end a game at its start, as a 4 does in 2048 with the goal 4.
        if game.restart(config, episode.seed).is_ok()
            && let Some(seat) = game.status().to_move()
        {
            return seat;
        }
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn step<G: Environment>(all: &mut Games<G>, spec: &Spec, actions: &[usize], out: Buffers<'_>) {
    let (size, values, is_duel) = (actions.len(), spec.observation_len(), spec.seats == 2);
    let max_steps = spec.max_steps.map_or(u64::MAX, u64::from);
    // Slices of one length need no bounds checks in the loop.
    let (games, episodes) = (&mut all.games[..size], &mut all.episodes[..size]);
    let (terminated, truncated) = (&mut out.terminated[..size], &mut out.truncated[..size]);
    let (to_move, mut last) = (&mut out.to_move[..size], out.final_observations);
    let rows = out.observations.chunks_exact_mut(values);
    let rows = rows.zip(out.masks.chunks_exact_mut(spec.actions));
    for (at, (planes, mask)) in (0..size).zip(rows) {
        let (game, episode) = (&mut games[at], &mut episodes[at]);
        let mover = if is_duel { game.status().to_move() } else { None };
        let rewards = game.play_legal(actions[at], drop);
        episode.steps = episode.steps.saturating_add(1);
        let (next, is_late) = (game.status().to_move(), u64::from(episode.steps) >= max_steps);
        let seat = match next.filter(|_| !is_late) {
            Some(seat) => seat,
            None => {
                if let Some(last) = &mut last {
                    let planes = &mut last[at * values..][..values];
                    game.write_observation(mover.unwrap_or(Seat::First), planes);
                }
                restart(game, episode, &all.config)
            }
        };
        game.write_observation(seat, planes);
        game.write_mask(mask);
        if is_duel {
            out.rewards[2 * at..2 * at + 2].copy_from_slice(&rewards);
        } else {
            out.rewards[at] = rewards[0];
        }
        (terminated[at], truncated[at]) = (next.is_none(), next.is_some() && is_late);
        to_move[at] = seat.index() as u8;
    }
}

impl<G: Environment> AnyGames for Games<G> {
    fn boxed(&self) -> Box<dyn AnyGames> {
        Box::new(self.clone())
    }

    fn episodes(&self) -> &[Episode] {
        &self.episodes
    }

    fn reset(&mut self, seed: u64, first: usize) {
        for (number, (game, episode)) in
            (first..).zip(self.games.iter_mut().zip(&mut self.episodes))
        {
            episode.seed = Chance::derive(seed, number as u64);
            restart(game, episode, &self.config);
        }
    }

    fn check(&self, spec: &Spec, actions: &[usize], first: usize) -> Result<(), EnvError> {
        let mut moves = self.games.iter().zip(actions);
        let Some(at) = moves.position(|(game, &action)| !game.is_legal(action)) else {
            return Ok(());
        };
        let name = self.games[at].decode(actions[at]);
        Err(EnvError::refused(Some(first + at), actions[at], name, spec.actions))
    }

    fn observe(&self, spec: &Spec, out: Buffers<'_>) {
        let observations = out.observations.chunks_exact_mut(spec.observation_len());
        let rows = observations.zip(out.masks.chunks_exact_mut(spec.actions)).zip(out.to_move);
        for (game, ((planes, mask), to_move)) in self.games.iter().zip(rows) {
            let seat = game.status().to_move().unwrap_or(Seat::First);
            game.write_observation(seat, planes);
            game.write_mask(mask);
            *to_move = seat.index() as u8;
        }
        out.rewards.fill(0.0);
        out.terminated.fill(false);
        out.truncated.fill(false);
    }

    fn step(&mut self, spec: &Spec, actions: &[usize], out: Buffers<'_>) {
        step(self, spec, actions, out);
    }

    fn split_off(&mut self, at: usize) -> Box<dyn AnyGames> {
        let (games, episodes) = (self.games.split_off(at), self.episodes.split_off(at));
        Box::new(Self { config: self.config.clone(), games, episodes })
    }
}

impl Clone for Box<dyn AnyGames> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}
