//! A race in play.

use super::bag::Bag;
use super::board::MIN_SIDE;
use super::level::Level;
use super::{Board, LEVELS, Phase, Square, View};
use crate::games::pipes::{Action, Difficulty, Illegal};
use crate::{Chance, Size};

const PIECE_POINTS: u64 = 50;
const CROSSING_POINTS: u64 = 200;
const REPLACING_POINTS: u64 = 50;
const REPLACING_TICKS: u32 = 5;
/// The ticks that rushing water takes through a piece.
const FAST_PACE: u32 = 2;
const TICKS_BETWEEN_LEVELS: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flow {
    pub view: View,
    pub score: u64,
    level: Level,
    bag: Bag,
    /// The fields have their own draws, so that they do not depend on how many pieces were laid.
    fields: Chance,
}

impl Flow {
    pub fn new(
        board: Option<&Board>,
        size: Option<Size>,
        difficulty: Difficulty,
        wrap: bool,
        seed: u64,
    ) -> Result<Self, String> {
        let size = board.map(Board::size).or(size).unwrap_or(Board::DEFAULT_SIZE);
        if size.width().min(size.height()) < MIN_SIDE {
            return Err(format!(
                "{size} leaves no room to build: make each side {MIN_SIDE} or more"
            ));
        }
        let level = Level { number: 1, size, difficulty };
        Ok(Self::start(level, board, Board::blank(size), wrap, seed))
    }

    /// Starts again in the memory that it has: from `given`, which has its size, or at random.
    pub fn restart(&mut self, given: Option<&Board>, difficulty: Difficulty, seed: u64) {
        let level = Level { number: 1, difficulty, ..self.level };
        *self = Self::start(level, given, self.view.board.take(), self.view.wraps, seed);
    }

    fn start(level: Level, given: Option<&Board>, mut board: Board, wrap: bool, seed: u64) -> Self {
        let [mut fields, chance] = [0, 1].map(|stream| Chance::new(Chance::derive(seed, stream)));
        let mut bag = Bag::new(chance);
        match given {
            Some(given) => board.assign(given),
            None => level.lay_out(&mut board, &mut fields),
        }
        Self { view: opening(level, board, wrap, &mut bag), score: 0, level, bag, fields }
    }

    /// A race that stands as `view` shows.
    pub fn sample(view: &View, seed: u64) -> Result<Self, &'static str> {
        let level = view.rules_of_level().ok_or("the goal and times are of no level")?;
        let [fields, chance] = [0, 1].map(|stream| Chance::new(Chance::derive(seed, stream)));
        Ok(Self { view: view.clone(), score: 0, level, bag: Bag::behind(view, chance), fields })
    }

    pub fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        match action {
            Action::Turn(..) | Action::Lock(_) => return Err(Illegal::NotInFlow),
            Action::Tick if self.view.phase == Phase::Passed => self.await_next_level(),
            _ if self.view.phase == Phase::Passed => return Err(Illegal::LevelOver),
            Action::Tick => self.run_water(),
            Action::Fast if self.view.fast => return Err(Illegal::AlreadyFast),
            Action::Fast => (self.view.fast, self.view.countdown) = (true, 0),
            Action::Lay(cell) => self.lay(cell.coordinates())?,
        }
        Ok(())
    }

    fn lay(&mut self, cell: (usize, usize)) -> Result<(), Illegal> {
        let view = &mut self.view;
        view.check_cell(cell)?;
        let piece = std::mem::replace(&mut view.queue[0], self.bag.draw());
        view.queue.rotate_left(1);
        if std::mem::replace(&mut view.board.squares[cell], Square::Pipe(piece)) != Square::Empty {
            self.score = self.score.saturating_sub(REPLACING_POINTS);
            for _ in 0..REPLACING_TICKS {
                if self.view.phase == Phase::Playing {
                    self.run_water();
                }
            }
        }
        Ok(())
    }

    fn run_water(&mut self) {
        let view = &mut self.view;
        let has_arrived = if view.length == 0 {
            view.countdown = view.countdown.saturating_sub(1);
            view.countdown == 0
        } else {
            let advance = if view.fast { view.pace.div_ceil(FAST_PACE) } else { 1 };
            view.filled = view.pace.min(view.filled + advance);
            view.filled == view.pace
        };
        if has_arrived {
            self.enter_next_piece();
        }
    }

    fn enter_next_piece(&mut self) {
        let view = &mut self.view;
        let Some(next) = view.pipeline().nth(view.length) else { return self.spill() };
        let crosses = view.pipeline().take(view.length).any(|earlier| earlier.cell == next.cell);
        view.length += 1;
        view.filled = 0;
        let points = if view.length > view.required { 2 * PIECE_POINTS } else { PIECE_POINTS };
        let points = if crosses { points + CROSSING_POINTS } else { points };
        self.score += if view.fast { 2 * points } else { points };
    }

    fn spill(&mut self) {
        let view = &mut self.view;
        (view.phase, view.countdown) = match view.level {
            _ if view.length < view.required => (Phase::Lost, 0),
            LEVELS => (Phase::Won, 0),
            _ => (Phase::Passed, TICKS_BETWEEN_LEVELS),
        };
    }

    fn await_next_level(&mut self) {
        self.view.countdown -= 1;
        if self.view.countdown == 0 {
            self.level.number += 1;
            let mut board = self.view.board.take();
            self.level.lay_out(&mut board, &mut self.fields);
            self.view = opening(self.level, board, self.view.wraps, &mut self.bag);
        }
    }
}

fn opening(level: Level, board: Board, wraps: bool, bag: &mut Bag) -> View {
    View {
        board,
        wraps,
        queue: std::array::from_fn(|_| bag.draw()),
        level: level.number,
        phase: Phase::Playing,
        required: level.required(),
        length: 0,
        countdown: level.countdown(),
        pace: level.pace(),
        filled: 0,
        fast: false,
    }
}
