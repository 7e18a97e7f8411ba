//! The folder with the tables of one set of rules.

use std::path::{Path, PathBuf};

use boardgames_core::games::morris::tables::{Scope, Subspace, Tables};

use super::file::{Damage, DamageList, Stored};
use crate::home::Home;

/// The stones a side of the endgames that are built without being asked for.
pub const SMALL: u8 = 4;

/// The folder with the tables of one set of rules.
#[derive(Clone, Debug)]
pub struct Folder {
    pub(super) root: PathBuf,
    pub(super) flying: bool,
    pub(super) damage: DamageList,
}

impl Folder {
    pub(super) fn new(home: &Home, flying: bool, damage: DamageList) -> Self {
        let root = home.tables().join(if flying { "morris-flying" } else { "morris" });
        Self { root, flying, damage }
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
    /// joins [`take_damage`](super::TableCache::take_damage).
    pub fn open(&self) -> Tables {
        let mut tables = Tables::new(self.flying);
        for subspace in Scope::Whole.subspaces() {
            match self.file(subspace) {
                Some(Ok(file)) => tables.insert(subspace, file),
                Some(Err(damage)) => self.damage.add(damage),
                None => {}
            }
        }
        tables
    }

    /// Reads the whole table of `subspace` against its checksums. `None` if it is not there.
    pub fn check(&self, subspace: Subspace) -> Option<Result<Vec<u8>, Damage>> {
        Some(self.file(subspace)?.and_then(|file| file.read_whole()))
    }

    pub(super) fn file(&self, subspace: Subspace) -> Option<Result<Stored, Damage>> {
        Stored::open(self.path(subspace), subspace, self.flying, self.damage.clone())
    }
}
