//! Pipes as a [`Game`].

use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum View {
    /// A puzzle.
    Net(net::View),
    /// A race with the water.
    Flow(flow::View),
}

/// A view in a text format: its fields and its `mode`.
#[derive(Serialize, Deserialize)]
#[serde(remote = "View", tag = "mode", rename_all = "lowercase")]
enum AsText {
    Net(net::View),
    Flow(flow::View),
}

/// A view in a binary format, which may not be able to look ahead for a tag.
#[derive(Serialize, Deserialize)]
#[serde(remote = "View", rename_all = "lowercase")]
enum AsBinary {
    Net(net::View),
    Flow(flow::View),
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => AsText::serialize(self, serializer),
            false => AsBinary::serialize(self, serializer),
        }
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => AsText::deserialize(deserializer),
            false => AsBinary::deserialize(deserializer),
        }
    }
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
