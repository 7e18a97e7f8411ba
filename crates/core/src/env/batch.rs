//! Many games stepped together.

use std::any::Any;

use super::games::{AnyGames, Games};
use super::{Arrays, Buffers, EnvError, Environment, Spec, check_len};
use crate::SetupError;

/// The most bytes of observations and masks that a step may write.
const MAX_BYTES: usize = 1 << 30;

/// Games under the same rules that are stepped together: a vector environment.
///
/// A game that ends is restarted in the same step. Its rewards and flags are then those of the game
/// that ended, and its observation and mask are of the new one.
///
/// Stepping allocates nothing, except to make a Pipes board of over 256 cells or to fit ships on a
/// grid with almost no room. A clone allocates until each of its games has restarted.
#[derive(Clone, Debug)]
pub struct Batch {
    spec: Spec,
    /// The number of its first game in the batch that it was split from.
    first: usize,
    games: Box<dyn AnyGames>,
}

impl Batch {
    /// The most games in a batch.
    pub const MAX_SIZE: usize = 1 << 20;

    /// Starts `size` games. `seed` fixes the chance of them all, and of those that follow them.
    /// [`GameKind::batch`](crate::runtime::GameKind::batch) does the same by name.
    ///
    /// # Errors
    /// If `config` allows no move, `size` is 0 or over [`MAX_SIZE`](Self::MAX_SIZE), or the
    /// observations and masks would take over 1 GiB.
    pub fn new<G: Environment>(
        config: &G::Config,
        size: usize,
        seed: u64,
    ) -> Result<Self, SetupError> {
        let game = Games::<G>::playable(config)?;
        let spec = game.spec();
        let most = Self::MAX_SIZE.min(MAX_BYTES / (spec.observation_len() + spec.actions));
        if !(1..=most).contains(&size) {
            let reason = format!("a batch cannot hold {size} of these games: use 1 to {most}");
            return Err(SetupError::new(reason));
        }
        let mut batch = Self { spec, first: 0, games: Box::new(Games::new(config, game, size)) };
        batch.reset(seed);
        Ok(batch)
    }

    /// The spaces of each game.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The number of games.
    pub fn size(&self) -> usize {
        self.games.episodes().len()
    }

    /// The games in play, if they are of `G`. They hold what no seat may know.
    pub fn games<G: Environment>(&self) -> Option<&[G]> {
        (&*self.games as &dyn Any).downcast_ref::<Games<G>>().map(|typed| &typed.games[..])
    }

    /// For each game in play, the seed that gives it in [`Game::new`](crate::Game::new).
    pub fn seeds(&self) -> impl ExactSizeIterator<Item = u64> {
        self.games.episodes().iter().map(|episode| episode.seed)
    }

    /// Starts all games afresh, as [`new`](Self::new) does with this seed.
    pub fn reset(&mut self, seed: u64) {
        self.games.reset(seed, self.first);
    }

    /// New arrays of the right shapes, filled as by [`observe`](Self::observe).
    pub fn arrays(&self) -> Arrays {
        let mut arrays = Arrays::zeros(&self.spec, self.size());
        self.games.observe(&self.spec, arrays.buffers());
        arrays
    }

    /// Writes the games as they stand, with no reward and no flag set.
    ///
    /// # Errors
    /// If a buffer has the wrong length.
    pub fn observe(&self, out: Buffers<'_>) -> Result<(), EnvError> {
        out.check(&self.spec, self.size())?;
        self.games.observe(&self.spec, out);
        Ok(())
    }

    /// Takes one action in each game, and writes what comes of it.
    ///
    /// # Errors
    /// If a slice has the wrong length, or an action is not legal. No game and no buffer has then
    /// changed.
    pub fn step(&mut self, actions: &[usize], out: Buffers<'_>) -> Result<(), EnvError> {
        out.check(&self.spec, self.size())?;
        self.check(actions)?;
        self.games.step(&self.spec, actions, out);
        Ok(())
    }

    /// Checks actions as [`step`](Self::step) does. To step all parts of a split batch or none,
    /// check each part first.
    ///
    /// # Errors
    /// If there is not one legal action for each game.
    pub fn check(&self, actions: &[usize]) -> Result<(), EnvError> {
        check_len("actions", self.size(), actions.len())?;
        self.games.check(&self.spec, actions, self.first)
    }

    /// Divides the games, in order, into about equal parts for threads to step. There is at least
    /// one part, and at most one for each game. Each game goes on as it would have in the whole
    /// batch, and keeps its number in errors.
    pub fn split(mut self, parts: usize) -> Vec<Self> {
        let (size, parts) = (self.size() as u64, parts.clamp(1, self.size()) as u64);
        let cut = |part| {
            let at = (size * part / parts) as usize;
            Self {
                spec: self.spec.clone(),
                first: self.first + at,
                games: self.games.split_off(at),
            }
        };
        let mut parts: Vec<_> = (1..parts).rev().map(cut).collect();
        parts.push(self);
        parts.reverse();
        parts
    }

    /// Cuts the rows for this batch off the front of `whole`. Called on the parts of a
    /// [`split`](Self::split) in order, it shares one set of buffers among them.
    ///
    /// # Errors
    /// If a buffer is too short.
    pub fn take_buffers<'a>(&self, whole: &mut Buffers<'a>) -> Result<Buffers<'a>, EnvError> {
        whole.take(&self.spec, self.size())
    }
}
