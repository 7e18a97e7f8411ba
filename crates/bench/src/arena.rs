//! The arena for a game whose type is known.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;

use boardgames_core::{Agent, AgentError, Budget, Game, Seat, SetupError, Status};

use crate::contest::{Contest, Figures};
use crate::effort::Effort;
use crate::entrant::Entrant;
use crate::error::ArenaError;
use crate::plan::Plan;
use crate::played::{Finished, Played};
use crate::repeats::Fingerprint;
use crate::report::Report;
use crate::settings::Settings;
use crate::shard::Shard;
use crate::worker;

/// A run of games. Two players meet in pairs of games with the sides swapped, three or more play a
/// round robin of such matches, and the players of a solo game all get the same seeds.
///
/// Unless the effort is a time, the results depend on the seed alone, not on threads or shards.
#[derive(Debug)]
#[must_use]
pub struct Arena<G: Game> {
    entrants: Vec<Entrant<G>>,
    config: G::Config,
    settings: Settings,
}

impl<G: Game> Arena<G> {
    /// 100 games for each match between `entrants`, under the usual rules, on all cores.
    pub fn new(entrants: impl IntoIterator<Item = Entrant<G>>) -> Self {
        Self {
            entrants: entrants.into_iter().collect(),
            config: G::Config::default(),
            settings: Settings::default(),
        }
    }

    /// Plays by these rules.
    pub fn config(self, config: G::Config) -> Self {
        Self { config, ..self }
    }

    /// The number of games for each two players, or for each player of a solo game.
    pub fn games(self, games: u64) -> Self {
        Self { settings: Settings { games, ..self.settings }, ..self }
    }

    /// Fixes the games' chance, the openings and the agents' seeds. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { settings: Settings { seed, ..self.settings }, ..self }
    }

    /// The limit on each move.
    pub fn effort(self, effort: Effort) -> Self {
        Self { settings: Settings { effort, ..self.settings }, ..self }
    }

    /// Ends a game as a draw after this many moves of both sides. The default is a million.
    pub fn max_moves(self, max_moves: u64) -> Self {
        Self { settings: Settings { max_moves, ..self.settings }, ..self }
    }

    /// Starts with this many random moves, the same ones in both games of a pair.
    pub fn opening(self, opening: u32) -> Self {
        Self { settings: Settings { opening, ..self.settings }, ..self }
    }

    /// Whether a match keeps its agents from game to game. It is then played in order on one thread.
    pub fn learn(self, learn: bool) -> Self {
        Self { settings: Settings { learn, ..self.settings }, ..self }
    }

    /// Whether the first entrant meets each of the others, and they do not meet each other.
    pub fn gauntlet(self, gauntlet: bool) -> Self {
        Self { settings: Settings { gauntlet, ..self.settings }, ..self }
    }

    /// Stops a match of two entrants once a sequential test has decided whether the first leads by
    /// `elo0` or by `elo1`, or else after its [`games`](Self::games). See [`Report::sprt`].
    pub fn sprt(self, elo0: f64, elo1: f64) -> Self {
        Self { settings: Settings { sprt: Some([elo0, elo1]), ..self.settings }, ..self }
    }

    /// Plays only this part of the run. [`Report::merge`] joins the parts.
    pub fn shard(self, shard: Shard) -> Self {
        Self { settings: Settings { shard, ..self.settings }, ..self }
    }

    /// Plays this many games at once.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { settings: Settings { threads, ..self.settings }, ..self }
    }

    /// Whether [`Played::moves`] is filled. Otherwise no game's history is kept.
    pub fn keep_moves(self, keep_moves: bool) -> Self {
        Self { settings: Settings { keep_moves, ..self.settings }, ..self }
    }

    /// The number of games that a run plays, over all matches, unless a test stops it early.
    pub fn total_games(&self) -> u64 {
        self.plan().map_or(0, |plan| plan.total_games(self.settings.shard))
    }

    /// Plays the games.
    ///
    /// # Errors
    /// If they cannot be played as they were set up. An agent that fails or panics only forfeits
    /// its game.
    pub fn run(&self) -> Result<Report, ArenaError> {
        self.run_with(&AtomicBool::new(false), |_| {})
    }

    /// Plays the games and shows each to `on_game`, in no fixed order. Once `stop` is set, the games
    /// in progress are dropped and the report holds the results so far.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn run_with(
        &self,
        stop: &AtomicBool,
        on_game: impl Fn(Played<G>) + Sync,
    ) -> Result<Report, ArenaError> {
        let show = |Finished { number, players, seed, moves, game, ending, sprt, .. }| {
            on_game(Played { number, players, seed, moves, game, ending, sprt });
        };
        worker::run(self, &self.plan()?, &self.settings, stop, &show)
    }

    fn plan(&self) -> Result<Plan, ArenaError> {
        let rules = serde_json::to_value(&self.config).unwrap_or_default();
        let players = self.entrants.iter().map(|entrant| entrant.name.clone()).collect();
        self.settings.plan(G::NAME, rules, G::seats(&self.config).len(), players)
    }
}

impl<G: Game> Contest for Arena<G> {
    type Game = G;
    type View = G::View;
    type Move = G::Action;
    type Agent = Box<dyn Agent<G>>;

    fn start(&self, seed: u64) -> Result<G, SetupError> {
        G::new(&self.config, seed)
    }

    fn agent(&self, player: usize, seed: u64) -> Result<Self::Agent, AgentError> {
        (self.entrants[player].make)(seed)
    }

    fn keeps_own_time(&self, player: usize) -> bool {
        self.entrants[player].keeps_own_time
    }

    fn status(game: &G) -> Status {
        game.status()
    }

    fn view(game: &G, seat: Seat) -> G::View {
        game.view(seat)
    }

    fn legal(view: &G::View) -> Vec<G::Action> {
        G::legal(view)
    }

    fn apply(game: &mut G, &action: &G::Action) -> Result<(), String> {
        game.apply(action).map_err(|rule| format!("{action} is illegal: {rule}"))
    }

    fn figures(game: &G) -> Figures {
        (game.score(), game.measures())
    }

    fn add_move(fingerprint: &mut Fingerprint, action: &G::Action) {
        fingerprint.add(action);
    }

    fn choose(
        agent: &mut Self::Agent,
        view: &G::View,
        budget: &mut Budget<'_>,
    ) -> Result<G::Action, AgentError> {
        agent.choose(view, budget)
    }

    fn game_over(agent: &mut Self::Agent, game: &G, seat: Seat) {
        agent.game_over(game, seat);
    }
}
