//! Pipes as a [`Game`].

use serde::{Deserialize, Serialize};

use super::{Action, Board, Config, Illegal, Mode, flow, net};
use crate::games::check_size;
use crate::{Game, Measure, Outcome, Seat, SetupError, Status, Tick};

/// A game of Pipes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pipes(pub(super) State);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum State {
    /// A puzzle hides nothing, so its view is all of it.
    Net(net::View),
    Flow(flow::Flow),
}

/// What the player sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "lowercase")]
pub enum View {
    /// A puzzle.
    Net(net::View),
    /// A race with the water.
    Flow(flow::View),
}

impl Pipes {
    fn outcome(&self) -> Option<Outcome> {
        match &self.0 {
            State::Net(view) => view.is_solved().then_some(Outcome::Won),
            State::Flow(game) => game.view.outcome(),
        }
    }
}

fn start(config: &Config, seed: u64) -> Result<State, String> {
    let Config { size, difficulty, wrap, .. } = *config;
    match (config.mode, &config.board) {
        (Mode::Net, None) => net::View::random(size, difficulty, wrap, seed).map(State::Net),
        (Mode::Net, Some(Board::Net(board))) => net::View::given(board, wrap).map(State::Net),
        (Mode::Flow, None) => flow::Flow::new(None, size, difficulty, wrap, seed).map(State::Flow),
        (Mode::Flow, Some(Board::Flow(board))) => {
            flow::Flow::new(Some(board), size, difficulty, wrap, seed).map(State::Flow)
        }
        (Mode::Net, Some(_)) => Err("the board is a field of flow: set the mode to flow".into()),
        (Mode::Flow, Some(_)) => Err("the board is a puzzle of net: leave the mode out".into()),
    }
}

impl Game for Pipes {
    const NAME: &'static str = "pipes";
    type Config = Config;
    type Action = Action;
    type View = View;
    type Error = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, SetupError> {
        check_size(config.board.as_ref().map(Board::size), config.size)?;
        start(config, seed).map(Self).map_err(SetupError::new)
    }

    fn seats(_config: &Config) -> &'static [Seat] {
        &Seat::SOLO
    }

    fn status(&self) -> Status {
        self.outcome().map_or(Status::ToMove(Seat::First), Status::Over)
    }

    fn view(&self, _seat: Seat) -> View {
        match &self.0 {
            State::Net(view) => View::Net(view.clone()),
            State::Flow(game) => View::Flow(game.view.clone()),
        }
    }

    fn legal(view: &View) -> Vec<Action> {
        match view {
            View::Net(view) => view.legal(),
            View::Flow(view) => view.legal(),
        }
    }

    fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        if self.outcome().is_some() {
            return Err(Illegal::GameOver);
        }
        match &mut self.0 {
            State::Net(view) => view.apply(action),
            State::Flow(game) => game.apply(action),
        }
    }

    fn score(&self) -> Option<u64> {
        Some(match &self.0 {
            State::Net(view) => view.score(),
            State::Flow(game) => game.score,
        })
    }

    fn measures(&self) -> Vec<Measure> {
        vec![match &self.0 {
            State::Net(view) => Measure::count("turns", view.turns),
            State::Flow(game) => Measure::count("level", game.view.level.into()),
        }]
    }

    fn tick(&self) -> Option<Tick<Action>> {
        let runs = matches!(self.0, State::Flow(_)) && self.outcome().is_none();
        runs.then_some(Tick { action: Action::Tick, after: flow::TICK })
    }
}
