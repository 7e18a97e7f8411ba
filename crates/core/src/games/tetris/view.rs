//! What the player sees.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bag::PREVIEW;
use super::timing::{MAX_LEVEL, TICKS_PER_SECOND};
use super::{Board, Clear, Falling, Mode, Piece, Queue, Spin, Timers, garbage};
use crate::Outcome;
use crate::bits::Bits;
use crate::games::require;

keywords! {
    /// Why a game ended.
    pub enum Ending: "an ending" {
        /// A new piece had no room.
        BlockOut = "block-out",
        /// A piece locked wholly above the well.
        LockOut = "lock-out",
        /// The lines of a sprint were cleared.
        LinesCleared = "lines-cleared",
        /// The time of an ultra ran out.
        TimeUp = "time-up",
        /// The garbage of a dig was cleared.
        GarbageCleared = "garbage-cleared",
        ..
    }
}

impl Ending {
    /// Won if the mode was played to its end, else lost.
    pub const fn outcome(self) -> Outcome {
        match self {
            Self::BlockOut | Self::LockOut => Outcome::Lost,
            Self::LinesCleared | Self::TimeUp | Self::GarbageCleared => Outcome::Won,
        }
    }
}

/// A piece that locked, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lock {
    /// Its place among the pieces locked, counted from 1.
    pub number: u64,
    /// The ticks played until then.
    pub ticks: u64,
    /// Where it locked, before any row cleared.
    pub piece: Falling,
    /// What it achieved.
    pub clear: Clear,
    /// The points of the clear.
    pub points: u64,
    /// Bit `y` is set if row `y` cleared.
    pub(super) cleared: u64,
}

impl Lock {
    /// The `y` that each cleared row had, lowest first.
    pub fn cleared_rows(&self) -> impl Iterator<Item = usize> + use<> {
        Bits(self.cleared).map(usize::from)
    }

    fn is_possible(&self) -> bool {
        let rows_of_piece = self.piece.cells().into_iter().fold(0, |rows, (_, y)| rows | 1 << y);
        self.number > 0
            && self.cleared & !rows_of_piece == 0
            && self.cleared.count_ones() == self.clear.lines
            && (self.clear.spin.is_none() || self.piece.piece == Piece::T)
    }
}

validated! {
    /// What the player sees: all but the pieces beyond the preview.
    #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
    pub struct View {
        /// The locked cells.
        pub board: Board,
        /// The piece in play, until the game ends.
        pub piece: Option<Falling>,
        /// The five pieces that come next.
        pub queue: Queue,
        /// The piece put aside.
        pub hold: Option<Piece>,
        /// Whether the piece in play may still be held.
        pub can_hold: bool,
        /// What the game is played for.
        pub mode: Mode,
        /// The level, which sets gravity and multiplies points.
        pub level: u32,
        /// The lines cleared.
        pub lines: u32,
        /// The ticks played.
        pub ticks: u64,
        /// The number of pieces in a row, up to the last, that cleared lines.
        pub combo: u32,
        /// Whether the last clear was a difficult one, so that another would be back-to-back.
        pub back_to_back: bool,
        /// The T-spin that the piece would score if it locked where it is.
        pub spin: Option<Spin>,
        /// The piece's gravity and lock delay.
        pub timers: Timers,
        /// The piece that locked last, if one has.
        pub last_lock: Option<Lock>,
        /// Why the game ended, if it has.
        pub ending: Option<Ending>,
        /// The garbage rows still to clear. Up to ten of them are the board's lowest rows.
        pub garbage: u32 = default,
        /// Whether the rules have a half turn.
        pub half_turn: bool = default,
    }
}

impl View {
    /// Where the piece in play would land.
    pub fn ghost(&self) -> Option<Falling> {
        self.piece.map(|piece| self.board.landed(piece))
    }

    /// The time played.
    pub fn elapsed(&self) -> Duration {
        Duration::from_secs(self.ticks) / TICKS_PER_SECOND as u32
    }

    /// How many of the board's lowest rows are garbage.
    pub fn garbage_in_well(&self) -> u32 {
        self.garbage.min(garbage::IN_WELL)
    }

    pub(super) fn validate(&self) -> Result<(), &'static str> {
        require((1..=MAX_LEVEL).contains(&self.level), "there is no such level")?;
        require(self.queue.pieces().len() == PREVIEW, "the queue must show five pieces")?;
        let has_lines = self.mode.line_goal().is_some_and(|goal| self.lines >= goal);
        let is_late = self.mode.tick_limit().is_some_and(|limit| self.ticks >= limit);
        let is_dug = self.mode == Mode::Dig && self.garbage == 0;
        let ends_so = match (self.piece, self.ending) {
            (Some(_), None) => !has_lines && !is_late && !is_dug,
            (None, Some(Ending::LinesCleared)) => has_lines,
            (None, Some(Ending::TimeUp)) => is_late,
            (None, Some(Ending::GarbageCleared)) => is_dug,
            (None, Some(Ending::BlockOut | Ending::LockOut)) => !has_lines && !is_dug,
            (Some(_), Some(_)) | (None, None) => false,
        };
        require(ends_so, "the ending does not go with the piece, the lines and the time")?;
        let has_garbage = self.board.has_garbage(self.garbage_in_well());
        require(has_garbage && self.garbage <= garbage::MOST, "the garbage is not on the board")?;
        let came_before = |lock: Lock| lock.is_possible() && lock.ticks <= self.ticks;
        require(self.last_lock.is_none_or(came_before), "the last lock is impossible")?;
        let Some(piece) = self.piece else { return Ok(()) };
        require(self.board.fits(piece), "the piece in play overlaps a locked cell")?;
        require(self.can_hold || self.hold.is_some(), "hold is used, but no piece is held")?;
        require(self.spin.is_none() || piece.piece == Piece::T, "only a T spins")?;
        require(self.timers.are_possible(piece), "the timers are impossible")
    }
}
