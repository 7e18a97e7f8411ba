//! Tetris as an [`Environment`].

use super::placement::{span, turns};
use super::{Action, Board, Config, Facing, Mode, Placement, Tetris, Turn, View};
use crate::env::{Environment, Spec, apply_legal, solo_reward};
use crate::{Sample, Seat, SetupError};

/// The well, and the rows above it in which pieces appear and turn.
const ROWS: usize = Board::HEIGHT + 4;
const ACTIONS: usize = 2 * Facing::ALL.len() * Board::WIDTH;
const MOST_PIECES: u32 = 10_000;

/// An action is a [`Placement`]: `40 * hold + 10 * facing + column`. Facings that repeat a shape
/// are masked. No time passes, except in an ultra: there the piece sinks and waits out its lock
/// delay, so the game lasts 240 pieces. A marathon or a dig is truncated after 10,000. The
/// reward is the points won.
///
/// Both planes are 24x10 and hold 0 or 1. The first is the locked cells. The rows of the second:
///
/// | rows | a 1 in |
/// |---|---|
/// | 0 to 6 | the column, in the order `IOTSZJL`, of the piece in play, the five next and the held one |
/// | 7 | column 0 if it may hold, 1 for back-to-back, and one further column for each step of a combo |
/// | 8 and 9 | one cell for each level |
/// | 10 to 13 | one cell for each line of a sprint, or for every three seconds of an ultra |
/// | 14 to 23 | one cell for each garbage row still to clear |
impl Environment for Tetris {
    type Move = Placement;

    fn spec(&self) -> Spec {
        let may_not_end = matches!(self.view.mode, Mode::Marathon | Mode::Dig);
        let max_steps = may_not_end.then_some(MOST_PIECES);
        Spec { max_steps, ..Spec::new(1, ACTIONS, &[1, 1], (ROWS, Board::WIDTH)) }
    }

    #[inline]
    fn decode(&self, action: usize) -> Option<Placement> {
        (action < ACTIONS).then(|| Placement {
            hold: action >= ACTIONS / 2,
            facing: Facing::ALL[action / Board::WIDTH % Facing::ALL.len()],
            column: (action % Board::WIDTH) as u8,
        })
    }

    fn encode(&self, Placement { hold, facing, column }: Placement) -> Option<usize> {
        let row = usize::from(hold) * Facing::ALL.len() + facing as usize;
        (usize::from(column) < Board::WIDTH).then(|| row * Board::WIDTH + usize::from(column))
    }

    fn is_legal(&self, action: usize) -> bool {
        self.decode(action).is_some_and(|Placement { hold, facing, column }| {
            let piece = self.view.piece_after(hold);
            let columns = piece.and_then(|piece| self.view.board.columns(piece, facing));
            columns.is_some_and(|columns| columns.contains(&column))
        })
    }

    fn write_mask(&self, mask: &mut [bool]) {
        let mask: &mut [[bool; Board::WIDTH]; 8] =
            mask.as_chunks_mut().0.try_into().expect("80 actions");
        *mask = Default::default();
        for (rows, hold) in mask.chunks_exact_mut(Facing::ALL.len()).zip([false, true]) {
            let Some(piece) = self.view.piece_after(hold) else { continue };
            for (row, facing) in rows.iter_mut().zip(Facing::ALL) {
                if let Some(columns) = self.view.board.columns(piece, facing) {
                    *row = cells((2 << columns.end()) - (1 << columns.start())).map(|on| on != 0);
                }
            }
        }
    }

    fn write_observation(&self, _: Seat, planes: &mut [u8]) {
        let view = &self.view;
        let rows: &mut [[u8; Board::WIDTH]; 2 * ROWS] =
            planes.as_chunks_mut().0.try_into().expect("two planes");
        let (well, facts) = rows.split_at_mut(ROWS);
        well.iter_mut().rev().zip(view.board.rows).for_each(|(row, bits)| *row = cells(bits));

        facts.fill([0; _]);
        let next = view.queue.pieces().iter().copied().map(Some);
        let pieces = [view.piece.map(|piece| piece.piece)].into_iter().chain(next);
        for (row, piece) in facts.iter_mut().zip(pieces.chain([view.hold])) {
            piece.inspect(|&piece| row[piece as usize] = 1);
        }
        let combo = (1 << view.combo.min(8)) - 1;
        facts[7] = cells(u16::from(view.can_hold) | u16::from(view.back_to_back) << 1 | combo << 2);
        let progress = match (view.mode.line_goal(), view.mode.tick_limit()) {
            (Some(goal), _) => u64::from(view.lines) * 40 / u64::from(goal),
            (_, Some(limit)) => view.ticks * 40 / limit,
            _ => 0,
        };
        for (rows, count) in [(8..10, view.level.into()), (10..14, progress.min(40))] {
            let bits = (1_u64 << count) - 1;
            for (index, row) in facts[rows].iter_mut().enumerate() {
                *row = cells((bits >> (index * Board::WIDTH)) as u16);
            }
        }
        facts[14..].as_flattened_mut()[..view.garbage as usize].fill(1);
    }

    fn play_legal(&mut self, action: usize, mut played: impl FnMut(Action)) -> [f32; 2] {
        let Placement { hold, facing, column } = self.decode(action).expect("the action is legal");
        solo_reward(self, |game| {
            if hold {
                apply_legal(game, Action::Hold, &mut played);
            }
            for turn in turns(facing) {
                let is_clockwise = *turn == Turn::Clockwise;
                let key = if is_clockwise { Action::Clockwise } else { Action::Anticlockwise };
                apply_legal(game, key, &mut played);
            }
            let left = span(game.view.piece.expect("the action is legal")).0;
            let shift = if column < left { Action::Left } else { Action::Right };
            (0..column.abs_diff(left)).for_each(|_| apply_legal(game, shift, &mut played));
            if game.view.mode.tick_limit().is_none() {
                return apply_legal(game, Action::Drop, &mut played);
            }
            let before = game.view.last_lock;
            apply_legal(game, Action::Sink, &mut played);
            while game.view.piece.is_some() && game.view.last_lock == before {
                apply_legal(game, Action::Tick, &mut played);
            }
        })
    }

    fn restart(&mut self, config: &Config, seed: u64) -> Result<(), SetupError> {
        let (preview, coming) = (&mut self.view.queue, &mut self.bag.coming);
        Self::start(config, seed, std::mem::take(preview), std::mem::take(coming))
            .map(|game| *self = game)
    }
}

/// A 0 or 1 for each of the lowest ten bits.
#[inline]
fn cells(bits: u16) -> [u8; Board::WIDTH] {
    static CELLS: [[u8; Board::WIDTH]; 1024] = crate::bits::spread();
    CELLS[usize::from(bits) % 1024]
}

/// As [`Tetris::from_view`].
impl Sample for Tetris {
    fn sample(view: &View, _: Seat, seed: u64) -> Result<Self, SetupError> {
        Self::from_view(view.clone(), seed)
    }
}
