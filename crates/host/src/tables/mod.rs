//! The Morris tables on disk: building them, checking them, and handing them to the players.

mod build;
mod file;
mod installed;
mod threads;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use boardgames_core::games::morris::tables::{OneThread, Scope, Subspace, Tables};
pub use build::{Build, BuildError};
use file::Stored;
pub use file::{Damage, size};
pub use installed::{Installed, SMALL, keep_in, practice};

use crate::home::Home;

static REPORTS: Mutex<Vec<Damage>> = Mutex::new(Vec::new());

/// The folder with the tables of one set of rules.
#[derive(Clone, Debug)]
pub struct Folder {
    root: PathBuf,
    flying: bool,
}

impl Folder {
    /// The folder for the game with or without flying. It need not exist.
    pub fn new(home: &Home, flying: bool) -> Self {
        Self { root: home.tables().join(if flying { "morris-flying" } else { "morris" }), flying }
    }

    /// Where it is.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The file for the table of `subspace`.
    pub fn path(&self, subspace: Subspace) -> PathBuf {
        self.root.join(format!("{subspace}.wdl"))
    }

    /// Opens every table that is there. One found damaged, now or as it is read, is not used and
    /// joins [`take_damage`].
    pub fn open(&self) -> Tables {
        let mut tables = Tables::new(self.flying);
        for subspace in Scope::Whole.subspaces() {
            match self.file(subspace) {
                Some(Ok(file)) => tables.insert(subspace, file),
                Some(Err(damage)) => report(damage),
                None => {}
            }
        }
        tables
    }

    /// [`open`](Self::open), after building the endgames with up to [`SMALL`] stones a side. If the
    /// folder is busy or cannot be written, they are solved in memory.
    pub fn open_with_small(&self, threads: usize) -> Tables {
        let build = Build::plan(self, Scope::Endgames(SMALL));
        build.damaged.iter().cloned().for_each(report);
        let _ = build.run(threads, |_, _| {});
        self.open_and_solve_small()
    }

    /// [`open`](Self::open), with any of those endgames that it lacks solved in memory.
    fn open_and_solve_small(&self) -> Tables {
        let mut tables = self.open();
        tables.solve_endgames(SMALL, &mut OneThread).expect("one thread never stops");
        tables
    }

    /// Reads the whole table of `subspace` against its checksums. `None` if it is not there.
    pub fn check(&self, subspace: Subspace) -> Option<Result<Vec<u8>, Damage>> {
        Some(self.file(subspace)?.and_then(|file| file.read_whole()))
    }

    fn file(&self, subspace: Subspace) -> Option<Result<Stored, Damage>> {
        Stored::open(self.path(subspace), subspace, self.flying)
    }
}

/// The damaged tables that this process has met since the last call, for a frontend to name.
pub fn take_damage() -> Vec<Damage> {
    std::mem::take(&mut REPORTS.lock().unwrap_or_else(PoisonError::into_inner))
}

fn report(damage: Damage) {
    let mut reports = REPORTS.lock().unwrap_or_else(PoisonError::into_inner);
    if !reports.contains(&damage) {
        reports.push(damage);
    }
}
