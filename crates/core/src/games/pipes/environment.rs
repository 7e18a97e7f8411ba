//! Pipes as an [`Environment`].

use super::flow::{self, Flow, Phase, Square};
use super::rules::State;
use super::{Action, Board, Cell, Config, Pipes, Tile, Turn, View, net};
use crate::env::{Environment, Spec, Symmetry, Transform, apply_legal, solo_reward};
use crate::games::Direction;
use crate::{Game, Sample, Seat, SetupError};

const SIDES: usize = Direction::ALL.len();
const NET_STEPS_A_TILE: usize = 10;
/// Half a second.
const FLOW_TICKS_A_STEP: usize = 5;

/// The reward is the change of score. Planes of sides are in the order left, right, up, down.
///
/// In `net` an action is `area * turn + cell`, for `cw`, `ccw` and `flip`; a locked tile is
/// unlocked first. Four planes hold the sides that each pipe reaches, and four the sides with a
/// barrier. A puzzle is truncated after ten steps for each tile.
///
/// In `flow` the actions are `lay` on each cell, then `fast` and `tick`. Half a second passes after
/// each, and the pause between levels is skipped. The planes:
///
/// | planes | hold |
/// |---|---|
/// | 0 to 3 | the sides that each piece or the source reaches |
/// | 4, 5 | the blocks, and the cells with water in them |
/// | 6 to 10 | in every cell, the place in [`flow::Piece::ALL`] of each piece of the queue |
/// | 11 to 14 | in every cell: the level, the pieces still required, the steps until the water next moves on, and whether it rushes |
impl Environment for Pipes {
    type Move = Action;

    fn spec(&self) -> Spec {
        let (rows, columns) = self.dim();
        let area = rows * columns;
        match self.0 {
            State::Net(_) => Spec {
                max_steps: Some((NET_STEPS_A_TILE * area) as u32),
                ..Spec::new(1, Turn::ALL.len() * area, &[1; 2 * SIDES], (rows, columns))
            },
            State::Flow(_) => {
                let (levels, required) = (flow::LEVELS as u8, (area / 2).min(255) as u8);
                let highs = [1, 1, 1, 1, 1, 1, 6, 6, 6, 6, 6, levels, required, 60, 1];
                Spec::new(1, area + 2, &highs, (rows, columns))
            }
        }
    }

    #[inline]
    fn decode(&self, action: usize) -> Option<Action> {
        let (rows, columns) = self.dim();
        let (row, column) = (action / columns, action % columns);
        let cell = Cell::on_board((row % rows, column));
        match (&self.0, action.checked_sub(rows * columns)) {
            (State::Net(_), _) => Turn::ALL.get(row / rows).map(|&turn| Action::Turn(cell, turn)),
            (State::Flow(_), None) => Some(Action::Lay(cell)),
            (State::Flow(_), Some(other)) => [Action::Fast, Action::Tick].get(other).copied(),
        }
    }

    fn encode(&self, step: Action) -> Option<usize> {
        let (rows, columns) = self.dim();
        let number = |cell: Cell| cell.coordinates().0 * columns + cell.coordinates().1;
        let action = match step {
            Action::Turn(cell, turn) => turn as usize * rows * columns + number(cell),
            Action::Lay(cell) | Action::Lock(cell) => number(cell),
            Action::Fast => rows * columns,
            Action::Tick => rows * columns + 1,
        };
        (self.decode(action) == Some(step)).then_some(action)
    }

    fn is_legal(&self, action: usize) -> bool {
        match &self.0 {
            State::Net(view) => {
                action < Turn::ALL.len() * view.board.size().area() && !view.is_solved()
            }
            State::Flow(Flow { view, .. }) => match (self.decode(action), view.phase) {
                (Some(Action::Tick), Phase::Playing | Phase::Passed) => true,
                (Some(Action::Fast), Phase::Playing) => !view.fast,
                (Some(Action::Lay(cell)), Phase::Playing) => {
                    view.check_cell(cell.coordinates()).is_ok()
                }
                _ => false,
            },
        }
    }

    fn write_mask(&self, mask: &mut [bool]) {
        let State::Flow(Flow { view, .. }) = &self.0 else { return mask.fill(self.is_legal(0)) };
        let (squares, is_playing) = (view.board.grid(), view.phase == Phase::Playing);
        let (lays, others) = mask.split_at_mut(squares.len());
        for (legal, &square) in lays.iter_mut().zip(flat(&squares)) {
            *legal = is_playing & (square != Square::Blocked);
        }
        view.wet_cells().for_each(|(row, column)| lays[row * squares.ncols() + column] = false);
        others.copy_from_slice(&[is_playing && !view.fast, view.outcome().is_none()]);
    }

    fn write_observation(&self, _: Seat, planes: &mut [u8]) {
        match &self.0 {
            State::Net(view) => observe_net(&view.board, planes),
            State::Flow(game) => observe_flow(&game.view, planes),
        }
    }

    fn play_legal(&mut self, action: usize, mut played: impl FnMut(Action)) -> [f32; 2] {
        let step = self.decode(action).expect("the action is legal");
        solo_reward(self, |game| {
            if let (State::Net(view), Some(cell)) = (&game.0, step.cell())
                && view.locked.contains(&cell)
            {
                apply_legal(game, Action::Lock(cell), &mut played);
            }
            apply_legal(game, step, &mut played);
            let mut ticks = usize::from(step == Action::Tick);
            while let State::Flow(Flow { view, .. }) = &game.0
                && (view.phase == Phase::Passed || ticks < FLOW_TICKS_A_STEP)
                && game.tick().is_some()
            {
                apply_legal(game, Action::Tick, &mut played);
                ticks += 1;
            }
        })
    }

    /// Those of the rectangle in `net`, and only the identity in `flow`.
    fn symmetries(&self) -> Vec<Symmetry> {
        let symmetry = |transform: Transform| {
            let step = |step| {
                let Action::Turn(cell, turn) = step else { return step };
                let turn = match (turn, transform.is_mirror()) {
                    (Turn::Clockwise, true) => Turn::Anticlockwise,
                    (Turn::Anticlockwise, true) => Turn::Clockwise,
                    _ => turn,
                };
                Action::Turn(Cell::on_board(transform.cell(cell.coordinates())), turn)
            };
            Symmetry::of(self, step, |plane, cell| {
                let side = transform.direction(Direction::ALL[plane % SIDES]);
                (plane - plane % SIDES + side as usize, transform.cell(cell))
            })
        };
        let count = if matches!(self.0, State::Net(_)) { usize::MAX } else { 1 };
        Transform::all(self.dim()).take(count).map(symmetry).collect()
    }

    fn restart(&mut self, config: &Config, seed: u64) -> Result<(), SetupError> {
        let difficulty = config.difficulty;
        match (&mut self.0, &config.board) {
            (State::Net(view), None) => view.restart(None, difficulty, seed),
            (State::Net(view), Some(Board::Net(given))) => {
                view.restart(Some(given), difficulty, seed)
            }
            (State::Flow(game), None) => game.restart(None, difficulty, seed),
            (State::Flow(game), Some(Board::Flow(given))) => {
                game.restart(Some(given), difficulty, seed)
            }
            _ => *self = Self::new(config, seed)?,
        }
        Ok(())
    }
}

impl Pipes {
    /// The rows and columns.
    #[inline]
    fn dim(&self) -> (usize, usize) {
        match &self.0 {
            State::Net(view) => view.board.grid().dim(),
            State::Flow(game) => game.view.board.grid().dim(),
        }
    }
}

fn flat<'a, T>(grid: &ndarray::ArrayView2<'a, T>) -> &'a [T] {
    grid.to_slice().expect("the rows are in order")
}

/// Fills a plane for each side.
#[inline]
fn write_sides<T: Copy>(cells: &[T], tile: impl Fn(T) -> Tile, planes: &mut [u8]) {
    /// The cells in a vector. The last run overlaps the one before, so that no scalar loop is left.
    const RUN: usize = 16;
    let area = cells.len();
    for (plane, side) in planes.chunks_exact_mut(area).zip(Direction::ALL) {
        let write = |plane: &mut [u8], cells: &[T]| {
            let pairs = plane.iter_mut().zip(cells);
            pairs.for_each(|(value, &cell)| *value = tile(cell).reaches(side).into());
        };
        if area < RUN {
            write(plane, cells);
            continue;
        }
        for start in (0..area.div_ceil(RUN)).map(|run| (run * RUN).min(area - RUN)) {
            write(&mut plane[start..start + RUN], &cells[start..start + RUN]);
        }
    }
}

fn observe_net(board: &net::Board, planes: &mut [u8]) {
    let (pipes, barriers) = planes.split_at_mut(planes.len() / 2);
    write_sides(flat(&board.grid()), |tile| tile, pipes);
    write_sides(flat(&board.barriers.view()), |tile| tile, barriers);
}

fn observe_flow(view: &flow::View, planes: &mut [u8]) {
    let squares = view.board.grid();
    let area = squares.len();
    let (sides, planes) = planes.split_at_mut(SIDES * area);
    let ((blocks, planes), squares_in_order) = (planes.split_at_mut(area), flat(&squares));
    let (water, facts) = planes.split_at_mut(area);

    // The plane of water first holds each cell's tile, so that the sides are plain byte loops.
    for ((tile, block), &square) in water.iter_mut().zip(blocks).zip(squares_in_order) {
        *block = (square == Square::Blocked).into();
        *tile = match square {
            Square::Pipe(piece) => piece.tile().bits(),
            Square::Source(side) => Tile::end(side).bits(),
            Square::Empty | Square::Blocked => 0,
        };
    }
    write_sides(water, Tile, sides);
    water.fill(0);
    view.wet_cells().for_each(|(row, column)| water[row * squares.ncols() + column] = 1);

    let ticks = if view.length == 0 { view.countdown } else { view.pace - view.filled };
    let (required, steps) =
        (view.required.saturating_sub(view.length), (ticks as usize).div_ceil(FLOW_TICKS_A_STEP));
    let values = [view.level as usize, required, steps, view.fast.into()];
    let values = view.queue.map(|piece| piece as usize).into_iter().chain(values);
    for (plane, value) in facts.chunks_exact_mut(area).zip(values) {
        plane.fill(value.min(255) as u8);
    }
}

/// In `flow` the pieces to come finish the bag of seven. A view does not count the pieces dealt, so
/// the bag is known only in the first level, until a piece is replaced. Otherwise its start is
/// drawn with the odds that the queue gives.
impl Sample for Pipes {
    fn sample(view: &View, _: Seat, seed: u64) -> Result<Self, SetupError> {
        Ok(Self(match view {
            View::Net(view) => State::Net(view.clone()),
            View::Flow(view) => State::Flow(Flow::sample(view, seed).map_err(SetupError::new)?),
        }))
    }
}
