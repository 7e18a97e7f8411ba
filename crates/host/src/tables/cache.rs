//! The tables that a program plays with, and the small ones that it makes by itself.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};
use std::thread;
use std::time::Duration;

use boardgames_core::games::connect4::Solver;
use boardgames_core::games::morris::View;
use boardgames_core::games::morris::tables::{Subspace, Supply, Tables};
use boardgames_core::{Budget, Resources};

use super::file::{Damage, DamageList};
use super::folder::{Folder, SMALL};
use crate::home::Home;

/// The most stones a side with which a search is likely to get to the small tables.
const NEAR_SMALL: u8 = SMALL + 2;

/// The tables in one [`Home`], which all of its clones share. Their first use starts to build the
/// small ones, on a thread that the program does not wait for when it ends.
#[derive(Clone)]
pub struct TableCache {
    home: Home,
    damage: DamageList,
    /// Without flying, and with it.
    opened: Arc<[OnceLock<Opened>; 2]>,
    /// Whether the small tables are waited for when no limit is set.
    is_patient: bool,
    /// For guests, the one table that all their Connect Four solvers share. Nothing is written for them.
    of_guests: Option<Arc<LazyLock<Solver>>>,
}

/// The tables of one set of rules.
struct Opened {
    at_start: Arc<Tables>,
    has_large: bool,
    with_small: Arc<OnceLock<Arc<Tables>>>,
}

impl TableCache {
    pub(crate) fn new(home: &Home) -> Self {
        let (damage, opened) = Default::default();
        Self { home: home.clone(), damage, opened, is_patient: false, of_guests: None }
    }

    pub(crate) fn for_guests(&self) -> Self {
        Self { of_guests: Some(Arc::new(LazyLock::new(Solver::new))), ..self.clone() }
    }

    /// The folder for the game with or without flying. It need not exist.
    pub fn folder(&self, flying: bool) -> Folder {
        Folder::new(&self.home, flying, self.damage.clone())
    }

    /// The damaged tables that have been met since the last call, for a frontend to name.
    pub fn take_damage(&self) -> Vec<Damage> {
        self.damage.take()
    }

    /// Every table of those rules. It waits a second or so if the small ones are not built.
    pub fn wait_for(&self, flying: bool) -> Arc<Tables> {
        self.open(flying).with_small.wait().clone()
    }

    /// Waits for the small tables only under a node limit, whose results must not depend on timing.
    pub(crate) fn for_players(&self) -> Self {
        Self { is_patient: false, ..self.clone() }
    }

    /// Waits for them unless the clock runs.
    pub(crate) fn for_analysts(&self) -> Self {
        Self { is_patient: true, ..self.clone() }
    }

    fn open(&self, flying: bool) -> &Opened {
        self.opened[usize::from(flying)].get_or_init(|| {
            let folder = self.folder(flying);
            let at_start = Arc::new(folder.open());
            let has_large = at_start.subspaces().any(|subspace| most_stones(subspace) > SMALL);
            let with_small = Arc::new(OnceLock::new());
            let built = Arc::clone(&with_small);
            let writes = self.of_guests.is_none();
            let build = move || {
                let tables = if writes { folder.open_with_small(1) } else { folder.solve_small() };
                drop(built.set(Arc::new(tables)))
            };
            if thread::Builder::new().spawn(build).is_err() {
                with_small.get_or_init(|| at_start.clone());
            }
            Opened { at_start, has_large, with_small }
        })
    }
}

impl Resources for TableCache {
    fn connect4_solver(&self) -> Option<Solver> {
        self.of_guests.as_ref().map(|solver| solver.teammate())
    }

    fn morris_tables(&self) -> Option<Box<dyn Supply>> {
        Some(Box::new(self.clone()))
    }

    fn morris_endgames(&self) -> Option<Arc<Tables>> {
        Some(self.wait_for(false))
    }
}

impl Supply for TableCache {
    fn tables(&self, view: &View, budget: &mut Budget<'_>) -> Option<Arc<Tables>> {
        let opened = (!view.rules.take_from_mills).then(|| self.open(view.rules.flying))?;
        let now = || opened.with_small.get().unwrap_or(&opened.at_start).clone();
        if most_stones(Subspace::of(&view.board)) > NEAR_SMALL {
            // Far from the small tables, play is the same whether or not they are there yet.
            return opened.has_large.then(now);
        }
        let waits = budget.limit().map_or(self.is_patient, |nodes| nodes < u64::MAX);
        while waits && opened.with_small.get().is_none() && budget.check().is_ok() {
            thread::sleep(Duration::from_millis(1));
        }
        Some(now())
    }
}

impl fmt::Debug for TableCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TableCache").field("home", &self.home).finish_non_exhaustive()
    }
}

fn most_stones(subspace: Subspace) -> u8 {
    let [mover, waiter] = [0, 1].map(|side| subspace.on_board()[side] + subspace.in_hand()[side]);
    mover.max(waiter)
}
