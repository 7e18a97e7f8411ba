//! Many positions, in the forms that the solvers take.

use boardgames_core::games::battleships::{self, Battleships};
use boardgames_core::games::connect4::{self, Connect4};
use boardgames_core::games::morris::{self, Morris};
use boardgames_core::ndarray::{Array2, ArrayView2, ArrayView3, ArrayViewD, Axis, Ix2, Ix3};
use boardgames_core::{Game, Listed, ReadOptions, Seat};
use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::convert::{as_array, integers, shape_text, type_error, value_error};
use crate::game::view_of;

/// Reads each item of `positions`, and names the one that is wrong.
fn each<T>(
    positions: &Bound<'_, PyAny>,
    read: impl Fn(&Bound<'_, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let py = positions.py();
    let no_list = || type_error("positions must be a list or an array", positions);
    if positions.is_instance_of::<PyString>() {
        return Err(no_list());
    }
    let items = positions.try_iter().map_err(|_| no_list())?.enumerate();
    let read = |(index, item): (usize, PyResult<Bound<'_, PyAny>>)| {
        py.check_signals()?;
        read(&item?).map_err(|error| {
            PyErr::from_type(error.get_type(py), format!("position {index}: {}", error.value(py)))
        })
    };
    items.map(read).collect()
}

/// The view in a `Game` or a `View`, which must be of `G`.
fn typed_view<G: Game>(position: &Bound<'_, PyAny>) -> PyResult<G::View> {
    let seen = view_of(position)?;
    let other = || match seen.view.downcast::<connect4::sized::Connect4>() {
        Some(view) if G::NAME == Connect4::NAME => value_error(format!(
            "it is a board of {}, and this takes only 7x6: use analyze",
            view.board.size()
        )),
        _ => value_error(format!("it is of {}, not {}", seen.game, G::NAME)),
    };
    seen.view.downcast::<G>().cloned().ok_or_else(other)
}

/// Boards from moves or boards as text, games, views, grids or observations.
pub fn connect4(positions: &Bound<'_, PyAny>) -> PyResult<Vec<connect4::Board>> {
    let is_numbers = |array: &&Bound<'_, PyUntypedArray>| !b"OUT".contains(&array.dtype().kind());
    if let Some(array) = positions.cast::<PyUntypedArray>().ok().filter(is_numbers)
        && !matches!(array.shape(), [_, 6, 7] | [_, 2, 6, 7])
    {
        let shape = shape_text(array.shape());
        return Err(value_error(format!(
            "positions must have the shape (n, 6, 7), or (n, 2, 6, 7) for observations, not {shape}"
        )));
    }
    each(positions, |position| {
        if let Ok(text) = position.extract::<String>() {
            let line = if text.trim().is_empty() { "-" } else { text.trim() };
            let (read, board) =
                connect4::Board::read_line(line, ReadOptions::default()).map_err(value_error)?;
            // The tool drops a score at the end of a line. Here that would drop a move.
            let spaced = || value_error("run the moves together, as in \"4453\"");
            return (read == line).then_some(board).ok_or_else(spaced);
        }
        if !position.hasattr("__len__")? {
            return Ok(typed_view::<Connect4>(position)?.board);
        }
        let grid = connect4_grid(integers("a board", &as_array(position)?)?.as_array())?;
        connect4::Board::from_grid(grid.view()).map_err(value_error)
    })
}

fn connect4_grid(numbers: ArrayViewD<'_, i64>) -> PyResult<Array2<Option<Seat>>> {
    match numbers.shape() {
        [6, 7] => from_cells(numbers.into_dimensionality::<Ix2>().map_err(value_error)?),
        [2, 6, 7] => from_planes(numbers.into_dimensionality::<Ix3>().map_err(value_error)?),
        shape => {
            Err(value_error(format!("a board has the shape (6, 7), not {}", shape_text(shape))))
        }
    }
}

fn from_cells(cells: ArrayView2<'_, i64>) -> PyResult<Array2<Option<Seat>>> {
    if let Some(cell) = cells.iter().find(|cell| !(0..=2).contains(*cell)) {
        let meaning = "0 is empty, 1 the first player's and 2 the second's";
        return Err(value_error(format!("a cell holds {cell}, but {meaning}")));
    }
    Ok(cells.mapv(|cell| (cell > 0).then(|| Seat::BOTH[cell as usize - 1])))
}

/// The first plane is the mover's, and the number of discs tells who that is.
fn from_planes(planes: ArrayView3<'_, i64>) -> PyResult<Array2<Option<Seat>>> {
    let [mover, other] = [0, 1].map(|plane| planes.index_axis(Axis(0), plane));
    if mover.iter().zip(other).any(|cell| !matches!(cell, (0, 0) | (0, 1) | (1, 0))) {
        return Err(value_error("an observation holds 0 and 1, with at most one disc on a cell"));
    }
    let [first, second] = if planes.sum() % 2 == 0 { [mover, other] } else { [other, mover] };
    from_cells((&first + &second * 2).view())
}

/// Boards, each with whether its rules allow flying. Text is under the rule `flying`.
pub fn morris(positions: &Bound<'_, PyAny>, flying: bool) -> PyResult<Vec<(morris::Board, bool)>> {
    each(positions, |position| {
        if let Ok(text) = position.extract::<String>() {
            let board = Morris::read_board(&text).and_then(|board| board.parse());
            return Ok((board.map_err(value_error)?, flying));
        }
        let view = typed_view::<Morris>(position)?;
        if view.rules.take_from_mills {
            return Err(value_error("there are no tables for the rule take_from_mills"));
        }
        Ok((view.board, view.rules.flying))
    })
}

/// Views from games, views, or shots with their results under the usual rules.
pub fn battleships(positions: &Bound<'_, PyAny>) -> PyResult<Vec<battleships::View>> {
    let usual = Battleships::new(&Default::default(), 0).map_err(value_error)?;
    let start = battleships::View::from_shots(usual.rules(), &[]).map_err(value_error)?;
    each(positions, |position| {
        let Ok(text) = position.extract::<String>() else {
            return typed_view::<Battleships>(position);
        };
        let shots = start.read_shots(&text, &mut Vec::new()).map_err(value_error)?;
        battleships::View::from_shots(usual.rules(), &shots).map_err(value_error)
    })
}
