//! The games by name, and the tables in the user's folder.

use std::collections::BTreeMap;
use std::process;
use std::sync::{LazyLock, Mutex, PoisonError};

use boardgames_core::ladder::Level;
use boardgames_host::Machine;
use boardgames_host::home::Home;
use boardgames_session::{Catalogue, Entry};
use pyo3::prelude::*;

use crate::convert::value_error;

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::default);

pub fn entry(name: &str) -> PyResult<Entry> {
    CATALOGUE.get(name).map_err(value_error)
}

/// The program's own folders. Their tables stay open from call to call, but are opened again in a
/// forked process, which lacks the thread that builds the small ones.
pub fn machine() -> Machine {
    static OPEN: Mutex<Option<(u32, Machine)>> = Mutex::new(None);
    let home = Home::locate("boardgames");
    let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
    open.take_if(|(opener, machine)| *opener != process::id() || machine.home != home);
    open.get_or_insert_with(|| (process::id(), Machine::at(home))).1.clone()
}

/// The names of the games.
#[pyfunction]
pub fn games() -> Vec<&'static str> {
    CATALOGUE.games().map(|game| game.name()).collect()
}

/// The names of a game's built-in players.
#[pyfunction]
pub fn players(name: &str) -> PyResult<Vec<String>> {
    let game = entry(name)?;
    let levels = Level::all().map(|level| level.to_string()).filter(|level| game.has_agent(level));
    Ok(game.agents().iter().map(|&name| name.to_owned()).chain(levels).collect())
}

/// A game's rule options, as keywords, with what each does.
#[pyfunction]
pub fn rule_options(name: &str) -> PyResult<BTreeMap<String, &'static str>> {
    let options = entry(name)?.options().iter();
    Ok(options.map(|option| (option.name.replace('-', "_"), option.help)).collect())
}
