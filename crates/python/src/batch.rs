//! Many games stepped together.

use std::thread;

use boardgames_core::env::{self, Buffers, EnvError, Spec};
use numpy::{PyArray1, PyArray2, PyArray4, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::convert::{self, Seed, as_array, illegal, integers, positive, shape_text, value_error};
use crate::machine::entry;

/// The games of a `Batch` after a step, as arrays with a row for each game. They are the caller's:
/// no later step changes them.
#[pyclass(frozen, get_all, module = "boardgames")]
pub struct Step {
    /// The uint8 planes of each game, from its side to move.
    observations: Py<PyArray4<u8>>,
    /// For each action, whether it is legal.
    masks: Py<PyArray2<bool>>,
    /// What the step gave each seat, as float32.
    rewards: Py<PyArray2<f32>>,
    /// Whether the game ended or was truncated. Its other rows then show the next game.
    done: Py<PyArray1<bool>>,
    /// Whether the game ended by its rules.
    terminated: Py<PyArray1<bool>>,
    /// Whether the game was cut off at its limit of steps.
    truncated: Py<PyArray1<bool>>,
    /// The seat to move.
    to_move: Py<PyArray1<u8>>,
    /// Where `done`, the last position, from the side that moved. None unless the batch was asked.
    final_observations: Option<Py<PyArray4<u8>>>,
}

#[pymethods]
impl Step {
    /// A worker process can send a step back. It arrives as a namespace with the same fields.
    fn __reduce__<'py>(step: &Bound<'py, Self>) -> PyResult<Bound<'py, PyTuple>> {
        let (py, fields) = (step.py(), PyDict::new(step.py()));
        for name in step.dir()?.extract::<Vec<String>>()?.iter().filter(|it| !it.starts_with('_')) {
            fields.set_item(name, step.getattr(name)?)?;
        }
        (py.import("types")?.getattr("SimpleNamespace")?, (), fields).into_pyobject(py)
    }
}

/// `size` games of the one called `name`, with its rule options as keywords. A finished game starts
/// again in the same step. The games depend on `seed`, and not on `threads`.
#[pyclass(module = "boardgames")]
pub struct Batch {
    /// A run of games for each thread.
    parts: Vec<env::Batch>,
    spec: Spec,
    seed: u64,
    keeps_final: bool,
    /// The actions of the step under way, kept to save an allocation.
    actions: Vec<usize>,
}

type Work<'a> = dyn Fn(&mut env::Batch, &[usize], Buffers<'_>) -> Result<(), EnvError> + Sync + 'a;

impl Batch {
    /// Has `work` fill new arrays, each part its own rows.
    fn fill(&mut self, py: Python<'_>, work: &Work<'_>) -> PyResult<Step> {
        let (size, [planes, rows, columns]) = (self.actions.len(), self.spec.shape);
        let new_planes = || PyArray4::zeros(py, [size, planes, rows, columns], false);
        let (observations, finals) = (new_planes(), self.keeps_final.then(new_planes));
        let masks = PyArray2::zeros(py, [size, self.spec.actions], false);
        let rewards = PyArray2::zeros(py, [size, self.spec.seats], false);
        let to_move = PyArray1::zeros(py, size, false);
        let [terminated, truncated, done] = [(); 3].map(|()| PyArray1::zeros(py, size, false));
        {
            let (mut observations, mut masks) = (observations.readwrite(), masks.readwrite());
            let (mut rewards, mut to_move) = (rewards.readwrite(), to_move.readwrite());
            let (mut terminated, mut truncated) = (terminated.readwrite(), truncated.readwrite());
            let mut finals = finals.as_ref().map(|finals| finals.readwrite());
            let whole = Buffers {
                observations: observations.as_slice_mut()?,
                masks: masks.as_slice_mut()?,
                rewards: rewards.as_slice_mut()?,
                to_move: to_move.as_slice_mut()?,
                terminated: terminated.as_slice_mut()?,
                truncated: truncated.as_slice_mut()?,
                final_observations: finals.as_mut().map(|it| it.as_slice_mut()).transpose()?,
            };
            py.detach(|| self.on_each_part(whole, work))
                .map_err(|cause| illegal(py, "illegal", cause))?;
            let ends = terminated.as_slice()?.iter().zip(truncated.as_slice()?);
            for (done, (ended, cut)) in done.readwrite().as_slice_mut()?.iter_mut().zip(ends) {
                *done = ended | cut;
            }
        }
        Ok(Step {
            observations: observations.unbind(),
            masks: masks.unbind(),
            rewards: rewards.unbind(),
            done: done.unbind(),
            terminated: terminated.unbind(),
            truncated: truncated.unbind(),
            to_move: to_move.unbind(),
            final_observations: finals.map(Bound::unbind),
        })
    }

    /// Threads last for one step, because a pool would not survive a fork.
    fn on_each_part(&mut self, mut whole: Buffers<'_>, work: &Work<'_>) -> Result<(), EnvError> {
        let mut actions = &self.actions[..];
        let (last, others) = self.parts.split_last_mut().expect("a batch has a game");
        if others.is_empty() {
            return work(last, actions, whole);
        }
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for part in others {
                let (own, out);
                ((own, actions), out) =
                    (actions.split_at(part.size()), part.take_buffers(&mut whole)?);
                threads.push(scope.spawn(move || work(part, own, out)));
            }
            work(last, actions, whole)?;
            threads.into_iter().try_for_each(|thread| thread.join().expect("a step does not panic"))
        })
    }

    fn take_actions(&mut self, given: &Bound<'_, PyAny>) -> PyResult<()> {
        let (array, size) = (as_array(given)?, self.actions.len());
        if array.shape() != [size] {
            let shape = shape_text(array.shape());
            return Err(value_error(format!("actions must have the shape ({size},), not {shape}")));
        }
        let numbers = integers("actions", &array)?;
        let copy;
        let numbers = match numbers.as_slice() {
            Ok(numbers) => numbers,
            Err(_) => {
                copy = Vec::from_iter(numbers.as_array().iter().copied());
                &copy
            }
        };
        if let Some(game) = numbers.iter().position(|&action| action < 0) {
            let cause =
                format!("game {game}: there is no action {}: they start at 0", numbers[game]);
            return Err(illegal(given.py(), "illegal", cause));
        }
        self.actions.iter_mut().zip(numbers).for_each(|(kept, &action)| *kept = action as usize);
        Ok(())
    }

    /// One part's wrong action must not leave the others a step ahead.
    fn check_parts(&self) -> Result<(), EnvError> {
        let mut actions = &self.actions[..];
        self.parts.iter().try_for_each(|part| {
            let own;
            (own, actions) = actions.split_at(part.size());
            part.check(own)
        })
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (name, size, seed = Seed(0), threads = 1, *, final_observations = false, **rules))]
    #[pyo3(
        text_signature = "(name, size, seed=0, threads=1, *, final_observations=False, **rules)"
    )]
    fn new(
        py: Python<'_>,
        name: &str,
        size: i64,
        seed: Seed,
        threads: i64,
        final_observations: bool,
        rules: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let (game, rules, threads) =
            (entry(name)?, convert::rules(rules)?, convert::threads(threads)?);
        let (size, Seed(seed)) = (usize::try_from(positive("size", size)?)?, seed);
        let batch = py.detach(|| game.batch(&rules, size, seed)).map_err(value_error)?;
        let (spec, parts) = (batch.spec().clone(), batch.split(threads.min(size)));
        Ok(Self { parts, spec, seed, keeps_final: final_observations, actions: vec![0; size] })
    }

    /// The size of the action space.
    #[getter]
    fn actions(&self) -> usize {
        self.spec.actions
    }

    /// The planes, rows and columns of one game's observation.
    #[getter]
    fn observation_shape(&self) -> (usize, usize, usize) {
        self.spec.shape.into()
    }

    /// Starts every game again, from `seed` or else from the batch's own.
    #[pyo3(signature = (seed = None))]
    fn reset(&mut self, py: Python<'_>, seed: Option<Seed>) -> PyResult<Step> {
        let seed = seed.map_or(self.seed, |seed| seed.0);
        self.fill(py, &|part, _, out| {
            part.reset(seed);
            part.observe(out)
        })
    }

    /// Plays one action in each game. If any is illegal, it raises and no game changes.
    fn step(&mut self, actions: &Bound<'_, PyAny>) -> PyResult<Step> {
        self.take_actions(actions)?;
        if self.parts.len() > 1 {
            self.check_parts().map_err(|cause| illegal(actions.py(), "illegal", cause))?;
        }
        self.fill(actions.py(), &|part, actions, out| part.step(actions, out))
    }

    fn __len__(&self) -> usize {
        self.actions.len()
    }
}
