//! Python's values as ours, and our errors as Python's.

use std::fmt::Display;

use boardgames_bench::Effort;
use boardgames_core::runtime::Rules;
use numpy::{PyArrayDescrMethods, PyReadonlyArrayDyn, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyList};
use pyo3::{create_exception, intern};
use serde::Serialize;
use serde_json::Value;

/// More threads than any machine has use for.
const MAX_THREADS: usize = 1024;

create_exception!(
    boardgames,
    IllegalMoveError,
    PyValueError,
    "A move that cannot be read or breaks a rule. `code` is a stable name for the cause."
);

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn type_error(wanted: &str, found: &Bound<'_, PyAny>) -> PyErr {
    let name = found.get_type().name().map(|name| name.to_string()).unwrap_or_default();
    PyTypeError::new_err(format!("{wanted}, not {name}"))
}

pub fn illegal(py: Python<'_>, code: &str, cause: impl Display) -> PyErr {
    let error = IllegalMoveError::new_err(cause.to_string());
    error.value(py).setattr("code", code).err().unwrap_or(error)
}

/// `value` as the dicts and lists of its JSON.
pub fn as_data<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    let text = serde_json::to_string(value).map_err(value_error)?;
    py.import(intern!(py, "json"))?.call_method1(intern!(py, "loads"), (text,))
}

/// A seed, with an error that says what one is.
#[derive(Clone, Copy)]
pub struct Seed(pub u64);

impl FromPyObject<'_, '_> for Seed {
    type Error = PyErr;

    fn extract(seed: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let wanted = "a seed is a whole number from 0 to 2**64 - 1";
        seed.extract().map(Self).map_err(|_| match seed.hasattr("__index__") {
            Ok(true) => value_error(format!("{wanted}, not {}", *seed)),
            _ => type_error(wanted, &seed),
        })
    }
}

/// Keyword arguments as rule options. An underscore stands for a hyphen, and `None` for the default.
pub fn rules(keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Rules> {
    let mut rules = Rules::new();
    for (name, value) in keywords.into_iter().flatten().filter(|(_, value)| !value.is_none()) {
        let name = name.extract::<String>()?.replace('_', "-");
        let value = rule_value(&name, value)?;
        rules.insert(name, value);
    }
    Ok(rules)
}

fn rule_value(name: &str, value: Bound<'_, PyAny>) -> PyResult<Value> {
    // NumPy's arrays and scalars become Python's.
    let value = if value.hasattr("tolist")? { value.call_method0("tolist")? } else { value };
    if value.is_instance_of::<PyBool>() {
        Ok(value.is_truthy()?.into())
    } else if let Ok(number) = value.extract::<i64>() {
        Ok(number.into())
    } else if let Ok(text) = value.extract::<String>() {
        Ok(text.into())
    } else if name == "board" && value.is_instance_of::<PyList>() {
        // The games read a board that was pasted as a Python list.
        Ok(value.repr()?.to_string().into())
    } else {
        Err(type_error(&format!("the option {name} takes a bool, an int or a str"), &value))
    }
}

pub fn effort(nodes: Option<i64>, move_ms: Option<i64>) -> PyResult<Effort> {
    match (nodes, move_ms) {
        (None, None) => Ok(Effort::Usual),
        (Some(nodes), None) => Ok(Effort::Nodes(positive("nodes", nodes)?)),
        (None, Some(millis)) => Ok(Effort::MoveMs(positive("move_ms", millis)?)),
        _ => Err(value_error("give nodes or move_ms, not both")),
    }
}

pub fn positive(name: &str, number: i64) -> PyResult<u64> {
    let wrong = || value_error(format!("{name} must be 1 or more, not {number}"));
    u64::try_from(number).ok().filter(|&number| number > 0).ok_or_else(wrong)
}

pub fn threads(count: i64) -> PyResult<usize> {
    let wrong = || value_error(format!("threads must be from 1 to {MAX_THREADS}, not {count}"));
    usize::try_from(count).ok().filter(|count| (1..=MAX_THREADS).contains(count)).ok_or_else(wrong)
}

/// `values` as NumPy makes an array of them.
pub fn as_array<'py>(values: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyUntypedArray>> {
    let py = values.py();
    if let Ok(array) = values.cast::<PyUntypedArray>() {
        return Ok(array.clone());
    }
    let numpy = py.import(intern!(py, "numpy"))?;
    Ok(numpy.call_method1(intern!(py, "asarray"), (values,))?.cast_into()?)
}

/// An array of any integer dtype. Floats and bools are refused, as a cast would hide a slip.
pub fn integers<'py>(
    name: &str,
    array: &Bound<'py, PyUntypedArray>,
) -> PyResult<PyReadonlyArrayDyn<'py, i64>> {
    if !matches!(array.dtype().kind(), b'i' | b'u') {
        let dtype = array.dtype();
        return Err(PyTypeError::new_err(format!(
            "{name} must have an integer dtype, not {dtype}"
        )));
    }
    match array.extract() {
        Ok(numbers) if array.is_aligned() => Ok(numbers),
        _ => Ok(array.call_method1(intern!(array.py(), "astype"), ("int64",))?.extract()?),
    }
}

/// A shape as Python prints it.
pub fn shape_text(shape: &[usize]) -> String {
    match shape {
        [length] => format!("({length},)"),
        _ => format!("({})", Vec::from_iter(shape.iter().map(usize::to_string)).join(", ")),
    }
}
