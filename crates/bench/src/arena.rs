//! Setting a run up, and spreading it over threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::{panic, thread};

use boardgames_core::{Game, SetupError};
use boardgames_host::effort::Effort;
use boardgames_host::players::SeatError;

use crate::plan::{MAX_GAMES, MAX_PLAYERS, Plan};
use crate::worker::Run;
use crate::{Entrant, Played, Report, Shard};

/// A run of games. Two players meet in pairs of games with the sides swapped, three or more play a
/// round robin of such matches, and the players of a solo game all get the same seeds.
///
/// Unless the effort is a time, the results depend on the seed alone, not on threads or shards.
#[derive(Debug)]
#[must_use]
pub struct Arena<G: Game> {
    entrants: Vec<Entrant<G>>,
    config: G::Config,
    games: u64,
    seed: u64,
    effort: Effort,
    max_moves: u64,
    opening: u32,
    learn: bool,
    shard: Shard,
    threads: NonZeroUsize,
    keep_moves: bool,
}

/// Why a run cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// The rules allow no game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The game has no player of that name.
    #[error(transparent)]
    Seat(#[from] SeatError),
    /// There are fewer players than the game has seats.
    #[error("{game} needs {seats} to play: name another player")]
    TooFewPlayers {
        /// The game's name.
        game: &'static str,
        /// Its number of seats.
        seats: usize,
    },
    /// There are more players than the limit.
    #[error("there are more players than the limit of {MAX_PLAYERS}")]
    TooManyPlayers,
    /// The number of games is 0 or past the limit.
    #[error("the number of games must be from 1 to the limit of {MAX_GAMES}")]
    Games,
    /// The start position is a finished game.
    #[error("the game is over before its first move: start from another board")]
    AlreadyOver,
    /// Random play does not last as long as the opening.
    #[error("the game ends within an opening of {0} random moves: use a shorter one")]
    Opening(u32),
    /// Learning was asked of a shard.
    #[error("agents that learn play their games in order, so the run cannot be split into shards")]
    LearningInShards,
}

impl<G: Game> Arena<G> {
    /// 100 games for each match between `entrants`, under the usual rules, on all cores.
    pub fn new(entrants: impl IntoIterator<Item = Entrant<G>>) -> Self {
        Self {
            entrants: entrants.into_iter().collect(),
            config: G::Config::default(),
            games: 100,
            seed: 0,
            effort: Effort::Usual,
            max_moves: 1_000_000,
            opening: 0,
            learn: false,
            shard: Shard::WHOLE,
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            keep_moves: false,
        }
    }

    /// Plays by these rules.
    pub fn config(self, config: G::Config) -> Self {
        Self { config, ..self }
    }

    /// The number of games for each two players, or for each player of a solo game.
    pub fn games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Fixes the games' chance, the openings and the agents' seeds. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The limit on each move.
    pub fn effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }

    /// Ends a game as a draw after this many moves of both sides. The default is a million.
    pub fn max_moves(self, max_moves: u64) -> Self {
        Self { max_moves, ..self }
    }

    /// Starts with this many random moves, the same ones in both games of a pair.
    pub fn opening(self, opening: u32) -> Self {
        Self { opening, ..self }
    }

    /// Whether a match keeps its agents from game to game. It is then played in order on one thread.
    pub fn learn(self, learn: bool) -> Self {
        Self { learn, ..self }
    }

    /// Plays only this part of the run. [`Report::merge`] joins the parts.
    pub fn shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Plays this many games at once.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Whether [`Played::moves`] is filled. Otherwise no game's history is kept.
    pub fn keep_moves(self, keep_moves: bool) -> Self {
        Self { keep_moves, ..self }
    }

    /// The number of games that a run plays, over all matches.
    pub fn total_games(&self) -> u64 {
        self.plan().map_or(0, |plan| plan.games_in(self.shard) * plan.matches().len() as u64)
    }

    /// Plays the games.
    ///
    /// # Errors
    /// If they cannot be played as they were set up. An agent that fails only forfeits its game.
    ///
    /// # Panics
    /// If an agent does.
    pub fn run(&self) -> Result<Report, ArenaError> {
        self.run_with(&AtomicBool::new(false), |_| {})
    }

    /// Plays the games and shows each to `on_game`, in no fixed order. Once `stop` is set, the games
    /// in progress are dropped and the report holds the results so far.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    ///
    /// # Panics
    /// If an agent does.
    pub fn run_with(
        &self,
        stop: &AtomicBool,
        on_game: impl Fn(Played<G>) + Sync,
    ) -> Result<Report, ArenaError> {
        let plan = self.plan()?;
        let run = Run {
            plan: &plan,
            config: &self.config,
            entrants: &self.entrants,
            shard: self.shard,
            keep_moves: self.keep_moves,
            stop,
            on_game: &on_game,
            next_job: AtomicU64::new(0),
        };
        let threads = if self.learn { 1 } else { run.jobs().min(self.threads.get() as u64) };
        thread::scope(|scope| {
            // Where the system refuses a thread, the others take its share.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, || run.work()).ok();
            let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
            let mut report = run.work()?;
            for helper in helpers {
                report.add(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?);
            }
            Ok(report)
        })
    }

    fn plan(&self) -> Result<Plan, ArenaError> {
        let seats = G::seats(&self.config).len();
        if self.entrants.len() < seats {
            return Err(ArenaError::TooFewPlayers { game: G::NAME, seats });
        }
        if self.entrants.len() > MAX_PLAYERS {
            return Err(ArenaError::TooManyPlayers);
        }
        if !(1..=MAX_GAMES).contains(&self.games) {
            return Err(ArenaError::Games);
        }
        if self.learn && self.shard != Shard::WHOLE {
            return Err(ArenaError::LearningInShards);
        }
        Ok(Plan {
            release: env!("CARGO_PKG_VERSION").to_owned(),
            game: G::NAME.to_owned(),
            rules: serde_json::to_value(&self.config).unwrap_or_default(),
            players: self.entrants.iter().map(|entrant| entrant.name.clone()).collect(),
            solo: seats == 1,
            games: self.games,
            seed: self.seed,
            effort: self.effort,
            max_moves: self.max_moves,
            opening: self.opening,
            learn: self.learn,
        })
    }
}
