//! The arena for a game that is chosen at run time. It serves the `boardgames` program, and may
//! change in any release.

use std::sync::atomic::AtomicBool;

use boardgames_core::runtime::{AnyAgent, AnyGame, AnyView, GameKind, Rules};
use boardgames_core::{AgentError, Budget, Seat, SetupError, Status};

use crate::contest::{Contest, Figures};
use crate::error::ArenaError;
use crate::plan::Plan;
pub use crate::played::Finished;
use crate::repeats::Fingerprint;
use crate::report::Report;
pub use crate::settings::Settings;
use crate::worker;

type Factory<'a> = dyn Fn(u64) -> Result<Box<dyn AnyAgent>, AgentError> + Sync + 'a;

/// What an [`Entrant`](crate::Entrant) is, for any game.
pub struct AnyEntrant<'a> {
    /// Its name in the report.
    pub name: String,
    /// Makes its agent from a seed.
    pub make: Box<Factory<'a>>,
    /// See [`Entrant::keeping_own_time`](crate::Entrant::keeping_own_time).
    pub keeps_own_time: bool,
}

/// What an [`Arena`](crate::Arena) is, for any game. Its games hold their own moves.
pub struct AnyArena<'a> {
    /// The game.
    pub kind: GameKind,
    /// Its rule options.
    pub rules: Rules,
    /// The players.
    pub entrants: Vec<AnyEntrant<'a>>,
    /// All else.
    pub settings: Settings,
}

impl AnyArena<'_> {
    /// See [`Arena::total_games`](crate::Arena::total_games).
    pub fn total_games(&self) -> u64 {
        self.plan().map_or(0, |plan| plan.total_games(self.settings.shard))
    }

    /// See [`Arena::run_with`](crate::Arena::run_with).
    ///
    /// # Errors
    /// As there.
    pub fn run_with(
        &self,
        stop: &AtomicBool,
        on_game: &(dyn Fn(Finished<AnyGame, String>) + Sync),
    ) -> Result<Report, ArenaError> {
        worker::run(self, &self.plan()?, &self.settings, stop, on_game)
    }

    fn plan(&self) -> Result<Plan, ArenaError> {
        let (rules, seats) = self.kind.check(&self.rules)?;
        let players = self.entrants.iter().map(|entrant| entrant.name.clone()).collect();
        self.settings.plan(self.kind.name(), rules.into(), seats.len(), players)
    }
}

impl Contest for AnyArena<'_> {
    type Game = AnyGame;
    type View = AnyView;
    type Move = String;
    type Agent = Box<dyn AnyAgent>;

    fn start(&self, seed: u64) -> Result<AnyGame, SetupError> {
        self.kind.start(&self.rules, seed)
    }

    fn agent(&self, player: usize, seed: u64) -> Result<Self::Agent, AgentError> {
        (self.entrants[player].make)(seed)
    }

    fn keeps_own_time(&self, player: usize) -> bool {
        self.entrants[player].keeps_own_time
    }

    fn status(game: &AnyGame) -> Status {
        game.status()
    }

    fn view(game: &AnyGame, seat: Seat) -> AnyView {
        game.view(seat)
    }

    fn legal(view: &AnyView) -> Vec<String> {
        view.legal()
    }

    fn apply(game: &mut AnyGame, action: &String) -> Result<(), String> {
        game.play(action).map_err(|fault| fault.to_string())
    }

    fn figures(game: &AnyGame) -> Figures {
        (game.score(), game.measures())
    }

    fn add_move(fingerprint: &mut Fingerprint, action: &String) {
        fingerprint.add_str(action);
        fingerprint.add_str(",");
    }

    fn choose(
        agent: &mut Self::Agent,
        view: &AnyView,
        budget: &mut Budget<'_>,
    ) -> Result<String, AgentError> {
        agent.choose(view, budget)
    }

    fn game_over(agent: &mut Self::Agent, game: &AnyGame, seat: Seat) {
        agent.game_over(game, seat);
    }
}
