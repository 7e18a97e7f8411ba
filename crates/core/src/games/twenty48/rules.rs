//! 2048 as a [`Game`].

use serde::{Deserialize, Serialize};

use super::board::{Board, exponent_of};
use crate::games::{Direction, require};
use crate::{Chance, Game, Measure, Outcome, Seat, SetupError, Status};

/// A move: the way that the tiles slide.
pub type Action = Direction;

/// A game of 2048.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twenty48 {
    pub(super) view: View,
    /// Whether each direction is legal, found once for each position.
    pub(super) open: [bool; 4],
    score: u64,
    chance: Chance,
}

config! {
    /// How a game starts and ends.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    pub struct Config {
        /// The tile that ends the game as won. Without one, play goes on until no move is left.
        pub goal: Option<u32>,
        /// The start position, in place of two random tiles.
        pub board: Option<Board>,
    }
}

validated! {
    /// What the player sees.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
    pub struct View {
        /// The position.
        pub board: Board,
        /// See [`Config::goal`].
        pub goal: Option<u32>,
        /// The latest move, if there has been one.
        pub last_slide: Option<Slide>,
    }
}

/// A move that was played, with what it takes to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slide {
    /// The board before it, whose [`motions`](Board::motions) say where each tile went.
    pub before: Board,
    /// The move.
    pub direction: Direction,
    /// The sum of the tiles that merging made.
    pub points: u32,
    /// The `(row, column)` of the tile that appeared.
    pub new_tile: (usize, usize),
}

refusals! {
    /// Why the tiles cannot slide.
    pub enum Illegal {
        GameOver = "game-over": "the game is over",
        NothingMoves = "nothing-moves": "no tile can slide or merge that way",
    }
}

impl View {
    /// The tile that the latest move made, if it is larger than any before it.
    pub fn new_largest(&self) -> Option<u32> {
        let last = self.last_slide?;
        let (slid, _) = last.before.slide(last.direction)?;
        Some(slid.largest()).filter(|&tile| tile > last.before.largest())
    }

    #[inline]
    pub(super) fn goal_reached(&self) -> bool {
        self.goal.is_some_and(|goal| self.board.largest() >= goal)
    }

    /// Whether each direction is legal.
    #[inline(always)]
    fn open(&self) -> [bool; 4] {
        if self.goal_reached() { [false; 4] } else { self.board.open_directions() }
    }

    fn validate(&self) -> Result<(), &'static str> {
        require(self.goal.is_none_or(can_be_goal), "the goal is not a tile")?;
        let follows = self.last_slide.is_none_or(|last| last.leads_to(&self.board));
        require(follows, "the last slide does not lead to the board")
    }
}

fn can_be_goal(tile: u32) -> bool {
    tile >= 4 && exponent_of(tile).is_some()
}

impl Slide {
    fn leads_to(&self, board: &Board) -> bool {
        let Some((slid, points)) = self.before.slide(self.direction) else { return false };
        let (mut expected, found) = (slid.grid(), board.grid());
        let (Some(cell @ 0), Some(&tile @ (2 | 4))) =
            (expected.get_mut(self.new_tile), found.get(self.new_tile))
        else {
            return false;
        };
        *cell = tile;
        points == self.points && expected == found
    }
}

impl Twenty48 {
    /// The position.
    pub fn board(&self) -> Board {
        self.view.board
    }

    pub(super) fn at(view: View, chance: Chance) -> Self {
        Self { view, open: view.open(), score: 0, chance }
    }

    /// Plays a legal move, and returns its points.
    #[inline(always)]
    pub(super) fn slide(&mut self, direction: Direction) -> u32 {
        let before = self.view.board;
        let (mut board, points) = before.slid(direction);
        let new_tile = board.spawn(&mut self.chance);
        self.view.last_slide = Some(Slide { before, direction, points, new_tile });
        self.view.board = board;
        self.open = self.view.open();
        self.score += u64::from(points);
        points
    }
}

impl Game for Twenty48 {
    const NAME: &'static str = "2048";
    type Config = Config;
    type Action = Direction;
    type View = View;
    type Error = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, SetupError> {
        if let Some(goal) = config.goal.filter(|&goal| !can_be_goal(goal)) {
            return Err(SetupError::new(format!(
                "{goal} cannot be the goal: use a power of two from 4 to {}, such as 2048",
                Board::MAX_TILE
            )));
        }
        let mut chance = Chance::new(seed);
        let board = config.board.unwrap_or_else(|| {
            let mut board = Board::EMPTY;
            board.spawn(&mut chance);
            board.spawn(&mut chance);
            board
        });
        Ok(Self::at(View { board, goal: config.goal, last_slide: None }, chance))
    }

    fn seats(_config: &Config) -> &'static [Seat] {
        &Seat::SOLO
    }

    #[inline]
    fn status(&self) -> Status {
        if self.open != [false; 4] {
            return Status::ToMove(Seat::First);
        }
        Status::Over(if self.view.goal_reached() { Outcome::Won } else { Outcome::Lost })
    }

    fn view(&self, _seat: Seat) -> View {
        self.view
    }

    fn legal(view: &View) -> Vec<Direction> {
        Direction::ALL
            .into_iter()
            .zip(view.open())
            .filter_map(|(way, is_open)| is_open.then_some(way))
            .collect()
    }

    fn apply(&mut self, direction: Direction) -> Result<(), Illegal> {
        require(self.status().outcome().is_none(), Illegal::GameOver)?;
        require(self.open[direction as usize], Illegal::NothingMoves)?;
        self.slide(direction);
        Ok(())
    }

    fn score(&self) -> Option<u64> {
        Some(self.score)
    }

    fn measures(&self) -> Vec<Measure> {
        const MILESTONES: [(&str, u32); 5] = [
            ("reached_2048", 2048),
            ("reached_4096", 4096),
            ("reached_8192", 8192),
            ("reached_16384", 16384),
            ("reached_32768", 32768),
        ];
        let largest = self.view.board.largest();
        MILESTONES.map(|(name, tile)| Measure::reached(name, largest >= tile)).into()
    }
}
