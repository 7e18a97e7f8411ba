//! What the player sees of a race.

use ndarray::Array2;
use serde::{Deserialize, Serialize};

use super::level::Level;
use super::{Board, LEVELS, Piece, QUEUE_LENGTH, Square};
use crate::Outcome;
use crate::games::pipes::{Action, Cell, Difficulty, Illegal, Tile};
use crate::games::{Direction, require};

/// How far a level has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Pieces can be laid.
    Playing,
    /// The water has spilt from a pipe that was long enough. The next level is about to begin.
    Passed,
    /// The last level is passed.
    Won,
    /// The water has spilt too soon.
    Lost,
}

/// The water's way through one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Passage {
    /// The piece's `(row, column)`.
    pub cell: (usize, usize),
    /// The side by which the water comes in.
    pub entry: Direction,
    /// The side by which it leaves.
    pub exit: Direction,
}

validated! {
    /// What the player sees. Times are in [ticks](super::TICK).
    #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
    pub struct View {
        /// The field.
        pub board: Board,
        /// Whether each side joins the opposite one.
        pub wraps: bool,
        /// The pieces to come, the next one first.
        pub queue: [Piece; QUEUE_LENGTH],
        /// The level, from 1.
        pub level: u32,
        /// How far the level has come.
        pub phase: Phase,
        /// The length that passes the level.
        pub required: usize,
        /// The number of passages of the [`pipeline`](Self::pipeline) that the water has entered.
        pub length: usize,
        /// The time until the water starts or, once the level is passed, until the next one.
        pub countdown: u32,
        /// The time that the water takes through a piece.
        pub pace: u32,
        /// How much of that time it has spent in the last piece that it entered.
        pub filled: u32,
        /// Whether the water is rushing.
        pub fast: bool,
    }
}

impl View {
    /// The way from the source through the pieces that are joined to it, wet or not.
    pub fn pipeline(&self) -> impl Iterator<Item = Passage> {
        let after = |cell, exit: Direction| {
            let (cell, entry) = (self.neighbour(cell, exit)?, exit.opposite());
            let Square::Pipe(piece) = self.board.squares[cell] else { return None };
            Some(Passage { cell, entry, exit: piece.exit(entry)? })
        };
        let first = after(self.board.source(), self.board.outlet());
        std::iter::successors(first, move |last| after(last.cell, last.exit))
    }

    /// The cell on that side of `cell`, unless the field ends there.
    pub fn neighbour(&self, cell: (usize, usize), side: Direction) -> Option<(usize, usize)> {
        side.step(cell, self.board.size(), self.wraps)
    }

    /// The passage that the water is filling, once it has started.
    pub fn front(&self) -> Option<Passage> {
        self.pipeline().nth(self.length.checked_sub(1)?)
    }

    /// How far the water has come through the [`front`](Self::front), from 0 to 1.
    pub fn fill(&self) -> f64 {
        (f64::from(self.filled) / f64::from(self.pace.max(1))).min(1.0)
    }

    /// For each cell, the sides of the passages that the water has entered, the front included.
    pub fn water(&self) -> Array2<Tile> {
        let mut water = Array2::<Tile>::default(self.board.squares.dim());
        water[self.board.source()] = Tile::end(self.board.outlet());
        for Passage { cell, entry, exit } in self.pipeline().take(self.length) {
            water[cell].0 |= Tile::end(entry).0 | Tile::end(exit).0;
        }
        water
    }

    pub(in crate::games::pipes) fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Playing | Phase::Passed => None,
            Phase::Won => Some(Outcome::Won),
            Phase::Lost => Some(Outcome::Lost),
        }
    }

    /// The source, and each cell that the water has entered.
    pub(in crate::games::pipes) fn wet_cells(&self) -> impl Iterator<Item = (usize, usize)> {
        let entered = self.pipeline().take(self.length).map(|passage| passage.cell);
        [self.board.source()].into_iter().chain(entered)
    }

    /// Checks that a piece can go on `cell`.
    pub(in crate::games::pipes) fn check_cell(&self, cell: (usize, usize)) -> Result<(), Illegal> {
        let square = self.board.squares.get(cell).ok_or(Illegal::OffBoard)?;
        require(*square != Square::Blocked, Illegal::Blocked)?;
        require(self.wet_cells().all(|wet| wet != cell), Illegal::Filled)
    }

    /// As [`check_cell`](Self::check_cell), for many cells, given the [`water`](Self::water).
    pub(super) fn check_free(
        &self,
        cell: (usize, usize),
        water: &Array2<Tile>,
    ) -> Result<(), Illegal> {
        match self.board.squares.get(cell).ok_or(Illegal::OffBoard)? {
            Square::Blocked => Err(Illegal::Blocked),
            _ if water[cell] != Tile::default() => Err(Illegal::Filled),
            _ => Ok(()),
        }
    }

    pub(in crate::games::pipes) fn legal(&self) -> Vec<Action> {
        match self.phase {
            Phase::Won | Phase::Lost => Vec::new(),
            Phase::Passed => vec![Action::Tick],
            Phase::Playing => {
                let water = self.water();
                let cells = ndarray::indices(water.dim()).into_iter();
                let free = cells.filter(|&cell| self.check_free(cell, &water).is_ok());
                let lays = free.map(|cell| Action::Lay(Cell::on_board(cell)));
                lays.chain((!self.fast).then_some(Action::Fast)).chain([Action::Tick]).collect()
            }
        }
    }

    /// The level, with the difficulty that gives it these times.
    pub(super) fn rules_of_level(&self) -> Option<Level> {
        let size = (1..=LEVELS).contains(&self.level).then(|| self.board.size())?;
        let level = |&difficulty| Level { number: self.level, size, difficulty };
        Difficulty::ALL.iter().map(level).find(|level| {
            (level.pace(), level.required()) == (self.pace, self.required)
                && self.countdown <= level.countdown()
        })
    }

    fn validate(&self) -> Result<(), &'static str> {
        require((1..=LEVELS).contains(&self.level), "there is no such level")?;
        self.rules_of_level().ok_or("the goal and times are of no level")?;
        let pipeline = self.pipeline().count();
        let is_in_pipe = self.length <= pipeline && self.filled <= self.pace;
        require(is_in_pipe, "the water is beyond the pipe")?;
        let (has_spilt, is_long) = (self.length == pipeline, self.length >= self.required);
        let fits_phase = match self.phase {
            Phase::Playing => true,
            Phase::Passed => has_spilt && is_long && self.level < LEVELS,
            Phase::Won => has_spilt && is_long && self.level == LEVELS,
            Phase::Lost => has_spilt && !is_long,
        };
        require(fits_phase, "the phase does not go with the water")
    }
}
