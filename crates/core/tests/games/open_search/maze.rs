//! A random graph as a game. It has all that can mislead a search: extra turns, forced moves, draws,
//! moves that lose at once, transpositions at different depths, wild estimates and few hashes.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use boardgames_core::search::{PerfectInformation, Position, Searchable};
use boardgames_core::{Chance, Game, Outcome, Seat, SetupError, Status, Verdict};
use serde::{Deserialize, Serialize};

use super::{Illegal, Number};

/// A win at once. Each move on the way to it takes one off.
pub const WIN: i32 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    #[default]
    None,
    NoPass,
    TakesAnything,
    RefusesTheLegal,
    MovesWhenItRefuses,
    ViewForgetsTheMover,
}

/// The game, its config and its view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maze {
    pub layout: u64,
    pub hashes: u64,
    pub fault: Fault,
    /// It falls with each move, and the game ends by 0.
    pub room: u64,
    pub mover: Seat,
}

impl Default for Maze {
    fn default() -> Self {
        Self { layout: 0, hashes: 1000, fault: Fault::None, room: 40, mover: Seat::First }
    }
}

impl Hash for Maze {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.room % self.hashes).hash(state);
    }
}

impl Maze {
    /// Unfinished games, half of them with a single hash.
    pub fn many() -> impl Iterator<Item = Self> {
        let maze = |layout| Self { layout, hashes: 1 + layout % 2 * 1000, ..Self::default() };
        (0..).map(maze).filter(|maze| maze.status().outcome().is_none())
    }

    fn draw(&self, what: u64, below: u64) -> u64 {
        Chance::derive(Chance::derive(self.layout, self.room), what) % below
    }

    pub fn after(mut self, Number(step): Number) -> Self {
        if self.draw(10 + step, 3) > 0 {
            self.mover = self.mover.other();
        }
        self.room = self.room.saturating_sub(1 + self.draw(20 + step, 7));
        self
    }

    /// What `step` is worth to the mover, by plain minimax.
    pub fn worth(self, step: Number, known: &mut HashMap<(u64, Seat), i32>) -> i32 {
        let next = self.after(step);
        let key = (next.room, next.mover);
        let theirs = match (next.status(), known.get(&key)) {
            (Status::Over(outcome), _) => (outcome.verdict(next.mover) as i32 - 1) * WIN,
            (_, Some(&worth)) => worth,
            _ => Self::legal(&next).into_iter().map(|it| next.worth(it, known)).max().unwrap(),
        };
        known.insert(key, theirs);
        (theirs - theirs.signum()) * if next.mover == self.mover { 1 } else { -1 }
    }
}

impl Game for Maze {
    const NAME: &'static str = "maze";
    type Config = Self;
    type Action = Number;
    type View = Self;
    type Error = Illegal;

    fn new(config: &Self, _seed: u64) -> Result<Self, SetupError> {
        Ok(*config)
    }

    fn status(&self) -> Status {
        if self.room > 4 && (self.room > 30 || self.draw(0, 8) > 0) {
            return Status::ToMove(self.mover);
        }
        let outcomes = [Outcome::First, Outcome::Second, Outcome::Draw];
        Status::Over(outcomes[self.draw(1, 3) as usize])
    }

    fn view(&self, _seat: Seat) -> Self {
        *self
    }

    fn legal(view: &Self) -> Vec<Number> {
        let is_stuck = view.fault == Fault::NoPass && view.room < 38;
        let count =
            if is_stuck || view.status().outcome().is_some() { 0 } else { 1 + view.draw(2, 4) };
        (0..count).map(Number).collect()
    }

    fn apply(&mut self, step: Number) -> Result<(), Illegal> {
        let is_taken = match self.fault {
            Fault::TakesAnything => true,
            Fault::RefusesTheLegal => false,
            _ => Self::legal(self).contains(&step),
        };
        if is_taken || self.fault == Fault::MovesWhenItRefuses {
            *self = self.after(step);
        }
        is_taken.then_some(()).ok_or(Illegal)
    }
}

impl PerfectInformation for Maze {
    fn from_view(view: &Self) -> Self {
        let forgets = view.fault == Fault::ViewForgetsTheMover;
        Self { mover: if forgets { Seat::First } else { view.mover }, ..*view }
    }

    /// Often 0, like a draw, and often far out of range.
    fn evaluate(&self) -> i32 {
        [0, 0, 1, -1, 40, -40, i32::MAX, i32::MIN][self.draw(3, 8) as usize]
    }
}

/// The mistake of a port that overlooks that a `Position` takes turns.
impl Position for Maze {
    type Move = Number;

    fn verdict(&self) -> Option<Verdict> {
        self.status().outcome().map(|outcome| outcome.verdict(self.mover))
    }

    fn moves(&self) -> impl Iterator<Item = Number> {
        Self::legal(self).into_iter()
    }

    fn after(&self, step: Number) -> Self {
        Self::after(*self, step)
    }

    fn key(&self) -> u64 {
        2 * self.room + self.mover.index() as u64
    }
}

impl Searchable for Maze {
    type Position = Self;

    fn position(view: &Self) -> Self {
        *view
    }
}
