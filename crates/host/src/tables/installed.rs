//! The tables that this process plays with, and the small ones that it makes by itself.

use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use boardgames_core::games::morris::tables::{Subspace, Supply, Tables};
use boardgames_core::games::morris::{Board, View};
use boardgames_core::{Budget, Chance, Resources};

use super::Folder;
use crate::home::Home;

/// The stones a side of the endgames that are built without being asked for.
pub const SMALL: u8 = 4;
/// The most stones a side with which a search is likely to get to those.
const NEAR_SMALL: u8 = SMALL + 2;

static HOME: OnceLock<Home> = OnceLock::new();

/// Says where this process reads its tables and stores the small ones. Only a call before their
/// first use counts. Without one, as in a library, the user's tables are read and none is stored.
pub fn keep_in(home: Home) {
    HOME.get_or_init(|| home);
}

/// The tables in the program's folder. Their first use starts to build the small ones, on a
/// thread that the program does not wait for when it ends.
#[derive(Clone, Copy, Debug)]
pub struct Installed {
    /// Whether the small tables are waited for when no limit is set.
    patient: bool,
}

impl Installed {
    /// Waits for the small tables only under a node limit, whose results must not depend on timing.
    pub const FOR_PLAYERS: Self = Self { patient: false };
    /// Waits for them unless the clock runs.
    pub const FOR_ANALYSTS: Self = Self { patient: true };
}

impl Resources for Installed {
    fn morris_tables(&self) -> Option<Box<dyn Supply>> {
        Some(Box::new(*self))
    }
}

impl Supply for Installed {
    fn tables(&self, view: &View, budget: &mut Budget<'_>) -> Option<Arc<Tables>> {
        let shelf = (!view.rules.take_from_mills).then(|| Shelf::of(view.rules.flying))?;
        if most_stones(Subspace::of(&view.board)) > NEAR_SMALL {
            // Far from the small tables, play is the same whether or not they are there yet.
            return shelf.has_large.then(|| shelf.now());
        }
        let waits = budget.limit().map_or(self.patient, |nodes| nodes < u64::MAX);
        while waits && shelf.with_small.get().is_none() && budget.check().is_ok() {
            thread::sleep(Duration::from_millis(1));
        }
        Some(shelf.now())
    }
}

/// An endgame that White, to move, wins: see [`Tables::won_endgame`]. It is drawn from all the
/// tables that are built, and waits a second or so if the small ones are not.
pub fn practice(flying: bool, seed: u64) -> Option<Board> {
    Shelf::of(flying).with_small.wait().won_endgame(&mut Chance::new(seed))
}

fn most_stones(subspace: Subspace) -> u8 {
    let [mover, waiter] = [0, 1].map(|side| subspace.on_board()[side] + subspace.in_hand()[side]);
    mover.max(waiter)
}

/// The tables of one set of rules, which every agent of the process shares.
struct Shelf {
    at_start: Arc<Tables>,
    has_large: bool,
    with_small: Arc<OnceLock<Arc<Tables>>>,
}

impl Shelf {
    fn of(flying: bool) -> &'static Self {
        static SHELVES: [OnceLock<Shelf>; 2] = [OnceLock::new(), OnceLock::new()];
        SHELVES[usize::from(flying)].get_or_init(|| {
            let home = HOME.get();
            let folder = Folder::new(&home.cloned().unwrap_or_else(Home::locate), flying);
            let at_start = Arc::new(folder.open());
            let has_large = at_start.subspaces().any(|subspace| most_stones(subspace) > SMALL);
            let with_small = Arc::new(OnceLock::new());
            let built = Arc::clone(&with_small);
            let build = move || {
                let tables = match home {
                    Some(_) => folder.open_with_small(1),
                    None => folder.open_and_solve_small(),
                };
                built.get_or_init(|| Arc::new(tables));
            };
            if thread::Builder::new().spawn(build).is_err() {
                with_small.get_or_init(|| at_start.clone());
            }
            Self { at_start, has_large, with_small }
        })
    }

    fn now(&self) -> Arc<Tables> {
        self.with_small.get().unwrap_or(&self.at_start).clone()
    }
}
