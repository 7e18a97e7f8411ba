//! Tetris as a [`Game`].

use std::collections::VecDeque;
use std::time::Duration;

use ndarray::Array2;

use super::bag::SevenBag;
use super::board::remove_rows;
use super::finesse::Finesse;
use super::{
    Board, Clear, Config, Ending, Falling, Lock, Mode, Piece, Queue, Spin, Timers, Turn, View,
    garbage, timing,
};
use crate::{Chance, Game, Measure, Seat, SetupError, Status, Tick};

const LINES_PER_LEVEL: u32 = 10;
const SOFT_DROP_POINTS: u64 = 1;
const HARD_DROP_POINTS: u64 = 2;

/// A game of Tetris.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tetris {
    pub(super) view: View,
    pub(super) bag: SevenBag,
    /// The piece that each locked cell came from, bottom row first.
    origins: [[Option<Piece>; Board::WIDTH]; Board::ROWS],
    score: u64,
    /// The lines that came from four-line clears and T-spins.
    difficult_lines: u64,
    /// Draws the gaps of the garbage.
    gaps: Chance,
    finesse: Finesse,
}

keywords! {
    /// A key press or a step of time. A blocked shift or turn is legal and does nothing.
    pub enum Action: "a move" {
        /// One column to the left.
        Left = "left",
        /// One column to the right.
        Right = "right",
        /// A quarter turn clockwise.
        Clockwise = "cw",
        /// A quarter turn anticlockwise.
        Anticlockwise = "ccw",
        /// One row down, for a point.
        Down = "down",
        /// To the ground without locking, for a point a row.
        Sink = "sink",
        /// To the ground, for two points a row, and lock.
        Drop = "drop",
        /// Swap with the held piece, or with the next if none is held.
        Hold = "hold",
        /// A sixtieth of a second.
        Tick = "tick",
        /// A half turn, where [`Config::half_turn`] allows it. If the piece has no room to turn
        /// in place, it tries one cell on in the way that it faced.
        HalfTurn = "half",
        ..
    }
}

/// A locked cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// It was on the board at the start, or is garbage.
    Given,
    /// It was part of this piece.
    From(Piece),
}

refusals! {
    /// Why an action cannot be taken.
    pub enum Illegal {
        GameOver = "game-over": "the game is over",
        AlreadyHeld = "already-held": "hold works once until a piece locks",
        NoHalfTurn = "no-half-turn": "these rules have no half turn",
    }
}

impl Tetris {
    /// The number of ticks in a second.
    pub const TICKS_PER_SECOND: u64 = timing::TICKS_PER_SECOND;
    /// The last level, at which a piece reaches the ground in one tick.
    pub const MAX_LEVEL: u32 = timing::MAX_LEVEL;

    /// A game that stands as `view` shows, to try moves on. Its score starts at 0. The pieces beyond
    /// the preview finish the bag that the preview has begun, in an order that `seed` draws, as it
    /// does the gaps of the garbage that is still to rise.
    ///
    /// A view does not show two things that move the bag. The game is taken to have had no
    /// [`Config::queue`], and a hold just made, after the first piece, to have been a swap. If the
    /// pieces in view contradict that, a new bag follows the preview.
    ///
    /// # Errors
    /// If no game has such a view.
    pub fn from_view(view: View, seed: u64) -> Result<Self, SetupError> {
        view.validate().map_err(SetupError::new)?;
        let bag = SevenBag::behind(&view, seed);
        Ok(Self::at(view, bag, seed))
    }

    /// Starts a game in the memory of `preview` and `coming`.
    pub(super) fn start(
        config: &Config,
        seed: u64,
        preview: Queue,
        coming: VecDeque<Piece>,
    ) -> Result<Self, SetupError> {
        let level = config.level.unwrap_or(1);
        if !(1..=Self::MAX_LEVEL).contains(&level) {
            let reason = format!("there is no level {level}: use 1 to {}", Self::MAX_LEVEL);
            return Err(SetupError::new(reason));
        }
        let garbage = config.garbage.unwrap_or(if config.mode == Mode::Dig { 10 } else { 0 });
        if config.garbage.is_some() && !(1..=garbage::MOST).contains(&garbage) {
            let reason = format!("a game cannot have {garbage} garbage rows: use 1 to 100");
            return Err(SetupError::new(reason));
        }
        let rows = garbage.min(garbage::IN_WELL);
        if config.board.rows().len() + rows as usize > Board::ROWS {
            return Err(SetupError::new("the garbage would lift the board over 40 rows: lower it"));
        }
        let view = View {
            board: config.board,
            piece: None,
            queue: preview,
            hold: None,
            can_hold: true,
            mode: config.mode,
            level,
            lines: 0,
            ticks: 0,
            combo: 0,
            back_to_back: false,
            spin: None,
            timers: Timers::default(),
            last_lock: None,
            ending: None,
            garbage,
            half_turn: config.half_turn,
        };
        let mut game = Self::at(view, SevenBag::new(&config.queue, seed, coming), seed);
        game.raise_garbage(rows);
        game.enter(None);
        Ok(game)
    }

    fn at(view: View, bag: SevenBag, seed: u64) -> Self {
        let origins = [[None; _]; _];
        let (gaps, finesse) = (garbage::chance(seed), Finesse::default());
        Self { view, bag, origins, score: 0, difficult_lines: 0, gaps, finesse }
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.view.board
    }

    /// The cells of [`Board::grid`], each with the piece that it came from.
    pub fn blocks(&self) -> Array2<Option<Block>> {
        let locked = self.view.board.grid();
        Array2::from_shape_fn(locked.dim(), |(row, column)| {
            let origin = self.origins[Board::ROWS - 1 - row][column];
            locked[[row, column]].then_some(origin.map_or(Block::Given, Block::From))
        })
    }

    /// The pieces that took more key presses than their shape and column need. Shifts in a row
    /// that end at a wall count as one press, as of a held key. A piece that was steered beside
    /// the stack or the floor is not judged, so tucks and spins are no faults.
    pub fn finesse_faults(&self) -> u64 {
        self.finesse.faults
    }

    fn raise_garbage(&mut self, rows: u32) {
        for _ in 0..rows {
            self.view.board.raise(&mut self.gaps);
            self.origins.rotate_right(1);
        }
    }

    fn enter(&mut self, piece: Option<Piece>) {
        self.finesse.new_piece();
        let piece = piece.unwrap_or_else(|| self.bag.deal(&mut self.view.queue));
        let Some(entered) = self.view.board.entered(piece) else {
            return self.end(Ending::BlockOut);
        };
        (self.view.piece, self.view.spin) = (Some(entered), None);
        self.view.timers = Timers::new(entered);
    }

    fn end(&mut self, ending: Ending) {
        (self.view.piece, self.view.spin, self.view.can_hold) = (None, None, false);
        self.view.ending = Some(ending);
    }

    fn steer(&mut self, key: Action, from: Falling, to: Option<(Falling, Option<Spin>)>) {
        let Some((to, spin)) = to else { return };
        self.finesse.steered(key, to, &self.view.board);
        self.view.timers.steered(to, self.view.board.lowered(from).is_none());
        (self.view.piece, self.view.spin) = (Some(to), spin);
    }

    fn descend(&mut self, from: Falling, to: Falling, points_per_row: u64) {
        if to != from {
            self.score += points_per_row * u64::from(from.y.abs_diff(to.y));
            (self.view.piece, self.view.spin) = (Some(to), None);
            self.view.timers.reached(to);
        }
    }

    fn soft_drop(&mut self, from: Falling, to: Falling) {
        self.descend(from, to, SOFT_DROP_POINTS);
        self.view.timers.fall = 0;
    }

    fn pass_time(&mut self, piece: Falling) {
        let view = &mut self.view;
        view.ticks = view.ticks.saturating_add(1);
        let (fallen, locks) = view.timers.tick(&view.board, piece, view.level);
        self.descend(piece, fallen, 0);
        if locks {
            self.lock(fallen);
        }
        if self.view.ending.is_none() && self.view.mode.tick_limit() == Some(self.view.ticks) {
            self.end(Ending::TimeUp);
        }
    }

    fn lock(&mut self, piece: Falling) {
        for (x, y) in piece.cells() {
            self.origins[y as usize][x as usize] = Some(piece.piece);
        }
        let cleared = self.view.board.lock(piece);
        remove_rows(&mut self.origins, cleared);
        self.finesse.locked(piece, self.view.half_turn);

        // No more rows rise than have cleared, so garbage never tops the stack out.
        let lay = self.view.garbage_in_well();
        let dug = (cleared & ((1 << lay) - 1)).count_ones();
        self.view.garbage -= dug;
        self.raise_garbage(self.view.garbage_in_well() + dug - lay);

        let clear = self.extend_streaks(cleared.count_ones());
        let points = clear.points(self.view.level);
        let number = self.view.last_lock.map_or(1, |lock| lock.number.saturating_add(1));
        self.view.last_lock =
            Some(Lock { number, ticks: self.view.ticks, piece, clear, points, cleared });
        self.score += points;
        self.difficult_lines += if clear.is_difficult() { clear.lines.into() } else { 0 };

        let view = &mut self.view;
        view.lines = view.lines.saturating_add(clear.lines);
        if view.mode == Mode::Marathon {
            view.level = (1 + view.lines / LINES_PER_LEVEL).clamp(view.level, Self::MAX_LEVEL);
        }
        if view.mode.line_goal().is_some_and(|goal| view.lines >= goal) {
            self.end(Ending::LinesCleared);
        } else if view.mode == Mode::Dig && view.garbage == 0 {
            self.end(Ending::GarbageCleared);
        } else if piece.bottom() >= Board::HEIGHT as i8 {
            self.end(Ending::LockOut);
        } else {
            view.can_hold = true;
            self.enter(None);
        }
    }

    /// Judges a lock that cleared `lines`, and carries the combo and back-to-back on.
    fn extend_streaks(&mut self, lines: u32) -> Clear {
        let view = &mut self.view;
        let mut clear = Clear { lines, spin: view.spin, ..Clear::default() };
        if lines == 0 {
            view.combo = 0;
            return clear;
        }
        clear.back_to_back = view.back_to_back && clear.is_difficult();
        clear.combo = view.combo;
        clear.perfect = view.board.rows().is_empty();
        view.back_to_back = clear.is_difficult();
        view.combo = view.combo.saturating_add(1);
        clear
    }
}

impl Game for Tetris {
    const NAME: &'static str = "tetris";
    type Config = Config;
    type Action = Action;
    type View = View;
    type Error = Illegal;

    fn new(config: &Config, seed: u64) -> Result<Self, SetupError> {
        Self::start(config, seed, Queue::default(), VecDeque::new())
    }

    fn seats(_config: &Config) -> &'static [Seat] {
        &Seat::SOLO
    }

    fn status(&self) -> Status {
        self.view.ending.map_or(Status::ToMove(Seat::First), |end| Status::Over(end.outcome()))
    }

    fn view(&self, _seat: Seat) -> View {
        self.view.clone()
    }

    fn legal(view: &View) -> Vec<Action> {
        let open = |action: &Action| match action {
            _ if view.piece.is_none() => false,
            Action::Hold => view.can_hold,
            Action::HalfTurn => view.half_turn,
            _ => true,
        };
        Action::ALL.iter().copied().filter(open).collect()
    }

    fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        let piece = self.view.piece.ok_or(Illegal::GameOver)?;
        let board = &self.view.board;
        match action {
            Action::Left => {
                self.steer(action, piece, board.shifted_left(piece).map(|to| (to, None)))
            }
            Action::Right => {
                self.steer(action, piece, board.shifted_right(piece).map(|to| (to, None)))
            }
            Action::Clockwise => self.steer(action, piece, board.turned(piece, Turn::Clockwise)),
            Action::Anticlockwise => {
                self.steer(action, piece, board.turned(piece, Turn::Anticlockwise));
            }
            Action::HalfTurn if !self.view.half_turn => return Err(Illegal::NoHalfTurn),
            Action::HalfTurn => self.steer(action, piece, board.half_turned(piece)),
            Action::Down => self.soft_drop(piece, board.lowered(piece).unwrap_or(piece)),
            Action::Sink => self.soft_drop(piece, board.landed(piece)),
            Action::Drop => {
                let landed = board.landed(piece);
                self.descend(piece, landed, HARD_DROP_POINTS);
                self.lock(landed);
            }
            Action::Hold if !self.view.can_hold => return Err(Illegal::AlreadyHeld),
            Action::Hold => {
                self.view.can_hold = false;
                let held = self.view.hold.replace(piece.piece);
                self.enter(held);
            }
            Action::Tick => self.pass_time(piece),
        }
        Ok(())
    }

    fn score(&self) -> Option<u64> {
        Some(self.score)
    }

    fn measures(&self) -> Vec<Measure> {
        let View { lines, last_lock, ending, .. } = self.view;
        let topped_out = matches!(ending, Some(Ending::BlockOut | Ending::LockOut));
        vec![
            Measure::count("pieces", last_lock.map_or(0, |lock| lock.number)),
            Measure::count("lines", lines.into()),
            Measure::share("fours_and_spins", self.difficult_lines, lines.max(1).into()),
            Measure::reached("topped_out", topped_out),
        ]
    }

    fn tick(&self) -> Option<Tick<Action>> {
        let after = Duration::from_secs(1) / Self::TICKS_PER_SECOND as u32;
        self.view.piece.map(|_| Tick { action: Action::Tick, after })
    }
}
