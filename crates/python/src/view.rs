//! What one seat sees.

use boardgames_core::runtime::{AnyView, Encoder};
use boardgames_session::{Entry, Labels};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyTuple};

use crate::convert::{as_data, illegal, type_error, value_error};
use crate::grid::grid;
use crate::machine::entry;

/// A position as one seat may know it, without hidden ships or future chance. It never changes.
#[pyclass(frozen, module = "boardgames")]
#[derive(Clone)]
pub struct View {
    pub game: Entry,
    pub view: AnyView,
}

impl View {
    fn encoder(&self) -> PyResult<Encoder> {
        self.game.encoder(&self.view).map_err(value_error)
    }

    /// The moves that an agent's answer comes to: a move as text, or an action's index.
    pub fn answered(&self, given: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
        if let Ok(text) = given.extract() {
            return Ok(vec![text]);
        }
        if given.is_instance_of::<PyBool>() || !given.hasattr("__index__")? {
            return Err(type_error("a move is a str, or an action's index as an int", given));
        }
        let moves = self.encoder()?.moves(action_index(given.py(), given.extract()?)?);
        moves.map_err(|cause| illegal(given.py(), "illegal", cause))
    }
}

/// An action's index, which Python lets be negative.
pub fn action_index(py: Python<'_>, action: i64) -> PyResult<usize> {
    let negative =
        |_| illegal(py, "illegal", format!("there is no action {action}: they start at 0"));
    usize::try_from(action).map_err(negative)
}

#[pymethods]
impl View {
    /// Reads what `to_json` gave, for the game called `name`.
    #[new]
    fn new(name: &str, json: &str) -> PyResult<Self> {
        let game = entry(name)?;
        let view = serde_json::from_str(json).and_then(|json| game.view(json));
        Ok(Self {
            game,
            view: view.map_err(|why| value_error(format!("no view of {game}: {why}")))?,
        })
    }

    /// The game's name.
    #[getter]
    fn name(&self) -> &'static str {
        self.game.name()
    }

    /// The moves open to the side to move, as text. Empty once the game is over.
    fn legal(&self) -> Vec<String> {
        self.view.legal()
    }

    /// The board as an int32 array, top row first.
    pub fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i32>>> {
        let missing = || value_error(format!("{} has no board of numbers", self.game));
        Ok(grid(&self.view).ok_or_else(missing)?.into_pyarray(py))
    }

    /// The uint8 planes that a learner sees. Only the view of the side to move has them.
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let encoder = self.encoder()?;
        encoder.observation().into_pyarray(py).reshape(encoder.spec().shape)
    }

    /// For each action, whether it is legal. Only the view of the side to move has it.
    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        Ok(self.encoder()?.mask().into_pyarray(py))
    }

    /// All of it as dicts and lists, as outside engines are sent it.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        as_data(py, &self.view)
    }

    /// The same as JSON.
    fn to_json(&self) -> String {
        self.view.to_json().to_string()
    }

    pub fn __str__(&self) -> String {
        self.game.present(&self.view).picture(Labels::NOTATION)
    }

    fn __repr__(&self) -> String {
        format!("<boardgames.View of {}>", self.game)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.game == other.game && self.view.to_json() == other.view.to_json()
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.__getnewargs__(py)?.hash()
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (self.name(), self.to_json()).into_pyobject(py)
    }
}
