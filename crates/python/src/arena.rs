//! The arena, with Python functions among its players.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Weak};
use std::thread;

use boardgames_bench::any::{AnyArena, AnyEntrant, Settings};
use boardgames_core::runtime::{AnyAgent, AnyView};
use boardgames_core::{AgentError, Budget};
use boardgames_session::Entry;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{self, IllegalMoveError, Seed, positive, type_error, value_error};
use crate::machine::{entry, machine};
use crate::view::View;
use crate::{interrupt, players};

/// A position for a function, with the way to send its move back.
struct Request {
    player: usize,
    view: AnyView,
    answer: Sender<Result<Vec<String>, AgentError>>,
}

/// Stands in for a function on the arena's threads. The function itself runs on the caller's thread,
/// where its thread-local state is, such as PyTorch's `no_grad`, and where Ctrl-C reaches it.
struct Proxy {
    player: usize,
    requests: Weak<Sender<Request>>,
    /// The rest of an action that is several moves, as a Tetris placement is.
    moves: VecDeque<String>,
}

impl AnyAgent for Proxy {
    fn choose(&mut self, view: &AnyView, _: &mut Budget<'_>) -> Result<String, AgentError> {
        if self.moves.is_empty() {
            let (answer, answers) = mpsc::channel();
            let request = Request { player: self.player, view: view.clone(), answer };
            let requests = self.requests.upgrade().ok_or(AgentError::Stopped)?;
            requests.send(request).map_err(|_| AgentError::Stopped)?;
            self.moves = answers.recv().map_err(|_| AgentError::Stopped)??.into();
        }
        self.moves.pop_front().ok_or(AgentError::Stopped)
    }
}

fn entrant(
    game: Entry,
    (place, (name, player)): (usize, &(String, Bound<'_, PyAny>)),
    requests: &Arc<Sender<Request>>,
) -> PyResult<AnyEntrant<'static>> {
    let name = name.clone();
    if let Ok(level) = player.extract::<String>() {
        let machine = machine();
        players::agent(&machine, game, &level, 0)?;
        let make =
            move |seed| Ok(players::agent(&machine, game, &level, seed).expect("it was just made"));
        return Ok(AnyEntrant { name, make: Box::new(make), keeps_own_time: false });
    }
    if !player.is_callable() {
        return Err(type_error("a player is a built-in one's name or a function", player));
    }
    let requests = Arc::downgrade(requests);
    let make = move |_| {
        Ok(Box::new(Proxy { player: place, requests: requests.clone(), moves: VecDeque::new() })
            as _)
    };
    Ok(AnyEntrant { name, make: Box::new(make), keeps_own_time: true })
}

/// What `boardgames.arena` calls, with each player's name. Returns the report as a table and as JSON.
#[pyfunction]
#[pyo3(signature = (name, players, rules, *, games, seed, opening, max_moves, nodes, move_ms, threads))]
#[allow(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub fn arena(
    py: Python<'_>,
    name: &str,
    players: Vec<(String, Bound<'_, PyAny>)>,
    rules: &Bound<'_, PyDict>,
    games: i64,
    seed: Seed,
    opening: i64,
    max_moves: i64,
    nodes: Option<i64>,
    move_ms: Option<i64>,
    threads: i64,
) -> PyResult<(String, String)> {
    let (game, (requests, requested)) = (entry(name)?, mpsc::channel());
    let requests = Arc::new(requests);
    let entrants = players.iter().enumerate().map(|player| entrant(game, player, &requests));
    let no_opening = |_| value_error(format!("opening is a number of moves, not {opening}"));
    let arena = &AnyArena {
        kind: *game,
        rules: convert::rules(Some(rules))?,
        entrants: entrants.collect::<PyResult<_>>()?,
        settings: Settings {
            games: positive("games", games)?,
            seed: seed.0,
            effort: convert::effort(nodes, move_ms)?,
            max_moves: positive("max_moves", max_moves)?,
            opening: opening.try_into().map_err(no_opening)?,
            threads: NonZeroUsize::new(convert::threads(threads)?).unwrap_or(NonZeroUsize::MIN),
            ..Settings::default()
        },
    };
    let functions: Vec<_> = players.into_iter().map(|(_, player)| player.unbind()).collect();
    let ask = |Request { player, view, answer }, py: Python<'_>| {
        let view = View { game, view };
        let chosen = functions[player].bind(py).call1((view.clone(),))?;
        let moves = match view.answered(&chosen) {
            Err(fault) if fault.is_instance_of::<IllegalMoveError>(py) => {
                Err(AgentError::Failed(fault.value(py).to_string()))
            }
            moves => Ok(moves?),
        };
        // The arena may have been stopped meanwhile.
        let _ = answer.send(moves);
        Ok(())
    };
    let stop = &AtomicBool::new(false);
    let report = py.detach(move || {
        thread::scope(|scope| {
            let run = thread::Builder::new().spawn_scoped(scope, move || {
                // The channel closes when this thread ends.
                let _running = requests;
                arena.run_with(stop, &|_| ())
            })?;
            let served = interrupt::serve(&requested, ask);
            stop.store(served.is_err(), Relaxed);
            drop(requested);
            let report = run.join().expect("the arena catches its agents' panics");
            served.and(report.map_err(value_error))
        })
    })?;
    Ok((report.to_string(), report.to_json().to_string()))
}
