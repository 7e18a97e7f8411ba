//! Snake as a [`Game`].

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;

use super::board::{Board, Crash, MIN_SIDE};
use crate::games::{Direction, check_size, require};
use crate::{Chance, Game, Measure, Outcome, Seat, SetupError, Size, Status, Tick};

/// The length of a step at each speed.
const STEP_MILLIS: [u64; 9] = [260, 205, 160, 125, 100, 80, 64, 50, 40];
pub(super) const MOST_TURNS_WAITING: usize = 3;

/// A game of Snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    pub(super) view: View,
    pub(super) speed: u32,
    pub(super) score: u64,
    pub(super) steps: u64,
    pub(super) chance: Chance,
}

config! {
    /// How a game starts.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    pub struct Config {
        /// One of [`Snake::SPEEDS`], if not [`Snake::DEFAULT_SPEED`].
        pub speed: Option<u32>,
        /// The board's size, if not [`Board::DEFAULT_SIZE`].
        pub size: Option<Size>,
        /// Whether each side joins the opposite one.
        pub wrap: bool,
        /// The start position.
        pub board: Option<Board>,
    }
}

/// A key press or a step of time. All are legal until the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Queues a turn, if the view [`accepts`](View::accepts) it.
    Turn(Direction),
    /// Takes the oldest turn, if any, and moves the snake one cell.
    Tick,
}

validated! {
    /// What the player sees.
    #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
    pub struct View {
        /// The position.
        pub board: Board,
        /// The turns that are waiting, oldest first. After a crash, the first is the way it went.
        pub turns: Vec<Direction>,
        /// What the snake died on, if it has.
        pub crash: Option<Crash>,
    }
}

refusals! {
    /// Why an action cannot be taken.
    pub enum Illegal {
        GameOver = "game-over": "the game is over",
    }
}

impl View {
    /// The way that the next step goes.
    pub fn next_step(&self) -> Direction {
        self.turns.first().copied().unwrap_or_else(|| self.board.heading())
    }

    /// Whether a turn would be queued, rather than ignored.
    pub fn accepts(&self, turn: Direction) -> bool {
        let by_then = self.turns.last().copied().unwrap_or_else(|| self.board.heading());
        self.turns.len() < MOST_TURNS_WAITING && turn != by_then && turn != by_then.opposite()
    }

    /// The action that sends the next step `way`, if it is not too late for that.
    pub(super) fn steer(&self, way: Direction) -> Action {
        if self.turns.is_empty() && self.accepts(way) { Action::Turn(way) } else { Action::Tick }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.crash {
            Some(_) => Some(Outcome::Lost),
            None => self.board.food().is_none().then_some(Outcome::Won),
        }
    }

    fn validate(&self) -> Result<(), &'static str> {
        let mut queued = Self { turns: Vec::new(), ..self.clone() };
        for &turn in &self.turns {
            require(queued.accepts(turn), "a waiting turn would have been ignored")?;
            queued.turns.push(turn);
        }
        let is_met = |crash| self.board.ahead(self.next_step()) == Err(crash);
        require(self.crash.is_none_or(is_met), "the snake has not run into that")?;
        require(self.crash.is_none() || self.board.food().is_some(), "a full board is won")
    }
}

impl Snake {
    /// The speeds, from about 4 steps a second to 25.
    pub const SPEEDS: RangeInclusive<u32> = 1..=STEP_MILLIS.len() as u32;
    /// The speed of 8 steps a second.
    pub const DEFAULT_SPEED: u32 = 4;

    /// The position.
    pub fn board(&self) -> &Board {
        &self.view.board
    }

    /// The speed in force.
    pub fn speed(&self) -> u32 {
        self.speed
    }

    fn step(&mut self) {
        let way = self.view.next_step();
        self.steps += 1;
        match self.view.board.step(way, &mut self.chance) {
            Ok(ate) => {
                self.score += u64::from(ate);
                if !self.view.turns.is_empty() {
                    self.view.turns.remove(0);
                }
            }
            Err(crash) => self.view.crash = Some(crash),
        }
    }
}

fn start_board(config: &Config, chance: &mut Chance) -> Result<Board, String> {
    match (&config.board, config.size) {
        (Some(board), _) => {
            let mut board = board.clone();
            board.wraps |= config.wrap;
            Ok(board)
        }
        (None, Some(size)) if size.width().min(size.height()) < MIN_SIDE => {
            Err(format!("a snake cannot turn on {size}: make each side {MIN_SIDE} or more"))
        }
        (None, size) => Ok(Board::start(size.unwrap_or(Board::DEFAULT_SIZE), config.wrap, chance)),
    }
}

impl Game for Snake {
    const NAME: &'static str = "snake";
    type Config = Config;
    type Action = Action;
    type View = View;
    type Error = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, SetupError> {
        let speed = config.speed.unwrap_or(Self::DEFAULT_SPEED);
        if !Self::SPEEDS.contains(&speed) {
            let fastest = Self::SPEEDS.into_inner().1;
            return Err(SetupError::new(format!("there is no speed {speed}: use 1 to {fastest}")));
        }
        check_size(config.board.as_ref().map(Board::size), config.size)?;
        let mut chance = Chance::new(seed);
        let board = start_board(config, &mut chance).map_err(SetupError::new)?;
        Ok(Self {
            view: View { board, turns: Vec::new(), crash: None },
            speed,
            score: 0,
            steps: 0,
            chance,
        })
    }

    fn seats(_config: &Config) -> &'static [Seat] {
        &Seat::SOLO
    }

    fn status(&self) -> Status {
        self.view.outcome().map_or(Status::ToMove(Seat::First), Status::Over)
    }

    fn view(&self, _seat: Seat) -> View {
        self.view.clone()
    }

    fn legal(view: &View) -> Vec<Action> {
        let all = Direction::ALL.map(Action::Turn).into_iter().chain([Action::Tick]);
        if view.outcome().is_none() { all.collect() } else { Vec::new() }
    }

    fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        if self.view.outcome().is_some() {
            return Err(Illegal::GameOver);
        }
        match action {
            Action::Turn(turn) if self.view.accepts(turn) => self.view.turns.push(turn),
            Action::Turn(_) => {}
            Action::Tick => self.step(),
        }
        Ok(())
    }

    fn score(&self) -> Option<u64> {
        Some(self.score)
    }

    fn measures(&self) -> Vec<Measure> {
        let (length, area) = (self.board().body().len(), self.board().size().area());
        vec![
            Measure::count("steps", self.steps),
            Measure::share("filled", length as u64, area as u64),
        ]
    }

    fn tick(&self) -> Option<Tick<Action>> {
        let after = Duration::from_millis(STEP_MILLIS[self.speed as usize - 1]);
        self.view.outcome().is_none().then_some(Tick { action: Action::Tick, after })
    }
}
