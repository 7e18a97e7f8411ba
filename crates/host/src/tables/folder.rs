//! The folder with the tables of one set of rules.

use std::path::{Path, PathBuf};

use boardgames_core::games::morris::tables::{Scope, Tables};

use super::file::{Damage, DamageList, Stored};
use super::name::{Kind, Name};
use crate::home::Home;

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

    /// The file of a table.
    pub fn path(&self, name: Name) -> PathBuf {
        self.root.join(name.to_string())
    }

    /// Opens every table that is there. One found damaged, now or as it is read, is not used and
    /// joins [`take_damage`](super::TableCache::take_damage).
    pub fn open(&self) -> Tables {
        let mut tables = Tables::new(self.flying);
        for name in Kind::ALL.into_iter().flat_map(|kind| kind.names(Scope::Whole)) {
            match self.file(name) {
                Some(Ok(file)) => name.insert(file, &mut tables),
                Some(Err(damage)) => self.damage.add(damage),
                None => {}
            }
        }
        tables
    }

    /// Reads a whole table against its checksums. `None` if it is not there.
    pub fn check(&self, name: Name) -> Option<Result<Vec<u8>, Damage>> {
        Some(self.file(name)?.and_then(|file| file.read_whole()))
    }

    pub(super) fn file(&self, name: Name) -> Option<Result<Stored, Damage>> {
        Stored::open(self.path(name), name, self.flying, self.damage.clone())
    }
}
